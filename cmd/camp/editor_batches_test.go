package main

import (
	"net/http"
	"strings"
	"testing"

	"camp/internal/browsertest"
	"camp/internal/text/translation/batch"
)

func (o *owner) pasteAnswer(language, answer string) browsertest.Page {
	return o.SubmitForm(o.Get("/edit/translate/"+language+"/batches"), "[data-paste]", "answer", answer)
}

func TestAWholeLanguageIsTranslatedInOneSaveWithOneUndo(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.wantSaved(o.addItem("/edit/site/languages", "languages", "languages.1", "fr"))
	before := readFiles(t, o.folder.dir)

	var answer strings.Builder
	for _, box := range o.Get("/edit/translate/fr/batches").Find(".batches textarea").EachIter() {
		answer.WriteString(strings.ReplaceAll(box.Text(), "] ", "] Voilà ") + "\n")
	}
	review := o.pasteAnswer("fr", answer.String())
	wantLen(t, "skipped texts", review.Texts(".skipped li"), 0)
	wantLen(t, "notes", review.Texts(".translation .note"), 0)
	wantFiles(t, o.folder.dir, before)

	saved := o.SubmitForm(review, draftForm)
	wantContains(t, saved.Find("main").Text(), "Saved", "All translated")
	wantLen(t, "the changes that are not folded away", saved.Texts("[data-saved] > .lines li"), 5)
	wantNoDiff(t, "the title of the fold", saved.Texts("[data-saved] details summary"), []string{"More changes"})
	wantContains(t, o.publicText("/fr/terms"), "Voilà")
	o.wantSaved(o.undo(0))
	wantFiles(t, o.folder.dir, before)
}

func TestTheBadTextsOfAnAnswerAreNamedAndDoNotBlockTheOthers(t *testing.T) {
	t.Parallel()
	o := newOwner(t)
	o.save("/edit/site/tents",
		"tents.0.description", "Call {phone} at {name}",
		"tents.0.features.0", "A hammock",
		"tents.0.features.1", "A deck of 120 feet",
		"tents.0.features.2", "A lamp",
		"tents.1.description", "Ask {name} on {phone}",
		"tents.1.features.0", "A rug",
		"tents.1.features.1", "A stool",
	)
	number := func(original string) string { return "\n[" + batch.Number(original) + "] " }
	answer := number("Call {phone} at {name}") + "{नाम} को {फ़ोन}" +
		number("Ask {name} on {phone}") + "{नाम} से {फ़ोन}" +
		number("A hammock") + "नया झूला" +
		number("A deck of 120 feet") + "130 फ़ुट का डेक" +
		number("A lamp") + "पुराना दीया" +
		number("A rug") + "दोस्त की दरी" +
		"\n[12345] टूटा स्टूल"
	o.save("/edit/site/tents", "tents.0.features.2", "A lantern")
	o.save("/edit/translate/hi?q=A+rug", o.Get("/edit/translate/hi?q=A+rug").Texts("textarea @name")[0], "मेरी दरी")
	o.restart()

	review := o.pasteAnswer("hi", answer)
	wantContains(t, review.Find(".skipped").Text(), "पुराना दीया", "original has changed", "टूटा स्टूल", "is damaged")
	wantContains(t, problemsOn(review), "{नाम}", "120")
	wantContains(t, review.Find("main").Text(), "already has a translation", "दोस्त की दरी")
	wantEqual(t, "saved by one tap", isSaved(o.SubmitForm(review, draftForm)), true)
	page := o.publicText("/hi/tent-facilities")
	wantContains(t, page, "नया झूला", "मेरी दरी", "A lantern", "A stool", "A deck of 120 feet")
	wantNotContains(t, page, "दोस्त की दरी", "{नाम}")

	refused := o.pasteAnswer("hi", "Thank you")
	wantStatus(t, refused, http.StatusUnprocessableEntity)
	wantNoDiff(t, "the pasted text", refused.Texts("#answer"), []string{"Thank you"})
}
