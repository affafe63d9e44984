package content

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"camp/internal/yamltree"
)

const (
	statedOnce         = "%s is not a text to translate. It is stated once, in %s, for every language: remove it here."
	nothingToTranslate = "this is not shown, because %s has no %s to translate. Add it there, or remove it here."
)

// pair finds the translation of each text in a value. It replaces lists and maps by copies, which can then be changed.
func (t *translator) pair(value reflect.Value, original, translated *yamltree.Node, at place) {
	kind := value.Kind()
	switch {
	case !holdsText(value.Type(), at):
		if !isBlank(translated) {
			t.problems.Fail(translated.Position, statedOnce, at.path, t.site.source.Site)
		}
	case kind == reflect.String:
		t.pairText(text{at, original, translated, value.SetString})
	case kind == reflect.Slice:
		t.pairList(value, original.Items(), translated, at)
	case translated.Fields == nil && !translated.Empty():
		t.problems.Fail(translated.Position, `%s needs lines of the form "key: value", as in %s.`, cmp.Or(at.path, "this file"), t.site.source.Site)
		t.pair(value, original, &yamltree.Node{}, at)
	case kind == reflect.Map:
		t.pairMap(value, original, translated, at)
	default:
		fields := fieldsOf(value.Type())
		t.checkKeys(translated, fields)
		for _, f := range fields {
			if f.key != "id" {
				t.pair(value.FieldByIndex(f.Index), original.Field(f.key), translated.Field(f.key), at.child(f.key, f.Tag))
			}
		}
	}
}

// isBlank reports keys or lists with nothing filled in.
func isBlank(n *yamltree.Node) bool {
	return n.Text == "" && !slices.ContainsFunc(slices.Concat(n.List, n.Fields), func(child *yamltree.Node) bool { return !isBlank(child) })
}

func (t *translator) pairText(text text) {
	switch given := text.translated; {
	case given.Empty():
	case given.Text == "":
		t.problems.Fail(given.Position, `%s takes one text, not a list or keys. If it has a colon in it, put "double quotes" around it.`, text.path)
		text.translated = &yamltree.Node{}
	case text.original.Empty():
		t.problems.Warn(given.Position, nothingToTranslate, t.site.source.Site, text.path)
	case text.original.Text == "": // a list or keys, which has been reported
	case strings.HasPrefix(text.path, "facts.") && !hasWords(text.original.Text):
		t.problems.Fail(given.Position, statedOnce, text.path, t.site.source.Site)
		text.translated = &yamltree.Node{}
	}
	if text.original.Text != "" {
		t.site.texts = append(t.site.texts, text)
	}
}

// pairMap matches keys whole: in a file's name, a hyphen counts.
func (t *translator) pairMap(value reflect.Value, original, translated *yamltree.Node, at place) {
	texts := map[string]string{}
	value.Set(reflect.ValueOf(texts))
	find := func(in *yamltree.Node, key string) *yamltree.Node {
		for _, f := range in.Fields {
			if strings.EqualFold(mediaPath(f.Key), mediaPath(key)) || at.path == "facts" && factName(f.Key) == factName(key) {
				return f
			}
		}
		return &yamltree.Node{}
	}
	for _, f := range original.Fields {
		t.pairText(text{at.child(f.Key, ""), f, find(translated, f.Key), func(shown string) { texts[f.Key] = shown }})
	}
	for _, f := range translated.Fields {
		if find(original, f.Key).Key == "" {
			t.pairText(text{place: at.child(f.Key, ""), original: &yamltree.Node{}, translated: f})
		}
	}
}

func (t *translator) pairList(value reflect.Value, originals []*yamltree.Node, translated *yamltree.Node, at place) {
	if value.Len() > 0 {
		value.Set(reflect.AppendSlice(reflect.Zero(value.Type()), value))
	}
	items := t.matchItems(len(originals), translated, at)
	for i, original := range originals {
		t.pair(value.Index(i), original, cmp.Or(items[i], &yamltree.Node{}), at)
	}
}

// matchItems returns the translation of each item of a list, or nil where it cannot be sure.
func (t *translator) matchItems(length int, translated *yamltree.Node, at place) []*yamltree.Node {
	given := translated.Slots
	if given == nil {
		given = translated.Items()
	}
	hasID := func(item *yamltree.Node) bool { return !item.Field("id").Empty() }
	switch {
	case length == 0 && !isBlank(translated):
		t.problems.Warn(translated.Position, nothingToTranslate, t.site.source.Site, at.path)
	case at.path == "tents" && slices.ContainsFunc(given, hasID):
		return t.matchTents(given)
	case len(given) == length:
		return given
	case !isBlank(translated):
		t.problems.Warn(translated.Position, "%s has %d items here and %d in %s, so this list is shown untranslated. Give both the same items, in the same order.",
			at.path, len(given), length, t.site.source.Site)
	}
	return make([]*yamltree.Node, length)
}

func (t *translator) matchTents(given []*yamltree.Node) []*yamltree.Node {
	var ids []string
	for _, tent := range t.site.Tents {
		ids = append(ids, string(tent.ID))
	}
	items := make([]*yamltree.Node, len(ids))
	for _, item := range given {
		id := item.Field("id")
		switch i := slices.Index(ids, strings.ToLower(id.Text)); {
		case i < 0:
			t.problems.Warn(id.Position, "no tent has the id %q, so this translation is not shown. Remove it if the tent is gone, or give it one of these ids: %s.", id.Text, strings.Join(ids, ", "))
		case items[i] != nil:
			t.problems.Fail(id.Position, "%s is translated twice. Remove one.", id.Text)
		default:
			items[i] = item
		}
	}
	return items
}
