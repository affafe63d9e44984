package messages

import (
	"iter"
	"slices"
	"time"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/internal/enquiries/enquiry"
	"camp/views/wording"
)

// Bytes of a digest's text part. With its HTML, and in Hindi, the mail stays under the 10 MB that servers commonly take.
const (
	maxFullEntryBytes = 600_000
	maxDigestBytes    = 1_000_000
)

// A link with a whole reply in it takes kilobytes.
const maxDigestReplies = 20

// Digest tells the camp of many enquiries: the first in full, the next in a line each. It says how many it took.
func (w Writer) Digest(held iter.Seq[enquiry.Enquiry], brief bool) (mail.Content, int, error) {
	site := w.Site.Main()
	words := site.Words.Mail
	var entries []digestEntry
	var lines []string
	var latest time.Time
	size := 0
	for e := range held {
		if size >= maxDigestBytes {
			break
		}
		if brief || size >= maxFullEntryBytes {
			line := wording.JoinNonEmpty(
				" · ",
				e.Reference,
				defangLinks(e.Name, 40),
				e.Email,
				wording.StripControls(e.Phone),
				mailDate(site, e.Checkin),
			)
			lines, size = append(lines, line), size+len(line)
		} else {
			reply := ""
			if len(entries) < maxDigestReplies {
				reply = w.ReplyText(e)
			}
			entry := digestEntry{
				title: wording.StripControls(
					e.Name,
				) + " · " + e.Reference,
				message: wording.StripControls(e.Message),
				links:   append(replyLinks(site, e, reply), w.editorLinks(e)...),
				lines: slices.Concat(
					EnquiryLines(site, e),
					[]string{words.Received + ": " + receivedAt(site, e.Received)},
				),
			}
			entries, size = append(entries, entry), size+len(entry.text())
		}
		if e.Received.After(latest) {
			latest = e.Received
		}
	}
	n := len(entries) + len(lines)
	if len(lines) > 0 {
		entries = append(entries, digestEntry{lines: append([]string{words.DigestRest, ""}, lines...)})
	}
	text, err := emailDraft{
		// The time keeps an inbox from folding one digest into the last.
		site: site, subject: content.Phrase(site.Plural(words.DigestSubject, n)).Fill("time", receivedAt(site, latest)),
		title: site.Plural(words.DigestTitle, n), opening: []string{words.DigestText}, entries: entries,
	}.render()
	return text, n, err
}

// EnquiryLines are what was given besides the name and the message, then the estimate and the flags.
func EnquiryLines(site *content.Site, e enquiry.Enquiry) []string {
	words, form := site.Words.Mail, site.Words.Form
	lines := factLines([]content.Fact{
		{Label: form.Checkin, Value: mailDate(site, e.Checkin)},
		{Label: form.Checkout, Value: mailDate(site, e.Checkout)},
		{Label: form.Guests, Value: wording.Party(site, e.Fields)},
		{Label: form.Tent, Value: tentName(site, e)},
		{Label: form.Phone, Value: wording.StripControls(e.Phone)},
		{Label: form.Email, Value: e.Email},
		{Label: words.Language, Value: otherLanguage(site, e)},
		{Label: words.Source, Value: wording.StripControls(e.Source)},
	})
	if estimate := estimateLines(site, e, 1); estimate != nil {
		estimate[0] = site.Words.Estimate.Title + ": " + estimate[0]
		lines = append(lines, estimate...)
	}
	for _, flag := range flagTexts(site, e) {
		lines = append(lines, words.Flags+": "+flag)
	}
	return lines
}
