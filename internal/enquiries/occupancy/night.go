package occupancy

import (
	"slices"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
)

// Night has the tents that all stays together take on one night.
type Night struct {
	enquiry.TentsTaken
	Day  calendar.Day
	site *content.Site
}

// Usage says how many tents are taken, and how many there are.
type Usage struct {
	Taken    int
	Capacity int // It is 0 if the owner has not given the count.
}

// HasCapacity reports whether the number of tents is known.
func (u Usage) HasCapacity() bool { return u.Capacity > 0 }

// IsOverfilled reports whether more tents are taken than there are.
func (u Usage) IsOverfilled() bool { return u.HasCapacity() && u.Taken > u.Capacity }

func (u Usage) isFull() bool { return u.HasCapacity() && u.Taken >= u.Capacity }

func (u Usage) free() int { return u.Capacity - u.Taken }

// kindsOfTent leaves out the packages whose guests sleep in another tent.
func kindsOfTent(site *content.Site) []content.Tent {
	return slices.DeleteFunc(slices.Clone(site.Tents), func(tent content.Tent) bool { return tent.Uses != "" })
}

// UncountedTents lists the tents because of which the size of the whole camp is not known.
func UncountedTents(site *content.Site) []content.Tent {
	return slices.DeleteFunc(kindsOfTent(site), func(tent content.Tent) bool { return tent.Count > 0 })
}

// Camp returns the usage of all tents together.
func (n Night) Camp() Usage {
	usage := Usage{Taken: n.All}
	for _, tent := range kindsOfTent(n.site) {
		if tent.Count == 0 {
			return Usage{Taken: n.All}
		}
		usage.Capacity += tent.Count
	}
	return usage
}

// Tent returns the usage of one tent. For a package it is that of the tent which the package uses, unless the
// package's own count leaves less room.
func (n Night) Tent(tent content.Tent) Usage {
	own := n.ownUsage(tent)
	used := tent.Tariff().Uses
	if used == nil {
		return own
	}
	shared := Usage{Taken: n.ByTent[content.Slug(used.ID)], Capacity: used.Count}
	hasLessRoom := !shared.HasCapacity() || own.free() < shared.free()
	if own.HasCapacity() && hasLessRoom {
		return own
	}
	return shared
}

func (n Night) ownUsage(tent content.Tent) Usage {
	return Usage{Taken: n.ByTent[tent.ID], Capacity: tent.Count}
}

// OverfilledTents lists the tents of which more are taken than their own count.
func (n Night) OverfilledTents() []content.Tent {
	hasRoom := func(tent content.Tent) bool { return !n.ownUsage(tent).IsOverfilled() }
	return slices.DeleteFunc(slices.Clone(n.site.Tents), hasRoom)
}

// IsOverfilled reports whether the camp, or any one kind of tent, is overfilled.
func (n Night) IsOverfilled() bool { return n.Camp().IsOverfilled() || len(n.OverfilledTents()) > 0 }

// isFull reports whether no further guest can have a tent.
func (n Night) isFull(tent content.Tent) bool {
	return n.Tent(tent).isFull() || n.unplacedTakeTheRest()
}

// unplacedTakeTheRest reports whether the stays without a kind of tent need every tent that is still free.
func (n Night) unplacedTakeTheRest() bool {
	if n.Unplaced == 0 || !n.Camp().HasCapacity() {
		return false
	}
	free := 0
	for _, tent := range kindsOfTent(n.site) {
		free += max(n.ownUsage(tent).free(), 0)
	}
	return n.Unplaced >= free
}
