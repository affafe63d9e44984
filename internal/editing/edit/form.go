package edit

import (
	"encoding/json"
	"errors"
	"net/url"
	"slices"
	"strings"

	"camp/internal/editing/form"
	"camp/internal/pricing/calendar"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Form is the generic form, for some keys of the site file or for one page. It carries the tree that it was opened on,
// so that a save changes only what the owner has changed, and undoes nobody else's work.
type Form struct {
	form.Spec
	Page string // the page's name; "" for a new page, and for the site file

	Base *yamltree.Node // what the form was opened on
	Tree *yamltree.Node // what it holds now. Each list item has the Origin that it has in Base, or none if it is new.
}

// SiteForm is a form for some keys of the site file.
func SiteForm(keys form.Spec, today calendar.Day) Form {
	keys.Root = siteFile.root
	keys.Today = today
	return Form{Spec: keys}
}

// PageForm is the form of a page, or for "" of a new one.
func PageForm(name string, today calendar.Day) Form {
	return Form{Spec: form.Spec{Root: pageFile.root, Today: today}, Page: name}
}

// IsPage is false for a form of the site file.
func (f Form) IsPage() bool { return f.Root == pageFile.root }

// File is the name of the file that the form edits.
func (f Form) File(now *State) string {
	if f.IsPage() {
		return now.PageFile(f.Page)
	}
	return now.Source.Site
}

// fileTree is the tree of that file, or nil if it cannot be read.
func (f Form) fileTree(now *State) *yamltree.Node {
	if f.IsPage() {
		return now.Page(f.Page)
	}
	return now.tree(now.Source.Site)
}

// Open fills the form from the files. It is false if its file cannot be read.
func (f Form) Open(now *State) (Form, bool) {
	tree := f.fileTree(now)
	if tree == nil {
		return f, false
	}
	return f.withTrees(now, tree, tree), true
}

func (f Form) withTrees(now *State, base, tree *yamltree.Node) Form {
	f.Base = f.Part(base)
	f.Tree = f.Part(tree)
	f.Tents = nil
	if !f.IsPage() && (f.Shows("rates") || f.Shows("tents")) {
		f.Tents = formTents(now.Site)
	}
	return f
}

// The hidden fields in which a form travels.
const (
	BaseField = "base"
	TreeField = "tree"
)

// formBase is what BaseField holds.
type formBase struct {
	Tree  *yamltree.Node
	Tents []form.Tent `json:",omitempty"`
}

// Hidden returns the values of the hidden fields. tree is "" while it is the same as the base.
func (f Form) Hidden() (base, tree string) {
	encode := func(value any) string {
		data, _ := json.Marshal(value) // These types always encode.
		return string(data)
	}
	base = encode(formBase{f.Base, f.Tents})
	tree = encode(f.Tree)
	if tree == encode(f.Base) {
		return base, ""
	}
	return base, tree
}

// ErrOutOfDate means that a post lacks the hidden fields of this version of the form.
var ErrOutOfDate = errors.New("the form's hidden fields cannot be read")

// Read fills the form from a post. It also returns the name of the control that a list's button has added or moved.
func (f Form) Read(posted url.Values) (filled Form, touched string, err error) {
	var start formBase
	if json.Unmarshal([]byte(posted.Get(BaseField)), &start) != nil || !hasNoNilNodes(start.Tree) {
		return f, "", ErrOutOfDate
	}
	shown := start.Tree
	if encoded := posted.Get(TreeField); encoded != "" {
		shown = &yamltree.Node{}
		if json.Unmarshal([]byte(encoded), shown) != nil || !hasNoNilNodes(shown) {
			return f, "", ErrOutOfDate
		}
	}
	f.Base = start.Tree
	f.Tents = start.Tents
	f.Tree, touched = f.Build(shown).Read(posted)
	return f, touched, nil
}

// hasNoNilNodes is false for JSON that has null where a node belongs.
func hasNoNilNodes(n *yamltree.Node) bool {
	return n != nil &&
		!slices.ContainsFunc(
			slices.Concat(n.List, n.Fields),
			func(child *yamltree.Node) bool { return !hasNoNilNodes(child) },
		)
}

func (f Form) merge(e *Saver, now *State) change {
	f.Tree = form.WithoutBlankItems(f.Tree)
	theirs := f.fileTree(now)
	if theirs == nil {
		return refuse(f.File(now), validation.FixFileFirst)
	}
	if problems := f.Build(f.Tree).CheckKeys(); problems != nil {
		return change{problems: problems, rebased: f}
	}
	if theirs.IsEmpty() && !f.Base.IsEmpty() {
		f.Base = theirs
		return change{problems: validation.OneError(validation.Position{}, validation.PageGoneMeanwhile), rebased: f}
	}

	if !f.IsPage() {
		f.GoneTents = goneTents(f.Tents, formTents(now.Site))
	}
	merged, conflicts := yamltree.Merge(f.Base, f.Tree, theirs, f.itemID)
	var c change
	switch {
	case f.IsPage() && theirs.IsEmpty():
		c = now.changePage("", merged)
	case f.IsPage():
		c = now.changePage(f.Page, merged)
	default:
		c = f.mergeSite(e, now, merged)
		conflicts = append(f.rewordPriceConflicts(conflicts), f.usesOfGoneTents(theirs, merged)...)
	}
	if conflicts != nil {
		// What else is wrong may only follow from the conflicts, and is named by the next save.
		c.problems = conflicts
	}
	c.rebased = f.withTrees(now, theirs, merged)
	return c
}

func (f Form) mergeSite(e *Saver, now *State, merged *yamltree.Node) change {
	merged, problems := e.assignTentIDs(now, merged)
	c := now.changeSite(merged)
	c.problems = append(problems, c.problems...)
	c.showsErrorAt = func(at validation.Position) bool {
		return at.File == now.Source.Site && at.Path != "" && f.Covers(at.Keys())
	}
	return c
}

// itemID gives no id to a tent whose key may have passed to another.
func (f Form) itemID(keys string, item *yamltree.Node) string {
	id := itemID(keys, item)
	if slices.ContainsFunc(f.GoneTents, func(tent form.Tent) bool { return strings.EqualFold(tent.Key, id) }) {
		return ""
	}
	return id
}

// rewordPriceConflicts rewords the conflicts in the list of tent prices, where no item can be added or removed.
func (f Form) rewordPriceConflicts(conflicts validation.Problems) (reworded validation.Problems) {
	for _, conflict := range conflicts {
		switch code := conflict.Reason.Code; {
		case f.Covers(conflict.Keys()):
		case code == validation.ItemGoneMeanwhile:
			conflict.Reason = validation.New(validation.PricedTentGone)
		case code == validation.ItemNewMeanwhile:
			continue
		}
		reworded = append(reworded, conflict)
	}
	return reworded
}

// usesOfGoneTents finds the prices and ticks that the form gives to a tent which cannot be found for certain.
func (f Form) usesOfGoneTents(theirs, merged *yamltree.Node) (conflicts validation.Problems) {
	for _, use := range tentUses(merged) {
		if same := theirs.At(use.list).ItemAt(use.item.Origin); same != nil && yamltree.Equal(same, use.item) {
			continue
		}
		for _, tent := range f.GoneTents {
			if use.key == tent.Key {
				conflicts.AddError(
					validation.Position{Path: use.value.Path},
					validation.TentGoneMeanwhile,
					"tent",
					tent.Name,
				)
			}
		}
	}
	return conflicts
}
