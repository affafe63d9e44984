package handlers

import (
	"net/url"
	"sync"
	"time"

	"camp/content"
	"camp/internal/enquiries/enquiry"
)

const (
	stayToday     = "2031-02-01"
	premiumStay   = "checkin=2031-02-10&checkout=2031-02-12&adults=2&tent=Premium Swiss Tent"
	stayInAnyTent = "checkin=2031-02-10&checkout=2031-02-12&adults=2"
)

func withEditorOn(s *siteSetup) { s.snapshot.Editor = true }

// withPaymentDetails gives the camp every way to be paid. For oldNew, see sampleWith.
func withPaymentDetails(oldNew ...string) func(*siteSetup) {
	return withSiteYAML(append([]string{
		"#upi: your-id@yourbank",
		"upi: sands.camp@samplebank",
		"#bank_details: Your account's name, number and IFSC",
		"bank_details: |\n    Account 5550001234\n    IFSC *BANK*01",
		"#payment_note: We ask for payment only after confirming your stay in writing.",
		"payment_note: Never give a PIN.",
		"#review_url:",
		"review_url:",
	}, oldNew...)...)
}

// showOn publishes the site's content as it is on another day.
func (s *testSite) showOn(date string) {
	setup := siteSetup{snapshot: new(*s.Snapshot())}
	onDate(date)(&setup)
	if err := s.Publish(setup.snapshot); err != nil {
		s.t.Fatal(err)
	}
}

func stayFields(query string) enquiry.Fields {
	values := must(url.ParseQuery(query))
	fields := enquiry.Fields{
		Name:     "Asha Sample",
		Email:    "asha@example.org",
		Phone:    "+91 81234 56789",
		Message:  "We are on our honeymoon.",
		Checkin:  values.Get("checkin"),
		Checkout: values.Get("checkout"),
		Tent:     values.Get("tent"),
		Adults:   values.Get("adults"),
		Guests:   values.Get("adults"),
		Children: values.Get("children"),
		Tents:    values.Get("tents"),
	}
	return fields
}

// planOf prices a plan with the sample's tariff. Each query describes one part, and the first has the dates.
func planOf(queries ...string) *enquiry.Plan {
	site := sampleSite()
	first := stayFields(queries[0])
	plan := enquiry.Plan{Checkin: first.Checkin, Checkout: first.Checkout}
	for _, query := range queries {
		plan.Parts = append(plan.Parts, enquiry.NewPart(site, stayFields(query)))
	}
	return new(plan.Priced(site))
}

// addStay stores an enquiry that the sample's tariff has priced, and makes the owner's changes to it.
func (s *testSite) addStay(language, query string, changes ...enquiry.Change) enquiry.Enquiry {
	s.t.Helper()
	received := must(time.Parse(time.DateOnly, stayToday))
	e := enquiry.New(stayFields(query), received)
	e.Language = language
	e.Estimate = planOf(query).Parts[0].Quotes
	if err := enquiry.Insert(s.t.Context(), s.db, e); err != nil {
		s.t.Fatal(err)
	}
	return s.changeStay(e, changes...)
}

func (s *testSite) changeStay(e enquiry.Enquiry, changes ...enquiry.Change) enquiry.Enquiry {
	for _, change := range changes {
		change.By = "owner@example.org"
		change.At = e.Received
		e = must(enquiry.Update(s.t.Context(), s.db, e.Reference, len(e.History), change)).Enquiry
	}
	return e
}

func pathOf(e enquiry.Enquiry) string { return "/stay/" + e.Token }

func marking(status enquiry.Status) enquiry.Change {
	return enquiry.Change{Kind: enquiry.ChangeStatus, Status: status}
}

func planning(plan *enquiry.Plan) enquiry.Change {
	return enquiry.Change{Kind: enquiry.ChangePlan, Plan: plan}
}

func asking(amount int, lastDay string) enquiry.Change {
	return enquiry.Change{Kind: enquiry.ChangeAdvance, Advance: &enquiry.Advance{Amount: amount, LastDay: lastDay}}
}

func paying(amount int) enquiry.Change {
	payment := enquiry.Payment{Amount: amount, Day: stayToday, Note: "cash from the uncle"}
	return enquiry.Change{Kind: enquiry.ChangeAddPayment, Payment: &payment}
}

var sampleSite = sync.OnceValue(func() *content.Site {
	site, _ := content.Parse(content.Sample)
	return site
})
