package yamltree

import (
	"slices"

	"camp/internal/text/validation"
)

// Lists are merged through a table that has one row for each item. In this example, mine has changed A and added C,
// while theirs has added D at the top:
//
//	base  mine  theirs     result
//	-     -     D          D
//	A     A2    A          A2
//	B     B     B          B
//	-     C     -          C

// itemVersions is one row of that table. A field is nil if its list does not have the item.
type itemVersions struct{ base, mine, theirs *Node }

// isOnlyTheirs reports an item that theirs has added. It may also be an item of base that theirs has changed, if the
// item has no id by which it can be recognised.
func (v *itemVersions) isOnlyTheirs() bool { return v.base == nil && v.mine == nil }

// isGoneFromTheirs reports an item of base that cannot be found in theirs.
func (v *itemVersions) isGoneFromTheirs() bool { return v.base != nil && v.theirs == nil }

// mergeLists merges three versions of a list. The result has the order of theirs, unless mine has reordered the items.
func (m *merger) mergeLists(base, mine, theirs []*Node, at treePath) []*Node {
	baseItemOf := recognise(base, theirs, at.keys, m.idOf)
	var rows []*itemVersions
	for _, item := range theirs {
		rows = append(rows, &itemVersions{base: baseItemOf[item], theirs: item})
	}
	rows = addMine(rows, base, mine)

	if bothReordered(rows, mine) || hasUntraceableChange(rows, base, mine) {
		m.conflicts.AddError(at.position(), validation.ListChangedMeanwhile)
	}
	if isReordered(mine) {
		reorder(rows, mine)
	}
	return m.mergeRows(rows, at)
}

// mergeRows turns each row into one item of the result, or into none if mine has removed the item.
func (m *merger) mergeRows(rows []*itemVersions, list treePath) []*Node {
	var merged []*Node
	hasGoneItem := slices.ContainsFunc(rows, (*itemVersions).isGoneFromTheirs)
	for _, row := range rows {
		at := list.item(len(merged))
		switch {
		case row.base == nil && row.theirs != nil: // Theirs has added the item, and perhaps mine has too.
			if hasGoneItem && row.isOnlyTheirs() {
				// The item that is gone may have become this one. Only the owner can say.
				m.conflicts.AddError(at.position(), validation.ItemNewMeanwhile)
			}
			merged = append(merged, row.theirs)
		case row.base == nil: // Only mine has added the item.
			merged = append(merged, row.mine.WithOrigin(0))
		case row.theirs == nil: // Mine has changed an item that cannot be found in theirs.
			m.conflicts.AddError(at.position(), validation.ItemGoneMeanwhile)
			merged = append(merged, row.mine.WithOrigin(0))
		case row.mine != nil: // All three lists have the item.
			item := m.merge(row.base, row.mine, row.theirs, at)
			merged = append(merged, item.WithOrigin(row.theirs.Origin))
		case !Equal(row.base, row.theirs): // Mine has removed an item that theirs has changed.
			m.conflicts.AddError(list.position(), validation.RemovedItemChanged, "item", row.theirs.Title())
		}
	}
	return merged
}

// addMine puts each item of mine into the row that has the same item of theirs, or else into a new row.
func addMine(rows []*itemVersions, base, mine []*Node) []*itemVersions {
	for i, item := range mine {
		var baseItem *Node
		if index := indexOfOrigin(base, item.Origin); index >= 0 {
			baseItem = base[index]
		}
		if index := rowOf(rows, baseItem); index >= 0 {
			rows[index].mine = item
			continue
		}
		if baseItem != nil && Equal(baseItem, item) {
			continue // Theirs has changed or removed an item that mine did not touch.
		}
		// Both sides may have added the same item, or changed an item in the same way.
		isSame := func(row *itemVersions) bool { return row.isOnlyTheirs() && Equal(row.theirs, item) }
		if index := slices.IndexFunc(rows, isSame); index >= 0 {
			rows[index].mine = item
			continue
		}
		rows = slices.Insert(rows, placeForNewRow(rows, base, mine, i), &itemVersions{base: baseItem, mine: item})
	}
	return rows
}

// indexOfOrigin returns the index of the item that has an Origin, or -1. It never finds a new item.
func indexOfOrigin(items []*Node, origin int) int {
	if origin == 0 {
		return -1
	}
	return slices.IndexFunc(items, func(item *Node) bool { return item.Origin == origin })
}

// rowOf returns the index of the row that has an item of base. It returns -1 if there is none, or if the item is nil.
func rowOf(rows []*itemVersions, baseItem *Node) int {
	if baseItem == nil {
		return -1
	}
	return slices.IndexFunc(rows, func(row *itemVersions) bool { return row.base == baseItem })
}

// isRemovedFrom reports whether mine has removed an item of base.
func isRemovedFrom(mine []*Node, baseItem *Node) bool {
	return indexOfOrigin(mine, baseItem.Origin) < 0
}

// placeForNewRow returns the index at which to insert a row for mine[i], so that it stays beside the neighbours that
// it has in mine.
func placeForNewRow(rows []*itemVersions, base, mine []*Node, i int) int {
	following := base // The items of base that come after the previous item of mine.
	previousRow := -1
	if i > 0 {
		previous := mine[i-1]
		previousRow = slices.IndexFunc(rows, func(row *itemVersions) bool { return row.mine == previous })
		if previous.Origin == 0 {
			return previousRow + 1 // New items that follow each other stay together.
		}
		following = base[indexOfOrigin(base, previous.Origin)+1:]
	}

	// An item that stands where mine has removed another takes the place of the removed item.
	if len(following) > 0 && isRemovedFrom(mine, following[0]) {
		if index := rowOf(rows, following[0]); index >= 0 {
			return index
		}
	}
	if i == 0 || previousRow >= 0 {
		return previousRow + 1
	}

	// The previous item cannot be found in theirs, so the new row goes before the next item that can.
	for _, baseItem := range following {
		if index := rowOf(rows, baseItem); index >= 0 {
			return index
		}
	}
	return len(rows)
}

// bothReordered reports whether mine and theirs have both changed the order of the items.
func bothReordered(rows []*itemVersions, mine []*Node) bool {
	var baseInTheirOrder []*Node
	for _, row := range rows {
		if row.base != nil && row.theirs != nil {
			baseInTheirOrder = append(baseInTheirOrder, row.base)
		}
	}
	return isReordered(mine) && isReordered(baseInTheirOrder)
}

// hasUntraceableChange reports whether mine has removed or moved an item that cannot be found in theirs, while theirs
// has an unknown item that may be the same one. The merge then cannot know whether to remove or move that item.
func hasUntraceableChange(rows []*itemVersions, base, mine []*Node) bool {
	if !slices.ContainsFunc(rows, (*itemVersions).isOnlyTheirs) {
		return false
	}
	mineIsReordered := isReordered(mine)
	return slices.ContainsFunc(base, func(baseItem *Node) bool {
		hasNoRow := rowOf(rows, baseItem) < 0
		return hasNoRow && (mineIsReordered || isRemovedFrom(mine, baseItem))
	})
}

// isReordered reports whether the items that are not new have left the order of their Origins.
func isReordered(items []*Node) bool {
	oldItems := filter(items, func(item *Node) bool { return item.Origin != 0 })
	return !slices.IsSortedFunc(oldItems, func(a, b *Node) int { return a.Origin - b.Origin })
}

// reorder puts the rows that have an item of mine into the order of mine. The other rows stay where they are.
func reorder(rows []*itemVersions, mine []*Node) {
	var indexes []int
	var myRows []*itemVersions
	for i, row := range rows {
		if row.mine != nil {
			indexes = append(indexes, i)
			myRows = append(myRows, row)
		}
	}
	slices.SortFunc(myRows, func(a, b *itemVersions) int {
		return slices.Index(mine, a.mine) - slices.Index(mine, b.mine)
	})
	for i, index := range indexes {
		rows[index] = myRows[i]
	}
}
