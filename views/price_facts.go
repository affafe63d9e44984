package views

import (
	"slices"
	"strings"

	"camp/content"
	"camp/internal/pricing/tariff"
	"camp/views/wording"
)

// partyFacts lists what one night costs for a guest who stays alone, for an extra adult and for children.
func partyFacts(view *View) []content.Fact {
	site := view.Site
	words := site.Words.Rates
	var facts []content.Fact
	if site.Rates.SinglePercent > 0 {
		percent := formatHundredths(view, int(site.Rates.SinglePercent))
		facts = append(facts, content.Fact{Label: words.Single, Value: words.OfTwo.Fill("percent", percent)})
	}
	if site.Rates.ExtraAdult > 0 {
		price := perNightText(site, tariff.Charge(site.Rates.ExtraAdult))
		facts = append(facts, content.Fact{Label: words.ExtraAdult, Value: price})
	}
	for _, band := range site.Rates.Children {
		label := site.Plural(words.ChildUpTo, band.UpTo)
		facts = append(facts, content.Fact{Label: label, Value: perNightText(site, band.Price)})
	}
	return facts
}

// perNightText writes a charge such as "₹1,500 per night". A free one has no unit.
func perNightText(site *content.Site, charge tariff.Charge) string {
	price := wording.Charge(site, charge)
	if charge == 0 {
		return price
	}
	return price + " " + site.Words.Tents.Per.Fill("unit", site.Words.Units.Night)
}

// taxFacts lists each tax slab with its percentage.
func taxFacts(view *View) []content.Fact {
	words := view.Site.Words.Rates
	var facts []content.Fact
	for i, slab := range view.Site.Rates.Tax {
		var label string
		switch {
		case slab.UpTo != 0:
			label = words.TaxUpTo.Fill("price", view.Site.FormatPrice(slab.UpTo))
		case i == 0:
			label = words.TaxOnAll
		default:
			label = words.TaxAbove
		}
		facts = append(facts, content.Fact{Label: label, Value: formatHundredths(view, int(slab.Percent)) + "%"})
	}
	return facts
}

// soldOutFacts lists the coming periods that are sold out, each with its tents and the packages that use them.
func soldOutFacts(view *View) []content.Fact {
	site := view.Site
	var facts []content.Fact
	for _, soldOut := range site.Rates.WithoutEnded(view.Today).SoldOut {
		names := site.Words.Rates.AllTents
		if len(soldOut.Tents) > 0 {
			isFree := func(tent tariff.Tent) bool { return !soldOut.AppliesToTent(tent) }
			names = tentNamesText(site, slices.DeleteFunc(content.Tariffs(site.Tents), isFree))
		}
		nights := soldOut.Remaining(view.Today)
		facts = append(facts, content.Fact{Label: wording.Dates(site, nights.From, nights.To), Value: names})
	}
	return facts
}

// tentNamesText lists the names of some tents, in the site's language.
func tentNamesText(site *content.Site, tents []tariff.Tent) string {
	var names []string
	for _, tent := range tents {
		translated, _ := site.Tent(tent.ID)
		names = append(names, translated.Name)
	}
	return strings.Join(names, ", ")
}
