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

func TestAnEnquiryReachesTheCampAndThenTheGuest(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	tent := site.Snapshot().Site.Tents[1].Name
	form := browser.get("/contact?tent=" + url.QueryEscape(tent))
	done := browser.submit(form, guestFields()...).wantOutcome(t, 200, views.Sent)

	stored := site.wantStored(1, 2)[0]
	wantEqual(t, "the stored tent", stored.Tent, tent)
	wantEqual(t, "the stored message", stored.Message, browsertest.GuestMessage)
	wantContains(t, "the answer", done.Find(".outcome").Text(), "Message sent successfully!", stored.Reference)
	wantLacks(t, "the page", done.HTML, "demonstration")

	mails := site.brevo.Accepted()
	wantEqual(t, "the notice's recipient", mails[0].To[0].Email, "inbox@example.com")
	wantEqual(t, "the notice's Reply-To", mails[0].ReplyTo.Email, "guest@example.org")
	wantEqual(t, "the acknowledgement's recipient", mails[1].To[0].Email, "guest@example.org")

	// A made-up reference is not confirmed.
	browser.get("/contact?sent=BBBB-2222").wantTexts(t, pageTexts{".outcome": {}})
}

func TestTheIslandGetsTheFormAlone(t *testing.T) {
	browser := startSite(t).visitor()
	form := browser.get("/contact")
	browser.Header.Set("HX-Request", "true")
	invalid := browser.submit(form, guestFields("email", "")...).wantOutcome(t, 422, views.Invalid)
	done := browser.submit(invalid, guestFields()...).wantOutcome(t, 200, views.Sent)
	wantLacks(t, "the answer to an invalid form", invalid.HTML, "<html")
	wantLacks(t, "the answer to a valid form", done.HTML, "<html")
	wantEqual(t, "the query after sending, which only a redirect would add", done.URL.RawQuery, "")
}

func TestAProviderFailureSaysThatTheEnquiryIsSaved(t *testing.T) {
	var elapsed atomic.Int64
	site := startSite(t, func(s *siteSetup) {
		start := time.Now()
		s.now = func() time.Time { return start.Add(time.Duration(elapsed.Load())) }
	})
	site.brevo.FailWith(mailtest.Refuse(401, "unauthorized", "Key "+mailtest.BrevoKey+" not found"))
	browser := site.visitor()
	failed := browser.enquire().wantOutcome(t, 200, views.Saved)
	failed.wantContactLinks(t)
	answer := failed.Find(".outcome").Text()
	wantLacks(t, "the answer", answer, "Failed")
	wantContains(t, "the answer", answer, site.wantStored(1, 0)[0].Reference)

	elapsed.Store(int64(15 * time.Minute))
	ready := browser.get("/readyz")
	ready.wantStatus(t, 200)
	if !strings.HasPrefix(ready.HTML, "degraded") {
		t.Errorf("/readyz = %q, want it to start with degraded", ready.HTML)
	}
	wantContains(t, "/readyz", ready.HTML, "401")
	wantLacks(t, "/readyz", ready.HTML, mailtest.BrevoKey)
	mailtest.Eventually(t, "the second try has failed", func() bool {
		return site.wantStored(1, 0)[0].Notice.Attempts == 2
	})

	site.brevo.FailWith(nil)
	site.visitor().enquire().wantOutcome(t, 200, views.Sent)
	site.wantStored(1, 2)
	wantEqual(t, "/readyz after the outage", browser.get("/readyz").HTML, "ok\n")
}

func TestAGuestIsNotKeptWaitingForAHangingProvider(t *testing.T) {
	t.Parallel()
	site := startSite(t)
	release := make(chan struct{})
	site.brevo.FailWith(mailtest.Hold(release))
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
	done := site.visitor().enquire().wantOutcome(t, 200, views.Sent)
	wantContains(t, "the page", done.HTML, "Nobody receives your message")
}

func TestForgedPostsAreRefused(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	for _, token := range []string{"", cookieRetrySuffix, site.visitor().get("/contact").EnquiryFormValues().Get("csrf")} {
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
	long := browser.enquire("name", strings.Repeat("n", 201), "message", strings.Repeat("m", 5001))
	long.wantOutcome(t, 422, views.Invalid)
	wantContains(t, "the error at Name", long.Find("#name-error").Text(), "200")
	wantContains(t, "the error at Message", long.Find("#message-error").Text(), "5,000")

	// The fields that came before the limit was reached are kept.
	huge := browser.enquire("message", strings.Repeat("m", 70_000)).wantOutcome(t, 413, views.TooLarge)
	wantEqual(t, "the Email field", huge.EnquiryFormValues().Get("email"), "guest@example.org")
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
		for contentType, data := range map[string][]byte{
			parts.FormDataContentType():         body.Bytes(),
			"application/x-www-form-urlencoded": []byte(sent.Encode()),
		} {
			got, err := readPostedForm(contentType, data)
			if err != nil {
				t.Fatalf("%s: %v", contentType, err)
			}
			if got.Encode() != sent.Encode() {
				t.Fatalf("%s: form = %q, want %q", contentType, got, sent)
			}
		}
	})
}

func TestAnyPostedBytesGiveCleanFields(t *testing.T) {
	awkwardPieces := []string{"%", "%0D", "%0A", "%00", "%FF", "\xc3", "+", ";", "=", "@", "a"}
	piece := rapid.OneOf(rapid.String(), rapid.SampledFrom(awkwardPieces))
	rapid.Check(t, func(t *rapid.T) {
		value := strings.Join(rapid.SliceOfN(piece, 0, 12).Draw(t, "value"), "")
		form, _ := readPostedForm("", []byte("name="+value+"&email=a"+value+"@example.org&message="+value))
		fields := enquiry.FromForm(form)
		if !utf8.ValidString(fields.Name + fields.Message) {
			t.Fatalf("the name %q or the message %q is not valid UTF-8", fields.Name, fields.Message)
		}
		if strings.ContainsAny(fields.Name, "\r\n\x00") {
			t.Fatalf("the name %q has a line break or a NUL", fields.Name)
		}
		if strings.ContainsAny(fields.Message, "\r\x00") {
			t.Fatalf("the message %q has a carriage return or a NUL", fields.Message)
		}

		if fields.Validate()["email"] == "" {
			if strings.ContainsAny(fields.Address(), " <>,;\"") {
				t.Fatalf("the accepted address %q has a character that could start another address", fields.Address())
			}
			if strings.Count(fields.Address(), "@") != 1 {
				t.Fatalf("the accepted address %q does not have exactly one @", fields.Address())
			}
		}

		cleaned := url.Values{"name": {fields.Name}, "email": {fields.Email}, "message": {fields.Message}}
		again := enquiry.FromForm(cleaned)
		if again.Name != fields.Name {
			t.Fatalf("the name sent a second time = %q, want %q", again.Name, fields.Name)
		}
		if again.Message != fields.Message {
			t.Fatalf("the message sent a second time = %q, want %q", again.Message, fields.Message)
		}
	})
}

func TestAStrayPercentSignOrSemicolonIsKept(t *testing.T) {
	form, _ := readPostedForm("", []byte("message=100%+sure;+10%25"))
	wantEqual(t, "message", form.Get("message"), "100% sure; 10%")
}
