package content

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
)

var (
	// Grouped as 1,25,000 or 125,000, by commas, spaces or apostrophes, perhaps with ".00" behind.
	wholeNumber = regexp.MustCompile(`^(\d{1,9}|\d{1,3}(?:[, ']\d{2,3})?[, ']\d{3})(?:\.0{1,2})?$`)
	dottedGroup = regexp.MustCompile(`^\d{1,3}\.\d{3}$`)
	currency    = regexp.MustCompile(`(?i)^(?:₹|rs\.?|inr|रु\.?)\s*|\s*(?:/[-=]|₹|rs\.?|inr|rupees)$`)
	notDigit    = regexp.MustCompile(`\D`)
)

// plainDigits turns Devanagari digits and unusual spaces into ASCII.
func plainDigits(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= '०' && r <= '९':
			return r - '०' + '0'
		case r == '\u00a0' || r == '\u202f' || r == '\u2009':
			return ' '
		}
		return r
	}, text)
}

func parseNumber(text string) (int, error) {
	text = plainDigits(text)
	if dottedGroup.MatchString(text) {
		return 0, errors.New("is ambiguous, because the dot may mark thousands or a fraction. Write it like 12,999")
	}
	m := wholeNumber.FindStringSubmatch(text)
	if m == nil {
		return 0, errors.New("is not a whole number. Write digits only, like 350 or 12,999")
	}
	return strconv.Atoi(notDigit.ReplaceAllString(m[1], ""))
}

func parseYesNo(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "yes", "y", "true", "on", "1":
		return true, nil
	case "no", "n", "false", "off", "0":
		return false, nil
	}
	return false, errors.New("is neither yes nor no. Write one of those")
}

func indianDigits(n int) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0; at -= 2 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Rupees is a price in whole rupees.
type Rupees int

// String is for problems and logs; pages use Site.Price.
func (r Rupees) String() string { return "₹" + indianDigits(int(r)) }

// UnmarshalText reads 12999, "₹ 1,25,000" and "Rs. 8999/-".
func (r *Rupees) UnmarshalText(text []byte) error {
	n, err := parseNumber(currency.ReplaceAllString(plainDigits(string(text)), ""))
	if err == nil && n == 0 {
		err = errors.New("would show as free. Write the price in rupees, like 12,999")
	}
	*r = Rupees(n)
	return err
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

var smallDecimal = regexp.MustCompile(`^\d{1,3}([.,]\d{1,2})?$`)

// parseHundredths reads 4.7 as 470, so that no sum is ever off by a rounding error.
func parseHundredths(text string) (n int, ok bool) {
	text = strings.TrimSpace(plainDigits(text))
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return int(math.Round(value * 100)), err == nil && smallDecimal.MatchString(text)
}

// Percent is counted in hundredths of a per cent.
type Percent int

// UnmarshalText reads 18, "18%" and 2.5.
func (p *Percent) UnmarshalText(text []byte) error {
	n, ok := parseHundredths(strings.TrimSuffix(string(text), "%"))
	if !ok || n > 100_00 {
		return errors.New("is not a percentage. Write it like 18")
	}
	if n > 0 && n < 50 {
		return errors.New("is less than half a per cent. For eighteen per cent, write 18")
	}
	*p = Percent(n)
	return nil
}

// Score is a rating on another site, counted in hundredths.
type Score int

// UnmarshalText reads 4.7.
func (s *Score) UnmarshalText(text []byte) error {
	n, ok := parseHundredths(string(text))
	if !ok || n == 0 {
		return errors.New("is not a rating. Write the number alone, like 4.7")
	}
	*s = Score(n)
	return nil
}

// Stars is a rating from 1 to 5.
type Stars int

// UnmarshalText reads the rating.
func (s *Stars) UnmarshalText(text []byte) error { return parseBetween(s, text, 1, 5) }

// PageSize is how many photos the gallery shows at a time.
type PageSize int

// UnmarshalText reads the count.
func (p *PageSize) UnmarshalText(text []byte) error { return parseBetween(p, text, 1, 200) }

func parseBetween[T ~int](into *T, text []byte, least, most int) error {
	n, err := parseNumber(string(text))
	if err != nil || n < least || n > most {
		return errors.New("is out of range. Write a whole number from " + strconv.Itoa(least) + " to " + strconv.Itoa(most))
	}
	*into = T(n)
	return nil
}
