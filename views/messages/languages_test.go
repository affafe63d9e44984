package messages

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
)

const hindiMailWords = `
camp: {payment_note: "हम पिन नहीं माँगते।\nपढ़ें: [शर्तें](/privacy-policy)।"}
tents: [{id: royal, name: शाही तंबू}]
rates: {extras: [{name: दावत, per: मेहमान}]}
words:
  mail: {thanks_subject: धन्यवाद, notice_title: नई पूछताछ, guest_greeting: "नमस्ते {guest}"}
`

// siteInThreeLanguages is a camp in English, in Hindi, and in an Arabic that has no translation yet.
func siteInThreeLanguages(t *testing.T) (english, hindi, arabic *content.Site) {
	released, err := os.ReadFile("../../cmd/camp/testdata/released/site.yaml")
	if err != nil {
		t.Fatal(err)
	}
	text := "languages: [hi, ar]\n" + strings.NewReplacer(
		"\ncamp:\n", "\ncamp:\n  payment_note: We never ask for a PIN.\n",
		"\ntents:\n", "\ntents:\n  - {id: royal, name: Royal Tent, price: 62500}\n",
		"\nrates:\n", "\nrates:\n  estimate: yes\n  extras: [{name: Feast, price: 3500, per: guest}]\n",
	).Replace(string(released))
	site, problems := content.Load(content.Source{Site: "site.yaml", Files: map[string][]byte{
		"site.yaml": []byte(text), "site.hi.yaml": []byte(hindiMailWords),
	}})
	if len(problems.Errors()) > 0 {
		t.Fatal(problems)
	}
	return site, site.Versions()[1], site.Versions()[2]
}

func enquiryIn(site *content.Site) enquiry.Enquiry {
	e := enquiry.Enquiry{Reference: "K7QM-3XPD", Language: string(site.Camp.Language), Fields: enquiry.Fields{
		Name:     "Asha",
		Email:    "a@example.org",
		Phone:    "+44 7400 123456",
		Tent:     "Royal Tent",
		Checkin:  "2040-02-15",
		Checkout: "2040-02-17",
	}}
	e.Estimate = enquiry.Quotes(e.PriceTents(site, calendar.ParseISO("2027-01-01")))
	return e
}

func writeAcknowledgement(t *testing.T, site *content.Site) (mail.Content, *goquery.Document) {
	thanks, err := writerOf(site).Acknowledgement(enquiryIn(site))
	if err != nil {
		t.Fatal(err)
	}
	doc, err := goquery.NewDocumentFromReader(strings.NewReader(thanks.HTML))
	if err != nil {
		t.Fatal(err)
	}
	return thanks, doc
}

func TestTheGuestsMailIsInTheirLanguageWithTheEstimateAndThePaymentNote(t *testing.T) {
	_, hindi, _ := siteInThreeLanguages(t)
	thanks, doc := writeAcknowledgement(t, hindi)
	wantInMail(
		t,
		thanks,
		"शाही तंबू: ₹1,25,000",
		"दावत (₹3,500",
		hindi.Words.Estimate.Note,
		"हम पिन नहीं माँगते।",
		"पढ़ें: शर्तें",
	)
	if thanks.Subject != "धन्यवाद" || doc.Find(`html[lang=hi][dir=ltr] table[lang=hi][dir=ltr]`).Length() != 1 {
		t.Errorf("%q is not marked as Hindi", thanks.Subject)
	}
	if strings.Contains(thanks.HTML, "letter-spacing") {
		t.Error("the letters are spaced, which breaks Devanagari")
	}
	const terms = "https://camp.example/hi/privacy-policy"
	if doc.Find(`br + a[href="`+terms+`"]`).Length() != 1 || !strings.Contains(doc.Text(), "शर्तें।") ||
		!strings.Contains(thanks.Text, "\nपढ़ें: शर्तें ("+terms+")।") {
		t.Errorf("the note lost its line break or its link:\n%s", thanks.Text)
	}
}

func TestARightToLeftMailMarksWhatIsNotTranslated(t *testing.T) {
	_, _, arabic := siteInThreeLanguages(t)
	_, doc := writeAcknowledgement(t, arabic)
	if marked := doc.Find(`table[dir=rtl] p[lang^=en][dir=ltr]`).
		Text(); !strings.Contains(
		marked,
		"We never ask for a PIN.",
	) {
		t.Errorf("marked as English: %q", marked)
	}
	if phone := doc.Find(`span[dir=ltr]`).Text(); phone != "+91 00000 00001" {
		t.Errorf("kept from left to right: %q", phone)
	}
	if doc.Find(`th:not([style*="text-align:right"])`).Length() > 0 {
		t.Error("a label is not at the right")
	}
}

func TestTheOwnerReadsTheMainLanguageAndIsToldTheGuests(t *testing.T) {
	english, hindi, _ := siteInThreeLanguages(t)
	guests, e := writerOf(hindi), enquiryIn(hindi)
	notice, err := guests.Notice(e)
	if err != nil {
		t.Fatal(err)
	}
	digest, _, err := guests.Digest(slices.Values([]enquiry.Enquiry{e}), false)
	if err != nil {
		t.Fatal(err)
	}
	pushed := guests.TelegramNotice(e)
	for _, m := range []mail.Content{notice, digest, mail.PlainContent("push", pushed.Text)} {
		wantInMail(
			t,
			m,
			"Royal Tent: ₹1,25,000",
			"Not included: Feast (₹3,500 per guest)",
			"15 February 2040",
			"Hindi (हिन्दी)",
		)
		if strings.Contains(m.Text, "नई पूछताछ") || strings.Contains(m.HTML, `lang="hi"`) {
			t.Errorf("%q is in Hindi", m.Subject)
		}
	}
	if !strings.Contains(pushed.Button.URL, "text="+content.EscapeInLink("नमस्ते Asha\n")) {
		t.Errorf("the greeting is not in Hindi: %s", pushed.Button.URL)
	}
	if notice, _ := writeBothMails(t, english, enquiryIn(english)); strings.Contains(notice.Text, "Language") {
		t.Errorf("the main language is named:\n%s", notice.Text)
	}
}

func TestAGuestCannotWriteALinkAsTheOwnerDoes(t *testing.T) {
	_, thanks := writeBothMails(
		t,
		sampleSite(t),
		enquiry.Enquiry{Fields: enquiry.Fields{Name: "[a](/typed)", Message: "[b](/typed)"}},
	)
	if _, links := readMail(
		t,
		thanks,
	); strings.Contains(strings.Join(links, " "), "typed") ||
		strings.Contains(thanks.Text, "example/typed") {
		t.Errorf("links %q in:\n%s", links, thanks.Text)
	}
}
