package enquiry

import (
	"math"
	"regexp"
	"strconv"

	"camp/internal/pricing/tariff"
)

const (
	maxCount    = 1e6 // A larger number of guests or tents is read as this number.
	maxChildAge = 25
)

// Party returns who is coming. A field that is empty or cannot be read has its zero value.
func (f Fields) Party() tariff.Party {
	return tariff.Party{Guests: parseCount(f.Guests), Children: parseAges(f.Children), Tents: parseCount(f.Tents)}
}

// browserNumber matches what HTML calls a valid floating-point number, without a minus sign.
var browserNumber = regexp.MustCompile(`^\d*\.?\d+([eE][-+]?\d+)?$`)

// parseCount reads a whole number from 1 up, and returns 0 for anything else.
// It accepts "2.0" and "1e1", because a browser's number input accepts them too.
func parseCount(value string) int {
	number, err := strconv.ParseFloat(value, 64)
	if err != nil || !browserNumber.MatchString(value) {
		return 0
	}
	if number < 1 || number != math.Trunc(number) {
		return 0
	}
	return int(min(number, maxCount))
}

var (
	// agePattern matches one age. Its first group is the whole number, and its second group is the word for months.
	agePattern = regexp.MustCompile(
		`(?i)(\d+)(?:\.\d\b|½)?(?: ?(months?|mois|महीन[ेा]|माह)| ?(?:years?|yrs?|y|ans?\b|साल|वर्ष))?(?: old)?`,
	)
	// betweenAges matches all that may stand between ages. With any other word, a number may be a count
	// rather than an age, as in "2 kids".
	betweenAges = regexp.MustCompile(`(?i)^(?:[\s,;/&+.।،]|and|et|और)*$`)
)

// parseAges reads texts such as "4, 9", "4 and 9 years" and "8 months", and returns the ages in whole years.
// It returns nil for any other text.
func parseAges(typed string) []int {
	withoutAges := agePattern.ReplaceAllString(typed, "")
	if !betweenAges.MatchString(withoutAges) {
		return nil
	}
	var ages []int
	for _, match := range agePattern.FindAllStringSubmatch(typed, -1) {
		age, err := strconv.Atoi(match[1])
		if err != nil {
			return nil
		}
		isInMonths := match[2] != ""
		if isInMonths {
			age /= 12
		}
		if age > maxChildAge {
			return nil
		}
		ages = append(ages, age)
	}
	return ages
}
