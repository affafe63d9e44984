package views

import (
	"slices"
	"strings"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/views/wording"
)

// priceRow is a row of a table of rates.
type priceRow struct {
	name   string
	notes  []string
	closed bool
	// weeks has one item for each tent. The item is nil if the row does not apply to that tent.
	weeks []tariff.WeekPrices
}

// headingLines returns the lines of the row's first cell.
func (r priceRow) headingLines() []string { return append([]string{r.name}, r.notes...) }

// seasonRows returns a row for each coming season or closure, and then a row for the usual rates.
func seasonRows(view *View, tents []content.Tent) []priceRow {
	site := view.Site
	words := site.Words.Tents
	table := site.Rates.Table(content.Tariffs(tents), view.Today)
	var rows []priceRow
	for _, row := range table.Rows {
		rows = append(rows, priceRow{
			name:   row.Name,
			notes:  []string{wording.Dates(site, row.From, row.To)},
			closed: row.Closed,
			weeks:  row.Prices,
		})
	}
	usual := priceRow{name: words.OtherDates, weeks: table.Usual}
	if len(rows) == 0 {
		usual.name = words.AllYear
	} else if !table.Until.IsZero() {
		usual.name = words.OtherDatesUntil.Fill("date", site.FormatDate(table.Until))
	}
	return append(rows, usual)
}

// offerRows returns a row for each offer for longer stays that has a price for at least one of the tents.
func offerRows(view *View, tents []content.Tent) []priceRow {
	site := view.Site
	var rows []priceRow
	for _, season := range site.Rates.WithoutEnded(view.Today).Seasons {
		if !season.IsOffer() {
			continue
		}
		weeks := make([]tariff.WeekPrices, len(tents))
		hasPrice := false
		for i, tent := range tents {
			if rate := season.Prices[string(tent.ID)]; rate > 0 {
				weeks[i] = tariff.WeekPrices{{Rate: rate}}
				hasPrice = true
			}
		}
		if !hasPrice {
			continue
		}
		notes := []string{
			site.Plural(site.Words.Rates.ForNights, season.ForNights),
			wording.Dates(site, season.From, season.To),
			daysText(site, season.Days),
		}
		rows = append(rows, priceRow{name: season.Name, notes: notes, weeks: weeks})
	}
	return rows
}

// ratesVary reports whether the tents have seasons, closures, offers, or rates that depend on the day of the week.
func ratesVary(view *View, tents []content.Tent) bool {
	rows := append(seasonRows(view, tents), offerRows(view, tents)...)
	if len(rows) > 1 {
		return true
	}
	usual := rows[0]
	return slices.ContainsFunc(usual.weeks, func(week tariff.WeekPrices) bool { return len(week) > 1 })
}

// daysText lists days of the week, such as "Fri, Sat". It shortens a run of three or more days to "Sun to Thu".
func daysText(site *content.Site, days []calendar.Weekday) string {
	names := site.Words.Formats.Weekdays()
	// A run may cross the end of the week, so has also takes days of the weeks before and after.
	has := func(day calendar.Weekday) bool { return slices.Contains(days, (day+7)%7) }
	var parts []string
	for _, day := range days {
		continuesLongRun := has(day-1) && (has(day+1) || has(day-2))
		if continuesLongRun {
			// The first day of the run writes the whole run.
			continue
		}
		last := day
		for has(last+1) && last-day < 6 {
			last++
		}
		if last-day >= 2 {
			parts = append(parts, site.Words.Tents.Dates.Fill("from", names[day], "to", names[last%7]))
		} else {
			parts = append(parts, names[day])
		}
	}
	return strings.Join(parts, ", ")
}

// minNightsText names the shortest stay that is allowed. It returns "" if one night is enough.
func minNightsText(site *content.Site, nights int) string {
	if nights < 2 {
		return ""
	}
	return site.Plural(site.Words.Rates.MinNights, nights)
}

// weekTaxText names the tax on one of a week's prices. It returns "" if the next price has the same tax, so that a
// cell names each tax only once.
func weekTaxText(view *View, tent content.Tent, week tariff.WeekPrices, index int) string {
	tax := plusTaxText(view, tent, week[index].Rate)
	hasNext := index+1 < len(week)
	if hasNext && tax == plusTaxText(view, tent, week[index+1].Rate) {
		return ""
	}
	return tax
}
