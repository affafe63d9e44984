// Package schema describes Go types as the keys of the owner's files. Reading a file, finding its texts and
// making its form all follow from that one description.
//
// A field's key is its name in snake_case. A string is a text that can be translated. The tag `site` takes:
//
//	required    the key must have a value
//	own         the owner must replace the sample's value
//	shared      the string is the same in every language
//	markdown    the string is a long text
//	start, end  the day is the first or the last of a period
//	-           the field is no key
//
// The tag `fills` names the placeholders that a text may keep, `suggest` lists words that a form offers for it,
// and `keys` says what the keys of a map name.
package schema

import (
	"encoding"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"camp/internal/text/yamltree"
)

// Kind is how a key is written.
type Kind int

// A Map has keys of the owner's own, such as the names of files.
const (
	Value Kind = iota
	Struct
	List
	Map
)

// Field describes one key. The Item of a list or a map has the same key and tags.
type Field struct {
	Key    string
	Type   reflect.Type
	Kind   Kind
	Fields []*Field
	Item   *Field

	Required, Own, Markdown bool
	Text                    bool // it is, or holds, a text that can be translated
	Start, End              bool
	Fills, Suggestions      []string
	Keys                    KeyKind

	index []int
}

// KeyKind is what the keys of a map name. Without one, they are any text.
type KeyKind string

// The values of the tag `keys`.
const (
	TentKeys    KeyKind = "tent"
	PictureKeys KeyKind = "picture"
)

// Period returns the two days of a struct that is a period, or nil.
func (f *Field) Period() (start, end *Field) {
	for _, field := range f.Fields {
		if field.Start {
			start = field
		}
		if field.End {
			end = field
		}
	}
	return start, end
}

var descriptions sync.Map

// Of describes a type.
func Of[T any]() *Field {
	t := reflect.TypeFor[T]()
	known, ok := descriptions.Load(t)
	if !ok {
		known, _ = descriptions.LoadOrStore(t, describe(reflect.StructField{Type: t}))
	}
	return known.(*Field)
}

var wordStart = regexp.MustCompile(`([a-z])([A-Z])`)

func describe(from reflect.StructField) *Field {
	options, t := strings.Split(from.Tag.Get("site"), ","), from.Type
	fills, isPhrase := from.Tag.Lookup("fills")
	f := &Field{
		Key: strings.ToLower(
			wordStart.ReplaceAllString(from.Name, "${1}_$2"),
		),
		Type:  t,
		Fills: strings.Fields(fills),
		index: from.Index,
		Required: slices.Contains(
			options,
			"required",
		),
		Own:         slices.Contains(options, "own"),
		Markdown:    slices.Contains(options, "markdown"),
		Start:       slices.Contains(options, "start"),
		End:         slices.Contains(options, "end"),
		Suggestions: strings.Fields(from.Tag.Get("suggest")),
		Keys:        KeyKind(from.Tag.Get("keys")),
	}
	switch kind := t.Kind(); {
	case reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
	case kind == reflect.Struct:
		f.Kind = Struct
		for _, field := range reflect.VisibleFields(t) {
			if field.IsExported() && !field.Anonymous && field.Tag.Get("site") != "-" {
				f.Fields = append(f.Fields, describe(field))
			}
		}
		f.Text = slices.ContainsFunc(f.Fields, func(child *Field) bool { return child.Text })
	case kind == reflect.Slice || kind == reflect.Map:
		from.Type = t.Elem()
		f.Kind, f.Item = map[reflect.Kind]Kind{reflect.Slice: List, reflect.Map: Map}[kind], describe(from)
		f.Text = f.Item.Text
	default:
		f.Text = (t == reflect.TypeFor[string]() || isPhrase) && !slices.Contains(options, "shared")
	}
	return f
}

// At follows a path, with or without list positions. It returns nil if there is no such key.
func (f *Field) At(path string) *Field {
	step, rest, _ := strings.Cut(path, ".")
	switch {
	case path == "":
		return f
	case f.Kind == Map:
		return f.Item
	case f.Kind == List && strings.Trim(step, "0123456789") == "":
		return f.Item.At(rest)
	case f.Kind == List:
		return f.Item.At(path)
	}
	if i := slices.IndexFunc(f.Fields, func(child *Field) bool { return child.Key == step }); i >= 0 {
		return f.Fields[i].At(rest)
	}
	return nil
}

// Texts visits each text of a tree, with a function that replaces it in the value that was read from the tree.
// Lists and maps are first replaced by copies, so a shallow copy of a value can be changed.
func (f *Field) Texts(n *yamltree.Node, value reflect.Value, visit func(n *yamltree.Node, f *Field, set func(string))) {
	switch {
	case !f.Text || n.IsEmpty():
	case f.Kind == Struct:
		for _, child := range f.Fields {
			child.Texts(n.Field(child.Key), value.FieldByIndex(child.index), visit)
		}
	case f.Kind == List:
		value.Set(reflect.AppendSlice(reflect.Zero(f.Type), value))
		for i, item := range n.Items() {
			f.Item.Texts(item, value.Index(i), visit)
		}
	case f.Kind == Map:
		texts := map[string]string{}
		value.Set(reflect.ValueOf(texts))
		for _, entry := range n.Entries() {
			if entry.Text != "" {
				visit(entry, f.Item, func(text string) { texts[entry.Key] = text })
			}
		}
	case n.Text != "":
		visit(n, f, value.SetString)
	}
}
