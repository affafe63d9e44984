package handlers

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"camp/internal/browsertest"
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
	if got, want := page.Texts("main tbody tr"), []string{
		"New Year 24 December to 2 January₹19,999 At least 2 nights₹8,999₹5,999Fri, Sat ₹6,999",
		"All other dates₹12,999₹8,999₹5,999Fri, Sat ₹6,999",
		"Three nights 3 nights or more–₹7,999–",
	}; strings.ReplaceAll(fmt.Sprint(got), " ", "") != strings.ReplaceAll(fmt.Sprint(want), " ", "") {
		t.Errorf("the rows are %q", got)
	}
	page.wantInMain(t, "Extra adult", "₹2,000", "Child up to 12 years", "New Year gala dinner", "₹1,750", "14 February 2027")
	for _, path := range []string{"/tent-facilities", "/tent-facilities/deluxe-swiss-tent", "/about"} {
		if page := browser.get(path); page.Find("[href='/rates']").Length() == 0 || page.Find(".notices").Length() > 0 {
			t.Errorf("%s has no link to the rates, or a banner for a night that is sold out", path)
		}
	}
	if text := browser.get("/hi/rates").Find("main").Text(); strings.Contains(text, "guest") {
		t.Errorf("in Hindi: %s", text)
	}
	startSite(
		t,
		withFiles(ownerFiles{"pages/rates.md": "---\ntitle: Our rates\n---\nAsk us.\n"}),
	).visitor().
		get("/rates").
		wantInMain(t, "Ask us.")
}

func TestAnUnavailableStayGetsItsReasonAndAlternatives(t *testing.T) {
	browser := startSite(t, withFiles(tariffSite), onDate("2027-02-01")).visitor()
	for query, want := range map[string][]string{
		"tent=deluxe-swiss-tent&checkin=2027-02-14&checkout=2027-02-15":  {"Sold out: 14 February 2027.", "15 February", "Premium Swiss Tent"},
		"tent=premium-swiss-tent&checkin=2027-12-25&checkout=2027-12-26": {"2 nights", "Deluxe Swiss Tent"},
	} {
		page := browser.get("/contact?guests=2&" + query)
		text := page.Find(".estimate").Text()
		if slices.ContainsFunc(want, func(part string) bool { return !strings.Contains(text, part) }) ||
			strings.Contains(text, "closed") {
			t.Errorf("%s: %s", query, text)
		}
		if outcome := browser.submit(page, browsertest.Guest()...).Outcome(); outcome != string(views.Sent) {
			t.Errorf("%s: the enquiry is %s", query, outcome)
		}
	}
}
