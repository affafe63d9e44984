package desk

import (
	"net/url"
	"strconv"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/validation"
)

// proposedDaysToPay is the time that the form proposes to give the guest.
const proposedDaysToPay = 3

// AdvanceForm is the request for an advance, as it was typed.
type AdvanceForm struct{ Amount, LastDay string }

// CanAskAdvance reports whether the stay has what an advance is for: dates that are not over, tents and a total.
func CanAskAdvance(state enquiry.State, today calendar.Day) bool {
	hasDates := state.Stay.Nights() > 0 && !state.Stay.Checkout.Before(today)
	return hasDates && state.Plan.HasAllTents() && state.Total > 0
}

// LatestDayToPay returns the day of check-in, or today if the stay has begun.
func LatestDayToPay(state enquiry.State, today calendar.Day) calendar.Day {
	if state.Stay.Checkin.Before(today) {
		return today
	}
	return state.Stay.Checkin
}

// OpenAdvanceForm returns the request that stands, or else a proposal. A last day that has passed is proposed anew.
// The amount is empty if the owner has set no percentage.
func OpenAdvanceForm(e enquiry.Enquiry, site *content.Site, today calendar.Day) AdvanceForm {
	state := e.State(site, today)
	var form AdvanceForm
	if share := tariff.Rupees(state.Total).Share(site.Rates.AdvancePercent); share > 0 {
		form.Amount = strconv.Itoa(int(share))
	}
	lastDay := today.Add(proposedDaysToPay)
	if !state.AdvanceLastDay.IsZero() {
		form.Amount = strconv.Itoa(e.AdvanceAsked())
	}
	if !state.AdvanceLastDay.Before(today) {
		lastDay = state.AdvanceLastDay
	}
	if latest := LatestDayToPay(state, today); latest.Before(lastDay) {
		lastDay = latest
	}
	form.LastDay = lastDay.ISO()
	return form
}

// PostedAdvanceForm returns the form that was posted.
func PostedAdvanceForm(posted url.Values) AdvanceForm {
	return AdvanceForm{Amount: oneLine(posted, "amount"), LastDay: oneLine(posted, "last_day")}
}

// Read returns the request. It is nil if a field cannot be read.
func (f AdvanceForm) Read(state enquiry.State, today calendar.Day) (*enquiry.Advance, validation.Problems) {
	var problems validation.Problems
	amount := readAmount(&problems, "amount", f.Amount)
	lastDay := readDay(&problems, "last_day", f.LastDay)
	if len(problems) > 0 {
		return nil, problems
	}

	switch {
	case !CanAskAdvance(state, today):
		problems.AddError(at("amount"), validation.AdvanceNeedsStay)
	case amount > state.Total:
		problems.AddError(at("amount"), validation.AdvanceAboveTotal, "total", tariff.Rupees(state.Total))
	case amount <= state.Paid:
		problems.AddWarning(at("amount"), validation.AdvanceAlreadyPaid, "paid", tariff.Rupees(state.Paid))
	}
	switch {
	case lastDay.Before(today):
		problems.AddError(at("last_day"), validation.LastDayHasPassed)
	case LatestDayToPay(state, today).Before(lastDay):
		problems.AddError(at("last_day"), validation.LastDayAfterCheckin)
	}
	return &enquiry.Advance{Amount: amount, LastDay: lastDay.ISO()}, problems
}
