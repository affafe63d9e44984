package views

import (
	"slices"
	"strconv"

	"camp/content"
	"camp/internal/calendar"
	"camp/internal/enquiry"
)

// EstimatePath answers with Estimate, for the stay in its query.
const EstimatePath = ContactPath + "/estimate"

// stayPlace is where the form's fields of a stay begin. The estimate follows them.
const stayPlace = "#guests-field"

// hintedFields are those that hintFor knows.
var hintedFields = []string{"guests", "checkin", "checkout"}

// hintFor remarks on a field that looks like a slip. No hint stops the form.
func (s *Snapshot) hintFor(field string, typed enquiry.Fields) string {
	w, stay := s.Site.Words, calendar.StayOf(typed.Checkin, typed.Checkout)
	none := calendar.Day{}
	switch {
	case field == "guests":
		return s.guestsHint(typed)
	case field == "checkin" && stay.Checkin != none:
		if stay.IsPast(s.Today) {
			return w.FormHints.PastDate
		}
		return s.closureText(w.FormHints.ClosedDates, stay)
	case field != "checkout" || stay.Checkout == none:
	case stay.Checkin == none && stay.Checkout.Before(s.Today):
		return w.FormHints.PastDate
	case stay.HasBothDates() && stay.Nights() == 0:
		return w.FormHints.ReversedDates
	case s.Site.Rates.Estimate && stay.Nights() > content.LongestEstimate:
		return s.Site.Count(w.Estimate.TooLong, content.LongestEstimate)
	}
	return ""
}

// quotesFor leaves a stay in the past with its hint alone.
func (s *Snapshot) quotesFor(typed enquiry.Fields) []content.Quote {
	if calendar.StayOf(typed.Checkin, typed.Checkout).IsPast(s.Today) {
		return nil
	}
	return s.Site.Quotes(typed.Tent, typed.Checkin, typed.Checkout)
}

// closureText fills a phrase with the closure that a coming stay meets. It is "" if there is none.
func (s *Snapshot) closureText(phrase content.Phrase, stay calendar.Stay) string {
	if stay.Checkin.Before(s.Today) { // or not given
		return ""
	}
	period, closed := s.Site.Rates.ClosureDuring(stay)
	if !closed {
		return ""
	}
	return phrase.With("from", s.Site.Date(period.From), "to", s.Site.Date(period.To))
}

// guestsHint says when the party is larger than the chosen tent, or than any.
func (s *Snapshot) guestsHint(typed enquiry.Fields) string {
	tents := s.Site.Tents
	if tent, ok := s.Site.Tent(typed.Tent); ok {
		tents = []content.Tent{tent}
	}
	party, _ := strconv.Atoi(typed.Guests) // no number is no party
	mayFit := func(tent content.Tent) bool { return tent.Guests == 0 || tent.Guests >= party }
	if !s.Site.Rates.Estimate || len(tents) == 0 || slices.ContainsFunc(tents, mayFit) {
		return ""
	}
	largest := slices.MaxFunc(tents, func(a, b content.Tent) int { return a.Guests - b.Guests })
	return s.Site.Count(s.Site.Words.Estimate.TooManyGuests, largest.Guests)
}
