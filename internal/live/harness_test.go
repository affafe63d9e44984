package live_test

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"camp/assets"
	"camp/content"
	"camp/handlers"
	"camp/internal/delivery/alert"
	"camp/internal/delivery/outbox"
	"camp/internal/live"
	"camp/internal/media/library"
	"camp/internal/media/library/librarytest"
	"camp/media"
	"camp/views"
)

func TestMain(m *testing.M) { librarytest.Main(m) }

func noError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// liveSite is a server and its watcher on a copy of the sample. The test makes the polls, on a clock of its own.
// liveSite is also the outbox of the notifier, and records the alerts to the owner.
type liveSite struct {
	t        *testing.T
	dir      string
	siteFile string
	media    string
	dataDir  string
	origin   live.Origin
	server   *handlers.Server
	watcher  *live.Watcher
	now      time.Time
	log      bytes.Buffer

	alerts    []string // It has the subject and text of each alert since the last check.
	alertKeys map[string]bool
	queueErr  error // If it is set, QueueAlert fails with it.
}

func newLiveSite(t *testing.T) *liveSite {
	s := newFolder(t)
	var err error
	s.origin, err = live.FolderOrigin(s.dataDir, s.siteFile, s.media)
	noError(t, err)
	s.start()
	return s
}

// newFolder copies the sample, and leaves it to the caller to set the origin and start the server.
func newFolder(t *testing.T) *liveSite {
	t.Parallel()
	dir := t.TempDir()
	s := &liveSite{
		t:         t,
		dir:       dir,
		siteFile:  filepath.Join(dir, "site.yaml"),
		media:     filepath.Join(dir, "media"),
		dataDir:   t.TempDir(),
		now:       time.Date(2030, 12, 31, 18, 0, 0, 0, time.UTC),
		alertKeys: map[string]bool{},
	}
	noError(t, os.CopyFS(dir, content.SampleFolder))
	noError(t, os.CopyFS(s.media, media.Sample))
	return s
}

// start starts the server. A second call is a restart.
func (s *liveSite) start() {
	t := s.t
	accept := func(*content.Site) error { return nil }
	starting, err := s.origin.LoadForStart(t.Context(), accept)
	noError(t, err)
	site := starting.Site
	bundle, err := assets.Embedded()
	noError(t, err)
	lib := librarytest.Open(t, librarytest.Options(t, s.origin.MediaDir))
	log := slog.New(slog.NewTextHandler(&s.log, nil))
	snapshot := &live.Snapshot{
		Site:    site,
		Media:   lib.Catalog(),
		Assets:  bundle,
		BaseURL: "http://localhost",
		Today:   site.Today(s.now),
	}
	s.server, err = handlers.New(snapshot, handlers.Options{Library: lib, Log: log})
	noError(t, err)
	alerts := alert.New(alert.Config{
		DataDir: s.dataDir,
		Outbox:  s,
		Site:    func() *content.Site { return s.server.Snapshot().Site },
		Log:     log,
		Now:     func() time.Time { return s.now },
	})
	s.watcher = live.NewWatcher(t.Context(), live.Config{
		Origin:        s.origin,
		Library:       lib,
		Server:        s.server,
		Pages:         views.PageTable{},
		Alerts:        alerts,
		Log:           log,
		CheckSettings: accept,
		ScanMedia: func(dir string) (*library.Catalog, error) {
			return librarytest.Open(t, librarytest.Options(t, dir)).Catalog(), nil
		},
	}, s.now)
}

func (s *liveSite) SendUnstored(context.Context, string, string) {}

func (s *liveSite) QueueAlert(_ context.Context, _ outbox.Channel, key, subject, text string) error {
	if s.queueErr != nil {
		return s.queueErr
	}
	if !s.alertKeys[key] {
		s.alertKeys[key] = true
		s.alerts = append(s.alerts, subject+"\n"+text)
	}
	return nil
}

// wantAlert checks that the owner got exactly one alert since the last check, and that it has all the parts.
func (s *liveSite) wantAlert(parts ...string) {
	s.t.Helper()
	alerts := s.alerts
	s.alerts = nil
	if len(alerts) != 1 {
		s.t.Errorf("alerts = %q, want one with %q", alerts, parts)
		return
	}
	for _, part := range parts {
		if !strings.Contains(alerts[0], part) {
			s.t.Errorf("alert = %q, want it to contain %q", alerts[0], part)
		}
	}
}

// wantNoAlert checks that the owner got no alert since the last check.
func (s *liveSite) wantNoAlert() {
	s.t.Helper()
	if len(s.alerts) > 0 {
		s.t.Errorf("alerts = %q, want none", s.alerts)
	}
	s.alerts = nil
}

func (s *liveSite) wantDegraded(want string) {
	s.t.Helper()
	if err := s.watcher.Health(s.t.Context()); err == nil || err.Error() != want {
		s.t.Errorf("Health = %v, want %q", err, want)
	}
}

func (s *liveSite) wantHealthy() {
	s.t.Helper()
	if err := s.watcher.Health(s.t.Context()); err != nil {
		s.t.Errorf("Health = %q, want nil", err)
	}
}

// pollAfter moves the clock on, and polls once.
func (s *liveSite) pollAfter(duration time.Duration) {
	s.now = s.now.Add(duration)
	s.watcher.PollAt(s.t.Context(), s.now)
}

func (s *liveSite) readSiteFile() string {
	text, err := os.ReadFile(s.siteFile)
	noError(s.t, err)
	return string(text)
}

// write saves a file by rename, as many text editors do.
func (s *liveSite) write(name, text string) {
	path := filepath.Join(s.dir, name)
	noError(s.t, os.MkdirAll(filepath.Dir(path), 0o700))
	noError(s.t, os.WriteFile(path+"~", []byte(text), 0o600))
	noError(s.t, os.Rename(path+"~", path))
}

// edit changes site.yaml. Its arguments are pairs of a pattern and the text that replaces every match of it.
func (s *liveSite) edit(patternsAndTexts ...string) {
	s.t.Helper()
	text := s.readSiteFile()
	for i := 0; i < len(patternsAndTexts); i += 2 {
		pattern := regexp.MustCompile(patternsAndTexts[i])
		if !pattern.MatchString(text) {
			s.t.Fatalf("site.yaml has no %s", pattern)
		}
		text = pattern.ReplaceAllString(text, patternsAndTexts[i+1])
	}
	s.write("site.yaml", text)
}

// errorPrefixAt returns the start of an error about the line of site.yaml that has the text.
func (s *liveSite) errorPrefixAt(text string) string {
	before, _, _ := strings.Cut(s.readSiteFile(), text)
	return fmt.Sprintf("site.yaml:%d: error: ", 1+strings.Count(before, "\n"))
}

func (s *liveSite) addPhoto(path string) {
	librarytest.Write(s.t, s.media, path, librarytest.JPEG(s.t, 60, 40))
}

// settle polls for three seconds, which is the longest that a change may take to reach the site.
func (s *liveSite) settle() {
	for range 3 {
		s.pollAfter(time.Second)
	}
}

// getPage lets the site settle, and returns the HTML of a page.
func (s *liveSite) getPage(path string) string {
	s.settle()
	page := httptest.NewRecorder()
	s.server.ServeHTTP(page, httptest.NewRequest(http.MethodGet, path, nil))
	return page.Body.String()
}

// wantOnPage lets the site settle, and checks that a page has a text.
func (s *liveSite) wantOnPage(path, want string) {
	s.t.Helper()
	if !strings.Contains(s.getPage(path), want) {
		s.t.Errorf("%s does not say %q; log:\n%s", path, want, &s.log)
	}
}

func (s *liveSite) wantLoggedOnce(text string) {
	s.t.Helper()
	if count := strings.Count(s.log.String(), text); count != 1 {
		s.t.Errorf("%q is logged %d times, want once:\n%s", text, count, &s.log)
	}
}
