package handlers

// These tests cover the ways in which contact forms are known to fail on public sites.

import (
	"fmt"
	"html"
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"camp/internal/delivery/limits"
	"camp/internal/delivery/mail/mailtest"
	"camp/views"
)

func TestAFormCanBeSentAgainAfterARestartOrALostCookie(t *testing.T) {
	before := startSite(t)
	after := startSite(t)
	browser := before.visitor()
	form := browser.get("/contact")
	browser.URL = after.url // The browser sends its cookie here too, because cookies ignore the port.
	expired := browser.submit(form, guestFields()...).wantOutcome(t, 403, views.Expired)
	browser.submit(expired).wantOutcome(t, 200, views.Sent)
	after.wantStored(1, 2)

	cookieless := before.visitor()
	expired = cookieless.submit(form, guestFields()...).wantOutcome(t, 403, views.Expired)
	cookieless.submit(expired).wantOutcome(t, 200, views.Sent)
	before.wantStored(1, 2)
}

func TestTwoTabsBothGetThrough(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	first := browser.get("/contact")
	second := browser.get("/contact")
	browser.submit(second, guestFields("adults", "2")...).wantOutcome(t, 200, views.Sent)
	browser.submit(first, guestFields("adults", "1")...).wantOutcome(t, 200, views.Sent)
	site.wantStored(2, 4)
}

func TestBlockedCookiesAreNamedOnTheSecondTry(t *testing.T) {
	browser := startSite(t).visitor()
	browser.Client.Jar = nil
	expired := browser.enquire().wantOutcome(t, 403, views.Expired)
	blocked := browser.submit(expired).wantOutcome(t, 403, views.NoCookies)
	blocked.wantContactLinks(t)
	browser.submit(blocked).wantOutcome(t, 403, views.NoCookies)
}

func TestOnlyTheContactPageIsPersonal(t *testing.T) {
	site := startSite(t)
	for _, path := range append(site.paths(), "/missing", "/readyz") {
		page := site.visitor().get(path)
		isPersonal := strings.HasSuffix(path, "/contact")
		variesByCookie := strings.Contains(fmt.Sprint(page.Header["Vary"]), "Cookie")
		wantEqual(t, path+" sets a cookie", page.Header.Get("Set-Cookie") != "", isPersonal)
		wantEqual(t, path+" varies by cookie", variesByCookie, isPersonal)
		wantEqual(t, path+" has a token", page.Find("[name=csrf]").Length() > 0, isPersonal)
		if isPersonal {
			page.wantHeader(t, "Cache-Control", "no-store")
		}
	}
}

func TestADoubleClickOrARefreshSendsNothingTwice(t *testing.T) {
	site := startSite(t, func(s *siteSetup) { s.intake.PerHour = 1 })
	release := make(chan struct{})
	site.brevo.FailWith(mailtest.Hold(release))
	browser := site.visitor()
	answers := make(chan testPage)
	form := browser.get("/contact").EnquiryFormValues(guestFields()...).Encode()
	click := func() { answers <- browser.request(http.MethodPost, "/contact", form) }
	go click()
	go click()
	mailtest.Eventually(t, "the provider is busy", func() bool { return site.brevo.Calls() == 1 })
	close(release)
	(<-answers).wantOutcome(t, 200, views.Sent)
	done := (<-answers).wantOutcome(t, 200, views.Sent)
	browser.get(done.URL.RequestURI()).wantOutcome(t, 200, views.Sent)
	browser.request(http.MethodPost, "/contact", form).wantOutcome(t, 200, views.Sent)
	site.wantStored(1, 2)
}

func TestBackAndNewDatesMakeASecondEnquiry(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	form := browser.get("/contact")
	browser.submit(form, guestFields("checkin", "2027-01-15")...).wantOutcome(t, 200, views.Sent)
	browser.submit(form, guestFields("checkin", "2027-01-16")...).wantOutcome(t, 200, views.Sent)
	site.wantStored(2, 4)
}

func TestAutofillInTheHoneypotNeedsOneMorePressOfSend(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	again := browser.enquire("trap", "Jaipur").wantOutcome(t, 422, views.HoneypotFilled)
	site.wantStored(0, 0)
	typo := browser.submit(again, "adults", "0").wantOutcome(t, 422, views.Invalid)
	wantEqual(t, "the second form has the trap", again.EnquiryFormValues().Has("trap"), false)
	wantEqual(t, "the third form has the trap", typo.EnquiryFormValues().Has("trap"), false)
	browser.submit(again).wantOutcome(t, 200, views.Sent)
	site.wantStored(1, 2)
}

func TestAVictimGetsFewAcknowledgementsAndNoLinks(t *testing.T) {
	site := startSite(t)
	for i := range 10 {
		message := fmt.Sprintf(`<a href="https://spam.example">%d</a>`, i)
		site.visitor().enquire("name", "https://spam.example", "message", message).wantOutcome(t, 200, views.Sent)
	}
	site.wantStored(10, 10+limits.AcknowledgementsPerMailbox)
	for _, mail := range site.brevo.Accepted() {
		if mail.To[0].Email == "guest@example.org" {
			wantLacks(t, "the HTML of the victim's mail", mail.HTMLContent, "spam.example")
			wantLacks(t, "the text of the victim's mail", mail.TextContent, "spam.example")
		}
	}
}

func TestAwkwardNamesArriveIntact(t *testing.T) {
	site := startSite(t)
	for i, name := range []string{"शर्मा, राज", `A "B" C`, `a\`, strings.Repeat("n", 71)} {
		address := fmt.Sprintf("guest%d@example.org", i)
		site.visitor().enquire("name", name, "email", address).wantOutcome(t, 200, views.Sent)
		mails := site.brevo.Accepted()[2*i:]
		if len(mails) != 2 {
			t.Fatalf("%s: mails = %d, want 2", name, len(mails))
		}
		wantEqual(t, name+": the notice's Reply-To", *mails[0].ReplyTo, mailtest.BrevoAddress{Email: address})
		for _, mail := range mails {
			wantContains(t, "the text of "+mail.Subject, mail.TextContent, name)
			wantContains(t, "the HTML of "+mail.Subject, html.UnescapeString(mail.HTMLContent), name)
		}
	}
}

func TestTypedTextCannotStartATagOfTheProvidersTemplateLanguage(t *testing.T) {
	const text = "{{7*7}} {% if {# hi"
	site := startSite(t) // The stand-in for Brevo refuses a mail in which a template tag starts.
	answer := site.visitor().enquire("message", text, "name", text, "phone", text, "tent", text)
	answer.wantOutcome(t, 200, views.Sent)
	wantEqual(t, "the stored message", site.wantStored(1, 2)[0].Message, text)
}

func TestADateIsTheSameDayInEveryZone(t *testing.T) {
	for _, zone := range []string{"America/Los_Angeles", "Pacific/Kiritimati"} {
		site := startSite(t, func(s *siteSetup) {
			if err := s.snapshot.Site.Camp.TimeZone.UnmarshalText([]byte(zone)); err != nil {
				t.Fatal(err)
			}
		})
		site.visitor().enquire("checkin", "2027-01-15").wantOutcome(t, 200, views.Sent)
		wantEqual(t, zone+": the stored check-in", site.wantStored(1, 2)[0].Checkin, "2027-01-15")
		for _, mail := range site.brevo.Accepted() {
			wantContains(t, zone+": "+mail.Subject, mail.TextContent, "Check-in: Fri 15 January 2027")
		}
	}
}

func TestOnlyStoredEnquiriesCountAgainstAnAddress(t *testing.T) {
	site := startSite(t, func(s *siteSetup) {
		s.intake.PerHour = 6
		s.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	})
	from := func(address string) *visitor {
		browser := site.visitor()
		browser.Header.Set("X-Forwarded-For", address)
		return browser
	}
	for range 5 {
		from("192.0.2.1").enquire("email", "typo").wantOutcome(t, 422, views.Invalid)
	}
	for i := range 6 {
		from("192.0.2.1").enquire("email", fmt.Sprintf("guest%d@example.org", i)).wantOutcome(t, 200, views.Sent)
	}
	from("192.0.2.1").enquire().wantOutcome(t, 429, views.RateLimited).wantContactLinks(t)
	from("192.0.2.2").enquire().wantOutcome(t, 200, views.Sent)
	site.wantStored(7, 14)
}

func TestAHindiMessageAtTheLimitIsAccepted(t *testing.T) {
	site := startSite(t)
	message := strings.Repeat("र\r\n", 20) + strings.Repeat("र", 4960)
	site.visitor().enquire("message", message).wantOutcome(t, 200, views.Sent)
	if stored := site.wantStored(1, 2)[0]; stored.Message != strings.ReplaceAll(message, "\r", "") {
		t.Error("the stored message differs from the typed one in more than its line endings")
	}
}

func TestPlainHTTPOnALANIsNotCrossSite(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	// Over plain HTTP a browser sends no Sec-Fetch-Site. Under the policy no-referrer it would also send
	// "Origin: null", and the server could not recognise its own form.
	if policy := browser.get("/contact").Header.Get("Referrer-Policy"); policy == "no-referrer" {
		t.Errorf("Referrer-Policy = %s, want any other", policy)
	}
	browser.Header.Set("Origin", site.url)
	browser.enquire().wantOutcome(t, 200, views.Sent)
	// Behind a proxy that rewrites Host, the origin matches only the base URL.
	browser.Header.Set("Origin", site.Snapshot().BaseURL)
	browser.enquire().wantOutcome(t, 200, views.Sent)
}

func TestAnAddressWithANameIsAFieldError(t *testing.T) {
	page := startSite(t).visitor().enquire("email", "X <a@example.com>").wantOutcome(t, 422, views.Invalid)
	page.wantTexts(t, pageTexts{"#email @aria-invalid": {"true"}, "#email @value": {"X <a@example.com>"}})
	wantEqual(t, "errors at the Email field", page.Find("#email-error").Length(), 1)
}

func TestAnAddressWithoutADotStillReachesTheCamp(t *testing.T) {
	site := startSite(t)
	refused := site.visitor().enquire("email", "someone@gmail").wantOutcome(t, 200, views.BadAddress)
	refused.wantTexts(t, pageTexts{"#email @aria-invalid": {"true"}})
	wantContains(t, "the error at the Email field", refused.Find("#email-error").Text(), "refused")
	site.wantStored(1, 1)
	flag := site.Snapshot().Site.Words.Mail.FlagDotlessEmail
	wantContains(t, "the notice", site.brevo.Accepted()[0].TextContent, flag)
}

func TestASecondEnquiryNamesTheFirst(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	first := browser.enquire("email", "typo@example.org").Reference()
	browser.enquire("email", "right@example.org")
	site.visitor().enquire("email", "Typo+again@example.org")
	site.visitor().enquire("email", "stranger@example.org")
	for i, want := range []bool{false, true, true, false} {
		notice := site.brevo.Accepted()[2*i].TextContent
		namesFirst := strings.Contains(notice, "first enquiry is "+first)
		wantEqual(t, fmt.Sprintf("notice %d names the first enquiry", i+1), namesFirst, want)
	}
}
