package tariff

import "slices"

// Party is who is coming, as the guest gave it.
type Party struct {
	Guests   int   // everyone; 0 for as many as the tent is for
	Children []int // their ages
	Tents    int   // 0 for the fewest
}

const adultAge = 18 // where the owner has no bands

// person is somebody who takes a place. The band is nil for an adult.
type person struct{ band *Band }

// classifyParty returns those who take a place, oldest first, and counts the adults and those who take none.
func (r Rates) classifyParty(guests int, ages []int) (placed []person, adults, placeless int) {
	adults = guests - len(ages)
	var children []person
	for _, age := range slices.Backward(slices.Sorted(slices.Values(ages))) {
		switch i := slices.IndexFunc(r.Children, func(b Band) bool { return age <= b.UpTo }); {
		case i >= 0 && r.Children[i].Price > 0:
			children = append(children, person{&r.Children[i]})
		case i >= 0 || len(r.Children) == 0 && age < adultAge:
			placeless++
		default:
			adults++
		}
	}
	return append(make([]person, max(adults, 0)), children...), adults, placeless
}

// assignToTents puts people into tents in turn.
func assignToTents(people []person, count int) [][]person {
	tents := make([][]person, count)
	for i, p := range people {
		tents[i%count] = append(tents[i%count], p)
	}
	return tents
}
