package yamltree

import (
	"slices"
	"strconv"
	"strings"
)

// A list item is known in one of three ways, and never by its position or by likeness:
//
//   - by its Origin, when a program has changed the tree and so knows where each item came from;
//   - by its id, in the few lists whose items have one;
//   - by being unchanged.

// IDFunc returns the id of an item, or "" if it has none. keys is its list's path without list positions.
type IDFunc func(keys string, item *Node) string

// recognise finds each item of after among those of before, by its id or by being unchanged.
// An item that cannot be found for certain is not in the result.
func recognise(before, after []*Node, keys string, idOf IDFunc) map[*Node]*Node {
	found := map[*Node]*Node{}
	taken := map[*Node]bool{}
	id := func(item *Node) string { return idOf(keys, item) }

	beforeByID := groupBy(before, id)
	for name, items := range groupBy(after, id) {
		if name != "" && len(items) == 1 && len(beforeByID[name]) == 1 {
			found[items[0]] = beforeByID[name][0]
			taken[beforeByID[name][0]] = true
		}
	}

	afterByContent := groupBy(
		slices.DeleteFunc(slices.Clone(after), func(item *Node) bool { return found[item] != nil }),
		sortedTexts,
	)
	for _, item := range before {
		if taken[item] {
			continue
		}
		isEqual := func(other *Node) bool { return Equal(item, other) }
		copies := filter(afterByContent[sortedTexts(item)], isEqual)
		if len(copies) == 0 {
			continue
		}
		// When one of several equal items has changed or gone, nobody can say which.
		originals := filter(before, isEqual)
		for i, original := range originals {
			taken[original] = true
			if len(copies) >= len(originals) {
				found[copies[i]] = original
			}
		}
	}
	return found
}

func filter(items []*Node, keep func(*Node) bool) []*Node {
	return slices.DeleteFunc(slices.Clone(items), func(item *Node) bool { return !keep(item) })
}

func groupBy(items []*Node, key func(*Node) string) map[string][]*Node {
	groups := map[string][]*Node{}
	for _, item := range items {
		groups[key(item)] = append(groups[key(item)], item)
	}
	return groups
}

// sortedTexts is the same for equal items, so that a long list needs few comparisons.
func sortedTexts(n *Node) string {
	texts := []string{n.Text}
	for _, child := range slices.Concat(n.List, n.Fields) {
		texts = append(texts, sortedTexts(child))
	}
	slices.Sort(texts)
	return strings.Join(texts, "")
}

// WithOrigin returns an item that stands for another. Origin 0 makes it a new one.
func (n *Node) WithOrigin(origin int) *Node {
	item := *n
	item.Origin = origin
	return &item
}

// ItemAt returns the item of a list that has an Origin, or nil.
func (n *Node) ItemAt(origin int) *Node {
	for i, item := range n.items() {
		if origin != 0 && item.Origin == origin {
			return n.placeChild(item, strconv.Itoa(i))
		}
	}
	return nil
}

// Moves says where the items of a tree's lists went in a change. For the path of each list that changed, it has the
// new place of each item, counted from 1, or 0 for an item that was removed.
type Moves map[string][]int

// MovesOf compares a tree with one that was made from it.
func MovesOf(before, after *Node) Moves {
	moves := Moves{}
	moves.record(before, after, "")
	return moves
}

func (m Moves) record(before, after *Node, path string) {
	if Equal(before, after) {
		return
	}
	if len(before.List)+len(after.List) == 0 {
		for _, field := range before.Fields {
			m.record(field, after.child(field.Key), Join(path, field.Key))
		}
		return
	}
	items := after.filledItems()
	for i, item := range before.filledItems() {
		place := slices.IndexFunc(items, func(other *Node) bool { return other.Origin == item.Origin })
		m[path] = append(m[path], place+1)
		if place >= 0 {
			m.record(item, items[place], Join(path, strconv.Itoa(i)))
		}
	}
}

// MatchItems returns a tree as if it had been made from another: each of its items has the Origin of the same item there.
// Where moves has no word of a list, and it may be nil, items are found by their id or by being unchanged.
func MatchItems(tree, other *Node, moves Moves, idOf IDFunc) *Node {
	return itemMatcher{moves, idOf}.match(tree, other, treePath{})
}

type itemMatcher struct {
	moves Moves
	idOf  IDFunc
}

// treePath is a path, with and without its list positions.
type treePath struct{ path, keys string }

func (p treePath) field(key string) treePath { return treePath{Join(p.path, key), Join(p.keys, key)} }
func (p treePath) item(i int) treePath       { return treePath{Join(p.path, strconv.Itoa(i)), p.keys} }

func (r itemMatcher) match(tree, other *Node, at treePath) *Node {
	related := &Node{Key: tree.Key}
	if len(tree.List)+len(other.List) == 0 {
		related.Text = tree.Text
		for _, field := range tree.Fields {
			related.Fields = append(related.Fields, r.match(field, other.child(field.Key), at.field(field.Key)))
		}
		return related
	}
	items := tree.filledItems()
	same := r.sameItems(items, other.filledItems(), at)
	for i, item := range items {
		if same[item] == nil {
			related.List = append(related.List, item.WithOrigin(0))
		} else {
			related.List = append(related.List, r.match(item, same[item], at.item(i)).WithOrigin(same[item].Origin))
		}
	}
	return related
}

func (r itemMatcher) sameItems(items, others []*Node, at treePath) map[*Node]*Node {
	places, isKnown := r.moves[at.path]
	if !isKnown || len(places) != len(items) {
		return recognise(others, items, at.keys, r.idOf)
	}
	same := map[*Node]*Node{}
	for i, place := range places {
		if place > 0 && place <= len(others) {
			same[items[i]] = others[place-1]
		}
	}
	return same
}
