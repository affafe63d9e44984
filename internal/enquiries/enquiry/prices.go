package enquiry

import (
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
// reversed or past.
//
// There are no prices for a party that is not known, or on a site without "estimate: yes". The result is then nil
// too, unless every tent is refused because of the dates.
func (f Fields) PriceTents(site *content.Site, today calendar.Day) []TentPrice {
	stay := f.Stay()
	if stay.Nights() == 0 || stay.IsPast(today) {
		return nil
	}
	rates := site.Main().Rates
	canQuote := site.Rates.Estimate && f.HasKnownParty()
	var prices []TentPrice
	for _, tent := range f.TentsAsked(site) {
		price := TentPrice{Tent: tent}
		if canQuote {
			price.Quote, price.Refusal = rates.Quote(tent.Tariff(), stay, f.Party())
		} else {
			price.Refusal = rates.DateRefusal(tent.Tariff(), stay)
		}
		if !canQuote && !price.Refusal.IsAboutDates() {
			return nil
		}
		prices = append(prices, price)
	}
	return prices
}

// Quotes returns the quotes of the tents that were not refused.
func Quotes(prices []TentPrice) []tariff.Quote {
	var quotes []tariff.Quote
	for _, price := range prices {
		if price.Refusal.Reason == "" {
			price.Quote.TentID = lastingID(price.Tent)
			quotes = append(quotes, price.Quote)
		}
	}
	return quotes
}

// StayQuery returns the fields that decide the price, as the query of a URL. A value that is too long is cut.
func (f Fields) StayQuery() string {
	if f.Adults != "" {
		f.Guests = "" // FromForm adds up the guests again.
	}
	query := url.Values{}
	for _, name := range StayFields {
		if value := f.Get(name); value != "" {
			query.Set(name, cutText(value, MaxLength(name)))
		}
	}
	return query.Encode()
}
