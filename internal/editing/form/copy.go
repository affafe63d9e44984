package form

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// A season's buttons post one of these verbs and the season's name, such as "copy-next-year rates.seasons.2".
const (
	CopyForNextYear = "copy-next-year"
	CopyRaised      = "copy-raised"
)

// RaiseBy follows a season's name in the name of the box for the per cent by which a copy's prices are raised.
const RaiseBy = ".raise_by"

// Copy is the result of a button that copies a season. It is zero if no such button was pressed.
type Copy struct {
	// Item is the name of the copy's control. If there are Problems, it is that of the season that was not copied.
	Item     string
	Percent  string // What the owner has typed into the box RaiseBy.
	Problems validation.Problems

	HasSameDays    bool // The copy competes with its original until the owner changes the days of one.
	IsOneYearOnly  bool // The original returns every year, and the copy does not.
	IsNotAnnounced bool // The original is announced, and the copy is not.
}

// CopySeason puts a copy of a season after its original, if the pressed button asks for that.
func (s Spec) CopySeason(part *yamltree.Node, posted url.Values) (*yamltree.Node, Copy) {
	verb, target, _ := strings.Cut(posted.Get(Action), " ")
	seasons := part.At(seasonsKeys).Items()
	index := slices.IndexFunc(seasons, func(season *yamltree.Node) bool { return season.Path == target })
	isCopyButton := verb == CopyForNextYear || verb == CopyRaised
	if !isCopyButton || index < 0 {
		return part, Copy{}
	}

	result := Copy{Item: target, Percent: yamltree.NormaliseText(posted.Get(target + RaiseBy))}
	season := seasons[index]
	var err error
	if verb == CopyRaised || result.Percent != "" {
		season, err = withRaisedPrices(season, result.Percent)
	}
	if verb == CopyForNextYear && err == nil {
		season, err = result.moveToNextYear(season, s.Today)
	}
	if err != nil {
		result.Problems.AddErrorFrom(validation.Position{}, err)
		return part, result
	}

	result.HasSameDays = verb == CopyRaised
	result.Item = yamltree.Join(seasonsKeys, strconv.Itoa(index+1))
	seasons = slices.Insert(seasons, index+1, season.WithOrigin(0))
	return part.With(seasonsKeys, &yamltree.Node{List: seasons}), result
}

// withRaisedPrices raises a season's prices and weekend prices by a typed per cent.
func withRaisedPrices(season *yamltree.Node, typedPercent string) (*yamltree.Node, error) {
	var percent tariff.Percent
	if err := percent.UnmarshalText([]byte(typedPercent)); err != nil {
		return nil, validation.New(validation.CopyNeedsPercent)
	}
	if !hasPrices(season) {
		return nil, validation.New(validation.CopyNeedsPrices)
	}
	for _, key := range []string{"prices", "weekend_prices"} {
		raised := &yamltree.Node{}
		for _, entry := range season.Field(key).Entries() {
			if entry.IsBlank() {
				continue
			}
			var price tariff.Rupees
			if err := price.UnmarshalText([]byte(entry.Text)); err != nil {
				return nil, validation.New(validation.CopyNeedsPrices)
			}
			text := tariff.WithoutSign(price.RaisedBy(percent).String())
			raised.Fields = append(raised.Fields, &yamltree.Node{Key: entry.Key, Text: text})
		}
		season = season.With(key, raised)
	}
	return season, nil
}

// moveToNextYear returns the season a year later, and notes in c what the owner should know about that.
func (c *Copy) moveToNextYear(season *yamltree.Node, today calendar.Day) (*yamltree.Node, error) {
	from, fromErr := content.ReadDay(season.Field("from").Text)
	to, toErr := content.ReadDay(season.Field("to").Text)
	isYearly := from.Year == 0
	if fromErr != nil || toErr != nil || isYearly != (to.Year == 0) {
		return nil, validation.New(validation.CopyNeedsDates)
	}

	period := calendar.Period{From: from, To: to}
	var next calendar.Period
	if isYearly {
		// The form shows the present or the coming occurrence, so "next year" is the one after that.
		shown := period.Occurrence(today)
		next = period.Occurrence(shown.To.Add(1))
		period = shown
	} else {
		next = nextYearThatIsNotOver(period, today)
	}
	c.IsOneYearOnly = isYearly
	name := withLaterYears(season.Field("name").Text, period, next.To.Year-period.To.Year)
	season = season.With("name", &yamltree.Node{Text: name})
	season = season.With("from", &yamltree.Node{Text: next.From.String()})
	season = season.With("to", &yamltree.Node{Text: next.To.String()})

	// An offer with a year is announced from the moment when it is saved, which would be a year too early.
	if isAnnounced, _ := content.ParseYesNo(season.Field("announce").Text); isAnnounced {
		c.IsNotAnnounced = true
		season = season.With("announce", &yamltree.Node{Text: "no"})
	}
	return season, nil
}

// nextYearThatIsNotOver moves a period by one year, or by more if it would still be over.
func nextYearThatIsNotOver(period calendar.Period, today calendar.Day) calendar.Period {
	for years := 1; ; years++ {
		if later := yearsLater(period, years); !later.IsOver(today) {
			return later
		}
	}
}

// yearsLater moves a period by some years. A period that runs to the end of February still does so. A period that
// begins on a 29 February which the year lacks begins on 1 March, unless it has only that day.
func yearsLater(period calendar.Period, years int) calendar.Period {
	from := calendar.DayOf(period.From.Time().AddDate(years, 0, 0))
	to := calendar.DayOf(period.To.Time().AddDate(years, 0, 0))
	endsWithFebruary := period.To.Month == time.February && period.To.Add(1).Month == time.March
	isOnly28February := period.From == period.To && period.To.Day == 28
	if endsWithFebruary && !isOnly28February {
		to = calendar.Day{Year: to.Year, Month: time.March, Day: 1}.Add(-1)
	}
	if to.Before(from) && period.From == period.To {
		from = to
	}
	return calendar.Period{From: from, To: to}
}

// yearsInName matches a year, and the short form of a second year, as in "2026-27".
var yearsInName = regexp.MustCompile(`\b(\d{4})(?:([-–/])(\d\d))?\b`)

// withLaterYears moves the years of a period that stand in a season's name. It leaves other numbers as they are.
func withLaterYears(name string, period calendar.Period, years int) string {
	return yearsInName.ReplaceAllStringFunc(name, func(match string) string {
		parts := yearsInName.FindStringSubmatch(match)
		year, _ := strconv.Atoi(parts[1]) // The pattern matches only digits.
		shortYear, err := strconv.Atoi(parts[3])
		hasSecondYear := err == nil && shortYear == (year+1)%100
		lastYear := year
		if hasSecondYear {
			lastYear++
		}
		switch {
		case lastYear < period.From.Year || year > period.To.Year:
			return match
		case hasSecondYear:
			return fmt.Sprintf("%d%s%02d", year+years, parts[2], (lastYear+years)%100)
		}
		return fmt.Sprint(year+years) + parts[2] + parts[3]
	})
}
