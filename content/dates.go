package content

import (
	"strings"
	"sync"
	"time"

	"camp/internal/pricing/calendar"
	"camp/internal/text/locale"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Today is the date at the camp.
func (s *Site) Today(now time.Time) calendar.Day {
	return calendar.DayOf(now.In(s.Camp.TimeZone.Location))
}

// A yearly period of more months than these has probably had its ends swapped. Camps do close for all the summer.
const (
	usualClosureMonths = 7
	usualSeasonMonths  = 10
)

func validatePeriod(p calendar.Period, at *yamltree.Node, usualMonths int, problems *validation.Problems) {
	switch end := at.Field("to").Position; {
	case p.From.IsZero() || p.To.IsZero():
	case (p.From.Year == 0) != (p.To.Year == 0):
		problems.AddError(end, validation.OnlyOneYear, "from", p.From, "to", p.To)
	case p.From.Year != 0 && p.To.Before(p.From):
		problems.AddError(end, validation.EndsBeforeStart, "to", p.To, "from", p.From)
	case p.From.Year == 0 && p.Length()-1 > 31*usualMonths:
		problems.AddWarning(end, validation.EndsMayBeSwapped, "from", p.From, "to", p.To, "months", usualMonths)
	}
}

func validateDates(d calendar.Dates, at *yamltree.Node, problems *validation.Problems) {
	switch {
	case at.Field("to").IsEmpty() && !d.From.IsZero() && d.From.Year == 0:
		problems.AddError(at.Field("from").Position, validation.OpenEndWithoutYear, "day", d.From)
	case at.Field("from").IsEmpty() && !d.To.IsZero() && d.To.Year == 0:
		problems.AddError(at.Field("to").Position, validation.OpenEndWithoutYear, "day", d.To)
	}
	validatePeriod(calendar.Period(d), at, usualSeasonMonths, problems)
}

// ExpiryWarnings warns of the notices, offers and rates that are over for good. In one that is newly written, the year is a slip.
func (s *Site) ExpiryWarnings(today calendar.Day) (problems validation.Problems) {
	for _, v := range s.values {
		if day, ok := v.parsed.(calendar.Day); ok && (v.Path == "to" || strings.HasSuffix(v.Path, ".to")) &&
			(calendar.Dates{To: day}).IsOver(today) {
			problems.AddWarning(v.Position, validation.Ended, "day", day)
		}
	}
	return problems
}

// ReadDay reads a day as a file may have it.
func ReadDay(text string) (day calendar.Day, err error) {
	err = day.UnmarshalText([]byte(calendar.InEnglish(unquote(text), builtInDateNames())))
	return day, err
}

var builtInDateNames = sync.OnceValue(func() []*locale.Words { return readDateNames(&yamltree.Node{}, nil) })
