package content

import (
	"encoding"
	"fmt"
	"strings"
	"testing"

	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
)

// unmarshaler is a pointer to a T that can read itself from a text.
type unmarshaler[T any] interface {
	*T
	encoding.TextUnmarshaler
}

// checkReading reads each typed text as a T, and compares what that prints as with the wanted text.
// A wanted text that begins with "!" is a part of the error that is expected instead.
func checkReading[T any, P unmarshaler[T]](t *testing.T, cases map[string]string) {
	t.Helper()
	for typed, want := range cases {
		var value T
		err := P(&value).UnmarshalText([]byte(typed))
		wantError, mustFail := strings.CutPrefix(want, "!")
		switch {
		case mustFail && err == nil:
			t.Errorf("%q = %v, want an error with %q", typed, value, wantError)
		case mustFail:
			wantContains(t, "error for "+typed, err.Error(), wantError)
		case err != nil:
			t.Errorf("%q is refused: %v", typed, err)
		default:
			wantEqual(t, typed, fmt.Sprint(value), want)
		}
	}
}

func TestPrices(t *testing.T) {
	checkReading[tariff.Rupees](t, map[string]string{
		"12999":             "₹12,999",
		"12,999":            "₹12,999",
		"₹ 1,25,000":        "₹1,25,000",
		"125,000":           "₹1,25,000",
		"Rs. 8999/-":        "₹8,999",
		"INR 8,999.00":      "₹8,999",
		"8 999":             "₹8,999",
		"8\u00a0999 rupees": "₹8,999",
		"८,९९९":             "₹8,999",
		"0999":              "₹999",
		"12345678":          "₹1,23,45,678",
		"12.999":            "!ambiguous",
		"12,99":             "!whole number",
		"8999.50":           "!whole number",
		"-5":                "!whole number",
		"$100":              "!whole number",
		"5k":                "!whole number",
		"8999-9999":         "!whole number",
		"8999 9999":         "!whole number",
		"0":                 "!free",
	})
}

func TestDays(t *testing.T) {
	checkReading[calendar.Day](t, map[string]string{
		"20 December":          "20 December",
		"Dec 20":               "20 December",
		"20th of Dec.":         "20 December",
		"20/12":                "20 December",
		"12-20":                "20 December",
		"29 Feb":               "29 February",
		"1 Sept":               "1 September",
		"5/5":                  "5 May",
		"1st August":           "1 August",
		"2026-01-02":           "2 January 2026",
		"2026-01-02T00:00:00Z": "2 January 2026",
		"January 2, 2026":      "2 January 2026",
		"Fri, 2 Jan 2026":      "2 January 2026",
		"20.12.2026":           "20 December 2026",
		"12/20/2026":           "20 December 2026",
		"01/02/2027":           "!1 February 2027 or 2 January 2027",
		"1/2":                  "!1 February or 2 January",
		"20/12/26":             "!two digits",
		"20-Dec-26":            "!two digits",
		"29 Feb 2027":          "!calendar",
		"31 April":             "!calendar",
		"13/13":                "!calendar",
		"0/5":                  "!calendar",
		"Diwali":               "!not a date",
		"December 2026":        "!not a date",
	})
}

func TestTimesOfDay(t *testing.T) {
	checkReading[calendar.TimeOfDay](t, map[string]string{
		"1:00 PM": "1:00 PM",
		"1 p.m.":  "1:00 PM",
		"1.30pm":  "1:30 PM",
		"13:00":   "1:00 PM",
		"12 noon": "12:00 PM",
		"10:00":   "10:00 AM",
		"25:00":   "!time of day",
		"lunch":   "!time of day",
	})
}

func TestLinks(t *testing.T) {
	checkReading[Link](t, map[string]string{
		"https://example.com/a?b=c": "https://example.com/a?b=c",
		"example.com/camp":          "https://example.com/camp",
		"/contact":                  "/contact",
		"#booking-sites":            "#booking-sites",
		"tel:+910000000001":         "tel:+910000000001",
		"javascript:alert(1)":       "!script",
		"java\tscript:alert(1)":     "!not a link",
		"data:text/html,x":          "!not a link",
		"//example.com":             "!not a link",
		`/\example.com`:             "!not a link",
		"https://":                  "!not a link",
		"our page":                  "!not a link",
	})
}

func TestPhonesAsOwnersTypeThem(t *testing.T) {
	// 81234 56789 and 74104 10123 are the phone library's own examples.
	for typed, want := range map[string]string{
		"+918123456789": "+91 81234 56789", "08123456789": "+91 81234 56789", "8123456789": "+91 81234 56789",
		"0091-81234-56789": "+91 81234 56789", "(+91) 81234 56789": "+91 81234 56789", "07410410123": "+91 74104 10123",
	} {
		phone := mustParse(t, editedSample(t, "+91 00000 00001", typed)).Camp.Phone()
		e164 := strings.ReplaceAll(want, " ", "")
		wantWhatsApp := "https://wa.me/" + strings.TrimPrefix(e164, "+") + "?text=a%20b%26c"
		wantEqual(t, "display of "+typed, phone.Display, want)
		wantEqual(t, "tel: link of "+typed, phone.TelLink(), "tel:"+e164)
		wantEqual(t, "WhatsApp link of "+typed, phone.WhatsAppLink("a b&c"), wantWhatsApp)
	}
}
