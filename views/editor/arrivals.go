package editor

import (
	"cmp"

	"camp/internal/enquiries/enquiry"
	"camp/internal/enquiries/occupancy"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/views/wording"
)

// ArrivalsPath is the address of today's arrivals.
const ArrivalsPath = "/edit/arrivals"

// ArrivalsAddress returns the address of a day's arrivals.
func ArrivalsAddress(day calendar.Day) string { return AddressWith(ArrivalsPath, "day", day.ISO()) }

// visitGroup is those who arrive, those who stay or those who leave.
type visitGroup struct {
	id     string
	title  string
	visits []occupancy.Visit
}

const arrivingID = "arriving"

// visitGroups leaves out a group that is empty.
func (s Screen) visitGroups(roster occupancy.Roster) []visitGroup {
	all := []visitGroup{
		{arrivingID, s.Translate("Arriving"), roster.Arriving},
		{"staying", s.Translate("Staying on"), roster.Staying},
		{"leaving", s.Translate("Leaving"), roster.Leaving},
	}
	var groups []visitGroup
	for _, group := range all {
		if len(group.visits) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
}

func visitName(visit occupancy.Visit) string {
	return cmp.Or(wording.StripControls(visit.Name), visit.Reference)
}

func (s Screen) visitParty(visit occupancy.Visit) string {
	return cmp.Or(wording.PlanParty(s.Site, visit.State.Plan), s.Translate("Party not known"))
}

func (s Screen) visitTents(visit occupancy.Visit) string {
	plan := visit.State.Plan
	var missing string
	switch {
	case !plan.HasAllTents():
		missing = s.Translate("Tent not chosen")
	case plan.TentsTaken(s.Site).Unplaced > 0:
		missing = s.Translate("tent removed from the site")
	}
	return wording.JoinNonEmpty(", ", wording.PlanTents(s.Site, plan), missing)
}

func (s Screen) visitDates(visit occupancy.Visit) string {
	stay := visit.State.Stay
	if stay.Nights() > 0 {
		nights := s.Site.Plural(s.Site.Words.Estimate.Nights, stay.Nights())
		return wording.Dates(s.Site, stay.Checkin, stay.Checkout) + " · " + nights
	}
	if stay.Checkin.IsZero() {
		return s.Translate("Check-in not known")
	}
	return s.Site.FormatDate(stay.Checkin) + " · " + s.Translate("Check-out not known")
}

func (s Screen) addedLineText(line enquiry.AddedLine) string {
	name := wording.StripControls(s.Site.RateName(line.Name))
	if line.Quantity > 1 {
		return s.Site.FormatNumber(line.Quantity) + " × " + name
	}
	return name
}

// visitMoney gives the balance. Without a balance it gives the money received, if there is any.
func (s Screen) visitMoney(state enquiry.State) string {
	price := func(rupees int) string { return s.Site.FormatPrice(tariff.Rupees(rupees)) }
	switch {
	case !state.HasBalance && state.Paid <= 0:
		return ""
	case !state.HasBalance:
		return s.Translate("%s received", price(state.Paid))
	case state.Balance > 0:
		return s.Translate("Balance to collect: %s", price(state.Balance))
	case state.Balance < 0:
		return s.Translate("Paid %s too much", price(-state.Balance))
	}
	return s.Translate("Nothing left to pay")
}

func (s Screen) headcountText(count occupancy.Headcount) string {
	text := s.Site.FormatNumber(count.People)
	if count.IsIncomplete {
		text = s.Translate("at least %d", count.People)
	}
	if count.Children > 0 {
		text += " " + s.Translate("(children among them: %d)", count.Children)
	}
	return text
}
