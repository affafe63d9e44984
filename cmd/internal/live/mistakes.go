package live

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"camp/cmd/internal/checkout"
	"camp/content"
)

// mistake is something wrong that stands until somebody mends it.
type mistake struct {
	id       string        // stays the same while edits move its line
	text     string        // for the owner and the log, with the cure
	warning  bool          // it costs the site little or nothing
	degraded string        // for the public, if it keeps the owner's changes off the site
	patience time.Duration // how long it may stand before the owner is told
}

// patience gives somebody who is typing the time to finish. A commit is finished.
func (w *Watcher) patience() time.Duration {
	if w.Git != nil {
		return 0
	}
	return time.Minute
}

var lineNumbers = regexp.MustCompile(`\blines? \d[\d, -]*`)

// noted are the problems of files that are on the site all the same.
func (w *Watcher) noted(problems content.Problems, source content.Source) []mistake {
	var mistakes []mistake
	lines := map[string][]string{}
	for _, p := range problems {
		name := nameIn(source.Dir, p.File)
		if lines[name] == nil {
			lines[name] = strings.Split(string(source.Files[name]), "\n")
		}
		line, text := typedLine(lines[name], p.Line), p.In(name)
		if line != "" {
			text += fmt.Sprintf("\nThe line reads: %.200s", line)
		}
		id := digest(name + line + lineNumbers.ReplaceAllString(p.Message, ""))
		mistakes = append(mistakes, mistake{id: id, text: text, warning: p.Warning, patience: w.patience()})
	}
	return mistakes
}

// heldBack are the problems of files that stay as they were.
func (w *Watcher) heldBack(problems content.Problems, source content.Source) []mistake {
	mistakes := w.noted(problems, source)
	for i, p := range problems {
		if place := nameIn(source.Dir, p.File); !p.Warning {
			mistakes[i].degraded = strings.TrimSuffix(fmt.Sprint(place, ":", p.Line), ":0") + " has a mistake"
		}
	}
	return mistakes
}

func (w *Watcher) leftOutOf(commit checkout.Commit) []mistake {
	return w.noted(leftOutOfCommit(commit), content.Source{})
}

// nameIn is the owner's name for a file. The rest of its path is the server's own business.
func nameIn(dir, path string) string {
	if name, err := filepath.Rel(dir, path); err == nil {
		return name
	}
	return filepath.Base(path)
}

// typedLine is "" where the file is not plain UTF-8.
func typedLine(lines []string, number int) string {
	if number < 1 || number > len(lines) || !utf8.ValidString(lines[number-1]) || strings.ContainsRune(lines[number-1], 0) {
		return ""
	}
	return strings.TrimSpace(lines[number-1])
}

const askOperator = "Pass this message on to whoever runs your server."

func (w *Watcher) updateFailure(err error) []mistake {
	if err == nil {
		return nil
	}
	m := mistake{text: fmt.Sprintf("The site cannot be updated: %v. %s", err, askOperator), degraded: "the site cannot be updated", patience: time.Minute}
	if failed, ok := errors.AsType[*fs.PathError](err); ok && errors.Is(failed, fs.ErrNotExist) && w.isOwners(failed.Path) {
		name := filepath.Base(failed.Path)
		m = mistake{text: fmt.Sprintf("%s: error: %v. Put it back under that name.", name, failed.Err), degraded: name + " is missing", patience: w.patience()}
	}
	m.id = digest(m.degraded)
	return []mistake{m}
}

// isOwners is false for what is missing from a checkout but not from its commit, which the next fetch brings back.
func (w *Watcher) isOwners(path string) bool { return w.Git == nil || path == "site.yaml" }

func (w *Watcher) keepFailure(err error) []mistake {
	if err == nil {
		return nil
	}
	const cause = "the last good content cannot be kept"
	return []mistake{{id: digest(cause), text: fmt.Sprintf("On the server, %s: %v. %s", cause, err, askOperator), degraded: cause, patience: time.Minute}}
}

func (w *Watcher) fetchFailure() []mistake {
	outcome := w.fetched.Load()
	if outcome == nil || *outcome == nil {
		return nil
	}
	// Most outages of a host end by themselves.
	cause, patience := "the git repository cannot be read", 10*time.Minute
	if errors.Is(*outcome, checkout.ErrRefused) {
		cause, patience = "the git host refuses the server", time.Minute
	}
	text := fmt.Sprintf("Your changes cannot reach the site: %v. %s", *outcome, askOperator)
	return []mistake{{id: digest(cause), text: text, degraded: cause, patience: patience}}
}

// logNew logs a mistake when it begins, not every second. It returns those that stand now.
func (w *Watcher) logNew(before, now []mistake) []mistake {
	logged := map[string]bool{}
	for _, m := range before {
		logged[m.id] = true
	}
	for _, m := range now {
		switch {
		case logged[m.id]:
		case m.degraded != "":
			w.Log.Error("changes are held back, so that part of the site stays as it was", "problem", m.text)
		case m.warning:
			w.Log.Warn("a file needs a look", "problem", m.text)
		default:
			w.Log.Error("the pages leave this out", "problem", m.text)
		}
		logged[m.id] = true
	}
	return now
}

// degradedBy names the first few causes, and none of the owner's unpublished text.
func degradedBy(mistakes []mistake) error {
	var causes []string
	for _, m := range mistakes {
		if m.degraded != "" && len(causes) < 3 && !slices.Contains(causes, m.degraded) {
			causes = append(causes, m.degraded)
		}
	}
	if len(causes) == 0 {
		return nil
	}
	return errors.New(strings.Join(causes, "; "))
}
