package main

import (
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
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
	first := guest.Submit(guest.Get("/hi/contact"), browsertest.Guest("name", "=1+1 <i>राज</i>", "phone", "81234 56789", "tent", "deluxe-swiss-tent",
		"checkin", "2090-12-30", "checkout", "2091-01-01", "guests", "3", "children", "9", "source", "instagram")...).
		Reference()
	second := o.server.wantOutcome(t, views.Sent, "email", "other@example.org")
	awaitMail(t, brevo, "/edit/enquiries/"+first)
	listed := func(query string) string {
		return strings.Join(o.Get("/edit/enquiries"+query).Texts(".enquiry-row @href"), " ")
	}
	wantContains(t, o.Get("/edit/enquiries").Text(), "=1+1 <i>राज</i>", "₹23,748", "instagram", "Waiting for 0 min")

	page := o.Get("/edit/enquiries/" + first)
	for _, href := range page.Texts(`.answers [href^="https://wa.me/918123456789"], .answers [href^=mailto] @href`) {
		reply, _ := url.QueryUnescape(href)
		wantContains(t, reply, "₹23,748", "₹1,750", "दिसंबर", "/hi/terms")
	}
	o.Press(page, "form.pills", "status", "booked")
	o.trySave("/edit/enquiries/"+first, "note", "Advance <paid>")
	wantContains(t, problemsOn(o.Press(page, draftForm, "note", "From an old tab")), "Advance <paid>")
	if all, found := listed(
		"",
	), listed(
		"?q=advance",
	); all != "/edit/enquiries/"+second+" /edit/enquiries/"+first ||
		found != "/edit/enquiries/"+first {
		t.Errorf("the list is %s, and a search finds %s", all, found)
	}
	export := o.Get("/edit/enquiries.csv").HTML
	if wantContains(
		t,
		export,
		"'=1+1",
		"booked",
		"Advance <paid>",
		"instagram",
	); export != o.camp.run(
		"enquiries",
		"export",
	) {
		t.Error("the download is not the command's export")
	}

	confirmation := o.Get("/edit/enquiries/" + first + "/erase")
	wantContains(t, confirmation.Text(), "Telegram", "guest@example.org")
	o.Press(confirmation, "main form")
	if all := listed(""); all != "/edit/enquiries/"+second {
		t.Errorf("the list is now %s", all)
	}
	for _, data := range readFiles(t, camp.dataDir) {
		wantNotContains(t, data, "guest@example.org", "Advance <paid>")
	}
}

func TestTheListAndTheReplySayThatTheNightsAreSoldOut(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.wantSaved(
		o.Press(
			o.trySave("/edit/site/sold-out", "do", "add rates.sold_out"),
			draftForm,
			"rates.sold_out.0.from",
			"2090-12-31",
			"rates.sold_out.0.to",
			"2090-12-31",
		),
	)
	reference := o.server.wantOutcome(t, views.Sent, "checkin", "2090-12-30", "checkout", "2091-01-01")
	wantContains(t, o.Get("/edit/enquiries").Find(".enquiry-row .price").Text(), "Sold out")
	reply := o.Get("/edit/enquiries/" + reference).Find(".fold .typed").Text()
	wantContains(t, reply, "Sold out: 31 December 2090.")
	wantNotContains(t, reply, "hold a tent")
}

func TestTheFirstScreenSaysWhatIsNotReadyAndWhatIsBroken(t *testing.T) {
	t.Parallel()
	camp, brevo := withBrevo(t)
	o := serveAndSignIn(t, camp)
	wantContains(
		t,
		o.Get("/edit").Text(),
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
		if top, _ := fs.Glob(archive, "*"); !slices.Equal(top, []string{"camp.db", "content"}) {
			t.Errorf("the archive has %v", top)
		}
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
	if to := brevo.Accepted()[0].To; len(to) != 1 || to[0].Email != "first@example.org" {
		t.Errorf("the notice went to %+v", to)
	}
}
