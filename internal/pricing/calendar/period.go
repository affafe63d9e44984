package calendar

import (
	"slices"
	"strings"
	"time"

	"camp/internal/text/validation"
)

// Period runs from one day to another, and includes both. A period without years returns every year, and may cross
// New Year.
type Period struct {
	From Day `site:"required,start"`
	To   Day `site:"required,end"`
}

// Last returns the last day of the period. That is To, except that a yearly period which runs up to 28 February
// also includes 29 February.
func (p Period) Last() Day {
	february28 := Day{Month: time.February, Day: 28}
	if p.To == february28 && p.From != p.To {
		return p.To.Add(1)
	}
	return p.To
}

// Contains reports whether a day falls in the period.
func (p Period) Contains(day Day) bool {
	if p.From.Year == 0 {
		day.Year = 0
	}
	hasBegun := !day.Before(p.From)
	hasNotEnded := !p.Last().Before(day)
	if p.crossesNewYear() {
		return hasBegun || hasNotEnded
	}
	return hasBegun && hasNotEnded
}

// crossesNewYear reports whether a yearly period ends in the year after the one in which it begins.
func (p Period) crossesNewYear() bool { return p.To.Before(p.From) }

// Length counts the days of the period. A yearly period is measured in a leap year.
func (p Period) Length() int {
	days := p.From.DaysTo(p.To) + 1
	if days <= 0 {
		days += 366 // The period crosses New Year.
	}
	return days
}

// NextBoundary returns the first day after a given one on which the period begins, or has just ended.
func (p Period) NextBoundary(after Day) (next Day, ok bool) {
	boundaries := p.boundaries(0)
	if p.From.Year == 0 && after.Year != 0 {
		boundaries = slices.Concat(p.boundaries(after.Year), p.boundaries(after.Year+1))
	}
	for _, boundary := range boundaries {
		if after.Before(boundary) && (!ok || boundary.Before(next)) {
			next = boundary
			ok = true
		}
	}
	return next, ok
}

// boundaries returns the period's first day and the day after its last, both moved by some years.
// A yearly period is in year 0, so moving it by 2030 years gives its boundaries in 2030.
func (p Period) boundaries(yearsLater int) []Day {
	first := p.From
	first.Year += yearsLater
	last := p.Last()
	last.Year += yearsLater

	dayAfter := last.Add(1)
	if !last.exists() {
		// The period ends on 29 February in a year without that day, so the day after it is 1 March.
		dayAfter = last.normalize()
	}
	return []Day{first.normalize(), dayAfter}
}

// Occurrence gives years to a yearly period. It returns the occurrence that today is in, or else the next one. In a
// year without a 29 February, a period that ends on that day ends on the 28th, and a period that begins on that day
// does not occur.
func (p Period) Occurrence(today Day) Period {
	for year := today.Year - 1; ; year++ {
		dated := p
		dated.From.Year = year
		dated.To.Year = year
		if p.crossesNewYear() {
			dated.To.Year++
		}
		if !dated.To.exists() {
			dated.To.Day--
		}
		if !dated.To.Before(today) && dated.From.exists() {
			return dated
		}
	}
}

// IsOver reports whether the period has ended and will not return. A yearly period is never over.
func (p Period) IsOver(today Day) bool { return p.To.Year != 0 && p.To.Before(today) }

// Remaining returns the period without the days before today. A yearly period stays whole, because it returns.
func (p Period) Remaining(today Day) Period {
	if p.From.Year != 0 && p.From.Before(today) {
		p.From = today
	}
	return p
}

// Dates are a period of which either end, or both, may be left open.
type Dates struct {
	From Day `site:"start"`
	To   Day `site:"end"`
}

// Contains reports whether a day, which must have a year, falls in the dates.
func (d Dates) Contains(day Day) bool {
	switch {
	case d.To.IsZero():
		return !day.Before(d.From)
	case d.From.IsZero():
		return !d.To.Before(day)
	}
	return Period(d).Contains(day)
}

// IsOver reports whether the dates have ended and will not return.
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
