package tariff

import (
	"slices"

	"camp/internal/pricing/calendar"
)

// Marking asks for some nights to be sold out, or to be open again.
type Marking struct {
	Nights  []calendar.Day
	Tent    TentID // It may be AllTents.
	SoldOut bool
}

// Obstacle is the reason why a night cannot be marked.
type Obstacle int

const (
	// NightIsPast means that the night is before today.
	NightIsPast Obstacle = iota + 1
	// SoldOutEveryYear means that a yearly period has the night. Such a period cannot leave out a single year.
	SoldOutEveryYear
	// UsedTentSoldOut means that a package cannot be opened, because the tent that it uses is sold out.
	UsedTentSoldOut
)

// MarkingRefusal names the first night that keeps a Marking from being made.
type MarkingRefusal struct {
	Obstacle Obstacle
	Night    calendar.Day
}

// Mark returns the list with a marking made, and without the nights before today. Of the coming nights, exactly the
// marked ones change, for the marked tent and the packages that use it. If one night cannot be marked, none is.
func (l SoldOutList) Mark(marking Marking, tents []Tent, today calendar.Day) (SoldOutList, *MarkingRefusal) {
	marked := tents
	if marking.Tent != AllTents {
		marked = slices.DeleteFunc(slices.Clone(tents), func(tent Tent) bool { return TentID(tent.ID) != marking.Tent })
	}
	rates := Rates{SoldOut: l.Periods()}
	var changing []calendar.Day
	for _, night := range marking.Nights {
		if obstacle := rates.obstacleTo(marking, marked, night, today); obstacle != 0 {
			return nil, &MarkingRefusal{Obstacle: obstacle, Night: night}
		}
		mustChange := func(tent Tent) bool { return rates.IsSoldOut(tent, night) != marking.SoldOut }
		if slices.ContainsFunc(marked, mustChange) {
			changing = append(changing, night)
		}
	}
	list := l.WithoutPast(today)
	for _, nights := range calendar.PeriodsOf(changing) {
		list = list.set(nights, marking.Tent, marking.SoldOut, tents)
	}
	return list, nil
}

func (l SoldOutList) set(nights calendar.Period, id TentID, soldOut bool, tents []Tent) SoldOutList {
	if soldOut {
		return l.Sell(nights, id, tents)
	}
	return l.Open(nights, id, tents)
}

// obstacleTo returns 0 if a night can be marked for all the marked tents.
func (r Rates) obstacleTo(marking Marking, marked []Tent, night, today calendar.Day) Obstacle {
	if night.Before(today) {
		return NightIsPast
	}
	if marking.SoldOut {
		return 0
	}
	yearly := Rates{SoldOut: YearlySoldOut(r.SoldOut)}
	for _, tent := range marked {
		if yearly.IsSoldOut(tent, night) {
			return SoldOutEveryYear
		}
		if marking.Tent != AllTents && tent.Uses != nil && r.IsSoldOut(*tent.Uses, night) {
			return UsedTentSoldOut
		}
	}
	return 0
}

// YearlySoldOut returns the periods that return every year.
func YearlySoldOut(periods []SoldOut) []SoldOut {
	return slices.DeleteFunc(slices.Clone(periods), func(period SoldOut) bool { return !period.IsYearly() })
}

// SoldOutChange is some nights in a row on which the same tents have become sold out, or open.
type SoldOutChange struct {
	calendar.Period
	SoldOut bool
	// Tents leaves out a package that has only followed the tent that it uses.
	Tents []TentID
	// IsWholeCamp is true if several tents have changed, and all tents are then alike.
	IsWholeCamp bool
	// IsAllTents is true if every tent has changed, through an entry for all tents. Such a change also concerns
	// a tent that is added later.
	IsAllTents bool
}

// SoldOutChanges compares two lists from today on, whatever way they are divided into entries. It ignores yearly periods.
func SoldOutChanges(before, after []SoldOut, tents []Tent, today calendar.Day) []SoldOutChange {
	old := Rates{SoldOut: slices.DeleteFunc(slices.Clone(before), SoldOut.IsYearly)}
	current := Rates{SoldOut: slices.DeleteFunc(slices.Clone(after), SoldOut.IsYearly)}
	// From one of these days to the next, all nights are alike.
	var starts []calendar.Day
	for _, period := range slices.Concat(old.SoldOut, current.SoldOut) {
		starts = append(starts, later(period.From, today), later(period.To.Add(1), today))
	}
	slices.SortFunc(starts, calendar.Compare)
	starts = slices.Compact(starts)

	var changes []SoldOutChange
	for _, soldOut := range []bool{true, false} {
		for i := 1; i < len(starts); i++ {
			change := changeOn(starts[i-1], soldOut, old, current, tents)
			change.To = starts[i].Add(-1)
			last := len(changes) - 1
			switch {
			case len(change.Tents) == 0:
			case last >= 0 && changes[last].isContinuedBy(change):
				changes[last].To = change.To
			default:
				changes = append(changes, change)
			}
		}
	}
	return changes
}

// changeOn finds the tents that have become sold out, or open, on one night.
func changeOn(night calendar.Day, soldOut bool, before, after Rates, tents []Tent) SoldOutChange {
	hasChanged := func(tent Tent) bool {
		return before.IsSoldOut(tent, night) != soldOut && after.IsSoldOut(tent, night) == soldOut
	}
	change := SoldOutChange{Period: calendar.Period{From: night, To: night}, SoldOut: soldOut}
	areAllAlike := true
	for _, tent := range tents {
		hasFollowed := tent.Uses != nil && hasChanged(*tent.Uses)
		if hasChanged(tent) && !hasFollowed {
			change.Tents = append(change.Tents, TentID(tent.ID))
		}
		if after.IsSoldOut(tent, night) != soldOut {
			areAllAlike = false
		}
	}
	change.IsWholeCamp = areAllAlike && len(change.Tents) > 1

	whereSoldOut := before
	if soldOut {
		whereSoldOut = after
	}
	hasEntryForAll := slices.ContainsFunc(whereSoldOut.SoldOut, func(period SoldOut) bool {
		return period.isForAllTents() && period.Contains(night)
	})
	change.IsAllTents = hasEntryForAll && slices.Equal(change.Tents, independentTents(tents))
	return change
}

func (c SoldOutChange) isContinuedBy(next SoldOutChange) bool {
	hasSameTents := c.IsWholeCamp == next.IsWholeCamp && c.IsAllTents == next.IsAllTents &&
		slices.Equal(c.Tents, next.Tents)
	return hasSameTents && c.SoldOut == next.SoldOut && c.To.Add(1) == next.From
}

// Reverse takes a change back, and leaves all other nights and tents as they are.
func (l SoldOutList) Reverse(change SoldOutChange, tents []Tent) SoldOutList {
	if change.IsAllTents && !change.SoldOut {
		return l.Sell(change.Period, AllTents, tents)
	}
	if change.IsAllTents {
		change.Tents = independentTents(tents)
	}
	for _, id := range change.Tents {
		l = l.set(change.Period, id, !change.SoldOut, tents)
	}
	return l
}
