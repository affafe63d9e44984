// Package browsertest is a browser without JavaScript, for tests that load pages and send the enquiry form.
package browsertest

import (
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// Browser keeps cookies, follows redirects, and sends Header with every request.
type Browser struct {
	URL    string
	Client *http.Client
	Header http.Header

	t testing.TB
}

// New returns a browser that has never been to the site at that address.
func New(t testing.TB, url string) *Browser {
	jar, err := cookiejar.New(nil)
	if err != nil {
		t.Fatal(err)
	}
	client := &http.Client{Jar: jar, Transport: &http.Transport{DisableKeepAlives: true, DisableCompression: true}}
	return &Browser{URL: url, Client: client, Header: http.Header{}, t: t}
}

// Page is the answer at the end of any redirects.
type Page struct {
	*goquery.Document
	Status int
	Header http.Header
	URL    *url.URL
	HTML   string
}

// TryDo returns the error that the other methods fail the test with.
func (b *Browser) TryDo(method, path, body string) (Page, error) {
	request, err := http.NewRequestWithContext(b.t.Context(), method, b.URL+path, strings.NewReader(body))
	if err != nil {
		return Page{}, err
	}
	request.Header = b.Header.Clone()
	if body != "" && request.Header.Get("Content-Type") == "" {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	response, err := b.Client.Do(request)
	if err != nil {
		return Page{}, err
	}
	defer response.Body.Close()
	html, err := io.ReadAll(response.Body)
	if err != nil {
		return Page{}, err
	}
	document, err := goquery.NewDocumentFromReader(strings.NewReader(string(html)))
	return Page{document, response.StatusCode, response.Header, response.Request.URL, string(html)}, err
}

// Do sends any request.
func (b *Browser) Do(method, path, body string) Page {
	b.t.Helper()
	page, err := b.TryDo(method, path, body)
	if err != nil {
		b.t.Fatal(err)
	}
	return page
}

// Get loads a page.
func (b *Browser) Get(path string) Page {
	b.t.Helper()
	return b.Do(http.MethodGet, path, "")
}

// Submit sends a page's enquiry form as it stands, after typing in pairs of name and value.
func (b *Browser) Submit(p Page, typed ...string) Page {
	b.t.Helper()
	return b.Do(http.MethodPost, p.action(), p.Form(typed...).Encode())
}

// Message is what Guest types.
const Message = "Is a <b>camel</b> ride possible?"

// Guest is what an ordinary guest types, followed by the changes.
func Guest(changes ...string) []string {
	return append([]string{"name", "Guest", "email", "guest@example.org", "message", Message}, changes...)
}

// TryEnquire opens the form and sends it as Guest, to a server that may die meanwhile.
func (b *Browser) TryEnquire(changes ...string) (Page, error) {
	form, err := b.TryDo(http.MethodGet, "/contact", "")
	if err != nil {
		return form, err
	}
	if form.Find(enquiryForm).Length() == 0 {
		return form, fmt.Errorf("the contact page answers %d without a form", form.Status)
	}
	return b.TryDo(http.MethodPost, form.action(), form.Form(Guest(changes...)...).Encode())
}

// Enquire opens the form and sends it as Guest.
func (b *Browser) Enquire(changes ...string) Page {
	b.t.Helper()
	page, err := b.TryEnquire(changes...)
	if err != nil {
		b.t.Fatal(err)
	}
	return page
}

const enquiryForm = "form[data-outcome]"

func (p Page) action() string {
	path, _, _ := strings.Cut(p.Find(enquiryForm).AttrOr("action", ""), "#")
	return path
}

// Form is what the page's enquiry form would send, after typing in pairs of name and value.
func (p Page) Form(typed ...string) url.Values { return p.Values(enquiryForm, typed...) }

// Values is what the first form that a selector matches would send, after typing in pairs of name and value.
func (p Page) Values(selector string, typed ...string) url.Values {
	form := url.Values{}
	for _, control := range p.Find(selector).First().Find("input[name], select[name], textarea[name]").EachIter() {
		value := control.AttrOr("value", control.Find("[selected]").AttrOr("value", ""))
		if control.Is("textarea") {
			value = strings.ReplaceAll(control.Text(), "\n", "\r\n")
		}
		if !control.Is("[type=checkbox]:not([checked]), [type=file]") {
			form.Add(control.AttrOr("name", ""), value)
		}
	}
	for i := 0; i < len(typed); i += 2 {
		form.Set(typed[i], typed[i+1])
	}
	return form
}

// Press sends the first form that a selector matches, after typing in pairs of name and value.
func (b *Browser) Press(p Page, selector string, typed ...string) Page {
	b.t.Helper()
	action, found := p.Find(selector).Attr("action")
	if !found {
		b.t.Fatalf("%s answered %d without %s: %s", p.URL, p.Status, selector, p.Texts("main"))
	}
	return b.Do(http.MethodPost, action, p.Values(selector, typed...).Encode())
}

// Outcome is what the page says became of the form.
func (p Page) Outcome() string { return p.Find(enquiryForm).AttrOr("data-outcome", "") }

var reference = regexp.MustCompile(`\b[A-Z][A-Z\d]{3}-[A-Z\d]{4}\b`)

// Reference is the one that the guest is told, or "".
func (p Page) Reference() string { return reference.FindString(p.Find(".outcome").Text()) }

// Texts lists the texts of what a selector matches, or with "selector @name" that attribute.
func (p Page) Texts(selector string) []string {
	selector, attribute, _ := strings.Cut(selector, " @")
	texts := []string{}
	for _, match := range p.Find(selector).EachIter() {
		texts = append(texts, match.AttrOr(attribute, strings.Join(strings.Fields(match.Text()), " ")))
	}
	return texts
}
