package views

import (
	"slices"

	"github.com/a-h/templ"

	"camp/content"
	"camp/views/wording"
)

// writingStyles names the files in assets/css/writing that the language's script needs.
func writingStyles(view *View) (names []string) {
	locale := view.Site.Locale()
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
func fontsOf(view *View, page Page) []string {
	fonts, styles := []string{"serif", "sans"}, writingStyles(view)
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
func isIndexed(view *View, page Page) bool { return view.Site.HasTranslated(page.contentPart) }

// canonicalURL is the original's address for a page that is not translated.
func canonicalURL(view *View, page Page) string {
	if !isIndexed(view, page) {
		view = view.versions[0]
	}
	return pageURL(view, page.Path)
}

// alternatesOf is empty for a page that exists in one language.
func alternatesOf(view *View, page Page) (alternates []alternate) {
	for _, version := range view.versions {
		if isIndexed(version, page) {
			alternates = append(alternates, alternate{"alternate", languageTag(version), pageURL(version, page.Path)})
		}
	}
	if len(alternates) == 1 || !isIndexed(view, page) {
		return nil
	}
	return append(alternates, alternate{"alternate", "x-default", alternates[0].URL})
}

func languageTag(view *View) string { return string(view.Site.Camp.Language) }

// switchableVersions leaves out the languages that have none of the owner's texts yet.
func switchableVersions(view *View) []*View {
	return slices.DeleteFunc(
		slices.Clone(view.versions),
		func(version *View) bool { return !version.Site.HasAnyTranslation() },
	)
}

func otherVersions(view *View) []*View {
	return slices.DeleteFunc(switchableVersions(view), func(version *View) bool { return version.Site == view.Site })
}

// labelsLanguageAttributes marks a page whose buttons and labels have no translation.
func labelsLanguageAttributes(site *content.Site) templ.Attributes {
	if site.LabelsVersion() == site {
		return nil
	}
	return templ.Attributes{"lang": string(site.LabelsVersion().Camp.Language)}
}

// proseLanguageAttributes undoes that for Markdown, which marks its untranslated blocks itself.
func proseLanguageAttributes(view *View) templ.Attributes {
	if view.Site.LabelsVersion() == view.Site {
		return nil
	}
	return wording.LanguageAttributes(view.Site)
}
