package main

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"camp/internal/browsertest"
	"camp/internal/enquiries/enquiry"
	"camp/views"
)

// submission is what a guest is told after sending the form.
type submission struct {
	outcome   views.Outcome
	reference string
}

// enquire sends the form as a new visitor with JavaScript does. It returns an error only when the server has died.
// The typed arguments are pairs of a field's name and its value.
func (p *process) enquire(t testing.TB, typed ...string) (submission, error) {
	visitor := browsertest.New(t, p.url)
	visitor.Header.Set("HX-Request", "true")
	page, err := visitor.TryEnquire(typed...)
	if err != nil {
		return submission{}, err
	}
	return submission{outcome: views.Outcome(page.Outcome()), reference: page.Reference()}, nil
}

// wantOutcome sends an enquiry, requires the given outcome, and returns the enquiry's reference.
func (p *process) wantOutcome(t *testing.T, want views.Outcome, typed ...string) (reference string) {
	t.Helper()
	got, err := p.enquire(t, typed...)
	if got.outcome != want {
		t.Fatalf("outcome = %q (error: %v), want %q; log:\n%s", got.outcome, err, want, p.log())
	}
	return got.reference
}

// wantEnquiry sends the form as a browser without JavaScript does.
func wantEnquiry(t testing.TB, visitor *browsertest.Browser, email string, want views.Outcome) browsertest.Page {
	t.Helper()
	visitor.Header.Set("Origin", visitor.URL)
	page := visitor.Enquire("email", email)
	if page.Outcome() != string(want) {
		t.Errorf("outcome for %s = %q (status %d), want %q", email, page.Outcome(), page.Status, want)
	}
	return page
}

// enquiries returns the stored enquiries, as `camp enquiries list --json` prints them.
func (i install) enquiries() []enquiry.Enquiry {
	i.t.Helper()
	var all []enquiry.Enquiry
	noError(i.t, json.Unmarshal([]byte(i.run("enquiries", "list", "--json")), &all))
	if all == nil {
		i.t.Fatal("the list of enquiries is null, want a JSON array")
	}
	return all
}

// mailFiles lists the mails that a deployment without a mail provider has written to its data folder.
func (i install) mailFiles() []os.DirEntry {
	i.t.Helper()
	files, err := os.ReadDir(filepath.Join(i.dataDir, "mail"))
	noError(i.t, err)
	return files
}

func parseCSV(t *testing.T, text string) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	noError(t, err)
	return rows
}
