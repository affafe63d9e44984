package handlers

import (
	"slices"
	"strings"
	"testing"

	"camp/internal/enquiries/enquiry"
	"camp/views"
)

// wantEqual checks one value. A failure calls the value by the name in what.
func wantEqual[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %#v, want %#v", what, got, want)
	}
}

// wantContains checks that the text contains each of the parts.
func wantContains(t testing.TB, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s lacks %q:\n%.2000s", what, part, text)
		}
	}
}

// wantLacks checks that the text contains none of the parts.
func wantLacks(t testing.TB, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("%s must not contain %q:\n%.2000s", what, part, text)
		}
	}
}

func (page testPage) wantStatus(t *testing.T, want int) {
	t.Helper()
	wantEqual(t, page.URL.RequestURI()+": status", page.Status, want)
}

func (page testPage) wantHeader(t *testing.T, name, want string) {
	t.Helper()
	wantEqual(t, page.URL.RequestURI()+": "+name, page.Header.Get(name), want)
}

// pageTexts maps each selector to the texts of all the elements that it must match, in order. With "selector @name",
// the values of that attribute are compared instead. An empty list means that the selector must match nothing.
type pageTexts map[string][]string

func (page testPage) wantTexts(t *testing.T, want pageTexts) {
	t.Helper()
	for selector, texts := range want {
		if got := page.Texts(selector); !slices.Equal(got, texts) {
			t.Errorf("%s: %s = %q, want %q", page.URL.RequestURI(), selector, got, texts)
		}
	}
}

// wantElement checks that the selector matches at least one element.
func (page testPage) wantElement(t *testing.T, selector string) {
	t.Helper()
	if page.Find(selector).Length() == 0 {
		t.Errorf("%s: nothing matches %s", page.URL.RequestURI(), selector)
	}
}

// wantInMain checks that the text of the page's main element contains each of the parts.
func (page testPage) wantInMain(t *testing.T, parts ...string) {
	t.Helper()
	wantContains(t, "the text of "+page.URL.RequestURI(), page.Texts("main")[0], parts...)
}

// wantOutcome checks the answer to the enquiry form, and returns the page. It also checks two rules for every such
// answer: only success empties the form, and no cache may store the page.
func (page testPage) wantOutcome(t *testing.T, status int, outcome views.Outcome) testPage {
	t.Helper()
	if got := page.Outcome(); got != string(outcome) {
		t.Fatalf("outcome = %q (with status %d), want %q", got, page.Status, outcome)
	}
	if page.Status != status {
		t.Fatalf("%s: status = %d, want %d", outcome, page.Status, status)
	}
	isSuccess := outcome == views.Sent || outcome == views.Saved
	isEmptied := page.EnquiryFormValues().Get("message") == ""
	if isEmptied != isSuccess {
		t.Fatalf("%s: the message field is empty = %t, want %t", outcome, isEmptied, isSuccess)
	}
	if got := page.Header.Get("Cache-Control"); got != "no-store" {
		t.Fatalf("%s: Cache-Control = %q, want no-store", outcome, got)
	}
	return page
}

// wantContactLinks checks that the form's answer offers the phone, WhatsApp and email.
func (page testPage) wantContactLinks(t *testing.T) {
	t.Helper()
	for _, link := range []string{"tel:+910000000001", "https://wa.me/910000000001", "mailto:"} {
		page.wantElement(t, `.outcome a[href^="`+link+`"]`)
	}
}

// wantStored checks how many enquiries are stored and how many mails the provider has accepted.
// It returns the enquiries.
func (s *testSite) wantStored(enquiries, mails int) []enquiry.Enquiry {
	s.t.Helper()
	stored := must(enquiry.List(s.t.Context(), s.db))
	if len(stored) != enquiries {
		s.t.Fatalf("stored enquiries = %d, want %d", len(stored), enquiries)
	}
	if got := len(s.brevo.Accepted()); got != mails {
		s.t.Fatalf("accepted mails = %d, want %d", got, mails)
	}
	return stored
}
