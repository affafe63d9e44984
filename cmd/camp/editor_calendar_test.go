package main

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"camp/internal/browsertest"
	"camp/internal/live/checkout/gittest"
)

const (
	calendarForm = "form[data-calendar]"
	january2090  = "/edit/calendar?month=2090-01"
	deluxe2090   = january2090 + "&tent=deluxe-swiss-tent"
)

// markNights ticks nights on a calendar, and presses one of its two buttons.
func (o *owner) markNights(page browsertest.Page, button string, nights ...string) browsertest.Page {
	values := page.FormValues(calendarForm, "do", button)
	values["night"] = nights
	return o.Do(http.MethodPost, page.Texts(calendarForm + " @action")[0], values.Encode())
}

func stateOfNight(page browsertest.Page, night string) string {
	return strings.Join(page.Texts("[for=night-"+night+"] @data-state"), "")
}

func detailsOfNight(page browsertest.Page, night string) string {
	return strings.Join(page.Texts("#night-"+night+"-details .note"), "")
}

// newOwnerWithTariff has a season, a package, a closure and a yearly sold-out night in January 2090.
func newOwnerWithTariff(t *testing.T) *owner {
	o := newOwner(t)
	// The key "seasons" comes again further down, so its pattern takes the rest of the file.
	o.folder.editSiteFile(
		`(?m)^tents:\n`, "tents:\n  - {name: Dunes, price: 18000, nights: 2, uses: Deluxe Swiss Tent}\n",
		`(?ms)^  seasons:\n(.*)`, `  seasons:
    - name: Deep winter
      from: 3 January 2090
      to: 15 January 2090
      prices: {Deluxe Swiss Tent: 7000, Dunes: 20000}
      weekend_prices: {Deluxe Swiss Tent: 8000}
    - {name: Quiet days, from: 10 January 2090, to: 10 January 2090, percent_off: 10}
$1`,
		`(?m)^  sold_out:\n`, "  sold_out:\n    - {from: 26 January, to: 26 January}\n",
		`(?m)^  closed:\n`, "  closed:\n    - {name: Repairs, from: 30 January 2090, to: 31 January 2090}\n",
	)
	o.server.awaitText(t, "/rates", "Dunes")
	return o
}

func TestTheCalendarTellsEachNightsPriceAndSeason(t *testing.T) {
	t.Parallel()
	o := newOwnerWithTariff(t)
	page := o.Get(deluxe2090)
	for night, want := range map[string]string{
		"2090-01-02": "Open · ₹5,999 · The usual price",
		"2090-01-03": "Open · ₹7,000 · Deep winter",
		"2090-01-06": "Open · ₹8,000 · Deep winter",
		"2090-01-10": "Open · ₹6,300 · Quiet days",
		"2090-01-26": "Sold out · ₹5,999 · The usual price",
		"2090-01-30": "Closed · Repairs",
	} {
		wantEqual(t, "details of "+night, detailsOfNight(page, night), want)
	}
	wantNoDiff(t, "price in the cell", page.Texts("[for=night-2090-01-06] .night__figure"), []string{"₹8,000"})

	acrossSeasons := detailsOfNight(o.Get(january2090+"&tent=dunes"), "2090-01-02")
	wantEqual(t, "details of a package", acrossSeasons, "Open · ₹19,000 · The usual price · Deep winter")
	wantContains(t, detailsOfNight(o.Get(deluxe2090+"&language=hi"), "2090-01-02"), "सामान्य दाम")
}

func TestANightNamesOnlyAFewOfManySoldOutTents(t *testing.T) {
	t.Parallel()
	var huts strings.Builder
	for i := 1; i <= 9; i++ {
		fmt.Fprintf(&huts, "  - {name: Hut %d, price: 6000}\n", i)
	}
	o := newOwner(t)
	o.folder.editSiteFile(
		`(?m)^tents:\n`, "tents:\n"+huts.String(),
		`(?m)^  sold_out:\n`, `  sold_out:
    - {from: 2 January 2090, to: 4 January 2090, tents: [hut-1, hut-2, hut-3]}
    - {from: 3 January 2090, to: 4 January 2090, tents: [hut-4, hut-5]}
    - {from: 4 January 2090, to: 4 January 2090, tents: [hut-6, hut-7]}
`,
	)
	o.server.awaitText(t, "/rates", "Hut 9")
	page := o.Get(january2090)
	for night, want := range map[string]string{
		"2090-01-02": "Sold out: Hut 1, Hut 2, Hut 3",
		"2090-01-03": "Sold out: Hut 1, Hut 2, Hut 3 and 2 more",
		"2090-01-04": "Sold out, except Hut 8, Hut 9, Premium Swiss Tent and 2 more",
	} {
		wantEqual(t, "details of "+night, detailsOfNight(page, night), want)
	}
}

func TestNightsAreSoldOutOpenedInTheMiddleAndPutBack(t *testing.T) {
	t.Parallel()
	o := newOwnerWithTariff(t)
	sold := o.markNights(o.Get(january2090), "sold-out", "2090-01-04", "2090-01-05", "2090-01-06")
	wantContains(t, sold.Texts(".lines li")[0], "Sold out: 4", "6 January 2090 · All tents")
	wantEqual(t, "state after selling out", stateOfNight(sold, "2090-01-05"), "sold-out")

	opened := o.markNights(o.Get(deluxe2090), "open", "2090-01-05")
	wantNoDiff(t, "history", opened.Texts(".lines li"), []string{"Open again: 5 January 2090 · Deluxe Swiss Tent"})
	wantEqual(t, "state of the opened night", stateOfNight(opened, "2090-01-05"), "open")
	wantEqual(t, "state of the next night", stateOfNight(opened, "2090-01-06"), "sold-out")
	wantEqual(t, "state of the package", stateOfNight(o.Get(january2090+"&tent=dunes"), "2090-01-05"), "open")
	wantEqual(t, "state for all tents", stateOfNight(o.Get(january2090), "2090-01-05"), "some")

	putBack := o.SubmitForm(opened, "[data-saved] form")
	wantEqual(t, "tent after putting back", putBack.URL.Query().Get("tent"), "deluxe-swiss-tent")
	wantEqual(t, "state after putting back", stateOfNight(putBack, "2090-01-05"), "sold-out")
	o.wantSaved(o.undo(2))
	wantEqual(t, "state after the first save is put back", stateOfNight(o.Get(january2090), "2090-01-05"), "open")
}

func TestARefusedMarkingSaysWhyAndKeepsTheChosenNights(t *testing.T) {
	t.Parallel()
	o := newOwnerWithTariff(t)
	o.wantSaved(o.markNights(o.Get(deluxe2090), "sold-out", "2090-01-25"))
	before := o.folder.readSiteFile()
	wantRefused := func(page browsertest.Page, reason string) {
		t.Helper()
		wantStatus(t, page, http.StatusUnprocessableEntity)
		wantContains(t, strings.Join(page.Texts("[role=alert]"), ""), reason)
	}

	yearly := o.markNights(o.Get(january2090), "open", "2090-01-25", "2090-01-26")
	wantRefused(yearly, "26 January 2090 is in a period that is sold out every year")
	wantNoDiff(t, "chosen nights", yearly.FormValues(calendarForm)["night"], []string{"2090-01-25", "2090-01-26"})
	wantRefused(o.markNights(o.Get(january2090+"&tent=dunes"), "open", "2090-01-25"), "Open that tent first")
	wantRefused(o.markNights(o.Get(january2090), "sold-out", "2020-01-01"), "1 January 2020 has passed")
	wantRefused(o.markNights(o.Get(january2090), "sold-out"), "Tap one or more nights")
	wantStatus(t, o.markNights(o.Get(january2090), "sold-out", "2090-02-30"), http.StatusForbidden)
	wantStatus(t, o.markNights(o.Get(january2090), "", "2090-01-25"), http.StatusForbidden)
	wantEqual(t, "site file", o.folder.readSiteFile(), before)

	leftOpen := o.Get(january2090 + "&tent=dunes")
	o.folder.editSiteFile(`Dunes`, "Oasis", `, id: dunes`, "")
	o.server.awaitText(t, "/rates", "Oasis")
	gone := o.markNights(leftOpen, "sold-out", "2090-01-02")
	wantRefused(gone, "removed or renamed")
	wantLen(t, "chosen nights after the tent has gone", gone.FormValues(calendarForm)["night"], 0)
}

func TestAnAddressWithoutACalendarShowsThisMonthAndSaysSo(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	thisMonth := o.Get("/edit/calendar").Texts("#month")
	for _, query := range []string{"month=2090-13", "month=soon", "month=0000-01", "month=9999-12", "tent=igloo"} {
		page := o.Get("/edit/calendar?" + query)
		wantStatus(t, page, http.StatusNotFound)
		wantLen(t, "alerts for "+query, page.Texts("[role=alert]"), 1)
		wantNoDiff(t, "month for "+query, page.Texts("#month"), thisMonth)
	}
	wantLen(t, "nights to choose in a past month", o.Get("/edit/calendar?month=2020-01").Texts("[name=night]"), 0)
}

func TestWithARepositoryTheCalendarIsReadOnly(t *testing.T) {
	t.Parallel()
	o := serveAndSignIn(t, newInstall(t).withGit(gittest.New(t, tinyFolder(t).dir)))
	wantLen(t, "links to the calendar", o.Get("/edit").Texts(`[href="/edit/calendar"]`), 1)
	page := o.Get(deluxe2090)
	wantContains(t, detailsOfNight(page, "2090-01-02"), "₹5,999")
	wantLen(t, "forms", page.Texts("main form"), 0)
	token := o.Get("/edit/devices").Texts("[name=csrf] @value")[0]
	posted := o.Do(http.MethodPost, january2090, "do=sold-out&night=2090-01-02&csrf="+token)
	wantStatus(t, posted, http.StatusMethodNotAllowed)
}

func TestTheFirstMarkingOnTheSampleReachesTheGuestsAndIsPutBack(t *testing.T) {
	t.Parallel()
	o := serveAndSignIn(t, newInstall(t))
	estimate := "/contact/estimate?checkin=2090-01-04&checkout=2090-01-06&guests=2"
	saved := o.wantSaved(o.markNights(o.Get(january2090), "sold-out", "2090-01-05"))
	wantContains(t, o.publicText(estimate), "Sold out: 5 January 2090")
	o.wantSaved(o.SubmitForm(saved, "[data-saved] form"))
	wantNotContains(t, o.publicText(estimate), "Sold out")
}

func TestAPackageShowsNoPriceWhereItsSecondNightIsSoldOut(t *testing.T) {
	t.Parallel()
	o := newOwnerWithTariff(t)
	o.markNights(o.Get(deluxe2090), "sold-out", "2090-01-10")
	dunes := o.Get(january2090 + "&tent=dunes")
	wantContains(t, detailsOfNight(dunes, "2090-01-08"), "₹20,000")
	wantContains(t, detailsOfNight(dunes, "2090-01-09"), "cannot begin on this night")
	wantNotContains(t, detailsOfNight(dunes, "2090-01-09"), "₹")
}
