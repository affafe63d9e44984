package tariff

import (
	"slices"

	"camp/internal/pricing/calendar"
)

// NightState says whether guests can have a night. The values name the states in the calendar's HTML too.
type NightState string

// These are the states of a night. Only a night of several tents can be StateSomeSoldOut.
const (
	StateOpen        NightState = "open"
	StateSomeSoldOut NightState = "some"
	StateSoldOut     NightState = "sold-out"
	StateClosed      NightState = "closed"
)

// StateOn returns the state of a night for some tents, and those of the tents that are sold out.
func (r Rates) StateOn(day calendar.Day, tents []Tent) (NightState, []Tent) {
	if _, isClosed := r.ClosedOn(day); isClosed {
		return StateClosed, nil
	}
	soldOut := slices.DeleteFunc(slices.Clone(tents), func(tent Tent) bool { return !r.IsSoldOut(tent, day) })
	switch len(soldOut) {
	case 0:
		return StateOpen, nil
	case len(tents):
		return StateSoldOut, soldOut
	}
	return StateSomeSoldOut, soldOut
}

// ArrivalPrice is the price of one night, or of a whole package, for guests who arrive on one day. It is without tax
// and extras.
type ArrivalPrice struct {
	Price     Rupees
	Seasons   []*Season // They set the rates of its nights, and each is listed once. Nil stands for the tent's own price.
	MinNights int
	Extras    []Extra // These required extras are added to the price.
}

// PriceOnArrival returns the price of a tent for the night of a day, or of a package that begins on that day.
func (r Rates) PriceOnArrival(tent Tent, day calendar.Day) ArrivalPrice {
	nights := tent.PricedNights()
	var arrival ArrivalPrice
	sum := 0
	for i := range nights {
		night := r.Night(tent, day.Add(i), nights)
		sum += int(night.Rate)
		arrival.MinNights = max(arrival.MinNights, night.MinNights)
		if !slices.Contains(arrival.Seasons, night.Season) {
			arrival.Seasons = append(arrival.Seasons, night.Season)
		}
	}
	arrival.Price = Rupees((sum + nights/2) / nights)
	stay := calendar.Stay{Checkin: day, Checkout: day.Add(nights)}
	for _, extra := range r.Extras {
		if extra.Required && extra.isAvailableDuring(stay) {
			arrival.Extras = append(arrival.Extras, extra)
		}
	}
	return arrival
}

// CanBeginOn reports whether a guest who arrives on a day can have a package. One of its later nights may be sold out
// or closed, or may need a longer stay. It is true for an ordinary tent.
func (r Rates) CanBeginOn(tent Tent, day calendar.Day) bool {
	stay := calendar.Stay{Checkin: day, Checkout: day.Add(tent.Nights)}
	return !tent.IsPackage() || r.DateRefusal(tent, stay).Reason == ""
}
