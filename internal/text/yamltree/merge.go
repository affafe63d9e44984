package yamltree

import (
	"slices"
	"strings"

	"camp/internal/text/validation"
)

// Merge makes in theirs the changes that lead from base to mine. The items of mine have their Origins in base, and
// those of the result have theirs in theirs.
//
// Where both sides have changed the same thing, the result keeps what mine has, and a conflict says so.
// The path of a conflict is one of the result.
func Merge(base, mine, theirs *Node, idOf IDFunc) (merged *Node, conflicts validation.Problems) {
	m := merger{idOf: idOf}
	merged = m.merge(base, mine, theirs, treePath{})
	return merged, m.conflicts
}

type merger struct {
	idOf      IDFunc
	conflicts validation.Problems
}

func (m *merger) merge(base, mine, theirs *Node, at treePath) *Node {
	switch {
	case Equal(base, mine) || Equal(mine, theirs):
		return theirs
	case len(base.List)+len(mine.List)+len(theirs.List) > 0:
		return &Node{List: m.mergeLists(base.filledItems(), mine.filledItems(), theirs.filledItems(), at)}
	case base.Text+mine.Text+theirs.Text == "":
		merged := theirs
		for _, key := range keysOf(mine, base) {
			merged = merged.WithKey(key, m.merge(base.child(key), mine.child(key), theirs.child(key), at.field(key)))
		}
		return merged
	case Equal(base, theirs):
		return mine
	}
	if text, ok := mergeParagraphs(base.Text, mine.Text, theirs.Text); ok {
		return &Node{Text: text}
	}
	if theirs.IsBlank() {
		m.conflicts.AddError(validation.Position{Path: at.path}, validation.EmptiedMeanwhile)
	} else {
		m.conflicts.AddError(validation.Position{Path: at.path}, validation.ChangedMeanwhile, "text", theirs.Title())
	}
	return mine
}

// mergeParagraphs succeeds where the two sides have changed different paragraphs of a text.
func mergeParagraphs(base, mine, theirs string) (string, bool) {
	if !strings.Contains(base, "\n\n") {
		return "", false
	}
	m := merger{idOf: func(string, *Node) string { return "" }}
	before := paragraphsOf(base)
	edited := MatchItems(paragraphsOf(mine), before, nil, m.idOf)
	var texts []string
	for _, paragraph := range m.mergeLists(before.filledItems(), edited.List, paragraphsOf(theirs).filledItems(), treePath{}) {
		texts = append(texts, paragraph.Text)
	}
	return strings.Join(texts, "\n\n"), m.conflicts == nil
}

func paragraphsOf(text string) *Node {
	list := &Node{}
	for i, paragraph := range strings.Split(text, "\n\n") {
		list.List = append(list.List, &Node{Text: paragraph, Origin: i + 1})
	}
	return list
}

// itemVersions is one item as each of the three lists has it. It is nil where a list lacks the item.
type itemVersions struct{ base, mine, theirs *Node }

func (v *itemVersions) isOnlyTheirs() bool { return v.base == nil && v.mine == nil }

// mergeLists keeps their order, unless mine has another than base.
func (m *merger) mergeLists(base, mine, theirs []*Node, at treePath) (merged []*Node) {
	inBase := recognise(base, theirs, at.keys, m.idOf)
	var rows []*itemVersions
	for _, item := range theirs {
		rows = append(rows, &itemVersions{base: inBase[item], theirs: item})
	}
	rows = addMine(rows, base, mine)

	if m.isAmbiguous(rows, base, mine) {
		m.conflicts.AddError(validation.Position{Path: at.path}, validation.ListChangedMeanwhile)
	}
	if isReordered(mine) {
		reorder(rows, mine)
	}
	hasGoneItem := slices.ContainsFunc(rows, func(row *itemVersions) bool { return row.base != nil && row.theirs == nil })
	for _, row := range rows {
		here := at.item(len(merged))
		switch {
		case row.base == nil && row.theirs != nil:
			if hasGoneItem && row.isOnlyTheirs() {
				// The item that is gone may have become this one. Only the owner can say.
				m.conflicts.AddError(validation.Position{Path: here.path}, validation.ItemNewMeanwhile)
			}
			merged = append(merged, row.theirs)
		case row.base == nil:
			merged = append(merged, row.mine.WithOrigin(0))
		case row.theirs == nil:
			m.conflicts.AddError(validation.Position{Path: here.path}, validation.ItemGoneMeanwhile)
			merged = append(merged, row.mine.WithOrigin(0))
		case row.mine != nil:
			merged = append(merged, m.merge(row.base, row.mine, row.theirs, here).WithOrigin(row.theirs.Origin))
		case !Equal(row.base, row.theirs):
			m.conflicts.AddError(
				validation.Position{Path: at.path},
				validation.RemovedItemChanged,
				"item",
				row.theirs.Title(),
			)
		}
	}
	return merged
}

// addMine puts each item of mine into the row of the same item of theirs, or into a new row.
func addMine(rows []*itemVersions, base, mine []*Node) []*itemVersions {
	for i, item := range mine {
		var original *Node
		if at := indexOfOrigin(base, item.Origin); at >= 0 {
			original = base[at]
		}
		if at := rowOf(rows, original); at >= 0 {
			rows[at].mine = item
			continue
		}
		if original != nil && Equal(original, item) {
			continue // They have changed or removed an item that mine did not touch.
		}
		// Both sides may have added the same item, or changed one in the same way.
		isSame := func(row *itemVersions) bool { return row.isOnlyTheirs() && Equal(row.theirs, item) }
		if at := slices.IndexFunc(rows, isSame); at >= 0 {
			rows[at].mine = item
			continue
		}
		rows = slices.Insert(rows, placeForNewRow(rows, base, mine, i), &itemVersions{base: original, mine: item})
	}
	return rows
}

func indexOfOrigin(items []*Node, origin int) int {
	return slices.IndexFunc(items, func(item *Node) bool { return origin != 0 && item.Origin == origin })
}

func rowOf(rows []*itemVersions, original *Node) int {
	return slices.IndexFunc(rows, func(row *itemVersions) bool { return original != nil && row.base == original })
}

// placeForNewRow keeps an item of mine beside the neighbours that it has there.
func placeForNewRow(rows []*itemVersions, base, mine []*Node, i int) int {
	following := base
	previousRow := -1
	if i > 0 {
		following = base[indexOfOrigin(base, mine[i-1].Origin)+1:]
		previousRow = slices.IndexFunc(rows, func(row *itemVersions) bool { return row.mine == mine[i-1] })
		if mine[i-1].Origin == 0 {
			return previousRow + 1
		}
	}
	// An item that stands where mine has removed one goes into that one's place.
	if len(following) > 0 && indexOfOrigin(mine, following[0].Origin) < 0 && rowOf(rows, following[0]) >= 0 {
		return rowOf(rows, following[0])
	}
	if i == 0 || previousRow >= 0 {
		return previousRow + 1
	}
	for _, original := range following {
		if at := rowOf(rows, original); at >= 0 {
			return at
		}
	}
	return len(rows)
}

// isAmbiguous reports that mine has removed or moved an item that cannot be found, while theirs has one that it may have
// become, or that both sides have changed the order.
func (m *merger) isAmbiguous(rows []*itemVersions, base, mine []*Node) bool {
	var theirOrder []*Node
	for _, row := range rows {
		if row.base != nil && row.theirs != nil {
			theirOrder = append(theirOrder, row.base)
		}
	}
	reordered := isReordered(mine)
	if reordered && isReordered(theirOrder) {
		return true
	}
	isLost := func(original *Node) bool {
		return rowOf(rows, original) < 0 && (reordered || indexOfOrigin(mine, original.Origin) < 0)
	}
	return slices.ContainsFunc(rows, (*itemVersions).isOnlyTheirs) && slices.ContainsFunc(base, isLost)
}

func isReordered(items []*Node) bool {
	kept := filter(items, func(item *Node) bool { return item.Origin != 0 })
	return !slices.IsSortedFunc(kept, func(a, b *Node) int { return a.Origin - b.Origin })
}

// reorder puts the rows that mine has into its order. The other rows stay where they are.
func reorder(rows []*itemVersions, mine []*Node) {
	var places []int
	var moved []*itemVersions
	for i, row := range rows {
		if row.mine != nil {
			places = append(places, i)
			moved = append(moved, row)
		}
	}
	slices.SortFunc(moved, func(a, b *itemVersions) int { return slices.Index(mine, a.mine) - slices.Index(mine, b.mine) })
	for i, at := range places {
		rows[at] = moved[i]
	}
}
