package content

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"camp/internal/text/schema"
	"camp/internal/text/translation"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// This file makes the site's versions in other languages.
//
// Each language gets a shallow copy of the main site, in which only the texts are replaced. Prices, dates and pictures
// are shared, so they are the same in every language. The translation of a text is looked up by its original in the
// language's table, translations/LANG.yaml. Package translation does that look-up. This file decides which texts
// there are and in which order they are translated, and fills in their facts.

// addTranslations adds a version of the site for each of its other languages. It removes those languages from the map.
// d is the decoder that has read the main site, and it gets the problems.
func (s *Site) addTranslations(languages map[string]*languageFiles, d *decoder) {
	originals := originalCache{}
	pairings := legacyPairings{}
	for _, language := range s.Languages {
		code := strings.ToLower(string(language))
		files := cmp.Or(languages[code], &languageFiles{})
		delete(languages, code)
		imported := s.legacyEntries(files.legacy, pairings, &d.problems)
		s.translations = append(s.translations, s.translateInto(language, files, imported, originals, d))
	}

	// The files that are left belong to languages that the owner has not listed under "languages".
	for code, files := range languages {
		// The owner may list the language later, when the originals have changed, so its files are paired today.
		s.legacyEntries(files.legacy, pairings, new(validation.Problems))
		for _, name := range files.names() {
			at := validation.Position{File: s.source.Path(name)}
			d.problems.AddWarning(at, validation.LanguageNotListed, "language", code, "file", s.source.Site)
		}
	}
	s.source.pairings = pairings
}

// translateInto returns the site's version in one language. The imported entries are used together with those of
// the language's table. mainDecoder has the facts of the main site, and it gets the problems.
func (s *Site) translateInto(
	language Language,
	files *languageFiles,
	imported []translation.Entry,
	originals originalCache,
	mainDecoder *decoder,
) *Site {
	version := s.copyFor(language)
	t := &siteTranslator{
		version:     version,
		lookup:      translation.New(files.table.Texts, imported, s.source.hasSampleFile(files.tableName)),
		words:       files.words().MergedOver(builtInTree(language)),
		decoder:     &decoder{facts: maps.Clone(mainDecoder.facts), rightToLeft: version.isRightToLeft()},
		mainDecoder: mainDecoder,
		originals:   originals,
		shownByPath: map[string]string{},
	}

	t.translateFacts()
	t.translateSiteFile()
	for i := range version.articles {
		t.translateArticle(&version.articles[i])
	}
	t.lookup.Finish(s.source.Rewordings)

	version.values = linksAndPictures(t.decoder.values)
	version.recordTranslationStatus(t.lookup.Texts, t.words, t.decoder.facts)
	mainDecoder.problems = slices.Concat(mainDecoder.problems, t.decoder.problems, t.lookup.Problems)
	return version
}

// copyFor returns a shallow copy of the main site that is to be translated. It clones the lists that this file changes
// directly. schema.Field.Texts clones every other list and map before it replaces a text in it.
func (s *Site) copyFor(language Language) *Site {
	version := *s
	version.versions = versions{main: s}
	version.Camp.Language = language
	version.articles = slices.Clone(s.articles)
	version.Tents = slices.Clone(s.Tents)
	for i, tent := range s.Tents {
		version.Tents[i].mainName = tent.Name
	}
	return &version
}

// linksAndPictures keeps the values that BrokenReferences checks in a translation.
func linksAndPictures(values []decodedValue) []decodedValue {
	var kept []decodedValue
	for _, value := range values {
		switch value.parsed.(type) {
		case Link, Image:
			kept = append(kept, value)
		}
	}
	return kept
}

// siteTranslator replaces the texts in one language's copy of the site.
type siteTranslator struct {
	version *Site                   // This is the copy whose texts are replaced.
	lookup  *translation.Translator // It finds translations, and lists each text that it has been asked for.
	words   *yamltree.Node          // These are the language's words: the owner's, merged over the built-in ones.

	decoder     *decoder // It has the facts in this language, and collects the links and problems of translations.
	mainDecoder *decoder // It has the facts in the main language.

	originals   originalCache
	shownByPath map[string]string // It holds the texts of the site file that have been translated, by key path.
}

// translateFacts translates the texts that serve as facts. They come first, because other texts are filled from them.
// The facts also use each other, so the order of the steps matters.
func (t *siteTranslator) translateFacts() {
	version := t.version

	decode(new(decoder), t.words.Field("formats"), &version.Words.Formats)
	t.setFact("check_in", version.FormatTime(version.Camp.CheckIn))
	t.setFact("check_out", version.FormatTime(version.Camp.CheckOut))

	t.translateKey("facts")
	for name, fact := range version.Facts {
		t.setFact(factName(name), fact)
	}

	t.translateKey("camp")
	t.setFact("name", version.Camp.Name)
	// A camp without a short name uses its full name, which must then be the translated one.
	t.setFact("short_name", version.Camp.Name)
	if !version.tree.At("camp.short_name").IsEmpty() {
		t.setFact("short_name", version.Camp.ShortName)
	}
	version.Camp.ShortName = t.decoder.facts["short_name"]

	t.translateKey("reply_promise")
	t.setFact("reply_promise", version.ReplyPromise)
}

// setFact sets a fact in this language. It ignores an empty value, so that a fact which has an error keeps
// the value that fillFactsThatHaveErrors has given it.
func (t *siteTranslator) setFact(name, value string) {
	if value != "" {
		t.decoder.facts[name] = value
	}
}

// translateKey translates the texts under one top-level key of the site file.
func (t *siteTranslator) translateKey(key string) {
	onlyThatKey := new(yamltree.Node).WithKey(key, t.version.tree.Field(key))
	replaceTexts(t.version, onlyThatKey, t.translateSiteText)
}

// translateSiteFile sets the language's words, and translates all texts of the site file.
func (t *siteTranslator) translateSiteFile() {
	decode(t.decoder, t.words, &t.version.Words)
	replaceTexts(t.version, t.version.tree, t.translateSiteText)
	t.version.keepMainCurrency()
	// Replacing the captions has brought back their keys as they were typed.
	t.version.Captions = keyedByFile(t.version.Captions)
}

// translateArticle translates the front matter and the body of one of the owner's pages.
func (t *siteTranslator) translateArticle(article *Article) {
	t.decoder.filledBytes = 0 // The limit applies to each file.
	pageName := string(article.Name)
	replaceTexts(&article.FrontMatter, article.typed.Front, func(node *yamltree.Node, field *schema.Field) string {
		return t.translateText(node, field, pageName)
	})
	article.Body = t.translateText(article.typed.Body, markdownField, pageName)
}

// replaceTexts calls replace for each text in a tree. It stores each result in the same place of target,
// which is the value that was decoded from that tree.
func replaceTexts[T any](target *T, tree *yamltree.Node, replace func(*yamltree.Node, *schema.Field) string) {
	visit := func(node *yamltree.Node, field *schema.Field, set func(string)) { set(replace(node, field)) }
	schema.Of[T]().VisitTexts(tree, reflect.ValueOf(target).Elem(), visit)
}

// translateSiteText returns what this language shows for one text of the site file.
func (t *siteTranslator) translateSiteText(node *yamltree.Node, field *schema.Field) string {
	// The facts are visited twice, but the look-up must see each text only once.
	shown, done := t.shownByPath[node.Path]
	if !done {
		shown = t.translateText(node, field, "")
		t.shownByPath[node.Path] = shown
	}

	if wordPath, isWord := strings.CutPrefix(node.Path, "words."); isWord {
		if word := t.fallbackWord(node, field, wordPath); word != "" {
			return word
		}
		return shown
	}
	if field.Key == "per" && t.version.Unit(node.Text) != "" {
		// A usual unit, such as "guest", needs no translation, because Site.Unit has the language's word for it.
		if text := t.justLookedUp(node); text != nil {
			text.BuiltIn = text.Entry == nil
		}
	}
	return shown
}

// fallbackWord handles a word that the owner has reworded in the site file, such as "Reserve" for "Book Now".
// If the table has no translation of the new wording, fallbackWord returns the language's own word for the same key,
// and the text does not count as missing. It returns "" if there is a translation, or the language has no such word.
func (t *siteTranslator) fallbackWord(node *yamltree.Node, field *schema.Field, wordPath string) string {
	word := t.words.At(wordPath)
	if text := t.justLookedUp(node); text != nil {
		text.BuiltIn = text.Entry == nil && !word.IsEmpty()
		if !text.BuiltIn {
			return ""
		}
	}
	filled, _ := t.decoder.fillFacts(word.Text, node.Position, field)
	return filled
}

// justLookedUp returns the look-up's record of the text that was translated last, if that was the node's text.
// It returns nil for a text that has nothing to translate, such as "{n}", because the look-up does not list those.
func (t *siteTranslator) justLookedUp(node *yamltree.Node) *translation.Text {
	texts := t.lookup.Texts
	if len(texts) == 0 {
		return nil
	}
	last := &texts[len(texts)-1]
	if last.Path != node.Path {
		return nil
	}
	return last
}

// translateText returns a text in this language, with its facts filled in. Each block of the text that has no
// translation stays in the main language. pageName names the owner's page that has the text. It is "" for the site
// file.
func (t *siteTranslator) translateText(node *yamltree.Node, field *schema.Field, pageName string) string {
	original := t.originals.get(node, field, pageName)
	return t.lookup.Translate(original, func(text string, entry *translation.Entry) (string, bool) {
		if entry == nil {
			return t.fillUntranslated(text, node.Position, field)
		}
		return t.fillTranslated(text, entry.At, field, pageName)
	})
}

// fillUntranslated fills in the facts of a text that has no translation. A sentence gets the facts in the main
// language, so that it does not mix two languages. A text without words, such as "{city}", gets the translated facts.
func (t *siteTranslator) fillUntranslated(text string, at validation.Position, field *schema.Field) (string, bool) {
	source := t.decoder
	if translation.HasWords(text) {
		source = t.mainDecoder
	}
	// The text's problems were reported when the main site was read, so this decoder's problems are dropped.
	silent := decoder{facts: source.facts, rightToLeft: source.rightToLeft}
	return silent.fillFacts(text, at, field)
}

// fillTranslated fills in the facts of a translation, and validates it like any other text of the owner's.
// It reports false if the translation has an error and must not be shown.
func (t *siteTranslator) fillTranslated(
	text string, at validation.Position, field *schema.Field, pageName string,
) (string, bool) {
	problemsBefore := len(t.decoder.problems)
	cleaned := t.decoder.clean(text, at)
	shown, _ := t.decoder.fillFacts(cleaned.Text, at, field)
	if field.Markdown {
		pagePath := ""
		if pageName != "" {
			pagePath = "/" + pageName
		}
		// A problem on any line of the translation is reported at its entry in the table.
		positionOfLine := func(int) validation.Position { return at }
		t.decoder.recordMarkdownReferences(shown, positionOfLine, pagePath)
	} else {
		t.decoder.recordLinks(shown, at)
	}
	newProblems := t.decoder.problems[problemsBefore:]
	return shown, len(newProblems.Errors()) == 0
}

// originalCache holds the parsed texts of the main site, so that each is parsed once for all languages.
type originalCache map[originalKey]*translation.Original

type originalKey struct{ pageName, keyPath string }

// get returns the original of a node, and parses it on first use.
func (c originalCache) get(node *yamltree.Node, field *schema.Field, pageName string) *translation.Original {
	key := originalKey{pageName: pageName, keyPath: node.Path}
	if original := c[key]; original != nil {
		return original
	}
	// An entry of the table can be limited to a context, which is the name of a page or a key of the site file.
	context := cmp.Or(pageName, node.Keys())
	if field.Markdown {
		c[key] = translation.Long(node, context)
	} else {
		c[key] = translation.Short(node, context)
	}
	return c[key]
}
