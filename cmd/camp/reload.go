package main

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"camp/content"
	"camp/handlers"
	"camp/internal/library"
	"camp/views"
)

// reloader keeps the server in step with site.yaml, the media folder and the date. It
// polls, because change notifications do not cross bind mounts and lose a renamed file.
type reloader struct {
	config *Config
	server *handlers.Server
	mails  mailSettings
	log    *slog.Logger

	read     []byte        // the file at the last poll
	parsed   []byte        // the file when it was last parsed
	waiting  *content.Site // an edit that is sound but for the pictures, icons or pages it names
	lastFail string
}

func (r *reloader) run(ctx context.Context) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case now := <-ticker.C:
			r.poll(now)
		}
	}
}

func (r *reloader) poll(now time.Time) {
	shown := r.server.Snapshot()
	next := *shown

	catalog, scanErr := r.server.Library.Scan()
	if scanErr == nil {
		next.Media = catalog
	}
	edited, readErr := r.readEdit()
	r.failOnce(errors.Join(scanErr, readErr))
	if r.waiting != nil && (edited || next.Media != shown.Media) {
		next.Site = r.tryEdit(next)
	}
	next.Today = next.Site.Today(now)
	if next == *shown {
		return
	}
	if err := r.server.Publish(&next); err != nil {
		r.failOnce(err)
		return
	}
	r.log.Info("site updated")
	r.announce(&next, shown)
}

// readEdit parses the file once it has stayed the same for two polls, since an editor may be halfway through saving it.
func (r *reloader) readEdit() (edited bool, err error) {
	data, err := r.config.readSite()
	settled := bytes.Equal(data, r.read)
	if r.read = data; err != nil || !settled || bytes.Equal(data, r.parsed) {
		return false, err
	}
	r.parsed, r.waiting = data, nil
	site, problems := content.Parse(data)
	if site != nil {
		if err := r.mails.checkInbox(site); err != nil {
			problems = append(problems, content.Problem{Message: err.Error()})
		}
	}
	if len(problems.Errors()) > 0 {
		r.logProblems(refused, problems)
		return false, nil
	}
	r.logProblems("site.yaml needs a look", problems)
	r.waiting = site
	return true, nil
}

const refused = "site.yaml has a mistake, so the site stays as it was"

// tryEdit returns the site to show. Only what an edit newly lacks counts against it:
// a picture that went missing earlier must not hold back a new price.
func (r *reloader) tryEdit(old views.Snapshot) *content.Site {
	edited := old
	edited.Site = r.waiting
	known := old.Missing()
	missing := slices.DeleteFunc(edited.Missing().Errors(), func(p content.Problem) bool {
		return slices.ContainsFunc(known, func(k content.Problem) bool { return k.Message == p.Message })
	})
	if len(missing) > 0 {
		r.logProblems(refused, missing)
		return old.Site
	}
	r.waiting = nil
	return edited.Site
}

// announce tells the converter and the log what is new in a snapshot. before is nil at start.
func (r *reloader) announce(now, before *views.Snapshot) {
	r.server.Library.Prefer(now.Wants())
	var known []library.LeftOut
	if before != nil {
		known = before.Media.LeftOut
	}
	for _, file := range now.Media.LeftOut {
		if !slices.Contains(known, file) {
			r.log.Warn("media left out", "file", file.Path, "reason", file.Reason)
		}
	}
	r.logProblems("the pages leave this out", now.Missing().Errors())
}

func (r *reloader) logProblems(message string, problems content.Problems) {
	for _, problem := range problems {
		level := slog.LevelError
		if problem.Warning {
			level = slog.LevelWarn
		}
		r.log.Log(context.Background(), level, message, "problem", problem.In(r.config.siteName()))
	}
}

// failOnce logs a lasting failure when it begins, not every second.
func (r *reloader) failOnce(err error) {
	if err == nil {
		r.lastFail = ""
	} else if err.Error() != r.lastFail {
		r.lastFail = err.Error()
		r.log.Error("cannot update the site, so it stays as it was", "error", err)
	}
}
