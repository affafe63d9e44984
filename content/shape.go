package content

import (
	"reflect"
	"strings"
)

// Shape describes a key of the owner's files, so that a form can be made for it.
type Shape struct {
	Key      string
	Type     reflect.Type
	Required bool
	Markdown bool
	HasText  bool    // it is, or holds, a text that can be translated
	Fields   []Shape // of a struct
	Item     *Shape  // of a list or a map
}

// ShapeOf describes the keys of Site, FrontMatter or a part of them.
func ShapeOf[T any]() Shape { return shapeOf("", reflect.TypeFor[T](), place{}) }

func shapeOf(key string, t reflect.Type, at place) Shape {
	shape := Shape{
		Key: key, Type: t, Required: at.is("required"), Markdown: at.is("markdown"),
		HasText: holdsText(t, at),
	}
	switch {
	case isScalar(t):
	case t.Kind() == reflect.Struct:
		for _, f := range fieldsOf(t) {
			shape.Fields = append(shape.Fields, shapeOf(f.key, f.Type, at.child(f.key, f.Tag)))
		}
	default:
		shape.Item = new(shapeOf(key, t.Elem(), at))
	}
	return shape
}

// BuiltInWord is what a site in that language says for a key under "words", such as "buttons.book_now".
func BuiltInWord(language Language, path string) string {
	node := builtInTree(language)
	if node.Empty() {
		node = builtInTree("en")
	}
	for key := range strings.SplitSeq(path, ".") {
		node = node.Field(key)
	}
	return node.Text
}
