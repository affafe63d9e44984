package main

import (
	"strings"
	"testing"

	"camp/internal/browsertest"
	"camp/internal/enquiries/enquiry"
	"camp/internal/live/checkout/gittest"
)

func adviceOn(page browsertest.Page, kind string) string {
	return strings.Join(page.Texts("[data-advice="+kind+"]"), "")
}

func TestFullNightsAreSoldOutAndOpenedAgainFromTheEnquiry(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	stays := openStayStore(t, o)
	group := stays.book(tenthTo12th+"&"+sixPremium, "tent=Deluxe Swiss Tent&tents=16&adults=32")
	path := "/edit/enquiries/" + group.Reference
	const sellForm, openForm = "[data-advice=sell-out] form", "[data-advice=open] form"

	sold := o.wantSaved(o.SubmitForm(o.Get(path), sellForm))
	wantEqual(t, "screen after selling out", sold.URL.Path, path)
	wantEqual(t, "offer after selling out", adviceOn(sold, "sell-out"), "")
	wantContains(t, detailsOfNight(o.Get(january2090), "2090-01-11"), "except Super Deluxe Swiss Tent")
	undone := o.wantSaved(o.SubmitForm(sold, "[data-saved] form"))
	wantEqual(t, "screen after the undo", undone.URL.Path, path)
	wantEqual(t, "state after the undo", stateOfNight(o.Get(january2090), "2090-01-11"), "open")
	o.wantSaved(o.SubmitForm(undone, sellForm))

	// Another stay fills one of the nights after the offer was shown.
	stays.mark(group, enquiry.Lost)
	offered := o.Get(path)
	stays.book("checkin=2090-01-11&checkout=2090-01-12&" + sixPremium)
	o.wantSaved(o.SubmitForm(offered, openForm))
	month := o.Get(january2090)
	wantEqual(t, "the freed night", stateOfNight(month, "2090-01-10"), "open")
	wantEqual(t, "the night that is full again", detailsOfNight(month, "2090-01-11"), "Sold out: Premium Swiss Tent")

	o.wantSaved(o.markNights(month, "sold-out", "2090-01-10"))
	wantEqual(t, "offer for a night that was sold out later", adviceOn(o.Get(path), "open"), "")
}

func TestWithGitTheBookingsAreShownAndTheAdviceHasNoButton(t *testing.T) {
	t.Parallel()
	folder := tinyFolder(t)
	o := serveAndSignIn(t, newInstall(t).withGit(gittest.New(t, folder.dir)))
	o.folder = folder
	stays := openStayStore(t, o)
	stays.book(tenthTo12th + "&" + sixPremium)
	page := o.Get("/edit/enquiries/" + stays.book(tenthTo12th+"&"+onePremium).Reference)
	wantContains(t, adviceOn(page, "overfill"), "11 January 2090 · Premium Swiss Tent: 7 of 6 taken")
	wantLen(t, "buttons", page.Texts("[data-advice] form"), 0)
	wantEqual(t, "count", takenOn(o.Get(premium2090), "2090-01-10"), "7 of 6")
}

func TestARowThatIsMarkedInTheListOffersItsNights(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	stays := openStayStore(t, o)
	guest := stays.mark(stays.book(tenthTo12th+"&"+sixPremium), enquiry.Answered)
	marked := o.SubmitForm(o.Get("/edit/enquiries?status=answered"), "form.pills", "status", "booked")
	sold := o.wantSaved(o.SubmitForm(marked, "[data-advice=sell-out] form"))
	wantEqual(t, "screen after selling out", sold.URL.Path, "/edit/enquiries")
	wantEqual(t, "filter after selling out", sold.URL.Query().Get("status"), "answered")

	lost := o.SubmitForm(o.Get("/edit/enquiries/"+guest.Reference), "form.pills", "status", "lost")
	wantContains(t, adviceOn(lost, "open"), "11 January 2090 · Premium Swiss Tent")
}
