package views

import (
	"cmp"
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

// soldOutFacts lists the coming periods that are sold out, each with its tents.
func soldOutFacts(view *View) []content.Fact {
	site := view.Site
	var facts []content.Fact
	for _, soldOut := range site.Rates.WithoutEnded(view.Today).SoldOut {
		var names []string
		for _, id := range soldOut.Tents {
			tent, _ := site.Tent(string(id))
			names = append(names, tent.Name)
		}
		facts = append(facts, content.Fact{
			Label: wording.Dates(site, soldOut.From, soldOut.To),
			Value: cmp.Or(strings.Join(names, ", "), site.Words.Rates.AllTents),
		})
	}
	return facts
}
