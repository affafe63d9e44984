package views

import (
	"slices"
	"strings"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/views/wording"
)

// currentRates returns a tent's prices from tonight on, or from the day on which the camp opens again.
func currentRates(view *View, tent content.Tent) tariff.Row {
	return view.Site.Rates.CurrentRow(tent.Tariff(), view.Today)
}

func isPackage(tent content.Tent) bool { return tent.Tariff().IsPackage() }

// splitPackages separates the tents that are priced by the night from the packages. Their prices cannot be compared,
// so they never share a table or a range.
func splitPackages(tents []content.Tent) (nightly, packages []content.Tent) {
	for _, tent := range tents {
		if isPackage(tent) {
			packages = append(packages, tent)
		} else {
			nightly = append(nightly, tent)
		}
	}
	return nightly, packages
}

// isUnavailable reports whether nobody can have a price, because the night needs a longer stay than the package is.
func isUnavailable(tent content.Tent, price tariff.Price) bool {
	return isPackage(tent) && price.MinNights > 0
}

// priceLabel is the label of a tent's price, such as "Per night".
func priceLabel(site *content.Site, tent content.Tent) string {
	if isPackage(tent) {
		return site.Words.Tents.Package
	}
	return site.Words.Tents.PerNight
}

// priceBasisLines says what a tent's price covers, such as "for 2 guests". A package also names its nights.
func priceBasisLines(site *content.Site, tent content.Tent) []string {
	guests := site.Plural(site.Words.Rates.ForGuests, tent.Tariff().IncludedGuests())
	if site.Rates.Per == tariff.PerGuest {
		guests = site.Words.Rates.Sharing
	}
	if isPackage(tent) {
		return []string{site.Plural(site.Words.Rates.ForPackage, tent.Nights), guests}
	}
	return []string{guests}
}

// plusTaxText names the tax that is added to a price. It returns "" if there is none.
func plusTaxText(view *View, tax tariff.Percent) string {
	if tax == 0 {
		return ""
	}
	return view.Site.Words.Tents.PlusTax.Fill("percent", formatHundredths(view, int(tax)))
}

// taxedWithText names the compulsory extras that have changed a price's tax. It returns "" if there are none.
func taxedWithText(site *content.Site, price tariff.Price) string {
	if price.TaxedWith == "" {
		return ""
	}
	return site.Words.Rates.PlusExtra.Fill("name", price.TaxedWith)
}

// savingText says what a price would be without its offer. It returns "" if no offer has lowered the price.
func savingText(view *View, saving tariff.Saving) string {
	if saving.Regular == 0 {
		return ""
	}
	words := view.Site.Words.Rates
	regular := view.Site.FormatPrice(saving.Regular)
	if saving.PercentOff == 0 {
		return words.InsteadOf.Fill("price", regular)
	}
	return words.PercentOffPrice.Fill("percent", formatHundredths(view, int(saving.PercentOff)), "price", regular)
}

// percentOffText writes a discount, such as "20% off".
func percentOffText(view *View, percent tariff.Percent) string {
	return view.Site.Words.Rates.PercentOff.Fill("percent", formatHundredths(view, int(percent)))
}

// currentRatesNotes names the season and the offer behind a tent's current prices, their dates, and the usual rate.
func currentRatesNotes(view *View, tent content.Tent, current tariff.Row) []string {
	names := wording.NonEmpty(append([]string{current.Name}, wholeWeekOffers(current.Prices)...)...)
	notes := []string{strings.Join(names, " · "), currentDatesText(view, current, names)}
	isAtUsualRate := func(price tariff.WeekdayPrice) bool {
		return price.Rate == tent.Price || price.Saving.Regular == tent.Price
	}
	// If the season goes on, a reader would wrongly take the usual rate for the price that comes next.
	if !slices.ContainsFunc(current.Prices[0], isAtUsualRate) && !seasonLastsLonger(view.Site, current, names) {
		notes = append(notes, view.Site.Words.Tents.Usually.Fill("price", view.Site.FormatPrice(tent.Price)))
	}
	return wording.NonEmpty(notes...)
}

// currentDatesText says how long the current prices last. It also says when they begin, if that is not today.
// If no season is named, or a named season lasts longer than the prices, the text says that it is the price that ends.
func currentDatesText(view *View, current tariff.Row, names []string) string {
	site := view.Site
	if current.From != view.Today {
		return wording.Dates(site, current.From, current.To)
	}
	onlyPriceEnds := len(names) == 0 || seasonLastsLonger(site, current, names)
	if !current.To.IsZero() && onlyPriceEnds {
		return site.Words.Rates.PriceUntil.Fill("date", site.FormatDate(current.To))
	}
	return untilText(site, current.To)
}

// seasonLastsLonger reports whether one of the named seasons goes on after the current prices have ended.
func seasonLastsLonger(site *content.Site, current tariff.Row, names []string) bool {
	return !current.To.IsZero() && slices.ContainsFunc(site.Rates.Seasons, func(season tariff.Season) bool {
		return slices.Contains(names, season.Name) && season.Contains(current.To.Add(1))
	})
}

// untilText says until when something lasts. It returns "" for the zero day.
func untilText(site *content.Site, lastDay calendar.Day) string {
	return wording.Dates(site, calendar.Day{}, lastDay)
}

// nightsText counts the nights of a period, such as "2 nights".
func nightsText(site *content.Site, period calendar.Period) string {
	return site.Plural(site.Words.Estimate.Nights, period.Length())
}

// childPriceText gives the price of an extra for a child. It returns "" if children have no price of their own.
func childPriceText(site *content.Site, extra tariff.Extra) string {
	if !extra.HasChildPrice {
		return ""
	}
	return site.Words.Rates.ForChild.Fill("price", wording.Charge(site, extra.ChildPrice))
}

// extraTermsText gives the dates of an extra, and says so if the extra is compulsory.
func extraTermsText(site *content.Site, extra tariff.Extra) string {
	dates := wording.Dates(site, extra.From, extra.To)
	if extra.Required {
		return wording.JoinNonEmpty(" · ", site.Words.Rates.Compulsory, dates)
	}
	return dates
}

// currentExtras returns the extras whose dates are not over.
func currentExtras(view *View) []tariff.Extra {
	return view.Site.Rates.WithoutEnded(view.Today).Extras
}
