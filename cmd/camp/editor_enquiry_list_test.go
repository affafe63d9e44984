package main

import (
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"testing"

	"camp/internal/browsertest"
	"camp/internal/enquiries/enquiry"
	"camp/views"
)

func listedReferences(page browsertest.Page) []string { return page.Texts(".enquiries > li @id") }

func (o *owner) markRow(page browsertest.Page, reference string, status enquiry.Status) browsertest.Page {
	return o.SubmitForm(page, fmt.Sprintf("[id='%s'] form.pills", reference), "status", string(status))
}

func TestMarkingKeepsThePlaceInTheListAndIsUndone(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.camp.storeEnquiries(350)
	first := o.Get("/edit/enquiries?status=waiting")
	shown := listedReferences(first)
	last := shown[len(shown)-1]

	marked := o.markRow(o.markRow(first, shown[0], enquiry.Junk), last, enquiry.Booked)
	wantNoDiff(t, "rows after marking", listedReferences(marked), shown)
	wantEqual(t, "the row that the browser scrolls to", marked.URL.Fragment, last)
	wantContains(t, marked.Find(".enquiries > :last-child").Text(), "Marked as “Booked”", "not confirmed yet")
	second := o.Get(marked.Texts("main > .button--quiet @href")[0])
	wantNoDiff(t, "the next page", listedReferences(second), []string{"50", "40", "30", "20", "10"})

	undone := o.SubmitForm(marked, ".marked", "status", marked.Texts(".marked button @value")[0])
	wantNoDiff(t, "rows after undoing", listedReferences(undone), shown)
	wantLen(t, "booked stays", listedReferences(o.Get("/edit/enquiries?status=booked")), 0)

	stale := o.markRow(first, shown[0], enquiry.Answered)
	wantContains(t, stale.Find("[data-conflict]").Text(), editorEmail, "Junk")
	wantNoDiff(t, "junk", listedReferences(o.Get("/edit/enquiries?status=junk")), shown[:1])
}

func TestAQuoteThatHasSoldOutSaysSoUntilItIsBooked(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	reference := o.server.wantOutcome(t, views.Sent,
		"checkin", "2090-01-10", "checkout", "2090-01-11", "adults", "2", "tent", "deluxe-swiss-tent", "source", "<b>x",
	)
	price := o.Get("/edit/enquiries").Texts(".price")[0]
	o.wantSaved(o.markNights(o.Get(january2090), "sold-out", "2090-01-10"))
	list := o.Get("/edit/enquiries")
	wantNoDiff(t, "price of the quote", list.Texts(".enquiry-row .price"), []string{"Sold out"})
	booked := o.markRow(list, reference, enquiry.Booked)
	wantNoDiff(t, "price of the booking", booked.Texts(".enquiry-row .price"), []string{price})

	wantNoDiff(t, "results", o.Get("/edit/results").Texts("#by-source tbody tr > *"), []string{"<b>x", "1", "1", price})
	warning := o.Get("/edit/enquiries/" + reference + "/erase").Find("[role=alert]").Text()
	wantContains(t, warning, reference, "Booked", "10 January 2090")
}

func TestEnquiriesOfEarlierReleasesAreFoundAndLeaveNoTraceInTheIndex(t *testing.T) {
	t.Parallel()
	camp := newInstall(t)
	copyLegacyDatabase(t, filepath.Join("testdata", "released-2"), camp)
	o := serveAndSignIn(t, camp)
	for _, e := range camp.enquiries() {
		found := listedReferences(o.Get("/edit/enquiries?q=" + url.QueryEscape(e.Name+" "+e.Phone)))
		wantEqual(t, e.Name+" is found", slices.Contains(found, e.Reference), true)
	}

	reference := o.server.wantOutcome(t, views.Sent, "name", "Zørbä", "phone", "90817 26354", "email", "z@example.net")
	wantNoDiff(t, "matches", listedReferences(o.Get("/edit/enquiries?q=zorba")), []string{reference})
	o.SubmitForm(o.Get("/edit/enquiries/"+reference+"/erase"), "main form")
	wantNoTrace(t, camp.dataDir, "zorba", "081726354", "536271809")
}

func TestTwoPeopleAtOneBrowserAreNotTheSameGuest(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	browser := browsertest.New(t, o.URL)
	first := browser.Enquire("name", "Asha", "email", "asha@example.org").Reference()
	browser.Enquire("name", "Vikram", "email", "vikram@example.org")
	wantEqual(t, "the enquiry that Vikram's follows", o.camp.enquiries()[1].Follows, "")

	o.SubmitForm(o.Get("/edit/enquiries/"+first+"/erase"), "main form")
	wantNoDiff(t, "names after erasing", o.Get("/edit/enquiries").Texts(".enquiry-row h2"), []string{"Vikram"})
	wantNoTrace(t, o.camp.dataDir, "asha@example.org")
}

func TestTextsToTranslateAreFoundHoweverTheyAreTyped(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.save("/edit/site/tents", "tents.0.name", "Rani’s Café")
	page := o.Get("/edit/translate/hi?q=" + url.QueryEscape("rani's cafe "))
	wantContains(t, page.Find("main").Text(), "Rani’s Café")
}
