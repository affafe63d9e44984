package enquiry

import (
	"slices"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
)

// Priced returns the plan with quotes from today's tariff. A tent gets its quote even if it is sold out, because the
// owner may book it anyway. Enquiry.State says whether the guest can have it.
func (p Plan) Priced(site *content.Site) Plan {
	return p.PricedAfter(Plan{}, site)
}

// PricedAfter is like Priced, for a plan that replaces an earlier one. A tent keeps the price that was quoted for it,
// unless the dates or its part of the party have changed.
func (p Plan) PricedAfter(earlier Plan, site *content.Site) Plan {
	p.Parts = slices.Clone(p.Parts)
	for i, part := range p.Parts {
		var quotes []tariff.Quote
		if p.Stay() == earlier.Stay() {
			quotes = earlier.quotesFor(part)
		}
		if len(quotes) == 0 {
			quotes = part.price(site, p.Stay())
		}
		p.Parts[i].Quotes = quotes
	}
	return p
}

// quotesFor returns the quotes that the plan already has for the tent and the party of another part.
func (p Plan) quotesFor(wanted Part) []tariff.Quote {
	for _, part := range p.Parts {
		if !part.hasSameParty(wanted) {
			continue
		}
		if part.hasSameTent(wanted) {
			return part.Quotes
		}
		if part.HasTent() {
			continue
		}
		// One of the tents that were offered may have been chosen.
		for _, quote := range part.Quotes {
			if wanted.hasSameTent(Part{Tent: quote.Tent, TentID: quote.TentID}) {
				return []tariff.Quote{quote}
			}
		}
	}
	return nil
}

// price returns the quote of the chosen tent, or of every tent if none is chosen.
func (p Part) price(site *content.Site, stay calendar.Stay) []tariff.Quote {
	fields := p.Fields()
	if stay.Nights() == 0 || !fields.HasKnownParty() {
		return nil
	}
	var prices []TentPrice
	for _, tent := range p.candidateTents(site) {
		price := TentPrice{Tent: tent}
		price.Quote, price.Refusal = site.Main().Rates.Price(tent.Tariff(), stay, fields.Party())
		prices = append(prices, price)
	}
	return Quotes(prices)
}

// IsTentGone reports whether the chosen tent has been removed from the site.
func (p Part) IsTentGone(site *content.Site) bool {
	return p.HasTent() && len(p.candidateTents(site)) == 0
}

// candidateTents returns the chosen tent, or every tent if none is chosen. It returns nil if the chosen tent is gone.
func (p Part) candidateTents(site *content.Site) []content.Tent {
	if !p.HasTent() {
		return site.Tents
	}
	if tent, found := findTent(site, p.TentID, p.Tent); found {
		return []content.Tent{tent}
	}
	return nil
}
