package content

import (
	"time"

	"camp/internal/yamltree"

	"camp/internal/calendar"
)

// Today is the date at the camp.
func (s *Site) Today(now time.Time) calendar.Day {
	return calendar.DayOf(now.In(s.Camp.TimeZone.Location))
}

// A yearly period of more months than these has probably had its ends swapped. Camps do close for all the summer.
const (
	longestClosure = 7
	longestSeason  = 10
)

func checkPeriod(p calendar.Period, at *yamltree.Node, usualMonths int, problems *Problems) {
	const day = 24 * time.Hour
	switch end := at.Field("to").Position; {
	case p.From == calendar.Day{} || p.To == calendar.Day{}:
	case (p.From.Year == 0) != (p.To.Year == 0):
		problems.Fail(end, "only one of %q and %q has a year. Give both a year, or neither to repeat every year.", p.From, p.To)
	case p.From.Year != 0 && p.To.Before(p.From):
		problems.Fail(end, "%s is before %s. Check the years.", p.To, p.From)
	case p.From.Year == 0 && int(p.Length()/day) > 31*usualMonths:
		problems.Warn(end, `%s to %s is more than %d months of every year. Are "from" and "to" swapped? For %[2]s to %[1]s, exchange them.`,
			p.From, p.To, usualMonths)
	}
}

func checkDates(d calendar.Dates, at *yamltree.Node, problems *Problems) {
	const noYear = `%q has no year, so it is not clear which is meant. Add the year, or give both "from" and "to" to repeat every year.`
	switch {
	case at.Field("to").Empty() && d.From != calendar.Day{} && d.From.Year == 0:
		problems.Fail(at.Field("from").Position, noYear, d.From)
	case at.Field("from").Empty() && d.To != calendar.Day{} && d.To.Year == 0:
		problems.Fail(at.Field("to").Position, noYear, d.To)
	}
	checkPeriod(d.Period(), at, longestSeason, problems)
}
