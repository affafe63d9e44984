package messages

import (
	"os"
	"strings"
	"testing"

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

// siteInThreeLanguages returns a site in English and Hindi, and in Arabic, which has no translation yet.
func siteInThreeLanguages(t *testing.T) *content.Site {
	t.Helper()
	legacyFile, err := os.ReadFile("../../cmd/camp/testdata/released/site.yaml")
	if err != nil {
		t.Fatal(err)
	}
	additions := strings.NewReplacer(
		"\ncamp:\n", "\ncamp:\n  payment_note: We never ask for a PIN.\n",
		"\ntents:\n", "\ntents:\n  - {id: royal, name: Royal Tent, price: 62500}\n",
		"\nrates:\n", "\nrates:\n  estimate: yes\n  extras: [{name: Feast, price: 3500, per: guest}]\n",
	)
	text := "languages: [hi, ar]\n" + additions.Replace(string(legacyFile))
	site, problems := content.Load(content.Source{Site: "site.yaml", Files: map[string][]byte{
		"site.yaml":    []byte(text),
		"site.hi.yaml": []byte(hindiMailWords),
	}})
	if len(problems.Errors()) > 0 {
		t.Fatal(problems)
	}
	return site
}

// enquiryIn returns an enquiry with an estimate, from a guest who used the site's language.
func enquiryIn(site *content.Site) enquiry.Enquiry {
	enq := enquiry.Enquiry{Reference: "K7QM-3XPD", Language: string(site.Camp.Language), Fields: enquiry.Fields{
		Name:     "Asha",
		Email:    "a@example.org",
		Phone:    "+44 7400 123456",
		Tent:     "Royal Tent",
		Checkin:  "2040-02-15",
		Checkout: "2040-02-17",
	}}
	enq.Estimate = enquiry.Quotes(enq.PriceTents(site, calendar.ParseISO("2027-01-01")))
	return enq
}

func writeAcknowledgement(t *testing.T, site *content.Site) mail.Content {
	t.Helper()
	acknowledgement, err := writerOf(site).Acknowledgement(enquiryIn(site))
	if err != nil {
		t.Fatal(err)
	}
	return acknowledgement
}

func TestTheGuestsMailIsInTheirLanguageWithTheEstimateAndThePaymentNote(t *testing.T) {
	hindi := siteInThreeLanguages(t).InLanguage("hi")
	acknowledgement := writeAcknowledgement(t, hindi)
	doc := parseHTML(t, acknowledgement)

	wantInMail(t, acknowledgement, "शाही तंबू: ₹1,25,000", "दावत (₹3,500", hindi.Words.Estimate.Note)
	wantInMail(t, acknowledgement, "हम पिन नहीं माँगते।", "पढ़ें: शर्तें")
	if want := "धन्यवाद"; acknowledgement.Subject != want {
		t.Errorf("subject = %q, want %q", acknowledgement.Subject, want)
	}
	if tables := doc.Find(`html[lang=hi][dir=ltr] table[lang=hi][dir=ltr]`).Length(); tables != 1 {
		t.Errorf("tables that are marked as Hindi = %d, want 1", tables)
	}
	if strings.Contains(acknowledgement.HTML, "letter-spacing") {
		t.Error("the letters are spaced, which breaks Devanagari")
	}

	const terms = "https://camp.example/hi/privacy-policy"
	if links := doc.Find(`br + a[href="` + terms + `"]`).Length(); links != 1 {
		t.Errorf("links to the terms after a line break = %d, want 1", links)
	}
	if !strings.Contains(doc.Text(), "शर्तें।") {
		t.Errorf("the full stop does not directly follow the link:\n%s", doc.Text())
	}
	if want := "\nपढ़ें: शर्तें (" + terms + ")।"; !strings.Contains(acknowledgement.Text, want) {
		t.Errorf("the text part lacks %q:\n%s", want, acknowledgement.Text)
	}
}

func TestARightToLeftMailMarksWhatIsNotTranslated(t *testing.T) {
	arabic := siteInThreeLanguages(t).InLanguage("ar")
	doc := parseHTML(t, writeAcknowledgement(t, arabic))

	english := doc.Find(`table[dir=rtl] p[lang^=en][dir=ltr]`).Text()
	if want := "We never ask for a PIN."; !strings.Contains(english, want) {
		t.Errorf("text that is marked as English = %q, want %q in it", english, want)
	}
	leftToRight := doc.Find(`span[dir=ltr]`).Text()
	if want := "+91 00000 00001"; leftToRight != want {
		t.Errorf("text that is kept from left to right = %q, want %q", leftToRight, want)
	}
	if labels := doc.Find(`th:not([style*="text-align:right"])`).Length(); labels > 0 {
		t.Errorf("labels that are not aligned to the right = %d, want 0", labels)
	}
}

func TestTheOwnerReadsTheMainLanguageAndIsToldTheGuests(t *testing.T) {
	english := siteInThreeLanguages(t)
	hindi := english.InLanguage("hi")
	enq := enquiryIn(hindi)
	notice, err := writerOf(hindi).Notice(enq)
	if err != nil {
		t.Fatal(err)
	}
	digest, _ := writeDigest(t, hindi, enq)
	telegramNotice := writerOf(hindi).TelegramNotice(enq)

	for _, message := range []mail.Content{notice, digest, mail.PlainContent("Telegram", telegramNotice.Text)} {
		wantInMail(t, message, "Royal Tent: ₹1,25,000", "Not included: Feast (₹3,500 per guest)")
		wantInMail(t, message, "15 February 2040", "Hindi (हिन्दी)")
		if strings.Contains(message.Text, "नई पूछताछ") {
			t.Errorf("%q has the Hindi title", message.Subject)
		}
		if strings.Contains(message.HTML, `lang="hi"`) {
			t.Errorf("%q is marked as Hindi", message.Subject)
		}
	}
	if !strings.Contains(telegramNotice.Button.URL, "text="+content.EscapeInLink("नमस्ते Asha\n")) {
		t.Errorf("the greeting in the reply is not in Hindi: %s", telegramNotice.Button.URL)
	}

	englishNotice, _ := writeBothMails(t, english, enquiryIn(english))
	if strings.Contains(englishNotice.Text, "Language") {
		t.Errorf("the notice names the main language:\n%s", englishNotice.Text)
	}
}

func TestAGuestCannotWriteALinkAsTheOwnerDoes(t *testing.T) {
	typed := enquiry.Fields{Name: "[a](/typed)", Message: "[b](/typed)"}
	_, acknowledgement := writeBothMails(t, sampleSite(t), enquiry.Enquiry{Fields: typed})

	_, links := readMail(t, acknowledgement)
	if strings.Contains(strings.Join(links, " "), "typed") {
		t.Errorf("links = %q, want none that the guest typed", links)
	}
	if strings.Contains(acknowledgement.Text, "example/typed") {
		t.Errorf("the text part has the guest's link as a full address:\n%s", acknowledgement.Text)
	}
}
