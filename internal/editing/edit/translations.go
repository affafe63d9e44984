package edit

import (
	"slices"

	"camp/internal/text/translation"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Translations is the Edit of the screen that has a box for each text of one language.
type Translations struct {
	Language string
	Boxes    []TranslationBox
}

// TranslationBox is one original text and its translation.
type TranslationBox struct {
	ID, Original string
	Text         string // The translation that the box holds.
	Was          string // The translation when the form was opened.
}

// NewTranslationBox returns the box for one text of a language, as it is when the form is opened.
func NewTranslationBox(text translation.Text) TranslationBox {
	box := TranslationBox{ID: text.ID(), Original: text.Text}
	switch {
	case text.Entry != nil:
		box.Text = text.Entry.Text
	case text.IsHeldBack():
		box.Text = text.Suggestion.Text
	}
	box.Was = box.Text
	return box
}

func (t Translations) merge(_ *Saver, current *State) change {
	version := current.Site.Translation(t.Language)
	if version == nil {
		return refuse(current.Source.Site, validation.FixFileFirst)
	}
	// The loop runs backwards so that the first of several texts with one ID counts.
	savedTexts := map[string]string{}
	for _, text := range slices.Backward(version.Texts()) {
		savedTexts[text.ID()] = yamltree.NormaliseText(NewTranslationBox(text).Text)
	}

	var c change
	updates := map[string]string{}
	t.Boxes = slices.Clone(t.Boxes)
	for i, box := range t.Boxes {
		saved, hasOriginal := savedTexts[box.ID]
		isUntouched := box.Text == box.Was
		isAlreadySaved := hasOriginal && box.Text == saved
		if isUntouched || isAlreadySaved {
			continue
		}
		// Each conflict also updates Was, so that the next save of the form does not report the conflict again.
		if !hasOriginal {
			t.Boxes[i].Was = box.Text
			c.problems.AddError(validation.Position{Path: box.ID}, validation.OriginalChangedMeanwhile)
			continue
		}
		if saved != box.Was {
			t.Boxes[i].Was = saved
			c.problems.AddError(validation.Position{Path: box.ID}, validation.ChangedMeanwhile, "text", saved)
		}
		updates[box.ID] = box.Text
	}
	c.rebased = t
	if len(updates) == 0 {
		return c
	}
	files, err := current.Site.UpdateTable(version.Camp.Language, translation.Update{Set: updates})
	if err != nil {
		return refuse(translation.FileName(string(version.Camp.Language)), validation.FixFileFirst)
	}
	c.files = files
	return c
}
