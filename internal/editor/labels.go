package editor

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

	"camp/content"
)

//go:embed labels.yaml
var labelsFile []byte

// labels is all that the editor says in words of ours.
var labels = sync.OnceValue(func() (file struct {
	Sections []section
	Folders  []folder
	Choices  map[string]string
	Fields   map[string][]string
}) {
	if err := yaml.UnmarshalWithOptions(labelsFile, &file, yaml.Strict()); err != nil {
		panic(err) // it is compiled in, and tested
	}
	return file
})

// A section is a row of the editor's first screen. The one without forms holds the owner's pages.
type section struct {
	Name, Label, Icon string

	Forms []struct {
		Name, Label string
		Keys        []string
	}
}

// A folder is one of those in media.
type folder struct{ Name, Label, Icon string }

type label struct {
	key                  string // under which it was found
	name, hint, singular string
	long                 bool
}

// labelOf takes the longest ending of the path that has a label, so that one "title" serves every heading.
func labelOf(path string) label {
	for ; path != ""; _, path, _ = strings.Cut(path, ".") {
		parts, ok := labels().Fields[path]
		if !ok {
			continue
		}
		found := label{key: path, name: parts[0], hint: parts[1]}
		for _, option := range parts[2:] {
			if option == "long" {
				found.long = true
			} else {
				found.singular = option
			}
		}
		return found
	}
	return label{}
}

// labelOfWord names one of the hundreds of small words by its key, and shows its built-in text as the hint.
func labelOfWord(path string, shape content.Shape, language content.Language) label {
	name := capitalised(strings.ReplaceAll(shape.Key, "_", " "))
	if shape.Fields != nil {
		return label{name: name, hint: labelOf("words").hint}
	}
	builtIn := content.BuiltInWord(language, strings.TrimPrefix(path, "words."))
	return label{name: name, hint: "Built in: " + builtIn, long: len(builtIn) > 40}
}

func capitalised(key string) string { return strings.ToUpper(key[:1]) + key[1:] }
