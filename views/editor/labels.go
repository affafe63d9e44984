package editor

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

	"camp/content"
	"camp/internal/editing/form"
	"camp/internal/text/schema"
)

//go:embed forms.yaml
var formsFile []byte

// formsConfig is the content of forms.yaml, whose comments explain each part.
type formsConfig struct {
	Sections []Section
	Choices  map[string]string
	Icons    string
	Folds    map[string]string
	Fields   map[string][]string
}

var loadFormsConfig = sync.OnceValue(func() formsConfig {
	var config formsConfig
	// The file is compiled into the program and the tests use all of it, so they would find an error here.
	_ = yaml.Unmarshal(formsFile, &config)
	return config
})

// These are the screens that can list a Section.
const (
	onFirstScreen = ""
	onMoreScreen  = "more"
	onPathScreens = "path"
)

// Section is a group of forms.
type Section struct {
	Label  string
	Screen string // This screen lists the section.
	Icon   string
	Forms  []SiteForm
}

// SiteForm is a form that edits some keys of the site file.
type SiteForm struct {
	Name   string // The form's address is /edit/site/ followed by this name.
	Label  string
	Page   string // The form's preview opens this page.
	Keys   []string
	Offers bool // Of the seasons, the form shows only the offers with a per cent off.
}

// Form returns the description from which the form's controls are generated.
func (f SiteForm) Form() form.Spec {
	return form.Spec{Root: schema.Of[content.Site](), Keys: f.Keys, Offers: f.Offers}
}

// SiteForms returns the forms of all sections.
func SiteForms() []SiteForm {
	var forms []SiteForm
	for _, section := range loadFormsConfig().Sections {
		forms = append(forms, section.Forms...)
	}
	return forms
}

// ListAddress returns the address of the screen that lists the form.
func (f SiteForm) ListAddress() string {
	switch f.screen() {
	case onMoreScreen:
		return MorePath
	case onPathScreens:
		return PathAddress
	}
	return "/edit"
}

func (f SiteForm) screen() string {
	for _, section := range loadFormsConfig().Sections {
		if slices.ContainsFunc(section.Forms, func(other SiteForm) bool { return other.Name == f.Name }) {
			return section.Screen
		}
	}
	return onFirstScreen
}

// label holds the texts that the editor shows for a key.
type label struct {
	name string
	hint string
	item string // For a list, this is what one item is called.
	long bool   // A long text gets a box of several lines.
}

// labelOf returns the label for a path of keys, such as "tents.name", in the editor's language.
func (s Screen) labelOf(keys string) label {
	// The words for guests are not in forms.yaml. Each is labelled with its own built-in wording.
	wordPath, isUnderWords := strings.CutPrefix(keys, "words.")
	if isUnderWords && strings.Contains(wordPath, ".") {
		word := content.BuiltInWord(s.Site.Main().Camp.Language, wordPath)
		return label{name: cmp.Or(word, wordPath), long: len(word) > 40}
	}

	var result label
	for i, text := range labelEntry(keys) {
		switch {
		case i == 0:
			result.name = s.Translate(text)
		case i == 1:
			result.hint = s.Translate(text)
		case text == "long":
			result.long = true
		default:
			result.item = s.Translate(text)
		}
	}
	return result
}

// labelEntry finds the entry in forms.yaml for the longest ending of the keys.
// For "home.hero.title" it tries that whole path, then "hero.title", and then "title".
func labelEntry(keys string) []string {
	fields := loadFormsConfig().Fields
	for keys != "" && fields[keys] == nil {
		_, keys, _ = strings.Cut(keys, ".")
	}
	return fields[keys]
}

func (s Screen) optionLabel(option form.Option) string {
	if option.Label != "" {
		return option.Label
	}
	return cmp.Or(s.Translate(loadFormsConfig().Choices[option.Value]), option.Value)
}

// labelKeys returns the keys under which forms.yaml labels a field of a file. A page's fields begin with "page.".
func labelKeys(file, keys string) string {
	if strings.HasPrefix(file, "pages/") && keys != "" {
		return "page." + keys
	}
	return keys
}
