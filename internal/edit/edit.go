// Package edit changes the owner's folder: through the real checks, whole or not at all, and with a way back. It knows no HTTP.
package edit

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"slices"
	"sync/atomic"
	"time"

	"camp/content"
	"camp/internal/validation"
)

// Config is what an Editor works with.
type Config struct {
	Folder
	Read  func() (content.Source, error) // the files as they are now
	Shown func() *content.Site
	// Check finds the problems that reading alone cannot.
	Check func(*content.Site) validation.Problems
	// Exclusive runs a change while nothing else reads or writes the files, and then shows the result.
	Exclusive func(context.Context, func() error) error
	// Adopt makes the files of the sample, if the site still comes from the built-in one.
	Adopt func() error
	Now   func() time.Time
}

// Editor is safe for concurrent use.
type Editor struct {
	Config
	last atomic.Pointer[State]
}

// State is the owner's files at one moment.
type State struct {
	content.Source
	Site     *content.Site       // nil if the site file cannot be read at all
	Problems validation.Problems // found in reading, with the owner's names for their files
}

// Current reads the files.
func (e *Editor) Current() (*State, error) {
	source, err := e.Read()
	if err != nil {
		return nil, err
	}
	source.Paired = e.Shown().Source().Paired
	if last := e.last.Load(); last != nil && last.Equal(source) {
		return last, nil
	}
	state := e.load(source)
	e.last.Store(state)
	return state, nil
}

func (e *Editor) load(source content.Source) *State {
	site, problems := e.Shown().Reload(source)
	state := &State{Source: source, Site: site}
	state.Problems = state.Named(problems)
	return state
}

// Change is what a save does.
type Change struct {
	Files map[string][]byte // the texts, by name; nil deletes one
	// Media has, by their paths in the media folder, the files on disk to copy there; "" deletes one.
	Media map[string]string
	// Mends reports a place whose mistakes keep this change from being saved, even if they were there before.
	Mends  func(validation.Position) bool
	Undoes string
}

// Save is one press of a button.
type Save struct {
	Who      string
	Key      string // is the same when the same save is sent twice
	Accepted string // the Warnings that the owner has seen
	Trial    bool   // nothing is written
	Build    func(*State) (Change, validation.Problems)
}

// AllWarnings, as Accepted, lets only errors stop a save.
const AllWarnings = "all"

// Result is what came of a save.
type Result struct {
	Site     *content.Site       // as it is with the change; nil if that has errors
	Tried    *content.Site       // the same even then, to find their places in
	Problems validation.Problems // why it was not saved: errors, or else warnings
	Warnings string              // stands for those
	Entry    Entry               // zero if nothing has changed
}

// Apply checks a change against the files as they are now, and saves it.
func (e *Editor) Apply(ctx context.Context, save Save) (result Result, err error) {
	apply := func() error {
		for _, entry := range e.History() {
			if entry.Key == save.Key && !save.Trial {
				result.Entry = entry
				return nil
			}
		}
		before, err := e.Current()
		if err != nil {
			return err
		}
		change, problems := save.Build(before)
		if result.Problems = problems; len(problems) > 0 {
			return nil
		}
		after := e.load(before.WithAll(change.Files))
		result.Tried, problems = after.Site, e.newProblems(before, after, change)
		if result.Problems = problems.Errors(); len(result.Problems) > 0 {
			return nil
		}
		result.Site, result.Warnings = after.Site, digest(problems)
		if save.Trial || len(problems) > 0 && save.Accepted != result.Warnings && save.Accepted != AllWarnings {
			result.Problems = problems
			return nil
		}
		maps.DeleteFunc(change.Files, func(name string, data []byte) bool { return bytes.Equal(data, before.Files[name]) })
		if len(change.Files)+len(change.Media) == 0 {
			return nil
		}
		if err := e.Adopt(); err != nil {
			return err
		}
		entry := Entry{Who: save.Who, Key: save.Key, At: e.Now(), Undoes: change.Undoes, Lines: describe(before, after, change)}
		result.Entry, err = e.write(entry, before.Source, change)
		return err
	}
	if save.Trial {
		err = apply()
	} else {
		err = e.Exclusive(context.WithoutCancel(ctx), apply)
	}
	return result, err
}

// newProblems does not hold against a change what was wrong before it.
func (e *Editor) newProblems(before, after *State, change Change) validation.Problems {
	mends := func(p validation.Problem) bool { return !p.Warning && change.Mends != nil && change.Mends(p.Position) }
	problems := slices.Concat(after.Problems.Where(mends), after.Problems.Without(before.Problems))
	if after.Site == nil {
		return problems.Sorted()
	}
	found := e.Check(after.Site)
	if len(found) > 0 {
		found = after.Named(found).Without(before.Named(e.Check(cmp.Or(before.Site, e.Shown()))))
	}
	problems = append(problems, found.Where(func(p validation.Problem) bool {
		return !slices.ContainsFunc(slices.Collect(maps.Keys(change.Media)), func(file string) bool { return change.Media[file] != "" && content.Image(p.Picture).Is(file) })
	})...)
	for file, from := range change.Media {
		if from == "" {
			for _, at := range after.Site.Naming(file) {
				at.File = after.Name(at.File)
				problems.Fail(at, validation.MediaInUse, "name", path.Base(file))
			}
		}
	}
	return problems.Sorted()
}

func digest(problems validation.Problems) string {
	sum := sha256.New()
	for _, p := range problems {
		sum.Write([]byte(p.ID()))
	}
	return fmt.Sprintf("%.8x", sum.Sum(nil))
}

// refuse is a problem with a whole file.
func refuse(file string, code validation.Code, args ...any) validation.Problems {
	return validation.Refusal(validation.Position{File: file}, code, args...)
}
