package edit

import (
	"bytes"
	"os"
	"reflect"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Marking one night can split, join and drop several entries of the file. The owner does not think of those entries,
// so the history and undo work with the nights that have changed.

// recordNights makes the history describe a change by its nights. The history compares the two recorded trees, so
// their sold-out lists are replaced by lists that differ in just those nights. Each item is named after its period,
// such as "2027-01-05/2027-01-06", which MarkedNights reads.
func (c *change) recordNights(current *State, changes []tariff.SoldOutChange) {
	trees, ok := c.trees[current.Source.Site]
	if !ok {
		return
	}
	before := &yamltree.Node{}
	after := &yamltree.Node{}
	for i, nights := range joinWholeCamp(changes) {
		whereSoldOut := after
		whereOpen := before
		if !nights.SoldOut {
			whereSoldOut, whereOpen = whereOpen, whereSoldOut
		}
		name := textNode(nights.From.ISO() + "/" + nights.To.ISO())
		item := (&yamltree.Node{Origin: i + 1}).With("name", name)
		ticks := &yamltree.Node{}
		if !nights.IsWholeCamp {
			whereOpen.List = append(whereOpen.List, item)
			for place, id := range nights.Tents {
				ticks.List = append(ticks.List, textNode(string(id)).WithOrigin(place+1))
			}
		}
		whereSoldOut.List = append(whereSoldOut.List, item.With("tents", ticks))
	}
	c.recordTrees(current.Source.Site, trees.before.With(soldOutPath, before), trees.after.With(soldOutPath, after))
}

// joinWholeCamp makes one change of neighbouring changes of the whole camp, even if different tents have changed.
func joinWholeCamp(changes []tariff.SoldOutChange) []tariff.SoldOutChange {
	var joined []tariff.SoldOutChange
	for _, next := range changes {
		if len(joined) > 0 {
			last := &joined[len(joined)-1]
			isAlike := last.IsWholeCamp && next.IsWholeCamp && last.SoldOut == next.SoldOut
			if isAlike && last.To.Add(1) == next.From {
				last.To = next.To
				continue
			}
		}
		joined = append(joined, next)
	}
	return joined
}

// MarkedNights is a line of the history that tells of nights which have become sold out, or open.
type MarkedNights struct {
	calendar.Period
	Tent    string // It is the tent's name, or "" for all tents.
	SoldOut bool
}

// MarkedNights returns false if the summary tells of anything else.
func (c ChangeSummary) MarkedNights() (MarkedNights, bool) {
	if !strings.HasPrefix(c.Keys, soldOutPath) || len(c.Titles) == 0 {
		return MarkedNights{}, false
	}
	from, to, _ := strings.Cut(c.Titles[0], "/")
	nights := MarkedNights{
		Period:  calendar.Period{From: calendar.ParseISO(from), To: calendar.ParseISO(to)},
		Tent:    strings.Join(c.Titles[1:], ""),
		SoldOut: c.Kind == Added,
	}
	return nights, !nights.From.IsZero() && !nights.To.IsZero()
}

// ChangesOnlyNights reports whether a save has changed sold-out periods and nothing else. UndoNights reverses it.
func (e HistoryEntry) ChangesOnlyNights() bool {
	isOther := func(c ChangeSummary) bool { return !strings.HasPrefix(c.Keys, soldOutPath) }
	isListedInFull := len(e.Changes) < maxSummaries || e.marksNights()
	return len(e.Files) == 1 && len(e.Changes) > 0 && isListedInFull && !slices.ContainsFunc(e.Changes, isOther)
}

// marksNights reports whether recordNights has described the save. It has not if the save came from a form.
func (e HistoryEntry) marksNights() bool { return len(e.markedNights()) > 0 }

func (e HistoryEntry) markedNights() []MarkedNights {
	var all []MarkedNights
	for _, summary := range e.Changes {
		if nights, ok := summary.MarkedNights(); ok {
			all = append(all, nights)
		}
	}
	return all
}

// UndoNights is Undo for a save that has changed only sold-out periods. It also works when later saves have joined,
// split or shortened the entries which that save wrote.
type UndoNights struct{ ID string }

func (u UndoNights) merge(saver *Saver, current *State) change {
	entry, ok := saver.FindEntry(u.ID)
	if !ok || !entry.ChangesOnlyNights() {
		return refuse("", validation.ChangedSince)
	}
	byEntries := saver.undo(current, entry)
	isFormUndone := !entry.marksNights() && len(byEntries.problems) == 0
	if isFormUndone || !current.hasReadableNights() {
		return byEntries
	}
	// If a version cannot be read, it gives no site, and byEntries reports the failure.
	beforeData, _ := os.ReadFile(saver.versionPath(entry, 0, versionBefore))
	afterData, _ := os.ReadFile(saver.versionPath(entry, 0, versionAfter))
	before, _ := content.Parse(beforeData)
	after, _ := content.Parse(afterData)
	if before == nil || after == nil || !haveSameYearlyNights(before, after) {
		return byEntries
	}

	today := current.Site.Today(saver.Now())
	if bytes.Equal(current.Files[current.Source.Site], afterData) {
		// The old file is restored byte for byte.
		tents := content.Tariffs(after.Tents)
		if changes := tariff.SoldOutChanges(after.Rates.SoldOut, before.Rates.SoldOut, tents, today); changes != nil {
			tree := current.tree(current.Source.Site)
			byEntries.recordTrees(current.Source.Site, tree, tree)
			byEntries.recordNights(current, changes)
			return byEntries
		}
	}
	list, ok := saver.reverseNights(current, before, after, today)
	if !ok || saver.isRepeatedForAllTents(entry) {
		return refuse("", validation.ChangedSince)
	}
	c := current.changeNights(list, today)
	c.undoes = entry.ID
	return c
}

// isRepeatedForAllTents reports whether a later save has marked one of a save's nights in the same way for all tents.
// Undoing the earlier save would then take back a part of the later one.
func (f Folder) isRepeatedForAllTents(entry HistoryEntry) bool {
	var later []MarkedNights
	for _, other := range f.savesInEffect() {
		if other.ID > entry.ID && other.Undoes == "" {
			later = append(later, other.markedNights()...)
		}
	}
	for _, nights := range entry.markedNights() {
		repeats := func(other MarkedNights) bool {
			return other.Tent == "" && other.SoldOut == nights.SoldOut && other.Overlaps(nights.Period)
		}
		if slices.ContainsFunc(later, repeats) {
			return true
		}
	}
	return false
}

func haveSameYearlyNights(a, b *content.Site) bool {
	isSame := func(x, y tariff.SoldOut) bool { return reflect.DeepEqual(x, y) }
	return slices.EqualFunc(tariff.YearlySoldOut(a.Rates.SoldOut), tariff.YearlySoldOut(b.Rates.SoldOut), isSame)
}

// reverseNights returns the current list without what a save did to the coming nights. It returns false if it cannot
// find one of the tents that the save has marked.
func (f Folder) reverseNights(
	current *State, before, after *content.Site, today calendar.Day,
) (tariff.SoldOutList, bool) {
	list := current.soldOutList().WithoutPast(today)
	changes := tariff.SoldOutChanges(before.Rates.SoldOut, after.Rates.SoldOut, content.Tariffs(after.Tents), today)
	for _, nights := range changes {
		var presentIDs []tariff.TentID
		for _, id := range nights.Tents {
			then, _ := after.Tent(string(id))
			if tent, found := f.FindTent(current.Site, TentKey(then)); found {
				presentIDs = append(presentIDs, tariff.TentID(tent.ID))
			}
		}
		if len(presentIDs) < len(nights.Tents) && !nights.IsAllTents {
			return nil, false
		}
		nights.Tents = presentIDs
		list = list.Reverse(nights, content.Tariffs(current.Site.Tents))
	}
	return list, true
}
