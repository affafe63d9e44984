package occupancy

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
)

const (
	deluxe  = "{id: deluxe, name: Deluxe, price: 5000, count: 3}"
	premium = "{id: premium, name: Premium, price: 8000, count: 1}"
	dunes   = "{id: dunes, name: Dunes, price: 9000, nights: 2, uses: deluxe}"
	safari  = "{id: safari, name: Safari, price: 9000, nights: 2, uses: deluxe, count: 1}"
	hut     = "{id: hut, name: Hut, price: 2000}"

	usualTents = deluxe + ", " + premium + ", " + dunes
)

var tentsAndRates = regexp.MustCompile(`(?m)^(tents|rates):\n(?:[ #].*\n|\n)*`)

// siteWith returns the sample with other tents. rates are more keys of its tariff.
func siteWith(t *testing.T, tents, rates string) *content.Site {
	t.Helper()
	text := tentsAndRates.ReplaceAllString(string(content.Sample), "")
	text += "\ntents: [" + tents + "]\nrates: {estimate: yes, " + rates + "}\n"
	site, problems := content.Parse([]byte(text))
	if errors := problems.Errors(); len(errors) > 0 {
		t.Fatal(errors)
	}
	return site
}

// february returns a day of February 2027, in which all these tests take place.
func february(day int) calendar.Day { return calendar.Day{Year: 2027, Month: time.February, Day: day} }

// stayOf returns an enquiry for some tents, with two adults in each. It arrived on the first of the month.
func stayOf(site *content.Site, count int, tent string, checkin, checkout int) enquiry.Enquiry {
	form := url.Values{
		"checkin": {february(checkin).ISO()}, "checkout": {february(checkout).ISO()},
		"adults": {fmt.Sprint(2 * count)}, "tents": {fmt.Sprint(count)}, "tent": {tent},
	}
	e := enquiry.New(enquiry.FromForm(form), february(1).Time())
	e.IdentifyTent(site)
	return e
}

func booked(e enquiry.Enquiry) enquiry.Enquiry {
	e.Status = enquiry.Booked
	return e
}

func wantNoDiff[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestANightCountsEachTentOnce(t *testing.T) {
	site := siteWith(t, usualTents+", "+safari, "")
	removed := booked(stayOf(site, 1, "Hut", 13, 14))
	removed.TentID = "hut"
	held := New(site, []enquiry.Enquiry{
		booked(stayOf(site, 1, "Deluxe", 10, 12)),
		booked(stayOf(site, 1, "Dunes", 11, 13)),
		booked(stayOf(site, 2, "Premium", 12, 13)),
		booked(stayOf(site, 2, "", 13, 14)),
		removed,
		booked(stayOf(site, 1, "Safari", 14, 16)),
	})
	for day, want := range map[int]string{
		9:  "all 0/4, deluxe 0/3, premium 0/1, dunes 0/3, safari 0/1",
		10: "all 1/4, deluxe 1/3, premium 0/1, dunes 1/3, safari 0/1",
		11: "all 2/4, deluxe 2/3, premium 0/1, dunes 2/3, safari 2/3",
		12: "all 3/4, deluxe 1/3, premium 2/1, dunes 1/3, safari 0/1, overfilled",
		13: "all 3/4, deluxe 0/3, premium 0/1, dunes 0/3, safari 0/1, 3 unplaced",
		14: "all 1/4, deluxe 1/3, premium 0/1, dunes 1/3, safari 1/1",
	} {
		night := held.On(february(day))
		got := []string{fmt.Sprintf("all %d/%d", night.Camp().Taken, night.Camp().Capacity)}
		for _, tent := range site.Tents {
			got = append(got, fmt.Sprintf("%s %d/%d", tent.ID, night.Tent(tent).Taken, night.Tent(tent).Capacity))
		}
		if night.IsOverfilled() {
			got = append(got, "overfilled")
		}
		if night.Unplaced > 0 {
			got = append(got, fmt.Sprint(night.Unplaced, " unplaced"))
		}
		wantNoDiff(t, fmt.Sprint("night of ", day), strings.Join(got, ", "), want)
	}
}

func TestATentWithoutACountLeavesTheCampsSizeUnknown(t *testing.T) {
	site := siteWith(t, deluxe+", "+hut, "")
	night := New(site, []enquiry.Enquiry{booked(stayOf(site, 9, "Hut", 10, 11))}).On(february(10))
	wantNoDiff(t, "usage of the camp", night.Camp(), Usage{Taken: 9})
	wantNoDiff(t, "overfilled", night.IsOverfilled(), false)
}

func TestARosterSortsTheStaysAndCountsThePeople(t *testing.T) {
	site := siteWith(t, usualTents, "")
	named := func(name string, e enquiry.Enquiry) enquiry.Enquiry {
		e.Name = name
		return booked(e)
	}
	held := []enquiry.Enquiry{
		named("arrives", stayOf(site, 2, "Deluxe", 10, 11)),
		named("stays", stayOf(site, 1, "Premium", 9, 11)),
		named("leaves", stayOf(site, 1, "Deluxe", 8, 10)),
		named("reversed", stayOf(site, 1, "Deluxe", 12, 10)),
	}
	roster := NewRoster(site, held, february(10), february(1))
	var got []string
	for _, group := range [][]Visit{roster.Arriving, roster.Staying, roster.Leaving, roster.Undated} {
		for _, visit := range group {
			got = append(got, visit.Name)
		}
		got = append(got, "|")
	}
	wantNoDiff(t, "groups", strings.Join(got, " "), "arrives | stays | leaves | reversed |")
	wantNoDiff(t, "people", roster.Sleepers(), Headcount{People: 6})
	wantNoDiff(t, "tents", roster.Night.All, 3)

	held[0].Checkout = ""
	roster = NewRoster(site, held, february(10), february(1))
	wantNoDiff(t, "arrivals with one that has no check-out", len(roster.Arriving), 1)
	wantNoDiff(t, "people with that arrival", roster.Sleepers(), Headcount{People: 2, IsIncomplete: true})
}
