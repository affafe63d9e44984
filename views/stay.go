package views

import (
	"cmp"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/views/links"
	"camp/views/wording"
)

// stayPageID is the data-page attribute of a guest's own page, and the name of its file in assets/css/pages.
const stayPageID = "stay"

// These files are served under the address of a guest's own page.
const (
	StayCalendarFile = "calendar.ics"
	StayQRCodeFile   = "upi.png"
)

// Stay is what a guest's own page is rendered from. It takes only a few fields of the enquiry, so that no template can
// show the guest's phone number, e-mail address or message, or the owner's notes.
type Stay struct {
	View      *View // It is in the guest's language.
	state     enquiry.State
	guest     string
	reference string
	path      string
	version   int // It rises with each change to the enquiry.
}

// NewStay returns today's state of an enquiry, for its guest.
func NewStay(view *View, e enquiry.Enquiry) Stay {
	return Stay{
		View:      view.InLanguage(e.Language),
		state:     e.State(view.Site.Main(), view.Today),
		guest:     wording.StripControls(e.Name),
		reference: e.Reference,
		path:      links.StayPath(e.Token),
		version:   len(e.History),
	}
}

func (s Stay) words() *content.StayPageWords { return &s.View.Site.Words.StayPage }

func (s Stay) price(rupees int) string { return s.View.Site.FormatPrice(tariff.Rupees(rupees)) }

func (s Stay) weekdayDate(day calendar.Day) string {
	return s.View.Site.Locale().WeekdayDate(day.Time())
}

func (s Stay) isConfirmed() bool { return s.state.Stage == enquiry.StageConfirmed }

// heading returns the title and the sentence that tell the guest where their stay stands.
func (s Stay) heading() content.Heading {
	words := s.words()
	switch s.state.Stage {
	case enquiry.StageNoPrice:
		return content.Heading{Title: words.NoPriceTitle, Text: words.NoPriceText}
	case enquiry.StageQuote:
		return content.Heading{Title: words.QuoteTitle, Text: words.QuoteText}
	case enquiry.StageUnavailable:
		reason := wording.Obstacles(s.View.Site, s.state, s.View.Today)
		text := wording.JoinNonEmpty("\n\n", reason, words.UnavailableText)
		return content.Heading{Title: words.UnavailableTitle, Text: text}
	case enquiry.StageAdvanceAsked:
		return content.Heading{Title: words.AdvanceTitle, Text: s.advanceText(words.AdvanceText)}
	case enquiry.StageOverdue:
		lastDay := s.View.Site.FormatDate(s.state.AdvanceLastDay)
		return content.Heading{Title: words.OverdueTitle, Text: words.OverdueText.Fill("date", lastDay)}
	case enquiry.StageAdvancePaid:
		return content.Heading{Title: words.AdvancePaidTitle, Text: words.AdvancePaidText}
	case enquiry.StageConfirmed:
		return content.Heading{Title: words.ConfirmedTitle, Text: s.confirmedText()}
	case enquiry.StageDeparted:
		return content.Heading{Title: words.DepartedTitle, Text: words.DepartedText}
	}
	return content.Heading{Title: words.ClosedTitle, Text: words.ClosedText}
}

// confirmedText looks forward only to a guest who has not arrived yet.
func (s Stay) confirmedText() string {
	var sentences []string
	if !s.state.Stay.IsPast(s.View.Today) {
		sentences = append(sentences, s.words().ConfirmedText)
	}
	if s.asksForAdvance() {
		sentences = append(sentences, s.advanceText(s.words().ConfirmedAdvanceText))
	}
	return wording.JoinNonEmpty(" ", sentences...)
}

// advanceText asks for the advance with a phrase. After a part payment, it asks for the rest instead.
func (s Stay) advanceText(phrase content.Phrase) string {
	if s.state.Paid > 0 {
		phrase = s.words().RestOfAdvanceText
	}
	return phrase.Fill("price", s.price(s.state.AdvanceDue), "date", s.View.Site.FormatDate(s.state.AdvanceLastDay))
}

// isOnOffer reports whether the guest has the stay or can have it at a price. Only then does the page show that price.
func (s Stay) isOnOffer() bool {
	switch s.state.Stage {
	case enquiry.StageNoPrice, enquiry.StageUnavailable, enquiry.StageDeparted, enquiry.StageClosed:
		return false
	}
	return true
}

func (s Stay) showsTotal() bool { return s.isOnOffer() && s.state.HasTotal }

// options returns the quotes of the tents from which the guest can choose.
func (s Stay) options() []tariff.Quote {
	if !s.isOnOffer() {
		return nil
	}
	return s.state.Plan.Options()
}

func (s Stay) priceTitle() string {
	plan := s.state.Plan
	if plan.AgreedTotal != nil && plan.HasAllTents() {
		return s.words().Included
	}
	return s.words().Price
}

// sums returns the lines under the price: the total, what is paid, and what is left.
func (s Stay) sums() []content.Fact {
	words := s.words()
	state := s.state
	var sums []content.Fact
	add := func(label string, rupees int) {
		sums = append(sums, content.Fact{Label: label, Value: s.price(rupees)})
	}

	if s.showsTotal() && s.isConfirmed() && !state.HasBalance {
		add(words.AsQuoted, state.Total)
	} else if s.showsTotal() {
		add(s.View.Site.Words.Estimate.Total, state.Total)
	}
	if state.Paid > 0 {
		add(words.Paid, state.Paid)
	}
	// Until the guest has booked or paid, they owe nothing but the advance.
	owesTheRest := s.isConfirmed() || state.Stage == enquiry.StageAdvancePaid
	switch {
	case !state.HasBalance || !owesTheRest:
	case state.Balance < 0:
		add(words.Overpaid, -state.Balance)
	default:
		add(words.Balance, state.Balance)
	}
	return sums
}

// hasDetails reports whether anything is known about the stay. An enquiry may have only a name.
func (s Stay) hasDetails() bool { return len(s.facts()) > 0 || len(s.tents()) > 0 || len(s.sums()) > 0 }

// stayFact is one of the large facts under the heading.
type stayFact struct{ label, value, note string }

// facts returns the dates and the party, as far as they are known.
func (s Stay) facts() []stayFact {
	site := s.View.Site
	dates := s.state.Stay
	var facts []stayFact
	addDay := func(label string, day calendar.Day, clock calendar.TimeOfDay, phrase content.Phrase) {
		if day.IsZero() {
			return
		}
		fact := stayFact{label: label, value: s.weekdayDate(day)}
		if clock != "" && s.isOnOffer() {
			fact.note = phrase.Fill("time", site.FormatTime(clock))
		}
		facts = append(facts, fact)
	}
	addDay(site.Words.Tents.CheckIn, dates.Checkin, site.Camp.CheckIn, s.words().CheckInFrom)
	addDay(site.Words.Tents.CheckOut, dates.Checkout, site.Camp.CheckOut, s.words().CheckOutBy)

	if party := s.partyText(s.state.Plan.Parts...); party != "" {
		fact := stayFact{label: site.Words.Form.Guests, value: party}
		if nights := dates.Nights(); nights > 0 {
			fact.note = site.Plural(site.Words.Estimate.Nights, nights)
		}
		facts = append(facts, fact)
	}
	return facts
}

// partyText says who comes. It leaves out ages that cannot be read, because that text is the guest's own and may say
// anything.
func (s Stay) partyText(parts ...enquiry.Part) string {
	var readable []enquiry.Part
	for _, part := range parts {
		if part.Fields().HasUnreadableAges() {
			part.Children = "?"
		}
		readable = append(readable, part)
	}
	return wording.PlanParty(s.View.Site, enquiry.Plan{Parts: readable})
}

// stayTent is a kind of tent that the guest has, or can choose.
type stayTent struct {
	content.Tent        // It is empty if the owner has removed the tent.
	title        string // It is the name, with the number of tents if there are several.
	notes        []string
	price        string // Only an option has a price of its own.
}

// tents returns the chosen tents, or else the options.
func (s Stay) tents() []stayTent {
	site := s.View.Site
	plan := s.state.Plan
	var tents []stayTent
	for _, quote := range s.options() {
		tent, _ := site.Tent(quote.Tent)
		tents = append(tents, stayTent{
			Tent:  tent,
			title: cmp.Or(tent.Name, quote.Tent),
			notes: wording.NonEmpty(wording.QuoteTerms(site, quote), wording.MoreTentsNote(site, quote)),
			price: s.price(quote.Total),
		})
	}
	for _, part := range plan.Parts {
		if !part.HasTent() {
			continue
		}
		chosen := stayTent{
			Tent:  s.tentOf(part),
			title: wording.PlanTents(site, enquiry.Plan{Parts: []enquiry.Part{part}}),
		}
		if len(plan.Parts) > 1 {
			chosen.notes = wording.NonEmpty(s.partyText(part))
		}
		tents = append(tents, chosen)
	}
	return tents
}

func (s Stay) tentsTitle() string {
	switch {
	case !s.isOnOffer():
		return s.View.Site.Words.Form.Tent
	case len(s.options()) == 0:
		return s.words().Tents
	case s.isConfirmed():
		return s.words().AsQuoted
	}
	return s.words().Options
}

// tentOf returns the tent of a part. It is empty if none is chosen, or if the owner has removed it.
func (s Stay) tentOf(part enquiry.Part) content.Tent {
	// The id comes first, because another tent may have got the name of one that was removed.
	tent, _ := s.View.Site.Tent(cmp.Or(part.TentID, part.Tent))
	return tent
}

// tentPhoto returns the first of a tent's pictures whose file exists, or "".
func tentPhoto(view *View, tent content.Tent) content.Image {
	for _, image := range append([]content.Image{tent.Image}, tent.Photos...) {
		if hasPicture(view, image) {
			return image
		}
	}
	return ""
}

// photo returns the picture of a chosen tent. If there is none, it returns one of the camp, and never another tent's.
func (s Stay) photo() content.Image {
	for _, part := range s.state.Plan.Parts {
		if image := tentPhoto(s.View, s.tentOf(part)); image != "" {
			return image
		}
	}
	for _, slide := range s.View.Site.Home.Slides {
		if hasPicture(s.View, slide.Image) {
			return slide.Image
		}
	}
	return ""
}

// chatURL returns a WhatsApp link whose text names the reference. more is another line of that text, or "".
func (s Stay) chatURL(more string) string {
	text := wording.JoinNonEmpty("\n", s.words().Chat.Fill("reference", s.reference), more)
	return s.View.Site.Camp.Whatsapp.WhatsAppLink(text)
}

func (s Stay) mailURL() string {
	subject := s.words().MailSubject.Fill("reference", s.reference)
	return s.View.Site.Camp.Email.MailtoLink() + "?subject=" + content.EscapeInLink(subject)
}
