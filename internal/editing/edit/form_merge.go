package edit

import (
	"slices"
	"strings"

	"camp/internal/editing/form"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// merge is a three-way merge: what the owner changed between Base and Tree is applied to the current file, which
// somebody else may have changed meanwhile.
func (f Form) merge(saver *Saver, current *State) change {
	f.Tree = form.WithoutBlankItems(f.Tree)
	currentTree := f.fileTree(current)
	if currentTree == nil {
		return refuse(f.File(current), validation.FixFileFirst)
	}
	if problems := append(f.Build(f.Tree).CheckKeys(), f.CheckOffers(f.Tree)...); problems != nil {
		return change{problems: problems, rebased: f}
	}
	wasDeletedMeanwhile := currentTree.IsEmpty() && !f.Base.IsEmpty()
	if wasDeletedMeanwhile {
		f.Base = currentTree
		return change{problems: validation.OneError(validation.Position{}, validation.PageGoneMeanwhile), rebased: f}
	}

	if !f.IsPage() {
		f.GoneTents = goneTents(f.Tents, formTents(current.Site))
	}
	merged, conflicts := yamltree.Merge(f.Base, f.Tree, currentTree, f.itemID)
	var c change
	switch {
	case f.IsPage() && currentTree.IsEmpty():
		c = current.changePage("", merged)
	case f.IsPage():
		c = current.changePage(f.Page, merged)
	default:
		c = f.mergeSite(saver, current, merged)
		conflicts = f.rewordPriceConflicts(conflicts)
		conflicts = append(conflicts, f.usesOfGoneTents(currentTree, merged)...)
	}
	if conflicts != nil {
		// The other problems may only be results of the conflicts. If they are real, the next save reports them.
		c.problems = conflicts
	}
	c.rebased = f.withTrees(current, currentTree, merged)
	return c
}

// mergeSite turns the merged tree of the site file into a change.
func (f Form) mergeSite(saver *Saver, current *State, merged *yamltree.Node) change {
	withIDs, idProblems := saver.assignTentIDs(current, merged)
	c := current.changeSite(withIDs)
	c.problems = append(idProblems, c.problems...)
	c.showsErrorAt = func(at validation.Position) bool {
		return at.File == current.Source.Site && at.Path != "" && f.Covers(at.Keys())
	}
	return c
}

// itemID is like the function itemID, but returns no id for a tent whose key may have passed to another tent.
func (f Form) itemID(keys string, item *yamltree.Node) string {
	id := itemID(keys, item)
	if slices.ContainsFunc(f.GoneTents, func(tent form.Tent) bool { return strings.EqualFold(tent.Key, id) }) {
		return ""
	}
	return id
}

// rewordPriceConflicts adapts the conflicts to the form of tent prices. That form lists the tents, but cannot add or
// remove one. So a tent that has gone gets a message of its own, and a tent that is new is no conflict.
func (f Form) rewordPriceConflicts(conflicts validation.Problems) validation.Problems {
	var reworded validation.Problems
	for _, conflict := range conflicts {
		if !f.Covers(conflict.Keys()) {
			switch conflict.Reason.Code {
			case validation.ItemGoneMeanwhile:
				conflict.Reason = validation.New(validation.PricedTentGone)
			case validation.ItemNewMeanwhile:
				continue
			}
		}
		reworded = append(reworded, conflict)
	}
	return reworded
}

// usesOfGoneTents returns a conflict for each use of one of GoneTents that the form adds or changes.
func (f Form) usesOfGoneTents(currentTree, merged *yamltree.Node) validation.Problems {
	var conflicts validation.Problems
	for _, use := range tentUses(merged) {
		if use.isUnchangedIn(currentTree) {
			continue
		}
		for _, tent := range f.GoneTents {
			if use.key == tent.Key {
				at := validation.Position{Path: use.value.Path}
				conflicts.AddError(at, validation.TentGoneMeanwhile, "tent", tent.Name)
			}
		}
	}
	return conflicts
}
