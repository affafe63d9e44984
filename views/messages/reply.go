package messages

import (
	"strings"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/views/wording"
)

// replyLinks returns the owner's ways to reach the guest: a mail, and a call and a chat for each phone number.
// The mail and the chats open with reply already written.
func replyLinks(site *content.Site, enq enquiry.Enquiry, reply ReadyMessage) []emailLink {
	buttons := site.Words.Buttons
	var links []emailLink
	if reply.Mailto != "" {
		links = append(links, emailLink{text: site.Words.Mail.Reply, url: reply.Mailto})
	}
	for _, number := range enq.Phones(site) {
		phone := content.Phone{E164: number.E164}
		call := emailLink{text: buttons.Call + " " + number.Display, url: phone.TelLink()}
		chat := emailLink{text: buttons.Whatsapp + " " + number.Display, url: phone.WhatsAppLink(reply.Text)}
		links = append(links, call, chat)
	}
	return links
}

// replyToCopy returns the lines of a reply that the mail's Reply button cannot carry, after a line that says so.
// It returns nil for any other reply.
func replyToCopy(site *content.Site, reply ReadyMessage) []string {
	if !reply.IsTooLongForMail {
		return nil
	}
	return append([]string{site.Words.Mail.CopyReply}, wording.NonEmpty(strings.Split(reply.Whole, "\n")...)...)
}

// emptyReply opens a mail or a chat without a text.
func emptyReply(site *content.Site, enq enquiry.Enquiry) ReadyMessage {
	return fitIntoLink(site, enq, nil)
}
