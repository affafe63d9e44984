package content

import (
	"cmp"
	"slices"
	"strings"

	"camp/internal/text/locale"
	"camp/internal/text/translation"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// translationStatus records how much of a version of the site is translated. It is empty in the main language.
type translationStatus struct {
	texts []translation.Text
	// isTranslated says for a shown text, by its translation.Key, whether it is in this version's language.
	// It has the translated texts only if lacksWords is true, because only then do they differ from the words around.
	isTranslated map[string]bool
	// rateNames has the translated names of seasons and extras, by their names in the main language.
	rateNames map[string]string
	// progress says how much of each part of the site is translated. The keys are those that partOf returns.
	progress map[string]translationProgress
	// hasMissing is true if any text is shown in the main language.
	hasMissing bool
	// lacksWords is true if the language has less than half of the buttons, labels and messages.
	lacksWords bool
	// ownWords and ownFacts are the words and the facts in this version's language.
	ownWords *yamltree.Node
	ownFacts map[string]string
}

// translationProgress measures texts by the length of their originals, in bytes.
type translationProgress struct{ translated, total int }

// wholeSite is the key in translationStatus.progress that counts all texts.
const wholeSite = ""

// recordTranslationStatus is called once, after all texts of a version have been translated.
func (s *Site) recordTranslationStatus(texts []translation.Text, words *yamltree.Node, facts map[string]string) {
	s.translationStatus = translationStatus{
		texts:        texts,
		isTranslated: map[string]bool{},
		rateNames:    map[string]string{},
		progress:     map[string]translationProgress{},
		lacksWords:   lacksMostWords(words),
		ownWords:     words,
		ownFacts:     facts,
	}
	for _, text := range texts {
		if text.IsMissing() {
			s.hasMissing = true
		}
		if text.IsMissing() || s.lacksWords {
			s.isTranslated[translation.Key(text.Shown)] = !text.IsMissing()
		}
		s.countProgress(s.partOf(text), text)
		s.countProgress(wholeSite, text)
	}
	for i, season := range s.main.Rates.Seasons {
		s.rateNames[season.Name] = s.Rates.Seasons[i].Name
	}
	for i, extra := range s.main.Rates.Extras {
		s.rateNames[extra.Name] = s.Rates.Extras[i].Name
	}
}

// lacksMostWords reports whether a language has fewer than half as many words as English.
func lacksMostWords(words *yamltree.Node) bool {
	var english, present int
	for _, group := range builtInTree("en").Fields {
		english += len(group.Fields)
		for _, word := range words.Field(group.Key).Entries() {
			if !word.IsEmpty() {
				present++
			}
		}
	}
	return 2*present < english
}

// partOf names the part of the site that has a text. That is the path of one of the owner's pages, such as "/terms",
// a tent, such as "tents.2", or a top-level key of the site file, such as "home".
func (s *Site) partOf(text translation.Text) string {
	if text.File != s.tree.File {
		return "/" + text.Context
	}
	key, rest, _ := strings.Cut(text.Path, ".")
	if key == "tents" {
		index, _, _ := strings.Cut(rest, ".")
		return key + "." + index
	}
	return key
}

func (s *Site) countProgress(part string, text translation.Text) {
	length := len(text.Text)
	if text.Path == "title" {
		// A page's title counts for little. It may have a translation only because another page has the same text.
		length = 1
	}
	progress := s.progress[part]
	progress.total += length
	if text.Entry != nil {
		progress.translated += length
	}
	s.progress[part] = progress
}

// Texts lists the owner's texts with their translations. It is empty in the main language.
func (s *Site) Texts() []translation.Text { return s.texts }

// RateName translates the name of a season or an extra. A quote holds these names in the main language.
func (s *Site) RateName(name string) string { return cmp.Or(s.rateNames[name], name) }

// IsUntranslated reports whether one of the owner's texts, or a block of one, is shown in the main language.
func (s *Site) IsUntranslated(shown string) bool {
	if !s.hasMissing {
		return false
	}
	translated, known := s.isTranslated[translation.Key(shown)]
	return known && !translated
}

// LabelsVersion returns the version whose language the buttons and labels are in.
func (s *Site) LabelsVersion() *Site {
	if s.lacksWords {
		return s.main
	}
	return s
}

// LanguageOf returns the version whose language one of the owner's texts is in, so that a page can mark that text.
// It returns nil if the text needs no mark, because it is in the same language as the page around it.
func (s *Site) LanguageOf(shown string) *Site {
	switch {
	case s.IsUntranslated(shown):
		return s.main
	case s.lacksWords && s.isTranslated[translation.Key(shown)]:
		return s
	}
	return nil
}

// HasAnyTranslation reports whether any of the owner's texts is in this language.
func (s *Site) HasAnyTranslation() bool { return s.main == nil || s.progress[wholeSite].translated > 0 }

// HasTranslated reports whether at least a fifth of a part of the site is translated, which is enough to call it
// translated. A part is a top-level key such as "home", a tent such as "tents.2", or the path of an owner's page.
func (s *Site) HasTranslated(part string) bool {
	progress := s.progress[part]
	return s.HasAnyTranslation() && 5*progress.translated >= progress.total
}

// ChangedTextWarnings warns of each text that had a translation before the owner changed the text.
func (s *Site) ChangedTextWarnings() validation.Problems {
	var problems validation.Problems
	for _, version := range s.translations {
		code := string(version.Camp.Language)
		for _, text := range version.texts {
			hasOutdatedTranslation := text.IsMissing() && text.Suggestion != nil && !text.IsHeldBack()
			if !hasOutdatedTranslation {
				continue
			}
			at := text.Position
			at.Subject = code + " " + text.Text
			problems.AddWarning(at, validation.OriginalChanged,
				"text", text.Text,
				"language", version.Locale().Name(),
				"code", code,
				"file", translation.FileName(code),
			)
		}
	}
	return problems
}

// MissingTranslationWarnings has one warning for each language that shows texts in the main language.
// The warning counts those texts, and says where the first of them are.
func (s *Site) MissingTranslationWarnings() validation.Problems {
	var problems validation.Problems
	for _, version := range s.translations {
		var contexts []string
		for _, text := range version.texts {
			if text.IsMissing() {
				contexts = append(contexts, text.Context)
			}
		}
		if len(contexts) == 0 {
			continue
		}
		code := string(version.Camp.Language)
		at := validation.Position{File: s.source.Path(translation.FileName(code))}
		problems.AddWarning(at, validation.NotYetTranslated,
			"language", code,
			"count", locale.New("en", nil).Plural("{n} text | {n} texts", len(contexts)),
			"examples", listFirstContexts(contexts),
		)
	}
	return problems
}

func listFirstContexts(contexts []string) string {
	const limit = 5
	examples := slices.Compact(slices.Clone(contexts))
	if len(examples) > limit {
		examples = append(examples[:limit], "…")
	}
	return strings.Join(examples, ", ")
}
