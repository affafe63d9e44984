package main

import (
	"net/http"
	"strings"
	"testing"

	"camp/internal/browsertest"
	"camp/views"
)

// Package edit tests what a save does to the files. These tests check what the owner and the guests then see.

func (o *owner) estimateText(tent, checkin, checkout string) string {
	return o.publicText("/contact/estimate?guests=2&tent=" + tent + "&checkin=" + checkin + "&checkout=" + checkout)
}

func TestGuestsAreQuotedEachTentsOwnPriceAfterRenamesAndARemoval(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.wantSaved(o.addItem("/edit/site/seasons", "rates.seasons",
		"rates.seasons.0.name", "Winter",
		"rates.seasons.0.from", "2090-01-01",
		"rates.seasons.0.to", "2090-02-28",
		"rates.seasons.0.prices.Premium Swiss Tent", "15,000",
		"rates.seasons.0.prices.Super Deluxe Swiss Tent", "11,000",
		"rates.seasons.0.prices.Deluxe Swiss Tent", "7,000",
	))
	o.wantSaved(o.addItem("/edit/site/sold-out", "rates.sold_out",
		"rates.sold_out.0.from", "2090-03-01",
		"rates.sold_out.0.to", "2090-03-01",
		"rates.sold_out.0.tents", "Deluxe Swiss Tent",
	))
	wantContains(t, o.Get("/edit/history").Text(), "Added Seasons: Winter")

	o.save("/edit/site/tents", "tents.1.name", "Deluxe Swiss Tent", "tents.2.name", "Standard Tent")
	wantContains(t, o.estimateText("Deluxe+Swiss+Tent", "2090-01-10", "2090-01-11"), "₹11,000")
	wantContains(t, o.estimateText("Deluxe+Swiss+Tent", "2090-03-01", "2090-03-02"), "₹8,999")
	wantContains(t, o.estimateText("Standard+Tent", "2090-01-10", "2090-01-11"), "₹7,000")
	wantContains(t, o.estimateText("Standard+Tent", "2090-03-01", "2090-03-02"), "Sold out: 1 March 2090")

	replaced := o.SubmitForm(o.trySave("/edit/site/tents", "do", "remove tents.2"), draftForm, "do", "add tents")
	asked := o.SubmitForm(replaced, draftForm, "tents.2.name", "Deluxe swiss tent!", "tents.2.price", "4,000")
	wantContains(t, problemsOn(asked),
		`Removing "Standard Tent" also removes its price of ₹7,000 in "Winter"`,
		"sold-out nights: 1 March 2090",
	)
	o.wantSaved(asked)
	wantContains(t, o.estimateText("deluxe-swiss-tent-2", "2090-02-28", "2090-03-02"), "₹8,000")
}

func TestAnEnquiryFollowsItsTentThroughARename(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	guest := browsertest.New(t, o.URL)
	sent := guest.Enquire("tent", "Deluxe Swiss Tent", "checkin", "2090-02-01", "checkout", "2090-02-02", "adults", "2")
	o.save("/edit/site/tents",
		"tents.1.name", "Deluxe Swiss Tent",
		"tents.2.name", "Standard Tent",
		"tents.2.id", "standard",
	)
	enquiryTextWhenSoldOut := func(tent string) string {
		o.wantSaved(o.addItem("/edit/site/sold-out", "rates.sold_out",
			"rates.sold_out.0.from", "2090-02-01",
			"rates.sold_out.0.to", "2090-02-01",
			"rates.sold_out.0.tents", tent,
		))
		defer o.undo(0)
		return o.Get("/edit/enquiries/" + sent.Reference()).Text()
	}
	wantNotContains(t, enquiryTextWhenSoldOut("Deluxe Swiss Tent"), "dates are sold out")
	wantContains(t, enquiryTextWhenSoldOut("Standard Tent"), "dates are sold out")
}

func TestAPriceForATentThatHasGoneIsMarked(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	prices := o.Get("/edit/site/prices")
	soldOut := o.trySave("/edit/site/sold-out", "do", "add rates.sold_out")
	o.wantSaved(o.SubmitForm(o.trySave("/edit/site/tents", "do", "remove tents.1"), draftForm))
	wantContains(t, problemsOn(o.SubmitForm(prices, draftForm, "tents.1.price", "9,500")), "this price cannot be saved")
	ticked := o.SubmitForm(soldOut, draftForm,
		"rates.sold_out.0.from", "2090-02-01",
		"rates.sold_out.0.to", "2090-02-01",
		"rates.sold_out.0.tents", "Super Deluxe Swiss Tent",
	)
	wantContains(t, problemsOn(ticked), `removed or replaced "Super Deluxe Swiss Tent"`)
	wantNotContains(t, ticked.Find("main").Text(), "super-deluxe-swiss-tent")
}

func TestAFormThatComesBackChangedAsksWhetherItReplacesItsSave(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	for button, keepsFirst := range map[string]bool{"Replace": false, "Keep both": true} {
		form := o.SubmitForm(o.Get("/edit/page"), draftForm, "do", "restore")
		o.wantSaved(o.SubmitForm(form, draftForm, "title", button+" first"))
		asked := o.SubmitForm(form, draftForm, "title", button+" second")
		wantContains(t, asked.Find("[role=alert]").Text(), "You have saved this form before", button+" first")
		action := asked.Find(".actions button:contains('"+button+"')").AttrOr("value", "")
		o.wantSaved(o.SubmitForm(asked, draftForm, "do", action))
		pages := o.Get("/edit/pages").Text()
		wantContains(t, pages, button+" second")
		wantEqual(t, "the first page is listed after "+button, strings.Contains(pages, button+" first"), keepsFirst)
	}
}

func TestAFormOfAnotherVersionIsOpenedAfreshAndSavesNothing(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	before := readFiles(t, o.folder.dir)
	for _, base := range []string{`{"f":[{"k":"tents","l":[]}]}`, `{"Tree":{"f":[null]}}`, ""} {
		page := o.trySave("/edit/site/prices", "base", base, "tents.0.price", "14,000")
		wantContains(t, problemsOn(page), "opened afresh")
	}
	wantFiles(t, o.folder.dir, before)
}

func TestASiteNoticeSaysWhenItWillShowAndKeepsItsPageFromBeingDeleted(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.save("/edit/page", "title", "Holi", "from", "2090-03-01", "to", "2090-03-20")
	saved := o.wantSaved(o.addItem("/edit/site/notices", "notices",
		"notices.0.text", "Come for Holi",
		"notices.0.link", "/holi",
	))
	wantContains(t, problemsOn(saved), "This notice will show from 1 March 2090")

	renamed := o.wantSaved(o.trySave("/edit/page/holi", "name", "spring"))
	wantContains(t, renamed.Find("[data-saved]").Text(), "Holi, Address: holi → spring")
	refused := o.SubmitForm(o.Get("/edit/page/spring"), ".fold form", "do", "delete")
	wantContains(t, problemsOn(refused), `The notice "Come for Holi" links to this page`)
	wantNotContains(t, problemsOn(refused), "/gallery")
	wantContains(t, strings.Join(refused.Texts(".problems a @href"), " "), "/edit/site/notices?at=notices.0.link")
}

func TestSigningInAfterPressingAButtonLeadsBackToItsScreen(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	enquiryPath := "/edit/enquiries/" + o.server.wantOutcome(t, views.Sent)
	o.save("/edit/site/prices", "tents.0.price", "14,000")
	formOnScreen := map[string]string{enquiryPath: "form[action$='/status']", "/edit/history": ".records form"}
	for screen, form := range formOnScreen {
		signedOut := browsertest.New(t, o.URL)
		signIn := signedOut.SubmitForm(o.Get(screen), form, "status", "junk")
		page := signedOut.SubmitForm(signIn, "main form", "email", editorEmail, "code", o.camp.signInCode())
		wantStatus(t, page, http.StatusOK)
		wantEqual(t, "path after signing in", page.URL.Path, screen)
	}
}
