package content

import (
	"cmp"
	"reflect"
)

// Parse reads a site.yaml and reports all its problems. The site is nil when the file is not
// YAML; when there are errors it is incomplete and good only for further checks.
func Parse(data []byte) (*Site, Problems) {
	root, problems := parseTree(data)
	if root == nil {
		return nil, problems.Sorted()
	}
	if root.fields == nil {
		problems.fail(0, `the file has no lines of the form "key: value". Start from the one that camp init writes.`)
		return nil, problems
	}

	site := &Site{Camp: defaultCamp(), Gallery: Gallery{FirstPhotos: 16, MorePhotos: 8}}
	facts, country := factsOf(root)

	sample, _ := parseTree(Sample)
	defaults := decoder{facts: facts}
	words, _ := parseTree(BuiltInWords("en"))
	defaults.decode(words, reflect.ValueOf(&site.Words).Elem(), place{})
	defaults.decode(sample.field("colours"), reflect.ValueOf(&site.Colours).Elem(), place{})

	d := decoder{facts: facts, country: country, problems: problems}
	d.decode(root, reflect.ValueOf(site).Elem(), place{})
	site.values = d.values
	site.Camp.complete()
	site.Captions, site.Focus = byFile(site.Captions), byFile(site.Focus)

	site.checkPages(root, &d.problems)
	site.checkRates(root, &d.problems)
	site.checkContrast(root.field("colours"), &d.problems)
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
func factsOf(root *node) (map[string]string, Country) {
	d := decoder{facts: map[string]string{}}
	for _, fact := range root.field("facts").fields {
		d.facts[factName(fact.key)] = fact.text
	}
	camp := defaultCamp()
	d.decode(root.field("camp").field("phone_country"), reflect.ValueOf(&camp.PhoneCountry).Elem(), place{})
	d.country = camp.PhoneCountry
	d.decode(root.field("camp"), reflect.ValueOf(&camp).Elem(), place{})
	camp.complete()

	d.facts["name"] = camp.Name
	d.facts["short_name"] = camp.ShortName
	d.facts["phone"] = camp.Phone().Display
	for key, read := range map[string]string{"email": string(camp.Email), "check_in": camp.CheckIn.String(), "check_out": camp.CheckOut.String()} {
		d.facts[key] = cmp.Or(read, root.field("camp").field(key).text) // one mistake, one message
	}
	for _, fact := range root.field("facts").fields {
		if text, ok := d.fill(fact, nil); ok {
			d.facts[factName(fact.key)] = text
		}
	}
	d.facts["reply_promise"], _ = d.fill(root.field("reply_promise"), nil)
	return d.facts, camp.PhoneCountry
}
