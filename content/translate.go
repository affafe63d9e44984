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

// addTranslations adds a version of the site for each of its languages.
func (s *Site) addTranslations(tables map[string]*languageFiles, d *decoder) {
	originals := map[originalKey]*translation.Original{}
	pairings := legacyPairings{}
	for _, language := range s.Languages {
		code := strings.ToLower(string(language))
		t := cmp.Or(tables[code], &languageFiles{})
		delete(tables, code)
		imported := s.legacyEntries(t.legacy, pairings, &d.problems)
		s.translations = append(s.translations, s.translateInto(language, t, imported, originals, d))
	}
	for code, unlisted := range tables {
		// The owner may list the language later, when the originals have changed, so its files are paired today.
		s.legacyEntries(unlisted.legacy, pairings, new(validation.Problems))
		for _, name := range unlisted.files() {
			at := validation.Position{File: s.source.Path(name)}
			d.problems.AddWarning(at, validation.LanguageNotListed, "language", code, "file", s.source.Site)
		}
	}
	s.source.pairings = pairings
}

type originalKey struct{ page, path string }

// A siteTranslator replaces the texts in a copy of the main site. All else stays shared, so a price cannot differ.
type siteTranslator struct {
	*translation.Translator
	site      *Site
	words     *yamltree.Node // the language's own
	own, main decoder        // with the facts of each language
	originals map[originalKey]*translation.Original
	done      map[string]string // by path
}

func (s *Site) translateInto(
	language Language,
	table *languageFiles,
	imported []translation.Entry,
	originals map[originalKey]*translation.Original,
	d *decoder,
) *Site {
	site := *s
	site.versions, site.Camp.Language, site.Tents = versions{main: s}, language, slices.Clone(s.Tents)
	for i, tent := range s.Tents {
		site.Tents[i].mainName = tent.Name
	}
	t := &siteTranslator{
		Translator: translation.New(
			table.Texts,
			imported,
			s.source.hasSampleFile(table.file),
		),
		site:      &site,
		words:     table.words().MergedOver(builtInTree(language)),
		own:       decoder{facts: maps.Clone(d.facts), rightToLeft: site.Locale().Direction() == "rtl"},
		main:      decoder{facts: d.facts, rightToLeft: d.rightToLeft},
		originals: originals,
		done:      map[string]string{},
	}
	t.translateFacts()
	t.translateKey("")
	site.keepMainCurrency()
	site.Captions, site.articles = keyedByFile(site.Captions), slices.Clone(s.articles)
	for i := range site.articles {
		t.translateArticle(&site.articles[i])
	}
	t.Finish(s.source.Rewordings)
	site.values = slices.DeleteFunc(t.own.values, func(v decodedValue) bool { return isWords(v.parsed) })
	site.recordTranslationStatus(t.Texts, t.words)
	d.problems = slices.Concat(d.problems, t.own.problems, t.Problems)
	return &site
}

func isWords(read any) bool {
	_, isLink := read.(Link)
	_, isImage := read.(Image)
	return !isLink && !isImage
}

// translateFacts does first the texts that others are filled from, in the order in which they depend on each other.
func (t *siteTranslator) translateFacts() {
	site := t.site
	set := func(name, fact string) { t.own.facts[name] = cmp.Or(fact, t.own.facts[name]) } // one that has an error keeps its stand-in
	decode(new(decoder), t.words.Field("formats"), &site.Words.Formats)
	set("check_in", site.FormatTime(site.Camp.CheckIn))
	set("check_out", site.FormatTime(site.Camp.CheckOut))
	t.translateKey("facts")
	for name, fact := range site.Facts {
		set(factName(name), fact)
	}
	t.translateKey("camp")
	set("name", site.Camp.Name)
	set("short_name", site.Camp.Name)
	if !site.tree.At("camp.short_name").IsEmpty() {
		set("short_name", site.Camp.ShortName)
	}
	site.Camp.ShortName = t.own.facts["short_name"]
	t.translateKey("reply_promise")
	set("reply_promise", site.ReplyPromise)
}

// translateKey does what is under one key of the site file, or for "" all that is left.
func (t *siteTranslator) translateKey(key string) {
	tree := t.site.tree
	if key != "" {
		tree = new(yamltree.Node).WithKey(key, tree.Field(key))
	} else {
		decode(&t.own, t.words, &t.site.Words)
	}
	schema.Of[Site]().Texts(tree, reflect.ValueOf(t.site).Elem(), func(n *yamltree.Node, f *schema.Field, set func(string)) {
		shown, done := t.done[n.Path]
		if !done {
			shown = t.translateText(n, f, "")
			t.done[n.Path] = shown
		}
		if builtIn := t.builtInWord(n, f); builtIn != "" {
			shown = builtIn
		}
		set(shown)
	})
}

// builtInWord returns the language's own word for one that the owner has just been found not to have translated.
func (t *siteTranslator) builtInWord(n *yamltree.Node, f *schema.Field) (word string) {
	path, isWord := strings.CutPrefix(n.Path, "words.")
	if !isWord && (f.Key != "per" || t.site.Unit(n.Text) == "") {
		return ""
	}
	if last := len(t.Texts) - 1; last >= 0 && t.Texts[last].Path == n.Path {
		if t.Texts[last].BuiltIn = t.Texts[last].Entry == nil &&
			(!isWord || !t.words.At(path).IsEmpty()); !t.Texts[last].BuiltIn {
			return ""
		}
	}
	if isWord {
		word, _ = t.own.fillFacts(t.words.At(path).Text, n.Position, f)
	}
	return word
}

func (t *siteTranslator) translateArticle(article *Article) {
	t.own.filledBytes, t.main.filledBytes = 0, 0
	schema.Of[FrontMatter]().Texts(article.typed.Front, reflect.ValueOf(&article.FrontMatter).Elem(), func(n *yamltree.Node, f *schema.Field, set func(string)) {
		set(t.translateText(n, f, string(article.Name)))
	})
	article.Body = t.translateText(article.typed.Body, markdownField, string(article.Name))
}

// translateText shows what has no translation whole in the main language, with that language's facts.
func (t *siteTranslator) translateText(n *yamltree.Node, f *schema.Field, page string) string {
	key := originalKey{page, n.Path}
	if t.originals[key] == nil {
		read := translation.Short
		if f.Markdown {
			read = translation.Long
		}
		t.originals[key] = read(n, cmp.Or(page, n.Keys()))
	}
	return t.Translate(t.originals[key], func(text string, entry *translation.Entry) (string, bool) {
		if entry == nil {
			quiet := decoder{facts: t.own.facts, rightToLeft: t.own.rightToLeft} // its problems have been reported
			if translation.HasWords(text) {
				quiet = t.main
			}
			return quiet.fillFacts(text, n.Position, f)
		}
		before := len(t.own.problems)
		shown, _ := t.own.fillFacts(t.own.clean(text, entry.At).Text, entry.At, f)
		if f.Markdown {
			t.own.recordMarkdownReferences(
				shown,
				func(int) validation.Position { return entry.At },
				strings.TrimSuffix("/"+page, "/"),
			)
		} else {
			t.own.recordLinks(shown, entry.At)
		}
		return shown, len(t.own.problems[before:].Errors()) == 0
	})
}
