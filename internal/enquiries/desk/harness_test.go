package desk

import (
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/text/validation"
)

const (
	deluxe   = "{id: deluxe, name: Deluxe, price: 5000, count: 3}"
	premium  = "{id: premium, name: Premium, price: 8000, count: 1}"
	dunes    = "{id: dunes, name: Dunes, price: 9000, nights: 3}"
	allTents = deluxe + ", " + premium + ", " + dunes

	dearerTents = "{id: deluxe, name: Deluxe, price: 6000}, " + premium

	dates = "checkin=2027-02-10&checkout=2027-02-12"
	// twoNights is a stay of two adults in a Deluxe tent, which costs 10,000.
	twoNights = dates + "&adults=2&tent=deluxe"
)

var (
	newYear = time.Date(2027, time.January, 1, 6, 0, 0, 0, time.UTC)
	today   = calendar.DayOf(newYear)
)

var tentsAndRates = regexp.MustCompile(`(?m)^(tents|rates):\n(?:[ #].*\n|\n)*`)

// siteWith returns the sample with other tents. rates are more keys of its tariff, as in "advance_percent: 30".
func siteWith(t *testing.T, tents, rates string) *content.Site {
	t.Helper()
	text := tentsAndRates.ReplaceAllString(string(content.Sample), "")
	text += "\ntents: [" + tents + "]\nrates: {estimate: yes, " + rates + "}\n"
	site, problems := content.Parse([]byte(text))
	if errors := problems.Errors(); len(errors) > 0 {
		t.Fatal(errors)
	}
	return site
}

func valuesOf(t *testing.T, query string) url.Values {
	t.Helper()
	values, err := url.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	return values
}

// sent returns the enquiry that the intake makes of a guest's form on New Year's Day.
func sent(t *testing.T, query string) enquiry.Enquiry {
	site := siteWith(t, allTents, "")
	fields := enquiry.FromForm(valuesOf(t, query))
	if tent, found := site.Tent(fields.Tent); found {
		fields.Tent = tent.MainName()
	}
	e := enquiry.New(fields, newYear)
	e.IdentifyTent(site)
	e.Estimate = enquiry.Quotes(e.PriceTents(site, today))
	return e
}

// planned returns an enquiry for twoNights, after the owner has saved a stay form.
func planned(t *testing.T, query string) enquiry.Enquiry {
	e := sent(t, twoNights)
	plan, _ := PostedStayForm(valuesOf(t, query)).Read(e, siteWith(t, allTents, ""), today)
	e.Plan = &plan
	return e
}

func withPayment(e enquiry.Enquiry, amount int) enquiry.Enquiry {
	e.Payments = append(e.Payments, enquiry.Payment{Amount: amount, Day: today.ISO()})
	return e
}

func withStatus(e enquiry.Enquiry, status enquiry.Status) enquiry.Enquiry {
	e.Status = status
	return e
}

func withAdvance(e enquiry.Enquiry, amount int, lastDay string) enquiry.Enquiry {
	e.Advance = &enquiry.Advance{Amount: amount, LastDay: lastDay}
	return e
}

// describe writes each error as "field: code", and each question as "field? code".
func describe(problems validation.Problems) string {
	var texts []string
	for _, problem := range problems.Errors() {
		texts = append(texts, problem.Path+": "+string(problem.Reason.Code))
	}
	for _, problem := range problems.Warnings() {
		texts = append(texts, problem.Path+"? "+string(problem.Reason.Code))
	}
	return strings.Join(texts, ", ")
}

func wantEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}
