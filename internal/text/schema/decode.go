package schema

import (
	"reflect"
	"slices"
	"strings"

	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Decoder fills Go values from nodes. The YAML library's own decoder is not used, because it stops at the first
// problem, and because it turns a phone number such as "+91…" into a number.
type Decoder struct {
	// Problems receives the problems that the decoder finds.
	Problems *validation.Problems
	// Read sets one field of the kind Value from its node's text.
	Read func(node *yamltree.Node, field *Field, into reflect.Value)
}

// Decode fills a Go value from a node. If the node is empty, the value stays as it is, so it keeps any default.
func (d Decoder) Decode(node *yamltree.Node, field *Field, into reflect.Value) {
	switch {
	case node.IsEmpty():
		if field.Required {
			d.Problems.AddError(node.Position, validation.Missing)
		}
	case field.Kind == Value && node.Text == "":
		d.Problems.AddError(node.Position, validation.NeedsOneValue)
	case field.Kind == Value:
		d.Read(node, field, into)
	case field.Kind == List:
		d.decodeList(node, field, into)
	case node.Fields == nil:
		d.Problems.AddError(node.Position, validation.NeedsKeys)
	case field.Kind == Map:
		d.decodeMap(node, field, into)
	default:
		d.decodeStruct(node, field, into)
	}
}

func (d Decoder) decodeList(node *yamltree.Node, field *Field, into reflect.Value) {
	items := node.Items()
	into.Set(reflect.MakeSlice(field.Type, len(items), len(items)))
	for i, item := range items {
		d.Decode(item, field.Item, into.Index(i))
	}
}

func (d Decoder) decodeMap(node *yamltree.Node, field *Field, into reflect.Value) {
	into.Set(reflect.MakeMap(field.Type))
	for _, entry := range node.Entries() {
		if entry.IsEmpty() {
			continue // A blank price means that there is no price, and not that the price is ₹0.
		}
		item := reflect.New(field.Item.Type).Elem()
		d.Decode(entry, field.Item, item)
		into.SetMapIndex(reflect.ValueOf(entry.Key), item)
	}
}

func (d Decoder) decodeStruct(node *yamltree.Node, field *Field, into reflect.Value) {
	misspelt := field.CheckKeys(node, d.Problems)
	for _, childField := range field.Fields {
		child := node.Field(childField.Key)
		if child.IsEmpty() && misspelt[childField.Key] {
			continue // The typo has been reported, so the key is not reported as missing too.
		}
		d.Decode(child, childField, into.FieldByIndex(childField.index))
	}
}

// CheckKeys adds an error for each key of a node that the struct f does not have, and for each key that is given
// twice. It returns the set of the struct's keys that were probably meant by the unknown ones.
func (f *Field) CheckKeys(node *yamltree.Node, problems *validation.Problems) (misspelt map[string]bool) {
	keys := make([]string, len(f.Fields))
	for i, field := range f.Fields {
		keys[i] = field.Key
	}
	misspelt = map[string]bool{}
	firstLines := map[string]int{}
	for _, entry := range node.Entries() {
		i := slices.IndexFunc(keys, func(key string) bool { return yamltree.SameKey(key, entry.Key) })
		if i < 0 {
			if meant := reportUnknownKey(entry, keys, problems); meant != "" {
				misspelt[meant] = true
			}
			continue
		}
		if firstLine, isRepeated := firstLines[keys[i]]; isRepeated {
			problems.AddError(entry.Position, validation.KeyGivenTwice, "name", entry.Key, "line", firstLine)
			continue
		}
		firstLines[keys[i]] = entry.Line
	}
	return misspelt
}

// reportUnknownKey adds the error for a key that is not among keys. It returns the key that was probably meant, or "".
func reportUnknownKey(entry *yamltree.Node, keys []string, problems *validation.Problems) (meant string) {
	meant = Suggest(entry.Key, keys)
	if meant != "" {
		problems.AddError(entry.Position, validation.MisspeltKey, "name", entry.Key, "suggestion", meant)
	} else {
		problems.AddError(entry.Position, validation.UnknownKey, "name", entry.Key, "keys", strings.Join(keys, ", "))
	}
	return meant
}
