package views

import (
	"strings"

	"camp/content"
	"camp/internal/tariff"
)

// quoteLine words one tent's estimate for a mail or a push.
func quoteLine(site *content.Site, quote content.Quote) string {
	return quotedTent(site, quote) + ": " + site.Price(tariff.Rupees(quote.Total)) + " (" + quoteTerms(site, quote) + ")"
}

// quotedTent is the tent's name in the site's language.
func quotedTent(site *content.Site, quote content.Quote) string {
	if tent, ok := site.Tent(quote.Tent); ok {
		return tent.Name
	}
	return quote.Tent
}

func quoteTerms(site *content.Site, quote content.Quote) string {
	w := site.Words.Estimate
	nights := site.Count(w.Nights, quote.Nights)
	if quote.Tax == 0 {
		return nights
	}
	return nights + ", " + w.WithTax.With("tax", site.Price(tariff.Rupees(quote.Tax)))
}

// taxCaveat is the owner's word on tax, for an estimate that has none in it.
func taxCaveat(site *content.Site) string {
	if len(site.Rates.Tax) > 0 {
		return ""
	}
	return site.Rates.TaxNote
}

// perUnit is what follows an extra's price, such as "per guest".
func perUnit(site *content.Site, extra content.Extra) string {
	per := site.Words.Tents.Per
	if extra.Per == "" || strings.Contains(strings.ToLower(extra.Per), per.With("unit", "")) { // as in "per: per night"
		return extra.Per
	}
	return per.With("unit", extra.Per)
}
