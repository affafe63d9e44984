// Package translation finds a text's translation by its original, so that no change to a site can make it say the old thing.
package translation

import (
	"cmp"
	"crypto/sha256"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/text/unicode/norm"

	"camp/internal/text/schema"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Folder holds a table for each language.
const Folder = "translations"

// FileName is a language's table in the owner's folder.
func FileName(language string) string { return Folder + "/" + language + ".yaml" }

// Entry is one row of a table.
type Entry struct {
	Original string
	Context  string // a key path without list positions, or a page's name; "" for anywhere
	Text     string
	At       validation.Position `site:"-"`
}

// Table is one language's file.
type Table struct {
	Texts []Entry
	Words *yamltree.Node `site:"-"` // in place of the built-in ones

	root *yamltree.Node
}

type cachedTable struct {
	table    Table
	problems validation.Problems
}

// Tables are the largest files of a site, and a change to a price need not read them again.
var tableCache, _ = lru.New[[sha256.Size]byte, cachedTable](16) // fails only on a size below 1

// Read takes a file as it was saved. The table is empty if the file is not YAML. The caller must not change it.
func Read(name string, data []byte) (Table, validation.Problems) {
	key := sha256.Sum256(append([]byte(name), data...))
	read, known := tableCache.Get(key)
	if !known {
		read.table, read.problems = parse(name, data)
		read.table.root = nil // it is several times the size of the rest
		tableCache.Add(key, read)
	}
	return read.table, read.problems
}

func parse(name string, data []byte) (Table, validation.Problems) {
	root, problems := yamltree.Table.Parse(name, data)
	root = cmp.Or(root, &yamltree.Node{})
	table := Table{Words: root.Field("words"), root: root}
	texts := *root
	texts.Fields = slices.DeleteFunc(
		slices.Clone(root.Fields),
		func(f *yamltree.Node) bool { return yamltree.SameKey(f.Key, "words") },
	)
	read := func(n *yamltree.Node, _ *schema.Field, into reflect.Value) { into.SetString(n.Text) }
	schema.Decoder{Problems: &problems, Read: read}.Decode(&texts, schema.Of[Table](), reflect.ValueOf(&table).Elem())
	for i, item := range root.Field("texts").Items() {
		entry := &table.Texts[i]
		entry.At = item.Field("text").Position
		entry.At.Subject = entry.Original
		if item.Fields != nil && entry.Original+entry.Context == "" {
			problems.AddWarning(item.Position, validation.NoOriginal)
		}
	}
	return table, problems
}

// Key makes texts equal that differ only in how their lines are broken and their accents are stored.
func Key(text string) string { return strings.Join(strings.Fields(norm.NFC.String(text)), " ") }

// Placeholder matches a {fact}.
var Placeholder = regexp.MustCompile(`\{[\pL\pM\pN_ -]+\}`)

// HasWords is false for a text such as "{distance}" or "24/7", which has nothing to translate.
func HasWords(text string) bool {
	if strings.Contains(text, "{") {
		text = Placeholder.ReplaceAllString(text, "")
	}
	if strings.Contains(text, "](") {
		text = linkTarget.ReplaceAllString(text, "")
	}
	return strings.ContainsFunc(text, unicode.IsLetter)
}
