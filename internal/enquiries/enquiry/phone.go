package enquiry

import (
	"regexp"
	"strings"

	"github.com/nyaruka/phonenumbers"

	"camp/internal/text/invisible"
	"camp/internal/text/locale"
)

// Phone is a number that can be dialled from anywhere.
type Phone struct {
	E164    string // +918123456789
	Display string // +91 81234 56789
	Assumed bool   // its country is our guess, so it may be a stranger's

	region string
}

// digitRun is one number or several, without the words around them.
var digitRun = regexp.MustCompile(`([+＋][ (]*)?\p{Nd}[\p{Nd}\p{Pd} ()./]*`)

// ParsePhones reads the numbers in typed. One without a country code is taken to
// be from the country of the number before it, or else from region, such as IN.
func ParsePhones(typed, region string) (phones []Phone) {
	for _, run := range digitRun.FindAllString(locale.PlainDigits(invisible.Clean(typed)), -1) {
		for _, phone := range parseRun(run, region) {
			phones, region = append(phones, phone), phone.region
		}
	}
	return phones
}

// A slash or a space may part two numbers, or the halves of one.
func parseRun(run, region string) []Phone {
	if phone, ok := parseNumber(run, region); ok {
		return []Phone{phone}
	}
	for at, r := range run {
		if r != ' ' && r != '/' {
			continue
		}
		// After a space the rest must be a number too, or a digit too many would go unnoticed.
		if phone, ok := parseNumber(run[:at], region); ok {
			if rest := parseRun(run[at+1:], phone.region); len(rest) > 0 || r == '/' {
				return append([]Phone{phone}, rest...)
			}
		}
	}
	if _, rest, parted := strings.Cut(run, "/"); parted && !strings.ContainsAny(run, "+＋") {
		return parseRun(rest, region)
	}
	return nil
}

func parseNumber(text, region string) (Phone, bool) {
	digits := phonenumbers.NormalizeDigitsOnly(text)
	plus := strings.ContainsAny(text, "+＋")
	guesses := []string{text}
	if !plus {
		// Foreigners drop the plus, or dial out as they would at home.
		guesses = append(guesses, "+"+digits, "+"+strings.TrimPrefix(digits, "011"))
	} else if local, err := phonenumbers.Parse(digits, region); err == nil && isIndianMobile(local) && len(digits) == 10 {
		// A plus before one of our own numbers, which may also pass for a short landline abroad.
		if abroad, err := phonenumbers.Parse(
			text,
			region,
		); err != nil ||
			phonenumbers.GetNumberType(abroad) != phonenumbers.MOBILE {
			guesses = []string{digits}
		}
	}
	for _, guess := range guesses {
		number, err := phonenumbers.Parse(guess, region)
		if err != nil || !phonenumbers.IsValidNumber(number) {
			continue
		}
		phone := Phone{
			E164:    phonenumbers.Format(number, phonenumbers.E164),
			Display: phonenumbers.Format(number, phonenumbers.INTERNATIONAL),
			region:  phonenumbers.GetRegionCodeForNumber(number),
		}
		whole := phone.E164[1:]
		phone.Assumed = !plus && digits != "00"+whole && digits != "011"+whole &&
			(digits != whole || phone.region != region) &&
			(region != "IN" || !isIndianMobile(number))
		return phone, true
	}
	return Phone{}, false
}

func isIndianMobile(number *phonenumbers.PhoneNumber) bool {
	kind := phonenumbers.GetNumberType(number)
	return number.GetCountryCode() == 91 && (kind == phonenumbers.MOBILE || kind == phonenumbers.FIXED_LINE_OR_MOBILE)
}
