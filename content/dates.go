package content

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"camp/internal/pricing/calendar"
	"camp/internal/text/locale"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Today returns the date in the camp's time zone.
func (s *Site) Today(now time.Time) calendar.Day {
	return calendar.DayOf(now.In(s.Camp.TimeZone.Location))
}

// A yearly period may cross New Year, so swapped ends cannot be refused. A period of more months than these gets
// a warning instead. The limit for closures is high, because some camps do close for the whole summer.
const (
	usualClosureMonths = 7
	usualSeasonMonths  = 10
)

// validatePeriod reports a period whose two ends do not fit together. node is the item that has "from" and "to".
func validatePeriod(period calendar.Period, node *yamltree.Node, usualMonths int, problems *validation.Problems) {
	from := period.From
	to := period.To
	if from.IsZero() || to.IsZero() {
		return
	}
	at := node.Field("to").Position
	fromHasYear := from.Year != 0
	toHasYear := to.Year != 0
	switch {
	case fromHasYear != toHasYear:
		problems.AddError(at, validation.OnlyOneYear, "from", from, "to", to)
	case fromHasYear && to.Before(from):
		problems.AddError(at, validation.EndsBeforeStart, "to", to, "from", from)
	case !fromHasYear && period.Length()-1 > 31*usualMonths:
		problems.AddWarning(at, validation.EndsMayBeSwapped, "from", from, "to", to, "months", usualMonths)
	}
}

// validateDates is validatePeriod for dates that may be open at one end. The other end must then have a year.
func validateDates(dates calendar.Dates, node *yamltree.Node, problems *validation.Problems) {
	from := node.Field("from")
	to := node.Field("to")
	switch {
	case to.IsEmpty() && isGivenWithoutYear(dates.From):
		problems.AddError(from.Position, validation.OpenEndWithoutYear, "day", dates.From)
	case from.IsEmpty() && isGivenWithoutYear(dates.To):
		problems.AddError(to.Position, validation.OpenEndWithoutYear, "day", dates.To)
	}
	validatePeriod(calendar.Period(dates), node, usualSeasonMonths, problems)
}

func isGivenWithoutYear(day calendar.Day) bool { return !day.IsZero() && day.Year == 0 }

// ExpiryWarnings warns of the site notices, offers and rates that are over and will not return.
// If the owner has only just written such a date, its year is probably a typo.
func (s *Site) ExpiryWarnings(today calendar.Day) validation.Problems {
	var problems validation.Problems
	for _, value := range s.values {
		day, isDay := value.parsed.(calendar.Day)
		isEnd := value.Path == "to" || strings.HasSuffix(value.Path, ".to")
		if !isDay || !isEnd {
			continue
		}
		dates := calendar.Dates{To: day}
		if dates.IsOver(today) {
			problems.AddWarning(value.Position, validation.Ended, "day", day)
		}
	}
	return problems
}

// ReadDay reads a day as the owner may type it in a file, in any built-in language.
func ReadDay(text string) (calendar.Day, error) {
	inEnglish := calendar.InEnglish(unquote(text), builtInDateNames())
	var day calendar.Day
	err := day.UnmarshalText([]byte(inEnglish))
	return day, err
}

var builtInDateNames = sync.OnceValue(func() []*locale.Words { return readDateNames(&yamltree.Node{}, nil) })

// readDateNames returns the names of months and weekdays that a date may use: those of every built-in language,
// and those in the owner's files.
func readDateNames(root *yamltree.Node, languages map[string]*languageFiles) []*locale.Words {
	wordTrees := []*yamltree.Node{builtInTree("en"), root.Field("words")}
	for _, code := range slices.Sorted(maps.Keys(builtInTrees())) {
		wordTrees = append(wordTrees, builtInTrees()[code])
	}
	for _, code := range slices.Sorted(maps.Keys(languages)) {
		wordTrees = append(wordTrees, languages[code].words())
	}
	var names []*locale.Words
	for _, words := range wordTrees {
		formats := readFormats(words)
		names = append(names, &formats)
	}
	return names
}
