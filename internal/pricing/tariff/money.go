package tariff

import (
	"regexp"
	"strconv"
	"strings"

	"camp/internal/text/locale"
	"camp/internal/text/validation"
)

var currencySign = regexp.MustCompile(`(?i)^(?:₹|rs\.?|inr|रु\.?)\s*|\s*(?:/[-=]|₹|rs\.?|inr|rupees)$`)

// groupIndianDigits writes a number with commas as in India, such as 1,25,000.
func groupIndianDigits(n int) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0; at -= 2 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Rupees is a price in whole rupees.
type Rupees int

// String writes the price for problems and logs. Pages use Site.FormatPrice, which follows their language.
func (r Rupees) String() string { return "₹" + groupIndianDigits(int(r)) }

// UnmarshalText reads 12999, "₹ 1,25,000" and "Rs. 8999/-". It refuses a price of 0.
func (r *Rupees) UnmarshalText(text []byte) error {
	price, err := locale.ParseNumber(WithoutSign(locale.PlainDigits(string(text))))
	if err == nil && price == 0 {
		err = validation.New(validation.PriceIsZero, "value", text)
	}
	*r = Rupees(price)
	return err
}

// RaisedBy adds a percentage to the price, and rounds the result to the rupee.
func (r Rupees) RaisedBy(percent Percent) Rupees {
	return r + r.Share(percent)
}

// Share returns a percentage of the price, rounded to the rupee.
func (r Rupees) Share(percent Percent) Rupees {
	return Rupees((int(r)*int(percent) + hundredPercent/2) / hundredPercent)
}

// WithoutSign returns a typed price without its "₹" or "Rs.", for an input that shows the sign itself.
func WithoutSign(typed string) string { return currencySign.ReplaceAllString(typed, "") }

// IsFarFrom reports whether one of two prices probably has a digit too few or too many. Such a typo changes a price
// by a factor of ten, while a season or a price rise changes it by far less.
func (r Rupees) IsFarFrom(other Rupees) bool {
	const suspiciousFactor = 5
	if r <= 0 || other <= 0 {
		return false
	}
	return r > suspiciousFactor*other || other > suspiciousFactor*r
}

// Charge is the price of an extra, which may be free.
type Charge int

// UnmarshalText reads a price, 0 or "free".
func (c *Charge) UnmarshalText(text []byte) error {
	if typed := strings.ToLower(string(text)); typed == "free" || typed == "0" {
		*c = 0
		return nil
	}
	return (*Rupees)(c).UnmarshalText(text)
}

// Percent is a percentage, counted in hundredths of a per cent. 18% is 18_00.
type Percent int

const hundredPercent = 100_00

// UnmarshalText reads 18, "18%" and 2.5.
func (p *Percent) UnmarshalText(text []byte) error {
	hundredths, ok := locale.ParseHundredths(strings.TrimSuffix(string(text), "%"))
	if !ok || hundredths > hundredPercent {
		return validation.New(validation.NotAPercentage, "value", text)
	}
	// Somebody who types less than half a per cent has probably written 18% as 0.18.
	if hundredths > 0 && hundredths < 50 {
		return validation.New(validation.PercentageTooSmall, "value", text)
	}
	*p = Percent(hundredths)
	return nil
}

// IsPart reports whether the percentage is more than nothing and less than the whole.
func (p Percent) IsPart() bool { return p > 0 && p < hundredPercent }
