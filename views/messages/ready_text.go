package messages

import (
	"strings"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/tariff"
	"camp/views/links"
	"camp/views/wording"
)

// composer writes the paragraphs of the ready messages about one enquiry. Its Writer is in the guest's language.
type composer struct {
	Writer
	enq     enquiry.Enquiry
	state   enquiry.State
	pageURL string // It is "" if the guest has no page.
}

// paragraphs returns what a kind of message says, in the order in which it says it.
func (c composer) paragraphs(kind Kind) []paragraph {
	words := c.Site.Words.Reply
	offer := paragraph{{priorityClosing, c.Site.Words.Mail.ReplyClosing}}
	switch kind {
	case KindQuote:
		return []paragraph{
			c.firstGreeting(), c.stay(essential), c.priceRows(), c.quote(), c.notIncluded(),
			c.pageLink(), c.paymentNote(), c.terms(), offer,
		}
	case KindQuestion:
		return c.question(offer)
	case KindApology:
		return c.apology()
	case KindQuoteReminder:
		return []paragraph{c.greeting(), always(words.Reminder), c.stay(essential), c.quote(), c.pageLink(), offer}
	case KindAdvance:
		return c.advanceRequest(c.advancePhrase())
	case KindAdvanceReminder:
		return c.advanceRequest(words.AdvanceReminder)
	case KindOverdue:
		overdue := words.Overdue.Fill("date", c.Site.FormatDate(c.state.AdvanceLastDay))
		return []paragraph{c.greeting(), always(overdue), c.stay(priorityDates), c.pageLink(), offer}
	case KindAdvancePaid:
		return c.advanceThanks()
	case KindConfirmation:
		return []paragraph{
			c.greeting(), always(words.Confirmed), c.stay(essential), c.balance(),
			c.pageLink(), c.terms(), c.welcome(),
		}
	case KindReview:
		return []paragraph{c.greeting(), always(words.Thanks), c.reviewRequest(), c.pageLink()}
	case KindPageLink:
		return []paragraph{c.firstGreeting(), c.pageLink(), c.terms(), {{priorityClosing, words.Questions}}}
	case KindClosed:
	}
	return []paragraph{c.greeting(), always(words.Closed), c.pageLink()}
}

func always(text string) paragraph { return paragraph{{essential, text}} }

// question asks for what is missing for a price. If nothing is missing, the owner has to name the price.
func (c composer) question(offer paragraph) []paragraph {
	words := c.Site.Words.Reply
	stay := c.state.Stay
	if stay.IsReversed() || stay.IsPast(c.Today) {
		// No tent can be held or paid for on such dates.
		return []paragraph{c.firstGreeting(), c.stay(priorityDates), always(words.CheckDates), c.pageLink()}
	}
	var questions []string
	if stay.Nights() == 0 {
		questions = append(questions, words.AskDates)
	}
	for _, part := range c.state.Plan.Parts {
		if part.Fields().NeedsAges() {
			questions = append(questions, c.Site.Words.Mail.ReplyAskAges)
			offer = nil
			break
		}
	}
	if len(questions) == 0 {
		questions = append(questions, words.PriceFollows)
	}
	return []paragraph{
		c.firstGreeting(), c.stay(priorityDates), always(strings.Join(questions, " ")),
		c.pageLink(), c.paymentNote(), c.terms(), offer,
	}
}

// apology says why the guest cannot have the stay, and what they could have. It never speaks of paying.
func (c composer) apology() []paragraph {
	words := c.Site.Words
	dates := wording.OtherDates(c.Site, c.state, c.Today)
	tents := wording.OtherTents(c.Site, c.state)
	reason := wording.Obstacles(c.Site, c.state, c.Today)
	return []paragraph{
		c.firstGreeting(),
		c.stay(priorityParty),
		{{essential, words.Reply.Sorry}, {c.priorityIfOnPage(), words.Reply.Sorry + " " + reason}},
		{{priorityOtherTents, labelled(words.Estimate.OtherTents, strings.Join(tents, ", "))}},
		{{priorityOtherDates, labelled(words.Estimate.OtherDates, strings.Join(dates, "; "))}},
		c.pageLink(),
		{{priorityClosing, words.Reply.AskOther}},
	}
}

// advancePhrase tells a guest who has paid a part that the amount is the rest, and one who has booked that they have.
func (c composer) advancePhrase() content.Phrase {
	words := c.Site.Words.Reply
	switch {
	case c.state.Paid > 0:
		return content.Phrase(words.RestOfAdvance.Fill("paid", c.price(c.state.Paid)))
	case c.state.Stage == enquiry.StageConfirmed:
		return words.BookedAdvance
	}
	return words.Advance
}

// advanceRequest never says where to pay. A message can be forged or forwarded, so only the guest's page says that.
func (c composer) advanceRequest(request content.Phrase) []paragraph {
	words := c.Site.Words.Reply
	text := request.Fill("amount", c.price(c.state.AdvanceDue), "date", c.Site.FormatDate(c.state.AdvanceLastDay))
	howToPay := paragraph{{priorityClosing, words.AskHowToPay}}
	link := c.pageLink()
	camp := c.Site.Main().Camp
	if c.pageURL != "" && (camp.UPI != "" || camp.BankDetails != "") {
		howToPay = nil
		link = always(words.PayOnPage.Fill("address", c.pageURL))
	}
	// A request for money must say who asks and for which stay, so the total gets only the room that is left.
	balance := c.balance().notBefore(priorityParty)
	return []paragraph{
		c.greeting(), always(text), c.stay(priorityDates), balance, link, howToPay, c.paymentNote(), c.terms(),
	}
}

func (c composer) advanceThanks() []paragraph {
	words := c.Site.Words.Reply
	thanks := words.AdvancePaid.Fill("amount", c.price(c.state.Paid))
	if c.state.Paid <= 0 {
		thanks = words.Welcome // The stay has become free since the advance was asked for.
	}
	return []paragraph{c.greeting(), always(thanks), c.stay(priorityDates), c.balance(), c.pageLink()}
}

// welcome is only for a guest who has not arrived yet.
func (c composer) welcome() paragraph {
	if c.state.Stay.IsPast(c.Today) {
		return nil
	}
	return paragraph{{priorityClosing, c.Site.Words.Reply.Welcome}}
}

func (c composer) reviewRequest() paragraph {
	address := emailDraft{writer: &c.Writer}.absoluteURL(c.Site.Camp.ReviewURL)
	if c.Site.Camp.ReviewURL == "" || address == "" {
		return nil
	}
	return always(c.Site.Words.Reply.Review.Fill("address", address))
}

// firstGreeting opens an answer to the enquiry. The owner's greeting for the form may speak of what the guest wrote,
// so a caller has another.
func (c composer) firstGreeting() paragraph {
	if c.enq.EnteredBy != "" {
		return c.greetingFrom(c.Site.Words.Reply.CallerGreeting)
	}
	return c.greetingFrom(c.Site.Words.Mail.GuestGreeting)
}

func (c composer) greeting() paragraph { return c.greetingFrom(c.Site.Words.Reply.Greeting) }

func (c composer) greetingFrom(greeting content.Phrase) paragraph {
	name := shortName(c.enq)
	return paragraph{
		{priorityHello, c.Site.Words.Reply.Hello},
		{priorityGuestsName, c.Site.Words.Mail.Greeting.Fill("guest", name)},
		{priorityGreeting, greeting.Fill("guest", name, "reference", c.enq.Reference)},
	}
}

// stay gives the dates and, if there is room, the party and the tents.
func (c composer) stay(datesPriority priority) paragraph {
	plan := c.state.Plan
	labels := c.Site.Words.Form
	dates := wording.Dates(c.Site, c.state.Stay.Checkin, c.state.Stay.Checkout)
	if c.state.Stay.Nights() == 0 {
		dates = wording.JoinNonEmpty("\n",
			labelled(labels.Checkin, mailDate(c.Site, plan.Checkin)),
			labelled(labels.Checkout, mailDate(c.Site, plan.Checkout)),
		)
	}
	party := wording.PlanParty(c.Site, plan)
	for _, part := range plan.Parts {
		if part.Fields().HasUnreadableAges() {
			party = "" // Anybody can type anything there, and the owner must not send it on as the camp's words.
		}
	}
	whole := wording.JoinNonEmpty("\n", dates, party, wording.PlanTents(c.Site, plan))
	return paragraph{{datesPriority, dates}, {priorityParty, whole}}
}

// pageLink leads to the guest's page, if there is one.
func (c composer) pageLink() paragraph {
	if c.pageURL == "" {
		return nil
	}
	return always(c.Site.Words.Reply.Page.Fill("address", c.pageURL))
}

// priorityIfOnPage is for a text that the guest must get. A message can do without it only if their page has it.
func (c composer) priorityIfOnPage() priority {
	if c.pageURL == "" {
		return essential
	}
	return priorityPrice
}

func (c composer) paymentNote() paragraph {
	note := emailDraft{writer: &c.Writer}.withLinksSpeltOut(c.Site.Camp.PaymentNote)
	return paragraph{{priorityPaymentNote, note}}
}

// terms points to the camp's terms, if the site has a page /terms.
func (c composer) terms() paragraph {
	resolver := c.resolver()
	if !resolver.HasPage(links.TermsPath) {
		return nil
	}
	address := c.BaseURL + resolver.Href(links.TermsPath)
	return paragraph{{priorityTerms, c.Site.Words.Mail.ReplyTerms.Fill("address", address)}}
}

func (c composer) price(rupees int) string { return c.Site.FormatPrice(tariff.Rupees(rupees)) }

// labelled writes "label: value", or "" if there is no value.
func labelled(label, value string) string {
	if value == "" {
		return ""
	}
	return label + ": " + value
}
