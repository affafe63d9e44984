package messages

import (
	"strings"
	"time"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/text/locale"
	"camp/views/wording"
)

// EnquiryLines describes an enquiry to the owner in plain text: its fields, then the estimate, then the flags.
// It leaves out the guest's name and message.
func EnquiryLines(site *content.Site, enq enquiry.Enquiry) []string {
	words := site.Words.Mail
	labels := site.Words.Form
	lines := factLines([]content.Fact{
		{Label: labels.Checkin, Value: mailDate(site, enq.Checkin)},
		{Label: labels.Checkout, Value: mailDate(site, enq.Checkout)},
		{Label: labels.Guests, Value: wording.Party(site, enq.Fields)},
		{Label: labels.Tent, Value: tentName(site, enq)},
		{Label: labels.Phone, Value: wording.StripControls(enq.Phone)},
		{Label: labels.Email, Value: enq.Email},
		{Label: words.Language, Value: otherLanguage(site, enq)},
		{Label: words.Source, Value: wording.StripControls(enq.Source)},
	})
	if estimate := estimateLines(site, enq, 1); estimate != nil {
		estimate[0] = site.Words.Estimate.Title + ": " + estimate[0]
		lines = append(lines, estimate...)
	}
	lines = append(lines, wording.NonEmpty(noEstimateLine(site, enq))...)
	for _, flag := range flagTexts(site, enq) {
		lines = append(lines, words.Flags+": "+flag)
	}
	return lines
}

// shortName returns the guest's name, cut to a length that suits a subject or a greeting.
func shortName(enq enquiry.Enquiry) string {
	const maxLength = 60
	return content.Truncate(wording.StripControls(enq.Name), maxLength)
}

// tentName returns the chosen tent's name in the site's language, or what the guest sent if there is no such tent.
func tentName(site *content.Site, enq enquiry.Enquiry) string {
	if tent, ok := site.Tent(enq.FieldsWithTentID().Tent); ok {
		return tent.Name
	}
	return wording.StripControls(enq.Tent)
}

// mailDate formats a date from the form, with its day of the week. It returns "" if the text is not a date.
func mailDate(site *content.Site, isoDate string) string {
	if day := calendar.ParseISO(isoDate); !day.IsZero() {
		return site.Locale().WeekdayDate(day.Time())
	}
	return ""
}

// receivedAt formats a moment in the camp's time zone.
func receivedAt(site *content.Site, received time.Time) string {
	local := received.In(site.Camp.TimeZone.Location)
	return site.Locale().Date(local) + ", " + site.Locale().Time(local) + local.Format(" MST")
}

// otherLanguage names the guest's language, such as "Hindi (हिन्दी)". It returns "" for the site's own language.
func otherLanguage(site *content.Site, enq enquiry.Enquiry) string {
	if enq.Language == "" || enq.Language == string(site.Camp.Language) {
		return ""
	}
	guestLocale := locale.New(enq.Language, nil)
	if translatedName := site.Locale().NameOf(guestLocale); translatedName != "" {
		return translatedName + " (" + guestLocale.Name() + ")"
	}
	return guestLocale.Name()
}

// flagTexts returns a sentence for each thing about the enquiry that the owner should check.
func flagTexts(site *content.Site, enq enquiry.Enquiry) []string {
	var texts []string
	for _, flag := range enq.Flags {
		texts = append(texts, flagText(site, enq, flag))
	}
	return texts
}

func flagText(site *content.Site, enq enquiry.Enquiry, flag enquiry.Flag) string {
	words := site.Words.Mail
	switch flag {
	case enquiry.ReversedDates:
		return words.FlagReversedDates
	case enquiry.PastDate:
		return words.FlagPastDate
	case enquiry.ClosedDates:
		return words.FlagClosedDates
	case enquiry.SoldOut:
		return words.FlagSoldOut
	case enquiry.TooShort:
		return words.FlagTooShort
	case enquiry.WrongLength:
		return words.FlagWrongLength
	case enquiry.LongStay:
		return words.FlagLongStay
	case enquiry.LargeParty:
		return words.FlagLargeParty
	case enquiry.TooManyTents:
		return words.FlagTooManyTents
	case enquiry.TooFewAdults:
		return words.FlagTooFewAdults
	case enquiry.AgeNotChosen:
		return words.FlagMissingAge
	case enquiry.UnreadableAges:
		return words.FlagUnreadableAges
	case enquiry.DotlessEmail:
		return words.FlagDotlessEmail
	case enquiry.BadPhone:
		return words.FlagBadPhone
	case enquiry.AssumedCountry:
		return words.FlagAssumedCountry.Fill("number", strings.Join(guessedPhones(site, enq), " / "))
	case enquiry.NoAcknowledgement:
		return words.FlagNoAcknowledgement
	case enquiry.SecondEnquiry:
		return words.FlagSecondEnquiry.Fill("reference", enq.Follows)
	case enquiry.CorrectedAddress:
		return words.FlagCorrectedAddress.Fill("address", strings.Join(enq.FormerEmails, ", "))
	}
	return ""
}

// guessedPhones returns the guest's phone numbers whose country had to be guessed.
func guessedPhones(site *content.Site, enq enquiry.Enquiry) []string {
	var numbers []string
	for _, phone := range enq.Phones(site) {
		if phone.Assumed {
			numbers = append(numbers, phone.Display)
		}
	}
	return numbers
}
