package content

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"camp/internal/text/locale"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Parse reads a site.yaml and reports all its problems. The site is nil when the file is not
// YAML; when there are errors it is incomplete and good only for further checks.
func Parse(data []byte) (*Site, validation.Problems) {
	return Load(Source{Site: "site.yaml", Files: map[string][]byte{"site.yaml": data}})
}

// MaxSize is the largest site.yaml that Parse accepts, in bytes.
const MaxSize = yamltree.MaxSize

// Load is Parse for all the owner's files. Each problem names its file.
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

	site := &Site{Camp: defaultCamp(), Gallery: Gallery{FirstPhotos: 16, MorePhotos: 8}, source: source, tree: root}
	tables := source.readTables(&problems)
	decode(new(decoder), root.At("camp.language"), &site.Camp.Language)
	words := defaultWords(site.Camp.Language)
	site.Words.Formats = readFormats(root.Field("words").MergedOver(words))
	facts, country := readFacts(root, &site.Words.Formats)
	defaults := decoder{facts: facts, rightToLeft: site.Locale().Direction() == "rtl"}
	decode(&defaults, words, &site.Words)
	decode(&defaults, sampleTree().Field("colours"), &site.Colours)

	d := &decoder{
		facts:       facts,
		country:     country,
		dateNames:   readDateNames(root, tables),
		rightToLeft: defaults.rightToLeft,
		problems:    problems,
	}
	decode(d, root, site)
	site.Camp.fillDefaults()
	site.Captions, site.Focus = keyedByFile(site.Captions), keyedByFile(site.Focus)
	for _, check := range []func(*yamltree.Node, *validation.Problems){
		site.validatePages, site.assignTentIDs, site.validateRates, site.validateContrast, site.checkNoticesAndRatings,
		site.validateRedirects, site.validateLanguages, site.validateAlbums, site.validateCurrency,
	} {
		check(root, &d.problems)
	}
	site.readArticles(d)
	site.values = d.values
	site.addTranslations(tables, d)
	site.problems = d.problems.Sorted()
	return site, slices.Clone(site.problems)
}

// Reload is Load, but does not read again what this site, which may be nil, was read from.
func (s *Site) Reload(source Source) (*Site, validation.Problems) {
	if s != nil && s.source.Path(s.source.Site) == source.Path(source.Site) && s.source.Equal(source) {
		return s, slices.Clone(s.problems)
	}
	return Load(source)
}

var sampleTree = sync.OnceValue(func() *yamltree.Node {
	tree, _ := yamltree.Site.Parse("site.yaml", Sample) // a test holds the sample to have no problems
	return tree
})

// readFormats reads ahead, as factsOf does.
func readFormats(words *yamltree.Node) (formats locale.Words) {
	decode(new(decoder), words.Field("formats"), &formats)
	return formats
}

// readDateNames lists the names of months and days in the owner's files and in every built-in language.
func readDateNames(root *yamltree.Node, tables map[string]*languageFiles) (calendars []*locale.Words) {
	trees := []*yamltree.Node{builtInTree("en"), root.Field("words")}
	for _, language := range slices.Sorted(maps.Keys(builtInTrees())) {
		trees = append(trees, builtInTrees()[language])
	}
	for _, language := range slices.Sorted(maps.Keys(tables)) {
		trees = append(trees, tables[language].words())
	}
	for _, words := range trees {
		calendars = append(calendars, new(readFormats(words)))
	}
	return calendars
}

func defaultCamp() Camp {
	camp := Camp{PhoneCountry: "IN", Language: "en"}
	_ = camp.TimeZone.UnmarshalText([]byte("Asia/Kolkata")) // the zones are compiled in
	return camp
}

func (c *Camp) fillDefaults() {
	c.ShortName = cmp.Or(c.ShortName, c.Name)
	if len(c.Phones) == 0 {
		c.Phones = []Phone{{}} // already reported as an error
	}
	c.Whatsapp = cmp.Or(c.Whatsapp, c.Phone())
}
