package editor

import (
	"reflect"
	"slices"
	"strings"

	"camp/content"
)

// Field is one field of a Sveltia form.
type Field struct {
	Name     string   `json:"name"`
	Label    string   `json:"label,omitempty"`
	Hint     string   `json:"hint,omitempty"`
	Comment  string   `json:"comment,omitempty"` // a hint above the field
	Widget   string   `json:"widget"`
	Required any      `json:"required,omitempty"` // a bool, or the languages in which it is
	I18n     any      `json:"i18n,omitempty"`     // translated, inEveryLanguage or nil
	Pattern  []string `json:"pattern,omitempty"`
	Fields   []Field  `json:"fields,omitempty"`
	Item     *Field   `json:"field,omitempty"`

	*list
	Options   []option `json:"options,omitempty"`
	Multiple  bool     `json:"multiple,omitempty"`
	ChooseURL *bool    `json:"choose_url,omitempty"`
}

type list struct {
	Singular  string `json:"label_singular,omitempty"`
	Summary   string `json:"summary,omitempty"`
	Thumbnail string `json:"thumbnail,omitempty"`
	Collapsed bool   `json:"collapsed"`
	Add       bool   `json:"allow_add"`
	Remove    bool   `json:"allow_remove"`
	Reorder   bool   `json:"allow_reorder"`
	Duplicate bool   `json:"allow_duplicate"` // never: a tent's copy would share its id
}

type option struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

const (
	translated = true
	// A list marked so gains, loses and moves its items in all languages at once, so each keeps its translation.
	inEveryLanguage = "duplicate"
)

// A builder turns shapes into fields.
type builder struct {
	site    *content.Site
	lenient bool // nothing is required
}

func (b builder) fields(shapes []content.Shape, parent string) (fields []Field) {
	for _, shape := range shapes {
		fields = append(fields, b.field(shape, strings.TrimPrefix(parent+"."+shape.Key, ".")))
	}
	return fields
}

func (b builder) field(shape content.Shape, path string) Field {
	label := labelOf(path)
	if strings.HasPrefix(path, "words.") {
		label = labelOfWord(path, shape, b.site.Camp.Language)
	}
	f := Field{Name: shape.Key, Label: label.name, Hint: label.hint, Required: b.required(shape.Required)}
	switch {
	case shape.Fields != nil:
		// An optional object would hide behind a tick box, which erases it.
		f.Widget, f.Required, f.Fields = "object", nil, b.fields(shape.Fields, path)
		f.I18n = when(shape.HasText, translated)
	case shape.Item == nil:
		b.makeScalar(&f, shape, path, label.long)
	case shape.Item.Type == reflect.TypeFor[content.Image]():
		b.makeScalar(&f, *shape.Item, path, false)
		f.Multiple = true
	default:
		b.makeList(&f, shape, path, label.singular)
	}
	if f.Widget == "object" || f.Widget == "list" { // below them, it would be screens away
		f.Comment, f.Hint = f.Hint, ""
	}
	return f
}

// required leaves translations optional.
func (b builder) required(required bool) any {
	required = required && !b.lenient
	if required && len(b.site.Languages) > 0 {
		return []content.Language{b.site.Camp.Language}
	}
	return required
}

func when(condition bool, value any) any {
	if condition {
		return value
	}
	return nil
}

func (b builder) makeScalar(f *Field, shape content.Shape, path string, long bool) {
	f.I18n = when(shape.HasText, translated)
	switch t := shape.Type; {
	case path == "tents.id": // the editor's script fills it in
		*f = Field{Name: f.Name, Widget: "hidden", I18n: inEveryLanguage}
	case t == reflect.TypeFor[content.Image]():
		f.Widget, f.ChooseURL = "image", new(false)
	case t == reflect.TypeFor[content.MenuPlace]():
		f.Widget, f.Options = "select", optionsOf("header", "footer", "none")
	case t == reflect.TypeFor[content.Focus]():
		f.Widget, f.Options = "select", optionsOf("left", "middle", "right")
	case t.Kind() == reflect.Bool:
		f.Widget = "boolean"
	case long || shape.Markdown: // the rich text widget would rewrite tables and {facts}
		f.Widget = "text"
	default: // numbers and dates too, so that 12,999 and a day without a year stay as they were typed
		f.Widget, f.Pattern = "string", checks[t].forSveltia()
	}
}

func (b builder) makeList(f *Field, shape content.Shape, path, singular string) {
	f.Widget, f.I18n = "list", when(shape.HasText, inEveryLanguage)
	f.list = &list{Singular: singular, Add: true, Remove: true, Reorder: true}
	item := *shape.Item
	item.Required = true
	switch {
	case shape.Type.Kind() == reflect.Map:
		item.Key = "value"
		f.Fields, f.Reorder = []Field{b.keyField(path, f.I18n), b.field(item, path+".value")}, false
		f.Collapsed = f.Fields[0].Widget == "file"
	case item.Fields != nil:
		f.Fields = b.fields(item.Fields, path)
		f.Collapsed = len(f.Fields) > 2
	default:
		f.Item = &Field{Name: "item", Label: capitalised(singular), Required: b.required(true)}
		b.makeScalar(f.Item, item, path, labelOf(path).long)
	}
	if f.Collapsed {
		f.Summary = "{{" + firstOf(f.Fields, "string", "text", "select") + "}}"
		f.Thumbnail = firstOf(f.Fields, "image", "file")
	}
}

// keyField is the first half of a map's entry. Sveltia's own maps would split a key at its dots.
func (b builder) keyField(path string, i18n any) Field {
	label := labelOf(path + ".key")
	key := Field{Name: "key", Label: label.name, Hint: label.hint, Widget: "string", Required: !b.lenient, I18n: i18n}
	switch path {
	case "captions", "focus":
		key.Widget, key.ChooseURL = "file", new(false)
	case "rates.seasons.prices":
		for _, tent := range b.site.Tents {
			key.Widget, key.Options = "select", append(key.Options, option{tent.Name, string(tent.ID)})
		}
	}
	return key
}

func optionsOf(values ...string) (options []option) {
	for _, value := range values {
		options = append(options, option{labels().Choices[value], value})
	}
	return options
}

func firstOf(fields []Field, widgets ...string) string {
	for _, f := range fields {
		if slices.Contains(widgets, f.Widget) {
			return f.Name
		}
	}
	return ""
}

// pick keeps the fields at the paths, in the order of the paths, and the objects and lists around them.
func pick(fields []Field, paths []string) (picked []Field) {
	for _, path := range paths {
		name, _, _ := strings.Cut(path, ".")
		named := func(f Field) bool { return f.Name == name }
		if slices.ContainsFunc(picked, named) {
			continue
		}
		f := fields[slices.IndexFunc(fields, named)]
		if below := pathsBelow(name, paths); below != nil {
			f.Fields, f.Comment = pick(f.Fields, below), ""
			if f.list != nil { // half an item cannot be added
				f.list = &list{}
			}
		}
		picked = append(picked, f)
	}
	return picked
}

func pathsBelow(name string, paths []string) (below []string) {
	for _, path := range paths {
		if rest, ok := strings.CutPrefix(path, name+"."); ok {
			below = append(below, rest)
		}
	}
	return below
}
