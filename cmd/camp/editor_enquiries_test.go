package main

import (
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"camp/internal/browsertest"
	"camp/internal/media/library/librarytest"
	"camp/views"
)

func TestAnEnquiryIsFollowedToItsAnswer(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	o := serveAndSignIn(t, camp)
	guest := browsertest.New(t, o.URL)
	typed := browsertest.GuestFields(
		"name", "=1+1 <i>राज</i>",
		"phone", "81234 56789",
		"tent", "deluxe-swiss-tent",
		"checkin", "2090-12-30",
		"checkout", "2091-01-01",
		"adults", "2",
		"child_count", "1",
		"children", "9",
		"source", "instagram",
	)
	first := guest.SubmitEnquiryForm(guest.Get("/hi/contact"), typed...).Reference()
	second := o.server.wantOutcome(t, views.Sent, "email", "other@example.org")
	awaitMail(t, brevo, "/edit/enquiries/"+first)
	listedLinks := func(query string) string {
		return strings.Join(o.Get("/edit/enquiries"+query).Texts(".enquiry-row @href"), " ")
	}
	wantContains(t, o.Get("/edit/enquiries").Text(), "=1+1 <i>राज</i>", "₹23,748", "instagram", "Waiting for 0 min")

	page := o.Get("/edit/enquiries/" + first)
	const quote = "[data-message=quote] "
	quoteLinks := page.Texts(quote + `[href^="https://wa.me/918123456789"], ` + quote + `[href^=mailto] @href`)
	wantLen(t, "links with the quote", quoteLinks, 2)
	for _, href := range quoteLinks {
		reply, _ := url.QueryUnescape(href)
		wantContains(t, reply, "₹23,748", "दिसंबर", "/stay/")
	}
	wantContains(t, page.Find("#message-quote-whole").Text(), "/hi/terms")
	o.SubmitForm(page, "form.pills", "status", "booked")
	o.trySave("/edit/enquiries/"+first, "note", "Advance <paid>")
	wantContains(t, problemsOn(o.SubmitForm(page, draftForm, "note", "From an old tab")), "Advance <paid>")
	wantEqual(t, "the list", listedLinks(""), "/edit/enquiries/"+second+" /edit/enquiries/"+first)
	wantEqual(t, "the search results", listedLinks("?q=advance"), "/edit/enquiries/"+first)

	export := o.Get("/edit/enquiries.csv").HTML
	wantContains(t, export, "'=1+1", "booked", "Advance <paid>", "instagram")
	wantEqual(t, "the downloaded export", export, o.camp.run("enquiries", "export"))

	confirmation := o.Get("/edit/enquiries/" + first + "/erase")
	wantContains(t, confirmation.Text(), "Telegram", "guest@example.org")
	o.SubmitForm(confirmation, "main form")
	wantEqual(t, "the list after erasing", listedLinks(""), "/edit/enquiries/"+second)
	wantNoTrace(t, camp.dataDir, "guest@example.org", "Advance <paid>")
}

func TestTheListAndTheReplySayThatTheNightsAreSoldOut(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.wantSaved(o.addItem("/edit/site/sold-out", "rates.sold_out",
		"rates.sold_out.0.from", "2090-12-31",
		"rates.sold_out.0.to", "2090-12-31",
	))
	reference := o.server.wantOutcome(t, views.Sent, "checkin", "2090-12-30", "checkout", "2091-01-01")
	wantContains(t, o.Get("/edit/enquiries").Find(".enquiry-row .price").Text(), "Sold out")
	reply := o.Get("/edit/enquiries/" + reference).Find("#message-apology").Text()
	wantContains(t, reply, "Sold out: 31 December 2090.")
	wantNotContains(t, reply, "hold a tent")
}

func TestTheFirstScreenSaysWhatIsNotReadyAndWhatIsBroken(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	o := serveAndSignIn(t, camp)
	wantContains(t, o.Get("/edit").Text(),
		"Not yet ready",
		"no public address",
		"No real mail",
		"still the sample's",
		"no backup",
	)
	o.server.wantOutcome(t, views.Sent)
	o.camp.run("backup", filepath.Join(t.TempDir(), "camp.db"))
	wantContains(t, o.Get("/edit").Text(), "Enquiries go to inbox@example.com", "The last backup was made", "1 waiting")

	o.server.kill()
	files, _ := filepath.Glob(filepath.Join(camp.dataDir, "camp.db*"))
	for _, file := range files {
		noError(t, os.Remove(file))
	}
	o.restart()
	wantContains(t, o.Get("/edit/enquiries").Text(), "The earlier enquiries were gone")
	wantContains(t, o.Get("/readyz").HTML, "degraded", "camp.db was gone")
	awaitMail(t, brevo, "backup")
}

func TestAnArchiveRestoresTheSiteAndHoldsNoSecret(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.save("/edit/site/prices", "tents.0.price", "14,000")
	reference := o.server.wantOutcome(t, views.Sent)
	want := readFiles(t, o.folder.dir)
	for _, stray := range []string{".env", "passwords.txt", "pages/notes.txt", "media/images/keys.txt", ".git/config"} {
		librarytest.Write(t, o.folder.dir, stray, []byte("private"))
	}
	for _, data := range o.makeArchives() {
		archive := openZip(t, data)
		restored := newInstall(t, "MEDIA_DIR=")
		noError(t, os.CopyFS(restored.dataDir, archive))
		top, _ := fs.Glob(archive, "*")
		wantNoDiff(t, "the archive's top level", top, []string{"camp.db", "content"})
		wantFiles(t, filepath.Join(restored.dataDir, "content"), want)
		wantContains(t, restored.serve().request(t, http.MethodGet, "/hi/rates").body, "₹14,000")
		wantContains(t, restored.run("enquiries", "list"), reference)
	}
}

func TestTheUntouchedSampleMailsTheFirstEditorAndNamesAMissingSender(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	camp = camp.with("MAIL_TO=", "EDITORS=first@example.org,second@example.org")
	server := camp.with("MAIL_FROM=").serve()
	wantContains(t, server.log(), "MAIL_FROM is not set")
	server.wantOutcome(t, views.Sent)
	recipients := brevo.Accepted()[0].To
	requireLen(t, "recipients of the notice", recipients, 1)
	wantEqual(t, "recipient of the notice", recipients[0].Email, "first@example.org")
}
