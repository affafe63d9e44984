package enquiry

import (
	"slices"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
)

// Stage says where an enquiry stands on one day. It is never stored, because the date and the tariff change it.
type Stage string

// The stages, in the order in which a guest usually meets them.
const (
	StageNoPrice      Stage = "no-price"      // Something is missing for a price, such as the dates or an age.
	StageQuote        Stage = "quote"         // The guest has a price, and can have the stay.
	StageUnavailable  Stage = "unavailable"   // The tariff does not allow the stay. State.Obstacles say why.
	StageAdvanceAsked Stage = "advance-asked" // The advance is asked for, and its last day has not passed.
	StageOverdue      Stage = "overdue"       // The advance was not paid in time, but the guest can still have the stay.
	StageAdvancePaid  Stage = "advance-paid"  // The advance is paid, and the owner has not booked the stay yet.
	StageConfirmed    Stage = "confirmed"     // The stay is booked. This stage includes the day of check-out.
	StageDeparted     Stage = "departed"      // The stay was booked, and its check-out has passed.
	StageClosed       Stage = "closed"        // The enquiry is Lost or Junk, or its dates have passed without a booking.
)

// State is the one answer about an enquiry that the list, the ready messages, the calendar and the guest's page show.
type State struct {
	Stage Stage
	Stay  calendar.Stay
	// Plan is the current plan, in which each tent and quote has the tent's present name in the main language.
	// While no tent is chosen, it has only the quotes of the tents that the guest can still have.
	Plan Plan
	// Holds is true if the stay holds its tents. The Obstacles are then only warnings for the owner.
	Holds     bool
	Obstacles []Obstacle

	Total    int
	HasTotal bool
	Paid     int
	// Balance is negative if the guest has paid too much. There is none until the owner has confirmed a tent and a total.
	Balance    int
	HasBalance bool
	// AdvanceDue is what is left to pay of the advance. It is above 0 only until AdvanceLastDay, and only then may
	// the guest be shown how to pay.
	AdvanceDue     int
	AdvanceLastDay calendar.Day
}

// State says which stage the enquiry is at today, and what is paid and due.
func (e Enquiry) State(site *content.Site, today calendar.Day) State {
	plan := e.CurrentPlan().withPresentNames(site)
	state := State{Stay: plan.Stay(), Holds: e.Holds(today), Paid: e.Paid()}
	if !state.Stay.IsPast(today) {
		state.Obstacles = plan.obstacles(site)
	}
	if !state.Holds {
		plan = plan.withoutUnavailableQuotes(site)
	}
	state.Plan = plan

	state.Total, state.HasTotal = plan.Total()
	state.Balance, state.HasBalance = e.Balance()

	state.Stage = e.stage(state, today)
	if advance := e.standingAdvance(); advance != nil {
		state.AdvanceLastDay = calendar.ParseISO(advance.LastDay)
		isPayable := state.Stage == StageAdvanceAsked || state.Stage == StageConfirmed
		if isPayable && !state.AdvanceLastDay.Before(today) {
			state.AdvanceDue = e.advanceLeft()
		}
	}
	return state
}

// Balance returns what is still to be paid. There is none until the owner has confirmed a tent and a total,
// and none for a stay that will not take place.
func (e Enquiry) Balance() (balance int, isKnown bool) {
	isCalledOff := e.Status == Lost || e.Status == Junk
	if isCalledOff || e.Plan == nil || !e.Plan.HasAllTents() {
		return 0, false
	}
	total, isKnown := e.Plan.Total()
	if !isKnown {
		return 0, false
	}
	return total - e.Paid(), true
}

// stage needs the plan, the hold and the obstacles of the state.
func (e Enquiry) stage(state State, today calendar.Day) Stage {
	hasEnded := state.Stay.Nights() > 0 && state.Stay.Checkout.Before(today)
	hasQuotes := len(state.Plan.Options()) > 0
	switch {
	case e.Status == Lost || e.Status == Junk:
		return StageClosed
	case e.Status == Booked && hasEnded:
		return StageDeparted
	case e.Status == Booked:
		return StageConfirmed
	case hasEnded:
		return e.stageOfPastDates(state)
	case state.Holds && e.advanceLeft() > 0:
		return StageAdvanceAsked
	case state.Holds:
		return StageAdvancePaid
	case state.Stay.IsPast(today):
		return e.stageOfPastDates(state)
	case len(state.Obstacles) > 0:
		return StageUnavailable
	case e.advanceLeft() > 0:
		return StageOverdue
	case state.HasTotal || hasQuotes:
		return StageQuote
	}
	return StageNoPrice
}

// stageOfPastDates tells dates that have passed from a typo. A guest who sent dates that were already past, or a
// check-out before the check-in, is still waiting for an answer.
func (e Enquiry) stageOfPastDates(state State) Stage {
	// The day before covers every time zone in which the camp may be.
	wasPastOnArrival := state.Stay.IsPast(calendar.DayOf(e.Received.UTC()).Add(-1))
	if e.Plan == nil && (wasPastOnArrival || state.Stay.IsReversed()) {
		return StageNoPrice
	}
	return StageClosed
}

// Options returns the quotes from which the guest can choose. It returns nil once a tent is chosen, or a total is
// agreed. The added lines come on top of each quote.
func (p Plan) Options() []tariff.Quote {
	if len(p.Parts) > 1 || p.HasAllTents() || p.AgreedTotal != nil {
		return nil
	}
	return p.Parts[0].Quotes
}

// withPresentNames follows the tents that were renamed. A tent that was removed keeps its last name.
func (p Plan) withPresentNames(site *content.Site) Plan {
	p.Parts = slices.Clone(p.Parts)
	for i := range p.Parts {
		part := &p.Parts[i]
		tent, found := findTent(site, part.TentID, part.Tent)
		if found {
			part.Tent = tent.MainName()
		} else if part.TentID == "" && len(part.Quotes) == 0 {
			part.Tent = "" // The guest has sent a name that was never a tent's.
		}
		part.Quotes = slices.Clone(part.Quotes)
		for j, quote := range part.Quotes {
			if part.HasTent() {
				part.Quotes[j].Tent = part.Tent
			} else if quoted, found := findTent(site, quote.TentID, quote.Tent); found {
				part.Quotes[j].Tent = quoted.MainName()
			}
		}
	}
	return p
}
