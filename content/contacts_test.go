package content

import "testing"

func TestAPastedEmailIsCleaned(t *testing.T) {
	var email Email
	if err := email.UnmarshalText([]byte("\u200bdesk@my\u2011camp.example\u2069")); err != nil {
		t.Fatal(err)
	}
	wantEqual(t, "email", email, "desk@my-camp.example")
}

func TestAPastedLinkIsCleaned(t *testing.T) {
	var link Link
	if err := link.UnmarshalText([]byte("\u2068 example.com/क्\u200dष\u200b")); err != nil {
		t.Fatal(err)
	}
	wantEqual(t, "link", link, "https://example.com/क्\u200dष")
}

func TestAPastedPhoneIsCleaned(t *testing.T) {
	phone, err := parsePhone("\u202d+91 81234\u2011\ufe0d56789", "IN")
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, "phone", phone.E164, "+918123456789")
}
