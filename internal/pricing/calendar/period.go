package calendar

import (
	"strings"
	"time"

	"camp/internal/text/validation"
)

// Period runs from one day to another, both included. Without years it returns every year and may cross New Year.
type Period struct {
	From Day `site:"required,start"`
	To   Day `site:"required,end"`
}

// Last is To, but a yearly period that runs up to 28 February ends with February.
func (p Period) Last() Day {
	if p.To == (Day{0, time.February, 28}) && p.From != p.To {
		return p.To.Add(1)
	}
	return p.To
}

// Contains reports whether a day falls in the period.
func (p Period) Contains(day Day) bool {
	if p.From.Year == 0 {
		day.Year = 0
	}
	if p.To.Before(p.From) {
		return !day.Before(p.From) || !p.Last().Before(day)
	}
	return !day.Before(p.From) && !p.Last().Before(day)
}

// Length counts the days.
func (p Period) Length() int {
	days := p.From.DaysTo(p.To) + 1
	if days <= 0 {
		days += 366
	}
	return days
}

// NextBoundary is the first day after a given one on which the period begins, or has just ended.
func (p Period) NextBoundary(after Day) (next Day, ok bool) {
	years := []int{0}
	if p.From.Year == 0 && after.Year != 0 {
		years = []int{after.Year, after.Year + 1}
	}
	for _, year := range years {
		from, last := p.From, p.Last()
		from.Year, last.Year = from.Year+year, last.Year+year
		ended := last.Add(1)
		if DayOf(last.Time()) != last { // 29 February, in a year without one
			ended = DayOf(last.Time())
		}
		for _, edge := range []Day{from.Add(0), ended} {
			if after.Before(edge) && (!ok || edge.Before(next)) {
				next, ok = edge, true
			}
		}
	}
	return next, ok
}

// Occurrence gives a yearly period the years of the occurrence that has begun, or else of the next one.
// In a year without a 29 February, a period that ends on it ends on the 28th, and one that begins on it is passed over.
func (p Period) Occurrence(today Day) Period {
	for year := today.Year - 1; ; year++ {
		dated := p
		dated.From.Year = year
		dated.To.Year = year
		if p.To.Before(p.From) {
			dated.To.Year++
		}
		if dated.To.Add(0) != dated.To {
			dated.To.Day--
		}
		if !dated.To.Before(today) && dated.From.Add(0) == dated.From {
			return dated
		}
	}
}

// IsOver reports whether the period has ended for good.
func (p Period) IsOver(today Day) bool { return p.To.Year != 0 && p.To.Before(today) }

// Dates are a period of which either end, or both, may be left open.
type Dates struct {
	From Day `site:"start"`
	To   Day `site:"end"`
}

// Contains reports whether a dated day falls in the dates.
func (d Dates) Contains(day Day) bool {
	switch {
	case d.To.IsZero():
		return !day.Before(d.From)
	case d.From.IsZero():
		return !d.To.Before(day)
	}
	return Period(d).Contains(day)
}

// IsOver reports whether the dates have ended for good.
func (d Dates) IsOver(today Day) bool { return Period(d).IsOver(today) }

// Weekday is a day of the week, as an owner names it.
type Weekday time.Weekday

// UnmarshalText reads "Friday", "Fri" and "fridays".
func (w *Weekday) UnmarshalText(text []byte) error {
	typed := strings.TrimRight(strings.ToLower(string(text)), ".")
	for day := time.Sunday; day <= time.Saturday; day++ {
		if len(typed) >= 3 && strings.HasPrefix(strings.ToLower(day.String())+"s", typed) {
			*w = Weekday(day)
			return nil
		}
	}
	return validation.New(validation.NotAWeekday, "value", text)
}
