package content

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"camp/internal/yamltree"
)

// TranslationFile is the name of a language's file beside the site file.
func TranslationFile(language Language) string { return "site." + string(language) + ".yaml" }

// parseTranslations returns the tree of each translation file, by its language in lower case.
func (s *Site) parseTranslations(problems *Problems) map[string]*yamltree.Node {
	trees := map[string]*yamltree.Node{}
	for _, name := range s.source.Names()[1:] {
		language, isTranslation := strings.CutPrefix(strings.TrimSuffix(strings.ToLower(name), ".yaml"), "site.")
		if !isTranslation || !isLanguageCode(language) {
			continue
		}
		text, ok := decodeText(s.source.Path(name), s.source.Files[name], problems)
		if !ok {
			continue
		}
		tree, found := yamltree.Parse(s.source.Path(name), []byte(text))
		*problems = append(*problems, found...)
		if tree != nil {
			trees[language] = tree
		}
	}
	return trees
}

// isLanguageCode passes over a copy such as site.backup.yaml.
func isLanguageCode(text string) bool { return new(Language).UnmarshalText([]byte(text)) == nil }

// translate adds a version of the site for each of its languages.
func (s *Site) translate(root *yamltree.Node, files map[string]*yamltree.Node, main *decoder) {
	for _, language := range s.Languages {
		code := strings.ToLower(string(language))
		file := cmp.Or(files[code], &yamltree.Node{})
		delete(files, code)

		t := newTranslator(s, language, main)
		t.pair(reflect.ValueOf(t.site).Elem(), withWords(root, defaultWords(s.Camp.Language)), withWords(file, builtInTree(language)), place{})
		t.apply()
		t.translateArticles()
		t.site.indexUntranslated()
		t.warnOfSampleTexts()
		t.site.values = t.values
		s.translations = append(s.translations, t.site)
		main.problems = append(main.problems, t.problems...)
	}
	for code, unused := range files {
		main.problems.Warn(yamltree.Position{File: unused.File}, `this translation is not shown. To show it, add %s under "languages" in %s.`, code, s.source.Site)
	}
	s.warnOfUnusedArticles(&main.problems)
}

func withWords(file, builtIn *yamltree.Node) *yamltree.Node {
	words := *builtIn
	words.Key = "words"
	return file.Over(&yamltree.Node{Fields: []*yamltree.Node{&words}})
}

// A translator replaces the texts in a copy of the main site. All else stays shared, so a price cannot differ.
type translator struct {
	decoder
	site      *Site
	mainFacts map[string]string
}

func newTranslator(main *Site, language Language, d *decoder) *translator {
	site := *main
	site.versions, site.Camp.Language = versions{main: main}, language
	site.Tents = slices.Clone(main.Tents)
	for i, tent := range main.Tents {
		site.Tents[i].mainName = tent.Name
	}
	return &translator{decoder{facts: maps.Clone(d.facts), calendars: d.calendars}, &site, d.facts}
}

// text is one of the main site's texts, with its translation, which may be empty.
type text struct {
	place
	original, translated *yamltree.Node
	set                  func(string)
}

// isMissing is false for a text such as "{distance}" or "24/7", which has nothing to translate.
func (t text) isMissing() bool { return t.translated.Empty() && hasWords(t.original.Text) }

func hasWords(text string) bool {
	return strings.ContainsFunc(placeholder.ReplaceAllString(text, ""), unicode.IsLetter)
}

// apply sets the texts that others are filled from first, in the order in which they depend on each other.
func (t *translator) apply() {
	site := t.site
	under := func(path string) {
		for _, text := range site.texts {
			if text.path == path || strings.HasPrefix(text.path, path+".") {
				text.set(t.shown(text))
			}
		}
	}
	// A fact that has a mistake keeps its stand-in.
	setFact := func(name, fact string) { t.facts[name] = cmp.Or(fact, t.facts[name]) }
	under("words.formats")
	setFact("check_in", site.Time(site.Camp.CheckIn))
	setFact("check_out", site.Time(site.Camp.CheckOut))
	if site.Locale().Direction() == "rtl" {
		t.facts["phone"] = "\u2066" + t.facts["phone"] + "\u2069" // or its groups of digits would run from the right
	}
	under("facts")
	for name, fact := range site.Facts {
		setFact(factName(name), fact)
	}
	under("camp")
	if site.main.Camp.ShortName == site.main.Camp.Name {
		site.Camp.ShortName = site.Camp.Name
	}
	setFact("name", site.Camp.Name)
	setFact("short_name", site.Camp.ShortName)
	under("reply_promise")
	setFact("reply_promise", site.ReplyPromise)

	t.values, site.untranslated = nil, nil // the last pass notes them all again
	for _, text := range site.texts {
		text.set(t.shown(text))
	}
	site.Captions = byFile(site.Captions)
}

// shown is the translation, or else the whole of the original with the main language's facts.
func (t *translator) shown(text text) string {
	if !text.translated.Empty() {
		// One that names a fact which has been removed would show its braces.
		if shown, ok := t.readText(text.translated, text.place); ok {
			return shown
		}
	}
	original := decoder{facts: t.facts} // its problems have been reported
	if text.isMissing() {
		original.facts = t.mainFacts
	}
	shown, _ := original.readText(text.original, text.place)
	if text.isMissing() {
		t.site.untranslated = append(t.site.untranslated, shown)
	}
	return shown
}
