package messages

import (
	"strings"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/views/wording"
)

// maxMailtoLength keeps a link under the 2,000 characters above which Chrome on Windows ignores it, even where HTML
// writes its & as &amp;. A Hindi letter takes nine characters, so a link holds about 200 of them.
const maxMailtoLength = 1990

// priority says how early a text gets its room in a link.
type priority int

// A message always has its essential texts. It then takes each other text for which there is still room, in this order.
const (
	essential priority = iota
	priorityHello
	priorityPrice // The guest's page has the price too.
	priorityDates
	priorityGuestsName
	priorityWholePrice // It has every option, and the owner's own note on tax.
	priorityOtherDates
	priorityOtherTents
	priorityGreeting
	priorityClosing
	priorityParty
	priorityPaymentNote
	priorityTerms
	priorityDetails
)

// version is one way to write a paragraph. It is used whole or not at all.
type version struct {
	priority priority
	text     string
}

// paragraph lists its versions from the shortest to the fullest. A fuller version replaces the one before it.
type paragraph []version

// notBefore returns the paragraph with no version that gets its room earlier than a priority.
func (p paragraph) notBefore(earliest priority) paragraph {
	var later paragraph
	for _, v := range p {
		later = append(later, version{max(v.priority, earliest), v.text})
	}
	return later
}

// fitIntoLink writes as much of the paragraphs as a mailto: link can carry.
func fitIntoLink(site *content.Site, enq enquiry.Enquiry, paragraphs []paragraph) ReadyMessage {
	subject := shortSubject(site, enq)
	fits := func(text string) bool { return len(mailtoLink(enq, subject, text)) <= maxMailtoLength }
	message := ReadyMessage{
		Text:  joinParagraphs(paragraphs, fits),
		Whole: joinParagraphs(paragraphs, func(string) bool { return true }),
	}
	if enq.Email == "" {
		return message
	}
	body := message.Text
	if !fits(body) {
		message.IsTooLongForMail = true
		body = ""
	}
	message.Mailto = mailtoLink(enq, site.Camp.Name+", "+enq.Reference, body)
	if len(message.Mailto) > maxMailtoLength {
		message.Mailto = mailtoLink(enq, subject, body)
	}
	return message
}

// joinParagraphs writes the essential versions, and each other version with which the text still fits.
func joinParagraphs(paragraphs []paragraph, fits func(text string) bool) string {
	chosen := make([]string, len(paragraphs))
	for turn := essential; turn <= priorityDetails; turn++ {
		for i, versions := range paragraphs {
			for _, version := range versions {
				if version.priority != turn {
					continue
				}
				shorter := chosen[i]
				chosen[i] = version.text
				if turn != essential && !fits(wording.JoinNonEmpty("\n\n", chosen...)) {
					chosen[i] = shorter
				}
			}
		}
	}
	return wording.JoinNonEmpty("\n\n", chosen...)
}

// shortSubject returns a subject that leaves the room to the text. It names the camp only if that takes little room.
func shortSubject(site *content.Site, enq enquiry.Enquiry) string {
	const maxEscapedName = 60
	if name := site.Main().Camp.Name; len(content.EscapeInLink(name)) <= maxEscapedName {
		return name + ", " + enq.Reference
	}
	return enq.Reference
}

func mailtoLink(enq enquiry.Enquiry, subject, body string) string {
	link := content.Email(enq.Address()).MailtoLink() + "?subject=" + content.EscapeInLink(subject)
	if body == "" {
		return link
	}
	return link + "&body=" + content.EscapeInLink(strings.ReplaceAll(body, "\n", "\r\n"))
}
