package views

import (
	"cmp"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/views/wording"
)

func rateToday(view *View, tent content.Tent) tariff.Night {
	return view.Site.Rates.Night(tent.Tariff(), view.Today, 0)
}

// priceBasisText says whom a tent's price covers.
func priceBasisText(site *content.Site, tent content.Tent) string {
	if site.Rates.Per == tariff.PerGuest {
		return site.Words.Rates.Sharing
	}
	return site.Plural(site.Words.Rates.ForGuests, tent.Tariff().IncludedGuests())
}

func plusTaxText(view *View, tent content.Tent, price tariff.Rupees) string {
	if tax := view.Site.Rates.TaxOnPrice(tent.Tariff(), price); tax > 0 {
		return view.Site.Words.Tents.PlusTax.Fill("percent", formatHundredths(view, int(tax)))
	}
	return ""
}

// seasonNotes name the season that sets a tent's rate today, its end, and the usual rate. There are none out of season.
func seasonNotes(view *View, tent content.Tent) []string {
	night := rateToday(view, tent)
	if night.Rate == tent.Price {
		return nil
	}
	notes := []string{night.Season.Name}
	if last, ends := view.Site.Rates.LastAtRate(tent.Tariff(), view.Today); ends {
		notes = append(notes, wording.Dates(view.Site, calendar.Day{}, last))
	}
	return wording.NonEmpty(
		append(notes, view.Site.Words.Tents.Usually.Fill("price", view.Site.FormatPrice(tent.Price)))...)
}

func childPriceText(site *content.Site, extra tariff.Extra) string {
	if !extra.HasChildPrice {
		return ""
	}
	return site.Words.Rates.ForChild.Fill("price", wording.Charge(site, extra.ChildPrice))
}

// daysText is "Fri, Sat", or "Sun to Thu" for a longer run.
func daysText(site *content.Site, days []calendar.Weekday) string {
	names := site.Words.Formats.Weekdays()
	has := func(day calendar.Weekday) bool { return slices.Contains(days, (day+7)%7) }
	var runs []string
	for _, first := range days {
		last := first
		for has(last+1) && last-first < 6 {
			last++
		}
		switch {
		case has(first-1) && has(first+1) || has(first-1) && has(first-2):
		case last-first >= 2:
			runs = append(runs, site.Words.Tents.Dates.Fill("from", names[first], "to", names[last%7]))
		default:
			runs = append(runs, names[first])
		}
	}
	return strings.Join(runs, ", ")
}

// priceRow is a row of a table of rates.
type priceRow struct {
	name   string
	notes  []string
	closed bool
	weeks  []tariff.WeekPrices // one for each tent; none for a tent that the row is not for
}

// seasonRows has the usual rates last.
func seasonRows(view *View, tents []content.Tent) (rows []priceRow) {
	words, table := view.Site.Words.Tents, view.Site.Rates.Table(content.Tariffs(tents), view.Today)
	for _, row := range table.Rows {
		rows = append(
			rows,
			priceRow{row.Name, []string{wording.Dates(view.Site, row.From, row.To)}, row.Closed, row.Prices},
		)
	}
	usual := priceRow{name: words.OtherDates, weeks: table.Usual}
	if len(rows) == 0 {
		usual.name = words.AllYear
	} else if !table.Until.IsZero() {
		usual.name = words.OtherDatesUntil.Fill("date", view.Site.FormatDate(table.Until))
	}
	return append(rows, usual)
}

// ratesVary reports rates that are not the same on every day.
func ratesVary(rows []priceRow) bool {
	return len(rows) > 1 ||
		slices.ContainsFunc(rows[0].weeks, func(week tariff.WeekPrices) bool { return len(week) > 1 })
}

func minNightsText(site *content.Site, n int) string {
	if n < 2 {
		return ""
	}
	return site.Plural(site.Words.Rates.MinNights, n)
}

func offerRows(view *View, tents []content.Tent) (rows []priceRow) {
	for _, offer := range view.Site.Rates.WithoutEnded(view.Today).Seasons {
		row := priceRow{name: offer.Name, notes: []string{
			view.Site.Plural(
				view.Site.Words.Rates.ForNights,
				offer.ForNights,
			),
			wording.Dates(view.Site, offer.From, offer.To),
			daysText(view.Site, offer.Days),
		}}
		for _, tent := range tents {
			var week tariff.WeekPrices
			if rate := offer.Prices[string(tent.ID)]; rate > 0 {
				week = tariff.WeekPrices{{Rate: rate}}
			}
			row.weeks = append(row.weeks, week)
		}
		if offer.IsOffer() && len(slices.Concat(row.weeks...)) > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

// partyFacts are the prices of a guest alone, and of those beyond whom a rate covers, for one night.
func partyFacts(view *View) (facts []content.Fact) {
	site, words := view.Site, view.Site.Words.Rates
	if site.Rates.SinglePercent > 0 {
		facts = append(
			facts,
			content.Fact{
				Label: words.Single,
				Value: words.OfTwo.Fill("percent", formatHundredths(view, int(site.Rates.SinglePercent))),
			},
		)
	}
	perNight := func(charge tariff.Charge) string {
		if charge == 0 {
			return wording.Charge(site, 0)
		}
		return wording.Charge(site, charge) + " " + site.Words.Tents.Per.Fill("unit", site.Words.Units.Night)
	}
	if site.Rates.ExtraAdult > 0 {
		facts = append(
			facts,
			content.Fact{Label: words.ExtraAdult, Value: perNight(tariff.Charge(site.Rates.ExtraAdult))},
		)
	}
	for _, band := range site.Rates.Children {
		facts = append(facts, content.Fact{Label: site.Plural(words.ChildUpTo, band.UpTo), Value: perNight(band.Price)})
	}
	return facts
}

func taxFacts(view *View) (facts []content.Fact) {
	words := view.Site.Words.Rates
	for i, slab := range view.Site.Rates.Tax {
		label := words.TaxUpTo.Fill("price", view.Site.FormatPrice(slab.UpTo))
		if slab.UpTo == 0 {
			label = []string{words.TaxOnAll, words.TaxAbove}[min(i, 1)]
		}
		facts = append(facts, content.Fact{Label: label, Value: formatHundredths(view, int(slab.Percent)) + "%"})
	}
	return facts
}

func soldOutFacts(view *View) (facts []content.Fact) {
	for _, soldOut := range view.Site.Rates.WithoutEnded(view.Today).SoldOut {
		var names []string
		for _, id := range soldOut.Tents {
			tent, _ := view.Site.Tent(string(id))
			names = append(names, tent.Name)
		}
		facts = append(
			facts,
			content.Fact{
				Label: wording.Dates(view.Site, soldOut.From, soldOut.To),
				Value: cmp.Or(strings.Join(names, ", "), view.Site.Words.Rates.AllTents),
			},
		)
	}
	return facts
}
