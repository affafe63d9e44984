package handlers

// The ways in which contact forms are known to fail in public.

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
	before, after := startSite(t), startSite(t)
	browser := before.visitor()
	form := browser.get("/contact")
	browser.URL = after.url // Cookies ignore the port.
	browser.submit(browser.submit(form, guestFields()...).wantOutcome(t, 403, views.Expired)).wantOutcome(t, 200, views.Sent)
	after.wantStored(1, 2)

	cookieless := before.visitor()
	cookieless.submit(cookieless.submit(form, guestFields()...).wantOutcome(t, 403, views.Expired)).wantOutcome(t, 200, views.Sent)
	before.wantStored(1, 2)
}

func TestTwoTabsBothGetThrough(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	first, second := browser.get("/contact"), browser.get("/contact")
	browser.submit(second, guestFields("guests", "2")...).wantOutcome(t, 200, views.Sent)
	browser.submit(first, guestFields("guests", "1")...).wantOutcome(t, 200, views.Sent)
	site.wantStored(2, 4)
}

func TestBlockedCookiesAreNamedOnTheSecondTry(t *testing.T) {
	browser := startSite(t).visitor()
	browser.Client.Jar = nil
	blocked := browser.submit(browser.enquire().wantOutcome(t, 403, views.Expired)).wantOutcome(t, 403, views.NoCookies)
	blocked.wantContactLinks(t)
	browser.submit(blocked).wantOutcome(t, 403, views.NoCookies)
}

func TestOnlyTheContactPageIsPersonal(t *testing.T) {
	site := startSite(t)
	for _, path := range append(site.paths(), "/missing", "/readyz") {
		page := site.visitor().get(path)
		got := [...]bool{
			page.Header.Get("Set-Cookie") != "",
			strings.Contains(fmt.Sprint(page.Header["Vary"]), "Cookie"),
			page.Find("[name=csrf]").Length() > 0,
		}
		if personal := strings.HasSuffix(
			path,
			"/contact",
		); got != [...]bool{personal, personal, personal} ||
			personal && page.Header.Get("Cache-Control") != "no-store" {
			t.Errorf("%s: cookie, Vary and token are %v; Cache-Control %q", path, got, page.Header["Cache-Control"])
		}
	}
}

func TestADoubleClickOrARefreshSendsNothingTwice(t *testing.T) {
	site, release := startSite(t, func(s *siteSetup) { s.intake.PerHour = 1 }), make(chan struct{})
	site.brevo.Break(mailtest.Hold(release))
	browser, answers := site.visitor(), make(chan testPage)
	form := browser.get("/contact").Form(guestFields()...).Encode()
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
	again := browser.enquire("trap", "Jaipur").wantOutcome(t, 422, views.Trapped)
	site.wantStored(0, 0)
	typo := browser.submit(again, "guests", "0").wantOutcome(t, 422, views.Invalid)
	if again.Form().Has("trap") || typo.Form().Has("trap") {
		t.Error("the trap is back")
	}
	browser.submit(again).wantOutcome(t, 200, views.Sent)
	site.wantStored(1, 2)
}

func TestAVictimGetsFewAcknowledgementsAndNoLinks(t *testing.T) {
	site := startSite(t)
	for i := range 10 {
		site.visitor().
			enquire("name", "https://spam.example", "message", fmt.Sprintf(`<a href="https://spam.example">%d</a>`, i)).
			wantOutcome(t, 200, views.Sent)
	}
	site.wantStored(10, 10+limits.AcknowledgementsPerMailbox)
	for _, m := range site.brevo.Accepted() {
		if m.To[0].Email == "guest@example.org" && strings.Contains(m.HTMLContent+m.TextContent, "spam.example") {
			t.Errorf("a link reached the victim:\n%s", m.TextContent)
		}
	}
}

func TestAwkwardNamesArriveIntact(t *testing.T) {
	site := startSite(t)
	for i, name := range []string{"शर्मा, राज", `A "B" C`, `a\`, strings.Repeat("n", 71)} {
		address := fmt.Sprintf("guest%d@example.org", i)
		site.visitor().enquire("name", name, "email", address).wantOutcome(t, 200, views.Sent)
		mails := site.brevo.Accepted()[2*i:]
		if len(mails) != 2 || *mails[0].ReplyTo != (mailtest.Party{Email: address}) {
			t.Fatalf("%s: %+v", name, mails)
		}
		for _, m := range mails {
			if !strings.Contains(m.TextContent, name) || !strings.Contains(html.UnescapeString(m.HTMLContent), name) {
				t.Errorf("%q lacks %s", m.Subject, name)
			}
		}
	}
}

func TestTypedTextCannotStartATagOfTheProvidersTemplateLanguage(t *testing.T) {
	const text = "{{7*7}} {% if {# hi"
	site := startSite(t) // The stand-in refuses an opener.
	site.visitor().enquire("message", text, "name", text, "phone", text, "tent", text).wantOutcome(t, 200, views.Sent)
	if stored := site.wantStored(1, 2)[0]; stored.Message != text {
		t.Errorf("stored %q", stored.Message)
	}
}

func TestADateIsTheSameDayInEveryZone(t *testing.T) {
	for _, zone := range []string{"America/Los_Angeles", "Pacific/Kiritimati"} {
		site := startSite(t, func(s *siteSetup) {
			if err := s.snapshot.Site.Camp.TimeZone.UnmarshalText([]byte(zone)); err != nil {
				t.Fatal(err)
			}
		})
		site.visitor().enquire("checkin", "2027-01-15").wantOutcome(t, 200, views.Sent)
		stored := site.wantStored(1, 2)[0]
		for _, m := range site.brevo.Accepted() {
			if stored.Checkin != "2027-01-15" || !strings.Contains(m.TextContent, "Check-in: Fri 15 January 2027") {
				t.Errorf("%s: stored %s, mailed:\n%s", zone, stored.Checkin, m.TextContent)
			}
		}
	}
}

func TestOnlyStoredEnquiriesCountAgainstAnAddress(t *testing.T) {
	site := startSite(t, func(s *siteSetup) {
		s.intake.PerHour, s.TrustedProxies = 6, []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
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
	from("192.0.2.1").enquire().wantOutcome(t, 429, views.TooMany).wantContactLinks(t)
	from("192.0.2.2").enquire().wantOutcome(t, 200, views.Sent)
	site.wantStored(7, 14)
}

func TestAHindiMessageAtTheLimitIsAccepted(t *testing.T) {
	site := startSite(t)
	message := strings.Repeat("र\r\n", 20) + strings.Repeat("र", 4960)
	site.visitor().enquire("message", message).wantOutcome(t, 200, views.Sent)
	if stored := site.wantStored(1, 2)[0]; stored.Message != strings.ReplaceAll(message, "\r", "") {
		t.Error("the message changed")
	}
}

func TestPlainHTTPOnALANIsNotCrossSite(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	// Over plain HTTP a browser sends no Sec-Fetch-Site, and under this policy "Origin: null".
	if policy := browser.get("/contact").Header.Get("Referrer-Policy"); policy == "no-referrer" {
		t.Errorf("Referrer-Policy is %s", policy)
	}
	browser.Header.Set("Origin", site.url)
	browser.enquire().wantOutcome(t, 200, views.Sent)
	browser.Header.Set("Origin", site.Snapshot().BaseURL) // as behind a proxy that rewrites Host
	browser.enquire().wantOutcome(t, 200, views.Sent)
}

func TestAnAddressWithANameIsAFieldError(t *testing.T) {
	page := startSite(t).visitor().enquire("email", "X <a@example.com>").wantOutcome(t, 422, views.Invalid)
	if page.Find("#email[aria-invalid=true]").AttrOr("value", "") != "X <a@example.com>" ||
		page.Find("#email-error").Length() != 1 {
		t.Error("the field is not marked, or its value is lost")
	}
}

func TestAnAddressWithoutADotStillReachesTheCamp(t *testing.T) {
	site := startSite(t)
	refused := site.visitor().enquire("email", "someone@gmail").wantOutcome(t, 200, views.BadAddress)
	if refused.Find("#email[aria-invalid=true]").Length() != 1 ||
		!strings.Contains(refused.Find("#email-error").Text(), "refused") {
		t.Error("the Email field is not marked")
	}
	site.wantStored(1, 1)
	if notice := site.brevo.Accepted()[0].TextContent; !strings.Contains(
		notice,
		site.Snapshot().Site.Words.Mail.FlagDotlessEmail,
	) {
		t.Errorf("no flag in:\n%s", notice)
	}
}

func TestASecondEnquiryNamesTheFirst(t *testing.T) {
	site := startSite(t)
	browser := site.visitor()
	first := browser.enquire("email", "typo@example.org").Reference()
	browser.enquire("email", "right@example.org")
	site.visitor().enquire("email", "Typo+again@example.org")
	site.visitor().enquire("email", "stranger@example.org")
	for i, want := range []bool{false, true, true, false} {
		if notice := site.brevo.Accepted()[2*i].TextContent; strings.Contains(
			notice,
			"first enquiry is "+first,
		) != want {
			t.Errorf("notice %d:\n%s", i+1, notice)
		}
	}
}
