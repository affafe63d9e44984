package desk

import (
	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
)

// Step is something that the owner can do to move an enquiry on. Sending a message is always possible, and is no Step.
type Step string

// These are the steps that an enquiry's screen can offer.
const (
	StepChangeStay  Step = "change-stay"
	StepPrice       Step = "price" // The stay has no price, although today's rates would give it one.
	StepChooseTent  Step = "choose-tent"
	StepConfirm     Step = "confirm" // A booked stay has a tent and a total, which the owner has not confirmed.
	StepAskAdvance  Step = "ask-advance"
	StepRecordMoney Step = "record-money"
	StepMarkBooked  Step = "mark-booked"
)

// NextSteps returns the one or two things that the owner is most likely to do next. There may be none.
func NextSteps(e enquiry.Enquiry, state enquiry.State, site *content.Site, today calendar.Day) []Step {
	switch state.Stage {
	case enquiry.StageNoPrice:
		return []Step{stepTowardsTotal(e, state, site, today)}
	case enquiry.StageQuote:
		if CanAskAdvance(state, today) {
			return []Step{StepAskAdvance}
		}
		if state.HasBalance && state.Total == 0 {
			return []Step{StepMarkBooked}
		}
		return []Step{stepTowardsTotal(e, state, site, today)}
	case enquiry.StageUnavailable:
		return []Step{StepChangeStay}
	case enquiry.StageAdvanceAsked:
		return []Step{StepRecordMoney}
	case enquiry.StageOverdue:
		return []Step{StepRecordMoney, StepAskAdvance}
	case enquiry.StageAdvancePaid:
		return []Step{StepMarkBooked}
	case enquiry.StageConfirmed, enquiry.StageDeparted:
		if !state.HasBalance && state.Stage == enquiry.StageConfirmed {
			return []Step{stepTowardsTotal(e, state, site, today)}
		}
		if state.Balance != 0 {
			return []Step{StepRecordMoney}
		}
	case enquiry.StageClosed:
		// The owner may have entered a guest who is already at the camp.
		isUndecided := e.Status == enquiry.Waiting || e.Status == enquiry.Answered
		if isUndecided && !state.Stay.Checkout.Before(today) {
			return []Step{StepMarkBooked}
		}
	}
	return nil
}

// stepTowardsTotal returns the next step for a stay that has no confirmed tent and total.
func stepTowardsTotal(e enquiry.Enquiry, state enquiry.State, site *content.Site, today calendar.Day) Step {
	if len(state.Plan.Options()) > 0 {
		return StepChooseTent
	}
	if e.Plan == nil && state.HasTotal && state.Plan.HasAllTents() {
		return StepConfirm
	}
	if repricing, ok := Reprice(e, site, today); ok && !repricing.HadPrice {
		return StepPrice
	}
	return StepChangeStay
}
