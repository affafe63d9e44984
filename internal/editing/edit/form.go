package edit

import (
	"encoding/json"
	"errors"
	"net/url"
	"slices"

	"camp/internal/editing/form"
	"camp/internal/pricing/calendar"
	"camp/internal/text/yamltree"
)

// Form is the Edit of a generated form, for some keys of the site file or for one page. It carries the tree that it
// was opened on, so that a save changes only what the owner has changed and does not undo anybody else's work.
//
// This file opens a form and reads it from a post. form_merge.go merges it into the files.
type Form struct {
	form.Spec
	Page string // The page's name. It is "" for a new page, and for the site file.

	// Base is the tree that the form was opened on.
	Base *yamltree.Node
	// Tree is what the form holds. Each list item has the Origin that it has in Base, or none if the item is new.
	Tree *yamltree.Node
	// Copy is the result of the pressed button, if that button copies a season.
	Copy form.Copy
}

// SiteForm returns an empty form for some keys of the site file.
func SiteForm(spec form.Spec, today calendar.Day) Form {
	spec.Root = siteFile.root
	spec.Today = today
	return Form{Spec: spec}
}

// PageForm returns an empty form for a page, or for a new page if name is "".
func PageForm(name string, today calendar.Day) Form {
	return Form{Spec: form.Spec{Root: pageFile.root, Today: today}, Page: name}
}

// IsPage reports whether the form edits a page, and not the site file.
func (f Form) IsPage() bool { return f.Root == pageFile.root }

// File returns the name of the file that the form edits.
func (f Form) File(current *State) string {
	if f.IsPage() {
		return current.PageFile(f.Page)
	}
	return current.Source.Site
}

// fileTree returns the tree of the whole file that the form edits, or nil if the file cannot be parsed.
func (f Form) fileTree(current *State) *yamltree.Node {
	if f.IsPage() {
		return current.Page(f.Page)
	}
	return current.tree(current.Source.Site)
}

// Open fills the form from the files. It returns false if the form's file cannot be parsed.
func (f Form) Open(current *State) (Form, bool) {
	tree := f.fileTree(current)
	if tree == nil {
		return f, false
	}
	return f.withTrees(current, tree, tree), true
}

// withTrees returns the form with its part of two whole trees, and with the current tents if it needs them.
func (f Form) withTrees(current *State, base, tree *yamltree.Node) Form {
	f.Base = f.Part(base)
	f.Tree = f.Part(tree)
	f.Tents = nil
	needsTents := f.Shows("rates") || f.Shows("tents")
	if !f.IsPage() && needsTents {
		f.Tents = formTents(current.Site)
	}
	return f
}

// These hidden fields carry a form's trees to the browser and back.
const (
	BaseField = "base"
	TreeField = "tree"
)

// formBase is what BaseField holds, as JSON.
type formBase struct {
	Tree  *yamltree.Node
	Tents []form.Tent `json:",omitempty"`
}

// HiddenFields returns the values of BaseField and TreeField. tree is "" while the form's tree is the same as its base.
func (f Form) HiddenFields() (base, tree string) {
	encode := func(value any) string {
		data, _ := json.Marshal(value) // These types always encode.
		return string(data)
	}
	base = encode(formBase{Tree: f.Base, Tents: f.Tents})
	tree = encode(f.Tree)
	if tree == encode(f.Base) {
		return base, ""
	}
	return base, tree
}

// ErrOutOfDate means that a post lacks the hidden fields that this release's forms have.
var ErrOutOfDate = errors.New("the form's hidden fields cannot be read")

// Read fills the form from a post. touched is the name of the control that a list's button has added or moved.
func (f Form) Read(posted url.Values) (filled Form, touched string, err error) {
	var base formBase
	err = json.Unmarshal([]byte(posted.Get(BaseField)), &base)
	if err != nil || !hasNoNilNodes(base.Tree) {
		return f, "", ErrOutOfDate
	}
	shownTree := base.Tree
	if encoded := posted.Get(TreeField); encoded != "" {
		shownTree = &yamltree.Node{}
		err = json.Unmarshal([]byte(encoded), shownTree)
		if err != nil || !hasNoNilNodes(shownTree) {
			return f, "", ErrOutOfDate
		}
	}
	f.Base = base.Tree
	f.Tents = base.Tents
	f.Tree, touched = f.Build(shownTree).Read(posted)
	f.Tree, f.Copy = f.CopySeason(f.Tree, posted)
	return f, touched, nil
}

// hasNoNilNodes returns false for a tree whose JSON had null where a node belongs.
func hasNoNilNodes(node *yamltree.Node) bool {
	if node == nil {
		return false
	}
	for _, child := range slices.Concat(node.List, node.Fields) {
		if !hasNoNilNodes(child) {
			return false
		}
	}
	return true
}
