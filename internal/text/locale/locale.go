// Package locale writes dates, times, numbers, money and plurals as one language does.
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

// rules are costly to look up, and a page asks for them hundreds of times.
type rules struct {
	tag     language.Tag
	script  string
	name    string
	forms   []plural.Form
	numbers *message.Printer
}

var rulesByTag sync.Map

// New returns the locale of a tag such as hi or en-IN.
func New(tag string, words *Words) Locale {
	found, ok := rulesByTag.Load(tag)
	if !ok {
		found, _ = rulesByTag.LoadOrStore(tag, rulesOf(language.Make(tag)))
	}
	return Locale{found.(*rules), words}
}

func rulesOf(tag language.Tag) *rules {
	script, _ := tag.Script()
	base, digits := Base(tag.String()), tag
	if base == "en" {
		digits = language.Make("en-IN")
	}
	digits, _ = digits.SetTypeForKey("nu", "latn") // as in dates and phones; the key is valid
	r := &rules{tag: tag, script: script.String(), numbers: message.NewPrinter(digits)}
	r.name = cases.Title(tag).String(cmp.Or(display.Self.Name(language.Make(base)), tag.String()))
	r.forms = r.pluralForms()
	return r
}

// Base is the language without its region: "en" for en-IN.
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

// Script is the code of the language's writing: Latn, Deva, Arab.
func (l Locale) Script() string { return l.script }

// Direction is "ltr" or "rtl".
func (l Locale) Direction() string {
	if slices.Contains([]string{"Arab", "Hebr", "Thaa", "Nkoo", "Syrc", "Adlm", "Rohg"}, l.Script()) {
		return "rtl"
	}
	return "ltr"
}

// WithRegion is the form that link previews want: hi_IN.
func (l Locale) WithRegion() string {
	region, _ := l.tag.Region()
	return Base(l.tag.String()) + "_" + region.String()
}

// Number writes a number with up to two decimals. English groups it the Indian way, 1,25,000, as prices in rupees are.
func (l Locale) Number(n float64) string {
	return l.numbers.Sprint(number.Decimal(n, number.MaxFractionDigits(2)))
}

// Rupees writes a price.
func (l Locale) Rupees(n int) string {
	return strings.ReplaceAll(l.words.Price, "{n}", l.Number(float64(n)))
}

// Plural fills {n} in the right one of a phrase's forms, which are parted by " | " and stand
// in the order zero, one, two, few, many, other, as far as the language has them.
func (l Locale) Plural(phrase string, n int) string {
	forms := strings.Split(phrase, " | ")
	form := forms[min(slices.Index(l.forms, l.pluralForm(n)), len(forms)-1)]
	return strings.ReplaceAll(form, "{n}", l.Number(float64(n)))
}

func (l *rules) pluralForm(n int) plural.Form {
	return plural.Cardinal.MatchPlural(l.tag, n, 0, 0, 0, 0)
}

// pluralForms lists the forms that whole numbers take. Every language has shown all of its own by 100.
func (l *rules) pluralForms() []plural.Form {
	var seen [plural.Many + 1]bool
	for n := range 101 {
		seen[l.pluralForm(n)] = true
	}
	var forms []plural.Form
	for _, form := range []plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many} {
		if seen[form] {
			forms = append(forms, form)
		}
	}
	return append(forms, plural.Other)
}
