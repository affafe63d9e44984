package views

import (
	"slices"

	"github.com/a-h/templ"

	"camp/content"
	"camp/views/wording"
)

// writingStyles names the files in assets/css/writing that the language's script needs.
func writingStyles(v *View) (names []string) {
	locale := v.Site.Locale()
	if !slices.Contains([]string{"Latn", "Cyrl", "Grek"}, locale.Script()) {
		names = append(names, "caseless")
	}
	if locale.Script() == "Deva" {
		names = append(names, "devanagari")
	}
	if locale.Direction() == "rtl" {
		names = append(names, "rtl")
	}
	return names
}

// fontsOf lists the fonts that a page uses. Found only at layout, they would queue behind its pictures.
func fontsOf(v *View, page Page) []string {
	fonts, styles := []string{"serif", "sans"}, writingStyles(v)
	if slices.Contains(styles, "devanagari") {
		fonts = []string{"serif-figures", "devanagari-serif"}
	}
	if page.Prices && !slices.Contains(styles, "caseless") {
		fonts = append(fonts, "italic")
	}
	if page.Prices {
		fonts = append(fonts, "rupee")
	}
	return fonts
}

// alternate is a page in one language, for search engines.
type alternate struct {
	Rel      string `xml:"rel,attr"`
	Language string `xml:"hreflang,attr"`
	URL      string `xml:"href,attr"`
}

// isIndexed reports whether search engines are told of a page in this language. One that is not is still served.
func isIndexed(v *View, page Page) bool { return v.Site.HasTranslated(page.contentPart) }

// canonicalURL is the original's address for a page that is not translated.
func canonicalURL(v *View, page Page) string {
	if !isIndexed(v, page) {
		v = v.versions[0]
	}
	return pageURL(v, page.Path)
}

// alternatesOf is empty for a page that exists in one language.
func alternatesOf(v *View, page Page) (alternates []alternate) {
	for _, version := range v.versions {
		if isIndexed(version, page) {
			alternates = append(alternates, alternate{"alternate", languageTag(version), pageURL(version, page.Path)})
		}
	}
	if len(alternates) == 1 || !isIndexed(v, page) {
		return nil
	}
	return append(alternates, alternate{"alternate", "x-default", alternates[0].URL})
}

func languageTag(v *View) string { return string(v.Site.Camp.Language) }

// switchableVersions leaves out the languages that have none of the owner's texts yet.
func switchableVersions(v *View) []*View {
	return slices.DeleteFunc(
		slices.Clone(v.versions),
		func(version *View) bool { return !version.Site.HasAnyTranslation() },
	)
}

func otherVersions(v *View) []*View {
	return slices.DeleteFunc(switchableVersions(v), func(version *View) bool { return version.Site == v.Site })
}

// labelsLanguageAttributes marks a page whose buttons and labels have no translation.
func labelsLanguageAttributes(site *content.Site) templ.Attributes {
	if site.LabelsVersion() == site {
		return nil
	}
	return templ.Attributes{"lang": string(site.LabelsVersion().Camp.Language)}
}

// proseLanguageAttributes undoes that for Markdown, which marks its untranslated blocks itself.
func proseLanguageAttributes(v *View) templ.Attributes {
	if v.Site.LabelsVersion() == v.Site {
		return nil
	}
	return wording.LanguageAttributes(v.Site)
}
