package messages

import (
	"slices"
	"strings"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/tariff"
	"camp/views/wording"
)

// Acknowledgement thanks the guest. Anyone can have it sent to any address,
// so it repeats little of what was typed, and nothing that could be a link.
func (w Writer) Acknowledgement(e enquiry.Enquiry) (mail.Content, error) {
	w = w.inLanguage(e.Language)
	site := w.Site
	words := site.Words.Mail
	echo := emailSection{title: words.YourEnquiry, message: defangLinks(e.Message, 280)}
	echo.rows = append([]content.Fact{{Label: words.Reference, Value: e.Reference}}, stayFacts(site, e)...)
	echo.rows = slices.DeleteFunc(echo.rows, func(row content.Fact) bool { return row.Value == "" })
	return emailDraft{
		writer:  &w,
		site:    site,
		subject: words.ThanksSubject,
		title:   words.ThanksTitle,
		preview: words.ThanksText,
		opening: wording.NonEmpty(
			words.Greeting.Fill("guest", defangLinks(e.Name, 100)),
			words.ThanksText,
			w.unavailableText(e),
			content.PlainText(site.ReplyPromise),
		),
		sections: append([]emailSection{echo}, estimateSections(site, e)...),
		links: []emailLink{
			{words.Visit, w.BaseURL + site.PathPrefix()},
			{site.Words.Buttons.CallNow, site.Camp.Phone().TelLink()},
			{
				site.Words.Buttons.Whatsapp,
				site.Camp.Whatsapp.WhatsAppLink(words.AskOnWhatsapp.Fill("reference", e.Reference)),
			},
		},
		closing: wording.NonEmpty(site.Camp.PaymentNote, words.Urgent, words.NotYou),
	}.render()
}

// stayFacts is what a guest asked for, as it is said back to them.
func stayFacts(site *content.Site, e enquiry.Enquiry) []content.Fact {
	form := site.Words.Form
	return []content.Fact{
		{Label: form.Checkin, Value: mailDate(site, e.Checkin)},
		{Label: form.Checkout, Value: mailDate(site, e.Checkout)},
		{Label: form.Guests, Value: wording.Party(site, e.Fields)},
		{Label: form.Tent, Value: defangLinks(tentName(site, e), 60)},
	}
}

// unavailableText tells a guest why their dates cannot be had, if so.
func (w Writer) unavailableText(e enquiry.Enquiry) string {
	if refusal := e.Refusal(w.Site); refusal.Reason == tariff.SoldOutNight || refusal.Reason == tariff.TooShort {
		return wording.Refusal(w.Site, refusal, e.Stay(), w.Today)
	}
	return wording.ClosureAfterSending(w.Site, e.Stay(), w.Today)
}

// ReplyText is the owner's answer, ready to send, in the guest's language.
func (w Writer) ReplyText(e enquiry.Enquiry) string {
	w = w.inLanguage(e.Language)
	site, words := w.Site, w.Site.Words.Mail
	stay := factLines(stayFacts(site, e))
	answer, closing, terms := strings.Join(estimateLines(site, e, 1), "\n"), words.ReplyClosing, ""
	if obstacle := w.unavailableText(e); answer == "" && obstacle != "" {
		answer, closing = obstacle, "" // there is no tent to hold
	}
	if resolver := w.resolver(); resolver.HasPage("/terms") {
		terms = words.ReplyTerms.Fill("address", w.BaseURL+resolver.Href("/terms"))
	}
	return wording.JoinNonEmpty("\n\n",
		words.GuestGreeting.Fill("guest", shortName(e), "reference", e.Reference), strings.Join(stay, "\n"), answer,
		emailDraft{writer: &w}.withLinksSpeltOut(site.Camp.PaymentNote), terms, closing,
	)
}

// ReplyMailto opens a mail to the guest.
func ReplyMailto(site *content.Site, e enquiry.Enquiry, reply string) string {
	link := content.Email(e.Address()).
		MailtoLink() +
		"?subject=" + content.EscapeInLink(
		site.Camp.Name+", "+e.Reference,
	)
	if reply == "" {
		return link
	}
	return link + "&body=" + content.EscapeInLink(strings.ReplaceAll(reply, "\n", "\r\n"))
}
