package views

import (
	"slices"

	"github.com/a-h/templ"

	"camp/content"
	"camp/views/wording"
)

// casedScripts are the writing systems that have capital letters.
var casedScripts = []string{"Latn", "Cyrl", "Grek"}

// writingStyles names the files in assets/css/writing that the language's writing system needs.
func writingStyles(view *View) []string {
	locale := view.Site.Locale()
	var names []string
	if !slices.Contains(casedScripts, locale.Script()) {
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

// fontsOf lists the fonts that a page preloads. Without a preload, the browser would find them only when it lays out
// the page, and they would wait behind the page's pictures.
func fontsOf(view *View, page Page) []string {
	styles := writingStyles(view)
	fonts := []string{"serif", "sans"}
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

// alternate tells search engines the address of a page in one language.
type alternate struct {
	Rel      string `xml:"rel,attr"`
	Language string `xml:"hreflang,attr"`
	URL      string `xml:"href,attr"`
}

func newAlternate(language, url string) alternate {
	return alternate{Rel: "alternate", Language: language, URL: url}
}

// isIndexed reports whether enough of a page is translated to tell search engines about it in the view's language.
// A page that is not indexed is still served.
func isIndexed(view *View, page Page) bool { return view.Site.HasTranslated(page.contentPart) }

// canonicalURL returns the page's full URL. For a page that is not translated, it is the URL in the main language.
func canonicalURL(view *View, page Page) string {
	if isIndexed(view, page) {
		return pageURL(view, page.Path)
	}
	mainView := view.versions[0]
	return pageURL(mainView, page.Path)
}

// alternatesOf lists a page in each language in which it is indexed, and then names the main language as the default.
// It returns nil if there is only one such language, or if the view's language is not among them.
func alternatesOf(view *View, page Page) []alternate {
	var alternates []alternate
	for _, version := range view.versions {
		if isIndexed(version, page) {
			alternates = append(alternates, newAlternate(languageTag(version), pageURL(version, page.Path)))
		}
	}
	if len(alternates) == 1 || !isIndexed(view, page) {
		return nil
	}
	return append(alternates, newAlternate("x-default", alternates[0].URL))
}

func languageTag(view *View) string { return string(view.Site.Camp.Language) }

// switchableVersions returns the languages that a visitor can choose. It leaves out a language into which none of
// the owner's texts is translated yet.
func switchableVersions(view *View) []*View {
	var versions []*View
	for _, version := range view.versions {
		if version.Site.HasAnyTranslation() {
			versions = append(versions, version)
		}
	}
	return versions
}

// otherVersions is switchableVersions without the view's own language.
func otherVersions(view *View) []*View {
	return slices.DeleteFunc(switchableVersions(view), func(version *View) bool { return version.Site == view.Site })
}

// labelsLanguageAttributes returns the lang attribute for the body of a page whose buttons and labels are not
// translated. It returns nil if they are.
func labelsLanguageAttributes(site *content.Site) templ.Attributes {
	if site.LabelsVersion() == site {
		return nil
	}
	return templ.Attributes{"lang": string(site.LabelsVersion().Camp.Language)}
}

// proseLanguageAttributes sets the page's own language again on Markdown, inside a body that has
// labelsLanguageAttributes. Markdown marks its untranslated blocks itself.
func proseLanguageAttributes(view *View) templ.Attributes {
	if view.Site.LabelsVersion() == view.Site {
		return nil
	}
	return wording.LanguageAttributes(view.Site)
}
