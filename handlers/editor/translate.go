package editor

import (
	"cmp"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/editing/edit"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
	screens "camp/views/editor"
)

// matchingBoxes has the texts of a language whose original or translation has what is searched for.
func matchingBoxes(version *content.Site, search string) (boxes []screens.Box) {
	for _, text := range screens.UniqueTexts(version) {
		box := screens.Box{TranslationBox: edit.NewTranslationBox(text)}
		if !text.IsHeldBack() {
			box.Start = text.Start
			box.IsOnlySimilar = text.IsOnlySimilar
		}
		if strings.Contains(strings.ToLower(box.Original+"\n"+box.Text), strings.ToLower(search)) {
			boxes = append(boxes, box)
		}
	}
	return boxes
}

func (v *request) postedBoxes() (boxes []edit.TranslationBox) {
	for _, id := range v.PostForm["box"] {
		typed := func(prefix string) string { return yamltree.NormaliseText(v.posted(prefix + id)) }
		boxes = append(
			boxes,
			edit.TranslationBox{
				ID:       id,
				Original: typed(screens.BoxOriginal),
				Text:     typed(screens.BoxText),
				Was:      typed(screens.BoxWas),
			},
		)
	}
	return boxes
}

func (e *Handler) serveTranslations(v *request) error {
	now, err := e.Saver.Current()
	if err != nil {
		return err
	}
	language := v.pathParam("language")
	version := cmp.Or(now.Site, v.Site).Translation(language)
	if version == nil {
		return errNotFound
	}
	shown := screens.Translation{Version: version, Search: v.query("q")}
	if !v.isPost() {
		shown.Boxes, shown.NextPage = paginate(v, matchingBoxes(version, shown.Search), 30)
		placeProblemsAtBoxes(shown.Boxes, now, version, now.Problems)
	} else {
		outcome := e.submitDraft(v, edit.Translations{Language: language, Boxes: v.postedBoxes()})
		if outcome.Saved {
			return v.redirectAfterSave(v.Here(), outcome.Entry)
		}
		if v.wantsPreview(outcome) {
			return e.startPreview(v, outcome.Site, version.PathPrefix())
		}
		for _, box := range outcome.Edit.(edit.Translations).Boxes {
			shown.Boxes = append(shown.Boxes, screens.Box{TranslationBox: box})
		}
		shown.Draft = v.draftAfter(outcome)
		shown.OtherProblems = placeProblemsAtBoxes(
			shown.Boxes,
			now,
			cmp.Or(outcome.Tried.Translation(language), version),
			outcome.Problems,
		)
	}
	shown.HasPreview = true
	return v.render(statusOf(shown.Draft), screens.TranslateScreen(v.Screen, shown))
}

// placeProblemsAtBoxes puts each problem at the box of its text. It returns those that are at none.
func placeProblemsAtBoxes(
	boxes []screens.Box,
	now *edit.State,
	version *content.Site,
	problems validation.Problems,
) (elsewhere validation.Problems) {
	// A problem is at a line of the table, which is that of a text's entry.
	ids := map[validation.Position]string{}
	for _, text := range version.Texts() {
		entry := text.Entry
		if text.IsHeldBack() {
			entry = text.Start
		}
		if entry != nil {
			ids[validation.Position{File: now.Name(entry.At.File), Line: entry.At.Line}] = text.ID()
		}
	}
	for _, p := range problems {
		id := cmp.Or(ids[validation.Position{File: p.File, Line: p.Line}], p.Path)
		if i := slices.IndexFunc(boxes, func(box screens.Box) bool { return box.ID == id }); i >= 0 {
			boxes[i].Problems = append(boxes[i].Problems, p)
		} else {
			elsewhere = append(elsewhere, p)
		}
	}
	return elsewhere
}
