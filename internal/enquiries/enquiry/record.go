package enquiry

import (
	"time"

	"camp/internal/pricing/calendar"
)

// Status says how far the owner has come with an enquiry.
type Status string

// The statuses. Every new enquiry is Waiting.
const (
	Waiting  Status = "waiting"
	Answered Status = "answered"
	Booked   Status = "booked"
	Lost     Status = "lost"
	Junk     Status = "junk"
)

// Statuses lists every status.
var Statuses = []Status{Waiting, Answered, Booked, Lost, Junk}

// MaxNoteLength is the largest number of characters in the owner's note.
const MaxNoteLength = 2000

// Record is what the owner has recorded about an enquiry, besides its status and note. It is stored as JSON.
// Update in change.go is the only way to change it.
type Record struct {
	// EnteredBy is the editor who entered the enquiry. It is "" if a guest sent the form.
	EnteredBy string `json:"entered_by,omitempty"`
	// Plan is the owner's version of the stay. It is nil until the owner has entered, changed or confirmed the stay.
	Plan     *Plan     `json:"stay,omitempty"`
	Advance  *Advance  `json:"advance,omitempty"`
	Payments []Payment `json:"payments,omitempty"`
	// History has every change, oldest first. Its length is the version of the enquiry that a form has shown.
	History []Change `json:"changes,omitempty"`
}

// Advance is the owner's request for money before the stay. All money that was received counts towards it.
type Advance struct {
	Amount  int    `json:"amount"`
	LastDay string `json:"last_day"` // It is an ISO date. The guest can still pay on that day.
	// AfterBooking is true if the stay was already booked when the owner asked.
	AfterBooking bool `json:"after_booking,omitempty"`
}

// Payment is money that the owner has received or refunded.
type Payment struct {
	Amount int    `json:"amount"` // It is in rupees, and negative for a refund.
	Day    string `json:"day"`    // It is an ISO date.
	Note   string `json:"note,omitempty"`
}

// Paid returns the money received, less the refunds.
func (r Record) Paid() (paid int) {
	for _, payment := range r.Payments {
		paid += payment.Amount
	}
	return paid
}

// LastChanged returns the time of the owner's last change, or of the enquiry's arrival if there is none.
func (e Enquiry) LastChanged() time.Time {
	if len(e.History) == 0 {
		return e.Received
	}
	return e.History[len(e.History)-1].At
}

// standingAdvance returns the request for an advance, or nil if there is none or the status has ended it.
// An owner who books a stay has stopped waiting for the advance. The request stays stored, so that the owner can undo
// a change of the status.
func (e Enquiry) standingAdvance() *Advance {
	if e.Advance == nil || e.Status == Lost || e.Status == Junk {
		return nil
	}
	if e.Status == Booked && !e.Advance.AfterBooking {
		return nil
	}
	return e.Advance
}

// AdvanceAsked returns the amount of the standing advance, or 0 if there is none. It is never more than the total,
// which may have fallen since the owner asked.
func (e Enquiry) AdvanceAsked() int {
	advance := e.standingAdvance()
	if advance == nil {
		return 0
	}
	if total, isKnown := e.CurrentPlan().Total(); isKnown {
		return min(advance.Amount, total)
	}
	return advance.Amount
}

// advanceLeft returns what is still to be paid of the standing advance.
func (e Enquiry) advanceLeft() int {
	if e.standingAdvance() == nil {
		return 0
	}
	return max(e.AdvanceAsked()-e.Paid(), 0)
}

// forEver is the last day of a hold that does not end.
var forEver = calendar.Day{Year: 9999, Month: time.December, Day: 31}

// heldUntil returns the last day on which the stay holds its tents, or the zero day if it holds none.
func (e Enquiry) heldUntil() calendar.Day {
	advance := e.standingAdvance()
	switch {
	case e.Status == Booked:
		return forEver
	case advance == nil:
		return calendar.Day{}
	case e.advanceLeft() == 0:
		return forEver // An advance that is paid cannot become overdue.
	}
	return calendar.ParseISO(advance.LastDay)
}

// Holds reports whether the stay holds its tents: it is booked, or its advance is asked for and is not overdue.
func (e Enquiry) Holds(today calendar.Day) bool { return !e.heldUntil().Before(today) }

// The guest's page ends so many days after check-out, or after the last change of an enquiry without dates.
const (
	PageDaysAfterCheckout = 30
	PageDaysWithoutDates  = 90
)

// HasPage reports whether the guest's own page can still be opened. zone is the camp's time zone.
func (e Enquiry) HasPage(today calendar.Day, zone *time.Location) bool {
	lastDay := calendar.DayOf(e.LastChanged().In(zone)).Add(PageDaysWithoutDates)
	if stay := e.CurrentPlan().Stay(); stay.Nights() > 0 {
		lastDay = stay.Checkout.Add(PageDaysAfterCheckout)
	}
	return e.Status != Junk && !lastDay.Before(today)
}
