package live

import (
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

// Problems returns the current problems and failures. Files have the short names that the owner knows.
func (w *Watcher) Problems() []alert.Problem { return *w.currentProblems.Load() }

// Health returns the first few reasons why the site differs from the owner's files, or nil if there are none.
// /readyz shows the reasons in public, so they never quote the owner's unpublished text.
func (w *Watcher) Health(context.Context) error {
	const maxCauses = 3
	var causes []string
	for _, problem := range w.Problems() {
		if problem.Degraded != "" && len(causes) < maxCauses && !slices.Contains(causes, problem.Degraded) {
			causes = append(causes, problem.Degraded)
		}
	}
	if len(causes) == 0 {
		return nil
	}
	return errors.New(strings.Join(causes, "; "))
}

// reportProblems makes the current problems visible to Problems and Health. It also passes them, and any changes
// of price, to the notifier that alerts the owner.
func (w *Watcher) reportProblems(ctx context.Context) {
	problems := slices.Concat(w.failures, w.fileProblems, w.snapshotProblems)
	w.currentProblems.Store(&problems)

	if w.lastGood.Files == nil && w.IsSample() {
		return // The built-in sample has no owner to alert.
	}
	// Until the first fetch has ended, it is not known whether the repository can be read.
	isComplete := w.Git == nil || w.lastFetch.Load() != nil
	w.Alerts.ContentProblems(ctx, problems, isComplete)
	w.Alerts.PriceChanges(ctx)
}

// setProblems replaces one of the watcher's lists of problems, and logs the problems that are new in it.
func (w *Watcher) setProblems(list *[]alert.Problem, current []alert.Problem) {
	w.logNewProblems(*list, current)
	*list = current
}

// logNewProblems logs the current problems that are not among the known ones. A problem is therefore logged
// when it begins, and not at every poll.
func (w *Watcher) logNewProblems(known, current []alert.Problem) {
	logged := map[string]bool{}
	for _, problem := range known {
		logged[problem.Key()] = true
	}
	for _, problem := range current {
		if !logged[problem.Key()] {
			w.logProblem(problem)
			logged[problem.Key()] = true
		}
	}
}

func (w *Watcher) logProblem(problem alert.Problem) {
	text := problem.String()
	if problem.Cause != nil {
		text = problem.Degraded + ": " + problem.Cause.Error()
	}
	switch {
	case problem.Degraded != "":
		w.Log.Error("changes are held back, so that part of the site stays as it was", "problem", text)
	case problem.Warning:
		w.Log.Warn("a file of the site has a warning, but is still used", "problem", text)
	default:
		w.Log.Error("a file of the site has an error, so the pages leave that part out", "problem", text)
	}
}

// alertDelay is how long a problem in a file must last before the owner gets an alert. The delay lets somebody
// who is still typing finish. A commit is finished already.
func (w *Watcher) alertDelay() time.Duration {
	if w.Git != nil {
		return 0
	}
	return time.Minute
}

// asAlerts prepares problems in source for the owner: each gets its file's short name and the text of its line.
func (w *Watcher) asAlerts(problems validation.Problems, source content.Source) []alert.Problem {
	var alerts []alert.Problem
	linesByFile := map[string][]string{}
	for _, problem := range problems {
		name := source.Name(problem.File)
		if linesByFile[name] == nil {
			linesByFile[name] = strings.Split(string(source.Files[name]), "\n")
		}
		problem.File = name
		line := typedLine(linesByFile[name], problem.Line)
		alerts = append(alerts, alert.Problem{Problem: problem, TypedLine: line, Delay: w.alertDelay()})
	}
	return alerts
}

// asHeldBackAlerts is asAlerts for the files that were held back. Their errors also make /readyz say "degraded".
func (w *Watcher) asHeldBackAlerts(problems validation.Problems, source content.Source) []alert.Problem {
	alerts := w.asAlerts(problems, source)
	for i, problem := range alerts {
		if problem.Warning {
			continue
		}
		place := problem.File
		if problem.Line != 0 {
			place = fmt.Sprintf("%s:%d", problem.File, problem.Line)
		}
		alerts[i].Degraded = place + " has a mistake"
	}
	return alerts
}

// typedLine returns the line with that number, counted from 1. It returns "" if there is no such line, or if
// the line is not plain UTF-8.
func typedLine(lines []string, number int) string {
	if number < 1 || number > len(lines) {
		return ""
	}
	line := lines[number-1]
	if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
		return ""
	}
	return strings.TrimSpace(line)
}

// recordFailures replaces the list of failures with those of this poll and of the last fetch.
func (w *Watcher) recordFailures(updateErr, saveErr error) {
	w.setProblems(&w.failures, slices.Concat(
		w.updateFailure(updateErr),
		failureAlert(saveErr, "the last good content cannot be kept", time.Minute),
		w.fetchFailure(),
	))
}

// failureAlert returns a list with one alert, or an empty list if cause is nil.
// publicText is shown by /readyz, and is also the key by which the notifier remembers the alert.
func failureAlert(cause error, publicText string, delay time.Duration) []alert.Problem {
	if cause == nil {
		return nil
	}
	return []alert.Problem{{Cause: cause, Degraded: publicText, Delay: delay}}
}

// updateFailure returns the alert for an error of updateSnapshot.
func (w *Watcher) updateFailure(err error) []alert.Problem {
	pathErr, isPathErr := errors.AsType[*fs.PathError](err)
	if !isPathErr || !w.isDeletedByOwner(pathErr) {
		return failureAlert(err, "the site cannot be updated", time.Minute)
	}
	name := filepath.Base(pathErr.Path)
	var problems validation.Problems
	problems.AddError(validation.Position{File: name}, validation.FileGone, "cause", pathErr.Err)
	return []alert.Problem{{Problem: problems[0], Degraded: name + " is missing", Delay: w.alertDelay()}}
}

// isDeletedByOwner reports whether the error is about a file or folder that the owner has to put back.
// In a repository, that can only be the site file. Anything else is missing from the server's checkout and not
// from the commit, and the next fetch brings it back.
func (w *Watcher) isDeletedByOwner(err *fs.PathError) bool {
	if !errors.Is(err, fs.ErrNotExist) {
		return false
	}
	return w.Git == nil || err.Path == "site.yaml"
}

// fetchFailure returns the alert for the last fetch, if that failed.
func (w *Watcher) fetchFailure() []alert.Problem {
	fetch := w.lastFetch.Load()
	if fetch == nil {
		return nil
	}
	if errors.Is(fetch.err, checkout.ErrRefused) {
		return failureAlert(fetch.err, "the git host refuses the server", time.Minute)
	}
	// The delay is longer here, because most outages of a git host end by themselves.
	return failureAlert(fetch.err, "the git repository cannot be read", 10*time.Minute)
}
