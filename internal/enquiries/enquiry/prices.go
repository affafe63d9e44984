package enquiry

import (
	"fmt"
	"net/url"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
)

// Stay returns the dates, as far as the guest has given them.
func (f Fields) Stay() calendar.Stay { return calendar.StayOf(f.Checkin, f.Checkout) }

// TentsAsked returns the tent that the guest chose, or all tents if the guest chose none.
func (f Fields) TentsAsked(site *content.Site) []content.Tent {
	if tent, ok := site.Tent(f.Tent); ok {
		return []content.Tent{tent}
	}
	return site.Tents
}

// TentPrice is one tent's quote, or the reason why the tent has no quote.
type TentPrice struct {
	Tent    content.Tent
	Quote   tariff.Quote
	Refusal tariff.Refusal
}

// PriceTents returns a TentPrice for each tent that the guest asked about. It returns nil if the dates are missing,
// reversed or past, or if the party cannot be read.
//
// A site without "estimate: yes" shows no prices. For such a site the result is nil too, unless every tent is refused
// because of the dates.
func (f Fields) PriceTents(site *content.Site, today calendar.Day) []TentPrice {
	stay := f.Stay()
	if stay.Nights() == 0 || stay.IsPast(today) || !f.hasValidParty() {
		return nil
	}
	var prices []TentPrice
	for _, tent := range f.TentsAsked(site) {
		quote, refusal := site.Main().Rates.Quote(tent.Tariff(), stay, f.Party())
		if !site.Rates.Estimate && !refusal.IsAboutDates() {
			return nil
		}
		prices = append(prices, TentPrice{Tent: tent, Quote: quote, Refusal: refusal})
	}
	return prices
}

func (f Fields) hasValidParty() bool {
	fieldErrors := f.Validate()
	return fieldErrors["guests"] == "" && fieldErrors["children"] == "" && fieldErrors["tents"] == ""
}

// Quotes returns the quotes of the tents that were not refused.
func Quotes(prices []TentPrice) []tariff.Quote {
	var quotes []tariff.Quote
	for _, price := range prices {
		if price.Refusal.Reason == "" {
			quotes = append(quotes, price.Quote)
		}
	}
	return quotes
}

// FirstRefusal returns the refusal of the first tent if no tent has a quote. Otherwise it returns the zero Refusal.
func FirstRefusal(prices []TentPrice) tariff.Refusal {
	if len(prices) == 0 || len(Quotes(prices)) > 0 {
		return tariff.Refusal{}
	}
	return prices[0].Refusal
}

// Refusal returns the reason why the stay has no price. It uses the site's present rates, and takes the day on which
// the enquiry arrived as today.
func (e Enquiry) Refusal(site *content.Site) tariff.Refusal {
	prices := e.FieldsWithTentID().PriceTents(site, site.Today(e.Received))
	return FirstRefusal(prices)
}

// StayQuery returns the fields that decide the price, as the query of a URL. Each value is cut to 200 characters.
func (f Fields) StayQuery() string {
	query := url.Values{}
	for _, name := range StayFields {
		if value := f.Get(name); value != "" {
			query.Set(name, fmt.Sprintf("%.200s", value))
		}
	}
	return query.Encode()
}
