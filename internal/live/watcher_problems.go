package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"camp/content"
	"camp/internal/delivery/alert"
	"camp/internal/live/checkout"
	"camp/internal/text/validation"
)

// alertDelay gives somebody who is typing the time to finish. A commit is finished.
func (w *Watcher) alertDelay() time.Duration {
	if w.Git != nil {
		return 0
	}
	return time.Minute
}

// asAlerts are the problems of files that are on the site all the same.
func (w *Watcher) asAlerts(problems validation.Problems, source content.Source) (standing []alert.Problem) {
	lines := map[string][]string{}
	for _, p := range problems {
		if p.File = source.Name(p.File); lines[p.File] == nil {
			lines[p.File] = strings.Split(string(source.Files[p.File]), "\n")
		}
		standing = append(
			standing,
			alert.Problem{Problem: p, TypedLine: typedLine(lines[p.File], p.Line), Delay: w.alertDelay()},
		)
	}
	return standing
}

// asHeldBackAlerts are the problems of files that stay as they were.
func (w *Watcher) asHeldBackAlerts(problems validation.Problems, source content.Source) []alert.Problem {
	standing := w.asAlerts(problems, source)
	for i, p := range standing {
		if !p.Warning {
			standing[i].Degraded = strings.TrimSuffix(fmt.Sprint(p.File, ":", p.Line), ":0") + " has a mistake"
		}
	}
	return standing
}

// typedLine is "" where the file is not plain UTF-8.
func typedLine(lines []string, number int) string {
	if number < 1 || number > len(lines) || !utf8.ValidString(lines[number-1]) ||
		strings.ContainsRune(lines[number-1], 0) {
		return ""
	}
	return strings.TrimSpace(lines[number-1])
}

func failureAlert(cause error, degraded string, patience time.Duration) []alert.Problem {
	if cause == nil {
		return nil
	}
	return []alert.Problem{{Cause: cause, Degraded: degraded, Delay: patience}}
}

func (w *Watcher) updateFailure(err error) []alert.Problem {
	// What is missing from a checkout but not from its commit is not the owner's doing, and the next fetch brings it back.
	if failed, ok := errors.AsType[*fs.PathError](
		err,
	); ok && errors.Is(failed, fs.ErrNotExist) &&
		(w.Git == nil || failed.Path == "site.yaml") {
		var missing validation.Problems
		missing.AddError(
			validation.Position{File: filepath.Base(failed.Path)},
			validation.FileGone,
			"cause",
			failed.Err,
		)
		return []alert.Problem{{Problem: missing[0], Degraded: missing[0].File + " is missing", Delay: w.alertDelay()}}
	}
	return failureAlert(err, "the site cannot be updated", time.Minute)
}

func (w *Watcher) fetchFailure() []alert.Problem {
	outcome := *cmp.Or(w.fetched.Load(), new(error))
	if errors.Is(outcome, checkout.ErrRefused) {
		return failureAlert(outcome, "the git host refuses the server", time.Minute)
	}
	return failureAlert(
		outcome,
		"the git repository cannot be read",
		10*time.Minute,
	) // most outages of a host end by themselves
}

// logNew logs a problem when it begins, not every second. It returns those that stand now.
func (w *Watcher) logNew(before, now []alert.Problem) []alert.Problem {
	logged := map[string]bool{}
	for _, p := range before {
		logged[p.Key()] = true
	}
	for _, p := range now {
		text := p.String()
		if p.Cause != nil {
			text = p.Degraded + ": " + p.Cause.Error()
		}
		switch {
		case logged[p.Key()]:
		case p.Degraded != "":
			w.Log.Error("changes are held back, so that part of the site stays as it was", "problem", text)
		case p.Warning:
			w.Log.Warn("a file needs a look", "problem", text)
		default:
			w.Log.Error("the pages leave this out", "problem", text)
		}
		logged[p.Key()] = true
	}
	return now
}

// Problems are those that stand, with the owner's names for their files.
func (w *Watcher) Problems() []alert.Problem { return *w.standing.Load() }

// Health names the first few reasons why the site is not as the owner's files are, and none of their unpublished text.
func (w *Watcher) Health(context.Context) error {
	var causes []string
	for _, p := range w.Problems() {
		if p.Degraded != "" && len(causes) < 3 && !slices.Contains(causes, p.Degraded) {
			causes = append(causes, p.Degraded)
		}
	}
	if len(causes) == 0 {
		return nil
	}
	return errors.New(strings.Join(causes, "; "))
}
