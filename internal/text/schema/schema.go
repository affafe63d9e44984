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

// Kind is the shape of a key's value.
type Kind int

const (
	// Value is a single value, such as a text, a price or a date.
	Value Kind = iota
	// Struct has keys that the program defines.
	Struct
	// List has items.
	List
	// Map has keys that the owner makes up, such as the names of files.
	Map
)

// Field describes one key. The package's documentation explains the tags.
type Field struct {
	Key    string
	Type   reflect.Type
	Kind   Kind
	Fields []*Field // The keys of a Struct.
	Item   *Field   // The items of a List or a Map. It has the same key and tags as the list or the map.

	Required       bool
	Own            bool
	Markdown       bool
	IsTranslatable bool // The field is a text that can be translated, or has such a text below it.
	Start          bool
	End            bool
	Fills          []string
	Suggestions    []string
	Keys           KeyKind

	index []int // The field's place in its struct, for reflect.Value.FieldByIndex.
}

// KeyKind says what the keys of a map name. If it is empty, the keys may be any text.
type KeyKind string

// These are the values of the tag `keys`.
const (
	TentKeys    KeyKind = "tent"
	PictureKeys KeyKind = "picture"
)

// descriptions caches the *Field of each reflect.Type.
var descriptions sync.Map

// Of returns the description of a type.
func Of[T any]() *Field {
	goType := reflect.TypeFor[T]()
	description, ok := descriptions.Load(goType)
	if !ok {
		description, _ = descriptions.LoadOrStore(goType, describe(reflect.StructField{Type: goType}))
	}
	return description.(*Field)
}

// describe returns the description of a struct field and of everything below it.
func describe(goField reflect.StructField) *Field {
	options := strings.Split(goField.Tag.Get("site"), ",")
	fills, isPhrase := goField.Tag.Lookup("fills")
	field := &Field{
		Key:         snakeCase(goField.Name),
		Type:        goField.Type,
		Required:    slices.Contains(options, "required"),
		Own:         slices.Contains(options, "own"),
		Markdown:    slices.Contains(options, "markdown"),
		Start:       slices.Contains(options, "start"),
		End:         slices.Contains(options, "end"),
		Fills:       strings.Fields(fills),
		Suggestions: strings.Fields(goField.Tag.Get("suggest")),
		Keys:        KeyKind(goField.Tag.Get("keys")),
		index:       goField.Index,
	}
	if reflect.PointerTo(field.Type).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()) {
		// A type that parses itself, such as a date, is one Value in the file, whatever it is in Go.
		return field
	}

	switch field.Type.Kind() {
	case reflect.Struct:
		field.Kind = Struct
		field.Fields = describeFields(field.Type)
		field.IsTranslatable = slices.ContainsFunc(
			field.Fields,
			func(child *Field) bool { return child.IsTranslatable },
		)
	case reflect.Slice:
		field.Kind = List
		field.Item = describeItem(goField)
		field.IsTranslatable = field.Item.IsTranslatable
	case reflect.Map:
		field.Kind = Map
		field.Item = describeItem(goField)
		field.IsTranslatable = field.Item.IsTranslatable
	default:
		isText := field.Type == reflect.TypeFor[string]() || isPhrase
		field.IsTranslatable = isText && !slices.Contains(options, "shared")
	}
	return field
}

// describeFields describes the keys of a struct. The fields of an embedded struct count as the struct's own.
func describeFields(structType reflect.Type) []*Field {
	var fields []*Field
	for _, goField := range reflect.VisibleFields(structType) {
		if goField.IsExported() && !goField.Anonymous && goField.Tag.Get("site") != "-" {
			fields = append(fields, describe(goField))
		}
	}
	return fields
}

// describeItem describes the elements of a slice or a map, with the name and the tags of the field that holds them.
func describeItem(container reflect.StructField) *Field {
	item := container
	item.Type = container.Type.Elem()
	return describe(item)
}

var wordStart = regexp.MustCompile(`([a-z])([A-Z])`)

func snakeCase(name string) string {
	return strings.ToLower(wordStart.ReplaceAllString(name, "${1}_$2"))
}

// Period returns the fields for the first and the last day of a struct that is a period. For any other field, it
// returns nil for both.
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

// At returns the field at a path, or nil if there is no such key. The path may have list positions or not, so
// "tents.0.price" and "tents.price" give the same field.
func (f *Field) At(path string) *Field {
	if path == "" {
		return f
	}
	step, rest, _ := strings.Cut(path, ".")
	switch f.Kind {
	case Map:
		return f.Item // The whole path is one key of the map, such as "dunes.jpg".
	case List:
		isPosition := strings.Trim(step, "0123456789") == ""
		if isPosition {
			return f.Item.At(rest)
		}
		return f.Item.At(path)
	}
	for _, child := range f.Fields {
		if child.Key == step {
			return child.At(rest)
		}
	}
	return nil
}

// TextVisitor is called for one text of a tree. Calling set replaces the text in the Go value.
type TextVisitor func(node *yamltree.Node, field *Field, set func(text string))

// VisitTexts calls visit for each text of a tree that can be translated. The value is the Go value that was decoded from
// the tree. Texts first replaces the value's slices and maps by new ones, so that the caller can translate a shallow
// copy of a value without changing the original.
func (f *Field) VisitTexts(node *yamltree.Node, value reflect.Value, visit TextVisitor) {
	if !f.IsTranslatable || node.IsEmpty() {
		return
	}
	switch f.Kind {
	case Struct:
		for _, child := range f.Fields {
			child.VisitTexts(node.Field(child.Key), value.FieldByIndex(child.index), visit)
		}
	case List:
		clone := reflect.AppendSlice(reflect.Zero(f.Type), value)
		value.Set(clone)
		for i, item := range node.Items() {
			f.Item.VisitTexts(item, value.Index(i), visit)
		}
	case Map:
		texts := map[string]string{}
		value.Set(reflect.ValueOf(texts))
		for _, entry := range node.Entries() {
			if entry.Text != "" {
				visit(entry, f.Item, func(text string) { texts[entry.Key] = text })
			}
		}
	case Value:
		if node.Text != "" {
			visit(node, f, value.SetString)
		}
	}
}
