package handlers

import (
	"cmp"
	"net/http"
	"strings"
	"testing"

	"camp/content"
	"camp/internal/enquiries/enquiry"
)

const premiumSoldOut = "  sold_out:\n    - {from: 10 February 2031, to: 10 February 2031, tents: [premium-swiss-tent]}\n"

// staySums returns the lines under the price, such as "Total ₹25,998".
func staySums(page testPage) string {
	var sums []string
	amounts := page.Texts(".stay__sum dd")
	for i, label := range page.Texts(".stay__sum dt") {
		sums = append(sums, label+" "+amounts[i])
	}
	return strings.Join(sums, "; ")
}

func TestAGuestsPageTellsThePresentStage(t *testing.T) {
	type changes = []enquiry.Change
	ask := asking(8000, "2031-02-03")
	book := marking(enquiry.Booked)
	confirm := planning(planOf(premiumStay))
	open := startSite(t, withEditorOn, withPaymentDetails())
	soldOut := startSite(t, withEditorOn, withPaymentDetails("  sold_out:\n", premiumSoldOut))

	for _, row := range []struct {
		name, query, today string
		isSoldOut          bool
		changes            changes
		title, text, sums  string
		due                string
	}{
		{name: "no price", query: "adults=2", title: "Thank you for asking", text: "not a booking"},
		{name: "a quote", title: "Your stay, as we propose it", text: "not a booking", sums: "Total ₹25,998"},
		{
			name: "sold out since", isSoldOut: true, changes: changes{paying(500)},
			title: "This stay is not available", text: "Sold out: 10 February 2031.", sums: "Paid ₹500",
		},
		{
			name: "an advance, on its last day", today: "2031-02-03", changes: changes{ask, paying(3000)},
			title: "We are holding your stay", text: "remaining ₹5,000 of the advance by 3 February 2031",
			sums: "Total ₹25,998; Paid ₹3,000", due: "5000",
		},
		{
			name: "held and sold out", isSoldOut: true, changes: changes{ask},
			title: "We are holding your stay", sums: "Total ₹25,998", due: "8000",
		},
		{
			name: "overdue", today: "2031-02-04", changes: changes{ask, paying(3000)},
			title: "The day for the advance has passed", text: "until 3 February 2031", sums: "Total ₹25,998; Paid ₹3,000",
		},
		{
			name: "overdue and sold out", today: "2031-02-04", isSoldOut: true, changes: changes{ask},
			title: "This stay is not available", text: "8 February 2031 to 10 February 2031",
		},
		{
			name: "advance received", changes: changes{ask, paying(8000)},
			title: "We have your advance", sums: "Total ₹25,998; Paid ₹8,000; Still to pay ₹17,998",
		},
		{
			name: "confirmed and sold out", isSoldOut: true, changes: changes{confirm, paying(8000), book},
			title: "Your stay is confirmed", text: "from 1:00 PM", sums: "Total ₹25,998; Paid ₹8,000; Still to pay ₹17,998",
		},
		{
			name: "confirmed, and then asked", changes: changes{confirm, book, ask},
			title: "Your stay is confirmed", text: "₹8,000 by", sums: "Total ₹25,998; Still to pay ₹25,998", due: "8000",
		},
		{
			name: "paid too much", changes: changes{confirm, paying(26000), book},
			title: "Your stay is confirmed", sums: "Total ₹25,998; Paid ₹26,000; Paid above the total ₹2",
		},
		{name: "only marked", changes: changes{book}, title: "Your stay is confirmed", sums: "Price as quoted ₹25,998"},
		{
			name: "the last day of the page", today: "2031-03-14", changes: changes{confirm, paying(8000), book},
			title: "Thank you for staying with us", text: "Write a review", sums: "Paid ₹8,000",
		},
		{
			name: "lost", changes: changes{ask, paying(3000), marking(enquiry.Lost)},
			title: "This enquiry is closed", sums: "Paid ₹3,000",
		},
	} {
		t.Run(row.name, func(t *testing.T) {
			site := open
			if row.isSoldOut {
				site = soldOut
			}
			site.showOn(cmp.Or(row.today, stayToday))
			note := enquiry.Change{Kind: enquiry.ChangeNote, Note: "bargains hard"}
			e := site.addStay("en-IN", cmp.Or(row.query, premiumStay), append(row.changes, note)...)
			browser := site.visitor()
			page := browser.get(pathOf(e))

			page.wantTexts(t, pageTexts{"h1": {row.title}})
			page.wantInMain(t, row.text, e.Reference, "Asha Sample")
			wantEqual(t, "sums", staySums(page), row.sums)
			wantLacks(
				t,
				"the page",
				page.HTML,
				"81234",
				"asha@",
				"honeymoon",
				"bargains",
				"uncle",
				"owner@",
				"Book Now",
			)
			wantLacks(t, "the head", must(page.Find("head").Html()), "Asha", e.Reference, e.Token, row.title, "Premium")
			if row.title != "This stay is not available" {
				wantLacks(t, "the page", page.HTML, "Sold out")
			}

			howToPay := []string{"sands.camp@samplebank", "Account 5550001234\nIFSC *BANK*01", "Never give a PIN."}
			code := browser.get(pathOf(e) + "/upi.png")
			if row.due == "" {
				wantLacks(t, "the page", page.HTML, howToPay...)
				code.wantStatus(t, http.StatusNotFound)
			} else {
				wantContains(t, "the page", page.HTML, howToPay...)
				page.wantTexts(t, pageTexts{".copyable": {"sands.camp@samplebank", row.due}})
				code.wantStatus(t, http.StatusOK)
			}
			hasCalendar := browser.get(pathOf(e)+"/calendar.ics").Status == http.StatusOK
			wantEqual(t, "has a calendar file", hasCalendar, row.title == "Your stay is confirmed")
		})
	}
}

func TestAGuestsPageShowsOptionsGroupsAndAgreedTotals(t *testing.T) {
	site := startSite(t, withEditorOn, onDate(stayToday), withSiteYAML("  sold_out:\n", premiumSoldOut))
	browser := site.visitor()

	options := planOf(stayInAnyTent)
	options.Lines = []enquiry.AddedLine{{Name: "Cake", Quantity: 2, Price: 500}}
	browser.get(pathOf(site.addStay("", stayInAnyTent, planning(options)))).wantTexts(t, pageTexts{
		".stay__tents h3":     {"Super Deluxe Swiss Tent", "Deluxe Swiss Tent"},
		".stay__tents .price": {"₹17,998", "₹11,998"},
		".stay__price h2":     {"Added to each of these prices"},
		".stay__price dd":     {"₹1,000"},
	})

	group := planOf(premiumStay, "tent=Deluxe Swiss Tent&adults=4")
	group.Lines = options.Lines
	group.AgreedTotal = new(40000)
	page := browser.get(pathOf(site.addStay("", premiumStay, planning(group), marking(enquiry.Booked))))
	page.wantTexts(t, pageTexts{
		".stay__tents h3":          {"Premium Swiss Tent", "2 × Deluxe Swiss Tent"},
		".stay__tents .note":       {"2 adults", "4 adults"},
		".stay__price dd":          {"", "", "", "₹40,000", "₹40,000"},
		".stay__terms .link @href": {"/terms"},
	})
	page.wantInMain(t, "6 adults", "Cake")
}

func TestATentWithoutAPhotoGetsAPictureOfTheCamp(t *testing.T) {
	withoutPhotos := withSite(func(site *content.Site) {
		site.Tents[0].Image = ""
		site.Tents[0].Photos = nil
	})
	site := startSite(t, withEditorOn, onDate(stayToday), withoutPhotos)
	browser := site.visitor()
	photoOf := func(query string) string {
		return browser.get(pathOf(site.addStay("", query))).Texts(".stay-opening img @src")[0]
	}
	firstSlide := browser.get("/").Texts("img[fetchpriority=high] @src")[0]
	wantEqual(t, "the picture", photoOf(premiumStay), firstSlide)
	wantEqual(
		t,
		"a tent with a photo gets the slide",
		photoOf(stayInAnyTent+"&tent=Deluxe Swiss Tent") == firstSlide,
		false,
	)
}

func TestAGuestsPageDoesNotRepeatWhatTheGuestTypedForTheAges(t *testing.T) {
	site := startSite(t, withEditorOn, onDate(stayToday))
	page := site.visitor().get(pathOf(site.addStay("", premiumStay+"&children=one has asthma")))
	page.wantInMain(t, "2 adults")
	wantLacks(t, "the page", page.HTML, "asthma")
}

func TestAGuestsPageIsInTheLanguageOfTheEnquiry(t *testing.T) {
	site := startSite(t, withEditorOn, onDate(stayToday))
	browser := site.visitor()
	browser.get(pathOf(site.addStay("hi", premiumStay))).wantTexts(t, pageTexts{
		"html @lang":               {"hi"},
		".stay__tents h3":          {"प्रीमियम स्विस टेंट"},
		".stay__terms .link @href": {"/hi/terms"},
	})
	inLostLanguage := site.addStay("fr", premiumStay)
	browser.get("/hi"+pathOf(inLostLanguage)).wantTexts(t, pageTexts{"html @lang": {"en-IN"}})
}

func TestAConfirmedGuestIsNotToldToWaitForTheLocation(t *testing.T) {
	for coordinates, want := range map[string]string{
		"#coordinates:": "ask us for the exact location",
		"coordinates:":  "26.8, 70.5",
	} {
		site := startSite(t, withEditorOn, onDate(stayToday), withSiteYAML("#coordinates:", coordinates))
		page := site.visitor().get(pathOf(site.addStay("", premiumStay, marking(enquiry.Booked))))
		page.wantInMain(t, "00 Sample Road", "45 km", want)
		wantLacks(t, "the page", page.HTML, "Sent on confirmation", "after booking confirmation")
	}
}

func TestThePrivacyPolicyNamesTheRecordsOnlyWhileTheEditorIsOn(t *testing.T) {
	keptAYear := func(s *siteSetup) { s.snapshot.KeptDays = 365 }
	added := []string{
		"enquire by phone",
		"each payment",
		"ends 30 days after",
		"or 90 days",
		"from the end of your stay",
	}
	startSite(t, keptAYear, withEditorOn).visitor().get("/privacy-policy").wantInMain(t, added...)
	wantLacks(t, "the policy", startSite(t, keptAYear).visitor().get("/privacy-policy").HTML, added...)
}

func TestAGuestsPageOffersTheDatesAndTentsThatTheApologyOffers(t *testing.T) {
	site := startSite(t, withEditorOn, onDate(stayToday), withSiteYAML("  sold_out:\n", premiumSoldOut))
	site.visitor().get(pathOf(site.addStay("", premiumStay))).wantTexts(t, pageTexts{
		".stay__alternatives a": {
			"Super Deluxe Swiss Tent", "Deluxe Swiss Tent",
			"8 February 2031 to 10 February 2031", "11 February 2031 to 13 February 2031",
		},
	})
}

func TestAGuestsPageLooksForwardOnlyUntilTheyHaveArrived(t *testing.T) {
	site := startSite(t, withEditorOn, onDate("2031-02-10"))
	path := pathOf(site.addStay("", premiumStay, marking(enquiry.Booked)))
	wantContains(t, "the page on the day of check-in", site.visitor().get(path).HTML, "look forward to welcoming")
	site.showOn("2031-02-11")
	wantLacks(t, "the page during the stay", site.visitor().get(path).HTML, "look forward to welcoming")
}
