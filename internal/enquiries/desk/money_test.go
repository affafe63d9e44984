package desk

import (
	"testing"

	"camp/internal/enquiries/enquiry"
)

func TestTheProposedAdvance(t *testing.T) {
	const percent = "advance_percent: 30"
	tomorrow := planned(t, "checkin=2027-01-02&checkout=2027-01-03&adults=2&tent=deluxe")
	begun := planned(t, "checkin=2026-12-31&checkout=2027-01-02&adults=2&tent=deluxe")
	for _, row := range []struct {
		name, rates string
		enquiry     enquiry.Enquiry
		want        AdvanceForm
	}{
		{"a percentage", percent, sent(t, twoNights), AdvanceForm{"3000", "2027-01-04"}},
		{"no percentage", "", sent(t, twoNights), AdvanceForm{"", "2027-01-04"}},
		{"an agreed total", percent, planned(t, twoNights+"&agreed_total=9001"), AdvanceForm{"2700", "2027-01-04"}},
		{"an arrival tomorrow", percent, tomorrow, AdvanceForm{"1500", "2027-01-02"}},
		{"a stay that has begun", percent, begun, AdvanceForm{"3000", "2027-01-01"}},
		{"a request", percent, withAdvance(sent(t, twoNights), 500, "2027-01-20"), AdvanceForm{"500", "2027-01-20"}},
		{"a lower total", "", withAdvance(sent(t, twoNights), 12000, "2027-01-20"), AdvanceForm{"10000", "2027-01-20"}},
		{"an overdue one", percent, withAdvance(sent(t, twoNights), 500, "2026-12-31"), AdvanceForm{"500", "2027-01-04"}},
	} {
		wantEqual(t, row.name, OpenAdvanceForm(row.enquiry, siteWith(t, allTents, row.rates), today), row.want)
	}
}

func TestTheProblemsOfAnAdvance(t *testing.T) {
	site := siteWith(t, allTents, "")
	quoted := sent(t, twoNights)
	for _, row := range []struct {
		enquiry enquiry.Enquiry
		form    AdvanceForm
		want    string
	}{
		{quoted, AdvanceForm{"₹10,000", "2027-01-01"}, ""},
		{quoted, AdvanceForm{"1", "2027-02-10"}, ""},
		{quoted, AdvanceForm{"", ""}, "amount: field-is-empty, last_day: day-not-chosen"},
		{quoted, AdvanceForm{"0", "2027-01-04"}, "amount: amount-is-zero"},
		{quoted, AdvanceForm{"30%", "2027-01-04"}, "amount: not-an-amount"},
		{quoted, AdvanceForm{"10001", "2027-01-04"}, "amount: advance-above-total"},
		{quoted, AdvanceForm{"3000", "2026-12-31"}, "last_day: last-day-has-passed"},
		{quoted, AdvanceForm{"3000", "2027-02-11"}, "last_day: last-day-after-checkin"},
		{withPayment(quoted, 3000), AdvanceForm{"3000", "2027-01-04"}, "amount? advance-already-paid"},
		{sent(t, dates+"&adults=2"), AdvanceForm{"3000", "2027-01-04"}, "amount: advance-needs-stay"},
	} {
		_, problems := row.form.Read(row.enquiry.State(site, today), today)
		wantEqual(t, row.form.Amount+" by "+row.form.LastDay, describe(problems), row.want)
	}
}

func TestTheProblemsOfAPayment(t *testing.T) {
	site := siteWith(t, allTents, "")
	partlyPaid := withPayment(planned(t, twoNights), 3000)
	legacy := withStatus(sent(t, twoNights), enquiry.Booked)
	for _, row := range []struct {
		enquiry     enquiry.Enquiry
		query, want string
	}{
		{partlyPaid, "amount=7000&day=2027-01-01", ""},
		{partlyPaid, "amount=7001&day=2027-01-01", "amount? payment-above-balance"},
		{partlyPaid, "amount=3000&day=2027-01-01&kind=refunded", ""},
		{partlyPaid, "amount=3001&day=2027-01-01&kind=refunded", "amount: refund-above-paid"},
		{partlyPaid, "amount=-5&day=2027-01-01", "amount: not-an-amount"},
		{partlyPaid, "amount=5&day=2027-01-02", "day: payment-in-future"},
		{partlyPaid, "amount=5&day=2026-01-01", "day? payment-long-ago"},
		{legacy, "amount=15000&day=2027-01-01", ""},
	} {
		_, problems := PostedPaymentForm(valuesOf(t, row.query)).Read(row.enquiry.State(site, today), today)
		wantEqual(t, row.query, describe(problems), row.want)
	}
}

func TestAChangedStayAsksAboutAnAdvanceThatNoLongerFits(t *testing.T) {
	site := siteWith(t, allTents, "")
	asked := withAdvance(planned(t, twoNights), 8000, "2027-02-01")
	const party = "&adults=2&tent=deluxe"
	const earlier = "checkin=2027-01-31&checkout=2027-02-02" + party
	for _, row := range []struct {
		enquiry     enquiry.Enquiry
		query, want string
	}{
		{asked, earlier, "checkin? advance-due-after-checkin"},
		{asked, "checkin=2027-02-01&checkout=2027-02-03" + party, ""},
		{withPayment(asked, 8000), earlier, ""},
		{withStatus(asked, enquiry.Lost), earlier, ""},
		{asked, "checkin=2027-02-10&checkout=2027-02-11" + party, "agreed_total? total-below-advance"},
		{asked, twoNights + "&agreed_total=7999", "agreed_total? total-below-advance"},
		{asked, twoNights + "&agreed_total=8000", ""},
	} {
		_, problems := PostedStayForm(valuesOf(t, row.query)).Read(row.enquiry, site, today)
		wantEqual(t, row.query, describe(problems), row.want)
	}
}
