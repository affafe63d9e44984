// Package calendar has days, periods and stays, and reads them as people write them.
package calendar

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"camp/internal/text/locale"
	"camp/internal/text/validation"
)

// Day is a calendar date. Year is 0 for a day that returns every year.
type Day struct {
	Year  int
	Month time.Month
	Day   int
}

// DayOf is the date that t's own zone shows.
func DayOf(t time.Time) Day { return Day{t.Year(), t.Month(), t.Day()} }

// Before reports whether d comes first. Days without a year come before all others.
func (d Day) Before(other Day) bool {
	return cmp.Or(d.Year-other.Year, int(d.Month-other.Month), d.Day-other.Day) < 0
}

// IsZero reports a day that was not given.
func (d Day) IsZero() bool { return d == Day{} }

// DaysTo counts the nights up to another day.
func (d Day) DaysTo(other Day) int {
	return int((other.Time().Unix() - d.Time().Unix()) / (24 * 60 * 60))
}

// Weekday is for a day that has a year.
func (d Day) Weekday() Weekday { return Weekday(d.Time().Weekday()) }

// Add is the day so many days later.
func (d Day) Add(days int) Day { return DayOf(d.Time().AddDate(0, 0, days)) }

// Time is the day's midnight in UTC. It puts a yearless day in year 0, which is a leap year.
func (d Day) Time() time.Time { return time.Date(d.Year, d.Month, d.Day, 0, 0, 0, 0, time.UTC) }

// Format writes the day with a layout of package time.
func (d Day) Format(layout string) string { return d.Time().Format(layout) }

// String is "20 December", with the year when there is one. It is for problems; pages use Site.Date.
func (d Day) String() string { return strings.TrimSuffix(d.Format("2 January 2006"), " 0000") }

// ISO is "2026-12-20", or "12-20" without a year. Days of one kind sort as these strings do.
func (d Day) ISO() string { return strings.TrimPrefix(d.Format(time.DateOnly), "0000-") }

var (
	datePart  = regexp.MustCompile(`\d+|[a-z]+`)
	dateNoise = regexp.MustCompile(
		`(\d)(?:st|nd|rd|th)\b|\bof\b|\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|[t ]00:00(?::00)?z?$`,
	)
)

// UnmarshalText reads any spelling that can mean only one day.
func (d *Day) UnmarshalText(text []byte) error {
	var day Day
	var numbers []int
	yearFirst := false
	for i, part := range datePart.FindAllString(dateNoise.ReplaceAllString(strings.ToLower(locale.PlainDigits(string(text))), "$1 "), -1) {
		switch n, err := strconv.Atoi(part); {
		case err == nil && len(part) == 4 && n >= 1900 && day.Year == 0:
			day.Year, yearFirst = n, i == 0
		case err == nil && len(part) <= 2:
			numbers = append(numbers, n)
		case day.Month == 0 && monthNamed(part) != 0:
			day.Month = monthNamed(part)
		default:
			return validation.New(validation.NotADate, "value", text)
		}
	}
	switch named := day.Month != 0; {
	case named && len(numbers) == 1:
		day.Day = numbers[0]
	case day.Year == 0 && (named && len(numbers) == 2 || len(numbers) == 3):
		return validation.New(validation.TwoDigitYear, "value", text)
	case named || len(numbers) != 2:
		return validation.New(validation.NotADate, "value", text)
	case yearFirst || numbers[1] > 12 || numbers[0] == numbers[1]:
		day.Month, day.Day = time.Month(numbers[0]), numbers[1]
	case numbers[0] > 12 || min(numbers[0], numbers[1]) == 0:
		day.Day, day.Month = numbers[0], time.Month(numbers[1])
	default:
		dayFirst := Day{day.Year, time.Month(numbers[1]), numbers[0]}
		monthFirst := Day{day.Year, time.Month(numbers[0]), numbers[1]}
		return validation.New(validation.AmbiguousDate, "value", text, "one", dayFirst, "other", monthFirst)
	}
	if DayOf(day.Time()) != day {
		return validation.New(validation.NotInCalendar, "value", text)
	}
	*d = day
	return nil
}

var dateWord = regexp.MustCompile(`\d+er\b|[\pL\pM]+`)

// InEnglish lets an owner write a date in any of the site's languages.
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

func monthNamed(word string) time.Month {
	for month := time.January; month <= time.December; month++ {
		if len(word) >= 3 && strings.HasPrefix(strings.ToLower(month.String()), word) {
			return month
		}
	}
	return 0
}
