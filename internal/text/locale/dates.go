package locale

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Words holds a language's patterns for prices, dates and times, and its names of months and weekdays. They are part
// of the built-in words, because the library x/text cannot write dates.
type Words struct {
	Price    string `fills:"n"`
	Date     string `fills:"day month year"`
	Yearly   string `fills:"day month"`
	LongDate string `fills:"day month year"`
	Weekday  string `fills:"weekday date"`
	Time     string `fills:"hour hour24 minute period"`

	FullStop                           string
	FirstDay                           string // How the first day of a month is written.
	Morning, Afternoon, Evening, Night string // The {period} of a time.

	January, February, March, April, May, June, July, August, September, October, November, December string
	Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday                                   string
}

// Months lists the names of the months, starting with January.
func (w *Words) Months() []string {
	return []string{
		w.January, w.February, w.March, w.April, w.May, w.June,
		w.July, w.August, w.September, w.October, w.November, w.December,
	}
}

// Weekdays lists the names of the weekdays, starting with Sunday, as time.Weekday does.
func (w *Words) Weekdays() []string {
	return []string{w.Sunday, w.Monday, w.Tuesday, w.Wednesday, w.Thursday, w.Friday, w.Saturday}
}

// Date writes a date such as "20 December 2030". The year 0 stands for every year, and gives "20 December".
func (l Locale) Date(t time.Time) string {
	if t.Year() == 0 {
		return l.formatDate(l.words.Yearly, t)
	}
	return l.formatDate(l.words.Date, t)
}

// LongDate writes a date in the form that is used in a policy.
func (l Locale) LongDate(t time.Time) string { return l.formatDate(l.words.LongDate, t) }

// WeekdayDate writes a date with its weekday, such as "Fri 20 December 2030".
func (l Locale) WeekdayDate(t time.Time) string {
	weekday := l.words.Weekdays()[t.Weekday()]
	return strings.NewReplacer("{weekday}", weekday, "{date}", l.Date(t)).Replace(l.words.Weekday)
}

func (l Locale) formatDate(pattern string, t time.Time) string {
	day := strconv.Itoa(t.Day())
	if t.Day() == 1 {
		day = l.words.FirstDay
	}
	month := l.words.Months()[t.Month()-1]
	year := strconv.Itoa(t.Year())
	return strings.NewReplacer("{day}", day, "{month}", month, "{year}", year).Replace(pattern)
}

// Time writes a time of day, such as "1:00 PM".
func (l Locale) Time(t time.Time) string {
	placeholders := strings.NewReplacer(
		"{hour}", t.Format("3"),
		"{hour24}", strconv.Itoa(t.Hour()),
		"{minute}", t.Format("04"),
		"{period}", l.periodOf(t.Hour()),
	)
	return placeholders.Replace(l.words.Time)
}

// periodOf returns the word for the part of the day that an hour is in.
func (l Locale) periodOf(hour int) string {
	switch {
	case hour < 12:
		return l.words.Morning
	case hour < 16:
		return l.words.Afternoon
	case hour < 20:
		return l.words.Evening
	}
	return l.words.Night
}

// minAbbreviation is the fewest characters to which the name of a month may be shortened.
const minAbbreviation = 3

// MonthNamed returns the month that a word names or abbreviates in any of the languages. It returns 0 if the word
// fits no month, or abbreviates several different months.
func MonthNamed(word string, languages []*Words) time.Month {
	word = plainSpelling(word)
	mayBeAbbreviation := utf8.RuneCountInString(word) >= minAbbreviation
	var abbreviated []time.Month
	for _, words := range languages {
		for i, name := range words.Months() {
			month := time.Month(i + 1)
			plainName := plainSpelling(name)
			if plainName == word {
				return month
			}
			if mayBeAbbreviation && strings.HasPrefix(plainName, word) {
				abbreviated = append(abbreviated, month)
			}
		}
	}
	abbreviated = slices.Compact(abbreviated) // Several languages may agree on the month.
	if len(abbreviated) != 1 {
		return 0
	}
	return abbreviated[0]
}

// WeekdayNamed returns the day of the week that a word names in any of the languages.
func WeekdayNamed(word string, languages []*Words) (time.Weekday, bool) {
	word = plainSpelling(word)
	for _, words := range languages {
		for i, name := range words.Weekdays() {
			if plainSpelling(name) == word {
				return time.Weekday(i), true
			}
		}
	}
	return 0, false
}

// hindiSpellings makes the spellings of a Hindi word equal. Hindi spells several months in two ways, and the dot under
// a letter may be left out.
var hindiSpellings = strings.NewReplacer("म्ब", "ंब", "क्तू", "क्टू", "\u093c", "")

// plainSpelling returns the form in which names are compared. It has small letters, one Hindi spelling, no accents,
// and no full stop after an abbreviation.
func plainSpelling(word string) string {
	word = hindiSpellings.Replace(norm.NFD.String(word)) // NFD separates each accent from its letter.
	return strings.Map(func(r rune) rune {
		isAccent := unicode.Is(unicode.Inherited, r)
		if r == '.' || isAccent {
			return -1
		}
		return unicode.ToLower(r)
	}, word)
}
