package edit

import (
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// An Edit is what the owner asks for: a Form, a FileText, Translations, or the action of one button.
type Edit interface {
	// merge works out what the edit means for the current files. It writes nothing.
	merge(saver *Saver, current *State) change
}

// change is what an Edit would do to the files.
type change struct {
	// files holds the new contents of text files, by name. A nil value deletes the file.
	files map[string][]byte
	// media maps a path in the media folder to the file on disk to copy there. An empty value deletes the media file.
	media map[string]string
	// trees holds both trees of each file that was changed as a tree. They tell which list item became which.
	trees map[string]treeChange
	// nights describes a change of the sold-out periods by its nights, in place of the entries that were rewritten.
	nights []ChangeSummary

	undoes      string // The ID of the save that this change reverses, if any.
	page        string // The name under which a page is saved, if the edit is the form of a page.
	renamedFrom string // The file that this page had before, if the page is renamed.

	// problems holds conflicts and other errors, which stop the save, and warnings, which the owner is asked about.
	problems validation.Problems
	// rebased is the edit as if the owner had started it on the current files. After a conflict the form is shown
	// again with this edit, so that the next save succeeds.
	rebased Edit
	// showsErrorAt reports whether a position is on the owner's screen. An error at such a position stops the save,
	// even if the files already had that error. It may be nil.
	showsErrorAt func(validation.Position) bool
}

// treeChange is the tree of a file before a change, and the tree that was made from it.
type treeChange struct{ before, after *yamltree.Node }

// setTree changes a file so that it has the values of a tree. The Origins of the tree's list items must refer to
// the current version of that file.
func (c *change) setTree(current *State, name string, tree *yamltree.Node) {
	data, problems := current.encodeTree(name, tree)
	c.problems = append(c.problems, problems...)
	if problems == nil {
		c.setFile(name, data)
		c.recordTrees(name, kindOf(name).tree(name, current.Files[name]), tree)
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

// refuse returns a change that holds only one error. The error is about a whole file, or about no file if file is "".
func refuse(file string, code validation.Code, args ...any) change {
	return change{problems: validation.OneError(validation.Position{File: file}, code, args...)}
}
