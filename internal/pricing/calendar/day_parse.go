package calendar

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"camp/internal/text/locale"
	"camp/internal/text/validation"
)

var (
	// datePart matches one number or one word.
	datePart = regexp.MustCompile(`\d+|[a-z]+`)
	// dateNoise matches what says nothing about the date: the "th" of "20th", "of", a weekday, and the time 00:00.
	dateNoise = regexp.MustCompile(
		`(\d)(?:st|nd|rd|th)\b|\bof\b|\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|[t ]00:00(?::00)?z?$`,
	)
)

// UnmarshalText reads any spelling that can mean only one day. It accepts "20/12", and refuses "1/2".
func (d *Day) UnmarshalText(text []byte) error {
	parts, ok := splitDate(string(text))
	if !ok {
		return validation.New(validation.NotADate, "value", text)
	}
	day, err := parts.day(text)
	if err != nil {
		return err
	}
	if !day.exists() {
		return validation.New(validation.NotInCalendar, "value", text)
	}
	*d = day
	return nil
}

// dateParts are the pieces of a typed date.
type dateParts struct {
	year        int        // It is 0 unless a year of four digits was typed.
	isYearFirst bool       // A date that begins with its year has its month before its day.
	namedMonth  time.Month // It is 0 unless the month was typed as a word.
	numbers     []int      // These are the numbers of one or two digits, in their order.
}

// splitDate reports false if the text has a piece that cannot belong to a date.
func splitDate(text string) (dateParts, bool) {
	text = strings.ToLower(locale.PlainDigits(text))
	text = dateNoise.ReplaceAllString(text, "$1 ")

	var parts dateParts
	for i, piece := range datePart.FindAllString(text, -1) {
		number, err := strconv.Atoi(piece)
		isNumber := err == nil
		isYear := isNumber && len(piece) == 4 && number >= 1900
		switch {
		case isYear && parts.year == 0:
			parts.year = number
			parts.isYearFirst = i == 0
		case isNumber && len(piece) <= 2:
			parts.numbers = append(parts.numbers, number)
		case parts.namedMonth == 0 && monthNamed(piece) != 0:
			parts.namedMonth = monthNamed(piece)
		default:
			return dateParts{}, false
		}
	}
	return parts, true
}

// day returns the day that the parts mean, which may not exist. Its errors quote the typed text.
func (p dateParts) day(typed []byte) (Day, error) {
	numbersNeeded := 2
	if p.namedMonth != 0 {
		numbersNeeded = 1
	}
	hasNumberForYear := len(p.numbers) == numbersNeeded+1 || len(p.numbers) == 3
	switch {
	case p.year == 0 && hasNumberForYear:
		return Day{}, validation.New(validation.TwoDigitYear, "value", typed)
	case len(p.numbers) != numbersNeeded:
		return Day{}, validation.New(validation.NotADate, "value", typed)
	case p.namedMonth != 0:
		return Day{Year: p.year, Month: p.namedMonth, Day: p.numbers[0]}, nil
	}

	first := p.numbers[0]
	second := p.numbers[1]
	dayFirst := Day{Year: p.year, Month: time.Month(second), Day: first}
	monthFirst := Day{Year: p.year, Month: time.Month(first), Day: second}
	switch {
	case p.isYearFirst || second > 12 || first == second:
		return monthFirst, nil
	case first > 12:
		return dayFirst, nil
	case first == 0 || second == 0: // The day exists in neither order, which the caller reports.
		return dayFirst, nil
	}
	return Day{}, validation.New(validation.AmbiguousDate, "value", typed, "one", dayFirst, "other", monthFirst)
}

// monthNamed returns the month whose English name begins with a word of three letters or more. Otherwise it returns 0.
func monthNamed(word string) time.Month {
	for month := time.January; month <= time.December; month++ {
		if len(word) >= 3 && strings.HasPrefix(strings.ToLower(month.String()), word) {
			return month
		}
	}
	return 0
}

// dateWord matches a word in any script, or a French ordinal such as "1er".
var dateWord = regexp.MustCompile(`\d+er\b|[\pL\pM]+`)

// InEnglish replaces the name of the month in a date with the English name, and drops the weekday.
// The owner can therefore write a date in any of the site's languages.
func InEnglish(date string, languages []*locale.Words) string {
	return dateWord.ReplaceAllStringFunc(date, func(word string) string {
		if strings.EqualFold(word, "1er") {
			return "1"
		}
		if _, ok := locale.WeekdayNamed(word, languages); ok {
			return ""
		}
		if month := locale.MonthNamed(word, languages); month != 0 {
			return " " + month.String() + " "
		}
		return word
	})
}
