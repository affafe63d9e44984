package handlers

import (
	"bytes"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"camp/internal/enquiries/enquiry"
)

func (page testPage) wantPrivate(t *testing.T) {
	t.Helper()
	page.wantHeader(t, "Cache-Control", "no-store")
	page.wantHeader(t, "X-Robots-Tag", "noindex, nofollow")
	page.wantHeader(t, "Referrer-Policy", "no-referrer")
	page.wantHeader(t, "Set-Cookie", "")
}

func TestAGuestsPageIsPrivateAndForgivesAMangledLink(t *testing.T) {
	site := startSite(t, withEditorOn, onDate(stayToday))
	path := pathOf(site.addStay("", premiumStay))
	for _, spelling := range []string{
		path, path + "/", path + ".", path + ").", path + "।", path + "%20", path + "?fbclid=1",
		strings.ToUpper(path), "/hi" + path, "/" + path,
	} {
		page := site.visitor().get(spelling)
		page.wantStatus(t, http.StatusOK)
		page.wantPrivate(t)
		page.wantTexts(t, pageTexts{
			"meta[name=robots] @content":                                       {"noindex"},
			"script, link[rel=canonical], [hreflang], meta[property='og:url']": nil,
		})
	}
}

func TestAGuestsPageIsNotFound(t *testing.T) {
	site := startSite(t, withEditorOn, onDate(stayToday))
	withoutEditor := startSite(t, onDate(stayToday))
	wantNotFound := func(site *testSite, path string) {
		t.Helper()
		page := site.visitor().get(path)
		page.wantStatus(t, http.StatusNotFound)
		page.wantElement(t, "[data-not-found]")
		page.wantPrivate(t)
	}
	wantNotFound(withoutEditor, pathOf(withoutEditor.addStay("", premiumStay)))
	wantNotFound(site, "/stay/"+strings.Repeat("0", 32))
	wantNotFound(site, pathOf(site.addStay("", premiumStay, marking(enquiry.Junk))))

	booked := site.addStay("", premiumStay, marking(enquiry.Booked))
	wantNotFound(site, pathOf(booked)+"0")
	wantNotFound(site, pathOf(booked)+"/other.txt")
	site.showOn("2031-03-15")
	wantNotFound(site, pathOf(booked))
	wantNotFound(site, pathOf(booked)+"/calendar.ics")
}

func TestTheOwnerKeepsTheOtherAddressesUnderStay(t *testing.T) {
	site := startSite(t, withEditorOn, onDate(stayToday), withFiles(ownerFiles{
		"pages/stay.md": "---\ntitle: Staying here\n---\nWelcome.",
		"site.yaml":     sampleWith("\nredirects:\n", "\nredirects:\n  - {from: /stay/*, to: /about}\n"),
	}))
	browser := site.visitor()
	browser.get("/stay").wantTexts(t, pageTexts{"h1": {"Staying here"}})
	wantEqual(t, "the end of the redirect", browser.get("/stay/tents").URL.Path, "/about")
	browser.get(pathOf(site.addStay("", premiumStay))).wantElement(t, "[data-stage=quote]")
}

func TestAFailingDatabaseIsNotAMissingStay(t *testing.T) {
	site := startSite(t, withEditorOn, onDate(stayToday))
	e := site.addStay("", premiumStay)
	must(site.db.ExecContext(t.Context(), "ALTER TABLE enquiries RENAME TO broken"))
	page := site.visitor().get(pathOf(e))
	page.wantStatus(t, http.StatusServiceUnavailable)
	page.wantInMain(t, "+91 00000 00001")
	page.wantPrivate(t)
}

func TestTheTokenIsInNoLog(t *testing.T) {
	for name, editor := range map[string]func(*siteSetup){"on": withEditorOn, "off": func(*siteSetup) {}} {
		var log bytes.Buffer
		logging := func(s *siteSetup) { s.Log = slog.New(slog.NewTextHandler(&log, nil)) }
		site := startSite(t, editor, logging, onDate(stayToday))
		e := site.addStay("", premiumStay)
		path := pathOf(e)
		requestAll := func() {
			for _, spelling := range []string{
				path, path + "/", path + "/upi.png", path[:len(path)-1], strings.ToUpper(path), "/hi" + path, "/" + path,
				"/stay%2F" + e.Token, "/sty/" + e.Token, "/edit" + path, "/" + strings.Repeat("x", 170) + path,
			} {
				for _, method := range []string{http.MethodGet, http.MethodHead, http.MethodPost} {
					site.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(method, spelling, nil))
					site.RedirectToHTTPS().ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(method, spelling, nil))
				}
			}
		}
		requestAll()
		must(site.db.ExecContext(t.Context(), "ALTER TABLE enquiries RENAME TO broken"))
		requestAll()
		site.DB = nil // The handler then panics.
		requestAll()

		what := "the log with the editor " + name
		wantContains(t, what, log.String(), "/stay/(token)")
		wantLacks(t, what, strings.ToLower(log.String()), e.Token[:12])
		if name == "on" {
			wantContains(t, what, log.String(), "cannot be read from the database", "panic")
		}
	}
}
