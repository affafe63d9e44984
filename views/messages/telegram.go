package messages

import (
	"strings"

	"camp/content"
	"camp/internal/delivery/telegram"
	"camp/internal/enquiries/enquiry"
	"camp/views/wording"
)

// TelegramNotice writes the Telegram message that tells the camp of one enquiry. The guest's message comes last,
// because a text that is too long for Telegram is cut at its end.
func (w Writer) TelegramNotice(enq enquiry.Enquiry) telegram.Message {
	site := w.Site.Main()
	heading := site.Words.Mail.NoticeTitle + " " + enq.Reference + "\n" + wording.StripControls(enq.Name)
	for _, link := range w.editorLinks(enq) {
		heading += "\n" + link.url
	}
	details := strings.Join(EnquiryLines(site, enq), "\n")
	text := wording.JoinNonEmpty("\n\n", heading, details, wording.StripControls(enq.Message))
	notice := telegram.Message{Text: text}
	if phones := enq.Phones(site); len(phones) > 0 {
		notice.Button = telegram.Button{
			Label: site.Words.Buttons.Whatsapp + " " + phones[0].Display,
			URL:   content.Phone{E164: phones[0].E164}.WhatsAppLink(w.noticeReply(enq).Text),
		}
	}
	return notice
}
