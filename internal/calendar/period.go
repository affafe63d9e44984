package calendar

import "time"

// Period runs from one day to another, both included. Without years it returns
// every year and may cross New Year.
type Period struct {
	Name string
	From Day `site:"required"`
	To   Day `site:"required"`
}

// Contains reports whether a dated day falls in the period.
func (p Period) Contains(day Day) bool {
	if p.From.Year == 0 {
		day.Year = 0
	}
	if p.To.Before(p.From) {
		return !day.Before(p.From) || !p.To.Before(day)
	}
	return !day.Before(p.From) && !p.To.Before(day)
}

// Length is the time from the first day to the last.
func (p Period) Length() time.Duration {
	length := p.To.Time().Sub(p.From.Time())
	if length < 0 {
		length += 366 * 24 * time.Hour
	}
	return length
}

// IsOver reports whether the period has ended for good.
func (p Period) IsOver(today Day) bool { return p.To.Year != 0 && p.To.Before(today) }

// Dates are a period of which either end, or both, may be left open.
type Dates struct{ From, To Day }

// Contains reports whether a dated day falls in the dates.
func (d Dates) Contains(day Day) bool {
	switch {
	case d.To == Day{}:
		return !day.Before(d.From)
	case d.From == Day{}:
		return !d.To.Before(day)
	}
	return d.Period().Contains(day)
}

// Period is the same days, for dates with both ends.
func (d Dates) Period() Period { return Period{From: d.From, To: d.To} }

// IsOver reports whether the dates have ended for good.
func (d Dates) IsOver(today Day) bool { return d.Period().IsOver(today) }
