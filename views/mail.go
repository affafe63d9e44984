package views

import (
	"cmp"
	"context"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/a-h/templ"

	"camp/content"
	"camp/internal/enquiry"
	"camp/internal/mail"
)

// letter is a mail before it is written out, once as HTML and once as text.
type letter struct {
	site           *content.Site
	subject, title string
	preview        string // what an inbox shows beside the subject
	opening        []string
	flags          []string
	ledgers        []letterLedger
	links          []letterLink
	closing        []string
}

type letterLedger struct {
	title   string
	rows    []content.Fact
	message string
}

type letterLink struct{ text, url string }

// Notice words an enquiry's mail to the camp, for the intake.
func (s *Snapshot) Notice(e enquiry.Enquiry) (mail.Content, error) { return NoticeMail(s.Site, e) }

// Acknowledgement words an enquiry's mail to the guest, for the intake.
func (s *Snapshot) Acknowledgement(e enquiry.Enquiry) (mail.Content, error) {
	return AcknowledgementMail(s.Site, s.BaseURL, e)
}

// NoticeMail tells the camp of an enquiry.
func NoticeMail(site *content.Site, e enquiry.Enquiry) (mail.Content, error) {
	words, form := site.Words.Mail, site.Words.Form
	given := func(value string) string { return cmp.Or(plainText(value), words.NotGiven) }
	received := e.Received.In(site.Camp.TimeZone.Location)
	nights := ""
	if n := e.Nights(); n > 0 {
		nights = strconv.Itoa(n)
	}
	l := letter{
		site: site, subject: words.NoticeSubject, title: words.NoticeTitle,
		preview: strings.Join(nonEmpty(plainText(e.Name), mailDate(e.Checkin), plainText(e.Tent), e.Reference), " · "),
		ledgers: []letterLedger{{
			rows: []content.Fact{
				{Label: form.Name, Value: plainText(e.Name)},
				{Label: form.Email, Value: e.Email},
				{Label: form.Phone, Value: given(e.Phone)},
				{Label: form.Checkin, Value: given(mailDate(e.Checkin))},
				{Label: form.Checkout, Value: given(mailDate(e.Checkout))},
				{Label: form.Guests, Value: given(e.Guests)},
			},
			message: given(e.Message),
		}, {
			title: words.Summary,
			rows: []content.Fact{
				{Label: words.Reference, Value: e.Reference},
				{Label: words.Nights, Value: given(nights)},
				{Label: form.Tent, Value: cmp.Or(plainText(e.Tent), form.AnyTent)},
				{Label: words.Received, Value: received.Format("2 January 2006, 3:04 PM MST")},
			},
		}},
		links:   []letterLink{{words.Reply, content.Email(e.Address()).Mailto() + "?subject=" + content.EscapeInLink(site.Camp.Name+", "+e.Reference)}},
		closing: []string{words.ReplyHint},
	}
	for _, parsed := range enquiry.ParsePhones(e.Phone, string(site.Camp.PhoneCountry)) {
		phone := content.Phone{E164: parsed.E164}
		l.links = append(l.links,
			letterLink{site.Words.Buttons.Call + " " + parsed.Display, phone.Tel()},
			letterLink{site.Words.Buttons.Whatsapp, phone.Chat("")})
	}
	for _, flag := range e.Flags {
		l.flags = append(l.flags, flagText(words, flag))
	}
	return l.write()
}

func flagText(words content.MailWords, flag enquiry.Flag) string {
	return map[enquiry.Flag]string{
		enquiry.ReversedDates:     words.FlagReversedDates,
		enquiry.PastDate:          words.FlagPastDate,
		enquiry.ClosedDates:       words.FlagClosedDates,
		enquiry.DotlessEmail:      words.FlagDotlessEmail,
		enquiry.BadPhone:          words.FlagBadPhone,
		enquiry.NoAcknowledgement: words.FlagNoAcknowledgement,
	}[flag]
}

// AcknowledgementMail thanks the guest. Anyone can have it sent to any address,
// so it repeats little of what was typed, and nothing that could be a link.
func AcknowledgementMail(site *content.Site, baseURL string, e enquiry.Enquiry) (mail.Content, error) {
	words, form := site.Words.Mail, site.Words.Form
	echo := letterLedger{title: words.YourEnquiry, message: defangLinks(e.Message, 280)}
	for _, row := range []content.Fact{
		{Label: words.Reference, Value: e.Reference},
		{Label: form.Checkin, Value: mailDate(e.Checkin)},
		{Label: form.Checkout, Value: mailDate(e.Checkout)},
		{Label: form.Guests, Value: e.Guests},
		{Label: form.Tent, Value: defangLinks(e.Tent, 60)},
	} {
		if row.Value != "" {
			echo.rows = append(echo.rows, row)
		}
	}
	phone := site.Camp.Phone()
	return letter{
		site: site, subject: words.ThanksSubject, title: words.ThanksTitle, preview: words.ThanksText,
		opening: []string{words.Greeting.With("guest", defangLinks(e.Name, 100)), strings.TrimSpace(words.ThanksText + " " + site.ReplyPromise)},
		ledgers: []letterLedger{echo},
		links:   []letterLink{{words.Visit, baseURL}, {site.Words.Buttons.CallNow, phone.Tel()}},
		closing: []string{words.Urgent, words.NotYou},
	}.write()
}

// TrialMail is what `camp mail-test` sends.
func TrialMail(site *content.Site) (mail.Content, error) {
	words := site.Words.Mail
	return letter{site: site, subject: words.TestSubject, title: words.TestSubject, opening: []string{words.TestText}}.write()
}

func (l letter) write() (mail.Content, error) {
	var html strings.Builder
	err := letterHTML(l).Render(context.Background(), &html)
	return mail.Content{Subject: l.subject, Text: l.text(), HTML: html.String()}, err
}

func (l letter) text() string {
	blocks := append([]string{l.title}, l.opening...)
	if len(l.flags) > 0 {
		blocks = append(blocks, l.site.Words.Mail.Flags+"\n- "+strings.Join(l.flags, "\n- "))
	}
	for _, ledger := range l.ledgers {
		lines := nonEmpty(ledger.title)
		for _, row := range ledger.rows {
			lines = append(lines, row.Label+": "+row.Value)
		}
		blocks = append(blocks, strings.Join(lines, "\n"))
		if ledger.message != "" {
			blocks = append(blocks, l.site.Words.Form.Message+":\n"+ledger.message)
		}
	}
	for _, link := range l.links {
		blocks = append(blocks, link.text+": "+link.url)
	}
	return strings.Join(append(append(blocks, l.closing...), l.site.Camp.Name), "\n\n") + "\n"
}

func mailDate(value string) string {
	if day, ok := enquiry.Date(value); ok {
		return day.Format("Mon 2 January 2006")
	}
	return ""
}

// plainText drops the characters that steer a display instead of showing on it.
func plainText(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' || unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, typed)
}

// Mail programs make links of schemes, host names and IP addresses.
var (
	linkScheme = regexp.MustCompile(`(?i)[a-z]*:/{2,}|\b(?:mailto|tel|sms):`)
	linkDot    = regexp.MustCompile(`([.。．｡])(\p{Cf}*\pL[\pL\pM\p{Cf}]|\d+\.\d)`)
)

// defangLinks shortens typed text and takes its links apart.
func defangLinks(typed string, limit int) string {
	text := linkScheme.ReplaceAllString(plainText(typed), " ")
	text = strings.TrimSpace(linkDot.ReplaceAllString(text, "$1 $2"))
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit]) + "…"
	}
	return text
}

// style writes the inline CSS that mail programs need, with the site's colours.
func (l letter) style(css string) templ.SafeCSS {
	c := l.site.Colours
	return templ.SafeCSS(strings.NewReplacer(
		"$page", string(c.Page), "$panel", string(c.Panel), "$text", string(c.Text),
		"$action", string(c.Action), "$night", string(c.Night), "$gold", string(c.Gold),
		"$serif", "Garamond,Georgia,serif", "$sans", "Helvetica,Arial,sans-serif",
		"$label", "font-size:13px;font-weight:400;letter-spacing:.12em;text-transform:uppercase",
	).Replace(css))
}
