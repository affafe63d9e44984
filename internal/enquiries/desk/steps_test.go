package desk

import (
	"fmt"
	"testing"

	"camp/internal/enquiries/enquiry"
)

func TestTheNextSteps(t *testing.T) {
	site := siteWith(t, allTents, "sold_out: [{from: 1 March 2027, to: 1 March 2027}]")
	confirmed := planned(t, twoNights)
	asked := withAdvance(confirmed, 3000, "2027-01-04")
	booked := withStatus(confirmed, enquiry.Booked)
	neverPriced := sent(t, twoNights)
	neverPriced.Estimate = nil
	for _, row := range []struct {
		name    string
		enquiry enquiry.Enquiry
		want    string
	}{
		{"no dates", sent(t, "name=A"), "[change-stay]"},
		{"never priced", neverPriced, "[price]"},
		{"no tent", sent(t, dates+"&adults=2"), "[choose-tent]"},
		{"a quote", sent(t, twoNights), "[ask-advance]"},
		{"a free stay", planned(t, twoNights+"&agreed_total=0"), "[mark-booked]"},
		{"sold out", sent(t, "checkin=2027-03-01&checkout=2027-03-02"), "[change-stay]"},
		{"advance asked", asked, "[record-money]"},
		{"overdue", withAdvance(confirmed, 3000, "2026-12-31"), "[record-money ask-advance]"},
		{"advance paid", withPayment(asked, 3000), "[mark-booked]"},
		{"booked without a plan", withStatus(sent(t, twoNights), enquiry.Booked), "[confirm]"},
		{"booked", booked, "[record-money]"},
		{"paid in full", withPayment(booked, 10000), "[]"},
		{"already here", planned(t, "checkin=2026-12-31&checkout=2027-01-02&tent=deluxe"), "[mark-booked]"},
		{"lost", withStatus(confirmed, enquiry.Lost), "[]"},
	} {
		steps := NextSteps(row.enquiry, row.enquiry.State(site, today), site, today)
		wantEqual(t, row.name, fmt.Sprint(steps), row.want)
	}
}
