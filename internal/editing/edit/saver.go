// Package edit changes the owner's folder: through the real checks, whole or not at all, and with a way back.
// It knows no HTTP. Submit is the one path that every change takes.
package edit

import (
	"context"
	"sync/atomic"
	"time"

	"camp/content"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Config is what an Editor works with.
type Config struct {
	Folder
	ReadFiles func() (content.Source, error) // the files as they are now
	ShownSite func() *content.Site
	// Check finds the problems that reading alone cannot.
	Check func(*content.Site) validation.Problems
	// WithLock runs a change while nothing else in this process reads or writes the files, and then shows the result.
	WithLock func(context.Context, func() error) error
	// CopySample makes the files of the sample, if the site still comes from the built-in one.
	CopySample func() error
	Enquiries  Enquiries
	Now        func() time.Time
}

// Enquiries are the stored ones, which name tents.
type Enquiries interface {
	// TentsNamed lists the ids, or for some the names, of the tents that they have asked for.
	TentsNamed() []string
	// ChangeTentID has those that name a tent by one of its former ids name it by its present one.
	ChangeTentID(former []string, id string)
}

// Saver is safe for concurrent use.
type Saver struct {
	Config
	last atomic.Pointer[State]
}

// State is the owner's files at one moment.
type State struct {
	content.Source
	Site     *content.Site       // nil if the site file cannot be read at all
	Problems validation.Problems // found in reading, with the owner's names for their files

	freedIDs []string // of the tents that a save has added, if this state is the files without that save
}

// Current reads the files.
func (e *Saver) Current() (*State, error) {
	source, err := e.ReadFiles()
	if err != nil {
		return nil, err
	}
	source = source.Following(e.ShownSite().Source())
	if last := e.last.Load(); last != nil && last.Equal(source) {
		return last, nil
	}
	state := e.load(source)
	e.last.Store(state)
	return state, nil
}

func (e *Saver) load(source content.Source) *State {
	site, problems := e.ShownSite().Reload(source)
	state := &State{Source: source, Site: site}
	state.Problems = state.WithShortFileNames(problems)
	return state
}

// An Edit is what the owner asks for: a Form, a FileText, Translations, or what one button does.
type Edit interface {
	// merge works out what the edit means for the files as they are now. It changes nothing.
	merge(e *Saver, now *State) change
}

// change is what an Edit does to the files.
type change struct {
	files map[string][]byte // the texts, by name; nil deletes one
	media map[string]string // by their paths in the media folder, the files on disk to copy there; "" deletes one
	// trees has, for the files that were changed as trees, which list item became which.
	trees       map[string]treeChange
	undoes      string // the ID of a save
	page        string // the name under which a page's form saves it
	renamedFrom string // the file that that page had before, if it was another

	// problems are conflicts and other errors, which stop the save, and warnings, which the owner is asked about.
	problems validation.Problems
	// rebased is the edit as if it had been begun on the files as they are now. After a conflict, saving it goes through.
	rebased Edit
	// showsErrorAt reports the places that the owner has before them. An error there stops the save even if it is old.
	showsErrorAt func(validation.Position) bool
}

// treeChange is a file's tree, and one that was made from it.
type treeChange struct{ before, after *yamltree.Node }

// setTree changes a file so that it reads as a tree whose items have their Origins in that file.
func (c *change) setTree(now *State, name string, tree *yamltree.Node) {
	data, problems := now.encodeTree(name, tree)
	c.problems = append(c.problems, problems...)
	if problems == nil {
		c.setFile(name, data)
		c.recordTrees(name, kindOf(name).tree(name, now.Files[name]), tree)
	}
}

func (c *change) setFile(name string, data []byte) {
	if c.files == nil {
		c.files = map[string][]byte{}
	}
	c.files[name] = data
}

func (c *change) recordTrees(name string, before, after *yamltree.Node) {
	if c.trees == nil {
		c.trees = map[string]treeChange{}
	}
	c.trees[name] = treeChange{before, after}
}

// refuse is a change that cannot be made because of a whole file, or for "" of none.
func refuse(file string, code validation.Code, args ...any) change {
	return change{problems: validation.OneError(validation.Position{File: file}, code, args...)}
}
