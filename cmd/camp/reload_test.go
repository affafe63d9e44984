package main

import (
	"bytes"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"camp/handlers"
)

// liveSite is a server whose polls the test makes, a second apart on a clock of its own.
type liveSite struct {
	ownFolder
	reloader *reloader
	now      time.Time
	log      bytes.Buffer
}

func newLiveSite(t *testing.T) *liveSite {
	s := &liveSite{ownFolder: initFolder(t), now: time.Date(2030, 12, 31, 18, 0, 0, 0, time.UTC)}
	config := &Config{DataDir: t.TempDir(), SiteFile: s.siteFile, MediaDir: s.media}
	log := slog.New(slog.NewTextHandler(&s.log, nil))
	snapshot, lib, err := config.load("http://localhost", log)
	noError(t, err)
	t.Cleanup(func() { lib.Close() })
	server, err := handlers.New(snapshot, handlers.Options{Library: lib, Log: log})
	noError(t, err)
	s.reloader = &reloader{config: config, server: server, log: log, parsed: []byte(s.read())}
	return s
}

// after3Seconds checks what a page says by then.
func (s *liveSite) after3Seconds(path, want string) {
	s.t.Helper()
	for range 3 {
		s.now = s.now.Add(time.Second)
		s.reloader.poll(s.now)
	}
	page := httptest.NewRecorder()
	s.reloader.server.ServeHTTP(page, httptest.NewRequest(http.MethodGet, path, nil))
	if !strings.Contains(page.Body.String(), want) {
		s.t.Errorf("%s does not say %q; log:\n%s", path, want, &s.log)
	}
}

func (s *liveSite) wantLoggedOnce(text string) {
	s.t.Helper()
	if n := strings.Count(s.log.String(), text); n != 1 {
		s.t.Errorf("%q is logged %d times:\n%s", text, n, &s.log)
	}
}

func TestTheYearAndTheSeasonTurnWithoutARestart(t *testing.T) {
	s := newLiveSite(t)
	s.edit(`  seasons:\n  #`, "  seasons:\n    - from: 1 January\n      to: 2 January\n      prices:\n        Deluxe Swiss Tent: 7777\n  #")
	s.after3Seconds("/", "© 2030")
	s.after3Seconds("/", "₹5,999")
	s.now = s.now.Add(30 * time.Minute) // midnight in India
	s.after3Seconds("/", "© 2031")
	s.after3Seconds("/", "₹7,777")
}

func TestAnEditInPlaceIsSeenEvenWithTheSameSizeAndTime(t *testing.T) {
	s := newLiveSite(t)
	s.after3Seconds("/", "₹12,999")
	before, err := os.Stat(s.siteFile)
	noError(t, err)
	noError(t, os.WriteFile(s.siteFile, []byte(strings.Replace(s.read(), "12,999", "13,999", 1)), 0o600))
	noError(t, os.Chtimes(s.siteFile, time.Time{}, before.ModTime()))
	s.after3Seconds("/", "₹13,999")
}

func TestABadOrMissingFileLeavesTheSiteUpAndStillTakesPhotos(t *testing.T) {
	s := newLiveSite(t)
	good := s.read()
	s.edit(`12,999`, "lots")
	s.addPhoto("gallery-images/new.jpg")
	s.after3Seconds("/", "₹12,999")
	s.after3Seconds("/gallery", "of 13 images")
	s.wantLoggedOnce(s.at("lots"))

	noError(t, os.Remove(s.siteFile))
	s.after3Seconds("/", "₹12,999")
	s.wantLoggedOnce("no such file")

	noError(t, os.WriteFile(s.siteFile, []byte(strings.Replace(good, "12,999", "9", 1)), 0o600))
	s.after3Seconds("/", "₹9<")
}

func TestAnEditCannotSendEnquiriesBackToTheSamplesInbox(t *testing.T) {
	s := newLiveSite(t)
	s.reloader.mails = mailSettings{provided: true}
	s.edit(`support@example.com`, "owner@example.org")
	s.after3Seconds("/", "owner@example.org")
	s.edit(`owner@example.org`, "support@example.com")
	s.after3Seconds("/", "owner@example.org")
	s.wantLoggedOnce("would go to the sample's address")
}

func TestAnEditWaitsForThePictureThatItNames(t *testing.T) {
	s := newLiveSite(t)
	s.edit(`image: images/tent-premium.jpg`, "image: images/later.jpg", `12,999`, "13,999")
	s.after3Seconds("/", "₹12,999")
	s.wantLoggedOnce("images/later.jpg")
	s.addPhoto("images/later.jpg")
	s.after3Seconds("/", "₹13,999")
}

func TestADeletedPictureHoldsBackNoLaterEdit(t *testing.T) {
	s := newLiveSite(t)
	noError(t, os.Remove(filepath.Join(s.media, "images/story.jpg")))
	s.after3Seconds("/about", "Our Story")
	s.wantLoggedOnce(s.at("image: images/story.jpg"))
	s.edit(`12,999`, "13,999")
	s.after3Seconds("/", "₹13,999")
}
