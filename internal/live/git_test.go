package live_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"camp/internal/live"
	"camp/internal/live/checkout"
	"camp/internal/live/checkout/gittest"
)

// gitSite is a liveSite that gets its files from a git host. The test makes the fetches.
type gitSite struct {
	*liveSite
	host *gittest.Host
}

func newGitSite(t *testing.T) gitSite {
	s := newFolder(t)
	host := gittest.New(t, s.dir)
	address, err := checkout.ParseURL(host.URL)
	noError(t, err)
	s.origin = live.GitOrigin(s.dataDir, checkout.Remote{URL: address, Token: gittest.Token}, time.Hour)
	s.start()
	return gitSite{s, host}
}

// push commits, fetches and polls once.
func (s gitSite) push() {
	s.host.Commit()
	s.watcher.RecordFetch(s.origin.Git.Fetch(s.t.Context()))
	s.pollAfter(time.Second)
}

func (s gitSite) wantPhotos(shown, absent string) {
	s.t.Helper()
	media := s.server.Snapshot().Media
	if _, found := media.Photo(shown); !found {
		s.t.Errorf("%s is not on the site, want it there", shown)
	}
	if _, found := media.Photo(absent); found {
		s.t.Errorf("%s is on the site, want it absent", absent)
	}
}

func TestACommitIsShownWholeOrNotAtAll(t *testing.T) {
	s := newGitSite(t)
	const oldPhoto = "images/story.jpg"
	const newPhoto = "images/new.jpg"
	logo, _ := s.server.Snapshot().Media.Photo("images/logo.png")
	s.addPhoto(newPhoto)
	noError(t, os.Remove(filepath.Join(s.media, oldPhoto)))
	s.edit(oldPhoto, newPhoto, `12,999`, "lots")
	s.push()
	s.wantAlert("held back", s.errorPrefixAt("lots"))
	s.wantPhotos(oldPhoto, newPhoto)
	s.push() // A later commit has the same error.
	s.start()
	s.wantPhotos(oldPhoto, newPhoto)
	s.wantNoAlert()

	s.edit(`price: lots`, "price: 13,999")
	s.watcher.Server = refusingServer{s.server}
	s.push()
	if _, kept := s.watcher.Library.Catalog().Photo(oldPhoto); !kept {
		t.Error("after a failed publish, the old pages have lost a picture")
	}
	s.watcher.Server = s.server
	s.wantOnPage("/", "₹13,999")
	s.wantPhotos(newPhoto, oldPhoto)
	s.wantHealthy()
	if again, _ := s.server.Snapshot().Media.Photo("images/logo.png"); again.ID != logo.ID {
		t.Error("an unchanged picture would be converted again")
	}
}

func TestACommitWithALinkForItsSiteFileLeavesTheSiteUp(t *testing.T) {
	s := newGitSite(t)
	elsewhere := filepath.Join(t.TempDir(), "site.yaml")
	s.edit(`12,999`, "13,999")
	noError(t, os.Rename(s.siteFile, elsewhere))
	noError(t, os.Symlink(elsewhere, s.siteFile))
	s.push()
	s.wantAlert("site.yaml: error", "links are not followed")
	s.wantDegraded("site.yaml is missing")
	s.wantOnPage("/", "₹12,999")
}

func TestALastingFailureOfTheHostGivesOneAlert(t *testing.T) {
	s := newGitSite(t)
	s.host.Break(gittest.Refuse(http.StatusServiceUnavailable))
	s.push()
	s.pollAfter(9 * time.Minute)
	s.wantNoAlert()
	s.pollAfter(time.Minute)
	s.wantAlert("cannot reach the site", "503")

	s.host.Break(gittest.Refuse(http.StatusForbidden))
	s.push()
	s.pollAfter(time.Minute)
	s.wantAlert("SITE_GIT_TOKEN")
	s.start()
	s.push()
	s.pollAfter(time.Hour)
	s.wantNoAlert()
	if strings.Contains(s.log.String(), gittest.Token) {
		t.Error("the token is in the log")
	}
}

func TestADeletedCheckoutComesBack(t *testing.T) {
	s := newGitSite(t)
	noError(t, os.RemoveAll(s.origin.CheckoutDir()))
	s.wantOnPage("/", "₹12,999")
	s.wantNoAlert()
	noError(t, s.origin.Git.Fetch(t.Context()))
	s.settle()
	s.wantHealthy()
	s.wantPhotos("images/story.jpg", "")
}
