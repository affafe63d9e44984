package handlers

import (
	"fmt"
	"log/slog"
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

func startSite(t testing.TB, changes ...func(*siteSetup)) *testSite {
	t.Helper()
	s := &testSite{t: t, db: must(store.Open(t.Context(), t.TempDir())), brevo: mailtest.NewBrevo(t)}
	site, problems := content.Load(must(content.ReadSource(content.SampleFolder, "", "site.yaml")))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	lib, log := librarytest.Open(t, librarytest.Options(t, "")), slog.New(slog.DiscardHandler)
	config := siteSetup{
		Options: Options{Library: lib, Log: log},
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
	box := outbox.New(
		outbox.Config{
			DB:      s.db,
			Senders: map[outbox.Channel]outbox.Sender{outbox.Mail: mailer},
			Log:     log,
			Now:     config.now,
		},
	)
	config.intake.Outbox, config.intake.Now = box, config.now
	config.Intake, config.Health = intake.New(config.intake), box.Health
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

type testPage struct{ browsertest.Page }

func (s *testSite) visitor() *visitor { return &visitor{browsertest.New(s.t, s.url)} }

func (browser *visitor) get(path string) testPage { return testPage{browser.Get(path)} }
func (browser *visitor) request(method, path, body string) testPage {
	return testPage{browser.Do(method, path, body)}
}
func (browser *visitor) submit(page testPage, typed ...string) testPage {
	return testPage{browser.Submit(page.Page, typed...)}
}
func (browser *visitor) enquire(changes ...string) testPage {
	return testPage{browser.Enquire(changes...)}
}

// paths lists the pages of the page table, in every language.
func (s *testSite) paths() (paths []string) {
	for _, version := range s.View().Versions() {
		for _, page := range version.Pages() {
			paths = append(paths, version.Href(page.Path))
		}
	}
	return paths
}

// mainPaths are those in the main language.
func (s *testSite) mainPaths() []string { return s.paths()[:len(s.View().Pages())] }

// ownerFiles are the owner's, by name in their folder.
type ownerFiles map[string]string

// sampleWith is the sample's site.yaml with the first of each old text replaced.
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

// withFiles lays files over the sample's. They must have no errors.
func withFiles(ownFiles ownerFiles) func(*siteSetup) {
	return func(s *siteSetup) {
		source := must(content.ReadSource(content.SampleFolder, "", "site.yaml"))
		for name, text := range ownFiles {
			source.Files[name] = []byte(text)
		}
		var problems validation.Problems
		s.snapshot.Site, problems = content.Load(source)
		if problems = append(problems, s.snapshot.BrokenReferences(views.PageTable{})...).Errors(); len(problems) > 0 {
			panic(fmt.Sprint(problems))
		}
	}
}

func onDate(date string) func(*siteSetup) {
	return func(s *siteSetup) { s.snapshot.Today = calendar.DayOf(must(time.Parse(time.DateOnly, date))) }
}
