package messages

import (
	"context"
	"strings"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/views/wording"
)

// emailDraft holds the parts of a mail, in the order in which they are shown. render writes them twice: as plain text
// with the functions in this file, and as HTML with email.templ.
type emailDraft struct {
	site *content.Site
	// writer resolves the links in closing. It is nil for the mails to the owner, which have no such links.
	writer  *Writer
	subject string
	// preview is the text that an inbox shows beside the subject.
	preview string
	title   string
	opening []string
	// flags are the things about an enquiry that the owner should check.
	flags    []string
	sections []emailSection
	entries  []digestEntry
	// links are shown as buttons.
	links []emailLink
	// closing must never hold a guest's text, because [words](address) becomes a link here.
	closing []string
}

// emailSection is a part of a mail with a table of facts, lines of text and a guest's message. Each may be empty.
type emailSection struct {
	title   string
	rows    []content.Fact
	lines   []string
	message string
}

// digestEntry is one enquiry in a digest. It has little markup, so that many entries fit into one mail.
type digestEntry struct {
	title   string
	lines   []string
	message string
	links   []emailLink
}

type emailLink struct{ text, url string }

func (d emailDraft) render() (mail.Content, error) {
	var html strings.Builder
	err := emailHTML(d).Render(context.Background(), &html)
	return mail.Content{Subject: d.subject, Text: d.plainText(), HTML: html.String()}, err
}

// plainText returns the text part of the mail.
func (d emailDraft) plainText() string {
	blocks := append([]string{d.title}, d.opening...)
	if len(d.flags) > 0 {
		blocks = append(blocks, d.site.Words.Mail.Flags+"\n- "+strings.Join(d.flags, "\n- "))
	}
	for _, section := range d.sections {
		lines := append(factLines(section.rows), section.lines...)
		blocks = append(blocks, wording.JoinNonEmpty("\n", section.title, strings.Join(lines, "\n")))
		if section.message != "" {
			blocks = append(blocks, d.site.Words.Form.Message+":\n"+section.message)
		}
	}
	for _, entry := range d.entries {
		blocks = append(blocks, entry.plainText())
	}
	for _, link := range d.links {
		blocks = append(blocks, link.plainText())
	}
	for _, paragraph := range d.closing {
		blocks = append(blocks, d.withLinksSpeltOut(paragraph))
	}
	blocks = append(blocks, d.site.Camp.Name)
	return strings.Join(blocks, "\n\n") + "\n"
}

// withLinksSpeltOut turns one of the owner's texts into plain text. Each link's address follows its words in
// brackets, unless those words already are the address.
func (d emailDraft) withLinksSpeltOut(paragraph string) string {
	var text strings.Builder
	for _, span := range content.Spans(paragraph) {
		text.WriteString(span.Plain())
		address := d.absoluteURL(span.Link)
		if address != "" && !strings.HasSuffix(address, span.Text) {
			text.WriteString(" (" + address + ")")
		}
	}
	return text.String()
}

// absoluteURL returns an address for one of the owner's links that works outside the site.
// It returns "" if a page would show only the link's words, for example because its target is gone.
func (d emailDraft) absoluteURL(link content.Link) string {
	if d.writer == nil {
		return ""
	}
	href := d.writer.resolver().ResolveInText(link)
	if strings.HasPrefix(href, "/") {
		return d.writer.BaseURL + href
	}
	return href
}

// plainText puts "> " before each line of the guest's message, so that a message cannot look like another entry.
func (e digestEntry) plainText() string {
	lines := append(wording.NonEmpty(e.title), e.lines...)
	if e.message != "" {
		lines = append(lines, "> "+strings.ReplaceAll(e.message, "\n", "\n> "))
	}
	for _, link := range e.links {
		lines = append(lines, link.plainText())
	}
	return strings.Join(lines, "\n")
}

func (l emailLink) plainText() string { return l.text + ": " + l.url }

// factLines writes "label: value" for each fact that has a value.
func factLines(facts []content.Fact) []string {
	var lines []string
	for _, fact := range facts {
		if fact.Value != "" {
			lines = append(lines, fact.Label+": "+fact.Value)
		}
	}
	return lines
}
