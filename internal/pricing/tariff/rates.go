// Package tariff turns an owner's rates, a guest's dates and a party into an itemised quote. It has no I/O and no words.
package tariff

import (
	"cmp"
	"slices"
	"strings"

	"camp/internal/pricing/calendar"
	"camp/internal/text/validation"
)

// Tent is what the rates need to know of one kind of tent.
type Tent struct {
	ID, Name          string
	Price             Rupees
	Guests, MaxGuests int // either is 0 when not given
}

// IncludedGuests is how many guests the rate is for.
func (t Tent) IncludedGuests() int { return cmp.Or(t.Guests, 2) }

// Capacity is how many may sleep in it.
func (t Tent) Capacity() int { return max(t.MaxGuests, t.IncludedGuests()) }

// Rates are shown to visitors; nothing is booked or charged from them.
type Rates struct {
	TaxNote       string
	Estimate      bool // the form shows what a stay costs
	Per           Basis
	SinglePercent Percent // of the price for two
	ExtraAdult    Rupees
	Children      []Band
	Seasons       []Season
	SoldOut       []SoldOut
	Closed        []Closure
	Extras        []Extra
	Tax           []TaxSlab
}

// Basis is what a price is for.
type Basis string

// The zero value counts as PerTent.
const (
	PerTent  Basis = "tent"
	PerGuest Basis = "guest"
)

// UnmarshalText reads "guest", "per person" and the like.
func (b *Basis) UnmarshalText(text []byte) error {
	switch strings.TrimSuffix(strings.TrimPrefix(strings.ToLower(string(text)), "per "), " per night") {
	case "tent", "room":
		*b = PerTent
	case "guest", "person", "head":
		*b = PerGuest
	default:
		return validation.New(validation.NotABasis, "value", text)
	}
	return nil
}

// Band is the price of a night for children up to an age, which is included.
type Band struct {
	UpTo  int    `site:"required"`
	Price Charge `site:"required"`
}

// TentID names a tent. The owner may type its name, which is replaced when the file is read.
type TentID string

// Season gives some tents other prices, or a shortest stay, on some nights.
type Season struct {
	Name string
	calendar.Dates
	Days      []calendar.Weekday
	Prices    map[string]Rupees `keys:"tent"` // by tent's id
	MinNights int
	ForNights int // makes it an offer
}

// SoldOut is nights on which some tents, or all, are taken.
type SoldOut struct {
	calendar.Period
	Tents []TentID
}

// Closure is days on which the camp is shut.
type Closure struct {
	Name string
	calendar.Period
}

// TaxSlab is the tax on one tent's sum for one night. The last slab has no UpTo.
type TaxSlab struct {
	UpTo    Rupees  // included
	Percent Percent `site:"required"`
}

// Extra is something that a rate does not cover.
type Extra struct {
	Name       string `site:"required"`
	Price      Charge `site:"required"`
	ChildPrice Charge
	Per        string `suggest:"guest tent night ride hour"`
	Required   bool
	calendar.Dates
	Note string

	Basis         Basis `site:"-"` // what Per means, for a required one
	HasChildPrice bool  `site:"-"` // which may be "free"
}

// WithoutEnded leaves out what has ended for good by that day.
func (r Rates) WithoutEnded(today calendar.Day) Rates {
	r.Seasons, r.SoldOut = withoutEnded(r.Seasons, today), withoutEnded(r.SoldOut, today)
	r.Closed, r.Extras = withoutEnded(r.Closed, today), withoutEnded(r.Extras, today)
	return r
}

func withoutEnded[T interface{ IsOver(calendar.Day) bool }](list []T, today calendar.Day) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return item.IsOver(today) })
}

// TaxOn is the tax on one night at a rate.
func (r Rates) TaxOn(rate Rupees) Percent { return r.slabPercent(toExact(rate)) }

func (r Rates) slabPercent(sum exactAmount) Percent {
	for _, slab := range r.Tax {
		if slab.UpTo == 0 || sum <= toExact(slab.UpTo) {
			return slab.Percent
		}
	}
	return 0
}

// TaxOnPrice is the tax beside a printed price. A price per guest has the slab of a tent with as many as it is for.
func (r Rates) TaxOnPrice(tent Tent, price Rupees) Percent {
	if r.Per == PerGuest {
		price *= Rupees(tent.IncludedGuests())
	}
	return r.TaxOn(price)
}

// OptionalDuring lists the extras that cost something, may be had on any night of a stay, and are not in its quote.
func (r Rates) OptionalDuring(stay calendar.Stay) (extras []Extra) {
	for _, extra := range r.Extras {
		for night := range min(stay.Nights(), MaxNights) {
			if extra.Price > 0 && !extra.Required && extra.Contains(stay.Checkin.Add(night)) {
				extras = append(extras, extra)
				break
			}
		}
	}
	return extras
}
