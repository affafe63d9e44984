package tariff

import (
	"slices"

	"camp/internal/pricing/calendar"
)

// SoldOutEntry is an item of the owner's list of sold-out periods, while that list is being changed.
type SoldOutEntry struct {
	SoldOut
	// Origin is the entry's place in the owner's list, counted from 1. It is 0 for a new entry.
	Origin int
	// HasComment keeps the entry from being joined with another, because the comment is about these nights only.
	HasComment bool
}

// SoldOutList is the owner's list of sold-out periods. Its methods return a changed copy. They leave yearly periods
// as they are, and the periods that they are given must have years.
type SoldOutList []SoldOutEntry

// AllTents stands for every tent where a method takes the id of one tent.
const AllTents TentID = ""

// Periods returns the list as Rates holds it.
func (l SoldOutList) Periods() []SoldOut {
	var periods []SoldOut
	for _, entry := range l {
		periods = append(periods, entry.SoldOut)
	}
	return periods
}

// WithoutPast drops the nights before today.
func (l SoldOutList) WithoutPast(today calendar.Day) SoldOutList {
	var coming SoldOutList
	for _, entry := range l {
		if entry.IsOver(today) {
			continue
		}
		entry.Period = entry.Remaining(today)
		coming = append(coming, entry)
	}
	return coming
}

// Sell makes some nights sold out for one tent, or for AllTents. tents are all the tents of the camp.
func (l SoldOutList) Sell(nights calendar.Period, id TentID, tents []Tent) SoldOutList {
	added := SoldOutEntry{SoldOut: SoldOut{Period: nights}}
	if id != AllTents {
		added.Tents = []TentID{id}
	}
	// The list stays in the order of the dates, if the owner has kept it so.
	place := slices.IndexFunc(l, func(entry SoldOutEntry) bool { return nights.From.Before(entry.From) })
	if place < 0 {
		place = len(l)
	}
	if place == 0 && len(l) > 0 && l[0].HasComment {
		place = 1 // A comment above the first entry stays at the top of the list, so that entry must stay there too.
	}
	return slices.Insert(slices.Clone(l), place, added).joined(tents)
}

// Open takes some nights out of the list for one tent, or for AllTents.
//
// If one tent is opened inside an entry for all tents, those nights get an entry that names the other tents. So a tent
// that is added later is open on those nights, and sold out on the rest of the entry's nights.
func (l SoldOutList) Open(nights calendar.Period, id TentID, tents []Tent) SoldOutList {
	var opened SoldOutList
	for _, entry := range l {
		isForTent := id == AllTents || entry.includes(id)
		if entry.IsYearly() || !isForTent || !entry.Overlaps(nights) {
			opened = append(opened, entry)
			continue
		}
		opened = append(opened, entry.split(nights, entry.tentsOtherThan(id, tents))...)
	}
	return opened.joined(tents)
}

// split returns what is left of an entry when only the remaining tents stay sold out on some nights.
// The first part keeps the entry's place in the file, and with it the owner's comments.
func (e SoldOutEntry) split(nights calendar.Period, remaining []TentID) SoldOutList {
	var parts SoldOutList
	add := func(from, to calendar.Day, tents []TentID) {
		parts = append(parts, SoldOutEntry{SoldOut: SoldOut{Period: calendar.Period{From: from, To: to}, Tents: tents}})
	}
	if e.From.Before(nights.From) {
		add(e.From, nights.From.Add(-1), e.Tents)
	}
	if len(remaining) > 0 {
		add(later(e.From, nights.From), earlier(e.To, nights.To), remaining)
	}
	if nights.To.Before(e.To) {
		add(nights.To.Add(1), e.To, e.Tents)
	}
	if len(parts) > 0 {
		parts[0].Origin = e.Origin
		parts[0].HasComment = e.HasComment
	}
	return parts
}

// tentsOtherThan lists the tents that stay sold out when one of the entry's tents, or AllTents, is opened.
// In place of "all tents" it names no package that uses a tent, because such a package follows its tent.
func (s SoldOut) tentsOtherThan(id TentID, tents []Tent) []TentID {
	if id == AllTents {
		return nil
	}
	named := slices.Clone(s.Tents)
	if s.isForAllTents() {
		named = independentTents(tents)
	}
	return slices.DeleteFunc(named, func(other TentID) bool { return other == id })
}

// independentTents lists the tents whose nights do not follow those of another tent.
func independentTents(tents []Tent) []TentID {
	var ids []TentID
	for _, tent := range tents {
		if tent.Uses == nil {
			ids = append(ids, TentID(tent.ID))
		}
	}
	return ids
}

// joined replaces two entries by one wherever one entry can say the same.
func (l SoldOutList) joined(tents []Tent) SoldOutList {
	for i, first := range l {
		for j := i + 1; j < len(l); j++ {
			if both, ok := joinEntries(first, l[j], tents); ok {
				shorter := slices.Delete(slices.Clone(l), j, j+1)
				shorter[i] = both
				return shorter.joined(tents)
			}
		}
	}
	return l
}

func joinEntries(a, b SoldOutEntry, tents []Tent) (SoldOutEntry, bool) {
	if a.IsYearly() || b.IsYearly() {
		return SoldOutEntry{}, false
	}
	// A package that is sold out in its own right stays so when its tent is opened. "All tents" cannot say that.
	namesPackage := a.namesFollowingPackage(tents) || b.namesFollowingPackage(tents)
	if namesPackage && a.isForAllTents() != b.isForAllTents() {
		return SoldOutEntry{}, false
	}
	switch {
	case a.covers(b.SoldOut) && !b.HasComment:
		return a, true
	case b.covers(a.SoldOut) && !a.HasComment:
		return b, true
	case a.HasComment || b.HasComment:
		return SoldOutEntry{}, false
	}

	both := a
	if a.Origin == 0 && b.Origin != 0 {
		both = b
	}
	if a.Period == b.Period {
		both.Tents = slices.Clone(both.Tents)
		for _, id := range slices.Concat(a.Tents, b.Tents) {
			if !both.includes(id) {
				both.Tents = append(both.Tents, id)
			}
		}
		return both, true
	}
	withNeighbours := calendar.Period{From: a.From.Add(-1), To: a.To.Add(1)}
	if !withNeighbours.Overlaps(b.Period) {
		return SoldOutEntry{}, false
	}
	both.Period = calendar.Period{From: earlier(a.From, b.From), To: later(a.To, b.To)}
	if a.isForAllTents() != b.isForAllTents() {
		// An entry that names every tent joins a neighbour that is for all tents. So a period is whole again after
		// one tent has been opened in it and sold out again.
		everyTent := SoldOut{Tents: independentTents(tents)}
		both.Tents = nil
		return both, a.includesTentsOf(everyTent) && b.includesTentsOf(everyTent)
	}
	return both, a.includesTentsOf(b.SoldOut) && b.includesTentsOf(a.SoldOut)
}

// IsYearly reports whether the period returns every year.
func (s SoldOut) IsYearly() bool { return s.From.Year == 0 }

func (s SoldOut) isForAllTents() bool { return len(s.Tents) == 0 }

func (s SoldOut) includes(id TentID) bool { return s.isForAllTents() || slices.Contains(s.Tents, id) }

func (s SoldOut) includesTentsOf(other SoldOut) bool {
	if other.isForAllTents() {
		return s.isForAllTents()
	}
	return !slices.ContainsFunc(other.Tents, func(id TentID) bool { return !s.includes(id) })
}

func (s SoldOut) namesFollowingPackage(tents []Tent) bool {
	return slices.ContainsFunc(tents, func(tent Tent) bool {
		return tent.Uses != nil && slices.Contains(s.Tents, TentID(tent.ID))
	})
}

// covers reports whether another period adds nothing to this one.
func (s SoldOut) covers(other SoldOut) bool {
	return s.Contains(other.From) && s.Contains(other.To) && s.includesTentsOf(other)
}

func earlier(a, b calendar.Day) calendar.Day {
	if b.Before(a) {
		return b
	}
	return a
}

func later(a, b calendar.Day) calendar.Day {
	if a.Before(b) {
		return b
	}
	return a
}
