package messages

import (
	"cmp"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/tariff"
	"camp/views/wording"
)

// BookingLine describes a booked or held stay to the owner in one line: the dates, the party, the tents and the money.
func (w Writer) BookingLine(enq enquiry.Enquiry) string {
	const maxPartyLength = 200
	site := w.Site.Main()
	words := site.Words
	state := enq.State(site, w.Today)
	money := func(label string, rupees int) string {
		return labelled(label, site.FormatPrice(tariff.Rupees(rupees)))
	}
	parts := []string{
		cmp.Or(wording.Dates(site, state.Stay.Checkin, state.Stay.Checkout), words.Alerts.WeekNoDates),
		content.Truncate(wording.PlanParty(site, state.Plan), maxPartyLength),
		wording.StripControls(wording.PlanTents(site, state.Plan)),
	}
	if state.HasTotal {
		parts = append(parts, money(words.Estimate.Total, state.Total))
	}
	if state.HasBalance || state.Paid != 0 {
		parts = append(parts, money(words.Reply.Paid, state.Paid))
	}
	switch {
	case state.Balance < 0:
		parts = append(parts, money(words.Reply.Overpaid, -state.Balance))
	case state.HasBalance:
		parts = append(parts, money(words.Reply.Due, state.Balance))
	}
	if enq.Status != enquiry.Booked {
		parts = append(parts, words.Alerts.WeekHeld)
	}
	return wording.JoinNonEmpty(" · ", parts...)
}
