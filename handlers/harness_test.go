package handlers

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"camp/assets"
	"camp/content"
	"camp/internal/enquiry"
	"camp/internal/library/librarytest"
	"camp/internal/mail"
	"camp/internal/mail/mailtest"
	"camp/internal/outbox"
	"camp/views"
)

// testSite is the sample site on loopback, with a real store and a Brevo stand-in.
type testSite struct {
	*Server
	t     testing.TB
	url   string
	store *enquiry.Store
	brevo *mailtest.Brevo
}

// setup is what a test may change before its site starts.
type setup struct {
	Options
	snapshot *views.Snapshot
	outbox   outbox.Config
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func startSite(t testing.TB, changes ...func(*setup)) *testSite {
	t.Helper()
	s := &testSite{t: t, store: must(enquiry.Open(t.Context(), t.TempDir())), brevo: mailtest.NewBrevo(t)}
	site, _ := content.Parse(content.Sample)
	lib, log := librarytest.Open(t, librarytest.Options(t, "")), slog.New(slog.DiscardHandler)
	config := setup{
		Options: Options{Library: lib, EnquiriesPerHour: 20, Log: log},
		snapshot: &views.Snapshot{
			Site: site, Media: lib.Catalog(), Assets: must(assets.Embedded()), BaseURL: "http://localhost:8080", Today: site.Today(time.Now()),
		},
		outbox: outbox.Config{Store: s.store, Sender: must(mail.NewBrevo(s.brevo.URL, mailtest.BrevoKey)), Log: log, Now: time.Now},
	}
	for _, change := range changes {
		change(&config)
	}
	config.Outbox = outbox.New(config.outbox)
	s.Server = must(New(config.snapshot, config.Options))
	stop := config.Outbox.Start(func() (mail.Address, []string) {
		return mail.Address{Name: site.Camp.Name, Address: "camp@example.com"}, []string{"inbox@example.com"}
	})
	server := httptest.NewServer(s.Server)
	s.url = server.URL
	t.Cleanup(func() {
		server.Close()
		stop(t.Context())
		s.store.Close()
	})
	return s
}

// visitor is a browser without JavaScript. It sends header with every request.
type visitor struct {
	site   *testSite
	client *http.Client
	header http.Header
}

func (s *testSite) visitor() *visitor {
	return &visitor{s, &http.Client{Jar: must(cookiejar.New(nil))}, http.Header{}}
}

// page is the answer at the end of any redirects.
type page struct {
	*goquery.Document
	status int
	header http.Header
	url    *url.URL
	html   string
}

func (v *visitor) get(path string) page { return v.ask(http.MethodGet, path, "") }

func (v *visitor) ask(method, path, body string) page {
	request := must(http.NewRequestWithContext(v.site.t.Context(), method, v.site.url+path, strings.NewReader(body)))
	request.Header = v.header.Clone()
	if body != "" && request.Header.Get("Content-Type") == "" {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	response, err := v.client.Do(request)
	if err != nil {
		panic(err)
	}
	defer response.Body.Close()
	html := string(must(io.ReadAll(response.Body)))
	return page{must(goquery.NewDocumentFromReader(strings.NewReader(html))), response.StatusCode, response.Header, response.Request.URL, html}
}

// submit sends the page's form as it stands, after typing in pairs of name and value.
func (v *visitor) submit(p page, typed ...string) page {
	return v.ask(http.MethodPost, views.ContactPath, p.form(typed...).Encode())
}

func (p page) form(typed ...string) url.Values {
	form := url.Values{}
	for _, control := range p.Find("form[data-outcome] [name]").EachIter() {
		value := control.AttrOr("value", control.Find("[selected]").AttrOr("value", ""))
		if control.Is("textarea") {
			value = control.Text()
		}
		form.Set(control.AttrOr("name", ""), value)
	}
	for i := 0; i < len(typed); i += 2 {
		form.Set(typed[i], typed[i+1])
	}
	return form
}
