package tariff

import (
	"cmp"
	"slices"
)

// Party is who is coming, as the guest entered it in the form.
type Party struct {
	Guests   int   // It counts everyone. 0 means as many as the tent's rate is for.
	Children []int // These are the children's ages.
	Tents    int   // 0 means the fewest tents that hold the party.
}

// adultAge is the age from which somebody counts as an adult if the owner has given no age bands.
const adultAge = 18

// person is somebody who takes a place in a tent.
type person struct {
	band *Band // It is nil for an adult.
}

func (p person) isChild() bool { return p.band != nil }

// classifiedParty is a party after the owner's age bands have been applied to it.
type classifiedParty struct {
	adults               int
	payingChildren       []person // The oldest come first.
	childrenWithoutPlace int
}

// places returns the number of people who take a place in a tent.
func (p classifiedParty) places() int { return max(p.adults, 0) + len(p.payingChildren) }

// withPlace lists the people who take a place in a tent. The oldest come first.
func (p classifiedParty) withPlace() []person {
	return slices.Concat(make([]person, max(p.adults, 0)), p.payingChildren)
}

// classifyParty decides who counts as an adult, and who takes a place in a tent (rule 3).
func (r Rates) classifyParty(guests int, childAges []int) classifiedParty {
	party := classifiedParty{adults: guests - len(childAges)}
	youngestFirst := slices.Sorted(slices.Values(childAges))
	for _, age := range slices.Backward(youngestFirst) {
		band := r.bandFor(age)
		switch {
		case band != nil && band.Price > 0:
			party.payingChildren = append(party.payingChildren, person{band: band})
		case band != nil: // The band is free.
			party.childrenWithoutPlace++
		case len(r.Children) == 0 && age < adultAge:
			party.childrenWithoutPlace++
		default: // The child is older than the last band.
			party.adults++
		}
	}
	return party
}

// adultFrom returns the lowest age at which a child counts as an adult.
func (r Rates) adultFrom() int {
	if len(r.Children) == 0 {
		return adultAge
	}
	return r.Children[len(r.Children)-1].UpTo + 1
}

// bandFor returns the age band of a child, or nil if no band reaches up to that age.
func (r Rates) bandFor(age int) *Band {
	for i := range r.Children {
		if age <= r.Children[i].UpTo {
			return &r.Children[i]
		}
	}
	return nil
}

// tentsNeeded returns the smallest number of tents that holds the people, or the number that the guest has asked for
// if that is more (rule 4).
func tentsNeeded(tent Tent, people, askedFor int) int {
	fewest := (people + tent.Capacity() - 1) / tent.Capacity() // The division rounds up.
	return max(fewest, askedFor, 1)
}

// TentsFor returns the number of tents of one kind that a party takes (rules 3 and 4).
func (r Rates) TentsFor(tent Tent, party Party) int {
	people := r.classifyParty(cmp.Or(party.Guests, tent.IncludedGuests()), party.Children)
	return tentsNeeded(tent, people.places(), party.Tents)
}

// HasTooFewFor reports whether the camp has fewer tents of this kind than so many people need or ask for (rule 12).
func (t Tent) HasTooFewFor(people, askedFor int) bool {
	return t.MaxTents() > 0 && tentsNeeded(t, people, askedFor) > t.MaxTents()
}

// assignToTents puts the people into the tents in turn, and returns the people of each tent (rule 4).
func assignToTents(people []person, tentCount int) [][]person {
	tents := make([][]person, tentCount)
	for i, occupant := range people {
		turn := i % tentCount
		tents[turn] = append(tents[turn], occupant)
	}
	return tents
}
