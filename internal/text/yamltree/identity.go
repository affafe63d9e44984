package yamltree

import (
	"slices"
	"strconv"
	"strings"

	"camp/internal/text/validation"
)

// This file decides which item in one version of a list is which item in another. There are three ways to know:
//
//   - by the item's Origin, if the program has changed the tree, and so knows where each item came from;
//   - by the item's id, in the few lists whose items have one;
//   - by the item being unchanged.
//
// An item is never recognised by its position, or by being similar. A wrong guess would change the wrong item.

// IDFunc returns the id of an item, or "" if the item has none. keys is the path of the item's list without list
// positions, such as "tents.features".
type IDFunc func(keys string, item *Node) string

// WithOrigin returns a copy of an item that has another Origin. The Origin 0 makes it a new item.
func (n *Node) WithOrigin(origin int) *Node {
	item := *n
	item.Origin = origin
	return &item
}

// ItemAt returns the item of a list that has an Origin, or nil.
func (n *Node) ItemAt(origin int) *Node {
	items := n.items()
	i := indexOfOrigin(items, origin)
	if i < 0 {
		return nil
	}
	return n.placeChild(items[i], strconv.Itoa(i))
}

// recognise maps each item of after to the same item of before, by its id or by its being unchanged.
// It leaves out an item that cannot be recognised for certain.
func recognise(before, after []*Node, keys string, idOf IDFunc) map[*Node]*Node {
	found := recogniseByID(before, after, func(item *Node) string { return idOf(keys, item) })
	addUnchanged(found, before, after)
	return found
}

// recogniseByID maps an item of after to the item of before that has its id. It ignores an id that a list has twice.
func recogniseByID(before, after []*Node, idOf func(*Node) string) map[*Node]*Node {
	found := map[*Node]*Node{}
	beforeByID := groupBy(before, idOf)
	for id, items := range groupBy(after, idOf) {
		if id != "" && len(items) == 1 && len(beforeByID[id]) == 1 {
			found[items[0]] = beforeByID[id][0]
		}
	}
	return found
}

// addUnchanged adds to found the remaining items of after that are equal to an item of before.
func addUnchanged(found map[*Node]*Node, before, after []*Node) {
	isHandled := map[*Node]bool{}
	for _, item := range found {
		isHandled[item] = true
	}
	remaining := filter(after, func(item *Node) bool { return found[item] == nil })
	remainingByTexts := groupBy(remaining, sortedTexts)

	for _, item := range before {
		if isHandled[item] {
			continue
		}
		isEqual := func(other *Node) bool { return Equal(item, other) }
		equalAfter := filter(remainingByTexts[sortedTexts(item)], isEqual)
		if len(equalAfter) == 0 {
			continue
		}
		// Equal items are paired in their order. But if one of them has changed or gone, nobody can say which one,
		// so none of them is paired.
		equalBefore := filter(before, isEqual)
		allRemain := len(equalAfter) >= len(equalBefore)
		for i, original := range equalBefore {
			isHandled[original] = true
			if allRemain {
				found[equalAfter[i]] = original
			}
		}
	}
}

func filter(items []*Node, keep func(*Node) bool) []*Node {
	return slices.DeleteFunc(slices.Clone(items), func(item *Node) bool { return !keep(item) })
}

func groupBy(items []*Node, keyOf func(*Node) string) map[string][]*Node {
	groups := map[string][]*Node{}
	for _, item := range items {
		key := keyOf(item)
		groups[key] = append(groups[key], item)
	}
	return groups
}

// sortedTexts joins all the texts of an item into a string that is the same for equal items. When the items of a long
// list are grouped by that string, few of them have to be compared.
func sortedTexts(node *Node) string {
	texts := []string{node.Text}
	for _, child := range slices.Concat(node.List, node.Fields) {
		texts = append(texts, sortedTexts(child))
	}
	slices.Sort(texts)
	return strings.Join(texts, "")
}

// Moves says where the items of a tree's lists went in a change. Its keys are the paths of the lists that changed.
// For each item that a list had before, it holds the new place, counted from 1, or 0 if the item was removed.
//
// For example, Moves{"tents": {2, 0, 1}} means that the tents A, B, C became C, A.
type Moves map[string][]int

// MovesOf compares a tree with a tree that was made from it, and whose Origins therefore refer to it.
func MovesOf(before, after *Node) Moves {
	moves := Moves{}
	moves.record(before, after, "")
	return moves
}

func (m Moves) record(before, after *Node, path string) {
	if Equal(before, after) {
		return
	}
	if !anyIsList(before, after) {
		for _, field := range before.Fields {
			m.record(field, after.child(field.Key), Join(path, field.Key))
		}
		return
	}
	itemsAfter := after.filledItems()
	for i, item := range before.filledItems() {
		newIndex := slices.IndexFunc(itemsAfter, func(other *Node) bool { return other.Origin == item.Origin })
		m[path] = append(m[path], newIndex+1)
		if newIndex >= 0 {
			m.record(item, itemsAfter[newIndex], Join(path, strconv.Itoa(i)))
		}
	}
}

// MatchItems returns a copy of tree whose Origins refer to other, as if the tree had been made from other.
//
// moves says where the items of tree are in other, and may be nil. In a list that moves does not cover, items are
// recognised by their id or by being unchanged. An item that is not found in other becomes a new item.
func MatchItems(tree, other *Node, moves Moves, idOf IDFunc) *Node {
	return itemMatcher{moves: moves, idOf: idOf}.match(tree, other, treePath{})
}

type itemMatcher struct {
	moves Moves
	idOf  IDFunc
}

func (m itemMatcher) match(tree, other *Node, at treePath) *Node {
	matched := &Node{Key: tree.Key}
	if !anyIsList(tree, other) {
		matched.Text = tree.Text
		for _, field := range tree.Fields {
			matched.Fields = append(matched.Fields, m.match(field, other.child(field.Key), at.field(field.Key)))
		}
		return matched
	}
	items := tree.filledItems()
	counterparts := m.counterparts(items, other.filledItems(), at)
	for i, item := range items {
		counterpart := counterparts[item]
		if counterpart == nil {
			matched.List = append(matched.List, item.WithOrigin(0))
			continue
		}
		matchedItem := m.match(item, counterpart, at.item(i))
		matched.List = append(matched.List, matchedItem.WithOrigin(counterpart.Origin))
	}
	return matched
}

// counterparts maps each of the items to the same item among the others.
func (m itemMatcher) counterparts(items, others []*Node, at treePath) map[*Node]*Node {
	places, isKnown := m.moves[at.path]
	if !isKnown || len(places) != len(items) {
		return recognise(others, items, at.keys, m.idOf)
	}
	counterparts := map[*Node]*Node{}
	for i, place := range places {
		if place > 0 && place <= len(others) {
			counterparts[items[i]] = others[place-1]
		}
	}
	return counterparts
}

// treePath is the place of a node in a tree.
type treePath struct {
	path string // With list positions, such as "tents.2.features".
	keys string // Without them, such as "tents.features".
}

func (p treePath) field(key string) treePath {
	return treePath{path: Join(p.path, key), keys: Join(p.keys, key)}
}

func (p treePath) item(index int) treePath {
	return treePath{path: Join(p.path, strconv.Itoa(index)), keys: p.keys}
}

func (p treePath) position() validation.Position { return validation.Position{Path: p.path} }
