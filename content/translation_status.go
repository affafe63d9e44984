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

// translationStatus is what a version of the site knows of its texts.
type translationStatus struct {
	texts      []translation.Text
	shown      map[string]bool   // by translation.Key: whether a text is translated
	names      map[string]string // of seasons and extras, by their main ones
	letters    map[string][2]int // by part of the site: how many are translated, and how many there are
	hasMissing bool
	lacksWords bool
}

func (s *Site) recordTranslationStatus(texts []translation.Text, words *yamltree.Node) {
	s.texts, s.letters, s.names = texts, map[string][2]int{}, map[string]string{}
	have, all := 0, 0
	for _, group := range builtInTree("en").Fields {
		all += len(group.Fields)
		have += len(slices.DeleteFunc(words.Field(group.Key).Entries(), (*yamltree.Node).IsEmpty))
	}
	s.lacksWords, s.shown = 2*have < all, map[string]bool{}
	for _, text := range texts {
		s.hasMissing = s.hasMissing || text.IsMissing()
		if text.IsMissing() || s.lacksWords {
			s.shown[translation.Key(text.Shown)] = !text.IsMissing()
		}
		part, rest, _ := strings.Cut(text.Path, ".")
		if place, _, _ := strings.Cut(rest, "."); text.File != s.tree.File {
			part = "/" + text.Context
		} else if part == "tents" {
			part += "." + place
		}
		length := len(text.Text)
		if text.Path == "title" {
			length = 1 // it may happen to be a text of another page
		}
		for _, part := range []string{part, ""} {
			count := s.letters[part]
			if count[1] += length; text.Entry != nil {
				count[0] += length
			}
			s.letters[part] = count
		}
	}
	for i, season := range s.main.Rates.Seasons {
		s.names[season.Name] = s.Rates.Seasons[i].Name
	}
	for i, extra := range s.main.Rates.Extras {
		s.names[extra.Name] = s.Rates.Extras[i].Name
	}
}

// Texts lists the owner's texts with their translations. It is empty in the main language.
func (s *Site) Texts() []translation.Text { return s.texts }

// RateName translates the main name of a season or an extra, as a quote has it.
func (s *Site) RateName(name string) string { return cmp.Or(s.names[name], name) }

// IsUntranslated reports whether one of the owner's texts, or a block of one, is shown in the main language.
func (s *Site) IsUntranslated(shown string) bool {
	if !s.hasMissing {
		return false
	}
	translated, known := s.shown[translation.Key(shown)]
	return known && !translated
}

// LabelsVersion is the version whose language the buttons and labels are in.
func (s *Site) LabelsVersion() *Site {
	if s.lacksWords {
		return s.main
	}
	return s
}

// LanguageOf is the version whose language one of the owner's texts is in, or nil if that is the frame's.
func (s *Site) LanguageOf(shown string) *Site {
	switch {
	case s.IsUntranslated(shown):
		return s.main
	case s.lacksWords && s.shown[translation.Key(shown)]:
		return s
	}
	return nil
}

// HasAnyTranslation reports whether any of the owner's texts is in this language.
func (s *Site) HasAnyTranslation() bool { return s.main == nil || s.letters[""][0] > 0 }

// HasTranslated reports whether a part of the site can be called translated: "home", "tents.2", or a page's path.
// That takes a fifth of its letters.
func (s *Site) HasTranslated(part string) bool {
	count := s.letters[part]
	return s.HasAnyTranslation() && 5*count[0] >= count[1]
}

// ChangedTextWarnings names the texts that had a translation before they changed.
func (s *Site) ChangedTextWarnings() (problems validation.Problems) {
	for _, version := range s.translations {
		for _, text := range version.texts {
			if at := text.Position; text.IsMissing() && text.Start != nil && !text.IsHeldBack() {
				at.Subject = string(version.Camp.Language) + " " + text.Text
				problems.AddWarning(
					at,
					validation.OriginalChanged,
					"text",
					text.Text,
					"language",
					version.Locale().Name(),
					"code",
					version.Camp.Language,
					"file",
					translation.FileName(string(version.Camp.Language)),
				)
			}
		}
	}
	return problems
}

// MissingTranslationWarnings counts, for each language, the texts that it shows in the main language.
func (s *Site) MissingTranslationWarnings() (problems validation.Problems) {
	for _, version := range s.translations {
		var contexts []string
		for _, text := range version.texts {
			if text.IsMissing() {
				contexts = append(contexts, text.Context)
			}
		}
		if language, examples := string(
			version.Camp.Language,
		), slices.Compact(
			slices.Clone(contexts),
		); contexts != nil {
			if len(examples) > 5 {
				examples = append(examples[:5], "…")
			}
			problems.AddWarning(
				validation.Position{File: s.source.Path(translation.FileName(language))},
				validation.NotYetTranslated,
				"language",
				language,
				"count",
				locale.New("en", nil).Plural("{n} text | {n} texts", len(contexts)),
				"examples",
				strings.Join(examples, ", "),
			)
		}
	}
	return problems
}
