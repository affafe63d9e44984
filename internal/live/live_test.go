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
	const season = "    - from: 1 January\n      to: 2 January\n      prices:\n        Deluxe Swiss Tent: 7777\n"
	s.edit(`  seasons:\n  #`, "  seasons:\n"+season+"  #")
	s.wantOnPage("/", "© 2030")
	s.wantOnPage("/", "₹5,999")
	s.now = s.now.Add(30 * time.Minute) // It is now midnight in India.
	s.wantOnPage("/", "© 2031")
	s.wantOnPage("/", "₹7,777")
}

func TestAnEditInPlaceIsSeenEvenWithTheSameSizeAndTime(t *testing.T) {
	s := newLiveSite(t)
	s.wantOnPage("/", "₹12,999")
	before, err := os.Stat(s.siteFile)
	noError(t, err)
	noError(t, os.WriteFile(s.siteFile, []byte(strings.Replace(s.readSiteFile(), "12,999", "13,999", 1)), 0o600))
	noError(t, os.Chtimes(s.siteFile, time.Time{}, before.ModTime()))
	s.wantOnPage("/", "₹13,999")
}

func TestABadOrMissingFileLeavesTheSiteUpAndStillTakesPhotos(t *testing.T) {
	s := newLiveSite(t)
	good := s.readSiteFile()
	s.edit(`12,999`, "lots")
	s.addPhoto("gallery-images/new.jpg")
	s.wantOnPage("/", "₹12,999")
	s.wantOnPage("/gallery", "of 13 images")
	s.wantLoggedOnce(s.errorPrefixAt("lots"))

	noError(t, os.Remove(s.siteFile))
	s.wantOnPage("/", "₹12,999")
	s.wantLoggedOnce("no such file")

	noError(t, os.WriteFile(s.siteFile, []byte(strings.Replace(good, "12,999", "9", 1)), 0o600))
	s.wantOnPage("/", "₹9<")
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
	s.wantOnPage("/", "owner@example.org")
	s.edit(`owner@example.org`, "support@example.com")
	s.wantOnPage("/", "owner@example.org")
	s.wantLoggedOnce("would go to the sample's address")
}

func TestAnEditWaitsForThePictureThatItNames(t *testing.T) {
	s := newLiveSite(t)
	s.edit(`image: images/tent-premium.jpg`, "image: images/later.jpg", `12,999`, "13,999")
	s.wantOnPage("/", "₹12,999")
	s.wantLoggedOnce(s.errorPrefixAt("image: images/later.jpg"))
	s.addPhoto("images/later.jpg")
	s.wantOnPage("/", "₹13,999")
}

func TestADeletedPictureHoldsBackNoLaterEdit(t *testing.T) {
	s := newLiveSite(t)
	noError(t, os.Remove(filepath.Join(s.media, "images/story.jpg")))
	s.wantOnPage("/about", "Our Story")
	s.wantLoggedOnce(s.errorPrefixAt("image: images/story.jpg"))
	s.edit(`12,999`, "13,999")
	s.wantOnPage("/", "₹13,999")
}

func TestOldSavesAreForgottenWithoutASaveOrAStart(t *testing.T) {
	s := newLiveSite(t)
	entry := filepath.Join(s.origin.Folder().HistoryDir, "1", "entry.json")
	data, _ := json.Marshal(edit.HistoryEntry{ID: "1", At: s.now, Step: "done"})
	noError(t, disk.WriteFile(entry, data))
	const day = 24 * time.Hour

	s.watcher.PollAt(t.Context(), s.now.Add(29*day))
	if _, err := os.Stat(entry); err != nil {
		t.Errorf("after 29 days the save is gone, want it kept: %v", err)
	}
	s.watcher.PollAt(t.Context(), s.now.Add(31*day))
	if _, err := os.Stat(entry); err == nil {
		t.Error("after 31 days the save is kept, want it gone")
	}
}
