package content

import (
	"camp/internal/calendar"
)

// LongestEstimate is the most nights that an estimate is given for.
const LongestEstimate = 60

// Quote is what one tent would cost for a stay, without extras.
type Quote struct {
	Tent   string `json:"tent"` // its main name
	Nights int    `json:"nights"`
	Total  int    `json:"total"` // rupees, with the tax
	Tax    int    `json:"tax"`
}

// Quotes prices a form's stay for the tent that it names, or else for each tent. It is empty
// without "estimate: yes", and for dates that are missing, reversed, closed or too far apart.
func (s *Site) Quotes(tent, checkin, checkout string) (quotes []Quote) {
	stay := calendar.StayOf(checkin, checkout)
	if nights := stay.Nights(); !s.Rates.Estimate || nights == 0 || nights > LongestEstimate {
		return nil
	}
	if _, closed := s.Rates.ClosureDuring(stay); closed {
		return nil
	}
	tents := s.Tents
	if chosen, ok := s.Tent(tent); ok {
		tents = []Tent{chosen}
	}
	for _, tent := range tents {
		quotes = append(quotes, s.Rates.quote(tent, stay))
	}
	return quotes
}

// quote takes each night at its own rate and slab, and rounds once.
func (r Rates) quote(tent Tent, stay calendar.Stay) Quote {
	const whole = 100_00 // a Percent of 100
	var rent, taxTimesWhole int
	for night := range stay.Nights() {
		rate := r.Price(tent, stay.Checkin.Add(night))
		rent += int(rate)
		taxTimesWhole += int(rate) * int(r.TaxOn(rate))
	}
	tax := (taxTimesWhole + whole/2) / whole
	return Quote{Tent: tent.MainName(), Nights: stay.Nights(), Total: rent + tax, Tax: tax}
}

// ExtrasDuring lists the extras that cost something and apply on any night of a stay.
func (r Rates) ExtrasDuring(stay calendar.Stay) (extras []Extra) {
	for _, extra := range r.Extras {
		for night := range min(stay.Nights(), LongestEstimate) {
			if extra.Price > 0 && extra.Contains(stay.Checkin.Add(night)) {
				extras = append(extras, extra)
				break
			}
		}
	}
	return extras
}
