package messages

import (
	"context"
	"os"
	"regexp"
	"strings"

	"github.com/a-h/templ"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/internal/pricing/calendar"
	"camp/views/wording"
)

// emailDraft is a mail before it is written out, once as HTML and once as text.
type emailDraft struct {
	site           *content.Site
	writer         *Writer // It resolves the links in the closing. It is nil for the owner's mails, which have none.
	subject, title string
	preview        string // what an inbox shows beside the subject
	opening        []string
	flags          []string
	sections       []emailSection
	entries        []digestEntry
	links          []emailLink
	closing        []string // only the owner's texts, as [words](link) is followed here
}

type emailSection struct {
	title   string
	rows    []content.Fact
	lines   []string
	message string
}

// digestEntry is one enquiry of many. It has little markup, so that many fit.
type digestEntry struct {
	title   string
	lines   []string
	message string
	links   []emailLink
}

type emailLink struct{ text, url string }

func (l emailDraft) render() (mail.Content, error) {
	var html strings.Builder
	err := emailHTML(l).Render(context.Background(), &html)
	return mail.Content{Subject: l.subject, Text: l.text(), HTML: html.String()}, err
}

func (l emailDraft) text() string {
	blocks := append([]string{l.title}, l.opening...)
	if len(l.flags) > 0 {
		blocks = append(blocks, l.site.Words.Mail.Flags+"\n- "+strings.Join(l.flags, "\n- "))
	}
	for _, ledger := range l.sections {
		blocks = append(
			blocks,
			wording.JoinNonEmpty(
				"\n",
				ledger.title,
				strings.Join(append(factLines(ledger.rows), ledger.lines...), "\n"),
			),
		)
		if ledger.message != "" {
			blocks = append(blocks, l.site.Words.Form.Message+":\n"+ledger.message)
		}
	}
	for _, entry := range l.entries {
		blocks = append(blocks, entry.text())
	}
	for _, link := range l.links {
		blocks = append(blocks, link.text+": "+link.url)
	}
	for _, paragraph := range l.closing {
		blocks = append(blocks, l.withLinksSpeltOut(paragraph))
	}
	return strings.Join(append(blocks, l.site.Camp.Name), "\n\n") + "\n"
}

func (l emailDraft) withLinksSpeltOut(paragraph string) string {
	var text strings.Builder
	for _, span := range content.Spans(paragraph) {
		text.WriteString(span.Plain())
		if address := l.absoluteURL(span.Link); address != "" && !strings.HasSuffix(address, span.Text) {
			text.WriteString(" (" + address + ")")
		}
	}
	return text.String()
}

// absoluteURL makes a link work outside the site. It is "" where a page would show only the link's words.
func (l emailDraft) absoluteURL(link content.Link) string {
	if l.writer == nil {
		return ""
	}
	href := l.writer.resolver().ResolveInText(link)
	if strings.HasPrefix(href, "/") {
		return l.writer.BaseURL + href
	}
	return href
}

// text quotes the message, so that it cannot pass for another guest's entry.
func (e digestEntry) text() string {
	lines := append(wording.NonEmpty(e.title), e.lines...)
	if e.message != "" {
		lines = append(lines, "> "+strings.ReplaceAll(e.message, "\n", "\n> "))
	}
	for _, link := range e.links {
		lines = append(lines, link.text+": "+link.url)
	}
	return strings.Join(lines, "\n")
}

// factLines leaves out the facts that have no value.
func factLines(facts []content.Fact) (lines []string) {
	for _, fact := range facts {
		if fact.Value != "" {
			lines = append(lines, fact.Label+": "+fact.Value)
		}
	}
	return lines
}

// A reference is read out over the phone, and a line may otherwise break at its hyphen.
var referencePattern = regexp.MustCompile(`\b[A-Z][A-Z\d]{3}-[A-Z\d]{4}\b`)

// In right-to-left text, a phone number's groups would otherwise be read backwards.
var phonePattern = regexp.MustCompile(`\+\d+(?: \d+)+\b`)

// textHTML keeps a text's line breaks, its references whole and its phone numbers in order.
func textHTML(text string) templ.Component {
	escaped := strings.ReplaceAll(templ.EscapeString(text), "\n", "<br>\n")
	escaped = phonePattern.ReplaceAllString(escaped, `<span dir="ltr">$0</span>`)
	return templ.Raw(referencePattern.ReplaceAllString(escaped, `<span style="white-space:nowrap">$0</span>`))
}

func mailDate(site *content.Site, value string) string {
	if day := calendar.ParseISO(value); !day.IsZero() {
		return site.Locale().WeekdayDate(day.Time())
	}
	return ""
}

// Mail programs make links of schemes, host names and IP addresses. A date has only three numbers.
var (
	linkScheme = regexp.MustCompile(`(?i)[a-z]*:/{2,}|\b(?:mailto|tel|sms):`)
	hostDot    = regexp.MustCompile(`([.。．｡])(\p{Cf}*\pL[\pL\pM\p{Cf}])`)
	ipAddress  = regexp.MustCompile(`\d+(?:[.。．｡]\d+){3,}`)
	anyDot     = regexp.MustCompile(`[.。．｡]`)
)

// defangLinks shortens typed text and takes its links apart.
func defangLinks(typed string, limit int) string {
	text := hostDot.ReplaceAllString(linkScheme.ReplaceAllString(wording.StripControls(typed), " "), "$1 $2")
	text = ipAddress.ReplaceAllStringFunc(
		text,
		func(address string) string { return anyDot.ReplaceAllString(address, "$0 ") },
	)
	return content.Truncate(strings.TrimSpace(text), limit)
}

// style writes the inline CSS that mail programs need, with the site's colours.
func (l emailDraft) style(css string) templ.SafeCSS {
	c := l.site.Colours
	label, leading := "font-size:13px;font-weight:400;letter-spacing:.12em;text-transform:uppercase", "1.15"
	if l.site.Locale().Script() != "Latn" {
		// Spacing breaks joined letters, and vowel signs need room.
		label, leading = "font-size:16px;font-weight:400", "1.45"
	}
	start, end := "left", "right"
	if l.site.Locale().Direction() == "rtl" {
		start, end = end, start
	}
	return templ.SafeCSS(os.Expand(css, func(name string) string {
		return map[string]string{
			"page": string(c.Page), "panel": string(c.Panel), "text": string(c.Text),
			"action": string(c.Action), "night": string(c.Night), "gold": string(c.Gold),
			"serif": "Garamond,Georgia,serif", "sans": "Helvetica,Arial,sans-serif",
			"label": label, "leading": leading, "start": start, "end": end,
		}[name]
	}))
}

// lineStyle sets the lines of a quote under their total.
func lineStyle(line string) templ.SafeCSS {
	if strings.HasPrefix(line, "· ") {
		return "margin:0 12px 4px;font-size:14px"
	}
	return "margin:10px 0 6px"
}
