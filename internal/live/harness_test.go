package live_test

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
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

// liveSite is a server on a copy of the sample. The test makes its polls, a second apart on a clock of its own.
type liveSite struct {
	t                    *testing.T
	dir, siteFile, media string
	dataDir              string
	origin               live.Origin
	server               *handlers.Server
	watcher              *live.Watcher
	now                  time.Time
	log                  bytes.Buffer
	told                 []string // subject and text of each message to the owner, since the last look
	postFault            error
	keys                 map[string]bool
}

func newLiveSite(t *testing.T) *liveSite {
	s := newFolder(t)
	var err error
	s.origin, err = live.FolderOrigin(s.dataDir, s.siteFile, s.media)
	noError(t, err)
	s.start()
	return s
}

func newFolder(t *testing.T) *liveSite {
	t.Parallel()
	dir := t.TempDir()
	s := &liveSite{
		t:        t,
		dir:      dir,
		siteFile: filepath.Join(dir, "site.yaml"),
		media:    filepath.Join(dir, "media"),
		dataDir:  t.TempDir(),
		now:      time.Date(2030, 12, 31, 18, 0, 0, 0, time.UTC),
		keys:     map[string]bool{},
	}
	noError(t, os.CopyFS(dir, content.SampleFolder))
	noError(t, os.CopyFS(s.media, media.Sample))
	return s
}

// start is also a restart.
func (s *liveSite) start() {
	t := s.t
	accept := func(*content.Site) error { return nil }
	site, _, err := s.origin.LoadForStart(t.Context(), accept)
	noError(t, err)
	bundle, err := assets.Embedded()
	noError(t, err)
	lib, log := librarytest.Open(
		t,
		librarytest.Options(t, s.origin.MediaDir),
	), slog.New(
		slog.NewTextHandler(&s.log, nil),
	)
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
		Pages:  views.PageTable{},
		Origin: s.origin, Library: lib, Server: s.server, Log: log, CheckSettings: accept, Alerts: alerts,
		ScanMedia: func(dir string) (*library.Catalog, error) {
			return librarytest.Open(t, librarytest.Options(t, dir)).Catalog(), nil
		},
	}, s.now)
}

func (s *liveSite) SendUnstored(context.Context, string, string) {}

func (s *liveSite) QueueAlert(_ context.Context, _ outbox.Channel, key, subject, text string) error {
	if !s.keys[key] && s.postFault == nil {
		s.keys[key], s.told = true, append(s.told, subject+"\n"+text)
	}
	return s.postFault
}

// wantTold checks the one message since the last look. With no parts, there must be none.
func (s *liveSite) wantTold(parts ...string) {
	s.t.Helper()
	lacks := func(part string) bool { return !strings.Contains(s.told[0], part) }
	if len(s.told) != min(1, len(parts)) || slices.ContainsFunc(parts, lacks) {
		s.t.Errorf("the owner was told %q, want %q", s.told, parts)
	}
	s.told = nil
}

func (s *liveSite) wantDegraded(want string) {
	s.t.Helper()
	if got := fmt.Sprint(s.watcher.Health(s.t.Context())); got != cmp.Or(want, "<nil>") {
		s.t.Errorf("degraded by %q, want %q", got, want)
	}
}

func (s *liveSite) wait(d time.Duration) {
	s.now = s.now.Add(d)
	s.watcher.PollAt(s.t.Context(), s.now)
}

func (s *liveSite) read() string {
	text, err := os.ReadFile(s.siteFile)
	noError(s.t, err)
	return string(text)
}

// write saves a file by rename, as many editors do.
func (s *liveSite) write(name, text string) {
	path := filepath.Join(s.dir, name)
	noError(s.t, os.MkdirAll(filepath.Dir(path), 0o700))
	noError(s.t, os.WriteFile(path+"~", []byte(text), 0o600))
	noError(s.t, os.Rename(path+"~", path))
}

// edit replaces every match of each pattern in site.yaml.
func (s *liveSite) edit(patternsAndTexts ...string) {
	s.t.Helper()
	text := s.read()
	for i := 0; i < len(patternsAndTexts); i += 2 {
		pattern := regexp.MustCompile(patternsAndTexts[i])
		if !pattern.MatchString(text) {
			s.t.Fatalf("site.yaml has no %s", pattern)
		}
		text = pattern.ReplaceAllString(text, patternsAndTexts[i+1])
	}
	s.write("site.yaml", text)
}

// at is how an error on the line with that text begins.
func (s *liveSite) at(text string) string {
	before, _, _ := strings.Cut(s.read(), text)
	return fmt.Sprintf("site.yaml:%d: error: ", 1+strings.Count(before, "\n"))
}

func (s *liveSite) addPhoto(path string) {
	librarytest.Write(s.t, s.media, path, librarytest.JPEG(s.t, 60, 40))
}

// in3Seconds returns a page as it is by then.
func (s *liveSite) in3Seconds(path string) *httptest.ResponseRecorder {
	for range 3 {
		s.wait(time.Second)
	}
	page := httptest.NewRecorder()
	s.server.ServeHTTP(page, httptest.NewRequest(http.MethodGet, path, nil))
	return page
}

// after3Seconds checks what a page says by then.
func (s *liveSite) after3Seconds(path, want string) {
	s.t.Helper()
	if !strings.Contains(s.in3Seconds(path).Body.String(), want) {
		s.t.Errorf("%s does not say %q; log:\n%s", path, want, &s.log)
	}
}

func (s *liveSite) wantLoggedOnce(text string) {
	s.t.Helper()
	if n := strings.Count(s.log.String(), text); n != 1 {
		s.t.Errorf("%q is logged %d times:\n%s", text, n, &s.log)
	}
}
