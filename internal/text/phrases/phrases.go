package phrases

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"sync"

	"github.com/goccy/go-yaml"

	"camp/internal/text/locale"
)

//go:embed */*.yaml
var files embed.FS

// Catalog maps English phrases to their translations in one language. The catalog of English is empty.
type Catalog map[string]string

// catalogs returns the catalogs by language.
var catalogs = sync.OnceValue(func() map[string]Catalog {
	byLanguage := map[string]Catalog{}
	// The errors are ignored because the files are compiled in, and a test reads each of them.
	names, _ := fs.Glob(files, "*/*.yaml")
	for _, name := range names {
		language := path.Dir(name)
		if byLanguage[language] == nil {
			byLanguage[language] = Catalog{}
		}
		data, _ := files.ReadFile(name)
		var catalog Catalog
		_ = yaml.Unmarshal(data, &catalog)
		maps.Copy(byLanguage[language], catalog)
	}
	return byLanguage
})

// For returns the catalog of a language. A language that has no catalog gets the English phrases.
func For(language string) Catalog {
	if base := locale.Base(language); base != "en" {
		return catalogs()[base]
	}
	return nil
}

// Translate translates a phrase. If there are arguments, it fills them in as fmt.Sprintf does.
func (c Catalog) Translate(phrase string, args ...any) string {
	if translated := c[phrase]; translated != "" {
		phrase = translated
	}
	if len(args) == 0 {
		return phrase
	}
	return fmt.Sprintf(phrase, args...)
}
