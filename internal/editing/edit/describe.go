package edit

import (
	"bytes"
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/text/schema"
)

// ChangeSummary is one thing that a save has changed, ready to be put into words.
type ChangeSummary struct {
	Kind     ChangeKind `json:"Deed"`
	File     string     // "" for a file of the media folder
	Keys     string     // the path, without list positions
	Titles   []string   // of the items that it is in
	Was, Now string
}

// ChangeKind is what happened.
type ChangeKind string

// Retyped is a change to a file that no form would show, such as to a comment.
const (
	Changed   ChangeKind = "changed"
	Added     ChangeKind = "added"
	Removed   ChangeKind = "removed"
	Reordered ChangeKind = "reordered"
	Retyped   ChangeKind = "retyped"
)

const (
	maxSummaries   = 40
	maxSummaryText = 80
)

// describe lists what a save changes, for the history.
func describe(before, after *State, c change, trees map[string]treeChange) (lines []ChangeSummary) {
	for _, file := range slices.Sorted(maps.Keys(c.media)) {
		line := ChangeSummary{Kind: Added, Titles: []string{path.Base(file)}}
		if c.media[file] == "" {
			line.Kind = Removed
		}
		lines = append(lines, line)
	}
	for _, name := range slices.Sorted(maps.Keys(c.files)) {
		if name != c.renamedFrom && !bytes.Equal(before.Files[name], after.Files[name]) {
			lines = append(lines, describeFile(before, after, name, trees)...)
		}
	}
	return lines[:min(len(lines), maxSummaries)]
}

func describeFile(before, after *State, name string, all map[string]treeChange) (lines []ChangeSummary) {
	trees, isReadable := all[name]
	if !isReadable {
		return []ChangeSummary{{Kind: Retyped, File: name}}
	}
	kind := kindOf(name)
	var titles []string
	if kind == pageFile {
		titles = []string{cmp.Or(trees.after.Field("title").Text, trees.before.Field("title").Text)}
	}
	if after.Files[name] == nil {
		return []ChangeSummary{{Kind: Removed, File: name, Titles: titles}}
	}
	if trees.before.IsEmpty() && kind == pageFile {
		return []ChangeSummary{{Kind: Added, File: name, Titles: titles}}
	}
	for _, d := range differences(kind.root, trees) {
		line := ChangeSummary{Kind: d.kind, File: name, Keys: d.keys, Titles: slices.Clone(titles)}
		for _, title := range d.titles {
			if title.isTentKey {
				title.text = tentName(title.text, before, after)
			}
			line.Titles = append(line.Titles, content.Truncate(title.text, maxSummaryText))
		}
		if d.kind == Changed {
			line.Was, line.Now = differingParts(displayValue(d.field, d.before.Text), displayValue(d.field, d.after.Text))
		}
		lines = append(lines, line)
	}
	if lines == nil {
		return []ChangeSummary{{Kind: Retyped, File: name}}
	}
	return lines
}

// displayValue writes a price as the site does.
func displayValue(f *schema.Field, text string) string {
	if price, ok := priceIn(f, text); ok {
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
	return content.Truncate(a, maxSummaryText), content.Truncate(b, maxSummaryText)
}
