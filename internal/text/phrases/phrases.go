// Package phrases is what the program says to the owner in the editor. It is written in English where it is used,
// and a table for each other language finds it by that original. Package validation has the wording of problems.
package phrases

import (
	"cmp"
	"embed"
	"fmt"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

	"camp/internal/text/locale"
)

//go:embed *.yaml
var files embed.FS

// Catalog is one language's table. The English one is empty.
type Catalog map[string]string

var catalogs = sync.OnceValue(func() map[string]Catalog {
	books := map[string]Catalog{}
	entries, _ := files.ReadDir(".") // they are compiled in, and a test reads each
	for _, entry := range entries {
		data, _ := files.ReadFile(entry.Name())
		var book Catalog
		_ = yaml.Unmarshal(data, &book)
		books[strings.TrimSuffix(entry.Name(), ".yaml")] = book
	}
	return books
})

// For returns the book of a language, which is English if it has none.
func For(language string) Catalog {
	if base := locale.Base(language); base != "en" {
		return catalogs()[base]
	}
	return nil
}

// Translate translates a phrase, and fills it as Printf does.
func (b Catalog) Translate(phrase string, args ...any) string {
	if phrase = cmp.Or(b[phrase], phrase); len(args) == 0 {
		return phrase
	}
	return fmt.Sprintf(phrase, args...)
}
