package edit

import (
	"bytes"
	"os"
	"reflect"
	"slices"
	"strings"
	"time"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/validation"
)

// Marking one night can split, join and drop several entries of the file. The owner does not think of those entries,
// so the history and undo work with the nights that have changed.

// describeNights returns the history's lines for nights that have changed: one for each period and tent.
func describeNights(site *content.Site, changes []tariff.SoldOutChange) []ChangeSummary {
	var summaries []ChangeSummary
	for _, nights := range joinWholeCamp(changes) {
		tentNames := []string{""}
		if !nights.IsWholeCamp {
			tentNames = nil
			for _, id := range nights.Tents {
				tent, _ := site.Tent(string(id))
				tentNames = append(tentNames, tent.Name)
			}
		}
		for _, name := range tentNames {
			marked := &MarkedNights{From: nights.From.ISO(), To: nights.To.ISO(), Tent: name, SoldOut: nights.SoldOut}
			summaries = append(
				summaries,
				ChangeSummary{Kind: Changed, File: site.Source().Site, Keys: soldOutPath, Nights: marked},
			)
		}
	}
	return summaries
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
	From, To string // Each is a day such as "2027-01-05".
	Tent     string // It is the tent's name, or "" for all tents.
	SoldOut  bool
}

// Period returns the nights.
func (n MarkedNights) Period() calendar.Period {
	return calendar.Period{From: calendar.ParseISO(n.From), To: calendar.ParseISO(n.To)}
}

// changesOnlyNights reports whether a save has changed sold-out periods and nothing else.
func (e HistoryEntry) changesOnlyNights() bool {
	isOther := func(c ChangeSummary) bool { return !strings.HasPrefix(c.Keys, soldOutPath) }
	isListedInFull := len(e.Changes) < maxSummaries || e.marksNights()
	return len(e.Files) == 1 && len(e.Changes) > 0 && isListedInFull && !slices.ContainsFunc(e.Changes, isOther)
}

// marksNights reports whether the history describes the save by its nights. It does not if the save came from a form.
func (e HistoryEntry) marksNights() bool { return len(e.markedNights()) > 0 }

func (e HistoryEntry) markedNights() []MarkedNights {
	var all []MarkedNights
	for _, summary := range e.Changes {
		if summary.Nights != nil {
			all = append(all, *summary.Nights)
		}
	}
	return all
}

// SellOuts are the saves in effect that have marked nights as sold out.
type SellOuts []HistoryEntry

// SellOuts reads the history. An undo is left out, because it only brings back what an earlier save did.
func (f Folder) SellOuts() SellOuts {
	isOther := func(entry HistoryEntry) bool { return entry.Undoes != "" || !entry.marksNights() }
	return slices.DeleteFunc(f.savesInEffect(), isOther)
}

// HasAfter reports whether a save after a time has marked a night as sold out for a tent.
func (s SellOuts) HasAfter(tent content.Tent, night calendar.Day, after time.Time) bool {
	sellsNight := func(nights MarkedNights) bool {
		isForTent := nights.Tent == "" || nights.Tent == tent.MainName()
		return nights.SoldOut && isForTent && nights.Period().Contains(night)
	}
	return slices.ContainsFunc(s, func(entry HistoryEntry) bool {
		return entry.At.After(after) && slices.ContainsFunc(entry.markedNights(), sellsNight)
	})
}

// undoNights reverses a save that has changed only sold-out periods. It also works when later saves have joined, split
// or shortened the entries which that save wrote.
func undoNights(saver *Saver, current *State, entry HistoryEntry) change {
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
			byEntries.nights = describeNights(current.Site, changes)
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
			return other.Tent == "" && other.SoldOut == nights.SoldOut && other.Period().Overlaps(nights.Period())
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
