package locale

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Words are a language's patterns and names. x/text has none for dates.
type Words struct {
	Price    string `fills:"n"`
	Date     string `fills:"day month year"`
	Yearly   string `fills:"day month"`
	LongDate string `fills:"day month year"`
	Weekday  string `fills:"weekday date"`
	Time     string `fills:"hour hour24 minute period"`

	FullStop                           string
	FirstDay                           string // how the 1st of a month is written
	Morning, Afternoon, Evening, Night string // the {period} of a time

	January, February, March, April, May, June, July, August, September, October, November, December string
	Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday                                   string
}

// Months are the names from January on.
func (w *Words) Months() []string {
	return []string{
		w.January,
		w.February,
		w.March,
		w.April,
		w.May,
		w.June,
		w.July,
		w.August,
		w.September,
		w.October,
		w.November,
		w.December,
	}
}

// Weekdays are the names from Sunday on.
func (w *Words) Weekdays() []string {
	return []string{w.Sunday, w.Monday, w.Tuesday, w.Wednesday, w.Thursday, w.Friday, w.Saturday}
}

// Date is "20 December 2030", or "20 December" in year 0.
func (l Locale) Date(t time.Time) string {
	if t.Year() == 0 {
		return l.date(l.words.Yearly, t)
	}
	return l.date(l.words.Date, t)
}

// LongDate is a date as a policy states it.
func (l Locale) LongDate(t time.Time) string { return l.date(l.words.LongDate, t) }

// WeekdayDate is "Fri 20 December 2030".
func (l Locale) WeekdayDate(t time.Time) string {
	return strings.NewReplacer("{weekday}", l.words.Weekdays()[t.Weekday()], "{date}", l.Date(t)).
		Replace(l.words.Weekday)
}

func (l Locale) date(pattern string, t time.Time) string {
	day := strconv.Itoa(t.Day())
	if t.Day() == 1 {
		day = l.words.FirstDay
	}
	return strings.NewReplacer("{day}", day, "{month}", l.words.Months()[t.Month()-1], "{year}", strconv.Itoa(t.Year())).
		Replace(pattern)
}

// Time is "1:00 PM".
func (l Locale) Time(t time.Time) string {
	period := l.words.Night
	switch hour := t.Hour(); {
	case hour < 12:
		period = l.words.Morning
	case hour < 16:
		period = l.words.Afternoon
	case hour < 20:
		period = l.words.Evening
	}
	return strings.NewReplacer("{hour}", t.Format("3"), "{hour24}", strconv.Itoa(t.Hour()), "{minute}", t.Format("04"), "{period}", period).
		Replace(l.words.Time)
}

// MonthNamed finds the month that a word names or begins, in any of the languages. It is 0 for none, or for several.
func MonthNamed(word string, languages []*Words) time.Month {
	word = plainSpelling(word)
	var begun []time.Month
	for _, words := range languages {
		for i, name := range words.Months() {
			name, month := plainSpelling(name), time.Month(i+1)
			if name == word {
				return month
			}
			if len([]rune(word)) >= 3 && strings.HasPrefix(name, word) {
				begun = append(begun, month)
			}
		}
	}
	if len(begun) == 0 || slices.Min(begun) != slices.Max(begun) {
		return 0
	}
	return begun[0]
}

// WeekdayNamed finds the day of the week that a word names in any of the languages.
func WeekdayNamed(word string, languages []*Words) (time.Weekday, bool) {
	for _, words := range languages {
		if i := slices.IndexFunc(
			words.Weekdays(),
			func(name string) bool { return plainSpelling(name) == plainSpelling(word) },
		); i >= 0 {
			return time.Weekday(i), true
		}
	}
	return 0, false
}

// Hindi spells several months in two ways, and with or without the dot under a letter.
var hindiSpellings = strings.NewReplacer("म्ब", "ंब", "क्तू", "क्टू", "\u093c", "")

// plainSpelling also drops accents and the point of an abbreviation.
func plainSpelling(word string) string {
	return strings.Map(func(r rune) rune {
		if r == '.' || unicode.Is(unicode.Inherited, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, hindiSpellings.Replace(norm.NFD.String(word)))
}
