package edit

import (
	"cmp"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/form"
	"camp/internal/schema"
	"camp/internal/tariff"
	"camp/internal/yamltree"
)

// Line is one thing that a save has changed, ready to be put into words.
type Line struct {
	Deed     Deed
	File     string   // "" for a file of the media folder
	Keys     string   // the path, without list positions
	Titles   []string // of the items that it is in
	Was, Now string
}

// Deed is what happened.
type Deed string

// Retyped is a change to a file that no form would show, such as to a comment.
const (
	Changed   Deed = "changed"
	Added     Deed = "added"
	Removed   Deed = "removed"
	Reordered Deed = "reordered"
	Retyped   Deed = "retyped"
)

const mostLines, longestText = 40, 80

func describe(before, after *State, change Change) (lines []Line) {
	for _, file := range slices.Sorted(maps.Keys(change.Media)) {
		lines = append(lines, Line{Deed: map[bool]Deed{true: Added, false: Removed}[change.Media[file] != ""], Titles: []string{path.Base(file)}})
	}
	for _, name := range slices.Sorted(maps.Keys(change.Files)) {
		kind := before.kindOf(name)
		old, now := kind.tree(name, before.Files[name]), kind.tree(name, after.Files[name])
		line, found := Line{File: name}, []Line{{Deed: Retyped, File: name}}
		if kind == pageFile && old != nil && now != nil {
			line.Titles = []string{cmp.Or(now.Field("title").Text, old.Field("title").Text)}
		}
		switch {
		case old == nil || now == nil:
		case after.Files[name] == nil:
			found = []Line{line.as(Removed)}
		case before.Files[name] == nil && kind == pageFile:
			found = []Line{line.as(Added)}
		default:
			if differences := line.compare(kind.root, old, now); differences != nil {
				found = differences
			}
		}
		lines = append(lines, found...)
	}
	return lines[:min(len(lines), mostLines)]
}

func (l Line) as(deed Deed, titles ...string) Line {
	l.Deed, l.Titles = deed, slices.Clone(l.Titles)
	for _, title := range titles {
		l.Titles = append(l.Titles, content.Shortened(title, longestText))
	}
	return l
}

func (l Line) compare(f *schema.Field, old, now *yamltree.Node) (lines []Line) {
	switch {
	case yamltree.Equal(old, now):
	case f.Kind == schema.Struct:
		for _, field := range f.Fields {
			inner := l
			inner.Keys = yamltree.Join(l.Keys, field.Key)
			lines = append(lines, inner.compare(field, old.Field(field.Key), now.Field(field.Key))...)
		}
	case f.Kind == schema.Map:
		for _, entry := range now.Over(old).Entries() {
			lines = append(lines, l.as("", entry.Key).compare(f.Item, old.Field(entry.Key), now.Field(entry.Key))...)
		}
	case f.Kind == schema.List:
		return l.compareLists(f.Item, old.Items(), now.Items())
	default:
		l.Deed = Changed
		l.Was, l.Now = differingParts(shown(f, old.Text), shown(f, now.Text))
		return []Line{l}
	}
	return lines
}

func (l Line) compareLists(f *schema.Field, old, now []*yamltree.Node) (lines []Line) {
	places := yamltree.Align(old, now)
	for i, item := range now {
		switch was := places[i]; {
		case was < 0:
			lines = append(lines, l.as(Added, form.TitleOf(item)))
		case f.Kind == schema.Value:
			lines = append(lines, l.compare(f, old[was], item)...)
		default:
			lines = append(lines, l.as("", cmp.Or(item.Field("original").Text, form.TitleOf(old[was]))).compare(f, old[was], item)...)
		}
	}
	for i, item := range old {
		if !slices.Contains(places, i) {
			lines = append(lines, l.as(Removed, form.TitleOf(item)))
		}
	}
	if !slices.IsSorted(slices.DeleteFunc(places, func(i int) bool { return i < 0 })) {
		lines = append(lines, l.as(Reordered))
	}
	return lines
}

// shown writes a price as the site does.
func shown(f *schema.Field, text string) string {
	var price tariff.Rupees
	if (f.Type == reflect.TypeOf(price) || f.Type == reflect.TypeFor[tariff.Charge]()) && price.UnmarshalText([]byte(text)) == nil {
		return price.String()
	}
	return text
}

// differingParts begins two long texts just before the first word in which they differ.
func differingParts(a, b string) (string, string) {
	was, now := strings.Fields(a), strings.Fields(b)
	same := 0
	for same < min(len(was), len(now)) && was[same] == now[same] {
		same++
	}
	if same > 6 {
		a, b = "…"+strings.Join(was[same-3:], " "), "…"+strings.Join(now[same-3:], " ")
	}
	return content.Shortened(a, longestText), content.Shortened(b, longestText)
}
