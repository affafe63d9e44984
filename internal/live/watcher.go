package live

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"camp/content"
	"camp/internal/delivery/alert"
	"camp/internal/live/checkout"
	"camp/internal/media/library"
	"camp/internal/text/validation"
)

// Server shows one snapshot at a time.
type Server interface {
	Snapshot() *Snapshot
	Publish(*Snapshot) error
}

// Config is what a Watcher works with.
type Config struct {
	Origin
	Library *library.Library
	Server  Server
	Pages   Pages
	Log     *slog.Logger

	CheckSettings func(*content.Site) error                       // refuses a site that the settings cannot serve
	ScanMedia     func(mediaDir string) (*library.Catalog, error) // scans a commit's media without showing it
	Alerts        *alert.Notifier
}

// Watcher keeps the server in step with the owner's files, the media folder and the date. It
// polls, because change notifications do not cross bind mounts and lose a renamed file.
type Watcher struct {
	Config
	mu sync.Mutex // held by a poll, and by a save of the editor

	stamp     string // of lastRead
	readAt    time.Time
	prunedAt  time.Time           // when the history last lost its old saves
	ended     validation.Problems // what was over already when it was written
	lastRead  content.Source      // a folder's files at the last poll
	tried     content.Source      // the files that were last given to choose
	commit    checkout.Commit     // that they came from
	kept      content.Source      // as the last good ones
	announced *Snapshot

	inFiles, inSnapshot, failures []alert.Problem // those that stand

	fetched  atomic.Pointer[error] // the outcome of the last fetch; nil before the first
	standing atomic.Pointer[[]alert.Problem]
}

// NewWatcher brings the server up to date before it returns.
func NewWatcher(ctx context.Context, config Config, now time.Time) *Watcher {
	w := &Watcher{Config: config}
	if w.kept = w.Origin.readLastGood(); w.kept.Files == nil {
		w.ended = w.Server.Snapshot().Site.ExpiryWarnings(w.Server.Snapshot().Site.Today(now))
	}
	w.lastRead, _ = w.Read() // poll reports a failure
	w.poll(ctx, now)
	return w
}

// Run polls every second, and follows the repository if there is one, until ctx ends.
func (w *Watcher) Run(ctx context.Context) {
	var following sync.WaitGroup
	defer following.Wait()
	if w.Git != nil {
		following.Go(func() { w.Git.Follow(ctx, w.GitPoll, func(err error) { w.fetched.Store(&err) }) })
	}
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case now := <-ticker.C:
			w.poll(ctx, now)
		}
	}
}

// Refresh returns when the site is as its media are now.
func (w *Watcher) Refresh(ctx context.Context) { w.poll(ctx, time.Now()) }

func (w *Watcher) poll(ctx context.Context, now time.Time) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.update(ctx, now)
	if now.Sub(w.prunedAt) >= time.Hour {
		w.prunedAt = now
		w.Folder().PruneHistory(now)
	}
}

func (w *Watcher) update(ctx context.Context, now time.Time) {
	update := w.updateFromFolder
	if w.Git != nil {
		update = w.updateFromGit
	}
	err := update(now)
	w.inspectSnapshot(w.Server.Snapshot())
	w.failures = w.logNew(
		w.failures,
		slices.Concat(
			w.updateFailure(err),
			failureAlert(w.saveLastGood(), "the last good content cannot be kept", time.Minute),
			w.fetchFailure(),
		),
	)

	standing := slices.Concat(w.failures, w.inFiles, w.inSnapshot)
	w.standing.Store(&standing)
	if w.kept.Files != nil || !w.IsSample() { // which has no owner
		w.Alerts.ContentProblems(ctx, standing, w.Git == nil || w.fetched.Load() != nil)
		w.Alerts.PriceChanges(ctx)
	}
}

func (w *Watcher) updateFromFolder(now time.Time) error {
	shown := w.Server.Snapshot()
	next := *shown
	catalog, scanErr := w.Library.ScanWith(shown.Site.IsCaptionedOrInAlbum)
	if scanErr == nil {
		next.Media = catalog
	}
	// The files count once they have stayed the same for two polls, since an editor may be halfway through saving.
	source, readErr := w.readIfChanged(now)
	steady := readErr == nil && source.Equal(w.lastRead)
	w.lastRead = source
	// A file that was held back may have been waiting for a picture.
	if next.Media != shown.Media && !w.tried.Equal(shown.Site.Source()) {
		w.tried = content.Source{}
	}
	if steady && !source.Equal(w.tried) {
		if next.Site, _ = w.chooseSite(source, next); next.Site != shown.Site && scanErr == nil {
			next.Media, scanErr = w.Library.ScanWith(next.Site.IsCaptionedOrInAlbum)
			next.Media = cmp.Or(next.Media, catalog)
		}
	}
	return errors.Join(readErr, scanErr, w.publish(next, now))
}

// readIfChanged also reads once a minute, for a change that leaves a file's size and time as they were.
func (w *Watcher) readIfChanged(now time.Time) (content.Source, error) {
	stamp := w.Origin.fingerprint()
	if stamp != "" && stamp == w.stamp && w.lastRead.Files != nil && now.Sub(w.readAt) < time.Minute {
		return w.lastRead, nil
	}
	w.stamp, w.readAt = stamp, now
	return w.Read()
}

// updateFromGit shows a commit's text and media together, or neither if its site file has a mistake.
func (w *Watcher) updateFromGit(now time.Time) error {
	next, before := *w.Server.Snapshot(), w.Git.Shown()
	site, commitErr := w.takeCommit(next)
	next.Site = site
	catalog, scanErr := w.Library.ScanWith(site.IsCaptionedOrInAlbum)
	if scanErr == nil {
		next.Media = catalog
	}
	err := w.publish(next, now)
	if err != nil && before.ID != "" && before != w.Git.Shown() {
		err = errors.Join(err, w.Git.Show(before))
		_, scanErr = w.Library.Scan()
	}
	return errors.Join(commitErr, scanErr, err)
}

// takeCommit returns the site to show, and moves the media folder on to the newest commit if that is taken.
func (w *Watcher) takeCommit(old Snapshot) (*content.Site, error) {
	commit, shown := w.Git.Latest(), w.Git.Shown()
	if commit.ID == "" || commit == w.commit && shown.ID != "" {
		return old.Site, nil
	}
	w.commit = checkout.Commit{}
	origin := w.WithDir(commit.Dir)
	source, err := origin.Read()
	if err != nil {
		w.inFiles = w.logNew(w.inFiles, w.asAlerts(skippedCommitFileWarnings(commit), content.Source{}))
		return old.Site, err
	}
	if commit != shown {
		if old.Media, err = w.ScanMedia(origin.MediaDir); err != nil {
			return old.Site, err
		}
	}
	site, refused := w.chooseSite(source, old)
	w.inFiles = append(w.inFiles, w.logNew(nil, w.asAlerts(skippedCommitFileWarnings(commit), content.Source{}))...)
	if refused {
		site = old.Site
	}
	if !refused || shown.ID == "" { // with the checkout deleted, any pictures are better than none
		if err := w.Git.Show(commit); err != nil {
			return old.Site, err
		}
	}
	w.commit = commit
	w.Log.Info("commit read", "commit", commit.ID, "taken", !refused)
	return site, nil
}

// chooseSite returns the site to show in place of the snapshot's, and whether the site file was refused.
func (w *Watcher) chooseSite(source content.Source, old Snapshot) (site *content.Site, refused bool) {
	w.tried = source
	if len(old.Site.Languages) > 0 {
		source.Rewordings = w.Folder().RememberTypedChanges(old.Site.Source(), source)
	}
	chosen := chooseFiles(source, old.Site.Source(), old.Site, func(site *content.Site) validation.Problems {
		return append(newlyBrokenReferences(old, site, w.Pages), w.settingsErrors(site)...)
	})
	if site = chosen.site; site == nil || site.Source().Equal(old.Site.Source()) {
		site = old.Site
	}
	// What has run out while it was on the site is no slip.
	w.ended = site.ExpiryWarnings(old.Today).Without(old.Site.ExpiryWarnings(old.Today).Without(w.ended))
	w.inFiles = w.logNew(
		w.inFiles,
		slices.Concat(
			w.asHeldBackAlerts(chosen.held, source),
			w.asAlerts(slices.Concat(chosen.notes, w.ended, site.ChangedTextWarnings()), site.Source()),
		),
	)
	return site, chosen.refused
}

// settingsErrors names a site that the settings cannot serve.
func (w *Watcher) settingsErrors(site *content.Site) (problems validation.Problems) {
	if err := w.CheckSettings(site); err != nil {
		problems.AddErrorFrom(site.Tree().At("camp.email").Position, err)
	}
	return problems
}

// publish forgets what was tried if it fails, so that the next poll tries it again.
func (w *Watcher) publish(next Snapshot, now time.Time) error {
	shown := w.Server.Snapshot()
	next.Today = next.Site.Today(now)
	if next == *shown {
		return nil
	}
	if err := w.Server.Publish(&next); err != nil {
		w.tried, w.commit = content.Source{}, checkout.Commit{}
		return err
	}
	w.Log.Info("site updated")
	return nil
}

// inspectSnapshot tells the converter what a snapshot needs, and the log what it lacks.
func (w *Watcher) inspectSnapshot(snapshot *Snapshot) {
	if snapshot == w.announced {
		return
	}
	w.announced = snapshot
	w.Library.Prioritise(w.Pages.WantedVariants(*snapshot))
	source := snapshot.Site.Source()
	lacks := slices.Concat(
		groupDeletedSamples(snapshot.BrokenReferences(w.Pages)),
		skippedMediaWarnings(snapshot.Media, source.Path("media")),
	)
	w.inSnapshot = w.logNew(w.inSnapshot, w.asAlerts(lacks, source))
}

func (w *Watcher) saveLastGood() error {
	source := w.Server.Snapshot().Site.Source()
	if source.Equal(w.kept) || w.IsSample() {
		return nil
	}
	err := w.StateDir.writeLastGood(source)
	if w.Git == nil {
		err = errors.Join(err, w.Folder().RememberTents(w.Server.Snapshot().Site))
	}
	if err == nil {
		w.kept = source
	}
	return err
}
