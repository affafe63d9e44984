package locale

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"camp/internal/text/validation"
)

var (
	// Grouped as 1,25,000 or 125,000, by commas, spaces or apostrophes, perhaps with ".00" behind.
	wholeNumber = regexp.MustCompile(`^(\d{1,9}|\d{1,3}(?:[, ']\d{2,3})?[, ']\d{3})(?:\.0{1,2})?$`)
	dottedGroup = regexp.MustCompile(`^\d{1,3}\.\d{3}$`)
	groupMarks  = strings.NewReplacer(",", "", " ", "", "'", "")
)

// PlainDigits turns the digits of any script, and unusual spaces, into ASCII.
func PlainDigits(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r > '9' && unicode.IsDigit(r):
			// Unicode keeps each script's digits in a run from 0 to 9, and some runs adjoin.
			first := r
			for unicode.IsDigit(first - 1) {
				first--
			}
			return '0' + (r-first)%10
		case r == '\u00a0' || r == '\u202f' || r == '\u2009':
			return ' '
		}
		return r
	}, text)
}

// ParseNumber reads a whole number.
func ParseNumber(text string) (int, error) {
	text = PlainDigits(text)
	if dottedGroup.MatchString(text) {
		return 0, validation.New(validation.AmbiguousNumber, "value", text)
	}
	m := wholeNumber.FindStringSubmatch(text)
	if m == nil {
		return 0, validation.New(validation.NotAWholeNumber, "value", text)
	}
	return strconv.Atoi(groupMarks.Replace(m[1]))
}

var smallDecimal = regexp.MustCompile(`^\d{1,3}([.,]\d{1,2})?$`)

// ParseHundredths reads 4.7 as 470, so that no sum is ever off by a rounding error.
func ParseHundredths(text string) (n int, ok bool) {
	text = strings.TrimSpace(PlainDigits(text))
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return int(math.Round(value * 100)), err == nil && smallDecimal.MatchString(text)
}
