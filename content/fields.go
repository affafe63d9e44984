package content

import (
	"encoding"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

// field is a key of the owner's files, and the struct field that it fills.
type field struct {
	key string
	reflect.StructField
}

var wordStart = regexp.MustCompile(`([a-z])([A-Z])`)

// fieldsOf takes in those of embedded structs.
func fieldsOf(t reflect.Type) (fields []field) {
	for _, f := range reflect.VisibleFields(t) {
		if f.IsExported() && !f.Anonymous {
			fields = append(fields, field{strings.ToLower(wordStart.ReplaceAllString(f.Name, "${1}_$2")), f})
		}
	}
	return fields
}

// isScalar reports whether a type is written as one value.
func isScalar(t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()) || t == reflect.TypeFor[Phone]() ||
		slices.Contains([]reflect.Kind{reflect.String, reflect.Int, reflect.Bool}, t.Kind())
}

// isText reports whether a type holds words, as opposed to a price, a date, a link or the like.
func isText(t reflect.Type, at place) bool {
	return (t == reflect.TypeFor[string]() || t == reflect.TypeFor[Phrase]()) && !at.is("shared")
}

// holdsText reports whether there is anything to translate in a type.
func holdsText(t reflect.Type, at place) bool {
	switch {
	case isScalar(t):
		return isText(t, at)
	case t.Kind() == reflect.Struct:
		return slices.ContainsFunc(fieldsOf(t), func(f field) bool { return holdsText(f.Type, at.child(f.key, f.Tag)) })
	}
	return holdsText(t.Elem(), at)
}
