package enquiry

import (
	"fmt"
	"maps"
	"net/url"
	"strings"
	"testing"
	"time"

	"camp/internal/pricing/calendar"
)

func TestCheck(t *testing.T) {
	for _, c := range []struct {
		field, value string
		want         FieldError
	}{
		{"name", " \t", Required},
		{"name", strings.Repeat("र", 200), ""},
		{"name", strings.Repeat("r", 201), TooLong},
		{"name", "\u200b", Required},
		{"email", "\u202a\u200bguest\ufe0d@my\u2011host.example\u202c", ""},
		{"email", "", Required},
		{"email", "X <a@example.com>", BadEmail},
		{"email", "a@example.com\r\nBcc: b@example.com", BadEmail},
		{"email", "a@example.com,b@example.com", BadEmail},
		{"email", "someone@gmail", ""},
		{"email", " o'neil+camp@example.com ", ""},
		{"email", "a@bücher.example", ""},
		{"checkin", "2027-02-30", BadDate},
		{"checkout", "15/01/2027", BadDate},
		{"checkin", "2001-01-01", ""},
		{"guests", "0", BadGuests},
		{"guests", "-1", BadGuests},
		{"guests", "2.5", BadGuests},
		{"guests", "Inf", BadGuests},
		{"guests", "2.0", ""},
		{"guests", "", ""},
		{"message", strings.Repeat("र\r\n", 20) + strings.Repeat("र", 4960), ""},
		{"message", strings.Repeat("र", 5001), TooLong},
	} {
		form := url.Values{"name": {"Guest"}, "email": {"guest@example.org"}}
		form.Set(c.field, c.value)
		want := FieldErrors{}
		if c.want != "" {
			want[c.field] = c.want
		}
		if got := FromForm(form).Validate(); !maps.Equal(got, want) {
			t.Errorf("%s=%.40q: %v, want %v", c.field, c.value, got, want)
		}
	}
}

func TestDates(t *testing.T) {
	// It is still the 14th in UTC.
	now := time.Date(2027, 1, 15, 1, 0, 0, 0, time.FixedZone("IST", 19800))
	for _, c := range []struct {
		in, out        string
		nights         int
		reversed, past bool
	}{
		{"2027-01-15", "2027-01-18", 3, false, false},
		{"2027-01-14", "2027-01-15", 1, false, true},
		{"2027-02-02", "2027-02-01", 0, true, false},
		{"2027-02-02", "", 0, false, false},
		{"", "2026-02-02", 0, false, true},
	} {
		f := Fields{Checkin: c.in, Checkout: c.out}
		if f.Stay().Nights() != c.nights || f.Stay().IsReversed() != c.reversed ||
			f.Stay().IsPast(calendar.DayOf(now)) != c.past {
			t.Errorf(
				"%s to %s: %d nights, reversed %v, past %v",
				c.in,
				c.out,
				f.Stay().Nights(),
				f.Stay().IsReversed(),
				f.Stay().IsPast(calendar.DayOf(now)),
			)
		}
	}
}

// The numbers are the phone library's own examples. A ? marks an assumed country.
func TestPhonesAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"+918123456789": {
			"91 81234-56789", "+91 (0) 81234 56789", "0091 8123456789", "WhatsApp: +91-81234-56789", "(+91) 81234 56789",
			"\u202a+91\u00a081234\u201156789\u202c", "\u2068+91 81\u200b234\ufe0d 56789\u2069", "+91 81234 56789 ext. 12",
			"8123456789", "081234 56789", "८१२३४ ५६७८९", "81234/56789", "8123456789 (WhatsApp)", "8123456789/90", "123 / 8123456789",
		},
		"+918123456789 +917410410123": {
			"8123456789 / 7410410123", "8123456789 7410410123", "81234 56789 74104 10123", "8123456789 (WhatsApp), 7410410123 (home)",
		},
		"+918123456789 +447400123456":  {"+91 81234 56789 +44 7400 123456", "+918123456789 या +447400123456"},
		"+447400123456 +441212345678?": {"+44 7400 123456 or 0121 234 5678"},
		"+447400123456":                {"+44 (0)7400 123456", "0044 7400 123456", "011 44 7400 123456"},
		"+447400123456?":               {"447400123456"},
		"+917400123456":                {"07400 123456"},
		"+12015550123":                 {"+1 (201) 555-0123", "001 201 555 0123"},
		"+4915123456789":               {"+49 1512/3456789"},
		"":                             {"", "12345", "call me", "+91 12", "+91 81234 56789 0"},
	} {
		for _, typed := range spellings {
			var got []string
			for _, phone := range ParsePhones(typed, "IN") {
				got = append(got, phone.E164+map[bool]string{true: "?"}[phone.Assumed])
			}
			if strings.Join(got, " ") != want {
				t.Errorf("%q reads as %q, want %q", typed, got, want)
			}
		}
	}
	if got := ParsePhones("07400 123456", "GB"); got[0].Display != "+44 7400 123456" {
		t.Errorf("at a British camp: %v", got)
	}
}

func TestAPartyIsReadAsGuestsTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"4, 9": "[4 9]", "४ और ९ साल": "[4 9]", "4 and 9 years old": "[4 9]", "4,9": "[4 9]", "18 months; 2.5 yrs": "[1 2]", "0": "[0]",
		"2 kids": "", "four": "", "4-9": "", "49": "",
	} {
		f := FromForm(
			url.Values{"name": {"A"}, "email": {"a@example.org"}, "guests": {"२"}, "tents": {"٣"}, "children": {typed}},
		)
		if party := f.Party(); party.Guests != 2 || party.Tents != 3 ||
			(want == "") != (f.Validate()["children"] == BadChildren) ||
			want != "" && fmt.Sprint(party.Children) != want {
			t.Errorf("%q: %+v, %v", typed, party, f.Validate())
		}
	}
}

func TestASourceIsNeverAWholeAddress(t *testing.T) {
	for typed, want := range map[string]string{"https://www.example.org/in/asha?id=7": "example.org", "diwali / mail": "diwali / mail", strings.Repeat("x", 999): strings.Repeat("x", 80)} {
		if got := FromForm(url.Values{"source": {typed}}).Source; got != want {
			t.Errorf("%q gives %q", typed, got)
		}
	}
}

func TestAnIndianMobileNumberIsNoGuess(t *testing.T) {
	for _, typed := range []string{"+9829012345", "98290 12345", "098290-12345", "९८२९०१२३४५"} {
		if got := ParsePhones(typed, "IN"); len(got) != 1 || got[0].E164 != "+919829012345" || got[0].Assumed {
			t.Errorf("%s: %+v", typed, got)
		}
	}
	if got := ParsePhones("+6581234567", "IN"); len(got) != 1 || got[0].E164 != "+6581234567" {
		t.Errorf("a number in Singapore: %+v", got)
	}
}
