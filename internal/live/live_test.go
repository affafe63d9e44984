package live_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"camp/content"
	"camp/internal/editing/edit"
	"camp/internal/storage/disk"
)

func TestTheYearAndTheSeasonTurnWithoutARestart(t *testing.T) {
	s := newLiveSite(t)
	s.edit(
		`  seasons:\n  #`,
		"  seasons:\n    - from: 1 January\n      to: 2 January\n      prices:\n        Deluxe Swiss Tent: 7777\n  #",
	)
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

func TestAnEditThatTheSettingsRefuseIsHeldBack(t *testing.T) {
	s := newLiveSite(t)
	s.watcher.CheckSettings = func(site *content.Site) error {
		if site.Camp.Email == "support@example.com" {
			return errors.New("enquiries would go to the sample's address")
		}
		return nil
	}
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
	s.wantLoggedOnce(s.at("image: images/later.jpg"))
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

func TestOldSavesAreForgottenWithoutASaveOrAStart(t *testing.T) {
	s := newLiveSite(t)
	entry := filepath.Join(s.origin.Folder().HistoryDir, "1", "entry.json")
	data, _ := json.Marshal(edit.HistoryEntry{ID: "1", At: s.now, Step: "done"})
	noError(t, disk.WriteFile(entry, data))
	for _, days := range []time.Duration{29, 31} {
		s.watcher.PollAt(t.Context(), s.now.Add(days*24*time.Hour))
		if _, err := os.Stat(entry); (err == nil) != (days < 30) {
			t.Errorf("after %d days: %v", days, err)
		}
	}
}
