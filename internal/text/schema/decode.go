package schema

import (
	"reflect"
	"slices"
	"strings"

	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Decoder fills values from nodes. The YAML library's own stops at the first problem,
// and has turned "+91…" into a number before we see it.
type Decoder struct {
	Problems *validation.Problems
	Read     func(n *yamltree.Node, f *Field, into reflect.Value) // sets one value from its text
}

// Decode leaves into as it is when the node is empty, which is how defaults survive.
func (d Decoder) Decode(n *yamltree.Node, f *Field, into reflect.Value) {
	switch {
	case n.IsEmpty():
		if f.Required {
			d.Problems.AddError(n.Position, validation.Missing)
		}
	case f.Kind == Value && n.Text == "":
		d.Problems.AddError(n.Position, validation.NeedsOneValue)
	case f.Kind == Value:
		d.Read(n, f, into)
	case f.Kind == List:
		items := n.Items()
		into.Set(reflect.MakeSlice(f.Type, len(items), len(items)))
		for i, item := range items {
			d.Decode(item, f.Item, into.Index(i))
		}
	case n.Fields == nil:
		d.Problems.AddError(n.Position, validation.NeedsKeys)
	case f.Kind == Map:
		into.Set(reflect.MakeMap(f.Type))
		for _, entry := range n.Entries() {
			if !entry.IsEmpty() { // a blank price is no price, not ₹0
				item := reflect.New(f.Item.Type).Elem()
				d.Decode(entry, f.Item, item)
				into.SetMapIndex(reflect.ValueOf(entry.Key), item)
			}
		}
	default:
		misspelt := f.CheckKeys(n, d.Problems)
		for _, field := range f.Fields {
			if child := n.Field(field.Key); !child.IsEmpty() || !misspelt[field.Key] {
				d.Decode(child, field, into.FieldByIndex(field.index))
			}
		}
	}
}

// CheckKeys refuses unknown and repeated keys, and returns the keys that were probably meant.
func (f *Field) CheckKeys(n *yamltree.Node, problems *validation.Problems) (misspelt map[string]bool) {
	keys := make([]string, len(f.Fields))
	for i, field := range f.Fields {
		keys[i] = field.Key
	}
	misspelt, lines := map[string]bool{}, map[int]int{}
	for _, entry := range n.Entries() {
		i := slices.IndexFunc(keys, func(key string) bool { return yamltree.SameKey(key, entry.Key) })
		switch first, twice := lines[i]; {
		case i < 0:
			if meant := Suggest(entry.Key, keys); meant != "" {
				misspelt[meant] = true
				problems.AddError(entry.Position, validation.MisspeltKey, "name", entry.Key, "suggestion", meant)
			} else {
				problems.AddError(
					entry.Position,
					validation.UnknownKey,
					"name",
					entry.Key,
					"keys",
					strings.Join(keys, ", "),
				)
			}
		case twice:
			problems.AddError(entry.Position, validation.KeyGivenTwice, "name", entry.Key, "line", first)
		default:
			lines[i] = entry.Line
		}
	}
	return misspelt
}
