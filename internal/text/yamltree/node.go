package yamltree

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"camp/internal/text/validation"
)

// Node is one YAML value: a text, a list or a map. A text stays as it was typed, so that "+91…", "007" and "2.10"
// are not read as numbers.
//
// Do not change a tree, because trees share nodes. With, WithKey and WithOrigin return changed copies.
type Node struct {
	validation.Position `json:"-"`

	Key    string  `json:"k,omitempty"` // The key under which a map holds this node.
	Text   string  `json:"t,omitempty"` // The value, if it is a text.
	List   []*Node `json:"l,omitempty"` // The items, if the value is a list.
	Fields []*Node `json:"f,omitempty"` // The children, each with its Key, if the value is a map.

	// Slots is List together with the items that were left blank, so it has one node for each dash in the file.
	Slots []*Node `json:"-"`
	// Note is a comment that Write puts above a new key or item. See also KeepEmpty.
	Note string `json:"-"`
	// Origin identifies a list item. It is the item's place, counted from 1, in the list that was read, and it stays
	// the same when the item is changed or moved. The Origin of a new item is 0.
	Origin int `json:"o,omitempty"`
	// FormerKey is the key that an entry of a map had before it was renamed. Write uses it to keep the entry's line
	// and comment.
	FormerKey string `json:"-"`

	// weight is the number of values in this node and below it. A long text counts as several values, and an alias
	// counts as all the values that it stands for.
	weight int
}

// absentNode is what child returns for a key that does not exist.
var absentNode = &Node{}

// IsEmpty reports whether the node has no text, no items and no keys. The node of an absent key is empty.
func (n *Node) IsEmpty() bool {
	return n.Text == "" && len(n.List) == 0 && len(n.Fields) == 0
}

// IsBlank reports whether there is no text in the node or anywhere below it. For example, a map whose keys have no
// values is blank, although it is not empty.
func (n *Node) IsBlank() bool {
	isFilled := func(child *Node) bool { return !child.IsBlank() }
	return n.Text == "" && !slices.ContainsFunc(n.List, isFilled) && !slices.ContainsFunc(n.Fields, isFilled)
}

// Has reports whether the node has a key, even if the key has no value.
func (n *Node) Has(key string) bool { return n.index(key) >= 0 }

// Field returns the child that has a key. For an absent key, it returns an empty node on the line of n.
func (n *Node) Field(key string) *Node {
	if i := n.index(key); i >= 0 {
		return n.placeChild(n.Fields[i], key)
	}
	return n.placeChild(&Node{Position: n.Position, Key: key}, key)
}

// child is a faster Field that does not set the child's path. For an absent key, it returns absentNode.
func (n *Node) child(key string) *Node {
	if i := n.index(key); i >= 0 {
		return n.Fields[i]
	}
	return absentNode
}

// At follows a path of keys and list positions, such as "tents.0.price".
func (n *Node) At(path string) *Node {
	node := n
	for step := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '.' }) {
		position, err := strconv.Atoi(step)
		if err == nil && position >= 0 && position < len(node.items()) {
			node = node.Items()[position]
		} else {
			node = node.Field(step)
		}
	}
	return node
}

// index returns the place of a key in Fields, or -1.
//
// A key that the program defines may be spelt loosely, so "Check-In" is found as check_in. A key that the owner has
// made up must match exactly, because "a-b.jpg" and "a_b.jpg" are different files.
func (n *Node) index(key string) int {
	if i := slices.IndexFunc(n.Fields, func(field *Node) bool { return field.Key == key }); i >= 0 {
		return i
	}
	return slices.IndexFunc(n.Fields, func(field *Node) bool {
		return SameKey(field.Key, key) && (isSchemaKey(key) || isSchemaKey(field.Key))
	})
}

// isSchemaKey reports whether a key is spelt like those that the program defines: in small letters and underscores.
func isSchemaKey(key string) bool {
	return strings.Trim(key, "abcdefghijklmnopqrstuvwxyz_") == ""
}

// SameKey reports whether two keys differ only in capitals, underscores, hyphens and spaces.
func SameKey(a, b string) bool {
	const separators = "_- "
	const lowerCaseBit = 0x20 // Setting this bit turns an ASCII capital into its small letter.
	for {
		a = strings.TrimLeft(a, separators)
		b = strings.TrimLeft(b, separators)
		if a == "" || b == "" {
			return a == b
		}
		if a[0]|lowerCaseBit != b[0]|lowerCaseBit {
			return false
		}
		a = a[1:]
		b = b[1:]
	}
}

// Items returns the items of a list. A list of one item may be typed without its dash, so "features: Veranda" has
// the one item "Veranda".
func (n *Node) Items() []*Node {
	var items []*Node
	for i, item := range n.items() {
		items = append(items, n.placeChild(item, strconv.Itoa(i)))
	}
	return items
}

// items is a faster Items that does not set the paths.
func (n *Node) items() []*Node {
	if len(n.List) == 0 && !n.IsEmpty() {
		return []*Node{n.WithOrigin(1)}
	}
	return n.List
}

// filledItems returns the items that are not blank.
func (n *Node) filledItems() []*Node {
	return slices.DeleteFunc(slices.Clone(n.items()), (*Node).IsBlank)
}

// Entries returns all the children of a map. Use it where the owner makes up the keys, such as the names of files.
func (n *Node) Entries() []*Node {
	var entries []*Node
	for _, field := range n.Fields {
		entries = append(entries, n.placeChild(field, field.Key))
	}
	return entries
}

// placeChild returns a copy of a child that has its Path and Subject set. The tree itself cannot hold the paths,
// because an alias puts one node in several places.
func (n *Node) placeChild(child *Node, step string) *Node {
	placed := *child
	placed.Path = Join(n.Path, step)
	placed.Subject = cmp.Or(child.Title(), n.Subject)
	return &placed
}

// Join adds a key or a list position to a path.
func Join(path, step string) string {
	if path == "" || step == "" {
		return path + step
	}
	return path + "." + step
}

// Title returns the first text in a node, such as the name of a tent.
func (n *Node) Title() string {
	for _, field := range n.Fields {
		if title := field.Title(); title != "" {
			return title
		}
	}
	for _, item := range n.List {
		if title := item.Title(); title != "" {
			return title
		}
	}
	return n.Text
}

// With returns a copy of the tree that has a value at a path of keys, such as "camp.name".
func (n *Node) With(path string, value *Node) *Node {
	key, rest, isNested := strings.Cut(path, ".")
	if isNested {
		value = n.Field(key).With(rest, value)
	}
	return n.WithKey(key, value)
}

// WithKey is like With, but it takes one key, which may contain dots. An existing key keeps its spelling. A new key
// is added only if its value is not blank.
func (n *Node) WithKey(key string, value *Node) *Node {
	changed := Node{Key: n.Key, Origin: n.Origin, Fields: slices.Clone(n.Fields)}
	child := *value
	if i := n.index(key); i >= 0 {
		child.Key = n.Fields[i].Key
		changed.Fields[i] = &child
	} else if !value.IsBlank() {
		child.Key = key
		changed.Fields = append(changed.Fields, &child)
	}
	return &changed
}

// MergedOver returns a tree with the keys of both n and base. Where both have a value, the value of n is used.
func (n *Node) MergedOver(base *Node) *Node {
	if n.IsEmpty() {
		return base
	}
	if n.Fields == nil || base.Fields == nil {
		return n
	}
	merged := *n
	merged.Fields = slices.Clone(n.Fields)
	for _, baseField := range base.Fields {
		i := n.index(baseField.Key)
		if i < 0 {
			merged.Fields = append(merged.Fields, baseField)
			continue
		}
		field := *n.Fields[i].MergedOver(baseField)
		field.Key = n.Fields[i].Key
		merged.Fields[i] = &field
	}
	return &merged
}

// Equal reports whether two trees have the same values. It ignores the order of keys, and blank keys and items.
func Equal(a, b *Node) bool {
	if anyIsList(a, b) {
		return slices.EqualFunc(a.filledItems(), b.filledItems(), Equal)
	}
	if a.Text != b.Text {
		return false
	}
	for _, key := range keysOf(a, b) {
		if !Equal(a.child(key), b.child(key)) {
			return false
		}
	}
	return true
}

// anyIsList reports whether one of several versions of a value is a list. The other versions must then be treated
// as lists too, because a list of one item may be typed without its dash.
func anyIsList(versions ...*Node) bool {
	return slices.ContainsFunc(versions, func(version *Node) bool { return len(version.List) > 0 })
}

// keysOf lists the keys of several nodes. It leaves out a key that an earlier node has too.
func keysOf(nodes ...*Node) []string {
	var keys []string
	for i, node := range nodes {
		for _, field := range node.Fields {
			isListed := slices.ContainsFunc(nodes[:i], func(earlier *Node) bool { return earlier.Has(field.Key) })
			if !isListed {
				keys = append(keys, field.Key)
			}
		}
	}
	return keys
}
