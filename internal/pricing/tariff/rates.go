package tariff

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"camp/internal/pricing/calendar"
	"camp/internal/text/validation"
)

// Tent is what the rates need to know of one kind of tent.
type Tent struct {
	ID, Name          string
	Price             Rupees
	Guests, MaxGuests int   // Each is 0 if the owner has not given it.
	Count             int   // It says how many such tents the camp has. It is 0 if the owner has not said.
	Nights            int   // Above 0, it makes this entry a package, whose prices are for exactly so many nights.
	Uses              *Tent // A package's guests sleep in this tent. It is nil if the owner has named none.
}

// IsPackage reports whether the prices are for a stay of a fixed length, and not for one night (rule 13).
func (t Tent) IsPackage() bool { return t.Nights > 0 }

// PricedNights returns how many nights each of the tent's prices is for.
func (t Tent) PricedNights() int { return max(t.Nights, 1) }

// MaxTents returns the most tents that one party can have (rule 12). It is 0 if no limit is known.
func (t Tent) MaxTents() int {
	switch {
	case t.Uses == nil || t.Uses.Count == 0:
		return t.Count
	case t.Count == 0:
		return t.Uses.Count
	}
	return min(t.Count, t.Uses.Count)
}

// IncludedGuests returns how many guests the rate is for.
func (t Tent) IncludedGuests() int { return cmp.Or(t.Guests, 2) }

// Capacity returns how many guests may sleep in the tent.
func (t Tent) Capacity() int { return max(t.MaxGuests, t.IncludedGuests()) }

// Rates is the tariff: the keys under "rates" in site.yaml. The site only shows these prices to visitors. It never
// books or charges anything.
type Rates struct {
	TaxNote       string
	Estimate      bool // It makes the form show what a stay costs.
	Per           Basis
	SinglePercent Percent // One person alone pays this share of the price for two.
	ExtraAdult    Rupees
	Children      []Band
	Weekend       []calendar.Weekday // These nights take a season's WeekendPrices. See IsWeekend.
	Seasons       []Season
	SoldOut       []SoldOut
	Closed        []Closure
	Extras        []Extra
	Tax           []TaxSlab

	AdvancePercent Percent // The editor proposes this share of the total as the advance.
}

// IsWeekend reports whether a night belongs to the weekend, which is Friday and Saturday unless the owner says otherwise.
func (r Rates) IsWeekend(weekday calendar.Weekday) bool {
	if len(r.Weekend) == 0 {
		return weekday == calendar.Weekday(time.Friday) || weekday == calendar.Weekday(time.Saturday)
	}
	return slices.Contains(r.Weekend, weekday)
}

// Basis says whether a price is for a tent or for each guest.
type Basis string

// These are the two bases. An empty Basis counts as PerTent.
const (
	PerTent  Basis = "tent"
	PerGuest Basis = "guest"
)

// UnmarshalText reads "guest", "per person" and the like.
func (b *Basis) UnmarshalText(text []byte) error {
	unit := strings.TrimPrefix(strings.ToLower(string(text)), "per ")
	unit = strings.TrimSuffix(unit, " per night")
	switch unit {
	case "tent", "room":
		*b = PerTent
	case "guest", "person", "head":
		*b = PerGuest
	default:
		return validation.New(validation.NotABasis, "value", text)
	}
	return nil
}

// Band is an age band: the price of a night for children up to and including an age.
type Band struct {
	UpTo  int    `site:"required"` // It is an age in years.
	Price Charge `site:"required"`
}

// TentID names a tent. The owner may type the tent's name, which package content replaces with the id.
type TentID string

// Season gives some tents other prices, or a shortest stay, on some nights.
type Season struct {
	Name string
	calendar.Dates
	Days          []calendar.Weekday
	Prices        map[string]Rupees `keys:"tent"` // The keys are the ids of tents.
	WeekendPrices map[string]Rupees `keys:"tent"` // They replace Prices on the nights of the weekend.
	MinNights     int
	ForNights     int // Above 0, it makes the season an offer for stays of at least so many nights.

	PercentOff Percent  // Above 0, it makes the season an offer, which has no prices of its own.
	Tents      []TentID // PercentOff is for these tents. If there are none, it is for all but the packages.
	Announce   bool     // It puts a dated offer in the strip of site notices.
}

// SoldOut is a period in which some tents are taken. If it lists no tents, all are taken.
type SoldOut struct {
	calendar.Period
	Tents []TentID
}

// Closure is a period in which the camp is closed.
type Closure struct {
	Name string
	calendar.Period
}

// TaxSlab is a price range with its own percentage of tax. The price is all that one tent costs on one night. The
// last slab has no UpTo.
type TaxSlab struct {
	UpTo    Rupees  // The slab includes this price.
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

	Basis         Basis `site:"-"` // It is what Per means. Only a required extra has it.
	HasChildPrice bool  `site:"-"` // It distinguishes a child price of "free" from no child price.
}

// WithoutEnded returns the rates without the periods that are over on that day and will not return.
func (r Rates) WithoutEnded(today calendar.Day) Rates {
	r.Seasons = withoutEnded(r.Seasons, today)
	r.SoldOut = withoutEnded(r.SoldOut, today)
	r.Closed = withoutEnded(r.Closed, today)
	r.Extras = withoutEnded(r.Extras, today)
	return r
}

func withoutEnded[T interface{ IsOver(calendar.Day) bool }](list []T, today calendar.Day) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return item.IsOver(today) })
}

// OptionalDuring lists the extras that are shown beside a quote (docs/rates.md, rule 6). These are not required,
// cost something, and are available on at least one night of the stay.
func (r Rates) OptionalDuring(stay calendar.Stay) []Extra {
	var extras []Extra
	for _, extra := range r.Extras {
		if !extra.Required && extra.Price > 0 && extra.isAvailableDuring(stay) {
			extras = append(extras, extra)
		}
	}
	return extras
}

func (e Extra) isAvailableDuring(stay calendar.Stay) bool {
	for night := range min(stay.Nights(), MaxNights) {
		if e.Contains(stay.Checkin.Add(night)) {
			return true
		}
	}
	return false
}
