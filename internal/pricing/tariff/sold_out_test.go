package tariff

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"camp/internal/pricing/calendar"
)

// markingToday is close to New Year, so that the periods cross it.
var markingToday = calendar.Day{Year: 2027, Month: 12, Day: 20}

const markingHorizon = 24 // The seeded periods and nights lie within so many days of markingToday.

// markingTents has three tents, a package that uses one of them, and a package that uses none.
func markingTents() []Tent {
	deluxe := Tent{ID: "deluxe"}
	return []Tent{
		deluxe,
		{ID: "premium"},
		{ID: "dome"},
		{ID: "dunes", Nights: 2, Uses: &deluxe},
		{ID: "trek", Nights: 3},
	}
}

func seededSoldOut(random *rand.Rand, tents []Tent) SoldOutList {
	var list SoldOutList
	for i := range random.IntN(7) {
		entry := SoldOutEntry{Origin: i + 1, HasComment: random.IntN(6) == 0}
		entry.From = markingToday.Add(random.IntN(markingHorizon) - 8)
		entry.To = entry.From.Add(random.IntN(8))
		if random.IntN(10) == 0 {
			entry.From.Year = 0
			entry.To.Year = 0
		}
		for _, index := range random.Perm(len(tents))[:random.IntN(len(tents)+1)] {
			entry.Tents = append(entry.Tents, TentID(tents[index].ID))
		}
		list = append(list, entry)
	}
	return list
}

func seededMarking(random *rand.Rand, tents []Tent) Marking {
	marking := Marking{SoldOut: random.IntN(2) == 0}
	if random.IntN(3) > 0 {
		marking.Tent = TentID(tents[random.IntN(len(tents))].ID)
	}
	for range 1 + random.IntN(6) {
		marking.Nights = append(marking.Nights, markingToday.Add(random.IntN(markingHorizon/2)))
	}
	return marking
}

// comingNights lists the nights that a marking could reach, and the same nights of the next year.
func comingNights() []calendar.Day {
	var nights []calendar.Day
	for i := range markingHorizon + 2 {
		nights = append(nights, markingToday.Add(i), markingToday.Add(i+daysInYear))
	}
	return nights
}

func isTaken(list SoldOutList, tent Tent, night calendar.Day) bool {
	return Rates{SoldOut: list.Periods()}.IsSoldOut(tent, night)
}

// forSeededMarkings calls check with many lists, each before and after a marking that was not refused.
func forSeededMarkings(t *testing.T, check func(marking Marking, before, after SoldOutList) error) {
	t.Helper()
	tents := markingTents()
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 0))
		list := seededSoldOut(random, tents)
		for range 3 {
			marking := seededMarking(random, tents)
			after, refusal := list.Mark(marking, tents, markingToday)
			if refusal != nil {
				continue
			}
			if err := check(marking, list, after); err != nil {
				t.Fatalf("seed %d: %v\nmarking %v\nbefore %v\nafter  %v", seed, err, marking, list, after)
			}
			list = after
		}
	}
}

func TestAMarkingChangesExactlyTheChosenNightsOfTheChosenTents(t *testing.T) {
	t.Parallel()
	forSeededMarkings(t, func(marking Marking, before, after SoldOutList) error {
		for _, tent := range markingTents() {
			isChosenTent := marking.Tent == AllTents || marking.Tent == TentID(tent.ID)
			follows := tent.Uses != nil && marking.Tent == TentID(tent.Uses.ID)
			for _, night := range comingNights() {
				want := isTaken(before, tent, night)
				if slices.Contains(marking.Nights, night) && (isChosenTent || follows) {
					want = marking.SoldOut
					if follows && !marking.SoldOut && namesTent(after, tent, night) {
						want = namesTent(before, tent, night) // The package was sold out in its own right.
					}
				}
				if got := isTaken(after, tent, night); got != want {
					return fmt.Errorf("%s is sold out on %s = %t, want %t", tent.ID, night, got, want)
				}
			}
		}
		return nil
	})
}

func namesTent(list SoldOutList, tent Tent, night calendar.Day) bool {
	return slices.ContainsFunc(list, func(entry SoldOutEntry) bool {
		return entry.Contains(night) && slices.Contains(entry.Tents, TentID(tent.ID))
	})
}

func TestAMarkingLeavesATidyList(t *testing.T) {
	t.Parallel()
	forSeededMarkings(t, func(marking Marking, _, after SoldOutList) error {
		origins := map[int]bool{}
		for _, entry := range after {
			if !entry.IsYearly() && (entry.From.Before(markingToday) || entry.To.Before(entry.From)) {
				return fmt.Errorf("the entry %v has past nights, or none", entry)
			}
			if entry.Origin != 0 && origins[entry.Origin] {
				return fmt.Errorf("two entries have the origin %d", entry.Origin)
			}
			origins[entry.Origin] = true
		}
		again, _ := after.Mark(marking, markingTents(), markingToday)
		if fmt.Sprint(again) != fmt.Sprint(after) {
			return fmt.Errorf("the same marking again gives %v", again)
		}
		return nil
	})
}

func TestReversingTheChangesOfAMarkingRestoresEveryComingNight(t *testing.T) {
	t.Parallel()
	tents := markingTents()
	forSeededMarkings(t, func(_ Marking, before, after SoldOutList) error {
		reversed := after
		for _, change := range SoldOutChanges(before.Periods(), after.Periods(), tents, markingToday) {
			reversed = reversed.Reverse(change, tents)
		}
		for _, tent := range tents {
			for _, night := range comingNights() {
				if got, want := isTaken(reversed, tent, night), isTaken(before, tent, night); got != want {
					return fmt.Errorf("%s is sold out on %s = %t, want %t, in %v", tent.ID, night, got, want, reversed)
				}
			}
		}
		return nil
	})
}

func januaryNight(day int) calendar.Day { return calendar.Day{Year: 2028, Month: 1, Day: day} }

func januaryEntry(from, to int, tents ...TentID) SoldOutEntry {
	period := calendar.Period{From: januaryNight(from), To: januaryNight(to)}
	return SoldOutEntry{SoldOut: SoldOut{Period: period, Tents: tents}}
}

func TestTheEntriesAfterAMarking(t *testing.T) {
	t.Parallel()
	fifth := []calendar.Day{januaryNight(5)}
	withComment := januaryEntry(1, 4)
	withComment.HasComment = true
	cases := map[string]struct {
		before  SoldOutList
		marking Marking
		want    SoldOutList
	}{
		"opening splits a period": {
			SoldOutList{januaryEntry(1, 9)},
			Marking{Nights: fifth},
			SoldOutList{januaryEntry(1, 4), januaryEntry(6, 9)},
		},
		"opening one tent names the others": {
			SoldOutList{januaryEntry(1, 9)},
			Marking{Nights: fifth, Tent: "dome"},
			SoldOutList{januaryEntry(1, 4), januaryEntry(5, 5, "deluxe", "premium", "trek"), januaryEntry(6, 9)},
		},
		"selling that tent again makes the period whole": {
			SoldOutList{januaryEntry(1, 4), januaryEntry(5, 5, "deluxe", "premium", "trek"), januaryEntry(6, 9)},
			Marking{Nights: fifth, Tent: "dome", SoldOut: true},
			SoldOutList{januaryEntry(1, 9)},
		},
		"a night between two periods joins them": {
			SoldOutList{januaryEntry(1, 4, "dome"), januaryEntry(6, 9, "dome")},
			Marking{Nights: fifth, Tent: "dome", SoldOut: true},
			SoldOutList{januaryEntry(1, 9, "dome")},
		},
		"two tents share an entry": {
			SoldOutList{januaryEntry(5, 5, "dome")},
			Marking{Nights: fifth, Tent: "deluxe", SoldOut: true},
			SoldOutList{januaryEntry(5, 5, "dome", "deluxe")},
		},
		"an entry with a comment is not lengthened": {
			SoldOutList{withComment},
			Marking{Nights: fifth, SoldOut: true},
			SoldOutList{januaryEntry(1, 4), januaryEntry(5, 5)},
		},
	}
	for name, c := range cases {
		after, _ := c.before.Mark(c.marking, markingTents(), markingToday)
		if got, want := fmt.Sprint(after.Periods()), fmt.Sprint(c.want.Periods()); got != want {
			t.Errorf("%s: entries = %s, want %s", name, got, want)
		}
	}
}

func TestAMarkingIsRefusedWithTheNightAndTheReason(t *testing.T) {
	t.Parallel()
	yearly := januaryEntry(5, 6, "dome")
	yearly.From.Year = 0
	yearly.To.Year = 0
	list := SoldOutList{yearly, januaryEntry(5, 5, "deluxe")}
	nights := []calendar.Day{januaryNight(4), januaryNight(5)}
	yesterday := markingToday.Add(-1)
	cases := []struct {
		marking Marking
		want    MarkingRefusal
	}{
		{Marking{Nights: []calendar.Day{yesterday}, SoldOut: true}, MarkingRefusal{NightIsPast, yesterday}},
		{Marking{Nights: nights}, MarkingRefusal{SoldOutEveryYear, januaryNight(5)}},
		{Marking{Nights: nights, Tent: "dome"}, MarkingRefusal{SoldOutEveryYear, januaryNight(5)}},
		{Marking{Nights: nights, Tent: "dunes"}, MarkingRefusal{UsedTentSoldOut, januaryNight(5)}},
	}
	for _, c := range cases {
		if _, got := list.Mark(c.marking, markingTents(), markingToday); got == nil || *got != c.want {
			t.Errorf("refusal of %v = %v, want %v", c.marking, got, c.want)
		}
	}
}
