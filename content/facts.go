package content

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"camp/internal/text/locale"
	"camp/internal/text/markdown"
	"camp/internal/text/schema"
	"camp/internal/text/translation"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// factName makes {Check-in} and {check_in} the same fact.
func factName(typed string) string {
	return strings.NewReplacer(" ", "_", "-", "_").Replace(strings.ToLower(norm.NFC.String(strings.TrimSpace(typed))))
}

// OwnFact returns a fact that the owner has listed under "facts", however they spelled its name.
func (s *Site) OwnFact(name string) (fact string, ok bool) {
	for typed, fact := range s.Facts {
		if factName(typed) == name {
			return fact, true
		}
	}
	return "", false
}

var (
	plainField    = &schema.Field{}
	markdownSigns = strings.NewReplacer(
		`\`,
		`\\`,
		"*",
		`\*`,
		"[",
		`\[`,
		"]",
		`\]`,
		"|",
		`\|`,
		"`",
		"\\`",
		"#",
		`\#`,
		"\n",
		" ",
	)
)

// fillFacts replaces {facts}, and leaves the placeholders that the field fills later. In Markdown a fact stays text.
func (d *decoder) fillFacts(text string, at validation.Position, f *schema.Field) (string, bool) {
	ok := true
	replace := func(match string) string {
		name := factName(match[1 : len(match)-1])
		fact, known := d.facts[name]
		at.Subject = match
		if known && fact == "" {
			d.problems.AddWarning(at, validation.EmptyFact, "fact", match)
		}
		switch {
		case slices.Contains(f.Fills, name):
			return "{" + name + "}"
		case !known:
			choices := append(slices.Sorted(maps.Keys(d.facts)), f.Fills...)
			d.problems.AddError(at, validation.UnknownFact, "fact", match, "suggestion", schema.Suggest(name, choices))
		case d.filledBytes > MaxSize:
			d.problems.AddError(validation.Position{File: at.File}, validation.FactsTooLong)
		case f.Markdown:
			d.filledBytes += len(fact)
			return markdownSigns.Replace(fact)
		default:
			d.filledBytes += len(fact)
			return fact
		}
		ok = false
		return match
	}
	if strings.Contains(text, "{") {
		text = translation.Placeholder.ReplaceAllStringFunc(text, replace)
	}
	if f.Text && (d.rightToLeft || strings.ContainsFunc(text, isRightToLeft)) {
		text = markdown.KeepNumbersInOrder(text)
	}
	return text, ok
}

func isRightToLeft(r rune) bool { return r >= 0x590 && r <= 0x8ff } // from Hebrew to the last of Arabic

// readFacts reads ahead whatever other values depend on. Its problems are reported by the full pass.
func readFacts(root *yamltree.Node, formats *locale.Words) (map[string]string, Country) {
	d := decoder{facts: map[string]string{}}
	for _, fact := range root.Field("facts").Fields {
		d.facts[factName(fact.Key)] = markdown.Clean(fact.Text).Text
	}
	camp := defaultCamp()
	decode(&d, root.Field("camp").Field("phone_country"), &camp.PhoneCountry)
	d.country = camp.PhoneCountry
	decode(&d, root.Field("camp"), &camp)
	camp.fillDefaults()

	d.facts["name"] = camp.Name
	d.facts["short_name"] = camp.ShortName
	d.facts["phone"] = camp.Phone().Display
	site := Site{Camp: camp, Words: Words{Formats: *formats}}
	d.facts["email"], d.facts["check_in"], d.facts["check_out"] = string(
		camp.Email,
	), site.FormatTime(
		camp.CheckIn,
	), site.FormatTime(
		camp.CheckOut,
	)
	for _, fact := range root.Field("facts").Fields {
		if text, ok := d.fillFacts(markdown.Clean(fact.Text).Text, fact.Position, plainField); ok {
			d.facts[factName(fact.Key)] = text
		}
	}
	d.facts["reply_promise"], _ = d.fillFacts(
		markdown.Clean(root.Field("reply_promise").Text).Text,
		root.Position,
		plainField,
	)
	d.fillFactsThatHaveErrors(root)
	return d.facts, camp.PhoneCountry
}

// fillFactsThatHaveErrors fills the facts that an error has left empty, or each text that uses one would report it again.
// A site with an error is never shown.
func (d *decoder) fillFactsThatHaveErrors(root *yamltree.Node) {
	standIn := func(n *yamltree.Node, names ...string) {
		d.problems = nil
		if len(names) > 1 {
			decode(d, n, new(Camp))
		} else {
			decode(d, n, new(string))
		}
		if len(d.problems.Errors()) == 0 {
			return
		}
		for _, name := range names {
			d.facts[name] = cmp.Or(d.facts[name], "…")
		}
	}
	standIn(root.Field("camp"), "name", "short_name", "phone", "email", "check_in", "check_out")
	standIn(root.Field("reply_promise"), "reply_promise")
	for _, fact := range root.Field("facts").Fields {
		standIn(fact, factName(fact.Key))
	}
}
