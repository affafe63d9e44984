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

// These limits count the bytes of a digest's text part. They keep the whole mail, with its HTML part and even in
// Hindi, under the 10 MB that mail servers commonly accept.
const (
	// After maxFullEntryBytes, each further enquiry gets only one line.
	maxFullEntryBytes = 600_000
	// After maxDigestBytes, the digest takes no more enquiries.
	maxDigestBytes = 1_000_000
)

// maxDigestReplies is how many entries have links with a ready reply. Such a link takes up to two kilobytes.
const maxDigestReplies = 20

// Digest writes one mail that tells the camp of many enquiries. It shows the first ones in full, and the next ones in
// one line each. If brief is true, every enquiry gets only one line. count is how many enquiries the mail holds.
func (w Writer) Digest(held iter.Seq[enquiry.Enquiry], brief bool) (digest mail.Content, count int, err error) {
	site := w.Site.Main()
	words := site.Words.Mail
	body := w.fillDigest(held, brief)
	count = len(body.fullEntries) + len(body.shortLines)
	entries := body.fullEntries
	if len(body.shortLines) > 0 {
		entries = append(entries, digestEntry{lines: append([]string{words.DigestRest, ""}, body.shortLines...)})
	}
	// The subject has a time, so that an inbox does not put this digest into one thread with the last.
	subject := content.Phrase(site.Plural(words.DigestSubject, count)).Fill("time", receivedAt(site, body.latest))
	draft := emailDraft{
		site:    site,
		subject: subject,
		title:   site.Plural(words.DigestTitle, count),
		opening: []string{words.DigestText},
		entries: entries,
	}
	digest, err = draft.render()
	return digest, count, err
}

// digestBody holds the enquiries that fit into one digest.
type digestBody struct {
	fullEntries []digestEntry
	shortLines  []string
	latest      time.Time // It is when the newest of them was received.
}

// fillDigest takes enquiries until the digest is full.
func (w Writer) fillDigest(held iter.Seq[enquiry.Enquiry], brief bool) digestBody {
	var body digestBody
	size := 0
	for enq := range held {
		if size >= maxDigestBytes {
			break
		}
		if brief || size >= maxFullEntryBytes {
			line := shortDigestLine(w.Site.Main(), enq)
			body.shortLines = append(body.shortLines, line)
			size += len(line)
		} else {
			reply := emptyReply(w.Site.Main(), enq)
			if len(body.fullEntries) < maxDigestReplies {
				reply = w.noticeReply(enq)
			}
			entry := w.fullDigestEntry(enq, reply)
			body.fullEntries = append(body.fullEntries, entry)
			size += len(entry.plainText())
		}
		if enq.Received.After(body.latest) {
			body.latest = enq.Received
		}
	}
	return body
}

func (w Writer) fullDigestEntry(enq enquiry.Enquiry, reply ReadyMessage) digestEntry {
	site := w.Site.Main()
	received := site.Words.Mail.Received + ": " + receivedAt(site, enq.Received)
	return digestEntry{
		title:   wording.StripControls(enq.Name) + " · " + enq.Reference,
		lines:   slices.Concat(EnquiryLines(site, enq), []string{received}, replyToCopy(site, reply)),
		message: wording.StripControls(enq.Message),
		links:   append(replyLinks(site, enq, reply), w.editorLinks(enq)...),
	}
}

func shortDigestLine(site *content.Site, enq enquiry.Enquiry) string {
	const maxNameLength = 40
	name := defangLinks(enq.Name, maxNameLength)
	phone := wording.StripControls(enq.Phone)
	return wording.JoinNonEmpty(" · ", enq.Reference, name, enq.Email, phone, mailDate(site, enq.Checkin))
}
