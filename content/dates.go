package content

import (
	"strings"
	"sync"
	"time"

	"camp/internal/locale"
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
	switch end := at.Field("to").Position; {
	case p.From.IsZero() || p.To.IsZero():
	case (p.From.Year == 0) != (p.To.Year == 0):
		problems.Fail(end, "only one of %q and %q has a year. Give both a year, or neither to repeat every year.", p.From, p.To)
	case p.From.Year != 0 && p.To.Before(p.From):
		problems.Fail(end, "%s is before %s. Check the years.", p.To, p.From)
	case p.From.Year == 0 && p.Length()-1 > 31*usualMonths:
		problems.Warn(end, `%s to %s is more than %d months of every year. Are "from" and "to" swapped? For %[2]s to %[1]s, exchange them.`,
			p.From, p.To, usualMonths)
	}
}

func checkDates(d calendar.Dates, at *yamltree.Node, problems *Problems) {
	const noYear = `%q has no year, so it is not clear which is meant. Add the year, or give both "from" and "to" to repeat every year.`
	switch {
	case at.Field("to").Empty() && !d.From.IsZero() && d.From.Year == 0:
		problems.Fail(at.Field("from").Position, noYear, d.From)
	case at.Field("from").Empty() && !d.To.IsZero() && d.To.Year == 0:
		problems.Fail(at.Field("to").Position, noYear, d.To)
	}
	checkPeriod(calendar.Period(d), at, longestSeason, problems)
}

// Ended warns of the notices, offers and rates that are over for good. In one that is newly written, the year is a slip.
func (s *Site) Ended(today calendar.Day) (problems Problems) {
	for _, v := range s.values {
		if day, ok := v.read.(calendar.Day); ok && (v.Path == "to" || strings.HasSuffix(v.Path, ".to")) && (calendar.Dates{To: day}).IsOver(today) {
			problems.Warn(v.Position, "this ended on %s, so it is not shown. Check the year, or remove it.", day)
		}
	}
	return problems
}

// ReadDay reads a day as a file may have it.
func ReadDay(text string) (day calendar.Day, err error) {
	err = day.UnmarshalText([]byte(calendar.InEnglish(unquote(text), builtInCalendars())))
	return day, err
}

var builtInCalendars = sync.OnceValue(func() []*locale.Words { return calendarsOf(&yamltree.Node{}, nil) })
