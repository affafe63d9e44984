package messages

import (
	"cmp"
	"strconv"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/internal/enquiries/enquiry"
	"camp/views/wording"
)

// Notice writes the mail that tells the camp of one enquiry.
func (w Writer) Notice(enq enquiry.Enquiry) (mail.Content, error) {
	site := w.Site.Main()
	words := site.Words.Mail
	name := wording.StripControls(enq.Name)
	checkin := mailDate(site, enq.Checkin)
	subject := content.Phrase(words.NoticeSubject).
		Fill("guest", shortName(enq), "checkin", orNotGiven(site, checkin), "reference", enq.Reference)
	sections := []emailSection{guestSection(site, enq), summarySection(site, enq)}
	if line := NoEstimateText(site, enq); line != "" {
		sections = append(sections, emailSection{title: site.Words.Estimate.Title, lines: []string{line}})
	}
	sections = append(sections, estimateSections(site, enq)...)
	reply := w.noticeReply(enq)
	if lines := replyToCopy(site, reply); lines != nil {
		sections = append(sections, emailSection{title: words.Reply, lines: lines})
	}
	hint := words.ReplyHint
	if enq.FromInbox {
		hint = words.ReplyButtonHint
	}
	draft := emailDraft{
		site:     site,
		subject:  subject,
		preview:  wording.JoinNonEmpty(" · ", name, checkin, tentName(site, enq), enq.Reference),
		title:    words.NoticeTitle,
		flags:    flagTexts(site, enq),
		sections: sections,
		links:    append(replyLinks(site, enq, reply), w.editorLinks(enq)...),
		closing:  []string{hint},
	}
	return draft.render()
}

// guestSection shows the owner what the guest typed.
func guestSection(site *content.Site, enq enquiry.Enquiry) emailSection {
	labels := site.Words.Form
	return emailSection{
		rows: []content.Fact{
			{Label: labels.Name, Value: wording.StripControls(enq.Name)},
			{Label: labels.Email, Value: enq.Email},
			{Label: labels.Phone, Value: orNotGiven(site, enq.Phone)},
			{Label: labels.Checkin, Value: orNotGiven(site, mailDate(site, enq.Checkin))},
			{Label: labels.Checkout, Value: orNotGiven(site, mailDate(site, enq.Checkout))},
			{Label: labels.Guests, Value: orNotGiven(site, wording.Party(site, enq.Fields))},
		},
		message: orNotGiven(site, enq.Message),
	}
}

// summarySection shows the reference, the length of the stay, the tent, and when and how the enquiry came.
func summarySection(site *content.Site, enq enquiry.Enquiry) emailSection {
	words := site.Words.Mail
	nights := words.NotGiven
	if count := enq.Stay().Nights(); count != 0 {
		nights = strconv.Itoa(count)
	}
	rows := []content.Fact{
		{Label: words.Reference, Value: enq.Reference},
		{Label: words.Nights, Value: nights},
		{Label: site.Words.Form.Tent, Value: cmp.Or(tentName(site, enq), site.Words.Form.AnyTent)},
		{Label: words.Received, Value: receivedAt(site, enq.Received)},
	}
	if language := otherLanguage(site, enq); language != "" {
		rows = append(rows, content.Fact{Label: words.Language, Value: language})
	}
	if enq.Source != "" {
		rows = append(rows, content.Fact{Label: words.Source, Value: wording.StripControls(enq.Source)})
	}
	return emailSection{title: words.Summary, rows: rows}
}

// orNotGiven returns a value without its control characters, or the words "not given" if nothing is left.
func orNotGiven(site *content.Site, value string) string {
	return cmp.Or(wording.StripControls(value), site.Words.Mail.NotGiven)
}

// editorLinks returns the link to the enquiry in the editor, or nil if the editor is off.
func (w Writer) editorLinks(enq enquiry.Enquiry) []emailLink {
	if !w.HasEditor {
		return nil
	}
	return []emailLink{{text: w.Site.Main().Words.Mail.Open, url: w.BaseURL + "/edit/enquiries/" + enq.Reference}}
}

// TestMail writes the mail that `camp mail-test` sends.
func TestMail(site *content.Site) (mail.Content, error) {
	words := site.Words.Mail
	draft := emailDraft{
		site:    site,
		subject: words.TestSubject,
		title:   words.TestSubject,
		opening: []string{words.TestText},
	}
	return draft.render()
}
