package main

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"camp/internal/browsertest"
	"camp/internal/enquiries/enquiry"
)

const arrivalsOnTenth = "/edit/arrivals?day=2090-01-10"

// sharedDay returns the link that shares a day, and the text in that link.
func sharedDay(t *testing.T, page browsertest.Page) (link, text string) {
	links := page.Texts(`[href^="https://wa.me/?text="] @href`)
	requireLen(t, "links that share the day", links, 1)
	address, err := url.Parse(links[0])
	noError(t, err)
	return links[0], address.Query().Get("text")
}

func TestTheDayIsShownWithItsMoneyAndSharedWithout(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	stays := openStayStore(t, o)
	extra := stays.site.Rates.Extras[0].Name
	asha := stays.book(tenthTo12th + "&name=Asha ₹4,444&phone=8123456789&children=7&" + onePremium)
	plan := asha.CurrentPlan()
	plan.Lines = []enquiry.AddedLine{{Name: extra, Quantity: 2, Price: 777}, {Name: "Cake, two hundred", Quantity: 1}}
	plan.AgreedTotal = new(30000)
	asha = stays.change(asha, enquiry.Change{Kind: enquiry.ChangePlan, Plan: &plan})
	asha = stays.change(asha, enquiry.Change{Kind: enquiry.ChangeAddPayment, Payment: &enquiry.Payment{Amount: 9000}})
	stays.change(asha, enquiry.Change{Kind: enquiry.ChangeNote, Note: "Owes five thousand"})
	held := stays.mark(stays.book("name=Bela&checkin=2090-01-09&checkout=2090-01-11&"+onePremium), enquiry.Answered)
	advance := &enquiry.Advance{Amount: 5000, LastDay: "2090-01-01"}
	stays.change(held, enquiry.Change{Kind: enquiry.ChangeAdvance, Advance: advance})
	stays.book("name=Chand&checkin=2090-01-08&checkout=2090-01-10&" + onePremium)
	stays.book("name=Dev")
	stays.mark(stays.book(tenthTo12th+"&name=Esha"), enquiry.Lost)

	page := o.Get(arrivalsOnTenth)
	wantContains(t, page.Texts("#arriving")[0], "Asha", "2 adults, 1 child aged 7", "Premium Swiss Tent",
		"2 × "+extra, "Cake", "Owes five thousand", "Balance to collect: ₹21,000")
	wantNoDiff(t, "phone", page.Texts(`#arriving [href^="tel:"] @href`), []string{"tel:+918123456789"})
	wantContains(t, page.Texts("#staying")[0], "Bela", "Held, not booked")
	wantContains(t, page.Texts("#leaving")[0], "Chand")
	wantContains(t, page.Texts("#undated")[0], "Dev")
	wantNotContains(t, page.Text(), "Esha")
	wantNoDiff(t, "totals", page.Texts(".ledger dd"), []string{"5 (children among them: 1)", "2 of 34 taken"})

	_, text := sharedDay(t, page)
	wantContains(t, text, "Asha", "+918123456789", "2 × "+extra, "Bela, not booked yet", "Chand")
	wantNotContains(t, text, "₹", "444", "777", "000", "thousand", "hundred")
}

func TestThirtyStaysAreAllNamedInAShortLink(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	stays := openStayStore(t, o)
	for i := range 30 {
		stays.book(fmt.Sprintf("%s&%s&name=अनुराधा शेखावत&phone=98123456%02d", tenthTo12th, onePremium, i))
	}
	page := o.Get(arrivalsOnTenth + "&language=hi")
	link, text := sharedDay(t, page)
	if len(link) > 6000 {
		t.Errorf("the link has %d characters, want at most 6000", len(link))
	}
	wantEqual(t, "names in the link", strings.Count(text, "अनुराधा शेखावत"), 30)
	copied := page.Texts("#" + page.Texts("[data-copy] @data-copy")[0])[0]
	wantEqual(t, "parties in the text that Copy gives", strings.Count(copied, "2 वयस्क"), 30)
}

func TestArrivalsAreTodaysUnlessTheAddressNamesADay(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	today := o.Get("/edit/arrivals")
	wantContains(t, today.Text(), "Nobody arrives")
	wantLen(t, "links to today", today.Texts(`[href="/edit/arrivals"]`), 0)
	wantNoDiff(t, "neighbours", o.Get(arrivalsOnTenth).Texts("nav [rel] @href"),
		[]string{"/edit/arrivals?day=2090-01-09", "/edit/arrivals?day=2090-01-11"})
	for _, day := range []string{"2090-02-30", "tomorrow", "9999-12-31"} {
		page := o.Get("/edit/arrivals?day=" + day)
		wantStatus(t, page, http.StatusNotFound)
		wantContains(t, page.Text(), "There is no such day")
	}
}
