package yamltree

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"camp/internal/text/validation"
)

// Node is a YAML value whose scalars are still the text that was typed,
// so that +91…, a leading 0 and 2.10 are not read as numbers. A tree is never changed; With makes another.
type Node struct {
	validation.Position `json:"-"`
	Key                 string  `json:"k,omitempty"`
	Text                string  `json:"t,omitempty"`
	List                []*Node `json:"l,omitempty"`
	Fields              []*Node `json:"f,omitempty"`
	Slots               []*Node `json:"-"` // List with the items that were left blank
	Note                string  `json:"-"` // a comment to write above a new key or item

	// Origin is the key of a list item: its place, counted from 1, in the list that was read. It stays with the item
	// when that is changed or moved. A new item has none.
	Origin int `json:"o,omitempty"`
	// FormerKey is the key that an entry of a map had before it was renamed, so that it keeps its line and comment.
	FormerKey string `json:"-"`

	weight int // values below, long texts counting as several, with aliases written out
}

// IsEmpty reports a key that is absent or has no value.
func (n *Node) IsEmpty() bool { return n.Text == "" && len(n.List) == 0 && len(n.Fields) == 0 }

// IsBlank also reports keys or lists with nothing filled in.
func (n *Node) IsBlank() bool {
	filled := func(child *Node) bool { return !child.IsBlank() }
	return n.Text == "" && !slices.ContainsFunc(n.List, filled) && !slices.ContainsFunc(n.Fields, filled)
}

// Field returns the child with that key, or an empty node.
func (n *Node) Field(key string) *Node {
	if i := n.index(key); i >= 0 {
		return n.placeChild(n.Fields[i], key)
	}
	return n.placeChild(&Node{Position: n.Position, Key: key}, key)
}

// At follows a path of keys and list positions.
func (n *Node) At(path string) *Node {
	for key := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '.' }) {
		if i, err := strconv.Atoi(key); err == nil && i >= 0 && i < len(n.items()) {
			n = n.Items()[i]
		} else {
			n = n.Field(key)
		}
	}
	return n
}

// Has reports whether a key is there, even with no value.
func (n *Node) Has(key string) bool { return n.index(key) >= 0 }

// index takes "Check-In" for check_in. A name of the owner's own, such as a file's, is matched whole.
func (n *Node) index(key string) int {
	i := slices.IndexFunc(n.Fields, func(f *Node) bool { return f.Key == key })
	if i < 0 {
		return slices.IndexFunc(
			n.Fields,
			func(f *Node) bool { return SameKey(f.Key, key) && (isSchemaKey(key) || isSchemaKey(f.Key)) },
		)
	}
	return i
}

func isSchemaKey(key string) bool { return strings.Trim(key, "abcdefghijklmnopqrstuvwxyz_") == "" }

// SameKey ignores capitals and what parts the words of a key.
func SameKey(a, b string) bool {
	for {
		a, b = strings.TrimLeft(a, "_- "), strings.TrimLeft(b, "_- ")
		if a == "" || b == "" || a[0]|0x20 != b[0]|0x20 {
			return a == b
		}
		a, b = a[1:], b[1:]
	}
}

// Items are the entries of a list. A single entry may be written without its dash.
func (n *Node) Items() (items []*Node) {
	for i, item := range n.items() {
		items = append(items, n.placeChild(item, strconv.Itoa(i)))
	}
	return items
}

func (n *Node) items() []*Node {
	if len(n.List) == 0 && !n.IsEmpty() {
		return []*Node{n.WithOrigin(1)}
	}
	return n.List
}

// Entries are the children of a node whose keys are the owner's own.
func (n *Node) Entries() (entries []*Node) {
	for _, f := range n.Fields {
		entries = append(entries, n.placeChild(f, f.Key))
	}
	return entries
}

// placeChild gives the path to a copy, because an alias puts one node in several places.
func (n *Node) placeChild(child *Node, step string) *Node {
	placed := *child
	placed.Path, placed.Subject = Join(n.Path, step), cmp.Or(child.Title(), n.Subject)
	return &placed
}

// Join adds a step to a path.
func Join(path, step string) string {
	if path == "" || step == "" {
		return path + step
	}
	return path + "." + step
}

// Title is a node's first text, such as the name of a tent.
func (n *Node) Title() string {
	for _, children := range [][]*Node{n.Fields, n.List} {
		for _, child := range children {
			if title := child.Title(); title != "" {
				return title
			}
		}
	}
	return n.Text
}

// With returns a tree that has the value at a path of keys.
func (n *Node) With(path string, value *Node) *Node {
	key, rest, deeper := strings.Cut(path, ".")
	if deeper {
		value = n.Field(key).With(rest, value)
	}
	return n.WithKey(key, value)
}

// WithKey is With for one key, which may have dots in it.
func (n *Node) WithKey(key string, value *Node) *Node {
	changed := Node{Key: n.Key, Origin: n.Origin, Fields: slices.Clone(n.Fields)}
	child := *value
	if i := n.index(key); i >= 0 {
		child.Key, changed.Fields[i] = n.Fields[i].Key, &child
	} else if !value.IsBlank() {
		child.Key, changed.Fields = key, append(changed.Fields, &child)
	}
	return &changed
}

// MergedOver lays a tree over another: where both have a value, n's counts.
func (n *Node) MergedOver(base *Node) *Node {
	if n.IsEmpty() {
		return base
	}
	if n.Fields == nil || base.Fields == nil {
		return n
	}
	merged := *n
	merged.Fields = slices.Clone(n.Fields)
	for _, field := range base.Fields {
		if i := n.index(field.Key); i < 0 {
			merged.Fields = append(merged.Fields, field)
		} else {
			value := *n.Fields[i].MergedOver(field)
			value.Key, merged.Fields[i] = n.Fields[i].Key, &value
		}
	}
	return &merged
}

// Equal compares values. The order of keys, and keys with nothing under them, do not count.
func Equal(a, b *Node) bool {
	switch {
	case len(a.List)+len(b.List) > 0:
		return slices.EqualFunc(a.filledItems(), b.filledItems(), Equal)
	case a.Text != b.Text:
		return false
	}
	return !slices.ContainsFunc(keysOf(a, b), func(key string) bool { return !Equal(a.child(key), b.child(key)) })
}

var absentNode = &Node{}

// child is Field without the cost of a position.
func (n *Node) child(key string) *Node {
	if i := n.index(key); i >= 0 {
		return n.Fields[i]
	}
	return absentNode
}

func (n *Node) filledItems() []*Node {
	return slices.DeleteFunc(slices.Clone(n.items()), (*Node).IsBlank)
}

// keysOf lists the keys of several nodes, each once.
func keysOf(nodes ...*Node) (keys []string) {
	for i, n := range nodes {
		for _, f := range n.Fields {
			if !slices.ContainsFunc(nodes[:i], func(earlier *Node) bool { return earlier.child(f.Key) != absentNode }) {
				keys = append(keys, f.Key)
			}
		}
	}
	return keys
}
