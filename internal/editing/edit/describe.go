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

// ChangeSummary is one thing that a save has changed. The history stores it, and the editor turns it into a sentence.
type ChangeSummary struct {
	Kind     ChangeKind `json:"Deed"`
	File     string     // It is "" for a file of the media folder.
	Keys     string     // The path of the value, without list positions.
	Titles   []string   // The titles of the items that contain the value.
	Was, Now string     // The old and the new value, shortened.

	AddedMedia string        `json:",omitempty"` // The path of a file that was added to the media folder.
	Nights     *MarkedNights `json:",omitempty"` // It is set for nights that were marked on the calendar.
}

// ChangeKind says what happened to a value, an item or a file.
type ChangeKind string

// These values are stored in the history.
const (
	Changed   ChangeKind = "changed"
	Added     ChangeKind = "added"
	Removed   ChangeKind = "removed"
	Reordered ChangeKind = "reordered"
	Retyped   ChangeKind = "retyped" // A file has changed in a way that no form shows, such as in a comment.
)

const (
	maxSummaries   = 40 // For one save.
	maxSummaryText = 80 // The length to which a title or a value is shortened.
)

// describe lists what a save changes, for the history.
func describe(result mergeResult) []ChangeSummary {
	c := result.change
	var summaries []ChangeSummary
	for _, file := range slices.Sorted(maps.Keys(c.media)) {
		summary := ChangeSummary{Kind: Added, Titles: []string{path.Base(file)}}
		if c.media[file] == "" {
			summary.Kind = Removed
		} else {
			summary.AddedMedia = file
		}
		summaries = append(summaries, summary)
	}
	for _, name := range slices.Sorted(maps.Keys(c.files)) {
		isChanged := !bytes.Equal(result.before.Files[name], result.after.Files[name])
		if isChanged && name != c.renamedFrom {
			summaries = append(summaries, describeFile(result, name)...)
		}
	}
	if c.nights != nil {
		isAboutEntries := func(summary ChangeSummary) bool { return strings.HasPrefix(summary.Keys, soldOutPath) }
		summaries = append(slices.DeleteFunc(summaries, isAboutEntries), c.nights...)
	}
	summaries = withoutMediaDetails(summaries, c)
	return summaries[:min(len(summaries), maxSummaries)]
}

// withoutMediaDetails drops the summaries that only follow from renaming or deleting a media file. It also turns all
// changes of the gallery's order into one, because moving one photo can add many photos to that list.
func withoutMediaDetails(summaries []ChangeSummary, c change) []ChangeSummary {
	var kept []ChangeSummary
	needsOrderSummary := len(c.media) == 0
	for _, summary := range summaries {
		isAboutOneFile := (summary.Keys == "captions" || summary.Keys == "focus") && len(summary.Titles) == 1
		switch {
		case isAboutOneFile && c.deletesMedia(summary.Titles[0]):
		case summary.Keys != GalleryOrderKeys:
			kept = append(kept, summary)
		case needsOrderSummary:
			kept = append(kept, ChangeSummary{Kind: Reordered, File: summary.File, Keys: "gallery"})
			needsOrderSummary = false
		}
	}
	return kept
}

func (c change) deletesMedia(file string) bool {
	from, isChanged := c.media[file]
	return isChanged && from == ""
}

func describeFile(result mergeResult, name string) []ChangeSummary {
	trees, isReadable := result.trees[name]
	if !isReadable {
		return []ChangeSummary{{Kind: Retyped, File: name}}
	}
	kind := kindOf(name)
	var titles []string
	if kind == pageFile {
		titles = []string{cmp.Or(trees.after.Field("title").Text, trees.before.Field("title").Text)}
	}
	if result.after.Files[name] == nil {
		return []ChangeSummary{{Kind: Removed, File: name, Titles: titles}}
	}
	if trees.before.IsEmpty() && kind == pageFile {
		return []ChangeSummary{{Kind: Added, File: name, Titles: titles}}
	}
	var summaries []ChangeSummary
	for _, diff := range differences(kind.root, trees) {
		summary := ChangeSummary{Kind: diff.kind, File: name, Keys: diff.keys, Titles: slices.Clone(titles)}
		for _, title := range diff.titles {
			if title.isTentKey {
				title.text = tentName(title.text, result.before, result.after)
			}
			summary.Titles = append(summary.Titles, content.Truncate(title.text, maxSummaryText))
		}
		if diff.kind == Changed {
			oldText := displayValue(diff.field, diff.before.Text)
			newText := displayValue(diff.field, diff.after.Text)
			if isTentID(diff.field) {
				oldText = tentName(oldText, result.before, result.after)
				newText = tentName(newText, result.before, result.after)
			}
			summary.Was, summary.Now = differingParts(oldText, newText)
		}
		summaries = append(summaries, summary)
	}
	if summaries == nil {
		return []ChangeSummary{{Kind: Retyped, File: name}}
	}
	return summaries
}

// displayValue formats a price as the site shows it. It returns any other value unchanged.
func displayValue(field *schema.Field, text string) string {
	if price, ok := priceIn(field, text); ok {
		return price.String()
	}
	return text
}

// differingParts shortens two texts for a summary. If they begin with many equal words, it drops most of those words,
// so that the first difference is still visible.
func differingParts(oldText, newText string) (oldPart, newPart string) {
	const (
		maxEqualWords = 6
		contextWords  = 3
	)
	oldWords := strings.Fields(oldText)
	newWords := strings.Fields(newText)
	equal := 0
	for equal < min(len(oldWords), len(newWords)) && oldWords[equal] == newWords[equal] {
		equal++
	}
	if equal > maxEqualWords {
		oldText = "…" + strings.Join(oldWords[equal-contextWords:], " ")
		newText = "…" + strings.Join(newWords[equal-contextWords:], " ")
	}
	return content.Truncate(oldText, maxSummaryText), content.Truncate(newText, maxSummaryText)
}
