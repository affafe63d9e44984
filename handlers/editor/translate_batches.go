package editor

import (
	"cmp"
	"net/http"

	"camp/internal/editing/edit"
	"camp/internal/text/translation/batch"
	"camp/internal/text/yamltree"
	screens "camp/views/editor"
)

// serveBatches shows the missing texts of one language as batches to copy. A pasted answer leads to its review, and
// the review's form is posted here too.
func (h *Handler) serveBatches(r *request) error {
	current, err := h.Saver.Current()
	if err != nil {
		return err
	}
	translatedSite := cmp.Or(current.Site, r.Site).Translation(r.pathParam("language"))
	if translatedSite == nil {
		return errNotFound
	}
	originals := batch.NewOriginals(translatedSite.Texts())
	if !r.isPost() {
		return r.renderBatches(http.StatusOK, screens.Batches{Site: translatedSite}, originals)
	}

	pasted := r.posted(screens.AnswerField)
	review := screens.AnswerReview{Site: translatedSite, Pasted: pasted, Answer: originals.Read(pasted)}
	switch {
	case r.PostForm.Has("box"):
		return h.submitReview(r, review, current)
	case len(review.Pairs) == 0:
		shown := screens.Batches{Site: translatedSite, Pasted: pasted, IsRefused: true, Skipped: review.Skipped}
		return r.renderBatches(http.StatusUnprocessableEntity, shown, originals)
	}
	return h.openReview(r, review, current)
}

func (r *request) renderBatches(status int, shown screens.Batches, originals batch.Originals) error {
	all := originals.Write()
	// The first batches are enough, because those that are translated leave the list.
	shown.Batches = all[:min(len(all), pageSize)]
	shown.Total = len(all)
	return r.render(status, screens.BatchesScreen(r.Screen, shown))
}

// maxReviewChecks limits how often openReview validates. One error can hide another, and warnings are found last.
const maxReviewChecks = 4

// openReview shows each translation of an answer in its box, with the problems that saving it would bring.
// A translation with an error is taken out of its box and shown below it, so that the others can be saved.
func (h *Handler) openReview(r *request, review screens.AnswerReview, current *edit.State) error {
	for _, pair := range review.Pairs {
		box := edit.NewTranslationBox(pair.Original)
		if pair.IsUsable() {
			box.Text = yamltree.NormaliseText(pair.Translation)
		}
		review.Boxes = append(review.Boxes, screens.Box{TranslationBox: box})
	}
	for range maxReviewChecks {
		outcome, err := h.submit(r, edit.Submission{Edit: translationsIn(review), DryRun: true})
		if err != nil {
			return err
		}
		triedSite := triedVersion(outcome, review.Site)
		review.OtherProblems = placeProblemsAtBoxes(review.Boxes, current, triedSite, outcome.Problems)
		if !resetBoxesWithErrors(review.Boxes) {
			// The owner sees the warnings at once, so that one tap on Save accepts them.
			review.Question = outcome.Question
			break
		}
	}
	return r.render(http.StatusOK, screens.AnswerReviewScreen(r.Screen, review))
}

func translationsIn(review screens.AnswerReview) edit.Translations {
	translations := edit.Translations{Language: string(review.Site.Camp.Language)}
	for _, box := range review.Boxes {
		translations.Boxes = append(translations.Boxes, box.TranslationBox)
	}
	return translations
}

// resetBoxesWithErrors gives each box that has an error the text that it had before. It reports whether any changed.
func resetBoxesWithErrors(boxes []screens.Box) bool {
	hasChanged := false
	for i, box := range boxes {
		if len(box.Problems.Errors()) > 0 && box.Text != box.Was {
			boxes[i].Text = box.Was
			hasChanged = true
		}
	}
	return hasChanged
}

// submitReview saves the boxes of a review. The form sends the answer back, so that a refused form keeps its notes.
func (h *Handler) submitReview(r *request, review screens.AnswerReview, current *edit.State) error {
	outcome := h.submitDraft(r, edit.Translations{Language: r.pathParam("language"), Boxes: r.postedBoxes()})
	if outcome.Saved {
		return r.redirectAfterSave(r.URL.EscapedPath(), outcome.Entry)
	}
	review.Draft = r.draftAfter(outcome)
	review.Boxes, review.OtherProblems = boxesAfter(outcome, current, review.Site)
	return r.render(statusOf(review.Draft), screens.AnswerReviewScreen(r.Screen, review))
}
