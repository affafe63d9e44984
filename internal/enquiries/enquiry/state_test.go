package enquiry

import (
	"cmp"
	"strings"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"

	"camp/content"
	"camp/internal/pricing/calendar"
)

const (
	soldOut       = "sold_out: [{from: 11 February 2027, to: 11 February 2027}]"
	deluxeSoldOut = "sold_out: [{from: 11 February 2027, to: 11 February 2027, tents: [deluxe]}]"
	anyTent       = "checkin=2027-02-10&checkout=2027-02-12&adults=2"

	// none stands for a total or a balance that there is not.
	none = -1
)

func TestStages(t *testing.T) {
	t.Parallel()
	site := siteWith(t, allTents, "")
	book := marking(Booked)
	ask := asking(3000, "2027-01-05")
	confirm := planning(planOf(t, site, twoNights).Priced(site))
	free := planOf(t, site, twoNights).Priced(site)
	free.AgreedTotal = new(0)
	bigGroup := planOf(t, site, twoNights+"&tents=2", "tent=deluxe&adults=4").Priced(site)

	type answer struct {
		Stage               Stage
		Holds               bool
		Total, Balance, Due int
	}
	for _, row := range []struct {
		name                      string
		form, tents, rates, today string
		changes                   []Change
		want                      answer
	}{
		{name: "a new enquiry", want: answer{StageQuote, false, 10000, none, 0}},
		{name: "no tent chosen", form: anyTent, want: answer{StageQuote, false, none, none, 0}},
		{name: "no dates", form: "tent=Deluxe", want: answer{StageNoPrice, false, none, none, 0}},
		{name: "an age missing", form: twoNights + "&child_count=1", want: answer{StageNoPrice, false, none, none, 0}},
		{name: "an unknown tent", form: "tent=Igloo", want: answer{StageNoPrice, false, none, none, 0}},
		{
			name: "last year typed for this one", form: "checkin=2026-02-10&checkout=2026-02-12",
			want: answer{StageNoPrice, false, none, none, 0},
		},
		{
			name: "dearer since", tents: "[{id: deluxe, name: Deluxe, price: 7000}]",
			want: answer{StageQuote, false, 10000, none, 0},
		},
		{
			name: "renamed since", tents: "[{id: deluxe, name: Swiss, price: 5000}]",
			want: answer{StageQuote, false, 10000, none, 0},
		},
		{
			name: "removed, and its name reused", tents: "[{id: other, name: Deluxe, price: 5000}]",
			want: answer{StageUnavailable, false, 10000, none, 0},
		},
		{name: "sold out since", rates: soldOut, want: answer{StageUnavailable, false, 10000, none, 0}},
		{
			name: "a longer minimum since", rates: "seasons: [{name: Fair, from: 1 February, to: 20 February, min_nights: 3}]",
			want: answer{StageUnavailable, false, 10000, none, 0},
		},
		{name: "one option sold out", form: anyTent, rates: deluxeSoldOut, want: answer{StageQuote, false, none, none, 0}},
		{name: "all options sold out", form: anyTent, rates: soldOut, want: answer{StageUnavailable, false, none, none, 0}},
		{
			name: "a group needs more tents than there are", changes: []Change{planning(bigGroup)},
			want: answer{StageUnavailable, false, 40000, 40000, 0},
		},
		{name: "the dates have passed", today: "2027-02-11", want: answer{StageClosed, false, 10000, none, 0}},

		{name: "advance asked", changes: []Change{ask}, want: answer{StageAdvanceAsked, true, 10000, 10000, 3000}},
		{
			name: "advance asked, on its last day, sold out", changes: []Change{ask}, rates: soldOut, today: "2027-01-05",
			want: answer{StageAdvanceAsked, true, 10000, 10000, 3000},
		},
		{
			name: "advance partly paid", changes: []Change{ask, receiving(1000)},
			want: answer{StageAdvanceAsked, true, 10000, 9000, 2000},
		},
		{
			name: "advance overdue", changes: []Change{ask, receiving(1000)}, today: "2027-01-06",
			want: answer{StageOverdue, false, 10000, 9000, 0},
		},
		{
			name: "advance overdue, sold out", changes: []Change{ask}, rates: soldOut, today: "2027-01-06",
			want: answer{StageUnavailable, false, 10000, 10000, 0},
		},
		{
			name: "advance paid, sold out", changes: []Change{ask, receiving(3000)}, rates: soldOut, today: "2027-01-06",
			want: answer{StageAdvancePaid, true, 10000, 7000, 0},
		},
		{
			name: "advance withdrawn", changes: []Change{ask, {Kind: ChangeAdvance}},
			want: answer{StageQuote, false, 10000, 10000, 0},
		},
		{name: "advance asked, then lost", changes: []Change{ask, marking(Lost)}, want: answer{StageClosed, false, 10000, none, 0}},
		{
			name: "advance asked, lost, and that undone", changes: []Change{ask, marking(Lost), marking(Answered)},
			want: answer{StageAdvanceAsked, true, 10000, 10000, 3000},
		},

		{name: "booked, not confirmed", changes: []Change{book}, want: answer{StageConfirmed, true, 10000, none, 0}},
		{
			name: "booked, sold out", changes: []Change{confirm, book}, rates: soldOut,
			want: answer{StageConfirmed, true, 10000, 10000, 0},
		},
		{name: "booked without the advance", changes: []Change{ask, book}, want: answer{StageConfirmed, true, 10000, 10000, 0}},
		{name: "booked, then asked", changes: []Change{book, ask}, want: answer{StageConfirmed, true, 10000, 10000, 3000}},
		{
			name: "booked, then asked, overdue", changes: []Change{book, ask}, today: "2027-01-06",
			want: answer{StageConfirmed, true, 10000, 10000, 0},
		},
		{name: "a free stay", changes: []Change{ask, planning(free)}, want: answer{StageAdvancePaid, true, 0, 0, 0}},
		{
			name: "the day of check-out", changes: []Change{confirm, book, receiving(10500), receiving(-500)}, today: "2027-02-12",
			want: answer{StageConfirmed, true, 10000, 0, 0},
		},
		{name: "after check-out", changes: []Change{book}, today: "2027-02-13", want: answer{StageDeparted, true, 10000, none, 0}},
	} {
		t.Run(row.name, func(t *testing.T) {
			e := sentAtNewYear(t, cmp.Or(row.form, twoNights)).after(row.changes...)
			today := calendar.ParseISO(cmp.Or(row.today, "2027-01-02"))
			state := e.State(siteWith(t, cmp.Or(row.tents, allTents), row.rates), today)

			got := answer{state.Stage, state.Holds, none, none, state.AdvanceDue}
			if state.HasTotal {
				got.Total = state.Total
			}
			if state.HasBalance {
				got.Balance = state.Balance
			}
			if diff := gocmp.Diff(row.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestOptionsFollowTheTariff(t *testing.T) {
	t.Parallel()
	renamed := siteWith(t, strings.Replace(allTents, "Premium", "Royal", 1), deluxeSoldOut)
	options := sentAtNewYear(t, anyTent).State(renamed, calendar.DayOf(newYear)).Plan.Options()
	if len(options) != 1 {
		t.Fatalf("options = %+v, want only the tent that is not sold out", options)
	}
	if options[0].Tent != "Royal" {
		t.Errorf("the option is called %q, want its present name Royal", options[0].Tent)
	}
}

func TestAQuotedPriceChangesOnlyWithTheStay(t *testing.T) {
	t.Parallel()
	dearer := siteWith(t, strings.Replace(allTents, "5000", "6000", 1), soldOut)
	for _, row := range []struct {
		name, sent string
		parts      []string
		want       int
	}{
		{"the same stay", twoNights, []string{twoNights}, 10000},
		{"the tent chosen from the options", anyTent, []string{twoNights}, 10000},
		{"another tent added", twoNights, []string{twoNights, "tent=premium&adults=2"}, 10000 + 16000},
		{"one more night", twoNights, []string{strings.Replace(twoNights, "02-12", "02-13", 1)}, 18000},
		{"two more adults", twoNights, []string{strings.Replace(twoNights, "adults=2", "adults=4", 1)}, 24000},
	} {
		plan := planOf(t, dearer, row.parts...).PricedAfter(sentAtNewYear(t, row.sent).CurrentPlan(), dearer)
		if total, _ := plan.Total(); total != row.want {
			t.Errorf("%s: total = %d, want %d", row.name, total, row.want)
		}
	}
	if total, _ := sentAtNewYear(t, twoNights).CurrentPlan().Priced(dearer).Total(); total != 12000 {
		t.Errorf("priced again: total = %d, want 12000", total)
	}
}

func TestAGroupIsCountedInEachKindOfTent(t *testing.T) {
	t.Parallel()
	site := siteWith(t, allTents, "")
	plan := planOf(
		t,
		site,
		"checkin=2027-02-10&checkout=2027-02-13&tent=dunes&adults=4",
		"tent=deluxe&adults=1",
		"adults=2",
	)
	want := TentsTaken{All: 4, ByTent: map[content.Slug]int{"dunes": 2, "deluxe": 3}, Unplaced: 1}
	if diff := gocmp.Diff(want, plan.Priced(site).TentsTaken(site)); diff != "" {
		t.Error(diff)
	}
}

func TestTheGuestsPageEnds(t *testing.T) {
	t.Parallel()
	undated := sentAtNewYear(t, "name=Guest")
	changedLater := undated.WithChange(Change{Kind: ChangeStatus, Status: Answered, At: newYear.AddDate(0, 0, 10)}, 0)
	for lastDay, e := range map[string]Enquiry{
		"2027-03-14": sentAtNewYear(t, twoNights),
		"2027-04-01": undated,
		"2027-04-11": changedLater.Enquiry,
	} {
		if !e.HasPage(calendar.ParseISO(lastDay), time.UTC) {
			t.Errorf("the page has ended on %s, which is its last day", lastDay)
		}
		if e.HasPage(calendar.ParseISO(lastDay).Add(1), time.UTC) {
			t.Errorf("the page is still there after %s", lastDay)
		}
	}
	if undated.after(marking(Junk)).HasPage(calendar.DayOf(newYear), time.UTC) {
		t.Error("junk has a page")
	}
}
