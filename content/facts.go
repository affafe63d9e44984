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

// A fact is a value that the owner states once and uses in any text by its name in braces, such as {phone}.
// Some facts come from the keys under "camp", and the owner can add more under "facts".

// campFactNames are the facts that come from the keys under "camp".
var campFactNames = []string{"name", "short_name", "phone", "email", "check_in", "check_out"}

var factNameSeparators = strings.NewReplacer(" ", "_", "-", "_")

// factName normalises the name of a fact, so that {Check-in} and {check_in} are the same fact.
func factName(typed string) string {
	name := norm.NFC.String(strings.TrimSpace(typed))
	return factNameSeparators.Replace(strings.ToLower(name))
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

// markdownEscaper keeps the signs in a fact from being read as Markdown.
var markdownEscaper = strings.NewReplacer(
	`\`, `\\`,
	"*", `\*`,
	"[", `\[`,
	"]", `\]`,
	"|", `\|`,
	"`", "\\`",
	"#", `\#`,
	"\n", " ",
)

// fillFacts replaces each {fact} in a text with its value. It reports false if any of them has an error.
func (d *decoder) fillFacts(text string, at validation.Position, field *schema.Field) (string, bool) {
	allFilled := true
	if strings.Contains(text, "{") {
		text = translation.Placeholder.ReplaceAllStringFunc(text, func(placeholder string) string {
			filled, ok := d.fillPlaceholder(placeholder, at, field)
			if !ok {
				allFilled = false
			}
			return filled
		})
	}
	if field.IsTranslatable && (d.rightToLeft || strings.ContainsFunc(text, isRightToLeftLetter)) {
		text = markdown.KeepNumbersInOrder(text)
	}
	return text, allFilled
}

// fillPlaceholder returns the text for one placeholder. After an error it returns the placeholder itself and false.
func (d *decoder) fillPlaceholder(placeholder string, at validation.Position, field *schema.Field) (string, bool) {
	name := factName(strings.Trim(placeholder, "{}"))
	fact, known := d.facts[name]
	at.Subject = placeholder
	if known && fact == "" {
		d.problems.AddWarning(at, validation.EmptyFact, "fact", placeholder)
	}
	if slices.Contains(field.Fills, name) {
		// A page or a mail fills this placeholder later, with Phrase.Fill.
		return "{" + name + "}", true
	}
	if !known {
		choices := append(slices.Sorted(maps.Keys(d.facts)), field.Fills...)
		suggestion := schema.Suggest(name, choices)
		d.problems.AddError(at, validation.UnknownFact, "fact", placeholder, "suggestion", suggestion)
		return placeholder, false
	}
	if d.filledBytes > MaxSize {
		d.problems.AddError(validation.Position{File: at.File}, validation.FactsTooLong)
		return placeholder, false
	}

	d.filledBytes += len(fact)
	if field.Markdown {
		return markdownEscaper.Replace(fact), true
	}
	return fact, true
}

// isRightToLeftLetter covers the blocks of Unicode from Hebrew to the last block of Arabic.
func isRightToLeftLetter(r rune) bool { return r >= 0x590 && r <= 0x8ff }

// readFacts returns the site's facts by name, and the country of its phone numbers.
// It reports no problems, because they are found again when the whole file is decoded.
func readFacts(root *yamltree.Node, formats *locale.Words) (map[string]string, Country) {
	d := &decoder{facts: map[string]string{}}
	ownFacts := root.Field("facts").Fields

	// The keys under "camp" may use the owner's facts, and the owner's facts may use those of the camp.
	// The owner's facts are therefore first taken as they were typed, and filled in after the camp's.
	for _, fact := range ownFacts {
		d.facts[factName(fact.Key)] = markdown.Clean(fact.Text).Text
	}
	country := d.readCampFacts(root.Field("camp"), formats)
	for _, fact := range ownFacts {
		if text, ok := d.fillFacts(markdown.Clean(fact.Text).Text, fact.Position, plainField); ok {
			d.facts[factName(fact.Key)] = text
		}
	}
	replyPromise := markdown.Clean(root.Field("reply_promise").Text).Text
	d.facts["reply_promise"], _ = d.fillFacts(replyPromise, root.Position, plainField)

	d.fillFactsThatHaveErrors(root)
	return d.facts, country
}

// readCampFacts adds the facts that campFactNames lists. It returns the country of the camp's phone numbers.
func (d *decoder) readCampFacts(node *yamltree.Node, formats *locale.Words) Country {
	camp := defaultCamp()
	// The country is read first, because the phone numbers cannot be read without it.
	decode(d, node.Field("phone_country"), &camp.PhoneCountry)
	d.country = camp.PhoneCountry
	decode(d, node, &camp)
	camp.fillDefaults()

	site := Site{Camp: camp, Words: Words{Formats: *formats}}
	d.facts["name"] = camp.Name
	d.facts["short_name"] = camp.ShortName
	d.facts["phone"] = camp.Phone().Display
	d.facts["email"] = string(camp.Email)
	d.facts["check_in"] = site.FormatTime(camp.CheckIn)
	d.facts["check_out"] = site.FormatTime(camp.CheckOut)
	return camp.PhoneCountry
}

// fillFactsThatHaveErrors gives the value "…" to each fact that an error has left empty. Otherwise every text that
// uses such a fact would get a warning of its own. Guests never see the "…", because a site with an error is not shown.
func (d *decoder) fillFactsThatHaveErrors(root *yamltree.Node) {
	fillIfEmpty := func(name string) { d.facts[name] = cmp.Or(d.facts[name], "…") }
	if hasErrorsAs[Camp](d, root.Field("camp")) {
		for _, name := range campFactNames {
			fillIfEmpty(name)
		}
	}
	if hasErrorsAs[string](d, root.Field("reply_promise")) {
		fillIfEmpty("reply_promise")
	}
	for _, fact := range root.Field("facts").Fields {
		if hasErrorsAs[string](d, fact) {
			fillIfEmpty(factName(fact.Key))
		}
	}
}

// hasErrorsAs reports whether decoding a node as a T gives errors. It discards the decoder's earlier problems.
func hasErrorsAs[T any](d *decoder, node *yamltree.Node) bool {
	d.problems = nil
	decode(d, node, new(T))
	return len(d.problems.Errors()) > 0
}
