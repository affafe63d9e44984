package occupancy

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"strings"
	"testing"
	"time"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/storage/store"
)

func marking(status enquiry.Status) enquiry.Change {
	return enquiry.Change{Kind: enquiry.ChangeStatus, Status: status}
}

func asking(lastDay int) enquiry.Change {
	advance := &enquiry.Advance{Amount: 1000, LastDay: february(lastDay).ISO()}
	return enquiry.Change{Kind: enquiry.ChangeAdvance, Advance: advance}
}

func changingTo(e enquiry.Enquiry) enquiry.Change {
	return enquiry.Change{Kind: enquiry.ChangePlan, Plan: new(e.CurrentPlan())}
}

func describe(advice Advice) string {
	var lines []string
	for _, o := range advice.Overfills {
		const format = "over %s %d-%d %d/%d"
		tent := cmp.Or(o.Tent, "all")
		lines = append(lines, fmt.Sprintf(format, tent, o.Nights.From.Day, o.Nights.To.Day, o.Taken, o.Capacity))
	}
	add := func(verb string, groups []TentNights) {
		for _, group := range groups {
			line := verb + " " + string(group.Tent.ID)
			for _, night := range group.Nights {
				line += fmt.Sprint(" ", night.Day)
			}
			lines = append(lines, line)
		}
	}
	add("sell", advice.ToSellOut)
	add("open", advice.ToOpen)
	add("check", advice.StillSoldOut)
	return strings.Join(lines, "; ")
}

func TestAdvice(t *testing.T) {
	type changes = []enquiry.Change
	type stays = []enquiry.Enquiry
	everyTent := siteWith(t, usualTents+", "+safari+", "+hut, "")
	stay := func(count int, tent string, checkin, checkout int) enquiry.Enquiry {
		return stayOf(everyTent, count, tent, checkin, checkout)
	}
	soldOut := func(tents string) string {
		return "sold_out: [{from: 20 February 2027, to: 21 February 2027, tents: [" + tents + "]}]"
	}
	book := marking(enquiry.Booked)
	lose := marking(enquiry.Lost)
	threeDeluxe := stay(3, "Deluxe", 20, 22)

	tests := []struct {
		name    string
		tents   string // It is usualTents by default.
		rates   string
		others  stays // They are booked.
		stay    enquiry.Enquiry
		changes changes // They are made on the second of the month.
		today   int     // It is the third by default.
		want    string
	}{
		{name: "there is room", stay: stay(2, "Deluxe", 20, 22), changes: changes{book}},
		{name: "a booking fills", stay: threeDeluxe, changes: changes{book}, want: "sell deluxe 20 21"},
		{name: "an advance fills", stay: threeDeluxe, changes: changes{asking(5)}, want: "sell deluxe 20 21"},
		{name: "a quote fills nothing", stay: threeDeluxe},
		{name: "already sold out", rates: soldOut("deluxe"), stay: threeDeluxe, changes: changes{book}},
		{name: "a past night", stay: threeDeluxe, changes: changes{book}, today: 21, want: "sell deluxe 21"},
		{
			name: "a closed night", rates: "closed: [{name: Repairs, from: 21 February, to: 21 February}]",
			stay: threeDeluxe, changes: changes{book}, want: "sell deluxe 20",
		},
		{
			name: "a booking overfills", others: stays{stay(1, "Dunes", 21, 23)}, stay: threeDeluxe,
			changes: changes{book}, want: "over deluxe 21-21 4/3; sell deluxe 20 21",
		},
		{
			name: "a quote would overfill", others: stays{stay(1, "Deluxe", 19, 25)}, stay: threeDeluxe,
			want: "over deluxe 20-21 4/3",
		},
		{name: "a lost quote", others: stays{stay(1, "Deluxe", 19, 25)}, stay: threeDeluxe, changes: changes{lose}},
		{
			name: "another tent is overfilled", others: stays{stay(4, "Premium", 20, 22)},
			stay: stay(1, "Deluxe", 20, 22), changes: changes{book},
		},
		{
			name:    "a package fills its tent",
			stay:    stay(3, "Dunes", 20, 22),
			changes: changes{book},
			want:    "sell deluxe 20 21",
		},
		{
			name: "a package fills its own count", tents: deluxe + ", " + safari, stay: stay(1, "Safari", 20, 22),
			changes: changes{book}, want: "sell safari 20 21",
		},
		{
			name: "a stay without a tent takes the rest", others: stays{threeDeluxe}, stay: stay(2, "", 21, 23),
			changes: changes{book}, want: "over all 21-21 5/4; sell deluxe 21; sell premium 21",
		},
		{name: "no count", tents: hut, stay: stay(9, "Hut", 20, 22), changes: changes{book}},

		{
			name:    "lost",
			rates:   soldOut("deluxe"),
			stay:    threeDeluxe,
			changes: changes{book, lose},
			want:    "open deluxe 20 21",
		},
		{
			name: "junk, with every tent sold out", rates: soldOut(""), stay: threeDeluxe,
			changes: changes{book, marking(enquiry.Junk)}, want: "open deluxe 20 21",
		},
		{
			name: "booked by an earlier release", rates: soldOut("deluxe"), stay: booked(threeDeluxe),
			changes: changes{lose}, want: "open deluxe 20 21",
		},
		{name: "lost without having held", rates: soldOut("deluxe"), stay: threeDeluxe, changes: changes{lose}},
		{name: "lost and not sold out", stay: threeDeluxe, changes: changes{book, lose}},
		{
			name:    "lost and booked again",
			rates:   soldOut("deluxe"),
			stay:    threeDeluxe,
			changes: changes{book, lose, book},
		},
		{name: "lost long ago", rates: soldOut("deluxe"), stay: threeDeluxe, changes: changes{book, lose}, today: 17},
		{
			name: "others still fill a night", rates: soldOut("deluxe"), others: stays{stay(3, "Deluxe", 21, 22)},
			stay: threeDeluxe, changes: changes{book, lose}, want: "open deluxe 20",
		},
		{
			name: "it had not filled the night", rates: soldOut("deluxe"), stay: stay(1, "Deluxe", 20, 22),
			changes: changes{book, lose}, want: "check deluxe 20 21",
		},
		{
			name: "sold out every year", rates: "sold_out: [{from: 20 February, to: 21 February}]", stay: threeDeluxe,
			changes: changes{book, lose},
		},
		{
			name: "a lost package", rates: soldOut("deluxe"), stay: stay(3, "Dunes", 20, 22),
			changes: changes{book, lose}, want: "open deluxe 20 21",
		},
		{
			name: "a package that is sold out by name", rates: soldOut("dunes, deluxe"), stay: stay(3, "Dunes", 20, 22),
			changes: changes{book, lose}, want: "open deluxe 20 21; open dunes 20 21",
		},
		{
			name: "lost without a tent", rates: soldOut(""), others: stays{threeDeluxe}, stay: stay(1, "", 20, 21),
			changes: changes{book, lose}, want: "open premium 20",
		},
		{
			name:    "lost in a tent without a count",
			tents:   hut,
			rates:   soldOut("hut"),
			others:  stays{stay(1, "Hut", 21, 22)},
			stay:    stay(1, "Hut", 20, 22),
			changes: changes{book, lose},
			want:    "open hut 20; check hut 21",
		},
		{name: "an advance on its last day", rates: soldOut("deluxe"), stay: threeDeluxe, changes: changes{asking(3)}},
		{
			name: "an overdue advance", rates: soldOut("deluxe"), stay: threeDeluxe, changes: changes{asking(3)},
			today: 4, want: "open deluxe 20 21",
		},
		{
			name: "a withdrawn advance", rates: soldOut("deluxe"), stay: threeDeluxe,
			changes: changes{asking(9), {Kind: enquiry.ChangeAdvance}}, want: "open deluxe 20 21",
		},
		{
			name: "other dates", rates: soldOut("deluxe"), stay: threeDeluxe,
			changes: changes{book, changingTo(stay(3, "Deluxe", 21, 23))}, want: "sell deluxe 22; open deluxe 20",
		},
		{
			name: "fewer tents", rates: soldOut("deluxe"), stay: threeDeluxe,
			changes: changes{book, changingTo(stay(2, "Deluxe", 20, 22))}, want: "open deluxe 20 21",
		},
		{
			name: "other dates before it held", rates: soldOut("deluxe"), stay: threeDeluxe,
			changes: changes{changingTo(stay(1, "Deluxe", 24, 25)), book},
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			advisor := Advisor{Site: siteWith(t, cmp.Or(test.tents, usualTents), test.rates)}
			advisor.Today = february(cmp.Or(test.today, 3))
			db := openDB(t)
			for _, other := range test.others {
				storeWith(t, db, booked(other))
			}
			advice, err := advisor.Advise(t.Context(), db, storeWith(t, db, test.stay, test.changes...))
			if err != nil {
				t.Fatal(err)
			}
			wantNoDiff(t, "advice", describe(advice), test.want)
		})
	}
}

func TestANightThatWasSoldOutLaterIsNotOffered(t *testing.T) {
	site := siteWith(t, usualTents, "sold_out: [{from: 20 February 2027, to: 21 February 2027}]")
	db := openDB(t)
	e := storeWith(t, db, stayOf(site, 3, "Deluxe", 20, 22), marking(enquiry.Booked), marking(enquiry.Lost))
	soldOutAt := map[int]time.Time{20: february(1).Time(), 21: february(3).Time()}
	advisor := Advisor{Site: site, Today: february(4)}
	advisor.WasSoldOutAfter = func(_ content.Tent, night calendar.Day, after time.Time) bool {
		return soldOutAt[night.Day].After(after)
	}
	advice, err := advisor.Advise(t.Context(), db, e)
	if err != nil {
		t.Fatal(err)
	}
	wantNoDiff(t, "advice", describe(advice), "open deluxe 20")
}

func openDB(t *testing.T) *store.DB {
	db, err := store.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// storeWith stores an enquiry under a new reference, and makes changes to it on the second of the month.
func storeWith(t *testing.T, db *store.DB, e enquiry.Enquiry, changes ...enquiry.Change) enquiry.Enquiry {
	e.Reference = rand.Text()
	if err := enquiry.Insert(t.Context(), db, e); err != nil {
		t.Fatal(err)
	}
	for _, change := range changes {
		change.At = february(2).Time()
		result, err := enquiry.Update(t.Context(), db, e.Reference, len(e.History), change)
		if err != nil {
			t.Fatal(err)
		}
		e = result.Enquiry
	}
	return e
}
