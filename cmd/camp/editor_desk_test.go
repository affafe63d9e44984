package main

import (
	"net/http"
	"strings"
	"testing"

	"camp/internal/browsertest"
	"camp/views"
)

const newEnquiryPath = "/edit/enquiries/new"

// callerFields returns what the owner types for a caller who wants two nights in a Deluxe tent, for ₹11,998.
func callerFields(changes ...string) []string {
	usual := []string{
		"name", "Asha Sample",
		"phone", "81234 56789",
		"checkin", "2090-11-10",
		"checkout", "2090-11-12",
		"tent", "Deluxe Swiss Tent",
	}
	return append(usual, changes...)
}

// enterCaller adds an enquiry, and returns the address of its screen.
func (o *owner) enterCaller(changes ...string) string {
	o.t.Helper()
	page := o.trySave(newEnquiryPath, callerFields(changes...)...)
	if page.URL.Path == newEnquiryPath {
		o.t.Fatalf("the enquiry was not added: %s", problemsOn(page))
	}
	return page.URL.Path
}

// deskText returns the text of the elements that match a selector, with a space after each term of a ledger.
func deskText(page browsertest.Page, selector string) string {
	page.Find("dt").AppendHtml(" ")
	return strings.Join(page.Texts(selector), "\n")
}

func TestTheOwnerAddsAnEnquiryAndEndsAtItsReply(t *testing.T) {
	t.Parallel()
	o := newOwner(t, "ENQUIRIES_PER_HOUR=1")
	page := o.trySave(newEnquiryPath, callerFields("language", "hi", "child_count", "1", "children", "4")...)
	wantEqual(t, "the fragment", page.URL.Fragment, "reply")
	wantContains(t, deskText(page, "[data-stay]"), "2 adults, 1 child aged 4", "Total ₹11,998", "Balance ₹11,998")
	wantContains(t, deskText(page, "[data-assumed-country]"), "+91 81234 56789", "India")
	wantContains(t, deskText(page, "[data-history]"), "Added the enquiry", editorEmail)

	second := o.trySave(newEnquiryPath, "name", "A. Sample", "phone", "+91 8123456789")
	wantEqual(t, "the link to the open enquiry", deskText(second, "[data-also-open] a @href"), page.URL.Path)
	wantContains(t, deskText(second, "[data-stay-warnings]"), "A price needs a check-in")
	stranger := o.trySave(newEnquiryPath, "name", "Ravi", "email", "guest@example.org")
	wantLen(t, "the notes about a stranger", stranger.Texts(".entry-notes"), 0)

	stored := o.camp.enquiries()
	requireLen(t, "the enquiries", stored, 3)
	wantEqual(t, "the editor", stored[0].EnteredBy, editorEmail)
	wantEqual(t, "the source", stored[0].Source, "phone")
	wantEqual(t, "the language", stored[0].Language, "hi")
	wantLen(t, "the estimate", stored[0].Estimate, 1)
	wantEqual(t, "the state of the notice", string(stored[0].Notice.State), "none")
	wantEqual(t, "the state of the acknowledgement", string(stored[2].Acknowledgement.State), "none")

	reference := o.server.wantOutcome(t, views.Sent)
	wantContains(t, deskText(o.Get(stranger.URL.Path), "[data-also-open]"), reference)
	wantStatus(t, o.Get("/edit/enquiries/"+reference+"/contact"), http.StatusNotFound)
	corrected := o.wantSaved(o.trySave(page.URL.Path+"/contact", "phone", "+44 7400 123456"))
	wantLen(t, "the notes after the correction", corrected.Texts(".entry-notes"), 0)
}

func TestARefusedEnquiryKeepsAllThatWasTyped(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	typed := callerFields("checkout", "2090-11-09", "phone", "812", "source_other", "An agent", "adults", "५")
	page := o.trySave(newEnquiryPath, typed...)
	wantContains(t, problemsOn(page), "check-out must be after", "cannot be dialled")
	kept := page.FormValues(draftForm)
	for field, want := range map[string]string{"source": "An agent", "adults": "5", "tent": "deluxe-swiss-tent"} {
		wantEqual(t, "the field "+field, kept.Get(field), want)
	}

	asked := o.SubmitForm(page, draftForm, "checkout", "2090-11-12")
	wantContains(t, asked.Text(), "Save anyway")
	wantLen(t, "the enquiries before the answer", o.camp.enquiries(), 0)
	o.SubmitForm(asked, draftForm)
	wantLen(t, "the enquiries after the answer", o.camp.enquiries(), 1)
}

func TestAFormThatIsSentAgainMakesOneEnquiry(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	form := o.Get(newEnquiryPath)
	send := func(changes ...string) browsertest.Page {
		return o.SubmitForm(form, draftForm, callerFields(changes...)...)
	}
	address := send().URL.Path
	wantEqual(t, "the address after a double tap", send().URL.Path, address)
	wantEqual(t, "the name in a draft that was saved", send("do", "restore").FormValues(draftForm).Get("name"), "")

	retried := send("attempt", "1", "checkout", "2090-11-13")
	wantEqual(t, "the address after a corrected retry", retried.URL.Path, address)
	wantContains(t, deskText(retried, "[data-stay]"), "3 nights")

	// Without scripts, nothing says that this is a retry.
	asked := send("adults", "3")
	wantContains(t, asked.Text(), "You have saved this form before", "Asha Sample")
	o.wantSaved(o.trySave(address+"/payments", "amount", "500"))
	replaced := o.SubmitForm(asked, draftForm)
	wantContains(t, deskText(replaced, "[data-stay]"), "3 adults", "Paid ₹500")
	wantLen(t, "the enquiries after replacing", o.camp.enquiries(), 1)

	asked = send("adults", "4")
	o.SubmitForm(asked, draftForm, "do", "keep-both")
	o.SubmitForm(asked, draftForm, "do", "keep-both")
	wantLen(t, "the enquiries after keeping both", o.camp.enquiries(), 2)
}

func TestTheOwnerTurnsAStayIntoAGroupWithAnAgreedTotal(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	address := o.enterCaller()
	page := o.trySave(address+"/stay", "do", "add part")
	page = o.SubmitForm(page, draftForm, "parts.1.tent", "premium-swiss-tent", "do", "add line")
	page = o.SubmitForm(page, draftForm,
		"lines.0.name", "Camel <ride>", "lines.0.quantity", "4", "lines.0.price", "₹500", "do", "try")
	wantContains(t, deskText(page, "[data-tariff-price]"), "At your rates ₹39,996")
	wantContains(t, deskText(o.Get(address), "[data-stay]"), "Total ₹11,998")

	saved := deskText(o.wantSaved(o.SubmitForm(page, draftForm, "agreed_total", "36,000")), "[data-stay]")
	wantContains(t, saved, "4 adults", "Premium Swiss Tent", "Camel <ride>", "Agreed total ₹36,000")
	wantNotContains(t, saved, "₹500", "₹11,998")

	asked := o.trySave(address+"/stay", "checkout", "2090-11-13")
	wantContains(t, problemsOn(asked), "Is the total still ₹36,000?")
	wantContains(t, deskText(o.Get(address), "[data-stay]"), "2 nights")
	screen := o.SubmitForm(asked, draftForm, "agreed_total", "50000")
	wantContains(t, deskText(screen, "[data-stay]"), "3 nights", "Balance ₹50,000")
	wantContains(t, deskText(screen, "[data-first-sent]"), "12 November 2090", "₹11,998")
	wantContains(t, screen.Texts("[data-history] li")[0], "₹50,000 agreed", editorEmail)
}

func TestTwoEditorsDoNotOverwriteEachOthersStay(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	address := o.enterCaller()
	oldForm := o.Get(address + "/stay")
	o.save(address+"/stay", "agreed_total", "11000")

	restored := o.SubmitForm(oldForm, draftForm, "adults", "3", "do", "restore")
	refused := o.SubmitForm(restored, draftForm)
	wantStatus(t, refused, http.StatusConflict)
	wantContains(t, deskText(refused, draftForm+" [data-conflict]"), "₹11,000 agreed", editorEmail)
	wantContains(t, deskText(o.Get(address), "[data-stay]"), "2 adults")
	wantContains(t, deskText(o.SubmitForm(refused, draftForm), "[data-stay]"), "3 adults")
}

func TestAQuotedPriceStaysUntilTheOwnerPricesItAgain(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	const repriceForm = "form:has([value=reprice])"
	address := o.enterCaller()
	wantLen(t, "the offers at the same rates", o.Get(address).Texts(repriceForm), 0)

	o.save("/edit/site/prices", "tents.2.price", "7000")
	page := o.wantSaved(o.trySave(address + "/stay"))
	wantContains(t, deskText(page, "[data-stay]"), "Total ₹11,998", "₹11,998 → ₹14,000")

	o.save("/edit/site/prices", "tents.2.price", "7100")
	page = o.SubmitForm(page, repriceForm, "do", "reprice")
	wantContains(t, deskText(page, "main"), "your rates have changed", "Total ₹11,998")
	wantContains(t, deskText(o.SubmitForm(page, repriceForm, "do", "reprice"), "[data-stay]"), "Total ₹14,200")
}

func TestOneTapChoosesATentOrConfirmsABooking(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	const deluxeOption = ".stay__option form:has([value=deluxe-swiss-tent])"
	chosen := o.SubmitForm(o.Get(o.enterCaller("tent", "")), deluxeOption, "tent", "deluxe-swiss-tent")
	wantContains(t, deskText(chosen, "[data-stay]"), "Balance ₹11,998")

	address := "/edit/enquiries/" + o.server.wantOutcome(t, views.Sent, callerFields("adults", "2")...)
	o.SubmitForm(o.Get(address), "form.pills", "status", "booked")
	page := o.wantSaved(o.trySave(address+"/payments", "amount", "2000"))
	wantContains(t, deskText(page, "[data-stay]"), "Paid ₹2,000")
	wantNotContains(t, deskText(page, "[data-stay]"), "Balance")
	wantEqual(t, "the next step", deskText(page, ".next-steps"), "Confirm Deluxe Swiss Tent, ₹11,998")
	wantContains(t, deskText(o.SubmitForm(page, ".next-steps form"), "[data-stay]"), "Balance ₹9,998")
}

func TestAnAdvanceIsAskedForPaidAndCorrected(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	address := o.enterCaller()
	form := o.Get(address + "/advance")
	wantEqual(t, "the amount without a percentage", form.FormValues(draftForm).Get("amount"), "")
	wantLen(t, "the links to the ways to pay", form.Texts(`[href="/edit/site/advance"]`), 1)
	page := o.wantSaved(o.SubmitForm(form, draftForm, "amount", "4000"))
	wantContains(t, deskText(page, "[data-stay]"), "Advance still to pay")

	// The whole balance, sent twice, is recorded once and raises no question.
	form = o.Get(address + "/payments")
	o.SubmitForm(form, draftForm, "amount", "11998", "note", "cash")
	page = o.SubmitForm(form, draftForm, "amount", "11998", "note", "cash")
	wantContains(t, deskText(page, "[data-stay]"), "Paid ₹11,998", "Balance ₹0")
	wantEqual(t, "the next step", deskText(page, ".next-steps"), "Mark as booked")
	wantStatus(t, o.SubmitForm(form, draftForm, "amount", "4000"), http.StatusConflict)

	refund := []string{"kind", "refunded", "amount", "12000"}
	wantContains(t, problemsOn(o.trySave(address+"/payments", refund...)), "more than the ₹11,998")
	page = o.SubmitForm(o.Get(address+"/payments"), ".payments form")
	wantContains(t, deskText(page, "[data-stay]"), "Balance ₹11,998")
	wantContains(t, page.Texts("[data-history] li")[0], "Removed the entry: Received ₹11,998")

	page = o.SubmitForm(o.Get(address+"/advance"), "form[action$=withdraw]")
	wantNotContains(t, deskText(page, "[data-stay]"), "Advance")
}

func TestAButtonThatComesBackAsAGetLeadsToTheEnquiry(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	address := o.enterCaller()
	for _, button := range []string{"/price", "/advance/withdraw", "/payments/remove"} {
		wantEqual(t, "the screen after "+button, o.Get(address+button).URL.Path, address)
	}
}

func TestAnOfferedSourceIsNamedInTheEditorsLanguage(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.enterCaller("source", "walk-in")
	wantContains(t, deskText(o.Get("/edit/enquiries?language=hi"), ".enquiry-row"), "सीधे आए")
	wantContains(t, deskText(o.Get("/edit/results?language=hi"), "#by-source"), "सीधे आए")
}
