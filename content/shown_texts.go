package content

import (
	"cmp"
	"reflect"
	"strconv"
	"strings"

	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/markdown"
	"camp/internal/text/translation"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// ShownText is a text or a value as a guest reads it: with its facts filled in, and without Markdown.
type ShownText struct {
	Text     string
	Language Language
	// At is the place of the value in the main language. Its File is a name within the owner's folder.
	At validation.Position
	// TranslationID is the translation.Text.ID of a text that the owner has translated, and otherwise "".
	TranslationID string
	// InTable is the place of a word that the owner has given under "words" in a language's own file, or nil.
	InTable *validation.Position
}

// ShownTexts lists all that the owner can change and a guest can read, in every language. It includes the built-in
// words, each at the key under "words" that would replace it.
func (s *Site) ShownTexts() []ShownText {
	main := s.Main()
	facts, _ := readFacts(main.tree, &main.Words.Formats)
	texts := main.shownValues()
	texts = append(texts, main.shownBodies()...)
	texts = append(
		texts,
		main.shownWords(main.tree.Field("words").MergedOver(defaultWords(main.Camp.Language)), facts)...)
	for _, version := range main.translations {
		texts = append(texts, version.shownValues()...)
		texts = append(texts, version.shownTranslations()...)
		texts = append(texts, version.shownWords(version.ownWords, version.ownFacts)...)
	}
	return texts
}

// shownValues lists the values of the site file and of the pages' front matter, except the words. For another
// language than the main one, it lists only the prices, dates and times that are written differently there.
func (s *Site) shownValues() []ShownText {
	main := s.Main()
	var texts []ShownText
	for _, value := range main.values {
		if strings.HasPrefix(value.Path, "words.") {
			continue
		}
		text := s.formatValue(value.parsed)
		if s == main {
			text = cmp.Or(text, plainValue(value.parsed))
		} else if text == main.formatValue(value.parsed) {
			continue
		}
		if text != "" {
			texts = append(texts, s.newShownText(text, value.Position))
		}
	}
	return texts
}

// formatValue returns a value that each language writes in its own way. It returns "" for any other value.
func (s *Site) formatValue(parsed any) string {
	switch value := parsed.(type) {
	case tariff.Rupees:
		return s.FormatPrice(value)
	case calendar.Day:
		return s.FormatDate(value)
	case calendar.TimeOfDay:
		return s.FormatTime(value)
	}
	return ""
}

// plainValue returns a text, a phone number or a number. It returns "" for a value that guests do not read.
func plainValue(parsed any) string {
	switch value := parsed.(type) {
	case Link, Image, Slug, Language, MenuPlace:
		return ""
	case Phone:
		return value.Display
	case int:
		return strconv.Itoa(value)
	case Score:
		return strconv.FormatFloat(float64(value), 'f', -1, 64)
	}
	if value := reflect.ValueOf(parsed); value.Kind() == reflect.String {
		return withoutMarkdown(value.String())
	}
	return ""
}

func (s *Site) shownBodies() []ShownText {
	var texts []ShownText
	for _, article := range s.articles {
		at := article.typed.Body.Position
		at.Path = "text"
		texts = append(texts, s.newShownText(withoutMarkdown(article.Body), at))
	}
	return texts
}

func (s *Site) shownTranslations() []ShownText {
	var texts []ShownText
	for _, text := range s.texts {
		if text.Entry == nil {
			continue
		}
		shown := s.newShownText(withoutMarkdown(text.Shown), text.Position)
		shown.At.Path = cmp.Or(shown.At.Path, "text")
		shown.TranslationID = text.ID()
		texts = append(texts, shown)
	}
	return texts
}

// shownWords lists the words of a tree that has the keys which belong under "words".
func (s *Site) shownWords(words *yamltree.Node, facts map[string]string) []ShownText {
	d := &decoder{facts: facts}
	decode(d, words, new(Words))
	var texts []ShownText
	for _, value := range d.values {
		at := validation.Position{File: s.tree.File, Path: "words." + strings.TrimPrefix(value.Path, "words.")}
		shown := s.newShownText(plainValue(value.parsed), at)
		if file := s.source.Name(value.File); strings.HasPrefix(file, translation.Folder+"/") {
			shown.InTable = &validation.Position{File: file, Line: value.Line}
		}
		texts = append(texts, shown)
	}
	return texts
}

func (s *Site) newShownText(text string, at validation.Position) ShownText {
	at.File = s.source.Name(at.File)
	return ShownText{Text: text, Language: s.Camp.Language, At: at}
}

// withoutMarkdown returns the words of a text on one line, without the marks of its headings, lists, tables and links.
func withoutMarkdown(text string) string {
	if !strings.Contains(text, "\n") {
		return PlainText(text)
	}
	var parts []string
	for _, block := range markdown.Parse(text).Blocks().Parts {
		for _, part := range block.Parts {
			parts = append(parts, PlainText(part.Text))
		}
	}
	return strings.Join(parts, " ")
}
