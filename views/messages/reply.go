package messages

import (
	"strings"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/views/wording"
)

// ReplyText writes an answer that the owner can send to the guest as it is. It is in the guest's language.
func (w Writer) ReplyText(enq enquiry.Enquiry) string {
	guestWriter := w.inLanguage(enq.Language)
	site := guestWriter.Site
	words := site.Words.Mail
	greeting := words.GuestGreeting.Fill("guest", shortName(enq), "reference", enq.Reference)
	stay := strings.Join(factLines(stayFacts(site, enq)), "\n")
	answer := strings.Join(estimateLines(site, enq, 1), "\n")
	closing := words.ReplyClosing
	unavailable := guestWriter.unavailableText(enq)
	if answer == "" && unavailable != "" {
		answer = unavailable
		// The closing offers to hold a tent, but there is none to hold.
		closing = ""
	}
	if answer == "" && enq.NeedsAges() {
		closing = words.ReplyAskAges
	}
	paymentNote := emailDraft{writer: &guestWriter}.withLinksSpeltOut(site.Camp.PaymentNote)
	return wording.JoinNonEmpty("\n\n", greeting, stay, answer, paymentNote, guestWriter.termsText(), closing)
}

// termsText points to the camp's terms. It returns "" if the site has no page /terms.
func (w Writer) termsText() string {
	const termsPath = "/terms"
	resolver := w.resolver()
	if !resolver.HasPage(termsPath) {
		return ""
	}
	return w.Site.Words.Mail.ReplyTerms.Fill("address", w.BaseURL+resolver.Href(termsPath))
}

// ReplyMailto returns a link that opens a new mail to the guest, with reply as its body.
func ReplyMailto(site *content.Site, enq enquiry.Enquiry, reply string) string {
	subject := site.Camp.Name + ", " + enq.Reference
	link := content.Email(enq.Address()).MailtoLink() + "?subject=" + content.EscapeInLink(subject)
	if reply == "" {
		return link
	}
	body := strings.ReplaceAll(reply, "\n", "\r\n")
	return link + "&body=" + content.EscapeInLink(body)
}

// replyLinks returns the owner's ways to reach the guest: a mail, and a call and a chat for each phone number.
// The mail and the chats open with reply already written.
func replyLinks(site *content.Site, enq enquiry.Enquiry, reply string) []emailLink {
	buttons := site.Words.Buttons
	links := []emailLink{{text: site.Words.Mail.Reply, url: ReplyMailto(site, enq, reply)}}
	for _, number := range enq.Phones(site) {
		phone := content.Phone{E164: number.E164}
		call := emailLink{text: buttons.Call + " " + number.Display, url: phone.TelLink()}
		chat := emailLink{text: buttons.Whatsapp + " " + number.Display, url: phone.WhatsAppLink(reply)}
		links = append(links, call, chat)
	}
	return links
}
