package messages

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
)

const (
	paymentNote = "Pay only us."
	taxNote     = "Plus tax."
	reviewURL   = "https://reviews.example/camp"
	twoNights   = "checkin=2027-02-10&checkout=2027-02-12&adults=2&tent=Deluxe"
	anyTent     = "checkin=2027-02-10&checkout=2027-02-12&adults=2"

	deluxeSoldOut = "sold_out: [{from: 11 February 2027, to: 11 February 2027, tents: [deluxe]}]"
	campClosed    = "closed: [{name: Break, from: 11 February 2027, to: 11 February 2027}]"
)

var (
	languages     = []string{"en-IN", "hi", "fr"}
	tentsAndRates = regexp.MustCompile(`(?m)^(tents|rates):\n(?:[ #].*\n|\n)*`)
)

// smallCamp returns a camp in three languages with two kinds of tent. rates are more keys of its tariff.
func smallCamp(t *testing.T, rates string, replacements ...string) *content.Site {
	t.Helper()
	text := tentsAndRates.ReplaceAllString(string(content.Sample), "") + `
tents: [{id: deluxe, name: Deluxe, price: 5000}, {id: premium, name: Premium, price: 8000}]
rates: {estimate: yes, tax_note: ` + taxNote + `, ` + rates + "}\n"
	const campKeys = `
  payment_note: ` + paymentNote + `
  upi: secret@examplebank
  bank_details: Secret account
  review_url: ` + reviewURL + "\n"
	text = strings.NewReplacer(append(replacements,
		"\n  - hi\n", "\n  - hi\n  - fr\n",
		"  #payment_note:", campKeys+"  #",
	)...).Replace(text)
	site, problems := content.Load(
		content.Source{Site: "site.yaml", Files: map[string][]byte{"site.yaml": []byte(text)}},
	)
	if len(problems.Errors()) > 0 {
		t.Fatal(problems)
	}
	return site
}

// translatedSample returns the sample with its Hindi texts, which take far more room in a link than the English ones.
func translatedSample(t *testing.T) *content.Site {
	t.Helper()
	const hindiFile = "translations/hi.yaml"
	hindi, err := content.SampleFolder.ReadFile(hindiFile)
	if err != nil {
		t.Fatal(err)
	}
	files := map[string][]byte{"site.yaml": content.Sample, hindiFile: hindi}
	site, problems := content.Load(content.Source{Site: "site.yaml", Files: files})
	if len(problems.Errors()) > 0 {
		t.Fatal(problems)
	}
	return site
}

// sentAtNewYear returns the enquiry that the intake makes of a form.
func sentAtNewYear(t *testing.T, site *content.Site, query, language string) enquiry.Enquiry {
	t.Helper()
	form, err := url.ParseQuery(query + "&name=Asha&email=asha@example.org&phone=%2B447400123456")
	if err != nil {
		t.Fatal(err)
	}
	enq := enquiry.New(enquiry.FromForm(form), time.Date(2027, 1, 1, 6, 0, 0, 0, time.UTC))
	enq.Language = language
	enq.IdentifyTent(site)
	enq.Estimate = enquiry.Quotes(enq.PriceTents(site, calendar.ParseISO("2027-01-01")))
	return enq
}

func readyOn(site *content.Site, enq enquiry.Enquiry, today string, hasEditor bool) []ReadyMessage {
	writer := writerOf(site)
	writer.Today = calendar.ParseISO(today)
	writer.HasEditor = hasEditor
	return writer.ReadyMessages(enq, enq.State(site, writer.Today))
}

func wantPart(t *testing.T, what, text, part string, want bool) {
	t.Helper()
	if got := strings.Contains(text, part); got != want {
		t.Errorf("%s has %q = %v, want %v:\n%s", what, part, got, want, text)
	}
}

// A step is something that the owner does to an enquiry.
type step func(*enquiry.Enquiry)

func marked(status enquiry.Status) step { return func(e *enquiry.Enquiry) { e.Status = status } }

func confirmed(e *enquiry.Enquiry) { e.Plan = new(e.CurrentPlan()) }

func askedForAdvance(e *enquiry.Enquiry) {
	confirmed(e)
	e.Advance = &enquiry.Advance{Amount: 3000, LastDay: "2027-01-05", AfterBooking: e.Status == enquiry.Booked}
}

func paid(amount int) step {
	return func(e *enquiry.Enquiry) { e.Payments = append(e.Payments, enquiry.Payment{Amount: amount}) }
}

func agreedOn9000(e *enquiry.Enquiry) {
	confirmed(e)
	e.Plan.AgreedTotal = new(9000)
}

func addedARide(e *enquiry.Enquiry) {
	confirmed(e)
	e.Plan.Lines = []enquiry.AddedLine{{Name: "Ride", Quantity: 2, Price: 500}}
}

type stageCase struct {
	name, form, rates, today string
	steps                    []step
	kinds                    []Kind
	// The first message has these amounts in every language, and these texts in English.
	amounts    []int
	has, lacks []string
}

var booked = marked(enquiry.Booked)

var stageCases = []stageCase{
	{
		name: "a quote", kinds: []Kind{KindQuote, KindQuoteReminder}, amounts: []int{10000},
		has: []string{"10 February 2027", "2 adults", "Deluxe", "It is not a booking", "hold a tent", paymentNote},
	},
	{name: "options", form: anyTent, kinds: []Kind{KindQuote, KindQuoteReminder}, amounts: []int{10000, 16000}},
	{
		name: "options with an added line", form: anyTent, steps: []step{addedARide},
		kinds: []Kind{KindQuote, KindQuoteReminder}, amounts: []int{11000, 17000}, has: []string{"Included: 2 × Ride"},
	},
	{
		name: "an option sold out since", form: anyTent, rates: deluxeSoldOut,
		kinds: []Kind{KindQuote, KindQuoteReminder}, amounts: []int{16000}, lacks: []string{"Deluxe"},
	},
	{
		name: "unpriced children", form: twoNights + "&children=7", kinds: []Kind{KindQuote, KindQuoteReminder},
		has: []string{"Children are not priced"},
	},
	{
		name: "an agreed total", steps: []step{agreedOn9000}, kinds: []Kind{KindQuote, KindQuoteReminder},
		amounts: []int{9000}, lacks: []string{"₹10,000", "estimate"},
	},
	{name: "no dates", form: "adults=2", kinds: []Kind{KindQuestion}, has: []string{"On which days"}},
	{
		name: "past dates", form: "checkin=2026-12-10&checkout=2026-12-12", kinds: []Kind{KindQuestion},
		has: []string{"do not look right"}, lacks: []string{"hold a tent", paymentNote},
	},
	{name: "an age missing", form: twoNights + "&child_count=1", kinds: []Kind{KindQuestion}, has: []string{"how old"}},
	{
		name: "sold out since", rates: deluxeSoldOut, kinds: []Kind{KindApology},
		has:   []string{"Sold out: 11 February 2027", "12 February 2027 to 14 February 2027", "Premium\n\nThe nearest"},
		lacks: []string{"₹", "hold a tent"},
	},
	{
		name: "closed since", rates: campClosed, kinds: []Kind{KindApology},
		has: []string{"closed on 11 February"}, lacks: []string{"still send", "Premium"},
	},
	{
		name:    "an advance asked and partly paid, sold out",
		rates:   deluxeSoldOut,
		steps:   []step{askedForAdvance, paid(1000)},
		kinds:   []Kind{KindAdvance, KindAdvanceReminder},
		amounts: []int{2000},
		has:     []string{"received ₹1,000", "another ₹2,000 by 5 January 2027"},
		lacks:   []string{"Sold out", "₹3,000", "Still to pay"},
	},
	{
		name: "overdue", today: "2027-01-06", steps: []step{askedForAdvance}, kinds: []Kind{KindOverdue},
		has: []string{"no longer holding"}, lacks: []string{"how to pay"},
	},
	{
		name: "overdue and sold out", today: "2027-01-06", rates: deluxeSoldOut, steps: []step{askedForAdvance},
		kinds: []Kind{KindApology}, lacks: []string{"advance"},
	},
	{
		name: "the advance paid", steps: []step{askedForAdvance, paid(3000)}, kinds: []Kind{KindAdvancePaid},
		amounts: []int{3000, 7000},
	},
	{
		name:  "booked by an earlier release, sold out",
		rates: deluxeSoldOut,
		steps: []step{booked},
		kinds: []Kind{
			KindConfirmation,
		},
		has:   []string{"is confirmed"},
		lacks: []string{"₹", "not a booking", "Sold out"},
	},
	{
		name: "booked with a balance", steps: []step{confirmed, booked, paid(3000)}, kinds: []Kind{KindConfirmation},
		amounts: []int{10000, 3000, 7000}, has: []string{"Still to pay: ₹7,000"}, lacks: []string{"not a booking"},
	},
	{
		name: "booked and overpaid", steps: []step{confirmed, booked, paid(10500)}, kinds: []Kind{KindConfirmation},
		has: []string{"Paid above the total: ₹500"}, lacks: []string{"Still to pay"},
	},
	{
		name: "booked, then asked", steps: []step{booked, askedForAdvance},
		kinds: []Kind{KindAdvance, KindAdvanceReminder, KindConfirmation}, amounts: []int{3000},
		has: []string{"is confirmed"}, lacks: []string{"holding"},
	},
	{
		name: "during the stay", today: "2027-02-11", steps: []step{booked}, kinds: []Kind{KindConfirmation},
		lacks: []string{"look forward"},
	},
	{
		name:  "check-out",
		today: "2027-02-12",
		steps: []step{booked},
		kinds: []Kind{KindReview},
		has:   []string{reviewURL},
	},
	{name: "departed", today: "2027-02-20", steps: []step{booked}, kinds: []Kind{KindReview}, has: []string{reviewURL}},
	{name: "lost", steps: []step{marked(enquiry.Lost)}, kinds: []Kind{KindClosed}, lacks: []string{"₹", "hold a tent"}},
	{name: "the dates have passed", today: "2027-02-20", kinds: []Kind{KindClosed}, lacks: []string{"₹", reviewURL}},
}

func TestReadyMessagesFitEveryStageInEveryLanguage(t *testing.T) {
	t.Parallel()
	sites := map[string]*content.Site{}
	for _, rates := range []string{"", deluxeSoldOut, campClosed} {
		sites[rates] = smallCamp(t, rates)
	}
	for _, row := range stageCases {
		for _, language := range languages {
			for _, hasEditor := range []bool{true, false} {
				t.Run(fmt.Sprintf("%s/%s/editor %v", row.name, language, hasEditor), func(t *testing.T) {
					enq := sentAtNewYear(t, sites[""], cmp.Or(row.form, twoNights), language)
					for _, step := range row.steps {
						step(&enq)
					}
					site := sites[row.rates]
					ready := readyOn(site, enq, cmp.Or(row.today, "2027-01-02"), hasEditor)
					row.check(t, site.InLanguage(language), ready)
					for _, message := range ready {
						wantPart(t, "the message", message.Text, "https://camp.example/stay/"+enq.Token, hasEditor)
						checkEveryMessage(t, enq, message)
					}
				})
			}
		}
	}
}

func (row stageCase) check(t *testing.T, site *content.Site, ready []ReadyMessage) {
	t.Helper()
	var kinds []Kind
	for _, message := range ready {
		kinds = append(kinds, message.Kind)
	}
	if !slices.Equal(kinds, row.kinds) {
		t.Fatalf("kinds = %v, want %v", kinds, row.kinds)
	}
	text := ready[0].Text
	for _, amount := range row.amounts {
		wantPart(t, "the message", text, site.FormatPrice(tariff.Rupees(amount)), true)
	}
	isEnglish := site == site.Main()
	wantPart(t, "the message", text, "Hello", isEnglish)
	if !isEnglish {
		return
	}
	for _, part := range row.has {
		wantPart(t, "the message", text, part, true)
	}
	for _, part := range row.lacks {
		wantPart(t, "the message", text, part, false)
	}
}

// checkEveryMessage checks what holds for a message of any kind.
func checkEveryMessage(t *testing.T, enq enquiry.Enquiry, message ReadyMessage) {
	t.Helper()
	for _, forbidden := range []string{"secret@", "Secret account", "{"} {
		wantPart(t, "the message", message.Whole, forbidden, false)
	}
	if message.Kind == KindApology {
		wantPart(t, "the apology", message.Whole, paymentNote, false)
	}
	if message.Kind == KindQuote {
		wantPart(t, "the quote", message.Text, taxNote, enq.CurrentPlan().AgreedTotal == nil)
	}
	if body := mailBody(t, message.Mailto); body != message.Text {
		t.Errorf("the mail's body = %q, want %q", body, message.Text)
	}
}

// mailBody returns the text of a mailto: link, and checks the link's length.
func mailBody(t *testing.T, link string) string {
	t.Helper()
	if length := len(strings.ReplaceAll(link, "&", "&amp;")); length >= 2000 {
		t.Errorf("the link has %d characters, want under 2,000", length)
	}
	address, err := url.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(address.Query().Get("body"), "\r\n", "\n")
}

func TestALongMessageLosesWholePartsAndNeverACaveat(t *testing.T) {
	t.Parallel()
	for _, words := range []int{5, 20, 30, 60} {
		longNote := strings.Repeat("टैक्स ", words) + "अलग।"
		site := smallCamp(t, "", taxNote, longNote)
		site.InLanguage("hi").Camp.PaymentNote = strings.Repeat("भुगतान ", 100)
		for _, form := range []string{twoNights, anyTent} {
			for _, hasEditor := range []bool{true, false} {
				enq := sentAtNewYear(t, site, form, "hi")
				enq.Name = strings.Repeat("र", 200)
				message := readyOn(site, enq, "2027-01-02", hasEditor)[0]

				wantPart(t, "the whole message", message.Whole, "भुगतान", true)
				wantPart(t, "the short message", message.Text, "भुगतान", false)
				pointsToNote := strings.Contains(message.Text, site.InLanguage("hi").Words.Reply.SeeNotes)
				wantPart(t, "the short message", message.Text, longNote, !hasEditor || !pointsToNote)
				wantPart(t, "the short message", message.Text, enq.Token, hasEditor)
				wantPart(t, "the short message", message.Text, "₹10,000", true)
				wantBody := message.Text
				if !hasEditor && words >= 30 {
					wantBody = ""
				}
				if body := mailBody(t, message.Mailto); body != wantBody {
					t.Errorf("%d words: the mail's body = %q, want %q", words, body, wantBody)
				}
			}
		}
	}
}

func TestTheSamplesHindiQuoteHasItsPrice(t *testing.T) {
	t.Parallel()
	site := translatedSample(t)
	enq := sentAtNewYear(t, site, "checkin=2027-02-10&checkout=2027-02-12&adults=2&tent=deluxe-swiss-tent", "hi")
	for _, hasEditor := range []bool{true, false} {
		body := mailBody(t, readyOn(site, enq, "2027-01-02", hasEditor)[0].Mailto)
		for _, part := range []string{"Asha", "₹11,998", "फ़रवरी", site.InLanguage("hi").Rates.TaxNote} {
			wantPart(t, "the mail", body, part, true)
		}
		longNamed := enq
		longNamed.Name = strings.Repeat("र", 60)
		body = mailBody(t, readyOn(site, longNamed, "2027-01-02", hasEditor)[0].Mailto)
		wantPart(t, "the mail to a guest with a long name", body, "₹11,998", true)
	}
}

func TestTheSamplesHindiOptionsHaveEveryPriceOrTheCheapest(t *testing.T) {
	t.Parallel()
	site := translatedSample(t)
	for form, prices := range map[string][]string{
		anyTent:                             {"₹11,998", "₹17,998", "₹25,998"},
		anyTent + "&children=7&children=14": {"₹23,996 से शुरू", "13 साल"},
	} {
		for _, message := range readyOn(site, sentAtNewYear(t, site, form, "hi"), "2027-01-02", true) {
			for _, part := range append(prices, "Asha", "शर्तें लिंक में हैं।") {
				wantPart(t, "the mail", mailBody(t, message.Mailto), part, true)
			}
		}
	}
}

func TestTheSamplesHindiRequestForMoneySaysWhoAsksAndForWhichStay(t *testing.T) {
	t.Parallel()
	site := translatedSample(t)
	enq := sentAtNewYear(t, site, "checkin=2027-02-10&checkout=2027-02-12&adults=2&tent=deluxe-swiss-tent", "hi")
	askedForAdvance(&enq)
	for _, message := range readyOn(site, enq, "2027-01-02", true) {
		for _, part := range []string{"Asha", site.InLanguage("hi").Camp.Name, "10 फ़रवरी", "₹3,000"} {
			wantPart(t, "the request", mailBody(t, message.Mailto), part, true)
		}
	}
}

func TestTheOwnersWordsAreUsedAndACallerHasAnotherGreeting(t *testing.T) {
	t.Parallel()
	const words = `
words:
  mail: {guest_greeting: "Thanks for writing, {guest}.", reply_closing: Shall we?}
  reply: {confirmed: All set.}
camp:
`
	site := smallCamp(t, "", "\ncamp:\n", words)
	enq := sentAtNewYear(t, site, twoNights, "en-IN")
	first := func() string { return readyOn(site, enq, "2027-01-02", true)[0].Text }
	wantPart(t, "the quote", first(), "Thanks for writing, Asha.", true)
	wantPart(t, "the quote", first(), "Shall we?", true)
	enq.EnteredBy = "owner@example.org"
	wantPart(t, "the quote for a caller", first(), "writing", false)
	enq.Status = enquiry.Booked
	wantPart(t, "the confirmation", first(), "All set.", true)
}

func TestAMessageLinksOnlyToWhatExists(t *testing.T) {
	t.Parallel()
	site := sampleSite(t)
	enq := sentAtNewYear(t, site, anyTent, "en-IN")
	enq.Email = ""
	enq.Status = enquiry.Booked
	thanks := readyOn(site, enq, "2027-06-01", true)[0]
	wantPart(t, "the thanks", thanks.Text, "Thank you for staying", true)
	wantPart(t, "the thanks without an address for reviews, after the page has ended", thanks.Text, "https:", false)
	if thanks.Mailto != "" {
		t.Errorf("the link for a guest without an address = %q, want none", thanks.Mailto)
	}
}

func TestTheReplyInANoticeCannotBecomeFalseAndFitsItsLink(t *testing.T) {
	t.Parallel()
	site := smallCamp(t, "", taxNote, strings.Repeat("टैक्स ", 60))
	enq := sentAtNewYear(t, site, twoNights, "hi")
	for _, hasEditor := range []bool{true, false} {
		writer := writerOf(site)
		writer.HasEditor = hasEditor
		notice, noticeErr := writer.Notice(enq)
		digest, _, digestErr := writer.Digest(slices.Values([]enquiry.Enquiry{enq}), false)
		if err := errors.Join(noticeErr, digestErr); err != nil {
			t.Fatal(err)
		}
		for _, message := range []mail.Content{notice, digest} {
			_, links := readMail(t, message)
			body := mailBody(t, links[0])
			wantPart(t, "the reply", body, enq.Token, hasEditor)
			wantPart(t, "the reply", body, "₹", false)
			wantPart(t, "the mail", message.Text, site.Words.Mail.CopyReply, !hasEditor)
		}
	}
}

func TestTheAcknowledgementHasEitherThePaymentNoteOrAReason(t *testing.T) {
	t.Parallel()
	for rates, reason := range map[string]string{"": "₹10,000", deluxeSoldOut: "Sold out", campClosed: "we are closed"} {
		site := smallCamp(t, rates)
		_, acknowledgement := writeBothMails(t, site, sentAtNewYear(t, site, twoNights, "en-IN"))
		wantInMail(t, acknowledgement, reason)
		wantPart(t, "the acknowledgement", acknowledgement.Text+acknowledgement.HTML, paymentNote, rates == "")
	}
}
