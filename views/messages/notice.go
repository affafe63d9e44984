package messages

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/tariff"
	"camp/internal/text/locale"
	"camp/views/wording"
)

// Notice tells the camp of an enquiry.
func (w Writer) Notice(e enquiry.Enquiry) (mail.Content, error) {
	site := w.Site.Main()
	words, form := site.Words.Mail, site.Words.Form
	given := func(value string) string { return cmp.Or(wording.StripControls(value), words.NotGiven) }
	checkin, tent := mailDate(site, e.Checkin), tentName(site, e)
	summary := []content.Fact{
		{Label: words.Reference, Value: e.Reference},
		{Label: words.Nights, Value: given(strings.TrimPrefix(strconv.Itoa(e.Stay().Nights()), "0"))},
		{Label: form.Tent, Value: cmp.Or(tent, form.AnyTent)},
		{Label: words.Received, Value: receivedAt(site, e.Received)},
	}
	if language := otherLanguage(site, e); language != "" {
		summary = append(summary, content.Fact{Label: words.Language, Value: language})
	}
	if e.Source != "" {
		summary = append(summary, content.Fact{Label: words.Source, Value: wording.StripControls(e.Source)})
	}
	hint := words.ReplyHint
	if e.FromInbox {
		hint = words.ReplyButtonHint
	}
	return emailDraft{
		site:  site,
		title: words.NoticeTitle,
		flags: flagTexts(site, e),
		subject: content.Phrase(words.NoticeSubject).
			Fill("guest", shortName(e), "checkin", given(checkin), "reference", e.Reference),
		preview: wording.JoinNonEmpty(" · ", wording.StripControls(e.Name), checkin, tent, e.Reference),
		sections: append([]emailSection{{
			rows: []content.Fact{
				{Label: form.Name, Value: wording.StripControls(e.Name)},
				{Label: form.Email, Value: e.Email},
				{Label: form.Phone, Value: given(e.Phone)},
				{Label: form.Checkin, Value: given(checkin)},
				{Label: form.Checkout, Value: given(mailDate(site, e.Checkout))},
				{Label: form.Guests, Value: given(wording.Party(site, e.Fields))},
			},
			message: given(e.Message),
		}, {title: words.Summary, rows: summary}}, estimateSections(site, e)...),
		links:   append(replyLinks(site, e, w.ReplyText(e)), w.editorLinks(e)...),
		closing: []string{hint},
	}.render()
}

// replyLinks are the ways to reach the guest.
func replyLinks(site *content.Site, e enquiry.Enquiry, reply string) []emailLink {
	links := []emailLink{{site.Words.Mail.Reply, ReplyMailto(site, e, reply)}}
	for _, parsed := range e.Phones(site) {
		phone := content.Phone{E164: parsed.E164}
		links = append(links,
			emailLink{site.Words.Buttons.Call + " " + parsed.Display, phone.TelLink()},
			emailLink{site.Words.Buttons.Whatsapp + " " + parsed.Display, phone.WhatsAppLink(reply)})
	}
	return links
}

func shortName(e enquiry.Enquiry) string { return content.Truncate(wording.StripControls(e.Name), 60) }

func tentName(site *content.Site, e enquiry.Enquiry) string {
	if tent, ok := site.Tent(e.FieldsWithTentID().Tent); ok {
		return tent.Name
	}
	return wording.StripControls(e.Tent)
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

func estimateSections(site *content.Site, e enquiry.Enquiry) []emailSection {
	lines := estimateLines(site, e, maxItemisedTents)
	if len(lines) == 0 {
		return nil
	}
	return []emailSection{{title: site.Words.Estimate.Title, lines: lines}}
}

// maxItemisedTents is how many tents a mail itemises, for a guest who chose none.
const maxItemisedTents = 6

// estimateLines are the same in every message, so that the owner reads the caveats that the guest does.
func estimateLines(site *content.Site, e enquiry.Enquiry, mostItemised int) []string {
	if len(e.Estimate) == 0 {
		return nil
	}
	lines := append(
		wording.QuoteLines(site, e.Estimate, mostItemised),
		factLines([]content.Fact{notIncludedFact(site, e)})...)
	return append(
		lines,
		wording.JoinNonEmpty(" ", site.Words.Estimate.Note, content.PlainText(wording.TaxCaveat(site))),
	)
}

// notIncludedFact names the extras that an estimate leaves out.
func notIncludedFact(site *content.Site, e enquiry.Enquiry) content.Fact {
	var extras []string
	for _, extra := range site.Rates.OptionalDuring(e.Stay()) {
		price := wording.JoinNonEmpty(" ", site.FormatPrice(tariff.Rupees(extra.Price)), wording.PerUnit(site, extra))
		extras = append(extras, content.PlainText(extra.Name+" ("+wording.JoinNonEmpty("; ", price, extra.Note)+")"))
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
			enquiry.SoldOut:           words.FlagSoldOut,
			enquiry.TooShort:          words.FlagTooShort,
			enquiry.DotlessEmail:      words.FlagDotlessEmail,
			enquiry.BadPhone:          words.FlagBadPhone,
			enquiry.AssumedCountry:    words.FlagAssumedCountry.Fill("number", strings.Join(guessed, " / ")),
			enquiry.NoAcknowledgement: words.FlagNoAcknowledgement,
			enquiry.SecondEnquiry:     words.FlagSecondEnquiry.Fill("reference", e.Follows),
			enquiry.CorrectedAddress:  words.FlagCorrectedAddress.Fill("address", strings.Join(e.FormerEmails, ", ")),
		}[flag])
	}
	return texts
}

func (w Writer) editorLinks(e enquiry.Enquiry) []emailLink {
	if !w.HasEditor {
		return nil
	}
	return []emailLink{{w.Site.Main().Words.Mail.Open, w.BaseURL + "/edit/enquiries/" + e.Reference}}
}

// TestMail is what `camp mail-test` sends.
func TestMail(site *content.Site) (mail.Content, error) {
	words := site.Words.Mail
	return emailDraft{
		site:    site,
		subject: words.TestSubject,
		title:   words.TestSubject,
		opening: []string{words.TestText},
	}.render()
}
