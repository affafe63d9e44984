package enquiry

import (
	"regexp"
	"testing"
	"time"

	"camp/content"
	"camp/internal/pricing/calendar"
)

const (
	deluxe  = "{id: deluxe, name: Deluxe, price: 5000, count: 3}"
	premium = "{id: premium, name: Premium, price: 8000, count: 1}"
	dunes   = "{id: dunes, name: Dunes, price: 9000, nights: 3, uses: deluxe}"

	allTents = "[" + deluxe + ", " + premium + ", " + dunes + "]"
)

var tentsAndRates = regexp.MustCompile(`(?m)^(tents|rates):\n(?:[ #].*\n|\n)*`)

// siteWith returns the sample with other tents. rates are more keys of its tariff, as in "tax_note: Plus tax".
func siteWith(t testing.TB, tents, rates string) *content.Site {
	t.Helper()
	text := tentsAndRates.ReplaceAllString(string(content.Sample), "")
	text += "\ntents: " + tents + "\nrates: {estimate: yes, " + rates + "}\n"
	site, problems := content.Parse([]byte(text))
	if errors := problems.Errors(); len(errors) > 0 {
		t.Fatal(errors)
	}
	return site
}

var newYear = time.Date(2027, time.January, 1, 6, 0, 0, 0, time.UTC)

// twoNights is a stay of two adults in a Deluxe tent, which costs 10,000.
const twoNights = "name=Guest&checkin=2027-02-10&checkout=2027-02-12&adults=2&tent=Deluxe"

// sentAtNewYear returns the enquiry that the intake makes of a form.
func sentAtNewYear(t *testing.T, query string) Enquiry {
	site := siteWith(t, allTents, "")
	e := New(fieldsOfQuery(t, query), newYear)
	e.IdentifyTent(site)
	e.Estimate = Quotes(e.PriceTents(site, calendar.DayOf(newYear)))
	return e
}

func (e Enquiry) after(changes ...Change) Enquiry {
	for _, change := range changes {
		change.At = newYear
		e = e.WithChange(change, len(e.History)).Enquiry
	}
	return e
}

func marking(status Status) Change { return Change{Kind: ChangeStatus, Status: status} }

func asking(amount int, lastDay string) Change {
	return Change{Kind: ChangeAdvance, Advance: &Advance{Amount: amount, LastDay: lastDay}}
}

func receiving(amount int) Change {
	return Change{Kind: ChangeAddPayment, Payment: &Payment{Amount: amount, Day: "2027-01-01"}}
}

// planOf returns an unpriced plan with one part for each query. The first query has the dates.
func planOf(t *testing.T, site *content.Site, queries ...string) Plan {
	first := fieldsOfQuery(t, queries[0])
	plan := Plan{Checkin: first.Checkin, Checkout: first.Checkout}
	for _, query := range queries {
		plan.Parts = append(plan.Parts, NewPart(site, fieldsOfQuery(t, query)))
	}
	return plan
}

func planning(plan Plan) Change { return Change{Kind: ChangePlan, Plan: &plan} }
