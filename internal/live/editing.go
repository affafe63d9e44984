package live

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/google/renameio/v2"

	"camp/content"
	"camp/internal/editing/edit"
	"camp/internal/media/library"
	"camp/internal/storage/disk"
	"camp/internal/text/translation"
	"camp/internal/text/validation"
	"camp/media"
)

// Folder is where the editor saves.
func (o Origin) Folder() edit.Folder {
	return edit.Folder{Dir: filepath.Dir(o.SiteFile), MediaDir: o.MediaDir, HistoryDir: o.StateDir.path("history")}
}

// NewSaver returns what changes the files that a watcher shows. It is nil for a repository.
func (w *Watcher) NewSaver(enquiries edit.Enquiries) *edit.Saver {
	if w.Git != nil {
		return nil
	}
	return &edit.Saver{Config: edit.Config{
		Folder:     w.Folder(),
		ReadFiles:  w.Read,
		WithLock:   w.writeAndUpdate,
		CopySample: w.copySample,
		Now:        time.Now,
		Enquiries:  enquiries,
		ShownSite:  func() *content.Site { return w.Server.Snapshot().Site },
		Check: func(site *content.Site) validation.Problems {
			edited := *w.Server.Snapshot()
			edited.Site = site
			return slices.Concat(
				edited.BrokenReferences(w.Pages),
				site.ExpiryWarnings(edited.Today),
				site.HiddenNoticeWarnings(edited.Today),
				site.PriceWarnings(w.Server.Snapshot().Site),
				w.settingsErrors(site),
			)
		},
	}}
}

// writeAndUpdate runs what writes to the owner's files while no poll reads them, and then shows the result at once.
func (w *Watcher) writeAndUpdate(ctx context.Context, write func() error) error {
	unlock := w.LockSaves(ctx)
	defer unlock()
	w.mu.Lock()
	defer w.mu.Unlock()
	w.Alerts.PriceChanges(ctx) // the sample's are not known yet at the first save
	w.Alerts.DelayPriceAlert()
	err := write()
	w.lastRead, _ = w.Read() // update reports a failure
	w.stamp = ""
	w.update(ctx, time.Now())
	return err
}

// copySample makes the sample the owner's own. Each folder arrives whole and the site file comes last, so it can be cut short at any point.
func (o Origin) copySample() error {
	if _, err := os.Stat(o.MediaDir); err != nil && o.MediaIsOptional {
		if err := copyAtomically(o.MediaDir, media.Sample); err != nil {
			return err
		}
	}
	if !o.IsSample() {
		return nil
	}
	for _, name := range []string{"pages", translation.Folder} {
		dir := filepath.Join(filepath.Dir(o.SiteFile), name)
		sample, _ := fs.Sub(content.SampleFolder, name) // fails only on a bad name
		if _, err := os.Stat(dir); err != nil {
			if err := copyAtomically(dir, sample); err != nil {
				return err
			}
		}
	}
	return renameio.WriteFile(o.SiteFile, content.Sample, 0o644, renameio.WithTempDir(filepath.Dir(o.SiteFile)))
}

// Recover finishes or removes what a crash has left of a save. It is called before the files are read.
func (o Origin) Recover(ctx context.Context, now time.Time) error {
	unlock := o.LockSaves(ctx)
	defer unlock()
	err := o.Folder().Recover(now)
	if o.MediaIsOptional {
		err = errors.Join(err, os.RemoveAll(draftDir(o.MediaDir)))
	}
	return err
}

func draftDir(dir string) string { return filepath.Join(filepath.Dir(dir), "."+filepath.Base(dir)) }

func copyAtomically(dir string, files fs.FS) error {
	draft := draftDir(dir)
	if err := disk.CheckFreeSpace(filepath.Dir(dir), disk.SizeOf(files)); err != nil {
		return err
	}
	defer os.RemoveAll(draft) // After a failure, half a copy must not fill the disk.
	if err := errors.Join(os.RemoveAll(draft), os.CopyFS(draft, files)); err != nil {
		return err
	}
	err := filepath.WalkDir(draft, func(path string, _ fs.DirEntry, err error) error {
		file, openErr := os.Open(path)
		if err = errors.Join(err, openErr); err != nil {
			return err
		}
		return errors.Join(os.Chtimes(path, time.Time{}, library.SampleTime), file.Sync(), file.Close())
	})
	if err != nil {
		return err
	}
	return os.Rename(draft, dir)
}

// CurrentSampleWarnings lists what is still the sample's, with the owner's names for their files.
func (w *Watcher) CurrentSampleWarnings() validation.Problems {
	snapshot := w.Server.Snapshot()
	return snapshot.Site.Source().WithShortFileNames(w.SampleWarnings(*snapshot))
}

// CheckWritable says why a save could not write to the owner's folder. The editor never writes to a repository.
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
