package enquiry

import (
	"maps"
	"net/url"
	"strings"
	"testing"
	"time"

	"camp/internal/pricing/calendar"
)

func TestValidateChecksEachField(t *testing.T) {
	for _, test := range []struct {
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
		{"adults", "0", BadGuests},
		{"adults", "two", BadGuests},
		{"children", "2 kids", ""},
		{"children", strings.Repeat("4 and ", 999), ""},
		{"message", strings.Repeat("र\r\n", 20) + strings.Repeat("र", 4960), ""},
		{"message", strings.Repeat("र", 5001), TooLong},
	} {
		form := url.Values{"name": {"Guest"}, "email": {"guest@example.org"}}
		form.Set(test.field, test.value)
		want := FieldErrors{}
		if test.want != "" {
			want[test.field] = test.want
		}
		if got := FromForm(form).Validate(); !maps.Equal(got, want) {
			t.Errorf("errors for %s=%.40q = %v, want %v", test.field, test.value, got, want)
		}
	}
}

func TestStayCountsNightsAndKnowsReversedAndPastDates(t *testing.T) {
	// It is the 15th at the camp, but still the 14th in UTC.
	today := calendar.DayOf(time.Date(2027, 1, 15, 1, 0, 0, 0, time.FixedZone("IST", 19800)))
	for _, test := range []struct {
		checkin, checkout  string
		nights             int
		isReversed, isPast bool
	}{
		{checkin: "2027-01-15", checkout: "2027-01-18", nights: 3},
		{checkin: "2027-01-14", checkout: "2027-01-15", nights: 1, isPast: true},
		{checkin: "2027-02-02", checkout: "2027-02-01", isReversed: true},
		{checkin: "2027-02-02"},
		{checkout: "2026-02-02", isPast: true},
	} {
		t.Run(test.checkin+" to "+test.checkout, func(t *testing.T) {
			stay := Fields{Checkin: test.checkin, Checkout: test.checkout}.Stay()
			if got := stay.Nights(); got != test.nights {
				t.Errorf("Nights = %d, want %d", got, test.nights)
			}
			if got := stay.IsReversed(); got != test.isReversed {
				t.Errorf("IsReversed = %v, want %v", got, test.isReversed)
			}
			if got := stay.IsPast(today); got != test.isPast {
				t.Errorf("IsPast = %v, want %v", got, test.isPast)
			}
		})
	}
}

func TestASourceIsShortAndNeverAWholeURL(t *testing.T) {
	for typed, want := range map[string]string{
		"https://www.example.org/in/asha?id=7": "example.org",
		"diwali / mail":                        "diwali / mail",
		strings.Repeat("x", 999):               strings.Repeat("x", 80),
	} {
		if got := FromForm(url.Values{"source": {typed}}).Source; got != want {
			t.Errorf("source of %q = %q, want %q", typed, got, want)
		}
	}
}
