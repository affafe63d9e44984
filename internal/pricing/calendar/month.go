package calendar

import (
	"slices"
	"time"
)

// Month is one month of one year.
type Month struct {
	Year  int
	Month time.Month
}

const monthLayout = "2006-01"

// MonthOf returns the month that a day is in.
func MonthOf(day Day) Month { return Month{day.Year, day.Month} }

// ParseMonth reads a month such as "2027-01".
func ParseMonth(text string) (Month, bool) {
	t, err := time.Parse(monthLayout, text)
	return MonthOf(DayOf(t)), err == nil
}

// ISO writes the month as "2027-01".
func (m Month) ISO() string { return m.First().Format(monthLayout) }

// First returns the first day of the month.
func (m Month) First() Day { return Day{m.Year, m.Month, 1} }

// Add returns the month that is so many months later, or earlier for a negative number.
func (m Month) Add(months int) Month { return MonthOf(DayOf(m.First().Time().AddDate(0, months, 0))) }

// Days lists the days of the month.
func (m Month) Days() []Day {
	var days []Day
	for day := m.First(); day.Month == m.Month; day = day.Add(1) {
		days = append(days, day)
	}
	return days
}

// Compare orders two days for slices.SortFunc.
func Compare(a, b Day) int { return a.Time().Compare(b.Time()) }

// PeriodsOf returns the fewest periods that contain exactly the given days, the earliest first.
func PeriodsOf(days []Day) []Period {
	var periods []Period
	for _, day := range slices.Compact(slices.SortedFunc(slices.Values(days), Compare)) {
		if last := len(periods) - 1; last >= 0 && periods[last].To.Add(1) == day {
			periods[last].To = day
			continue
		}
		periods = append(periods, Period{From: day, To: day})
	}
	return periods
}

// Overlaps reports whether two periods have a day in common. Both must have years.
func (p Period) Overlaps(other Period) bool {
	return !p.To.Before(other.From) && !other.To.Before(p.From)
}
