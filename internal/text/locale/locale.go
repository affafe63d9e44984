package locale

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/cases"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
	"golang.org/x/text/message"
	"golang.org/x/text/number"
)

// Locale is a language with its words for dates and money.
type Locale struct {
	*rules
	words *Words
}

// rules holds what the library x/text knows about a language.
type rules struct {
	tag     language.Tag
	script  string
	name    string
	forms   []plural.Form // The plural forms, in the order in which a phrase lists them.
	numbers *message.Printer
}

// rulesByTag caches the *rules of each tag. They are slow to look up, and one page needs them hundreds of times.
var rulesByTag sync.Map

// New returns the locale of a tag such as hi or en-IN. Only dates, times and prices need the words.
func New(tag string, words *Words) Locale {
	cached, ok := rulesByTag.Load(tag)
	if !ok {
		cached, _ = rulesByTag.LoadOrStore(tag, rulesOf(language.Make(tag)))
	}
	return Locale{rules: cached.(*rules), words: words}
}

func rulesOf(tag language.Tag) *rules {
	script, _ := tag.Script()
	r := &rules{tag: tag, script: script.String(), name: ownName(tag), numbers: numberPrinter(tag)}
	r.forms = r.pluralForms()
	return r
}

// ownName returns what a language calls itself. If that is unknown, it returns the tag.
func ownName(tag language.Tag) string {
	name := display.Self.Name(language.Make(Base(tag.String())))
	return cases.Title(tag).String(cmp.Or(name, tag.String()))
}

// numberPrinter returns the printer for a language's numbers. It always writes the digits 0 to 9, because the site's
// dates and phone numbers have those digits too.
func numberPrinter(tag language.Tag) *message.Printer {
	if Base(tag.String()) == "en" {
		tag = language.Make("en-IN")
	}
	tag, _ = tag.SetTypeForKey("nu", "latn") // This fails only for an invalid key or type.
	return message.NewPrinter(tag)
}

// Base returns a language without its region, such as "en" for en-IN.
func Base(tag string) string {
	base, _ := language.Make(tag).Base()
	return base.String()
}

// Name is what the language calls itself.
func (l Locale) Name() string { return l.name }

// NameOf is what this language calls another, or "" if it has no name for it.
func (l Locale) NameOf(other Locale) string {
	names := display.Languages(l.tag)
	if names == nil {
		return ""
	}
	return names.Name(language.Make(Base(other.tag.String())))
}

// Script is the code of the language's writing system, such as Latn, Deva or Arab.
func (l Locale) Script() string { return l.script }

// Direction is "rtl" for a language that is written from right to left, and "ltr" for any other.
func (l Locale) Direction() string {
	switch l.Script() {
	case "Arab", "Hebr", "Thaa", "Nkoo", "Syrc", "Adlm", "Rohg":
		return "rtl"
	}
	return "ltr"
}

// WithRegion returns the language in the form that link previews need, such as hi_IN.
func (l Locale) WithRegion() string {
	region, _ := l.tag.Region()
	return Base(l.tag.String()) + "_" + region.String()
}

// Number writes a number with up to two decimals. In English, it groups the digits in the Indian way, as in 1,25,000,
// because the prices are in rupees.
func (l Locale) Number(n float64) string {
	return l.numbers.Sprint(number.Decimal(n, number.MaxFractionDigits(2)))
}

// Rupees writes a price.
func (l Locale) Rupees(n int) string {
	return strings.ReplaceAll(l.words.Price, "{n}", l.Number(float64(n)))
}

// Plural chooses the form of a phrase that fits a count, and fills in {n}. The forms are separated by " | ", as in
// "{n} guest | {n} guests". Their order is zero, one, two, few, many, other, without those that the language lacks.
// If a phrase has too few forms, its last form is used for the rest.
func (l Locale) Plural(phrase string, n int) string {
	forms := strings.Split(phrase, " | ")
	index := min(slices.Index(l.forms, l.pluralForm(n)), len(forms)-1)
	return strings.ReplaceAll(forms[index], "{n}", l.Number(float64(n)))
}

func (r *rules) pluralForm(n int) plural.Form {
	return plural.Cardinal.MatchPlural(r.tag, n, 0, 0, 0, 0) // The zeros say that the number has no decimals.
}

// pluralForms lists the forms that the language has for whole numbers. The numbers up to 100 show all of them.
func (r *rules) pluralForms() []plural.Form {
	var seen [plural.Many + 1]bool
	for n := range 101 {
		seen[r.pluralForm(n)] = true
	}
	var forms []plural.Form
	for _, form := range []plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many} {
		if seen[form] {
			forms = append(forms, form)
		}
	}
	return append(forms, plural.Other)
}
