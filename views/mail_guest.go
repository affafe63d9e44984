package views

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
	pages := w.View.InLanguage(e.Language)
	site := pages.Site
	words := site.Words.Mail
	echo := letterLedger{title: words.YourEnquiry, message: defangLinks(e.Message, 280)}
	echo.rows = append([]content.Fact{{Label: words.Reference, Value: e.Reference}}, stayFacts(site, e)...)
	echo.rows = slices.DeleteFunc(echo.rows, func(row content.Fact) bool { return row.Value == "" })
	return letter{
		pages:   pages,
		site:    site,
		subject: words.ThanksSubject,
		title:   words.ThanksTitle,
		preview: words.ThanksText,
		opening: wording.NonEmpty(
			words.Greeting.Fill("guest", defangLinks(e.Name, 100)),
			words.ThanksText,
			obstacleText(pages, e),
			content.PlainText(site.ReplyPromise),
		),
		ledgers: append([]letterLedger{echo}, estimateLedger(site, e)...),
		links: []letterLink{
			{words.Visit, pages.BaseURL + site.PathPrefix()},
			{site.Words.Buttons.CallNow, site.Camp.Phone().TelLink()},
			{
				site.Words.Buttons.Whatsapp,
				site.Camp.Whatsapp.WhatsAppLink(words.AskOnWhatsapp.Fill("reference", e.Reference)),
			},
		},
		closing: wording.NonEmpty(site.Camp.PaymentNote, words.Urgent, words.NotYou),
	}.write()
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

// obstacleText tells a guest why their dates cannot be had, if so.
func obstacleText(v *View, e enquiry.Enquiry) string {
	if refusal := e.Refusal(v.Site); refusal.Reason == tariff.SoldOutNight || refusal.Reason == tariff.TooShort {
		return wording.Refusal(v.Site, refusal, e.Stay(), v.Today)
	}
	return wording.ClosureAfterSending(v.Site, e.Stay(), v.Today)
}

// ReplyText is the owner's answer, ready to send, in the guest's language.
func ReplyText(v *View, e enquiry.Enquiry) string {
	v = v.InLanguage(e.Language)
	site, words := v.Site, v.Site.Words.Mail
	stay := factLines(stayFacts(site, e))
	answer, closing, terms := strings.Join(estimateLines(site, e, 1), "\n"), words.ReplyClosing, ""
	if obstacle := obstacleText(v, e); answer == "" && obstacle != "" {
		answer, closing = obstacle, "" // there is no tent to hold
	}
	if _, ok := v.Page("/terms"); ok {
		terms = words.ReplyTerms.Fill("address", pageURL(v, "/terms"))
	}
	return wording.JoinNonEmpty("\n\n",
		words.GuestGreeting.Fill("guest", shortName(e), "reference", e.Reference), strings.Join(stay, "\n"), answer,
		letter{pages: v}.withLinksSpeltOut(site.Camp.PaymentNote), terms, closing,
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
