package live

import (
	"errors"
	"time"

	"camp/content"
	"camp/internal/delivery/alert"
	"camp/internal/live/checkout"
)

// fetchResult is the outcome of one fetch from the repository.
type fetchResult struct {
	err error // It is nil if the fetch worked.
}

func (w *Watcher) recordFetch(err error) { w.lastFetch.Store(&fetchResult{err: err}) }

// updateFromGit publishes the newest commit that has been fetched. The texts and the media of a commit are shown
// together. If the commit's site file has an error, neither is shown.
func (w *Watcher) updateFromGit(now time.Time) error {
	shown := w.Server.Snapshot()
	next := *shown
	previousCommit := w.Git.Shown()

	site, commitErr := w.takeNewestCommit(*shown)
	next.Site = site
	catalog, scanErr := w.Library.ScanWith(site.IsCaptionedOrInAlbum)
	if scanErr == nil {
		next.Media = catalog
	}

	publishErr := w.publish(next, now)
	if publishErr != nil && previousCommit.ID != "" && previousCommit != w.Git.Shown() {
		// The old pages stay on the site, so they need the media of their own commit back.
		publishErr = errors.Join(publishErr, w.Git.Show(previousCommit))
		_, scanErr = w.Library.Scan()
	}
	return errors.Join(commitErr, scanErr, publishErr)
}

// takeNewestCommit returns the site to show, also after a failure. If it accepts the newest commit, it points
// the media folder at that commit.
func (w *Watcher) takeNewestCommit(old Snapshot) (*content.Site, error) {
	newest := w.Git.Latest()
	shown := w.Git.Shown()
	hasShownCommit := shown.ID != ""
	isHandled := newest == w.lastCommit && hasShownCommit
	if newest.ID == "" || isHandled {
		return old.Site, nil
	}
	w.lastCommit = checkout.Commit{} // After a failure below, the next poll starts again.

	chosen, err := w.chooseSiteInCommit(newest, shown, old)
	if err != nil {
		return old.Site, err
	}
	isAccepted := !chosen.siteFileRefused
	// No commit is shown after the checkout was deleted. The pictures of a refused commit are then better than none.
	if isAccepted || !hasShownCommit {
		if err := w.Git.Show(newest); err != nil {
			return old.Site, err
		}
	}
	w.lastCommit = newest
	w.Log.Info("commit read", "commit", newest.ID, "taken", isAccepted)
	if !isAccepted {
		return old.Site, nil
	}
	return chosen.site, nil
}

// chooseSiteInCommit is chooseSite for the files of a commit. The texts are validated against the commit's own media.
func (w *Watcher) chooseSiteInCommit(commit, shown checkout.Commit, old Snapshot) (choice, error) {
	origin := w.withDir(commit.Dir)
	source, err := origin.Read()
	if err != nil {
		// The skipped files may explain the failure: the site file may be a link.
		w.setProblems(&w.fileProblems, w.skippedFileAlerts(commit))
		return choice{}, err
	}
	if commit != shown {
		old.Media, err = w.ScanMedia(origin.MediaDir)
		if err != nil {
			return choice{}, err
		}
	}
	chosen := w.chooseSite(source, old)

	skipped := w.skippedFileAlerts(commit)
	w.logNewProblems(nil, skipped)
	w.fileProblems = append(w.fileProblems, skipped...)
	return chosen, nil
}

func (w *Watcher) skippedFileAlerts(commit checkout.Commit) []alert.Problem {
	return w.asAlerts(skippedCommitFileWarnings(commit), content.Source{})
}
