package main

import (
	"encoding/json"
	"testing"

	"camp/internal/browsertest"
	"camp/internal/enquiries/enquiry"
	"camp/views"
)

// enquire sends the form as a new visitor's island does. It fails only when the server has died.
func (p *process) enquire(t testing.TB, typed ...string) (outcome views.Outcome, reference string, err error) {
	visitor := browsertest.New(t, p.url)
	visitor.Header.Set("HX-Request", "true")
	page, err := visitor.TryEnquire(typed...)
	if err != nil {
		return "", "", err
	}
	return views.Outcome(page.Outcome()), page.Reference(), nil
}

func (p *process) wantOutcome(t *testing.T, want views.Outcome, typed ...string) (reference string) {
	t.Helper()
	got, reference, err := p.enquire(t, typed...)
	if got != want {
		t.Fatalf("the outcome is %q (%v), want %q; log:\n%s", got, err, want, p.log())
	}
	return reference
}

// wantEnquiry sends the form as a browser without JavaScript does.
func wantEnquiry(t testing.TB, visitor *browsertest.Browser, email string, want views.Outcome) browsertest.Page {
	t.Helper()
	visitor.Header.Set("Origin", visitor.URL)
	page := visitor.Enquire("email", email)
	if page.Outcome() != string(want) {
		t.Errorf("the enquiry from %s: %d %q, want %s", email, page.Status, page.Outcome(), want)
	}
	return page
}

func (i install) enquiries() (all []enquiry.Enquiry) {
	if err := json.Unmarshal([]byte(i.run("enquiries", "list", "--json")), &all); err != nil || all == nil {
		i.t.Fatalf("no JSON array: %v", err)
	}
	return all
}
