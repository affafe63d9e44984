package live

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"camp/content"
	"camp/internal/editing/edit"
	"camp/internal/storage/disk"
	"camp/internal/text/translation"
	"camp/internal/text/validation"
)

// Folder returns the folder in which the editor saves.
func (o Origin) Folder() edit.Folder {
	return edit.Folder{Dir: filepath.Dir(o.SiteFile), MediaDir: o.MediaDir, HistoryDir: o.StateDir.path(historyFolder)}
}

// NewSaver returns the Saver with which the editor changes the files that this watcher shows.
// It returns nil for a repository, because the editor never writes to a repository.
func (w *Watcher) NewSaver(enquiries edit.Enquiries) *edit.Saver {
	if w.Git != nil {
		return nil
	}
	return &edit.Saver{Config: edit.Config{
		Folder:       w.Folder(),
		ReadFiles:    w.Read,
		WithLock:     w.writeAndUpdate,
		CopySample:   w.copySample,
		Now:          time.Now,
		Enquiries:    enquiries,
		ShownSite:    func() *content.Site { return w.Server.Snapshot().Site },
		FindProblems: w.validateEdit,
	}}
}

// validateEdit finds the problems of an edited site that its files alone do not show. They depend on the media,
// the date, the prices that are shown now, or the operator's settings.
func (w *Watcher) validateEdit(site *content.Site) validation.Problems {
	shown := w.Server.Snapshot()
	edited := *shown
	edited.Site = site
	return slices.Concat(
		edited.BrokenReferences(w.Pages),
		site.ExpiryWarnings(edited.Today),
		site.HiddenNoticeWarnings(edited.Today),
		site.PriceWarnings(shown.Site),
		w.settingsErrors(site),
	)
}

// writeAndUpdate calls write, which changes the owner's files, while no poll and no other save can run.
// It then updates the snapshot at once, so the owner sees the change on the next page.
func (w *Watcher) writeAndUpdate(ctx context.Context, write func() error) error {
	unlock := w.lockSaves(ctx)
	defer unlock()
	w.mu.Lock()
	defer w.mu.Unlock()

	// The notifier must know the prices from before the save. At the first save it has not yet seen the sample's.
	w.Alerts.PriceChanges(ctx)
	w.Alerts.DelayPriceAlert()

	err := write()
	w.markFilesSteady()
	w.update(ctx, time.Now())
	return err
}

// lockSaves waits until no save of the editor is under way in any process, and keeps other saves from starting.
// If the disk is too full for the lock file, no save can be under way, so the caller goes on without the lock.
func (o Origin) lockSaves(ctx context.Context) (unlock func()) {
	unlock, err := disk.Lock(ctx, o.saveLock)
	if err != nil {
		return func() {}
	}
	return unlock
}

// Recover finishes or removes what a crash has left of a save. Call it before the files are read.
func (o Origin) Recover(ctx context.Context, now time.Time) error {
	unlock := o.lockSaves(ctx)
	defer unlock()
	err := o.Folder().Recover(now)
	if o.MediaIsOptional {
		err = errors.Join(err, os.RemoveAll(draftDir(o.MediaDir)))
	}
	return err
}

// CheckWritable returns the reason why a save could not write to the owner's folder, or nil if it could.
// It returns nil for a repository, because the editor never writes to a repository.
func (o Origin) CheckWritable() error {
	if o.Git != nil {
		return nil
	}
	siteDir := filepath.Dir(o.SiteFile)
	dirs := []string{siteDir, filepath.Join(siteDir, "pages"), filepath.Join(siteDir, translation.Folder), o.MediaDir}
	for _, dir := range dirs {
		if err := disk.CanWrite(dir); err != nil {
			return err
		}
	}
	return nil
}
