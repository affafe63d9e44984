package enquiry

import (
	"camp/content"
	"camp/internal/pricing/calendar"
)

// OtherDates returns the nearest available stays, when the guest's own dates are refused.
// The stays are all for one tent: the first in prices that has any.
func (f Fields) OtherDates(site *content.Site, prices []TentPrice, today calendar.Day) []calendar.Stay {
	for _, price := range prices {
		if !price.Refusal.IsAboutDates() {
			continue
		}
		stays := site.Rates.NearestAvailable(price.Tent.Tariff(), f.Stay(), today)
		if len(stays) > 0 {
			return stays
		}
	}
	return nil
}

// AvailableTents returns every tent that has a quote for the guest's dates and party, whichever tent they chose.
func (f Fields) AvailableTents(site *content.Site, today calendar.Day) []TentPrice {
	f.Tent = ""
	var available []TentPrice
	for _, price := range f.PriceTents(site, today) {
		if price.Refusal.Reason == "" {
			available = append(available, price)
		}
	}
	return available
}

// TentsInstead returns the other kinds of tent that the party could have on the same dates. A group that takes
// several kinds gets none, because only the owner can divide it again.
func (s State) TentsInstead(site *content.Site) []content.Tent {
	if len(s.Plan.Parts) > 1 || s.Stay.Nights() == 0 {
		return nil
	}
	var available []content.Tent
	for _, tent := range site.Tents {
		if _, isRefused := s.Plan.Parts[0].refusal(site, tent, s.Stay); !isRefused {
			available = append(available, tent)
		}
	}
	return available
}
