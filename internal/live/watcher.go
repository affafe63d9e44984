package live

import (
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
	Alerts  *alert.Notifier
	Log     *slog.Logger

	// CheckSettings returns an error for a site that cannot be served with the operator's settings.
	CheckSettings func(*content.Site) error
	// ScanMedia lists the media of a commit that is not shown yet.
	ScanMedia func(mediaDir string) (*library.Catalog, error)
}

// Watcher keeps the server's snapshot up to date with the owner's files, the media folder and the date.
// Its steps are listed in the method update.
//
// It polls, because the system's change notifications do not cross bind mounts, and lose a file that is renamed.
type Watcher struct {
	Config

	// Other goroutines use these fields without the mutex.
	lastFetch       atomic.Pointer[fetchResult] // It is nil until the first fetch has ended.
	currentProblems atomic.Pointer[[]alert.Problem]
	sampleWarnings  atomic.Pointer[cachedSampleWarnings]

	// mu guards the fields below. A poll holds it, and so does a save of the editor.
	mu sync.Mutex

	// These fields remember finished work, so that a poll in which nothing has changed is cheap.
	lastRead      folderRead      // Only the watcher of a folder uses it.
	lastCommit    checkout.Commit // takeNewestCommit has accepted or refused this commit.
	lastTried     content.Source  // chooseSite has accepted or refused these files.
	lastGood      content.Source  // These files are stored as the last good ones.
	lastInspected *Snapshot
	lastPrunedAt  time.Time // Old saves were removed from the history at this time.

	// expiredWhenWritten has a warning for each dated item, such as a site notice, that was already over when
	// the owner wrote it.
	expiredWhenWritten validation.Problems

	// The current problems are kept in three lists, because each list is found by a different step.
	fileProblems     []alert.Problem // chooseSite finds these in the owner's files.
	snapshotProblems []alert.Problem // inspectSnapshot finds these, for example a picture that was deleted.
	failures         []alert.Problem // These are reads, writes and fetches that did not work.
}

// NewWatcher returns a Watcher. It polls once, so the server is up to date when NewWatcher returns.
func NewWatcher(ctx context.Context, config Config, now time.Time) *Watcher {
	w := &Watcher{Config: config}
	w.lastGood = w.readLastGood()
	if w.lastGood.Files == nil {
		// The server sees these files for the first time, so nothing in them has expired while it was shown.
		site := w.Server.Snapshot().Site
		w.expiredWhenWritten = site.ExpiryWarnings(site.Today(now))
	}
	w.markFilesSteady()
	w.poll(ctx, now)
	return w
}

// Run polls every second until ctx ends. If the files are in a repository, it also fetches at intervals.
func (w *Watcher) Run(ctx context.Context) {
	var fetching sync.WaitGroup
	defer fetching.Wait()
	if w.Git != nil {
		fetching.Go(func() { w.Git.Follow(ctx, w.GitPoll, w.recordFetch) })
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

// Refresh polls at once. When it returns, the snapshot has the media as they are now.
func (w *Watcher) Refresh(ctx context.Context) { w.poll(ctx, time.Now()) }

func (w *Watcher) poll(ctx context.Context, now time.Time) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.update(ctx, now)
	if now.Sub(w.lastPrunedAt) >= time.Hour {
		w.lastPrunedAt = now
		w.Folder().PruneHistory(now)
	}
}

// update is the work of one poll. The caller holds the mutex.
func (w *Watcher) update(ctx context.Context, now time.Time) {
	updateErr := w.updateSnapshot(now)
	w.inspectSnapshot(w.Server.Snapshot())
	saveErr := w.saveLastGood()
	w.recordFailures(updateErr, saveErr)
	w.reportProblems(ctx)
}

// updateSnapshot publishes a new snapshot if the files, the media or the date have changed.
func (w *Watcher) updateSnapshot(now time.Time) error {
	if w.Git != nil {
		return w.updateFromGit(now)
	}
	return w.updateFromFolder(now)
}

// chooseSite passes the owner's files to chooseFiles, and records the problems that it finds.
// The site in the result is never nil. It is old.Site if no change was accepted.
func (w *Watcher) chooseSite(source content.Source, old Snapshot) choice {
	w.lastTried = source
	oldSource := old.Site.Source()
	if len(old.Site.Languages) > 0 {
		source.Rewordings = w.Folder().RememberTypedChanges(oldSource, source)
	}
	validate := func(site *content.Site) validation.Problems {
		return append(newlyBrokenReferences(old, site, w.Pages), w.settingsErrors(site)...)
	}
	chosen := chooseFiles(source, oldSource, old.Site, validate)
	if chosen.site == nil || chosen.site.Source().Equal(oldSource) {
		chosen.site = old.Site
	}

	// An item that expired while it was on the site is not a typo, so the owner gets no warning about it.
	expiredWhileShown := old.Site.ExpiryWarnings(old.Today).Without(w.expiredWhenWritten)
	w.expiredWhenWritten = chosen.site.ExpiryWarnings(old.Today).Without(expiredWhileShown)

	accepted := slices.Concat(chosen.acceptedProblems, w.expiredWhenWritten, chosen.site.ChangedTextWarnings())
	w.setProblems(&w.fileProblems, slices.Concat(
		w.asHeldBackAlerts(chosen.heldBackProblems, source),
		w.asAlerts(accepted, chosen.site.Source()),
	))
	return chosen
}

// settingsErrors returns an error at camp.email if the site cannot be served with the operator's settings.
func (w *Watcher) settingsErrors(site *content.Site) validation.Problems {
	var problems validation.Problems
	if err := w.CheckSettings(site); err != nil {
		problems.AddErrorFrom(site.Tree().At("camp.email").Position, err)
	}
	return problems
}

// publish gives the next snapshot today's date, and hands it to the server if it differs from the shown one.
func (w *Watcher) publish(next Snapshot, now time.Time) error {
	shown := w.Server.Snapshot()
	next.Today = next.Site.Today(now)
	if next == *shown {
		return nil
	}
	if err := w.Server.Publish(&next); err != nil {
		// Forgetting what was tried makes the next poll try the same files again.
		w.lastTried = content.Source{}
		w.lastCommit = checkout.Commit{}
		return err
	}
	w.Log.Info("site updated")
	return nil
}

// inspectSnapshot runs once for each snapshot. It asks the library to convert first the pictures that the pages
// need, and records the references and media files that the snapshot cannot show.
func (w *Watcher) inspectSnapshot(snapshot *Snapshot) {
	if snapshot == w.lastInspected {
		return
	}
	w.lastInspected = snapshot
	w.Library.Prioritise(w.Pages.WantedVariants(*snapshot))

	source := snapshot.Site.Source()
	problems := slices.Concat(
		groupDeletedSamples(snapshot.BrokenReferences(w.Pages)),
		skippedMediaWarnings(snapshot.Media, source.Path("media")),
	)
	w.setProblems(&w.snapshotProblems, w.asAlerts(problems, source))
}

// saveLastGood stores the files of the shown site as the last good ones, unless they are stored already.
func (w *Watcher) saveLastGood() error {
	site := w.Server.Snapshot().Site
	source := site.Source()
	if source.Equal(w.lastGood) || w.IsSample() {
		return nil
	}
	err := w.StateDir.writeLastGood(source)
	if w.Git == nil {
		err = errors.Join(err, w.Folder().RememberTents(site))
	}
	if err != nil {
		return err
	}
	w.lastGood = source
	return nil
}
