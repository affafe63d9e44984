package edit

import (
	"slices"

	"camp/internal/text/translation"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Translations is a screen of boxes for one language.
type Translations struct {
	Language string
	Boxes    []TranslationBox
}

// TranslationBox is one original and its translation.
type TranslationBox struct {
	ID, Original string
	Text, Was    string // as it is typed, and as it was when the form was opened
}

// NewTranslationBox is the box for one of a language's texts, as it is opened.
func NewTranslationBox(text translation.Text) TranslationBox {
	box := TranslationBox{ID: text.ID(), Original: text.Text}
	switch {
	case text.Entry != nil:
		box.Text = text.Entry.Text
	case text.IsHeldBack():
		box.Text = text.Start.Text
	}
	box.Was = box.Text
	return box
}

func (t Translations) merge(_ *Saver, now *State) change {
	version := now.Site.Translation(t.Language)
	if version == nil {
		return refuse(now.Source.Site, validation.FixFileFirst)
	}
	theirs := map[string]string{}
	for _, text := range slices.Backward(version.Texts()) {
		theirs[text.ID()] = yamltree.NormaliseText(NewTranslationBox(text).Text)
	}

	var c change
	set := map[string]string{}
	t.Boxes = slices.Clone(t.Boxes)
	for i, box := range t.Boxes {
		text, known := theirs[box.ID]
		switch {
		case box.Text == box.Was || known && box.Text == text:
			continue
		case !known:
			t.Boxes[i].Was = box.Text
			c.problems.AddError(validation.Position{Path: box.ID}, validation.OriginalChangedMeanwhile)
			continue
		case text != box.Was:
			t.Boxes[i].Was = text
			c.problems.AddError(validation.Position{Path: box.ID}, validation.ChangedMeanwhile, "text", text)
		}
		set[box.ID] = box.Text
	}
	c.rebased = t
	if len(set) == 0 {
		return c
	}
	files, err := now.Site.UpdateTable(version.Camp.Language, translation.Update{Set: set})
	if err != nil {
		return refuse(translation.FileName(string(version.Camp.Language)), validation.FixFileFirst)
	}
	c.files = files
	return c
}
