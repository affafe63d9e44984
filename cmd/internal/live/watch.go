package live

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"camp/content"
	"camp/internal/library"
	"camp/views"
)

// Server shows one snapshot at a time.
type Server interface {
	Snapshot() *views.Snapshot
	Publish(*views.Snapshot) error
}

// Config is what a Watcher works with.
type Config struct {
	SiteFile string // "" for the built-in sample
	Library  *library.Library
	Server   Server
	Accept   func(*content.Site) error // refuses a site that the settings cannot serve
	Log      *slog.Logger
}

// Watcher keeps the server in step with the owner's files, the media folder and the date. It
// polls, because change notifications do not cross bind mounts and lose a renamed file.
type Watcher struct {
	Config

	lastRead content.Source   // the files at the last poll
	settled  content.Source   // the files when two polls last agreed
	problems content.Problems // that have been logged
	lastFail string
}

// NewWatcher reports what the server's first snapshot lacks.
func NewWatcher(config Config) *Watcher {
	shown := config.Server.Snapshot()
	w := &Watcher{Config: config, settled: shown.Site.Source()}
	w.announce(shown, nil)
	return w
}

// Run polls every second until ctx ends.
func (w *Watcher) Run(ctx context.Context) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case now := <-ticker.C:
			w.poll(now)
		}
	}
}

func (w *Watcher) poll(now time.Time) {
	shown := w.Server.Snapshot()
	next := *shown

	catalog, scanErr := w.Library.ScanWith(shown.Site.HasCaption)
	if scanErr == nil {
		next.Media = catalog
	}
	edited, readErr := w.readEdit()
	w.failOnce(errors.Join(scanErr, readErr))
	// A file that was held back may have been waiting for a picture.
	if heldBack := !w.settled.Equal(shown.Site.Source()); edited || heldBack && next.Media != shown.Media {
		next.Site = w.tryEdit(next)
	}
	next.Today = next.Site.Today(now)
	if next == *shown {
		return
	}
	if err := w.Server.Publish(&next); err != nil {
		w.failOnce(err)
		return
	}
	w.Log.Info("site updated")
	w.announce(&next, shown)
}

// readEdit takes the files once they have stayed the same for two polls, since an editor may be halfway through saving.
func (w *Watcher) readEdit() (edited bool, err error) {
	source, err := Read(w.SiteFile)
	steady := source.Equal(w.lastRead)
	w.lastRead = source
	if err != nil || !steady || source.Equal(w.settled) {
		return false, err
	}
	w.settled = source
	return true, nil
}

// tryEdit returns the site to show in place of the snapshot's.
func (w *Watcher) tryEdit(old views.Snapshot) *content.Site {
	site, problems := choose(w.settled, old.Site.Source(), func(site *content.Site) content.Problems {
		return append(newlyMissing(old, site), w.refusedBySettings(site)...)
	})
	for _, problem := range problems {
		if slices.Contains(w.problems, problem) {
			continue
		}
		if problem.Warning {
			w.Log.Warn("a file needs a look", "problem", problem.String())
		} else {
			w.Log.Error("a file has a mistake, so its part of the site stays as it was", "problem", problem.String())
		}
	}
	w.problems = problems
	if site.Source().Equal(old.Site.Source()) {
		return old.Site
	}
	return site
}

// newlyMissing counts against an edit only what it newly lacks: a picture that went missing
// earlier must not hold back a new price.
func newlyMissing(old views.Snapshot, site *content.Site) content.Problems {
	known := old.Missing()
	edited := old
	edited.Site = site
	return slices.DeleteFunc(edited.Missing().Errors(), func(p content.Problem) bool {
		return slices.ContainsFunc(known, func(k content.Problem) bool { return k.Message == p.Message })
	})
}

func (w *Watcher) refusedBySettings(site *content.Site) content.Problems {
	if err := w.Accept(site); err != nil {
		source := site.Source()
		return content.Problems{{File: source.Path(source.Site), Message: err.Error()}}
	}
	return nil
}

// announce tells the converter and the log what is new in a snapshot. before is nil at start.
func (w *Watcher) announce(now, before *views.Snapshot) {
	w.Library.Prefer(now.Wants())
	var known []library.LeftOut
	if before != nil {
		known = before.Media.LeftOut
	}
	for _, file := range now.Media.LeftOut {
		if !slices.Contains(known, file) {
			w.Log.Warn("media left out", "file", file.Path, "reason", file.Reason)
		}
	}
	for _, problem := range now.Missing().Errors() {
		w.Log.Error("the pages leave this out", "problem", problem.String())
	}
}

// failOnce logs a lasting failure when it begins, not every second.
func (w *Watcher) failOnce(err error) {
	if err == nil {
		w.lastFail = ""
	} else if err.Error() != w.lastFail {
		w.lastFail = err.Error()
		w.Log.Error("cannot update the site, so it stays as it was", "error", err)
	}
}
