package editor

import (
	"slices"
	"strings"

	"camp/content"
	"camp/internal/text/phrases"
	"camp/internal/text/schema"
	"camp/internal/text/search"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// These limit what one search shows.
const (
	maxFoundScreens = 6
	maxFoundTexts   = 30
	excerptLength   = 140
)

// foundText is one result of a search.
type foundText struct {
	excerpt  string
	language content.Language
	place    place
	original place // For a translation, this is the field of its original.
	// isBuiltInTranslation is true for a built-in word of another language than the main one. Such a word has no box.
	isBuiltInTranslation bool
}

// foundTexts finds the places of the first texts. It lists a field once, even if several languages match in it.
func (s Screen) foundTexts(query string, texts []content.ShownText) (found []foundText, hasMore bool) {
	type field struct{ file, path, translationID string }
	seen := map[field]bool{}
	for _, text := range texts {
		key := field{file: text.At.File, path: text.At.Path, translationID: text.TranslationID}
		if seen[key] {
			continue
		}
		if len(found) == maxFoundTexts {
			return found, true
		}
		seen[key] = true
		found = append(found, s.newFoundText(query, text))
	}
	return found, false
}

func (s Screen) newFoundText(query string, text content.ShownText) foundText {
	found := foundText{
		excerpt:  search.Excerpt(text.Text, query, excerptLength),
		language: text.Language,
		place:    s.placeOfValue(text.At),
	}
	version := s.Site.Translation(string(text.Language))
	if !s.HasFiles || s.Site.Main().Camp.Language == text.Language {
		return found
	}
	switch {
	case text.TranslationID != "":
		found.original = found.place
		found.place = place{
			name: s.translationTitle(version),
			href: AddressWith(translationHref(version), "text", text.TranslationID),
		}
	case text.InTable != nil:
		found.original = found.place
		found.place = s.placeInFileText(validation.Problem{Position: *text.InTable})
	default:
		found.isBuiltInTranslation = strings.HasPrefix(text.At.Path, "words.")
	}
	return found
}

// placeOfValue returns the field of a value. A caption is edited beside its picture.
func (s Screen) placeOfValue(at validation.Position) place {
	if !s.HasFiles {
		return s.placeOf(validation.Problem{Position: at})
	}
	if isPage(at.File) {
		return s.placeInPageForm(validation.Problem{Position: at})
	}
	if picture, isCaption := strings.CutPrefix(at.Path, "captions."); isCaption {
		var image content.Image
		_ = image.UnmarshalText([]byte(picture)) // A name that cannot be read is the name of no file.
		files := s.Media.Paths()
		if i := slices.IndexFunc(files, image.Is); i >= 0 {
			return s.placeInMedia(files[i])
		}
	}
	return s.placeInSiteForm(at)
}

// These are the screens that forms.yaml does not list. Their names are phrases.
var (
	enquiryScreens = []place{
		{name: "Enquiries", href: "/edit/enquiries"},
		{name: "Arrivals", href: "/edit/arrivals"},
		{name: "Calendar", href: CalendarPath},
		{name: "Results", href: resultsPath},
		{name: "Devices", href: "/edit/devices"},
		{name: "Download a backup", href: "/edit/archive.zip"},
	}
	contentScreens = []place{
		{name: "Make it yours", href: "/edit/yours"},
		{name: "Photos and clips", href: "/edit/photos"},
		{name: "Your pages", href: "/edit/pages"},
		{name: "New page", href: "/edit/page"},
		{name: "History", href: "/edit/history"},
		{name: "The files themselves", href: "/edit/files"},
	}
)

// foundScreens returns the screens and the fields whose labels fit a query, in either of the editor's languages.
func (s Screen) foundScreens(query string) []place {
	var index search.Index[place]
	add := func(where place, phrase string) {
		index.Add(where, phrase)
		index.Add(where, phrases.For("hi").Translate(phrase))
	}
	screens := slices.Clone(enquiryScreens)
	if s.HasFiles {
		screens = append(screens, contentScreens...)
		for _, siteForm := range SiteForms() {
			screens = append(screens, place{name: siteForm.Label, href: "/edit/site/" + siteForm.Name})
		}
		for _, version := range s.Site.Versions()[1:] {
			title := s.translationTitle(version)
			index.Add(place{name: title, href: translationHref(version)}, title)
		}
	}
	for _, screen := range screens {
		add(place{name: s.Translate(screen.name), href: screen.href}, screen.name)
	}
	if s.HasFiles {
		for _, keys := range labelledKeys("", schema.Of[content.Site]()) {
			add(s.placeInSiteForm(validation.Position{Path: keys}), labelEntry(keys)[0])
		}
	}

	var found []place
	for _, where := range index.FindAllWords(query) {
		isListed := slices.ContainsFunc(found, func(other place) bool { return other.name == where.name })
		if !isListed && where.href != "" && len(found) < maxFoundScreens {
			found = append(found, where)
		}
	}
	return found
}

// labelledKeys lists the keys below a field that have a label in forms.yaml. The words are found as texts instead.
func labelledKeys(keys string, field *schema.Field) []string {
	for field.Item != nil {
		field = field.Item
	}
	var all []string
	for _, child := range field.Fields {
		childKeys := yamltree.Join(keys, child.Key)
		if childKeys == "words" {
			continue
		}
		if len(labelEntry(childKeys)) > 0 {
			all = append(all, childKeys)
		}
		all = append(all, labelledKeys(childKeys, child)...)
	}
	return all
}
