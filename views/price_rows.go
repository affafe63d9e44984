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
	// heading has the lines of the row's first cell.
	heading []string
	// offers are the offers that the heading names.
	offers []string
	closed bool
	// cells has one item for each tent, unless the camp is closed.
	cells []priceCell
}

// priceCell is what a row says about one tent. It is zero if the row does not apply to that tent.
type priceCell struct {
	week       tariff.WeekPrices
	percentOff tariff.Percent // An offer for longer stays may have this in place of prices.
}

// seasonRows returns a row for each coming season or closure, and then a row for the usual rates. Periods with the
// same name and prices share a row, as do the parts of a winter before and after a festival.
func seasonRows(view *View, tents []content.Tent) []priceRow {
	site := view.Site
	words := site.Words.Tents
	table := site.Rates.Table(content.Tariffs(tents), view.Today)
	var rows []priceRow
	for i, row := range table.Rows {
		if slices.ContainsFunc(table.Rows[:i], row.HasSameRates) {
			continue
		}
		offers := wholeWeekOffers(row.Prices)
		heading := []string{wording.JoinNonEmpty(" · ", append([]string{row.Name}, offers...)...)}
		for _, other := range table.Rows[i:] {
			if other.HasSameRates(row) {
				heading = append(heading, wording.Dates(site, other.From, other.To))
			}
		}
		rows = append(rows, priceRow{heading: heading, offers: offers, closed: row.Closed, cells: cellsOf(row.Prices)})
	}

	usualName := words.OtherDates
	if !table.Until.IsZero() {
		usualName = words.OtherDatesUntil.Fill("date", site.FormatDate(table.Until))
	} else if len(rows) == 0 {
		usualName = words.AllYear
	}
	offers := wholeWeekOffers(table.Usual)
	heading := append([]string{usualName}, offers...)
	return append(rows, priceRow{heading: heading, offers: offers, cells: cellsOf(table.Usual)})
}

func cellsOf(weeks []tariff.WeekPrices) []priceCell {
	var cells []priceCell
	for _, week := range weeks {
		cells = append(cells, priceCell{week: week})
	}
	return cells
}

// wholeWeekOffers names the offers that lower all the prices of some tent. Such an offer is named once, in a heading.
// An offer for only some weekdays is named beside its prices.
func wholeWeekOffers(weeks []tariff.WeekPrices) []string {
	var names []string
	for _, week := range weeks {
		name := week[0].Saving.Offer
		hasOtherOffer := func(price tariff.WeekdayPrice) bool { return price.Saving.Offer != name }
		if name != "" && !slices.ContainsFunc(week, hasOtherOffer) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// priceNotes returns the lines under a price: its tax, and the season or the offer that it comes from.
func priceNotes(view *View, price tariff.Price, namedOffers []string) []string {
	notes := []string{plusTaxText(view, price.Tax), price.Season}
	if !slices.Contains(namedOffers, price.Saving.Offer) {
		notes = append(notes, price.Saving.Offer)
	}
	return append(notes, savingText(view, price.Saving), taxedWithText(view.Site, price))
}

// offerRows returns a row for each offer for longer stays that applies to at least one of the tents.
// The offers for a single night are not among them, because seasonRows has already taken those off the prices.
func offerRows(view *View, tents []content.Tent) []priceRow {
	site := view.Site
	var rows []priceRow
	for _, offer := range site.Rates.WithoutEnded(view.Today).Seasons {
		cells := make([]priceCell, len(tents))
		appliesToAny := false
		for i, tent := range content.Tariffs(tents) {
			if !tent.IsPackage() && offer.IsForLongerStay(tent) && offer.AppliesToTent(tent) {
				cells[i] = priceCell{week: site.Rates.OfferPrices(offer, tent), percentOff: offer.PercentOff}
				appliesToAny = true
			}
		}
		if !appliesToAny {
			continue
		}
		heading := []string{
			offer.Name,
			site.Plural(site.Words.Rates.ForNights, offer.ForNights),
			wording.Dates(site, offer.From, offer.To),
			daysText(site, offer.Days),
		}
		rows = append(rows, priceRow{heading: heading, cells: cells})
	}
	return rows
}

// offersNote says when the offers for longer stays count. A per cent off has no tax beside it, so the note then also
// says what it is taken from, and that tax comes after it.
func offersNote(site *content.Site, rows []priceRow) string {
	isPercentOff := func(cell priceCell) bool { return cell.percentOff > 0 }
	hasPercentOff := func(row priceRow) bool { return slices.ContainsFunc(row.cells, isPercentOff) }
	if slices.ContainsFunc(rows, hasPercentOff) {
		return site.Words.Rates.OffersNote + " " + site.Words.Rates.PercentOffNote
	}
	return site.Words.Rates.OffersNote
}

// pricesVary reports whether the rows of seasonRows have more than one price for some tent, or a closure.
func pricesVary(rows []priceRow) bool {
	hasSeveralPrices := func(cell priceCell) bool { return len(cell.week) > 1 }
	return len(rows) > 1 || slices.ContainsFunc(rows[0].cells, hasSeveralPrices)
}

func withoutClosures(rows []priceRow) []priceRow {
	return slices.DeleteFunc(slices.Clone(rows), func(row priceRow) bool { return row.closed })
}

// ratesVary reports whether the tents have seasons, closures, offers, or rates that depend on the day of the week.
func ratesVary(view *View, tents []content.Tent) bool {
	return pricesVary(seasonRows(view, tents)) || offerRows(view, tents) != nil
}

// daysText lists days of the week, such as "Fri, Sat". It shortens a run of three or more days to "Sun to Thu".
// It returns "" for the whole week.
func daysText(site *content.Site, days []calendar.Weekday) string {
	names := site.Words.Formats.Weekdays()
	// A run may cross the end of the week, so has also takes days of the weeks before and after.
	has := func(day calendar.Weekday) bool { return slices.Contains(days, (day+7)%7) }
	if isWholeWeek := len(slices.Compact(slices.Sorted(slices.Values(days)))) == 7; isWholeWeek {
		return ""
	}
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

// minNightsText names the shortest stay that is allowed. It returns "" if there is none. It names even a shortest
// stay of one night, because no offer applies on such a night.
func minNightsText(site *content.Site, nights int) string {
	if nights == 0 {
		return ""
	}
	return site.Plural(site.Words.Rates.MinNights, nights)
}
