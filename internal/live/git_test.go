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

// gitSite follows its folder through a git host. The test makes the fetches.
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
	s.wait(time.Second)
}

func (s gitSite) wantPhotos(shown, absent string) {
	s.t.Helper()
	media := s.server.Snapshot().Media
	_, hasShown := media.Photo(shown)
	if _, hasAbsent := media.Photo(absent); !hasShown || hasAbsent {
		s.t.Errorf("%s is shown: %v; %s: %v", shown, hasShown, absent, hasAbsent)
	}
}

func TestACommitIsShownWholeOrNotAtAll(t *testing.T) {
	s := newGitSite(t)
	const old, next = "images/story.jpg", "images/new.jpg"
	logo, _ := s.server.Snapshot().Media.Photo("images/logo.png")
	s.addPhoto(next)
	noError(t, os.Remove(filepath.Join(s.media, old)))
	s.edit(old, next, `12,999`, "lots")
	s.push()
	s.wantTold("held back", s.at("lots"))
	s.wantPhotos(old, next)
	s.push() // the same mistake in a later commit
	s.start()
	s.wantPhotos(old, next)
	s.wantTold()

	s.edit(`price: lots`, "price: 13,999")
	s.watcher.Server = refusingServer{s.server}
	s.push()
	if _, kept := s.watcher.Library.Catalog().Photo(old); !kept {
		t.Error("a publish that failed has cost the old pages a picture")
	}
	s.watcher.Server = s.server
	s.after3Seconds("/", "₹13,999")
	s.wantPhotos(next, old)
	s.wantDegraded("")
	if again, _ := s.server.Snapshot().Media.Photo("images/logo.png"); again.ID != logo.ID {
		t.Error("an unchanged picture would be converted again")
	}
}

func TestACommitWithALinkForItsSiteFileCostsNoPage(t *testing.T) {
	s := newGitSite(t)
	elsewhere := filepath.Join(t.TempDir(), "site.yaml")
	s.edit(`12,999`, "13,999")
	noError(t, os.Rename(s.siteFile, elsewhere))
	noError(t, os.Symlink(elsewhere, s.siteFile))
	s.push()
	s.wantTold("site.yaml: error", "links are not followed")
	s.wantDegraded("site.yaml is missing")
	s.after3Seconds("/", "₹12,999")
}

func TestALastingFailureOfTheHostIsToldOnce(t *testing.T) {
	s := newGitSite(t)
	s.host.Break(gittest.Refuse(http.StatusServiceUnavailable))
	s.push()
	s.wait(9 * time.Minute)
	s.wantTold()
	s.wait(time.Minute)
	s.wantTold("cannot reach the site", "503")

	s.host.Break(gittest.Refuse(http.StatusForbidden))
	s.push()
	s.wait(time.Minute)
	s.wantTold("SITE_GIT_TOKEN")
	s.start()
	s.push()
	s.wait(time.Hour)
	s.wantTold()
	if strings.Contains(s.log.String(), gittest.Token) {
		t.Error("the token is in the log")
	}
}

func TestADeletedCheckoutComesBack(t *testing.T) {
	s := newGitSite(t)
	noError(t, os.RemoveAll(s.origin.CheckoutDir()))
	s.after3Seconds("/", "₹12,999")
	s.wantTold()
	noError(t, s.origin.Git.Fetch(t.Context()))
	s.in3Seconds("/")
	s.wantDegraded("")
	s.wantPhotos("images/story.jpg", "")
}
