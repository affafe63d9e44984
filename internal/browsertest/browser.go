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

// New returns a browser without cookies for the site at siteURL.
func New(t testing.TB, siteURL string) *Browser {
	jar, err := cookiejar.New(nil)
	if err != nil {
		t.Fatal(err)
	}
	client := &http.Client{Jar: jar, Transport: &http.Transport{DisableKeepAlives: true, DisableCompression: true}}
	return &Browser{URL: siteURL, Client: client, Header: http.Header{}, t: t}
}

// Page is the server's last response, after any redirects. Its body is available as text and as a parsed document.
type Page struct {
	*goquery.Document
	Status int
	Header http.Header
	URL    *url.URL
	HTML   string
}

// TryDo sends a request as Do does, but returns an error instead of failing the test.
// A body is sent as a URL-encoded form, unless Header names another Content-Type.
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
	page := Page{
		Document: document,
		Status:   response.StatusCode,
		Header:   response.Header,
		URL:      response.Request.URL,
		HTML:     string(html),
	}
	return page, err
}

// Do sends a request, and fails the test if no response comes.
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

// SubmitEnquiryForm sends a page's enquiry form. typed holds pairs of a field's name and the value to type into it.
// The other fields keep the values that they have on the page.
func (b *Browser) SubmitEnquiryForm(page Page, typed ...string) Page {
	b.t.Helper()
	return b.Do(http.MethodPost, page.formAction(), page.EnquiryFormValues(typed...).Encode())
}

// GuestMessage is the message that Guest types. It contains markup, so that tests notice when it is not escaped.
const GuestMessage = "Is a <b>camel</b> ride possible?"

// GuestFields returns the pairs of name and value that an ordinary guest types. The changes are more such pairs, which add
// fields or replace values.
func GuestFields(changes ...string) []string {
	return append([]string{"name", "Guest", "email", "guest@example.org", "message", GuestMessage}, changes...)
}

// TryEnquire does what Enquire does, but returns an error instead of failing the test.
// It is for tests in which the server may stop at any moment.
func (b *Browser) TryEnquire(changes ...string) (Page, error) {
	form, err := b.TryDo(http.MethodGet, "/contact", "")
	if err != nil {
		return form, err
	}
	if form.Find(enquiryForm).Length() == 0 {
		return form, fmt.Errorf("the contact page answers %d without a form", form.Status)
	}
	return b.TryDo(http.MethodPost, form.formAction(), form.EnquiryFormValues(GuestFields(changes...)...).Encode())
}

// Enquire opens the contact page and sends its form with the values of Guest(changes...).
func (b *Browser) Enquire(changes ...string) Page {
	b.t.Helper()
	page, err := b.TryEnquire(changes...)
	if err != nil {
		b.t.Fatal(err)
	}
	return page
}

const enquiryForm = "form[data-outcome]"

// formAction returns the address that the enquiry form posts to, without its fragment.
func (p Page) formAction() string {
	path, _, _ := strings.Cut(p.Find(enquiryForm).AttrOr("action", ""), "#")
	return path
}

// EnquiryFormValues returns the values that the page's enquiry form would send. For typed, see [Browser.Submit].
func (p Page) EnquiryFormValues(typed ...string) url.Values {
	return p.FormValues(enquiryForm, typed...)
}

// FormValues returns the values that the first form matching the selector would send. For typed, see [Browser.Submit].
func (p Page) FormValues(selector string, typed ...string) url.Values {
	form := url.Values{}
	for _, control := range p.Find(selector).First().Find("input[name], select[name], textarea[name]").EachIter() {
		if !control.Is("[type=checkbox]:not([checked]), [type=radio]:not([checked]), [type=file]") {
			form.Add(control.AttrOr("name", ""), controlValue(control))
		}
	}
	for i := 0; i < len(typed); i += 2 {
		form.Set(typed[i], typed[i+1])
	}
	return form
}

// controlValue returns the value that a browser sends for an input, a select or a textarea.
func controlValue(control *goquery.Selection) string {
	if control.Is("textarea") {
		return strings.ReplaceAll(control.Text(), "\n", "\r\n")
	}
	if value, ok := control.Attr("value"); ok {
		return value
	}
	return control.Find("[selected]").AttrOr("value", "")
}

// SubmitForm sends the first form that matches the selector. For typed, see [Browser.Submit].
func (b *Browser) SubmitForm(page Page, selector string, typed ...string) Page {
	b.t.Helper()
	action, found := page.Find(selector).Attr("action")
	if !found {
		b.t.Fatalf("%s answered %d without %s: %s", page.URL, page.Status, selector, page.Texts("main"))
	}
	return b.Do(http.MethodPost, action, page.FormValues(selector, typed...).Encode())
}

// Outcome returns the result of sending the enquiry form, such as "sent". It is "" when nothing was sent.
func (p Page) Outcome() string { return p.Find(enquiryForm).AttrOr("data-outcome", "") }

var referencePattern = regexp.MustCompile(`\b[A-Z][A-Z\d]{3}-[A-Z\d]{4}\b`)

// Reference returns the enquiry's reference that the page shows to the guest, or "" if it shows none.
func (p Page) Reference() string { return referencePattern.FindString(p.Find(".outcome").Text()) }

// Texts returns the text of each element that matches the selector, with its white space collapsed.
// With "selector @name" it returns the attribute of that name instead, for each element that has it.
func (p Page) Texts(selector string) []string {
	selector, attribute, _ := strings.Cut(selector, " @")
	texts := []string{}
	for _, match := range p.Find(selector).EachIter() {
		text := strings.Join(strings.Fields(match.Text()), " ")
		texts = append(texts, match.AttrOr(attribute, text))
	}
	return texts
}
