package tariff

import (
	"regexp"
	"strconv"
	"strings"

	"camp/internal/text/locale"
	"camp/internal/text/validation"
)

var currencySign = regexp.MustCompile(`(?i)^(?:₹|rs\.?|inr|रु\.?)\s*|\s*(?:/[-=]|₹|rs\.?|inr|rupees)$`)

func groupIndianDigits(n int) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0; at -= 2 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Rupees is a price in whole rupees.
type Rupees int

// String is for problems and logs; pages use Site.Price.
func (r Rupees) String() string { return "₹" + groupIndianDigits(int(r)) }

// UnmarshalText reads 12999, "₹ 1,25,000" and "Rs. 8999/-".
func (r *Rupees) UnmarshalText(text []byte) error {
	n, err := locale.ParseNumber(currencySign.ReplaceAllString(locale.PlainDigits(string(text)), ""))
	if err == nil && n == 0 {
		err = validation.New(validation.PriceIsZero, "value", text)
	}
	*r = Rupees(n)
	return err
}

// WithoutSign is a typed price without its "₹" or "Rs.", for a box that shows the sign itself.
func WithoutSign(typed string) string { return currencySign.ReplaceAllString(typed, "") }

// IsFarFrom reports a price that probably has a digit too few or too many. That makes a factor of ten,
// and a season or a rise makes far less.
func (r Rupees) IsFarFrom(other Rupees) bool {
	return r > 0 && other > 0 && (r > 5*other || other > 5*r)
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

// Percent is counted in hundredths of a per cent.
type Percent int

// UnmarshalText reads 18, "18%" and 2.5.
func (p *Percent) UnmarshalText(text []byte) error {
	n, ok := locale.ParseHundredths(strings.TrimSuffix(string(text), "%"))
	if !ok || n > 100_00 {
		return validation.New(validation.NotAPercentage, "value", text)
	}
	if n > 0 && n < 50 {
		return validation.New(validation.PercentageTooSmall, "value", text)
	}
	*p = Percent(n)
	return nil
}
