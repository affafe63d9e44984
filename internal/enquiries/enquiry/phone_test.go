package enquiry

import (
	"strings"
	"testing"
)

// The numbers are the phone library's own examples. In a wanted result, "?" marks a number whose country is assumed.
func TestPhonesAsPeopleTypeThem(t *testing.T) {
	for want, spellings := range map[string][]string{
		"+918123456789": {
			"91 81234-56789", "+91 (0) 81234 56789", "0091 8123456789",
			"WhatsApp: +91-81234-56789", "(+91) 81234 56789", "+91 81234 56789 ext. 12",
			"\u202a+91\u00a081234\u201156789\u202c", "\u2068+91 81\u200b234\ufe0d 56789\u2069",
			"8123456789", "081234 56789", "८१२३४ ५६७८९", "81234/56789",
			"8123456789 (WhatsApp)", "8123456789/90", "123 / 8123456789",
		},
		"+918123456789 +917410410123": {
			"8123456789 / 7410410123", "8123456789 7410410123",
			"81234 56789 74104 10123", "8123456789 (WhatsApp), 7410410123 (home)",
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
			wantPhonesInIndia(t, typed, want)
		}
	}
}

func TestANumberWithoutACountryCodeGetsTheCampsCountry(t *testing.T) {
	const want = "+44 7400 123456"
	if got := ParsePhones("07400 123456", "GB")[0].Display; got != want {
		t.Errorf("number at a British camp = %q, want %q", got, want)
	}
}

func TestTheCountryOfAnIndianMobileNumberIsNotAssumed(t *testing.T) {
	for _, typed := range []string{"+9829012345", "98290 12345", "098290-12345", "९८२९०१२३४५"} {
		wantPhonesInIndia(t, typed, "+919829012345")
	}
}

func TestATenDigitMobileNumberInSingaporeIsNotTakenForAnIndianOne(t *testing.T) {
	wantPhonesInIndia(t, "+6581234567", "+6581234567")
}

// wantPhonesInIndia checks the numbers that a camp in India reads in typed. want has them separated by spaces,
// with "?" after each number whose country is assumed.
func wantPhonesInIndia(t *testing.T, typed, want string) {
	t.Helper()
	var numbers []string
	for _, phone := range ParsePhones(typed, "IN") {
		number := phone.E164
		if phone.Assumed {
			number += "?"
		}
		numbers = append(numbers, number)
	}
	if got := strings.Join(numbers, " "); got != want {
		t.Errorf("numbers in %q = %q, want %q", typed, got, want)
	}
}
