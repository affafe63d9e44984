package content

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"sync"

	"camp/internal/locale"
	"camp/internal/yamltree"
)

// Parse reads a site.yaml and reports all its problems. The site is nil when the file is not
// YAML; when there are errors it is incomplete and good only for further checks.
func Parse(data []byte) (*Site, Problems) {
	return Load(Source{Site: "site.yaml", Files: map[string][]byte{"site.yaml": data}})
}

// MaxSize is the largest site.yaml that Parse accepts, in bytes.
const MaxSize = yamltree.MaxSize

// Load is Parse for all the owner's files. Each problem names its file.
func Load(source Source) (*Site, Problems) {
	name := source.Path(source.Site)
	root, problems := yamltree.ParseRepaired(name, source.Files[source.Site])
	if root == nil {
		return nil, problems.Sorted()
	}
	if root.Fields == nil {
		problems.Fail(yamltree.Position{File: name}, `the file has no lines of the form "key: value". Start from the one that camp init writes.`)
		return nil, problems
	}

	site := &Site{Camp: defaultCamp(), Gallery: Gallery{FirstPhotos: 16, MorePhotos: 8}, source: source}
	files := site.parseTranslations(&problems)
	words := defaultWords(languageOf(root))
	site.Words.Formats = formatsOf(root.Field("words").Over(words))
	facts, country := factsOf(root, &site.Words.Formats)

	defaults := decoder{facts: facts}
	defaults.decode(words, reflect.ValueOf(&site.Words).Elem(), place{})
	defaults.decode(sampleTree("site.yaml").Field("colours"), reflect.ValueOf(&site.Colours).Elem(), place{})

	d := decoder{facts: facts, country: country, calendars: calendarsOf(root, files), problems: problems}
	d.decode(root, reflect.ValueOf(site).Elem(), place{})
	site.Camp.complete()
	site.Captions, site.Focus = byFile(site.Captions), byFile(site.Focus)

	site.checkPages(root, &d.problems)
	site.identifyTents(root, &d.problems)
	site.checkRates(root, &d.problems)
	site.checkContrast(root.Field("colours"), &d.problems)
	site.checkNoticesAndRatings(root, &d.problems)
	site.checkRedirects(root, &d.problems)
	site.checkLanguages(root, &d.problems)
	site.readArticles(&d)
	site.values = d.values
	site.translate(root, files, &d)
	return site, d.problems.Sorted()
}

var sampleTrees sync.Map

// sampleTree is one of the sample's YAML files, parsed once. It is empty if there is none of that name.
func sampleTree(name string) *yamltree.Node {
	if tree, known := sampleTrees.Load(name); known {
		return tree.(*yamltree.Node)
	}
	data, err := SampleFolder.ReadFile(name)
	if err != nil {
		return &yamltree.Node{}
	}
	tree, _ := yamltree.Parse(name, data) // a test holds the sample to have no problems
	sampleTrees.Store(name, tree)
	return tree
}

// languageOf and formatsOf read ahead, as factsOf does.
func languageOf(root *yamltree.Node) Language {
	language := defaultCamp().Language
	new(decoder).decode(root.Field("camp").Field("language"), reflect.ValueOf(&language).Elem(), place{})
	return language
}

func formatsOf(words *yamltree.Node) (formats locale.Words) {
	new(decoder).decode(words.Field("formats"), reflect.ValueOf(&formats).Elem(), place{})
	return formats
}

// calendarsOf lists the names of months and days in the owner's files and in every built-in language.
func calendarsOf(root *yamltree.Node, translations map[string]*yamltree.Node) (calendars []*locale.Words) {
	trees := []*yamltree.Node{builtInTree("en"), root.Field("words")}
	for _, language := range slices.Sorted(maps.Keys(builtInTrees())) {
		trees = append(trees, builtInTrees()[language])
	}
	for _, language := range slices.Sorted(maps.Keys(translations)) {
		trees = append(trees, translations[language].Field("words"))
	}
	for _, words := range trees {
		calendars = append(calendars, new(formatsOf(words)))
	}
	return calendars
}

func defaultCamp() Camp {
	camp := Camp{PhoneCountry: "IN", Language: "en"}
	_ = camp.TimeZone.UnmarshalText([]byte("Asia/Kolkata")) // the zones are compiled in
	return camp
}

func (c *Camp) complete() {
	c.ShortName = cmp.Or(c.ShortName, c.Name)
	if len(c.Phones) == 0 {
		c.Phones = []Phone{{}} // already reported as an error
	}
	c.Whatsapp = cmp.Or(c.Whatsapp, c.Phone())
}

// factsOf reads ahead whatever other values depend on. Its mistakes are reported by the full pass.
func factsOf(root *yamltree.Node, formats *locale.Words) (map[string]string, Country) {
	d := decoder{facts: map[string]string{}}
	for _, fact := range root.Field("facts").Fields {
		d.facts[factName(fact.Key)] = fact.Text
	}
	camp := defaultCamp()
	d.decode(root.Field("camp").Field("phone_country"), reflect.ValueOf(&camp.PhoneCountry).Elem(), place{})
	d.country = camp.PhoneCountry
	d.decode(root.Field("camp"), reflect.ValueOf(&camp).Elem(), place{})
	camp.complete()

	d.facts["name"] = camp.Name
	d.facts["short_name"] = camp.ShortName
	d.facts["phone"] = camp.Phone().Display
	site := Site{Camp: camp, Words: Words{Formats: *formats}}
	d.facts["email"], d.facts["check_in"], d.facts["check_out"] = string(camp.Email), site.Time(camp.CheckIn), site.Time(camp.CheckOut)
	for _, fact := range root.Field("facts").Fields {
		if text, ok := d.fill(fact, nil); ok {
			d.facts[factName(fact.Key)] = text
		}
	}
	d.facts["reply_promise"], _ = d.fill(root.Field("reply_promise"), nil)
	d.standInForMistakes(root)
	return d.facts, camp.PhoneCountry
}

// standInForMistakes fills the facts that an error has left empty, or each text that uses one would report it again.
// A site with an error is never shown.
func (d *decoder) standInForMistakes(root *yamltree.Node) {
	standIn := func(n *yamltree.Node, into any, names ...string) {
		d.problems = nil
		d.decode(n, reflect.ValueOf(into).Elem(), place{})
		if len(d.problems.Errors()) == 0 {
			return
		}
		for _, name := range names {
			d.facts[name] = cmp.Or(d.facts[name], "…")
		}
	}
	standIn(root.Field("camp"), new(Camp), "name", "short_name", "phone", "email", "check_in", "check_out")
	standIn(root.Field("reply_promise"), new(string), "reply_promise")
	for _, fact := range root.Field("facts").Fields {
		standIn(fact, new(string), factName(fact.Key))
	}
}
