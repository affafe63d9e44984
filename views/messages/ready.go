package messages

import (
	"camp/internal/enquiries/enquiry"
	"camp/views/links"
)

// Kind says what a ready message is for.
type Kind string

// The kinds of ready message.
const (
	KindQuote           Kind = "quote"    // It gives the price, or the tents from which the guest can choose.
	KindQuestion        Kind = "question" // It asks for what is missing for a price.
	KindApology         Kind = "apology"
	KindQuoteReminder   Kind = "quote-reminder"
	KindAdvance         Kind = "advance"
	KindAdvanceReminder Kind = "advance-reminder"
	KindOverdue         Kind = "overdue"
	KindAdvancePaid     Kind = "advance-paid"
	KindConfirmation    Kind = "confirmation"
	KindReview          Kind = "review" // It only thanks the guest if the camp has no address for reviews.
	KindClosed          Kind = "closed"
	KindPageLink        Kind = "page-link" // It says nothing that can become false. See Writer.noticeReply.
)

// ReadyMessage is a text in the guest's language that the owner can send as it is.
type ReadyMessage struct {
	Kind Kind
	// Text is what the links to WhatsApp and to mail carry. Whole also has the parts for which a link has no room.
	Text  string
	Whole string
	// Mailto opens a new mail to the guest. It is "" if the guest has no address.
	Mailto string
	// IsTooLongForMail is true if even the shortest text does not fit. Mailto then opens a mail without a text.
	IsTooLongForMail bool
}

// ReadyMessages returns the messages that are true for an enquiry in a state, with the most fitting one first.
// There is always at least one.
func (w Writer) ReadyMessages(enq enquiry.Enquiry, state enquiry.State) []ReadyMessage {
	var ready []ReadyMessage
	for _, kind := range w.trueKinds(state) {
		ready = append(ready, w.readyMessage(enq, state, kind))
	}
	return ready
}

func (w Writer) trueKinds(state enquiry.State) []Kind {
	switch state.Stage {
	case enquiry.StageNoPrice:
		return []Kind{KindQuestion}
	case enquiry.StageQuote:
		return []Kind{KindQuote, KindQuoteReminder}
	case enquiry.StageUnavailable:
		return []Kind{KindApology}
	case enquiry.StageAdvanceAsked:
		return []Kind{KindAdvance, KindAdvanceReminder}
	case enquiry.StageOverdue:
		return []Kind{KindOverdue}
	case enquiry.StageAdvancePaid:
		return []Kind{KindAdvancePaid}
	case enquiry.StageConfirmed:
		return w.kindsForBooking(state)
	case enquiry.StageDeparted:
		return []Kind{KindReview}
	case enquiry.StageClosed:
	}
	return []Kind{KindClosed}
}

func (w Writer) kindsForBooking(state enquiry.State) []Kind {
	isCheckoutDay := state.Stay.Nights() > 0 && state.Stay.Checkout == w.Today
	switch {
	case isCheckoutDay:
		return []Kind{KindReview}
	case state.AdvanceDue > 0:
		return []Kind{KindAdvance, KindAdvanceReminder, KindConfirmation}
	}
	return []Kind{KindConfirmation}
}

// noticeReply returns the reply that a notice or a digest carries. The owner may send it days after it was written.
// So if the guest has a page, which always tells the present state, the reply only leads there.
func (w Writer) noticeReply(enq enquiry.Enquiry) ReadyMessage {
	state := enq.State(w.Site.Main(), w.Today)
	kind := w.trueKinds(state)[0]
	if w.GuestPageURL(enq) != "" {
		kind = KindPageLink
	}
	return w.readyMessage(enq, state, kind)
}

// GuestPageURL returns the address of the guest's own page, or "" if there is no such page.
func (w Writer) GuestPageURL(enq enquiry.Enquiry) string {
	if !w.HasEditor || !enq.HasPage(w.Today, w.Site.Camp.TimeZone.Location) {
		return ""
	}
	return w.BaseURL + links.StayPath(enq.Token)
}

func (w Writer) readyMessage(enq enquiry.Enquiry, state enquiry.State, kind Kind) ReadyMessage {
	composer := composer{Writer: w.inLanguage(enq.Language), enq: enq, state: state, pageURL: w.GuestPageURL(enq)}
	message := fitIntoLink(composer.Site, enq, composer.paragraphs(kind))
	message.Kind = kind
	return message
}
