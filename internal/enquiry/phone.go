package enquiry

import (
	"regexp"
	"strings"

	"github.com/nyaruka/phonenumbers"
)

// Phone is a number that can be dialled from anywhere.
type Phone struct {
	E164    string // +918123456789
	Display string // +91 81234 56789
}

var betweenNumbers = regexp.MustCompile(`[/,;|]|\bor\b`)

// ParsePhone reads the first number in typed. One without a country code is
// taken to be from region, such as IN.
func ParsePhone(typed, region string) (Phone, bool) {
	typed = strings.Map(westernDigit, typed)
	// A slash may part two numbers, or the halves of one.
	for _, text := range append([]string{typed}, betweenNumbers.Split(typed, -1)...) {
		// Foreigners drop the plus, or dial out as they would at home.
		digits := phonenumbers.NormalizeDigitsOnly(text)
		for _, guess := range []string{text, "+" + digits, "+" + strings.TrimPrefix(digits, "011")} {
			number, err := phonenumbers.Parse(guess, region)
			if err == nil && phonenumbers.IsValidNumber(number) {
				return Phone{
					E164:    phonenumbers.Format(number, phonenumbers.E164),
					Display: phonenumbers.Format(number, phonenumbers.INTERNATIONAL),
				}, true
			}
			if strings.Contains(text, "+") {
				break
			}
		}
	}
	return Phone{}, false
}

// The scripts from Devanagari to Malayalam each keep their digits at the same
// place in a block of 128.
func westernDigit(r rune) rune {
	if digit := r%0x80 - 0x66; r >= 0x0900 && r < 0x0D80 && digit >= 0 && digit <= 9 {
		return '0' + digit
	}
	return r
}
