package views

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"camp/content"
	"camp/internal/calendar"
	"camp/internal/enquiry"
	"camp/internal/library"
	"camp/internal/locale"
	"camp/internal/mail"
	"camp/internal/tariff"
)

// Notice words an enquiry's mail to the camp, for the intake.
func (s *Snapshot) Notice(e enquiry.Enquiry) (mail.Content, error) { return NoticeMail(s.Site, e) }

// Acknowledgement words an enquiry's mail to the guest, for the intake.
func (s *Snapshot) Acknowledgement(e enquiry.Enquiry) (mail.Content, error) {
	return AcknowledgementMail(s.Site, s.BaseURL, e)
}

// NoticeMail tells the camp of an enquiry, in the owner's language.
func NoticeMail(site *content.Site, e enquiry.Enquiry) (mail.Content, error) {
	site = site.Main()
	words, form := site.Words.Mail, site.Words.Form
	given := func(value string) string { return cmp.Or(withoutControls(value), words.NotGiven) }
	checkin, tent := mailDate(site, e.Checkin), tentName(site, e)
	summary := []content.Fact{
		{Label: words.Reference, Value: e.Reference},
		{Label: words.Nights, Value: given(nightsOf(e))},
		{Label: form.Tent, Value: cmp.Or(tent, form.AnyTent)},
		{Label: words.Received, Value: receivedAt(site, e.Received)},
	}
	if language := otherLanguage(site, e); language != "" {
		summary = append(summary, content.Fact{Label: words.Language, Value: language})
	}
	hint := words.ReplyHint
	if e.FromInbox {
		hint = words.ReplyButtonHint
	}
	return letter{
		site: site, title: words.NoticeTitle, flags: flagTexts(site, e),
		subject: content.Phrase(words.NoticeSubject).With("guest", shortName(e), "checkin", given(checkin), "reference", e.Reference),
		preview: joined(" · ", withoutControls(e.Name), checkin, tent, e.Reference),
		ledgers: append([]letterLedger{{
			rows: []content.Fact{
				{Label: form.Name, Value: withoutControls(e.Name)},
				{Label: form.Email, Value: e.Email},
				{Label: form.Phone, Value: given(e.Phone)},
				{Label: form.Checkin, Value: given(checkin)},
				{Label: form.Checkout, Value: given(mailDate(site, e.Checkout))},
				{Label: form.Guests, Value: given(e.Guests)},
			},
			message: given(e.Message),
		}, {title: words.Summary, rows: summary}}, estimateLedger(site, e)...),
		links:   answerLinks(site, e, guestGreeting(site, e)),
		closing: []string{hint},
	}.write()
}

// answerLinks are the ways to reach the guest.
func answerLinks(site *content.Site, e enquiry.Enquiry, greeting string) []letterLink {
	links := []letterLink{{site.Words.Mail.Reply, content.Email(e.Address()).Mailto() + "?subject=" + content.EscapeInLink(site.Camp.Name+", "+e.Reference)}}
	for _, parsed := range e.Phones(site) {
		phone := content.Phone{E164: parsed.E164}
		links = append(links,
			letterLink{site.Words.Buttons.Call + " " + parsed.Display, phone.Tel()},
			letterLink{site.Words.Buttons.Whatsapp + " " + parsed.Display, phone.Chat(greeting)})
	}
	return links
}

// guestGreeting opens a chat with the guest, in their language.
func guestGreeting(site *content.Site, e enquiry.Enquiry) string {
	for _, version := range site.Versions() {
		if string(version.Camp.Language) == e.Language {
			site = version
		}
	}
	return site.Words.Mail.GuestGreeting.With("guest", shortName(e), "reference", e.Reference)
}

func shortName(e enquiry.Enquiry) string { return shortened(withoutControls(e.Name), 60) }

func tentName(site *content.Site, e enquiry.Enquiry) string {
	if tent, ok := site.Tent(e.Tent); ok {
		return tent.Name
	}
	return withoutControls(e.Tent)
}

func nightsOf(e enquiry.Enquiry) string {
	if n := e.Nights(); n > 0 {
		return strconv.Itoa(n)
	}
	return ""
}

func receivedAt(site *content.Site, t time.Time) string {
	t = t.In(site.Camp.TimeZone.Location)
	return site.Locale().Date(t) + ", " + site.Locale().Time(t) + t.Format(" MST")
}

// otherLanguage names the guest's language when it is not the site's.
func otherLanguage(site *content.Site, e enquiry.Enquiry) string {
	if e.Language == "" || e.Language == string(site.Camp.Language) {
		return ""
	}
	guests := locale.New(e.Language, nil)
	if known := site.Locale().NameOf(guests); known != "" {
		return known + " (" + guests.Name() + ")"
	}
	return guests.Name()
}

func estimateLedger(site *content.Site, e enquiry.Enquiry) []letterLedger {
	lines := estimateLines(site, e, "")
	if len(lines) == 0 {
		return nil
	}
	return []letterLedger{{title: site.Words.Estimate.Title, lines: lines}}
}

// estimateLines are the same in every message, so that the owner reads the caveats that the guest does.
// label goes before each tent's line.
func estimateLines(site *content.Site, e enquiry.Enquiry, label string) (lines []string) {
	if len(e.Estimate) == 0 {
		return nil
	}
	for _, quote := range e.Estimate {
		lines = append(lines, label+quoteLine(site, quote))
	}
	lines = append(lines, factLines([]content.Fact{notIncluded(site, e)})...)
	return append(lines, joined(" ", site.Words.Estimate.Note, content.PlainText(taxCaveat(site))))
}

// notIncluded names the extras that an estimate leaves out.
func notIncluded(site *content.Site, e enquiry.Enquiry) content.Fact {
	var extras []string
	for _, extra := range site.Rates.ExtrasDuring(calendar.StayOf(e.Checkin, e.Checkout)) {
		price := joined(" ", site.Price(tariff.Rupees(extra.Price)), perUnit(site, extra))
		extras = append(extras, extra.Name+" ("+price+")")
	}
	return content.Fact{Label: site.Words.Estimate.NotIncluded, Value: strings.Join(extras, "; ")}
}

func flagTexts(site *content.Site, e enquiry.Enquiry) (texts []string) {
	words := site.Words.Mail
	var guessed []string
	if slices.Contains(e.Flags, enquiry.AssumedCountry) {
		for _, phone := range e.Phones(site) {
			if phone.Assumed {
				guessed = append(guessed, phone.Display)
			}
		}
	}
	for _, flag := range e.Flags {
		texts = append(texts, map[enquiry.Flag]string{
			enquiry.ReversedDates:     words.FlagReversedDates,
			enquiry.PastDate:          words.FlagPastDate,
			enquiry.ClosedDates:       words.FlagClosedDates,
			enquiry.DotlessEmail:      words.FlagDotlessEmail,
			enquiry.BadPhone:          words.FlagBadPhone,
			enquiry.AssumedCountry:    words.FlagAssumedCountry.With("number", strings.Join(guessed, " / ")),
			enquiry.NoAcknowledgement: words.FlagNoAcknowledgement,
			enquiry.SecondEnquiry:     words.FlagSecondEnquiry.With("reference", e.Follows),
		}[flag])
	}
	return texts
}

// AcknowledgementMail thanks the guest. Anyone can have it sent to any address,
// so it repeats little of what was typed, and nothing that could be a link.
func AcknowledgementMail(site *content.Site, baseURL string, e enquiry.Enquiry) (mail.Content, error) {
	words, form := site.Words.Mail, site.Words.Form
	echo := letterLedger{title: words.YourEnquiry, message: defangLinks(e.Message, 280)}
	echo.rows = slices.DeleteFunc([]content.Fact{
		{Label: words.Reference, Value: e.Reference},
		{Label: form.Checkin, Value: mailDate(site, e.Checkin)},
		{Label: form.Checkout, Value: mailDate(site, e.Checkout)},
		{Label: form.Guests, Value: e.Guests},
		{Label: form.Tent, Value: defangLinks(tentName(site, e), 60)},
	}, func(row content.Fact) bool { return row.Value == "" })
	pages := &Snapshot{Site: site, Media: &library.Catalog{}, BaseURL: baseURL, Today: site.Today(e.Received)}
	closure := pages.closureText(site.Words.FormOutcomes.ClosedDates, calendar.StayOf(e.Checkin, e.Checkout))
	return letter{
		pages: pages, site: site, subject: words.ThanksSubject, title: words.ThanksTitle, preview: words.ThanksText,
		opening: nonEmpty(words.Greeting.With("guest", defangLinks(e.Name, 100)), words.ThanksText, closure, content.PlainText(site.ReplyPromise)),
		ledgers: append([]letterLedger{echo}, estimateLedger(site, e)...),
		links: []letterLink{
			{words.Visit, baseURL + site.Prefix()},
			{site.Words.Buttons.CallNow, site.Camp.Phone().Tel()},
			{site.Words.Buttons.Whatsapp, site.Camp.Whatsapp.Chat(words.AskOnWhatsapp.With("reference", e.Reference))},
		},
		closing: nonEmpty(site.Camp.PaymentNote, words.Urgent, words.NotYou),
	}.write()
}

// TrialMail is what `camp mail-test` sends.
func TrialMail(site *content.Site) (mail.Content, error) {
	words := site.Words.Mail
	return letter{site: site, subject: words.TestSubject, title: words.TestSubject, opening: []string{words.TestText}}.write()
}
