package content

import (
	"slices"
	"sync"

	"camp/internal/text/locale"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// MaxSize is the largest site.yaml that Load accepts, in bytes.
const MaxSize = yamltree.MaxSize

// Parse is Load for a site.yaml that has no other files beside it.
func Parse(data []byte) (*Site, validation.Problems) {
	return Load(Source{Site: "site.yaml", Files: map[string][]byte{"site.yaml": data}})
}

// Load reads the owner's files and reports all their problems at once. Each problem names its file.
// The site is nil if the site file is not YAML or has no keys. If there are other errors, the site is incomplete:
// it may be used for further checks, but must not be shown.
func Load(source Source) (*Site, validation.Problems) {
	name := source.Path(source.Site)
	root, problems := yamltree.Site.Parse(name, source.Files[source.Site])
	if root == nil {
		return nil, problems.Sorted()
	}
	if root.Fields == nil {
		problems.AddError(validation.Position{File: name}, validation.NotASiteFile)
		return nil, problems
	}
	languages := source.readLanguageFiles(&problems)

	site := &Site{
		Camp:    defaultCamp(),
		Gallery: Gallery{FirstPhotos: 16, MorePhotos: 8},
		source:  source,
		tree:    root,
	}
	d := site.readAhead(languages)
	d.problems = problems
	site.decodeSiteFile(d)
	site.validate(&d.problems)
	site.readArticles(d)
	site.values = d.values
	site.facts = d.facts
	site.addTranslations(languages, d)

	site.problems = d.problems.Sorted()
	return site, slices.Clone(site.problems)
}

// Reload is like Load, but returns s itself if s was read from the same files. s may be nil.
func (s *Site) Reload(source Source) (*Site, validation.Problems) {
	if s == nil {
		return Load(source)
	}
	samePath := s.source.Path(s.source.Site) == source.Path(source.Site)
	if samePath && s.source.Equal(source) {
		return s, slices.Clone(s.problems)
	}
	return Load(source)
}

// readAhead reads the values that other values depend on: the language, its formats and the facts.
// It returns a decoder that knows them. It reports no problems, because decodeSiteFile reads these values again.
func (s *Site) readAhead(languages map[string]*languageFiles) *decoder {
	decode(new(decoder), s.tree.At("camp.language"), &s.Camp.Language)
	s.Words.Formats = readFormats(s.tree.Field("words").MergedOver(defaultWords(s.Camp.Language)))
	facts, country := readFacts(s.tree, &s.Words.Formats)
	return &decoder{
		facts:       facts,
		country:     country,
		dateNames:   readDateNames(s.tree, languages),
		rightToLeft: s.isRightToLeft(),
	}
}

// decodeSiteFile fills the site with the default words and colours, and then with the values of the site file.
func (s *Site) decodeSiteFile(d *decoder) {
	// The defaults have a decoder of their own, so that their values and problems are not taken for the owner's.
	defaults := &decoder{facts: d.facts, rightToLeft: d.rightToLeft}
	decode(defaults, defaultWords(s.Camp.Language), &s.Words)
	decode(defaults, sampleTree().Field("colours"), &s.Colours)

	decode(d, s.tree, s)
	s.Camp.fillDefaults()
	s.Captions = keyedByFile(s.Captions)
	s.Focus = keyedByFile(s.Focus)
}

// validate reports the problems that no single value shows. Some steps also fill in values that the owner may leave
// out, so the order matters: the rates refer to tents by the ids that assignTentIDs gives them.
func (s *Site) validate(problems *validation.Problems) {
	s.validatePages(problems)
	s.assignTentIDs(problems)
	s.validateRates(problems)
	s.validateContrast(problems)
	s.validateNotices(problems)
	s.validateRatings(problems)
	s.validateRedirects(problems)
	s.validateLanguages(problems)
	s.validateAlbums(problems)
	s.validateCurrency(problems)
	s.validateReviewURL(problems)
}

var sampleTree = sync.OnceValue(func() *yamltree.Node {
	tree, _ := yamltree.Site.Parse("site.yaml", Sample) // A test makes sure that the sample has no problems.
	return tree
})

// readFormats reads "formats" from a tree of words, and ignores its problems.
func readFormats(words *yamltree.Node) locale.Words {
	var formats locale.Words
	decode(new(decoder), words.Field("formats"), &formats)
	return formats
}
