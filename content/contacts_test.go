package content

import "testing"

func TestPastedContactsAreCleaned(t *testing.T) {
	var email Email
	if err := email.UnmarshalText(
		[]byte("\u200bdesk@my\u2011camp.example\u2069"),
	); err != nil ||
		email != "desk@my-camp.example" {
		t.Errorf("e-mail %+q, %v", email, err)
	}
	var link Link
	if err := link.UnmarshalText(
		[]byte("\u2068 example.com/क्\u200dष\u200b"),
	); err != nil ||
		link != "https://example.com/क्\u200dष" {
		t.Errorf("link %+q, %v", link, err)
	}
	if phone, err := parsePhone("\u202d+91 81234\u2011\ufe0d56789", "IN"); err != nil || phone.E164 != "+918123456789" {
		t.Errorf("phone %+v, %v", phone, err)
	}
}
