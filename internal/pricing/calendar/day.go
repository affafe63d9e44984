package calendar

import (
	"strings"
	"time"
)

// Day is a calendar date. Year is 0 for a day that returns every year.
type Day struct {
	Year  int
	Month time.Month
	Day   int
}

// DayOf returns the date of t in t's own time zone.
func DayOf(t time.Time) Day { return Day{t.Year(), t.Month(), t.Day()} }

// Before reports whether d comes before other. Days without a year come before all days with one.
func (d Day) Before(other Day) bool {
	if d.Year != other.Year {
		return d.Year < other.Year
	}
	if d.Month != other.Month {
		return d.Month < other.Month
	}
	return d.Day < other.Day
}

// IsZero reports whether the day was not given.
func (d Day) IsZero() bool { return d == Day{} }

// exists reports whether the calendar has the day. It has no 31 April, and no 29 February 2027.
func (d Day) exists() bool { return d.normalize() == d }

// normalize turns a day that does not exist into the day that it overflows to, such as 31 April into 1 May.
func (d Day) normalize() Day { return DayOf(d.Time()) }

// DaysTo counts the nights from d to another day. It is negative if the other day comes first.
func (d Day) DaysTo(other Day) int {
	const secondsPerDay = 24 * 60 * 60
	return int((other.Time().Unix() - d.Time().Unix()) / secondsPerDay)
}

// DaysToWeekday counts the nights from d to the next such weekday. It is 0 if d is that weekday.
func (d Day) DaysToWeekday(weekday Weekday) int { return int(weekday-d.Weekday()+7) % 7 }

// Weekday returns the day of the week. The result has a meaning only if the day has a year.
func (d Day) Weekday() Weekday { return Weekday(d.Time().Weekday()) }

// Add returns the day that is so many days later, or earlier for a negative number.
func (d Day) Add(days int) Day { return DayOf(d.Time().AddDate(0, 0, days)) }

// Time returns the day's midnight in UTC. It puts a day without a year in year 0, which is a leap year.
func (d Day) Time() time.Time { return time.Date(d.Year, d.Month, d.Day, 0, 0, 0, 0, time.UTC) }

// Format writes the day with a layout of package time.
func (d Day) Format(layout string) string { return d.Time().Format(layout) }

// String writes "20 December", with the year if the day has one. It is for the sentences of problems. Pages use
// Site.FormatDate, which follows their language.
func (d Day) String() string { return strings.TrimSuffix(d.Format("2 January 2006"), " 0000") }

// ISO writes "2026-12-20", or "12-20" for a day without a year. These strings sort in the order of their days, as
// long as all or none have a year.
func (d Day) ISO() string { return strings.TrimPrefix(d.Format(time.DateOnly), "0000-") }
