package handlers

import (
	"fmt"
	"strings"
	"testing"

	"camp/views"
)

var tariffSite = ownerFiles{"site.yaml": sampleWith("  seasons:\n", `  seasons:
    - {name: Weekends, days: [Friday, Saturday], prices: {Deluxe Swiss Tent: 6999}}
    - {name: New Year, from: 24 December, to: 2 January, min_nights: 2, prices: {Premium Swiss Tent: 19999}}
    - {name: Three nights, for_nights: 3, prices: {Super Deluxe Swiss Tent: 7999}}
`, "  sold_out:\n", "  sold_out:\n    - {from: 14 February 2027, to: 14 February 2027, tents: [Deluxe Swiss Tent]}\n")}

func TestRatesIsTheWholeTariffWithARowForEachSeason(t *testing.T) {
	browser := startSite(t, withFiles(tariffSite), onDate("2027-02-14")).visitor()
	page := browser.get("/rates")
	wantRows := []string{
		"New Year 24 December to 2 January₹19,999 At least 2 nights₹8,999 Sun to Thu ₹5,999 Fri, Sat ₹6,999",
		"All other dates₹12,999₹8,999 Sun to Thu ₹5,999 Fri, Sat ₹6,999",
		"Three nights 3 nights or more–₹7,999–",
	}
	withoutSpaces := func(rows []string) string { return strings.ReplaceAll(fmt.Sprint(rows), " ", "") }
	if got := page.Texts("main tbody tr"); withoutSpaces(got) != withoutSpaces(wantRows) {
		t.Errorf("rows = %q, want %q", got, wantRows)
	}
	page.wantInMain(t, "Extra adult", "₹2,000", "Child up to 12 years", "New Year gala dinner", "₹1,750")
	page.wantInMain(t, "14 February 2027")

	for _, path := range []string{"/tent-facilities", "/tent-facilities/deluxe-swiss-tent", "/about"} {
		other := browser.get(path)
		other.wantElement(t, "[href='/rates']")
		// Tonight is sold out, and that must not bring a site notice.
		other.wantTexts(t, pageTexts{".notices": {}})
	}
	wantLacks(t, "the Hindi page", browser.get("/hi/rates").Find("main").Text(), "guest")
}

func TestAnOwnersPageReplacesTheRatesPage(t *testing.T) {
	site := startSite(t, withFiles(ownerFiles{"pages/rates.md": "---\ntitle: Our rates\n---\nAsk us.\n"}))
	site.visitor().get("/rates").wantInMain(t, "Ask us.")
}

func TestAnUnavailableStayGetsItsReasonAndAlternatives(t *testing.T) {
	browser := startSite(t, withFiles(tariffSite), onDate("2027-02-01")).visitor()
	for query, want := range map[string][]string{
		"tent=deluxe-swiss-tent&checkin=2027-02-14&checkout=2027-02-15": {
			"Sold out: 14 February 2027.", "15 February", "Premium Swiss Tent",
		},
		"tent=premium-swiss-tent&checkin=2027-12-25&checkout=2027-12-26": {"2 nights", "Deluxe Swiss Tent"},
	} {
		page := browser.get("/contact?guests=2&" + query)
		estimate := page.Find(".estimate").Text()
		wantContains(t, query+": the estimate", estimate, want...)
		wantLacks(t, query+": the estimate", estimate, "closed")
		wantEqual(t, query+": outcome", browser.submit(page, guestFields()...).Outcome(), string(views.Sent))
	}
}
