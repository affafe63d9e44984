package edit

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"camp/internal/pricing/calendar"
	"camp/internal/text/validation"
)

const twoTents = `tents:
  - {id: premium, name: Premium Tent, price: 9000}
  - {id: deluxe, name: Deluxe Tent, price: 6000}
rates:
  sold_out:
`

func january(days ...int) (nights []calendar.Day) {
	for _, day := range days {
		nights = append(nights, calendar.Day{Year: 2027, Month: time.January, Day: day})
	}
	return nights
}

// mark saves a marking of nights in January 2027.
func (c *testCamp) mark(tent string, soldOut bool, days ...int) HistoryEntry {
	c.t.Helper()
	outcome := c.press(MarkNights{Nights: january(days...), Tent: tent, SoldOut: soldOut})
	wantSaved(c.t, outcome)
	return outcome.Entry
}

// wantJanuary takes a text for each tent, with an x for each of the first nine nights of January that is sold out.
func (c *testCamp) wantJanuary(want ...string) {
	c.t.Helper()
	site := c.site()
	var got []string
	for _, tent := range site.Tents {
		line := []byte(".........")
		for i, night := range january(1, 2, 3, 4, 5, 6, 7, 8, 9) {
			if site.Rates.IsSoldOut(tent.Tariff(), night) {
				line[i] = 'x'
			}
		}
		got = append(got, string(line))
	}
	wantEqual(c.t, "sold-out nights", strings.Join(got, " "), strings.Join(want, " "))
}

func markedNightsOf(entry HistoryEntry) string {
	var lines []string
	for _, summary := range entry.Changes {
		nights := summary.Nights
		period := nights.Period()
		lines = append(lines, fmt.Sprintf("%d-%d %q %t", period.From.Day, period.To.Day, nights.Tent, nights.SoldOut))
	}
	return strings.Join(lines, ", ")
}

func TestOpeningANightKeepsTheOwnersCommentsAndSpelling(t *testing.T) {
	t.Parallel()
	c := newCamp(t, twoTents+`    - {from: 1 Dec 2026, to: 2 Dec 2026}
    # The Sharma wedding
    - from: 2027-01-02 # They arrive late.
      to: 8 Jan 2027
      tents: [Deluxe Tent, premium]
    - {from: 1 May, to: 2 May}
# The end.
`)
	entry := c.mark("premium", false, 5)
	wantEqual(t, "site file", c.read("site.yaml"), minimalSite+twoTents+`    # The Sharma wedding
    - from: 2027-01-02 # They arrive late.
      to: 4 January 2027
      tents: [Deluxe Tent, premium]
    - from: 5 January 2027
      to: 5 January 2027
      tents:
        - deluxe
    - from: 6 January 2027
      to: 8 January 2027
      tents:
        - deluxe
        - premium
    - {from: 1 May, to: 2 May}
# The end.
`)
	wantEqual(t, "history", markedNightsOf(entry), `5-5 "Premium Tent" false`)
}

func TestAnEntryWithACommentIsNotJoinedWithItsNeighbours(t *testing.T) {
	t.Parallel()
	entries := "    - {from: 1 Jan 2027, to: 2 Jan 2027} # Sharma\n    # Mehta\n    - {from: 4 Jan 2027, to: 5 Jan 2027}\n"
	c := newCamp(t, twoTents+entries)
	c.mark("", true, 3)
	wantContains(
		t,
		c.read("site.yaml"),
		"to: 2 Jan 2027} # Sharma\n",
		"# Mehta\n    - {from: 4 Jan 2027, to: 5 Jan 2027}",
	)
}

func TestUndoingAMarkingAtOnceRestoresTheFile(t *testing.T) {
	t.Parallel()
	c := newCamp(t, twoTents+"    - {from: 1 Dec 2026, to: 2 Dec 2026}\n    - {from: 20 Dec 2026, to: 2 Jan 2027}\n")
	before := c.read("site.yaml")
	entry := c.mark("", true, 3, 4, 8)
	wantEqual(t, "history", markedNightsOf(entry), `3-4 "" true, 8-8 "" true`)
	wantEqual(t, "first night in the file", c.site().Rates.SoldOut[0].From, today)

	undone := c.press(Undo{ID: entry.ID})
	wantEqual(t, "site file", c.read("site.yaml"), before)
	wantEqual(t, "history of the undo", markedNightsOf(undone.Entry), `3-4 "" false, 8-8 "" false`)
}

func TestAnEarlierMarkingIsUndoneAfterItsEntryWasJoinedAndShortened(t *testing.T) {
	t.Parallel()
	c := newCamp(t, twoTents)
	first := c.mark("", true, 1, 2, 3, 4)
	c.Now = january(3)[0].Time
	c.mark("", true, 5)
	c.mark("deluxe", true, 9)
	c.wantJanuary("..xxx....", "..xxx...x")

	undone := c.press(Undo{ID: first.ID})
	c.wantJanuary("....x....", "....x...x")
	wantEqual(t, "history of the undo", markedNightsOf(undone.Entry), `3-4 "" false`)
	wantEqual(t, "the save that was undone", undone.Entry.Undoes, first.ID)
}

func TestASaveOfTheListIsUndoneAfterTheCalendarHasChangedItsEntry(t *testing.T) {
	t.Parallel()
	c := newCamp(t, twoTents+"    - {from: 2 Jan 2027, to: 2 Jan 2027}\n")
	saved := c.open(soldOutPath).set("rates.sold_out.0.to", "2027-01-04").save()
	c.mark("", true, 5)
	wantSaved(t, c.press(Undo{ID: saved.ID}))
	c.wantJanuary(".x..x....", ".x..x....")
}

func TestAMarkingThatArrivesAgainDoesNotUndoALaterOne(t *testing.T) {
	t.Parallel()
	c := newCamp(t, twoTents)
	submission := Submission{Edit: MarkNights{Nights: january(2, 3), SoldOut: true}, Token: "once"}
	_, err := c.Submit(t.Context(), submission)
	c.must(err)
	c.mark("deluxe", false, 3)
	again, err := c.Submit(t.Context(), submission)
	c.must(err)
	wantSaved(t, again)
	c.wantJanuary(".xx......", ".x.......")
	requireLen(t, "saves", c.History(), 2)
}

func TestAMarkingThatChangesNothingIsNoSave(t *testing.T) {
	t.Parallel()
	c := newCamp(t, twoTents+"    - {from: 1 Dec 2026, to: 2 Dec 2026}\n")
	c.mark("", false, 3)
	requireLen(t, "saves", c.History(), 0)
}

func TestTonightIsTheCampsTonight(t *testing.T) {
	t.Parallel()
	c := newCamp(t, twoTents)
	c.Now = func() time.Time { return time.Date(2027, time.January, 2, 19, 0, 0, 0, time.UTC) } // It is the 3rd in India.
	outcome := c.press(MarkNights{Nights: january(2, 3), SoldOut: true})
	wantEqual(t, "saved", outcome.Saved, false)
	wantEqual(t, "refused night", outcome.Edit.(MarkNights).Refusal.Night, january(2)[0])
	c.mark("", true, 3)
}

func TestAHindiTentWithoutAnIDIsMarkedAfterTheTentsWereReordered(t *testing.T) {
	t.Parallel()
	c := newCamp(t, "tents:\n  - {name: शाही, price: 9000}\n  - {name: सादा, price: 9000}\n")
	key := TentKey(c.site().Tents[0])
	c.editByHand("शाही", "सादा", "सादा", "शाही")
	entry := c.mark(key, true, 2)
	c.wantJanuary(".........", ".x.......")
	wantEqual(t, "history", markedNightsOf(entry), `2-2 "शाही" true`)
	wantContains(t, c.read("site.yaml"), "id: tent-2")

	c.mark("", true, 5)
	wantSaved(t, c.press(Undo{ID: entry.ID}))
	c.wantJanuary("....x....", "....x....")
}

func TestAMarkingFollowsARenamedTentAndIsRefusedForARemovedOne(t *testing.T) {
	t.Parallel()
	c := newCamp(t, twoTents)
	c.open("tents").set("tents.1.name", "Standard", "tents.1.id", "standard").save()
	c.mark("deluxe", true, 2)
	c.wantJanuary(".........", ".x.......")

	c.editByHand("id: premium, name: Premium Tent", "name: Royal")
	wantProblems(
		t,
		c.press(MarkNights{Nights: january(2), Tent: "premium", SoldOut: true}),
		validation.TentGoneMeanwhile,
	)
}

func TestNightsAreNotMarkedInAListThatHasAnError(t *testing.T) {
	t.Parallel()
	c := newCamp(t, twoTents+"    - {from: 1 Jan 2027, to: 9 Jan 2027, tents: [Delux]}\n")
	wantProblems(t, c.press(MarkNights{Nights: january(2)}), validation.FixFileFirst)
}

func TestUndoingAMarkingOfAllTentsConcernsTheTentsThatThereAreNow(t *testing.T) {
	t.Parallel()
	c := newCamp(t, twoTents)
	entry := c.mark("", true, 2)
	c.editByHand("id: premium, name: Premium Tent", "name: Dome")
	wantSaved(t, c.press(Undo{ID: entry.ID}))
	c.wantJanuary(".........", ".........")
}

func TestAnEarlierNightDoesNotComeBetweenTheFirstEntryAndItsComment(t *testing.T) {
	t.Parallel()
	entry := "    # Mehta\n    - {from: 4 Jan 2027, to: 5 Jan 2027}\n"
	c := newCamp(t, twoTents+entry)
	c.mark("", true, 1)
	wantContains(t, c.read("site.yaml"), entry)
}

func TestUndoDoesNotOpenATentOnANightThatWasLaterSoldOutForAllTents(t *testing.T) {
	t.Parallel()
	c := newCamp(t, threeTents)
	first := c.mark("deluxe-tent", true, 2)
	c.mark("", true, 2)
	wantProblems(t, c.press(Undo{ID: first.ID}), validation.ChangedSince)
}
