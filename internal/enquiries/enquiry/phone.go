package enquiry

import (
	"regexp"
	"strings"

	"github.com/nyaruka/phonenumbers"

	"camp/content"
	"camp/internal/text/invisible"
	"camp/internal/text/locale"
)

// Phone is a number that can be dialled from any country.
type Phone struct {
	E164    string // For example, +918123456789.
	Display string // For example, +91 81234 56789.
	Assumed bool   // The country is only our guess, so the number may belong to a stranger.

	region       string
	hasTypedCode bool
}

// Region returns the number's country, such as "IN".
func (p Phone) Region() string { return p.region }

// HasTypedCode reports whether the country code was typed with the number.
func (p Phone) HasTypedCode() bool { return p.hasTypedCode }

const (
	maxPhones = 3
	plusSigns = "+＋"

	indiaRegion        = "IN"
	indiaCountryCode   = 91
	indianMobileDigits = 10
)

// Phones returns the first few numbers in the phone field.
func (f Fields) Phones(site *content.Site) []Phone {
	phones := ParsePhones(f.Phone, string(site.Camp.PhoneCountry))
	return phones[:min(len(phones), maxPhones)]
}

// digitRun matches one phone number or several, without the words around them.
var digitRun = regexp.MustCompile(`([+＋][ (]*)?\p{Nd}[\p{Nd}\p{Pd} ()./]*`)

// ParsePhones reads the phone numbers in typed. A number without a country code gets the country of the number
// before it. If it is the first number, it gets the country that region names, such as "IN".
func ParsePhones(typed, region string) []Phone {
	text := locale.PlainDigits(invisible.Clean(typed))
	var phones []Phone
	for _, run := range digitRun.FindAllString(text, -1) {
		for _, phone := range parseRun(run, region) {
			phones = append(phones, phone)
			region = phone.region
		}
	}
	return phones
}

// parseRun reads the numbers in one match of digitRun. A slash or a space may separate two numbers, but it may also
// stand inside one number, so parseRun tries each place in turn.
func parseRun(run, region string) []Phone {
	if phone, ok := parseNumber(run, region); ok {
		return []Phone{phone}
	}
	for i, separator := range run {
		if separator != ' ' && separator != '/' {
			continue
		}
		first, ok := parseNumber(run[:i], region)
		if !ok {
			continue
		}
		rest := parseRun(run[i+1:], first.region)
		// After a space, the rest must be a number too. Otherwise an extra digit would go unnoticed.
		if len(rest) > 0 || separator == '/' {
			return append([]Phone{first}, rest...)
		}
	}
	// The run does not begin with a number, but a number may follow a slash, as in "123 / 8123456789".
	_, afterSlash, hasSlash := strings.Cut(run, "/")
	if hasSlash && !hasPlus(run) {
		return parseRun(afterSlash, region)
	}
	return nil
}

// parseNumber reads text as exactly one phone number, and reports whether that number is valid.
func parseNumber(text, region string) (Phone, bool) {
	for _, reading := range possibleReadings(text, region) {
		number, err := phonenumbers.Parse(reading, region)
		if err != nil || !phonenumbers.IsValidNumber(number) {
			continue
		}
		phone := Phone{
			E164:    phonenumbers.Format(number, phonenumbers.E164),
			Display: phonenumbers.Format(number, phonenumbers.INTERNATIONAL),
			Assumed: !isCountryCertain(text, region, number),
			region:  phonenumbers.GetRegionCodeForNumber(number),
		}
		// A plus is stray if the reading has left it out.
		hasRealPlus := hasPlus(text) && hasPlus(reading)
		endsInWholeNumber := strings.HasSuffix(phonenumbers.NormalizeDigitsOnly(text), digitsOf(phone.E164))
		phone.hasTypedCode = hasRealPlus || endsInWholeNumber
		return phone, true
	}
	return Phone{}, false
}

// possibleReadings lists what the guest may have meant by text, with the most likely reading first.
func possibleReadings(text, region string) []string {
	digits := phonenumbers.NormalizeDigitsOnly(text)
	switch {
	case !hasPlus(text):
		// Guests from abroad leave out the plus, or begin with 011 as they would at home.
		return []string{text, "+" + digits, "+" + strings.TrimPrefix(digits, "011")}
	case isIndianMobileWithStrayPlus(text, region):
		return []string{digits}
	default:
		return []string{text}
	}
}

// isIndianMobileWithStrayPlus reports whether text is a plus and an Indian mobile number without its country code.
// Such a text can also pass for a short landline number abroad, but only a mobile number abroad is more likely.
func isIndianMobileWithStrayPlus(text, region string) bool {
	digits := phonenumbers.NormalizeDigitsOnly(text)
	local, err := phonenumbers.Parse(digits, region)
	if err != nil || !isIndianMobile(local) || len(digits) != indianMobileDigits {
		return false
	}
	abroad, err := phonenumbers.Parse(text, region)
	isMobileAbroad := err == nil && phonenumbers.GetNumberType(abroad) == phonenumbers.MOBILE
	return !isMobileAbroad
}

// isCountryCertain reports whether text leaves no doubt about the country of the number that was read from it.
func isCountryCertain(text, region string, number *phonenumbers.PhoneNumber) bool {
	digits := phonenumbers.NormalizeDigitsOnly(text)
	international := strings.TrimPrefix(phonenumbers.Format(number, phonenumbers.E164), "+")

	hasExitCode := digits == "00"+international || digits == "011"+international
	hasRegionsCode := digits == international && phonenumbers.GetRegionCodeForNumber(number) == region
	isMobileInIndia := region == indiaRegion && isIndianMobile(number)
	return hasPlus(text) || hasExitCode || hasRegionsCode || isMobileInIndia
}

func hasPlus(text string) bool { return strings.ContainsAny(text, plusSigns) }

func isIndianMobile(number *phonenumbers.PhoneNumber) bool {
	kind := phonenumbers.GetNumberType(number)
	mayBeMobile := kind == phonenumbers.MOBILE || kind == phonenumbers.FIXED_LINE_OR_MOBILE
	return number.GetCountryCode() == indiaCountryCode && mayBeMobile
}
