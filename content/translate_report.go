package content

import (
	"fmt"
	"slices"
	"strings"

	"camp/internal/yamltree"
)

// MissingTranslations counts, for each language, the texts and pages that it shows in the main language.
func (s *Site) MissingTranslations() (problems Problems) {
	for _, version := range s.translations {
		var paths, pages []string
		for _, text := range version.texts {
			if text.isMissing() {
				paths = append(paths, text.path)
			}
		}
		for _, article := range version.articles {
			if article.Language != version.Camp.Language {
				pages = append(pages, fmt.Sprintf("pages/%s.%s.md", article.Name, version.Camp.Language))
			}
		}
		if len(paths)+len(pages) > 0 {
			problems.Warn(yamltree.Position{File: s.source.Path(TranslationFile(version.Camp.Language))},
				"not yet translated into %s: %s and %s.", version.Camp.Language, countWithExamples("text", paths), countWithExamples("page", pages))
		}
	}
	return problems
}

func countWithExamples(noun string, names []string) string {
	const most = 5
	if len(names) != 1 {
		noun += "s"
	}
	examples := slices.Compact(slices.Clone(names))
	if len(examples) > most {
		examples = append(examples[:most], "…")
	}
	if len(examples) == 0 {
		return "0 " + noun
	}
	return fmt.Sprintf("%d %s (%s)", len(names), noun, strings.Join(examples, ", "))
}

// warnOfSampleTexts names the translations that still say what the sample said, where the owner's original no longer does.
func (t *translator) warnOfSampleTexts() {
	const named = 10
	samples := samplePairs{}
	samples.add(sampleTree("site.yaml"), sampleTree(TranslationFile(t.site.Camp.Language)), place{})
	stale := 0
	for _, text := range t.site.texts {
		originals, isSample := samples[[2]string{text.path, text.translated.Text}]
		if !isSample || slices.Contains(originals, text.original.Text) {
			continue
		}
		if stale++; stale <= named {
			t.problems.Warn(text.translated.Position, "%s is still the sample's translation, but %s now says %.50q. Change it too, or remove the line.",
				text.path, t.site.source.Site, text.original.Text)
		}
	}
	if stale > named {
		t.problems.Warn(yamltree.Position{File: t.site.source.Path(TranslationFile(t.site.Camp.Language))},
			"%d more texts are still the sample's translation. To start afresh, delete this file and run camp translate %s.", stale-named, t.site.Camp.Language)
	}
}

// samplePairs holds the sample's originals, by the path and the text of their translation.
type samplePairs map[[2]string][]string

// add relies on the sample's two files having their lists in the same order.
func (p samplePairs) add(original, translated *yamltree.Node, at place) {
	if translated.Text != "" {
		key := [2]string{at.path, translated.Text}
		p[key] = append(p[key], original.Text)
	}
	for _, f := range translated.Fields {
		p.add(original.Field(f.Key), f, at.child(f.Key, ""))
	}
	for i, item := range translated.Slots[:min(len(translated.Slots), len(original.List))] {
		p.add(original.List[i], item, at)
	}
}
