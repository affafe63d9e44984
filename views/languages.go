package views

import "slices"

// writingStyles names the files in assets/css/writing that the language's script needs.
func (s *Snapshot) writingStyles() (names []string) {
	locale := s.Site.Locale()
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
func (s *Snapshot) fontsOf(page Page) []string {
	fonts, styles := []string{"serif", "sans"}, s.writingStyles()
	if slices.Contains(styles, "devanagari") {
		fonts = append(fonts, "devanagari-serif", "devanagari-sans")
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

// alternates is empty for a site of one language.
func (s *Snapshot) alternates(page Page) (alternates []alternate) {
	if len(s.Site.Languages) == 0 {
		return nil
	}
	for _, version := range s.Versions() {
		alternates = append(alternates, alternate{"alternate", version.language(), version.pageURL(page.Path)})
	}
	return append(alternates, alternate{"alternate", "x-default", alternates[0].URL})
}

func (s *Snapshot) language() string { return string(s.Site.Camp.Language) }

func (s *Snapshot) otherVersions() []*Snapshot {
	return slices.DeleteFunc(s.Versions(), func(version *Snapshot) bool { return version.Site == s.Site })
}
