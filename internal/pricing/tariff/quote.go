package tariff

import (
	"cmp"

	"camp/internal/pricing/calendar"
)

// Quote is what a party would pay for a stay in one kind of tent. It is stored as JSON with the enquiry. A legacy
// quote has only the first four fields.
type Quote struct {
	Tent   string `json:"tent"` // It is the tent's name.
	Nights int    `json:"nights"`
	Total  int    `json:"total"` // It is in rupees, and includes the tax.
	Tax    int    `json:"tax"`

	// TentID finds the tent after it was renamed. Package enquiry sets it before it stores a quote.
	TentID string `json:"tent_id,omitempty"`

	Tents    int    `json:"tents,omitempty"`
	Guests   int    `json:"guests,omitempty"`
	Unpriced int    `json:"unpriced_children,omitempty"` // The owner has no price for these children.
	Lines    []Line `json:"lines,omitempty"`             // Their amounts add up to Total.

	// Adults and ChildAges are the party as the guest stated it. A legacy quote has only Guests.
	Adults    int   `json:"adults,omitempty"`
	ChildAges []int `json:"child_ages,omitempty"`
	// AdultFrom is the age from which a child is priced as an adult. It is set only if the party has such a child.
	AdultFrom int `json:"adult_from,omitempty"`
	// Sleeps is how many people one tent holds. It is set only if that takes more tents than the guest asked for.
	Sleeps int `json:"sleeps,omitempty"`

	// IsPackage says that the tent's price was for the whole stay. The Price of its lines is then a rounded share.
	IsPackage bool `json:"package,omitempty"`
}

// HasRoundedPrice reports whether the line's Price is one night's share of a package. Such a share need not be whole
// rupees, so it does not multiply to the line's Amount.
func (q Quote) HasRoundedPrice(line Line) bool {
	isRate := line.Kind == TentNights || line.Kind == GuestNights || line.Kind == Single
	return q.IsPackage && isRate
}

// Kind says what a line of a quote charges for.
type Kind string

// These are the kinds of line. Their values are stored.
const (
	TentNights    Kind = "tent"
	GuestNights   Kind = "guest"
	Single        Kind = "single"
	ExtraAdult    Kind = "extra_adult"
	Child         Kind = "child"
	FreeChild     Kind = "free_child"
	RequiredExtra Kind = "extra"
	ChildExtra    Kind = "extra_child"
	Tax           Kind = "tax"
)

// kindOrder is the order of the lines in a quote.
var kindOrder = []Kind{TentNights, GuestNights, Single, ExtraAdult, Child, FreeChild, RequiredExtra, ChildExtra, Tax}

// Line is one item of a quote: Count things at Price each, on each of Nights nights.
type Line struct {
	Kind    Kind    `json:"kind"`
	Name    string  `json:"name,omitempty"`  // It names the season or the extra.
	UpTo    int     `json:"up_to,omitempty"` // It is the highest age in a child's band.
	Percent float64 `json:"percent,omitempty"`
	Price   int     `json:"price,omitempty"` // It is the price of one thing for one night.
	Count   int     `json:"count,omitempty"`
	Nights  int     `json:"nights,omitempty"`
	Amount  int     `json:"amount"`
}

// Quote computes the price of a stay, which must have at least one night. If a guest cannot have the stay, or
// it cannot be priced, the refusal says why.
func (r Rates) Quote(tent Tent, stay calendar.Stay, party Party) (Quote, Refusal) {
	if refusal := r.DateRefusal(tent, stay); refusal.Reason != "" {
		return Quote{}, refusal
	}
	hasTooFewTents := tent.MaxTents() > 0 && r.TentsFor(tent, party) > tent.MaxTents() // Rule 12.
	if hasTooFewTents && party.Guests <= MaxPeople {
		return Quote{}, Refusal{Reason: TooManyTents, Limit: tent.MaxTents()}
	}
	return r.Price(tent, stay, party)
}

// Price is like Quote, but for the owner, who has the last word. It also prices a stay that is sold out, closed, too
// short, or in more tents than the camp has. The numbers in the comments are those of the rules in docs/rates.md.
func (r Rates) Price(tent Tent, stay calendar.Stay, party Party) (Quote, Refusal) {
	if refusal := lengthRefusal(tent, stay.Nights()); refusal.Reason != "" {
		return Quote{}, refusal
	}

	// Rule 3: the party.
	guests := cmp.Or(party.Guests, tent.IncludedGuests())
	if guests > MaxPeople {
		return Quote{}, Refusal{Reason: TooManyPeople, Limit: MaxPeople}
	}
	people := r.classifyParty(guests, party.Children)

	// Rule 4: the number of tents. Each tent needs an adult.
	tentCount := tentsNeeded(tent, people.places(), party.Tents)
	if people.adults < tentCount || guests < len(party.Children) {
		return Quote{}, Refusal{Reason: TooFewAdults, Limit: tentCount}
	}
	occupantsByTent := assignToTents(people.withPlace(), tentCount)

	charges := bill{pricedNights: tent.PricedNights()}
	for i := range stay.Nights() {
		day := stay.Checkin.Add(i)
		night := r.Night(tent, day, stay.Nights()) // Rules 1 and 2.
		for _, occupants := range occupantsByTent {
			cost := r.chargeTent(&charges, tent, night, occupants)   // Rule 5.
			cost += r.chargeRequiredExtras(&charges, day, occupants) // Rule 6.
			r.chargeTax(&charges, cost)                              // Rule 7.
		}
		charges.endNight()
	}

	quote := Quote{
		Tent:      tent.Name,
		Nights:    stay.Nights(),
		Tents:     tentCount,
		Guests:    guests,
		Adults:    guests - len(party.Children),
		ChildAges: party.Children,
		IsPackage: tent.IsPackage(),
	}
	if people.adults > quote.Adults {
		quote.AdultFrom = r.adultFrom()
	}
	if party.Tents > 0 && tentCount > party.Tents {
		quote.Sleeps = tent.Capacity()
	}
	if len(r.Children) == 0 {
		quote.Unpriced = people.childrenWithoutPlace
	} else if people.childrenWithoutPlace > 0 {
		charges.addFreeChildren(people.childrenWithoutPlace)
	}
	quote.Lines = charges.lines()
	for _, line := range quote.Lines {
		quote.Total += line.Amount
		if line.Kind == Tax {
			quote.Tax += line.Amount
		}
	}
	return quote, Refusal{}
}

// chargeTent adds one night in one tent to the bill, without extras and tax (rule 5). It returns what it has added.
func (r Rates) chargeTent(charges *bill, tent Tent, night Night, occupants []person) exactAmount {
	isSingle := len(occupants) == 1 && r.SinglePercent > 0 && tent.Capacity() > 1
	switch {
	case isSingle:
		return r.chargeSingle(charges, night)
	case r.Per == PerGuest:
		return chargePerGuest(charges, night, occupants)
	default:
		return r.chargePerTent(charges, tent, night, occupants)
	}
}

// chargeSingle charges one person alone a percentage of what two people would pay.
func (r Rates) chargeSingle(charges *bill, night Night) exactAmount {
	priceForTwo := night.Rate
	if r.Per == PerGuest {
		priceForTwo = 2 * night.Rate
	}
	return charges.add(rateLine(Single, night), charges.shareOfRate(priceForTwo, r.SinglePercent))
}

// chargePerGuest charges each adult the rate, and each child the price of their band.
func chargePerGuest(charges *bill, night Night, occupants []person) exactAmount {
	var cost exactAmount
	for _, occupant := range occupants {
		if occupant.isChild() {
			cost += chargeChild(charges, occupant)
		} else {
			cost += charges.add(rateLine(GuestNights, night), charges.shareOfRate(night.Rate, hundredPercent))
		}
	}
	return cost
}

// chargePerTent charges the rate once, and then each person beyond those whom the rate includes.
func (r Rates) chargePerTent(charges *bill, tent Tent, night Night, occupants []person) exactAmount {
	cost := charges.add(rateLine(TentNights, night), charges.shareOfRate(night.Rate, hundredPercent))
	included := min(len(occupants), tent.IncludedGuests())
	for _, occupant := range occupants[included:] {
		if occupant.isChild() {
			cost += chargeChild(charges, occupant)
		} else {
			cost += charges.add(Line{Kind: ExtraAdult}, charges.exact(r.ExtraAdult))
		}
	}
	return cost
}

func chargeChild(charges *bill, child person) exactAmount {
	return charges.add(Line{Kind: Child, UpTo: child.band.UpTo}, charges.exact(Rupees(child.band.Price)))
}

// rateLine returns a line that is named after the season which sets the night's rate, if a season does.
func rateLine(kind Kind, night Night) Line {
	line := Line{Kind: kind}
	if night.Season != nil {
		line.Name = night.Season.Name
	}
	return line
}

// chargeRequiredExtras adds the extras that one tent must take on a day (rule 6). It returns what it has added.
func (r Rates) chargeRequiredExtras(charges *bill, day calendar.Day, occupants []person) exactAmount {
	var cost exactAmount
	for _, extra := range r.Extras {
		if !extra.Required || !extra.Contains(day) {
			continue
		}
		fullPriceLine := Line{Kind: RequiredExtra, Name: extra.Name}
		if extra.Basis != PerGuest {
			cost += charges.add(fullPriceLine, charges.exact(Rupees(extra.Price)))
			continue
		}
		for _, occupant := range occupants {
			if occupant.isChild() && extra.HasChildPrice {
				cost += charges.add(Line{Kind: ChildExtra, Name: extra.Name}, charges.exact(Rupees(extra.ChildPrice)))
			} else {
				cost += charges.add(fullPriceLine, charges.exact(Rupees(extra.Price)))
			}
		}
	}
	return cost
}

// chargeTax adds the tax on everything that one tent costs on one night (rule 7).
func (r Rates) chargeTax(charges *bill, cost exactAmount) {
	if percent := r.slabPercent(charges, cost); percent > 0 {
		charges.addTax(percent, cost)
	}
}
