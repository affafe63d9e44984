package handlers

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"camp/views"
)

const (
	seasonsYAML = `  seasons:
    - {name: Winter, from: 1 November, to: 31 December, prices: {premium-swiss-tent: 15999, super-deluxe-swiss-tent: 10999}}
    - {name: Christmas, from: 20 December, to: 5 January, prices: {premium-swiss-tent: 125000, deluxe-swiss-tent: 7501}}
`
	closureYAML = "  closed:\n    - {from: 1 May, to: 31 July}\n"
	taxYAML     = "  tax:\n    - {up_to: 7500, percent: 5}\n    - {percent: 18}\n"
	extrasYAML  = `  extras:
    - {name: Children under 5, price: free}
    - {name: Gala dinner, price: 3500, per: guest, from: 31 December, to: 31 December}
`
	seasonRows = ".table:has(thead th:contains('Per night')) tbody tr"
)

// withRates gives the sample seasons, a closure, tax and extras. For the further edits in more, see sampleWith.
func withRates(more ...string) func(*siteSetup) {
	changes := []string{
		"  seasons:\n", seasonsYAML,
		"  closed:\n", closureYAML,
		"  tax:\n", taxYAML,
		"  extras:\n", extrasYAML,
	}
	return withSiteYAML(append(changes, more...)...)
}

func TestASeasonsPriceIsNamedAndHasItsTaxAndTheUsualRateBesideIt(t *testing.T) {
	browser := startSite(t, withRates(), onDate("2030-12-25")).visitor()
	prices := []string{"₹1,25,000", "₹10,999", "₹7,501"}
	notes := []string{
		"Christmas Until 5 January 2031 Usually ₹12,999",
		"Winter Until 31 December 2030 Usually ₹8,999",
		"Christmas Until 5 January 2031 Usually ₹5,999",
	}
	browser.get("/").wantTexts(t, pageTexts{
		".price":         prices,
		".season":        notes,
		".price + .note": slices.Repeat([]string{"+ 18% GST"}, 3),
	})
	browser.get("/tent-facilities").wantTexts(t, pageTexts{
		".tent .price": prices, ".tent .season": notes,
		"[aria-label='Side by side'] .price": prices, "[aria-label='Side by side'] .season": notes,
		seasonRows + " > *": {
			"Christmas 20 December to 31 December", "₹1,25,000 + 18% GST", "₹10,999 + 18% GST", "₹7,501 + 18% GST",
			"Christmas 1 January to 5 January", "₹1,25,000 + 18% GST", "₹8,999 + 18% GST", "₹7,501 + 18% GST",
			"1 May to 31 July", "Closed", "Closed", "Closed",
			"Winter 1 November to 19 December", "₹15,999 + 18% GST", "₹10,999 + 18% GST", "₹5,999 + 5% GST",
			"All other dates", "₹12,999 + 18% GST", "₹8,999 + 18% GST", "₹5,999 + 5% GST",
		},
		".extras > div > *": {
			"Children under 5", "Free", "Gala dinner 31 December", "₹3,500 per guest",
			"New Year gala dinner (sample) Compulsory · 31 December", "₹3,500 per guest ₹1,750 for a child",
		},
	})
}

func TestAClosureThatCoversTodayIsOnEveryPage(t *testing.T) {
	const notice = "The camp is closed at present, and opens again on 1 August 2030."
	closed := startSite(t, withRates(), onDate("2030-07-31"))
	for _, path := range append(closed.mainPaths(), "/nowhere") {
		closed.visitor().get(path).wantTexts(t, pageTexts{".notices p": {notice}})
	}
	reopened := startSite(t, withRates(), onDate("2030-08-01"))
	reopened.visitor().get("/").wantTexts(t, pageTexts{
		".notices": {},
		".season": {
			"At this price until 31 October 2030",
			"At this price until 31 October 2030",
			"At this price until 19 December 2030",
		},
	})
}

func TestTheFormAndItsFragmentGiveTheSameEstimateAndHints(t *testing.T) {
	browser := startSite(t, withRates(), onDate("2030-10-01")).visitor()
	const canStillSend = " You can still send this."
	for query, want := range map[string]pageTexts{
		"tent=super-deluxe-swiss-tent&checkin=2030-12-31&checkout=2031-01-02&guests=3": {
			"[data-total]": {"₹40,708"},
			".quote[open] .ledger > div": {
				"Super Deluxe Swiss Tent Winter 1 tent × 1 night × ₹10,999₹10,999",
				"Super Deluxe Swiss Tent 1 tent × 1 night × ₹8,999₹8,999",
				"Extra adult 1 × 2 nights × ₹2,000₹4,000",
				"New Year gala dinner (sample) 3 × ₹3,500₹10,500",
				"GST at 18%₹6,210",
			},
			".estimate .extras dd": {"₹3,500 per guest"},
			".estimate h3":         {"Estimate", "Not included"},
			".estimate p":          {"This is an estimate. It is not a booking."},
		},
		"checkin=2030-10-05&checkout=2030-10-06&guests=2": {
			"[data-total]": {"₹15,339", "₹10,619", "₹6,299"},
			".quote[open]": {},
			"#adults-hint": {""},
		},
		"checkin=2030-10-05&checkout=2030-10-05": {
			"[data-total]":   {},
			"#checkout-hint": {"Check-out is not after check-in." + canStillSend},
		},
		"checkin=2031-04-30&checkout=2031-05-02": {
			".estimate p":          {"We are closed from 1 May to 31 July." + canStillSend},
			".alternatives button": {"29 April 2031 to 1 May 2031", "1 August 2031 to 3 August 2031"},
		},
		"checkin=2031-01-10&checkout=2031-03-12": {
			".estimate p": {"For more than 60 nights, we will send you a rate." + canStillSend},
		},
		"checkin=2030-09-30&checkout=2030-10-02": {
			".estimate *":   {},
			"#checkin-hint": {"This date has passed." + canStillSend},
		},
		"tent=deluxe-swiss-tent&checkin=2030-10-01&checkout=2030-10-02": {
			"[data-total]":  {"₹6,299"},
			"#checkin-hint": {""},
		},
		"checkin=2030-09-30": {
			".estimate dd":  {},
			"#checkin-hint": {"This date has passed." + canStillSend},
		},
		"checkout=2030-09-30": {
			".estimate dd":   {},
			"#checkout-hint": {"This date has passed." + canStillSend},
		},
		"checkin=soon&checkout=2030-10-06&guests=x": {
			".estimate dd":             {},
			".field__hint:not(:empty)": {},
		},
	} {
		browser.get("/contact?"+query).wantTexts(t, want)
		browser.get("/contact/estimate?"+query).wantTexts(t, want)
	}
}

func TestAHintNamesTheEndOfClosuresThatAdjoin(t *testing.T) {
	rates := withRates("to: 31 July}\n", "to: 31 July}\n    - {from: 1 August, to: 9 August}\n")
	browser := startSite(t, rates, onDate("2030-10-01")).visitor()
	browser.get("/contact/estimate?checkin=2031-07-31").wantTexts(t, pageTexts{
		"#checkin-hint": {"We are closed from 1 May to 9 August. You can still send this."},
	})
}

func TestWithoutTheEstimateAFormHasNoFigure(t *testing.T) {
	browser := startSite(t, withRates("estimate: yes", "estimate: no"), onDate("2030-10-01")).visitor()
	browser.get("/contact?checkin=2030-10-05&checkout=2030-10-06&guests=9").wantTexts(t, pageTexts{
		".estimate *, .field__hint:not(:empty), .form__estimate": {}, "#adults @value": {"9"},
	})
}

func TestWithoutScriptsAButtonShowsTheEstimateAndSendsNothing(t *testing.T) {
	site := startSite(t, withRates(), onDate("2030-10-01"))
	browser := site.visitor()
	form := browser.get("/contact?tent=deluxe-swiss-tent")
	typed := []string{"name", "Guest", "email", "guest@example.org", "checkin", "2030-10-05", "checkout", "2030-10-07"}
	answer := browser.pressSeeTheCost(t, form, "See the cost", typed...)
	answer.wantTexts(t, pageTexts{"[data-total]": {"₹12,598"}, "#name @value": {"Guest"}, ".outcome": {}})
	site.wantStored(0, 0)

	browser.submit(answer).wantOutcome(t, http.StatusOK, views.Sent)
	const estimate = "Deluxe Swiss Tent: ₹12,598 (2 nights, 2 adults, 1 tent, includes ₹600 GST)"
	for _, mail := range site.brevo.Accepted() {
		wantContains(t, mail.Subject, mail.TextContent, estimate)
	}
	site.wantStored(1, 2)
}

func TestATentsPage(t *testing.T) {
	browser := startSite(t, withRates(), onDate("2030-10-01")).visitor()
	const path = "/tent-facilities/deluxe-swiss-tent"
	page := browser.get(path)
	page.wantTexts(t, pageTexts{
		"title": {"Deluxe Swiss Tent · Thar Royal Sands Desert Camp"},
		".tent-details dd": {
			tentCapacity,
			"250 sq ft",
			"₹5,999 + 5% GST for 2 guests At this price until 19 December 2030",
		},
		seasonRows + " td":           {"₹7,501 + 18% GST", "Closed", "₹5,999 + 5% GST"},
		"#dates form @action":        {"/contact#estimate"},
		"#dates input @name":         {"tent", "checkin", "checkout", "adults", "tents"},
		".cards h3":                  {"Premium Swiss Tent", "Super Deluxe Swiss Tent"},
		".album li:not(:has(a img))": {},
		"[href*='wa.me']:not([href$='Tent%3A%20Deluxe%20Swiss%20Tent'])": {},
	})
	page.wantInMain(t, "Eight sides of canvas", "Eight-sided tent", "Gala dinner")
	photos := page.Texts(".album a @href")
	if len(photos) != 3 {
		t.Fatalf("photos = %q, want 3", photos)
	}
	browser.get(photos[0]).wantHeader(t, "Content-Type", "image/jpeg")
	wantContains(t, "the structured data", page.Find("#business").Text(), `"HotelRoom"`, `"price":5999`)
	const preview = "[property='og:image'] @content"
	if slices.Equal(page.Texts(preview), browser.get("/tent-facilities").Texts(preview)) {
		t.Error("the tent's page has no preview picture of its own")
	}
	browser.get("/").wantTexts(t, pageTexts{".ledger a[href='" + path + "']": {"Deluxe Swiss Tent"}})
}

func TestATentWithNothingMoreToShowHasNoPage(t *testing.T) {
	browser := startSite(t, withSiteYAML("\ntents:\n", "\ntents:\n  - {name: Bivouac, price: 900}\n")).visitor()
	browser.get("/tent-facilities/bivouac").wantStatus(t, http.StatusNotFound)
	for _, path := range []string{"/", "/tent-facilities", "/tent-facilities/deluxe-swiss-tent"} {
		browser.get(path).wantTexts(t, pageTexts{"[href='/tent-facilities/bivouac']": {}})
	}
}

func TestPagesAndMailsShowTheSameUnitForAnExtra(t *testing.T) {
	site := startSite(t, withRates("per: guest, from", "per: per guest, from"), onDate("2030-10-01"))
	browser := site.visitor()
	form := browser.get("/contact?tent=deluxe-swiss-tent&checkin=2030-12-31&checkout=2031-01-01")
	form.wantInMain(t, "₹3,500 per guest")
	browser.submit(form, guestFields()...).wantOutcome(t, http.StatusOK, views.Sent)
	site.wantStored(1, 2)
	for _, mail := range site.brevo.Accepted() {
		wantContains(t, mail.Subject, mail.TextContent, "Gala dinner (₹3,500 per guest)")
	}
}

func TestNoMailPricesAStayInThePast(t *testing.T) {
	site := startSite(t, withRates())
	site.visitor().enquire("checkin", "2020-01-15", "checkout", "2020-01-17").wantOutcome(t, http.StatusOK, views.Sent)
	site.wantStored(1, 2)
	for _, mail := range site.brevo.Accepted() {
		wantLacks(t, mail.Subject, mail.TextContent, "₹")
	}
}

func TestAGuestWhoAsksForClosedDaysIsToldAgainAfterSending(t *testing.T) {
	const closureText = "we are closed from 1 May to 31 July"
	for _, c := range []struct {
		checkin, checkout string
		island, closed    bool
	}{
		{"2090-04-30", "2090-05-02", false, true},
		{"2090-06-01", "", true, true},
		{"2090-04-29", "2090-05-01", false, false},
		{"2020-06-01", "2020-06-02", true, false},
	} {
		site := startSite(t, withRates())
		browser := site.visitor()
		form := browser.get("/contact")
		if c.island {
			browser.Header.Set("HX-Request", "true")
		}
		answer := browser.submit(form, guestFields("checkin", c.checkin, "checkout", c.checkout)...)
		answer.wantOutcome(t, http.StatusOK, views.Sent)
		site.wantStored(1, 2)
		success := "/contact?sent=" + answer.Texts(".reference")[0]
		for where, text := range map[string]string{
			"the answer":          answer.Find(".outcome").Text(),
			"a reload":            browser.get(success).Find(".outcome").Text(),
			"the acknowledgement": site.brevo.Accepted()[1].TextContent,
		} {
			wantEqual(t, c.checkin+": "+where+" names the closure", strings.Contains(text, closureText), c.closed)
		}
		strangersText := site.visitor().get(success).Find(".outcome").Text()
		wantLacks(t, "the page of a stranger who has the reference", strangersText, closureText)
	}
}
