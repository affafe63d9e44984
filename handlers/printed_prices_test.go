package handlers

import (
	"slices"
	"testing"
)

const (
	superDeluxePage = "/tent-facilities/super-deluxe-swiss-tent"
	deluxePage      = "/tent-facilities/deluxe-swiss-tent"
	priceBlock      = ".tent-details .ledger > :last-child > *"
)

// withSeasons gives the sample a package, tax, and seasons from lines of YAML. It makes the gala optional.
func withSeasons(seasons ...string) func(*siteSetup) {
	yaml := "  seasons:\n"
	for _, season := range seasons {
		yaml += "    - " + season + "\n"
	}
	return withPackage("  seasons:\n", yaml, "  tax:\n", taxYAML, "required: yes", "required: no")
}

func TestWeekendPricesNameTheirDaysAndLeaveTheSeasonItsRow(t *testing.T) {
	const winter = "from: 1 October, to: 31 March"
	for weekendNote, seasons := range map[string][]string{
		"+ 18% GST Winter weekends": {
			"{name: Winter, " + winter + ", prices: {super-deluxe-swiss-tent: 11000}}",
			"{name: Winter weekends, " + winter + ", days: [Fri, Sat], prices: {super-deluxe-swiss-tent: 13000}}",
		},
		"+ 18% GST": {
			"{name: Winter, " + winter +
				", prices: {super-deluxe-swiss-tent: 11000}, weekend_prices: {super-deluxe-swiss-tent: 13000}}",
		},
	} {
		prices := "Sun to Thu ₹11,000 + 18% GST Fri, Sat ₹13,000 " + weekendNote
		browser := startSite(t, withSeasons(seasons...), onDate("2026-12-31")).visitor()
		browser.get(superDeluxePage).wantTexts(t, pageTexts{
			priceBlock:          {"Per night", prices + " for 2 guests Winter Until 31 March 2027 Usually ₹8,999"},
			seasonRows + " > *": {"Winter 1 October to 31 March", prices, "All other dates", "₹8,999 + 18% GST"},
		})
	}
}

func TestASeasonForSomeWeekdaysDoesNotHeadARow(t *testing.T) {
	weekends := "{name: Cold weekends, from: 1 October, to: 31 March, weekend_prices: {deluxe-swiss-tent: 8000}}"
	startSite(t, withSeasons(weekends)).visitor().get(deluxePage).wantTexts(t, pageTexts{
		seasonRows + ":first-child > *": {
			"1 October to 31 March", "Sun to Thu ₹5,999 + 5% GST Fri, Sat ₹8,000 + 18% GST Cold weekends",
		},
	})
}

func TestATentsPageRepeatsNoRow(t *testing.T) {
	seasons := withSeasons(
		"{name: Winter, from: 1 October, to: 31 March, prices: {deluxe-swiss-tent: 7000}, "+
			"weekend_prices: {deluxe-swiss-tent: 7200}}",
		"{name: Christmas, from: 20 December, to: 5 January, prices: {deluxe-swiss-tent: 9000}}",
		"{name: Another tent's fair, from: 2090-11-07, to: 2090-11-08, prices: {premium-swiss-tent: 20000}}",
	)
	startSite(t, seasons, onDate("2090-10-01")).visitor().get(deluxePage).wantTexts(t, pageTexts{
		seasonRows + " th": {
			"Winter 1 October to 19 December 6 January to 31 March",
			"Christmas 20 December to 5 January",
			"All other dates",
		},
	})
}

func TestAPriceThatChangesWithinItsSeasonDoesNotClaimThatTheSeasonEnds(t *testing.T) {
	longWinter := withRates("to: 31 December, prices: {premium", "to: 31 March, prices: {premium")
	startSite(t, longWinter, onDate("2030-12-01")).visitor().get("/").wantTexts(t, pageTexts{".season": {
		"Winter At this price until 19 December 2030",
		"Winter Until 31 March 2031 Usually ₹8,999",
		"At this price until 19 December 2030",
	}})
}

func TestAnOfferForOneNightIsTakenOffEveryPrintedPrice(t *testing.T) {
	seasons := withSeasons(
		"{name: Holi offer, from: 1 March, to: 20 March, percent_off: 20}",
		"{name: Long stay, for_nights: 3, percent_off: 25, tents: [super-deluxe-swiss-tent]}",
	)
	browser := startSite(t, seasons, onDate("2031-03-04")).visitor()
	const price = "₹7,199 + 5% GST 20% off ₹8,999"
	page := browser.get(superDeluxePage)
	page.wantTexts(t, pageTexts{
		priceBlock: {"Per night", price + " for 2 guests Holi offer Until 20 March 2031"},
		seasonRows + " > *": {
			"Holi offer 1 March to 20 March", price,
			"All other dates", "₹8,999 + 18% GST",
			"Long stay 3 nights or more", "25% off",
		},
		".notices": {},
	})
	wantContains(t, "the structured data", page.Find("#business").Text(), `"price":7199`)
}

func TestAPackageIsPricedForItsNightsAndNeverComparedWithTents(t *testing.T) {
	seasons := withSeasons(
		"{name: Fair, from: 1 February, to: 5 February, min_nights: 3, prices: {deluxe-swiss-tent: 7000}}",
	)
	browser := startSite(t, seasons, onDate("2031-01-10")).visitor()
	page := browser.get("/tent-facilities/dunes")
	page.wantTexts(t, pageTexts{
		priceBlock: {
			"Package",
			"₹14,000 + 5% GST for 2 nights for 2 guests At this price until 31 January 2031",
		},
		".table thead th": {"Season Package", "Dunes for 2 nights for 2 guests"},
		".table td":       {"Not available At least 3 nights", "₹14,000 + 5% GST"},
	})
	data := page.Find("#business").Text()
	wantContains(t, "the structured data", data, `"price":14000`, `"unitCode":"DAY","value":2}`)

	home := browser.get("/")
	wantLacks(t, "the package on Home", home.Texts(".ledger--large dd")[0], "Per night")
	wantContains(t, "the structured data of Home", home.Find("#business").Text(), `"₹5,999 - ₹12,999"`)
	browser.get("/tent-facilities").wantTexts(t, pageTexts{
		"[aria-label='Side by side'] .price": {"₹12,999", "₹8,999", "₹5,999"},
	})
}

func TestOnlyAPackageWithSeveralPricesExplainsTheirAverage(t *testing.T) {
	const note = "you pay the average"
	closed := withPackage("  closed:\n", "  closed:\n    - {from: 1 May, to: 31 July}\n")
	onePrice := startSite(t, closed).visitor().get("/rates")
	wantLacks(t, "the rates with one price", onePrice.Find("main").Text(), note)

	fair := withSeasons("{name: Fair, from: 1 February, to: 5 February, prices: {dunes: 16000}}")
	twoPrices := startSite(t, fair).visitor().get("/rates")
	wantContains(t, "the rates with two prices", twoPrices.Find("main").Text(), note)
}

func TestATentsPageListsItsSoldOutNightsAndThoseOfTheTentThatItUses(t *testing.T) {
	soldOut := withPackage("  sold_out:\n", `  sold_out:
    - {from: 2090-03-12, to: 2090-03-13, tents: [deluxe-swiss-tent]}
    - {from: 2090-03-01, to: 2090-03-11, tents: [deluxe-swiss-tent]}
    - {from: 2090-04-01, to: 2090-04-01, tents: [dunes]}
`)
	browser := startSite(t, soldOut, onDate("2090-03-10")).visitor()
	const nights = "section:has(h2:contains('Sold out')) dt"
	browser.get(deluxePage).wantTexts(t, pageTexts{nights: {"10 March 2090 to 13 March 2090"}})
	browser.get("/tent-facilities/dunes").wantTexts(t, pageTexts{
		nights: {"10 March 2090 to 13 March 2090", "1 April 2090"},
	})
	browser.get(superDeluxePage).wantTexts(t, pageTexts{nights: {}})
}

func TestWhileTheCampIsClosedAPriceIsThatOfTheOpeningDay(t *testing.T) {
	rates := withRates("from: 1 May, to: 31 July", "from: 1 May, to: 31 October")
	startSite(t, rates, onDate("2030-06-01")).visitor().get(superDeluxePage).wantTexts(t, pageTexts{
		priceBlock: {
			"Per night", "₹10,999 + 18% GST for 2 guests Winter 1 November 2030 to 31 December 2030 Usually ₹8,999",
		},
	})
}

func TestAnAnnouncedOfferStatesItsSavingDatesAndConditions(t *testing.T) {
	const (
		holi  = "name: Holi, from: 1 March, to: 20 March, announce: yes, "
		dates = " · 1 March 2031 to 20 March 2031 · "
	)
	for want, seasons := range map[string][]string{
		"Holi: 20% off" + dates + "Not for packages": {"{" + holi + "percent_off: 20}"},
		"Holi: 12.5% off" + dates + "Sun to Tue · 3 nights or more · Only for Deluxe Swiss Tent": {
			"{" + holi + "percent_off: 12.5, for_nights: 3, days: [Sun, Mon, Tue], tents: [deluxe-swiss-tent, dunes]}",
		},
		"Holi: 20% off" + dates + "Not for packages · Except 18 March 2031 to 20 March 2031 · " +
			"Except Sat, 1 March 2031 to 15 March 2031 for Premium Swiss Tent": {
			"{" + holi + "percent_off: 20}",
			"{from: 18 March, to: 25 March, min_nights: 2}",
			"{from: 1 January, to: 30 April, days: [Sat], min_nights: 2, prices: {premium-swiss-tent: 15000}}",
			"{from: 1 May, to: 2 May, min_nights: 2}",
		},
		"Holi: up to ₹1,999 off a night, ₹2,000 off a package" + dates +
			"2 nights or more · Only for Dunes, Deluxe Swiss Tent": {
			"{" + holi + "for_nights: 2, prices: {deluxe-swiss-tent: 5000, dunes: 12000}}",
			"{days: [Fri, Sat], prices: {deluxe-swiss-tent: 6999}}",
		},
	} {
		browser := startSite(t, withSeasons(seasons...), onDate("2031-02-01")).visitor()
		for _, path := range []string{"/", "/rates", "/contact"} {
			browser.get(path).wantTexts(t, pageTexts{
				".notices p":       {want + " See details"},
				".notices a @href": {"/rates"},
			})
		}
	}
}

func TestClosedStandsUnderEveryTent(t *testing.T) {
	startSite(t, withRates()).visitor().get("/rates").wantTexts(t, pageTexts{
		"tbody tr:contains('1 May') td": slices.Repeat([]string{"Closed"}, 3),
	})
}
