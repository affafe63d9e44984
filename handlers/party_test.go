package handlers

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"camp/views"
	"camp/views/messages"
	"camp/views/wording"
)

const (
	twoDeluxeNights = "tent=deluxe-swiss-tent&checkin=2090-01-15&checkout=2090-01-17&"
	askForAges      = "Choose each child’s age to see the cost. You can still send this."
	quoteTerms      = ".quote summary .note"
)

// withOnePackage adds a package of two nights, of which the camp has one.
func withOnePackage() func(*siteSetup) {
	const dunes = "  - {id: dunes, name: Dunes, price: 17999, nights: 2, count: 1, image: images/tent-deluxe.jpg}\n"
	return withSiteYAML("\ntents:\n", "\ntents:\n"+dunes)
}

// postStay sends an enquiry whose stay has only the fields in the query, as another program would.
func (v *visitor) postStay(query string) testPage {
	form := must(url.ParseQuery(query))
	form.Set("csrf", v.get("/contact").EnquiryFormValues().Get("csrf"))
	form.Set("name", "Guest")
	form.Set("email", "guest@example.org")
	return v.request(http.MethodPost, "/contact", form.Encode())
}

func TestEveryTotalNamesItsPartyAndAnUnknownPartyHasNone(t *testing.T) {
	browser := startSite(t).visitor()
	noFigure := pageTexts{"[data-total]": {}, ".estimate p": {askForAges}}
	for party, want := range map[string]pageTexts{
		"adults=2&children=4": {"[data-total]": {"₹11,998"}, quoteTerms: {"2 nights, 2 adults, 1 child aged 4, 1 tent"}},
		"adults=2&children=0": {quoteTerms: {"2 nights, 2 adults, 1 child aged under 1, 1 tent"}},
		"guests=4&children=4,+9": {
			"[data-total]": {"₹14,998"},
			quoteTerms:     {"2 nights, 2 adults, 2 children aged 4 and 9, 1 tent"},
		},
		"adults=2&child_count=0&children=9": {"[data-total]": {"₹11,998"}, quoteTerms: {"2 nights, 2 adults, 1 tent"}},
		"adults=2&children=14": {
			"[data-total]":           {"₹15,998"},
			".estimate p:not(.note)": {"A child of 13 or older counts as an adult in the price."},
		},
		"adults=4&tents=1": {
			quoteTerms: {"2 nights, 4 adults, 2 tents", "One tent sleeps 3, so your party needs 2 tents."},
		},
		"adults=4&tents=2":                   {quoteTerms: {"2 nights, 4 adults, 2 tents"}},
		"adults=2&child_count=2&children=4":  noFigure,
		"guests=2&children=0":                noFigure,
		"guests=3&children=7+years+6+months": noFigure,
		"adults=&child_count=1&children=4":   {"[data-total]": {}, "#adults-hint": {"Enter a whole number, 1 or more."}},
	} {
		t.Run(party, func(t *testing.T) {
			browser.get("/contact/estimate?"+twoDeluxeNights+party).wantTexts(t, want)
			page := browser.get("/contact?" + twoDeluxeNights + party)
			page.wantTexts(t, want)
			// The form holds the same party as the link did.
			browser.pressSeeTheCost(t, page, "See the cost").wantTexts(t, want)
		})
	}
}

func TestTheFormStartsWithTwoAdultsAndNoChosenAge(t *testing.T) {
	browser := startSite(t).visitor()
	for _, path := range []string{"/contact", "/tent-facilities/deluxe-swiss-tent"} {
		browser.get(path).wantTexts(t, pageTexts{
			"#adults @value":                    {"2"},
			"#child_count [selected]":           {"0"},
			"[name=children] [selected]":        {},
			"[data-part=age]:not([data-spare])": {},
			"#child_age_10 :first-child @value": {""},
		})
	}
}

func TestALinkKeepsChildrenAndAgesBeyondThoseOfTheLists(t *testing.T) {
	browser := startSite(t).visitor()
	page := browser.get("/contact?" + twoDeluxeNights + "adults=8&children=19" + strings.Repeat(",3", 11))
	priced := browser.pressSeeTheCost(t, page, "See the cost")
	wantContains(t, "the estimate", priced.Find(".estimate").Text(), "8 adults, 12 children aged 19, 3, ")
}

func TestOtherDatesKeepThePartyThatTheFormHoldsByThen(t *testing.T) {
	browser := startSite(t, withOnePackage()).visitor()
	page := browser.get("/contact?tent=dunes&checkin=2090-01-15&checkout=2090-01-18&adults=1&children=9")
	action, _, _ := strings.Cut(page.Texts(".alternatives button @formaction")[1], "#")
	form := page.EnquiryFormValues("adults", "2", "child_count", "0")
	browser.request(http.MethodPost, action, form.Encode()).wantTexts(t, pageTexts{
		quoteTerms: {"2 nights, 2 adults, 1 tent"},
	})
}

func TestTheHintAboutTentsKnowsHowManyTheCampHas(t *testing.T) {
	browser := startSite(t, withOnePackage()).visitor()
	browser.get("/contact/estimate?tent=dunes&adults=3").wantTexts(t, pageTexts{
		"#adults-hint": {"We have only 1 tent of this kind. We can suggest what suits your party."},
	})
	browser.get("/contact/estimate?tent=deluxe-swiss-tent&adults=4").wantTexts(t, pageTexts{
		"#adults-hint": {"One tent sleeps 3, so you may need more than one. You can still send this."},
	})
}

func TestTheNoticeAndTheReadyReplySayWhyThereIsNoFigure(t *testing.T) {
	const (
		dunes       = "tent=dunes&checkin=2090-01-15&"
		offerToHold = "hold a tent"
	)
	for _, test := range []struct{ stay, notice, reply string }{
		{twoDeluxeNights + "adults=2&child_count=1", "A child’s age is missing.", "how old is each?"},
		{twoDeluxeNights + "guests=3&children=7+years", "The children’s ages are not a plain list", "how old is each?"},
		{twoDeluxeNights + "adults=1&tents=2", "There are too few adults", "each needs an adult"},
		{twoDeluxeNights + "adults=61", "The party is too large", offerToHold},
		{dunes + "checkout=2090-01-17&adults=3", "The party needs or asks for more tents", "We have only 1 tent"},
		{dunes + "checkout=2090-01-18&adults=2", "The stay is not as long as the package.", "exactly 2 nights"},
		{dunes + "checkout=2090-01-18&adults=2&child_count=1", "The stay is not as long", "exactly 2 nights"},
		{"adults=2", "The guest did not give both dates.", offerToHold},
	} {
		t.Run(test.stay, func(t *testing.T) {
			site := startSite(t, withOnePackage())
			site.visitor().postStay(test.stay).wantOutcome(t, http.StatusOK, views.Sent)
			stored := site.wantStored(1, 2)[0]
			wantEqual(t, "the number of stored quotes", len(stored.Estimate), 0)
			wantContains(t, "the notice", site.brevo.Accepted()[0].TextContent, "No estimate. "+test.notice)
			writer := messages.NewWriter(site.View().Snapshot)
			reply := writer.ReadyMessages(stored, stored.State(writer.Site, writer.Today))[0].Text
			wantContains(t, "the ready reply", reply, test.reply)
			wantEqual(t, "the reply offers a tent", strings.Contains(reply, offerToHold), test.reply == offerToHold)
		})
	}
}

func TestAGuestWhoChoseNoTentIsToldWhichTentEachReasonIsAbout(t *testing.T) {
	site := startSite(t, withOnePackage())
	site.visitor().postStay("checkin=2090-01-15&checkout=2090-01-16&adults=55")
	site.wantStored(1, 2)
	notice := site.brevo.Accepted()[0].TextContent
	acknowledgement := site.brevo.Accepted()[1].TextContent
	wantContains(t, "the acknowledgement", acknowledgement,
		"Premium Swiss Tent: We have only 6 tents",
		"Super Deluxe Swiss Tent: We have only 12 tents",
	)
	wantLacks(t, "the acknowledgement", acknowledgement, "package")
	wantLacks(t, "the notice", notice, "package")
}

func TestChildrenWithoutANumberOfGuestsAreNotIncludedInAnything(t *testing.T) {
	site := startSite(t)
	site.visitor().postStay("children=4,+9")
	stored := site.wantStored(1, 2)[0]
	wantEqual(t, "the party", wording.Party(site.View().Site, stored.Fields), "2 children aged 4 and 9")
}

func TestAgesThatCannotBeReadReachTheOwnerAsTypedAndNeverAsALinkToTheGuest(t *testing.T) {
	const typed = "twins, see https://spam.example"
	site := startSite(t)
	browser := site.visitor()
	form := browser.get("/contact?" + twoDeluxeNights + "guests=4&children=" + url.QueryEscape(typed))
	wantEqual(t, "the chat repeats the text", strings.Contains(form.sharedChatText(t), "twins"), false)

	browser.submit(form, guestFields()...).wantOutcome(t, http.StatusOK, views.Sent)
	stored := site.wantStored(1, 2)[0]
	wantEqual(t, "the stored guests", stored.Guests, "4")
	wantEqual(t, "the stored children", stored.Children, typed)
	mails := site.brevo.Accepted()
	wantContains(t, "the notice", mails[0].TextContent, typed)
	wantEqual(t, "the acknowledgement has the link", strings.Contains(mails[1].TextContent, "spam.example"), false)
}

func TestABabyIsStillABabyOnceTheEnquiryIsStored(t *testing.T) {
	site := startSite(t)
	site.visitor().postStay("adults=2&children=0").wantOutcome(t, http.StatusOK, views.Sent)
	stored := site.wantStored(1, 2)[0]
	wantEqual(t, "the stored guests", stored.Guests, "3")
	wantEqual(t, "the party", wording.Party(site.View().Site, stored.Fields), "2 adults, 1 child aged under 1")
}

func TestTheExportPrintsNoRoundedShareOfAPackage(t *testing.T) {
	site := startSite(t, withOnePackage())
	site.visitor().postStay("tent=dunes&checkin=2090-01-15&checkout=2090-01-17&adults=2")
	const want = "Dunes: ₹17,999\n· tent, 1 × 2 of the package's 2 nights: ₹17,999"
	wantEqual(t, "the estimate", site.wantStored(1, 2)[0].EstimateText(), want)
}
