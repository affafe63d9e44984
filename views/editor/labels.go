package editor

import (
	"cmp"
	_ "embed"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

	"camp/content"
	"camp/internal/editing/form"
	"camp/internal/text/schema"
)

//go:embed forms.yaml
var formsFile []byte

// Section is a group of forms on the first screen.
type Section struct {
	Label, Icon string
	Forms       []SiteForm
}

// SiteForm is some keys of the site file.
type SiteForm struct {
	Name, Label, Page string
	Keys              []string
}

// Form describes its controls.
func (f SiteForm) Form() form.Spec { return form.Spec{Root: schema.Of[content.Site](), Keys: f.Keys} }

type formsConfig struct {
	Sections []Section
	Choices  map[string]string
	Icons    string
	Fields   map[string][]string
}

var loadFormsConfig = sync.OnceValue(func() (c formsConfig) {
	_ = yaml.Unmarshal(formsFile, &c) // it is compiled in, and tests use all of it
	return c
})

// SiteForms lists them all.
func SiteForms() (forms []SiteForm) {
	for _, section := range loadFormsConfig().Sections {
		forms = append(forms, section.Forms...)
	}
	return forms
}

// label is what the editor says of a key.
type label struct {
	name, hint, item string
	long             bool
}

// labelOf takes the longest ending of the keys that has a label. A small word is called by its built-in wording.
func (s Screen) labelOf(keys string) (l label) {
	if path, isWord := strings.CutPrefix(keys, "words."); isWord && strings.Contains(path, ".") {
		word := content.BuiltInWord(s.Site.Main().Camp.Language, path)
		return label{name: cmp.Or(word, path), long: len(word) > 40}
	}
	for ; keys != "" && loadFormsConfig().Fields[keys] == nil; _, keys, _ = strings.Cut(keys, ".") {
	}
	for i, text := range loadFormsConfig().Fields[keys] {
		switch {
		case i == 0:
			l.name = s.Translate(text)
		case i == 1:
			l.hint = s.Translate(text)
		case text == "long":
			l.long = true
		default:
			l.item = s.Translate(text)
		}
	}
	return l
}

func (s Screen) optionLabel(o form.Option) string {
	return cmp.Or(o.Label, s.Translate(loadFormsConfig().Choices[o.Value]), o.Value)
}

// labelKeys are the keys under which a file's places have their labels.
func labelKeys(file, keys string) string {
	if strings.HasPrefix(file, "pages/") && keys != "" {
		return "page." + keys
	}
	return keys
}
