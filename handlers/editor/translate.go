package editor

import (
	"cmp"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/editing/edit"
	"camp/internal/text/fold"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
	screens "camp/views/editor"
)

// serveTranslations shows the texts of one language with a box for each translation, and saves those boxes.
func (h *Handler) serveTranslations(r *request) error {
	current, err := h.Saver.Current()
	if err != nil {
		return err
	}
	// If the site file cannot be read, the texts are taken from the site that is being served.
	site := cmp.Or(current.Site, r.Site)
	translatedSite := site.Translation(r.pathParam("language"))
	if translatedSite == nil {
		return errNotFound
	}
	shown := screens.Translation{Site: translatedSite, Search: r.query("q")}
	if r.isPost() {
		return h.submitTranslations(r, shown, current)
	}
	boxes := matchingBoxes(translatedSite, shown.Search)
	// A link to one text shows only its box, because the box may be on any page of the list.
	if i := slices.IndexFunc(boxes, func(box screens.Box) bool { return box.ID == r.query("text") }); i >= 0 {
		boxes = boxes[i : i+1]
		boxes[0].HasFocus = true
	}
	shown.Boxes, shown.NextPage = paginate(r, boxes)
	placeProblemsAtBoxes(shown.Boxes, current, translatedSite, current.Problems)
	return r.renderTranslations(shown)
}

func (h *Handler) submitTranslations(r *request, shown screens.Translation, current *edit.State) error {
	language := r.pathParam("language")
	outcome := h.submitDraft(r, edit.Translations{Language: language, Boxes: r.postedBoxes()})
	if outcome.Saved {
		return r.redirectAfterSave(r.Here(), outcome.Entry)
	}
	if r.wantsPreview(outcome) {
		return h.startPreview(r, outcome.Site, shown.Site.PathPrefix())
	}

	shown.Draft = r.draftAfter(outcome)
	shown.Boxes, shown.OtherProblems = boxesAfter(outcome, current, shown.Site)
	return r.renderTranslations(shown)
}

// boxesAfter returns the boxes of a form that was not saved, each with its problems, and the problems of no box.
func boxesAfter(
	outcome edit.Outcome, current *edit.State, translatedSite *content.Site,
) ([]screens.Box, validation.Problems) {
	var boxes []screens.Box
	for _, box := range outcome.Edit.(edit.Translations).Boxes {
		boxes = append(boxes, screens.Box{TranslationBox: box})
	}
	return boxes, placeProblemsAtBoxes(boxes, current, triedVersion(outcome, translatedSite), outcome.Problems)
}

// triedVersion returns a language's site with the typed texts. The problems of an outcome name lines of the table as
// it would be with those texts, and only that site has these lines.
func triedVersion(outcome edit.Outcome, translatedSite *content.Site) *content.Site {
	return cmp.Or(outcome.SiteWithErrors.Translation(string(translatedSite.Camp.Language)), translatedSite)
}

func (r *request) renderTranslations(shown screens.Translation) error {
	shown.HasPreview = true
	return r.render(statusOf(shown.Draft), screens.TranslateScreen(r.Screen, shown))
}

// matchingBoxes returns a box for each text whose original or translation contains the searched text.
func matchingBoxes(translatedSite *content.Site, search string) []screens.Box {
	search = fold.Text(search)
	var boxes []screens.Box
	for _, text := range screens.UniqueTexts(translatedSite) {
		box := screens.Box{TranslationBox: edit.NewTranslationBox(text)}
		// The Suggestion of a text that is held back is its own translation, so it is not offered as an older one.
		if !text.IsHeldBack() {
			box.Suggestion = text.Suggestion
			box.IsOnlySimilar = text.IsOnlySimilar
		}
		if strings.Contains(fold.Text(box.Original+"\n"+box.Text), search) {
			boxes = append(boxes, box)
		}
	}
	return boxes
}

func (r *request) postedBoxes() []edit.TranslationBox {
	var boxes []edit.TranslationBox
	for _, id := range r.PostForm["box"] {
		boxes = append(boxes, edit.TranslationBox{
			ID:       id,
			Original: yamltree.NormaliseText(r.posted(screens.BoxOriginal + id)),
			Text:     yamltree.NormaliseText(r.posted(screens.BoxText + id)),
			Was:      yamltree.NormaliseText(r.posted(screens.BoxWas + id)),
		})
	}
	return boxes
}

// placeProblemsAtBoxes attaches each problem to the box of its text. It returns the problems that belong to no box.
func placeProblemsAtBoxes(
	boxes []screens.Box, current *edit.State, translatedSite *content.Site, problems validation.Problems,
) validation.Problems {
	textIDs := textIDsByLine(current, translatedSite)
	var others validation.Problems
	for _, problem := range problems {
		// A problem names its text either by a line of the table, or by having the text's ID as its path.
		line := validation.Position{File: problem.File, Line: problem.Line}
		id := cmp.Or(textIDs[line], problem.Path)
		i := slices.IndexFunc(boxes, func(box screens.Box) bool { return box.ID == id })
		if i >= 0 {
			boxes[i].Problems = append(boxes[i].Problems, problem)
		} else {
			others = append(others, problem)
		}
	}
	return others
}

// textIDsByLine maps the line of each entry in a table of translations to the ID of the text that it translates.
func textIDsByLine(current *edit.State, translatedSite *content.Site) map[validation.Position]string {
	ids := map[validation.Position]string{}
	for _, text := range translatedSite.Texts() {
		entry := text.Entry
		if text.IsHeldBack() {
			entry = text.Suggestion
		}
		if entry != nil {
			line := validation.Position{File: current.Name(entry.At.File), Line: entry.At.Line}
			ids[line] = text.ID()
		}
	}
	return ids
}
