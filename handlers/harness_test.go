package handlers

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"camp/assets"
	"camp/content"
	"camp/internal/browsertest"
	"camp/internal/delivery/mail"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/intake"
	"camp/internal/live"
	"camp/internal/media/library/librarytest"
	"camp/internal/pricing/calendar"
	"camp/internal/storage/store"
	"camp/internal/text/validation"
	"camp/views"
)

// testSite is the sample site on loopback, with a real store and a Brevo stand-in.
type testSite struct {
	*Server
	t     testing.TB
	url   string
	db    *store.DB
	brevo *mailtest.Brevo
}

// siteSetup is what a test may change before its site starts.
type siteSetup struct {
	Options
	snapshot *live.Snapshot
	intake   intake.Config
	now      func() time.Time
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// startSite starts the sample site for one test, after applying the changes to its setup.
func startSite(t testing.TB, changes ...func(*siteSetup)) *testSite {
	t.Helper()
	s := &testSite{t: t, db: must(store.Open(t.Context(), t.TempDir())), brevo: mailtest.NewBrevo(t)}
	site, problems := content.Load(must(content.ReadSource(content.SampleFolder, "", "site.yaml")))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	lib := librarytest.Open(t, librarytest.Options(t, ""))
	log := slog.New(slog.DiscardHandler)
	config := siteSetup{
		Options: Options{Library: lib, DB: s.db, Log: log},
		snapshot: &live.Snapshot{
			Site:    site,
			Media:   lib.Catalog(),
			Assets:  must(assets.Embedded()),
			BaseURL: "http://localhost:8080",
			Today:   site.Today(time.Now()),
		},
		intake: intake.Config{DB: s.db, PerHour: 20, Log: log},
		now:    time.Now,
	}
	for _, change := range changes {
		change(&config)
	}

	mailer := outbox.MailSender{
		Sender: must(mail.NewBrevo(s.brevo.URL, mailtest.BrevoKey)),
		Addresses: func() (mail.Address, []string) {
			return mail.Address{Name: site.Camp.Name, Address: "camp@example.com"}, []string{"inbox@example.com"}
		},
	}
	box := outbox.New(outbox.Config{
		DB:      s.db,
		Senders: map[outbox.Channel]outbox.Sender{outbox.Mail: mailer},
		Log:     log,
		Now:     config.now,
	})
	config.intake.Outbox = box
	config.intake.Now = config.now
	config.Intake = intake.New(config.intake)
	config.Health = box.Health
	s.Server = must(New(config.snapshot, config.Options))
	stop := box.Start()
	server := httptest.NewServer(s.Server)
	s.url = server.URL
	t.Cleanup(func() {
		server.Close()
		stop(t.Context())
		s.db.Close()
	})
	return s
}

// visitor is a browser whose pages have this package's assertions.
type visitor struct{ *browsertest.Browser }

// testPage is a page with the assertions of assertions_test.go.
type testPage struct{ browsertest.Page }

// visitor returns a new browser, which has no cookies yet.
func (s *testSite) visitor() *visitor { return &visitor{browsertest.New(s.t, s.url)} }

func (v *visitor) get(path string) testPage {
	return testPage{v.Get(path)}
}

func (v *visitor) request(method, path, body string) testPage {
	return testPage{v.Do(method, path, body)}
}

func (v *visitor) submit(page testPage, typed ...string) testPage {
	return testPage{v.SubmitEnquiryForm(page.Page, typed...)}
}

func (v *visitor) enquire(changes ...string) testPage {
	return testPage{v.Enquire(changes...)}
}

// stopAtRedirects makes the browser return a redirect instead of following it.
func (v *visitor) stopAtRedirects() {
	v.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
}

// guestFields returns the pairs of name and value that an ordinary guest types.
var guestFields = browsertest.GuestFields

// paths lists the pages of the page table, in every language.
func (s *testSite) paths() (paths []string) {
	for _, version := range s.View().Versions() {
		for _, page := range version.Pages() {
			paths = append(paths, version.Href(page.Path))
		}
	}
	return paths
}

// mainPaths lists the pages in the main language.
func (s *testSite) mainPaths() []string { return s.paths()[:len(s.View().Pages())] }

// ownerFiles maps the name of a file in the owner's folder to its text.
type ownerFiles map[string]string

// sampleWith returns the sample's site.yaml with edits. oldNew holds pairs of an old text and a new one, and the first
// occurrence of each old text is replaced.
func sampleWith(oldNew ...string) string {
	text := string(content.Sample)
	for i := 0; i < len(oldNew); i += 2 {
		if !strings.Contains(text, oldNew[i]) {
			panic("the sample has no " + oldNew[i])
		}
		text = strings.Replace(text, oldNew[i], oldNew[i+1], 1)
	}
	return text
}

// withFiles adds files to the sample's folder, or replaces them. It panics if the content then has errors.
func withFiles(ownFiles ownerFiles) func(*siteSetup) {
	return func(s *siteSetup) {
		source := must(content.ReadSource(content.SampleFolder, "", "site.yaml"))
		for name, text := range ownFiles {
			source.Files[name] = []byte(text)
		}
		var problems validation.Problems
		s.snapshot.Site, problems = content.Load(source)
		problems = append(problems, s.snapshot.BrokenReferences(views.PageTable{})...)
		if errs := problems.Errors(); len(errs) > 0 {
			panic(fmt.Sprint(errs))
		}
	}
}

// withSiteYAML edits the sample's site.yaml. For oldNew, see sampleWith.
func withSiteYAML(oldNew ...string) func(*siteSetup) {
	return withFiles(ownerFiles{"site.yaml": sampleWith(oldNew...)})
}

// withSite changes the sample's content, in every language, before the site starts.
func withSite(change func(*content.Site)) func(*siteSetup) {
	return func(s *siteSetup) {
		for _, version := range s.snapshot.Site.Versions() {
			change(version)
		}
	}
}

// onDate sets the date that the site takes for today, such as "2030-12-25".
func onDate(date string) func(*siteSetup) {
	return func(s *siteSetup) { s.snapshot.Today = calendar.DayOf(must(time.Parse(time.DateOnly, date))) }
}
