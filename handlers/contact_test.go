package handlers

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	"unicode/utf8"

	"pgregory.net/rapid"

	"camp/internal/browsertest"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/enquiries/enquiry"
	"camp/views"
)

const keptText = browsertest.Message

var guestFields = browsertest.Guest

// wantOutcome also holds every answer to the rule that only success empties the form.
func (page testPage) wantOutcome(t *testing.T, status int, outcome views.Outcome) testPage {
	t.Helper()
	if got := page.Outcome(); page.Status != status || got != string(outcome) {
		t.Fatalf("got %d %q, want %d %q", page.Status, got, status, outcome)
	}
	if emptied := page.Form().
		Get("message") ==
		""; emptied != (outcome == views.Sent || outcome == views.Saved) ||
		page.Header.Get("Cache-Control") != "no-store" {
		t.Fatalf("%s: message %q, Cache-Control %q", outcome, page.Form().Get("message"), page.Header.Get("Cache-Control"))
	}
	return page
}

func (page testPage) wantContactLinks(t *testing.T) {
	t.Helper()
	for _, link := range []string{"tel:+910000000001", "https://wa.me/910000000001", "mailto:"} {
		if page.Find(`.outcome a[href^="`+link+`"]`).Length() == 0 {
			t.Errorf("no link to %s", link)
		}
	}
}

func (s *testSite) wantStored(enquiries, mails int) []enquiry.Enquiry {
	s.t.Helper()
	all := must(enquiry.List(s.t.Context(), s.db))
	if len(all) != enquiries || len(s.brevo.Accepted()) != mails {
		s.t.Fatalf("%d enquiries and %d mails, want %d and %d", len(all), len(s.brevo.Accepted()), enquiries, mails)
	}
	return all
}

func TestAnEnquiryReachesTheCampAndThenTheGuest(t *testing.T) {
	site := startSite(t)
	browser, tent := site.visitor(), site.Snapshot().Site.Tents[1].Name
	done := browser.submit(browser.get("/contact?tent="+url.QueryEscape(tent)), guestFields()...).wantOutcome(t, 200, views.Sent)
	stored, mails := site.wantStored(1, 2)[0], site.brevo.Accepted()
	if shown := done.Find(".outcome").
		Text(); !strings.Contains(shown, "Message sent successfully!") ||
		!strings.Contains(shown, stored.Reference) {
		t.Errorf("the page says %q", shown)
	}
	if stored.Tent != tent || stored.Message != keptText || strings.Contains(done.HTML, "demonstration") {
		t.Errorf("stored %+v", stored)
	}
	if mails[0].To[0].Email != "inbox@example.com" || mails[0].ReplyTo.Email != "guest@example.org" ||
		mails[1].To[0].Email != "guest@example.org" {
		t.Errorf("mails %+v", mails)
	}
	if forged := browser.get("/contact?sent=BBBB-2222"); forged.Find(".outcome").Length() > 0 {
		t.Error("a made-up reference is confirmed")
	}
}

func TestTheIslandGetsTheFormAlone(t *testing.T) {
	browser := startSite(t).visitor()
	form := browser.get("/contact")
	browser.Header.Set("HX-Request", "true")
	invalid := browser.submit(form, guestFields("email", "")...).wantOutcome(t, 422, views.Invalid)
	done := browser.submit(invalid, guestFields()...).wantOutcome(t, 200, views.Sent)
	if strings.Contains(invalid.HTML+done.HTML, "<html") || done.URL.RawQuery != "" {
		t.Errorf("got a whole page from %s", done.URL)
	}
}

func TestAProviderFailureSaysThatTheEnquiryIsSaved(t *testing.T) {
	var late atomic.Int64
	site := startSite(t, func(s *siteSetup) {
		start := time.Now()
		s.now = func() time.Time { return start.Add(time.Duration(late.Load())) }
	})
	site.brevo.Break(mailtest.Refuse(401, "unauthorized", "Key "+mailtest.BrevoKey+" not found"))
	browser := site.visitor()
	failed := browser.enquire().wantOutcome(t, 200, views.Saved)
	failed.wantContactLinks(t)
	if shown := failed.Find(".outcome").
		Text(); strings.Contains(shown, "Failed") ||
		!strings.Contains(shown, site.wantStored(1, 0)[0].Reference) {
		t.Errorf("the page says %q", shown)
	}

	late.Store(int64(15 * time.Minute))
	ready := browser.get("/readyz")
	if ready.Status != 200 || !strings.HasPrefix(ready.HTML, "degraded") || !strings.Contains(ready.HTML, "401") ||
		strings.Contains(ready.HTML, mailtest.BrevoKey) {
		t.Errorf("/readyz: %d %q", ready.Status, ready.HTML)
	}
	mailtest.Eventually(
		t,
		"the second try has failed",
		func() bool { return site.wantStored(1, 0)[0].Notice.Attempts == 2 },
	)

	site.brevo.Break(nil)
	site.visitor().enquire().wantOutcome(t, 200, views.Sent)
	site.wantStored(1, 2)
	if ready := browser.get("/readyz"); ready.HTML != "ok\n" {
		t.Errorf("/readyz: %q", ready.HTML)
	}
}

func TestAGuestIsNotKeptWaitingForAHangingProvider(t *testing.T) {
	t.Parallel()
	site, release := startSite(t), make(chan struct{})
	site.brevo.Break(mailtest.Hold(release))
	site.visitor().enquire().wantOutcome(t, 200, views.Saved)
	if notice := site.wantStored(1, 0)[0].Notice; notice.Attempts > 0 {
		t.Errorf("the guest waited until the try had failed: %+v", notice)
	}
	close(release)
	mailtest.Eventually(t, "the worker has gone on", func() bool { return len(site.brevo.Accepted()) == 2 })
}

func TestTheGuestIsToldWhenTheEnquiryCannotBeStored(t *testing.T) {
	site := startSite(t)
	site.db.Close()
	site.visitor().enquire().wantOutcome(t, 503, views.NotStored).wantContactLinks(t)
}

func TestTheFormSaysWhenMailOnlyGoesToFiles(t *testing.T) {
	site := startSite(t, func(s *siteSetup) { s.Demo = true })
	if done := site.visitor().
		enquire().
		wantOutcome(t, 200, views.Sent); !strings.Contains(
		done.HTML,
		"Nobody receives your message",
	) {
		t.Error("the form does not say that it is a demonstration")
	}
}

func TestForgedPostsAreRefused(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	for _, token := range []string{"", cookieRetry, site.visitor().get("/contact").Form().Get("csrf")} {
		browser.enquire("csrf", token).wantOutcome(t, 403, views.Expired)
	}
	for name, value := range map[string]string{"Sec-Fetch-Site": "cross-site", "Origin": "https://elsewhere.example"} {
		browser.Header = http.Header{name: {value}}
		browser.enquire().wantOutcome(t, 403, views.CrossSite)
	}
	site.wantStored(0, 0)
}

func TestErrorsNameTheLengthLimits(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	long := browser.enquire("name", strings.Repeat("n", 201), "message", strings.Repeat("m", 5001)).
		wantOutcome(t, 422, views.Invalid)
	if !strings.Contains(long.Find("#name-error").Text(), "200") ||
		!strings.Contains(long.Find("#message-error").Text(), "5,000") {
		t.Errorf("errors: %q", long.Find(".field__error").Text())
	}
	if huge := browser.enquire("message", strings.Repeat("m", 70_000)).
		wantOutcome(t, 413, views.TooLarge); huge.Form().
		Get("email") !=
		"guest@example.org" {
		t.Error("what could be read is lost")
	}
	site.wantStored(0, 0)
}

func readPostedForm(contentType string, body []byte) (url.Values, error) {
	r := httptest.NewRequest(http.MethodPost, "/contact", bytes.NewReader(body))
	r.Header.Set("Content-Type", contentType)
	return readForm(httptest.NewRecorder(), r)
}

func TestAnyFormIsReadAsItWasSent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sent := url.Values{}
		var body bytes.Buffer
		parts := multipart.NewWriter(&body)
		for _, name := range []string{"name", "email", "message"} {
			sent.Set(name, rapid.StringN(0, 500, -1).Draw(t, name))
			if err := parts.WriteField(name, sent.Get(name)); err != nil {
				t.Fatal(err)
			}
		}
		parts.Close()
		for kind, data := range map[string][]byte{parts.FormDataContentType(): body.Bytes(), "application/x-www-form-urlencoded": []byte(sent.Encode())} {
			if got, err := readPostedForm(kind, data); err != nil || got.Encode() != sent.Encode() {
				t.Fatalf("%s: read %q, %v", kind, got, err)
			}
		}
	})
}

func TestAnyPostedBytesGiveCleanFields(t *testing.T) {
	piece := rapid.OneOf(
		rapid.String(),
		rapid.SampledFrom([]string{"%", "%0D", "%0A", "%00", "%FF", "\xc3", "+", ";", "=", "@", "a"}),
	)
	rapid.Check(t, func(t *rapid.T) {
		value := strings.Join(rapid.SliceOfN(piece, 0, 12).Draw(t, "value"), "")
		form, _ := readPostedForm("", []byte("name="+value+"&email=a"+value+"@example.org&message="+value))
		f := enquiry.FromForm(form)
		if !utf8.ValidString(f.Name+f.Message) || strings.ContainsAny(f.Name, "\r\n\x00") ||
			strings.ContainsAny(f.Message, "\r\x00") {
			t.Fatalf("fields %q", f)
		}
		if f.Validate()["email"] == "" &&
			(strings.ContainsAny(f.Address(), " <>,;\"") || strings.Count(f.Address(), "@") != 1) {
			t.Fatalf("accepted the address %q", f.Address())
		}
		if again := enquiry.FromForm(
			url.Values{"name": {f.Name}, "email": {f.Email}, "message": {f.Message}},
		); again.Name != f.Name ||
			again.Message != f.Message {
			t.Fatalf("sent again, %q becomes %q", f, again)
		}
	})
	if form, _ := readPostedForm("", []byte("message=100%+sure;+10%25")); form.Get("message") != "100% sure; 10%" {
		t.Errorf("a stray %% or ; gives %q", form)
	}
}
