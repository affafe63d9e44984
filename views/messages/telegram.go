package messages

import (
	"strings"

	"camp/content"
	"camp/internal/delivery/telegram"
	"camp/internal/enquiries/enquiry"
	"camp/views/wording"
)

// TelegramNotice words an enquiry for the owner's phone. The message comes last, where a long one is cut.
func (w Writer) TelegramNotice(e enquiry.Enquiry) telegram.Message {
	site := w.Site.Main()
	heading := site.Words.Mail.NoticeTitle + " " + e.Reference + "\n" + wording.StripControls(e.Name)
	for _, link := range w.editorLinks(e) {
		heading += "\n" + link.url
	}
	m := telegram.Message{
		Text: wording.JoinNonEmpty(
			"\n\n",
			heading,
			strings.Join(EnquiryLines(site, e), "\n"),
			wording.StripControls(e.Message),
		),
	}
	if phones := e.Phones(site); len(phones) > 0 {
		m.Button = telegram.Button{
			Label: site.Words.Buttons.Whatsapp + " " + phones[0].Display,
			URL:   content.Phone{E164: phones[0].E164}.WhatsAppLink(w.ReplyText(e)),
		}
	}
	return m
}
