package content

import (
	"cmp"
	"reflect"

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
	root, problems := yamltree.Parse(name, source.Files[source.Site])
	if root == nil {
		return nil, problems.Sorted()
	}
	if root.Fields == nil {
		problems.Fail(yamltree.Position{File: name}, `the file has no lines of the form "key: value". Start from the one that camp init writes.`)
		return nil, problems
	}

	site := &Site{Camp: defaultCamp(), Gallery: Gallery{FirstPhotos: 16, MorePhotos: 8}, source: source}
	facts, country := factsOf(root)

	sample, _ := yamltree.Parse("sample", Sample)
	defaults := decoder{facts: facts}
	words, _ := yamltree.Parse("words", BuiltInWords("en"))
	defaults.decode(words, reflect.ValueOf(&site.Words).Elem(), place{})
	defaults.decode(sample.Field("colours"), reflect.ValueOf(&site.Colours).Elem(), place{})

	d := decoder{facts: facts, country: country, problems: problems}
	d.decode(root, reflect.ValueOf(site).Elem(), place{})
	site.values = d.values
	site.Camp.complete()
	site.Captions, site.Focus = byFile(site.Captions), byFile(site.Focus)

	site.checkPages(root, &d.problems)
	site.identifyTents(root, &d.problems)
	site.checkRates(root, &d.problems)
	site.checkContrast(root.Field("colours"), &d.problems)
	return site, d.problems.Sorted()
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
func factsOf(root *yamltree.Node) (map[string]string, Country) {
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
	for key, read := range map[string]string{"email": string(camp.Email), "check_in": camp.CheckIn.String(), "check_out": camp.CheckOut.String()} {
		d.facts[key] = cmp.Or(read, root.Field("camp").Field(key).Text) // one mistake, one message
	}
	for _, fact := range root.Field("facts").Fields {
		if text, ok := d.fill(fact, nil); ok {
			d.facts[factName(fact.Key)] = text
		}
	}
	d.facts["reply_promise"], _ = d.fill(root.Field("reply_promise"), nil)
	return d.facts, camp.PhoneCountry
}
