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
	// wholeNumber matches plain digits, or digits that are grouped as 1,25,000 or 125,000 by commas, spaces or
	// apostrophes. It allows ".00" at the end. Its group is the number without that ending.
	wholeNumber = regexp.MustCompile(`^(\d{1,9}|\d{1,3}(?:[, ']\d{2,3})?[, ']\d{3})(?:\.0{1,2})?$`)
	// dottedGroup matches a number such as 12.500, which means 12500 in some languages and 12.5 in others.
	dottedGroup = regexp.MustCompile(`^\d{1,3}\.\d{3}$`)
	// smallDecimal matches a number below 1000 that has at most two decimals, after a point or a comma.
	smallDecimal = regexp.MustCompile(`^\d{1,3}([.,]\d{1,2})?$`)

	groupMarks = strings.NewReplacer(",", "", " ", "", "'", "")
)

// PlainDigits turns the digits of any script, and the spaces that are used to group digits, into ASCII.
func PlainDigits(text string) string {
	const (
		noBreakSpace       = '\u00a0'
		narrowNoBreakSpace = '\u202f'
		thinSpace          = '\u2009'
	)
	return strings.Map(func(r rune) rune {
		switch {
		case r > '9' && unicode.IsDigit(r):
			return asciiDigit(r)
		case r == noBreakSpace || r == narrowNoBreakSpace || r == thinSpace:
			return ' '
		}
		return r
	}, text)
}

// asciiDigit returns the ASCII digit that has the same value as a digit of another script. Unicode keeps each
// script's digits together, in order from 0 to 9. Some of these sets follow each other directly, hence the % 10.
func asciiDigit(digit rune) rune {
	zero := digit
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (digit-zero)%10
}

// ParseNumber reads a whole number, such as "350" or "12,999". Its error is a validation.Reason.
func ParseNumber(text string) (int, error) {
	text = PlainDigits(text)
	if dottedGroup.MatchString(text) {
		return 0, validation.New(validation.AmbiguousNumber, "value", text)
	}
	match := wholeNumber.FindStringSubmatch(text)
	if match == nil {
		return 0, validation.New(validation.NotAWholeNumber, "value", text)
	}
	return strconv.Atoi(groupMarks.Replace(match[1]))
}

// ParseHundredths reads a number with up to two decimals as a count of hundredths, so "4.7" gives 470. Sums of such
// counts have no rounding errors.
func ParseHundredths(text string) (hundredths int, ok bool) {
	text = strings.TrimSpace(PlainDigits(text))
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	ok = err == nil && smallDecimal.MatchString(text)
	return int(math.Round(value * 100)), ok
}
