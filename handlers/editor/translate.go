package editor

import (
	"cmp"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/edit"
	"camp/internal/translation"
	"camp/internal/validation"
	"camp/internal/yamltree"
	screens "camp/views/editor"
)

func versionOf(site *content.Site, language string) *content.Site {
	if site == nil {
		return nil
	}
	for _, version := range site.Versions()[1:] {
		if strings.EqualFold(string(version.Camp.Language), language) {
			return version
		}
	}
	return nil
}

// boxesOf has every text of a language.
func boxesOf(version *content.Site) (boxes []screens.Box) {
	for _, text := range screens.UniqueTexts(version) {
		box := screens.Box{ID: text.ID(), Original: text.Text}
		if entry := text.Entry; entry != nil {
			box.Text = entry.Text
		} else if text.Start != nil && translation.Key(text.Start.Original) == translation.Key(text.Text) {
			box.Text = text.Start.Text // it is held back for a mistake
		} else {
			box.Start = text.Start
		}
		box.Was = box.Text
		boxes = append(boxes, box)
	}
	return boxes
}

func (e *Editor) translate(v *visit) error {
	now, err := e.Files.Current()
	if err != nil {
		return err
	}
	language := v.param("language")
	shown := screens.Translation{Version: versionOf(cmp.Or(now.Site, v.Site), language), Search: v.query("q")}
	if shown.Version == nil {
		return errNotFound
	}
	result, site := edit.Result{Problems: now.Problems}, shown.Version
	if !v.isPost() {
		shown.Boxes, shown.More = pageOf(v, slices.DeleteFunc(boxesOf(site), func(box screens.Box) bool {
			return !strings.Contains(strings.ToLower(box.Original+"\n"+box.Text), strings.ToLower(shown.Search))
		}), 30)
	} else {
		for _, id := range v.PostForm["box"] {
			typed := func(prefix string) string { return yamltree.Tidy(v.posted(prefix + id)) }
			shown.Boxes = append(shown.Boxes, screens.Box{ID: id, Original: typed(screens.BoxOriginal), Text: typed(screens.BoxText), Was: typed(screens.BoxWas)})
		}
		var answered bool
		result, answered, err = e.submit(v, func(now *edit.State) (edit.Change, validation.Problems) {
			return translated(now, language, shown.Boxes)
		},
			v.Here, func() string { return site.Prefix() })
		if answered {
			return err
		}
		shown.Draft, site = v.draft(result), cmp.Or(versionOf(result.Tried, language), site)
	}
	shown.Preview = true
	// A problem is at a line of the table, which is that of a text's entry.
	ids := map[validation.Position]string{}
	for _, text := range site.Texts() {
		if entry := cmp.Or(text.Entry, text.Start); entry != nil {
			ids[validation.Position{File: now.Name(entry.At.File), Line: entry.At.Line}] = text.ID()
		}
	}
	for _, p := range result.Problems {
		id := cmp.Or(ids[validation.Position{File: p.File, Line: p.Line}], p.Path)
		if i := slices.IndexFunc(shown.Boxes, func(box screens.Box) bool { return box.ID == id }); i >= 0 {
			shown.Boxes[i].Problems = append(shown.Boxes[i].Problems, p)
		} else if v.isPost() {
			shown.Elsewhere = append(shown.Elsewhere, p)
		}
	}
	return v.render(statusOf(shown.Draft), screens.TranslateScreen(v.Screen, shown))
}

// translated is the change that the boxes ask for. One whose text somebody else has changed is brought up to date.
func translated(now *edit.State, language string, boxes []screens.Box) (change edit.Change, problems validation.Problems) {
	version := versionOf(now.Site, language)
	if version == nil {
		problems.Fail(validation.Position{File: now.Source.Site}, validation.MendFileFirst)
		return change, problems
	}
	theirs, set := map[string]string{}, map[string]string{}
	for _, box := range boxesOf(version) {
		theirs[box.ID] = yamltree.Tidy(box.Text)
	}
	for i, box := range boxes {
		switch text, known := theirs[box.ID]; {
		case box.Text == box.Was || known && box.Text == text:
		case !known:
			boxes[i].Was = box.Text
			problems.Fail(validation.Position{Path: box.ID}, validation.OriginalChangedMeanwhile)
		case text != box.Was:
			boxes[i].Was = text
			problems.Fail(validation.Position{Path: box.ID}, validation.ChangedMeanwhile, "text", text)
		default:
			set[box.ID] = box.Text
		}
	}
	if problems != nil || len(set) == 0 {
		return change, problems
	}
	return now.Translate(version.Camp.Language, set)
}
