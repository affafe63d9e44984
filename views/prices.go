package views

import (
	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/views/wording"
)

// rateToday returns a tent's rate for tonight, and the season that sets it.
func rateToday(view *View, tent content.Tent) tariff.Night {
	return view.Site.Rates.Night(tent.Tariff(), view.Today, 0)
}

// priceBasisText says whom a tent's price covers, such as "for 2 guests".
func priceBasisText(site *content.Site, tent content.Tent) string {
	if site.Rates.Per == tariff.PerGuest {
		return site.Words.Rates.Sharing
	}
	return site.Plural(site.Words.Rates.ForGuests, tent.Tariff().IncludedGuests())
}

// plusTaxText names the tax that is added to a price. It returns "" if there is none.
func plusTaxText(view *View, tent content.Tent, price tariff.Rupees) string {
	if tax := view.Site.Rates.TaxOnPrice(tent.Tariff(), price); tax > 0 {
		return view.Site.Words.Tents.PlusTax.Fill("percent", formatHundredths(view, int(tax)))
	}
	return ""
}

// seasonNotes names the season that sets a tent's rate today, the last day of that rate, and the usual rate.
// It returns nil if today's rate is the usual one.
func seasonNotes(view *View, tent content.Tent) []string {
	site := view.Site
	night := rateToday(view, tent)
	if night.Rate == tent.Price {
		return nil
	}
	until := ""
	if lastDay, ends := site.Rates.LastAtRate(tent.Tariff(), view.Today); ends {
		until = untilText(site, lastDay)
	}
	usually := site.Words.Tents.Usually.Fill("price", site.FormatPrice(tent.Price))
	return wording.NonEmpty(night.Season.Name, until, usually)
}

// untilText says until when something lasts. It returns "" for the zero day.
func untilText(site *content.Site, lastDay calendar.Day) string {
	return wording.Dates(site, calendar.Day{}, lastDay)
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
