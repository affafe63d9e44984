package content

import (
	"time"

	"camp/internal/yamltree"
)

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

func (p Period) length() time.Duration {
	length := p.To.Time().Sub(p.From.Time())
	if length < 0 {
		length += 366 * 24 * time.Hour
	}
	return length
}

func (p Period) isOver(today Day) bool { return p.To.Year != 0 && p.To.Before(today) }

// A yearly period of more months than these has probably had its ends swapped. Camps do close for all the summer.
const (
	longestClosure = 7
	longestSeason  = 10
)

func (p Period) check(at *yamltree.Node, usualMonths int, problems *Problems) {
	const day = 24 * time.Hour
	switch end := at.Field("to").Position; {
	case p.From == Day{} || p.To == Day{}:
	case (p.From.Year == 0) != (p.To.Year == 0):
		problems.Fail(end, "only one of %q and %q has a year. Give both a year, or neither to repeat every year.", p.From, p.To)
	case p.From.Year != 0 && p.To.Before(p.From):
		problems.Fail(end, "%s is before %s. Check the years.", p.To, p.From)
	case p.From.Year == 0 && int(p.length()/day) > 31*usualMonths:
		problems.Warn(end, `%s to %s is more than %d months of every year. Are "from" and "to" swapped? For %[2]s to %[1]s, exchange them.`,
			p.From, p.To, usualMonths)
	}
}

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
func (d Dates) IsOver(today Day) bool { return d.Period().isOver(today) }

func (d Dates) check(at *yamltree.Node, problems *Problems) {
	const noYear = `%q has no year, so it is not clear which is meant. Add the year, or give both "from" and "to" to repeat every year.`
	switch {
	case at.Field("to").Empty() && d.From != Day{} && d.From.Year == 0:
		problems.Fail(at.Field("from").Position, noYear, d.From)
	case at.Field("from").Empty() && d.To != Day{} && d.To.Year == 0:
		problems.Fail(at.Field("to").Position, noYear, d.To)
	}
	d.Period().check(at, longestSeason, problems)
}
