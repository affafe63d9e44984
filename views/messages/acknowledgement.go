package messages

import (
	"slices"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/internal/enquiries/enquiry"
	"camp/views/wording"
)

// An acknowledgement repeats at most this many characters of what the guest typed.
const (
	maxRepeatedMessage = 280
	maxRepeatedName    = 100
	maxRepeatedTent    = 60
	maxRepeatedAges    = 60
)

// Acknowledgement writes the mail that thanks the guest. Anyone can have it sent to any address, so it repeats
// little of what was typed, and nothing that could become a link.
func (w Writer) Acknowledgement(enq enquiry.Enquiry) (mail.Content, error) {
	guestWriter := w.inLanguage(enq.Language)
	site := guestWriter.Site
	words := site.Words.Mail
	greeting := words.Greeting.Fill("guest", defangLinks(enq.Name, maxRepeatedName))
	replyPromise := content.PlainText(site.ReplyPromise)
	obstacles := wording.Obstacles(site, enq.State(site.Main(), w.Today), w.Today)
	paymentNote := site.Camp.PaymentNote
	if obstacles != "" {
		paymentNote = "" // It would ask for money for a stay that the guest cannot have.
	}
	draft := emailDraft{
		site:     site,
		writer:   &guestWriter,
		subject:  words.ThanksSubject,
		preview:  words.ThanksText,
		title:    words.ThanksTitle,
		opening:  wording.NonEmpty(greeting, words.ThanksText, obstacles, replyPromise),
		sections: append([]emailSection{yourEnquirySection(site, enq)}, estimateSections(site, enq)...),
		links:    guestWriter.campLinks(enq),
		closing:  wording.NonEmpty(paymentNote, words.Urgent, words.NotYou),
	}
	return draft.render()
}

// yourEnquirySection repeats the enquiry to the guest. It leaves out the fields that were left empty.
func yourEnquirySection(site *content.Site, enq enquiry.Enquiry) emailSection {
	words := site.Words.Mail
	rows := []content.Fact{{Label: words.Reference, Value: enq.Reference}}
	rows = append(rows, stayFacts(site, enq)...)
	rows = slices.DeleteFunc(rows, func(row content.Fact) bool { return row.Value == "" })
	return emailSection{title: words.YourEnquiry, rows: rows, message: defangLinks(enq.Message, maxRepeatedMessage)}
}

// campLinks returns the guest's ways to reach the camp: the website, the phone and WhatsApp.
func (w Writer) campLinks(enq enquiry.Enquiry) []emailLink {
	words := w.Site.Words
	camp := w.Site.Camp
	question := words.Mail.AskOnWhatsapp.Fill("reference", enq.Reference)
	return []emailLink{
		{text: words.Mail.Visit, url: w.BaseURL + w.Site.PathPrefix()},
		{text: words.Buttons.CallNow, url: camp.Phone().TelLink()},
		{text: words.Buttons.Whatsapp, url: camp.Whatsapp.WhatsAppLink(question)},
	}
}

// stayFacts lists what the guest asked for, in a form that is safe to send back to them.
func stayFacts(site *content.Site, enq enquiry.Enquiry) []content.Fact {
	labels := site.Words.Form
	if enq.HasUnreadableAges() {
		enq.Children = defangLinks(enq.Children, maxRepeatedAges)
	}
	return []content.Fact{
		{Label: labels.Checkin, Value: mailDate(site, enq.Checkin)},
		{Label: labels.Checkout, Value: mailDate(site, enq.Checkout)},
		{Label: labels.Guests, Value: wording.Party(site, enq.Fields)},
		{Label: labels.Tent, Value: defangLinks(tentName(site, enq), maxRepeatedTent)},
	}
}
