package translation

import (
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

// Folder is the folder, within the owner's folder, that holds one table for each language.
const Folder = "translations"

// FileName returns the name of a language's table within the owner's folder.
func FileName(language string) string { return Folder + "/" + language + ".yaml" }

// Entry is one row of a table. The names of its fields are the keys in the file.
type Entry struct {
	Original string
	// Context limits the entry to one place. It is a path without list positions, such as "tents.features", or the
	// name of a page. An entry without a context is used anywhere.
	Context string
	// Text is the translation.
	Text string
	// At is the position of the translation in its file.
	At validation.Position `site:"-"`
}

// Table is the contents of one language's file.
type Table struct {
	Texts []Entry
	Words *yamltree.Node `site:"-"` // The owner's replacements for the built-in words.

	root *yamltree.Node // The whole file. Only Update.Apply needs it.
}

type cachedTable struct {
	table    Table
	problems validation.Problems
}

// tableCache holds tables by the hash of their name and contents. Tables are the largest files of a site, and without
// the cache every change to a price would parse them again.
var tableCache, _ = lru.New[[sha256.Size]byte, cachedTable](16) // New fails only for a size below 1.

// Read parses a table's file. The table is empty if the file is not YAML. The caller must not change the result,
// because it is cached.
func Read(name string, data []byte) (Table, validation.Problems) {
	hash := sha256.Sum256(append([]byte(name), data...))
	if cached, ok := tableCache.Get(hash); ok {
		return cached.table, cached.problems
	}
	table, problems := parse(name, data)
	table.root = nil // The tree takes several times as much memory as the entries.
	tableCache.Add(hash, cachedTable{table: table, problems: problems})
	return table, problems
}

func parse(name string, data []byte) (Table, validation.Problems) {
	root, problems := yamltree.Table.Parse(name, data)
	if root == nil {
		root = &yamltree.Node{}
	}
	table := Table{Words: root.Field("words"), root: root}

	decoder := schema.Decoder{
		Problems: &problems,
		Read:     func(node *yamltree.Node, _ *schema.Field, into reflect.Value) { into.SetString(node.Text) },
	}
	decoder.Decode(withoutWords(root), schema.Of[Table](), reflect.ValueOf(&table).Elem())

	for i, item := range root.Field("texts").Items() {
		entry := &table.Texts[i]
		entry.At = item.Field("text").Position
		entry.At.Subject = entry.Original
		// An entry with a context but no original is one that Update.Apply has kept on purpose.
		if item.Fields != nil && entry.Original == "" && entry.Context == "" {
			problems.AddWarning(item.Position, validation.NoOriginal)
		}
	}
	return table, problems
}

// withoutWords returns a file's tree without the key "words", which package content validates.
func withoutWords(root *yamltree.Node) *yamltree.Node {
	isWords := func(field *yamltree.Node) bool { return yamltree.SameKey(field.Key, "words") }
	rest := *root
	rest.Fields = slices.DeleteFunc(slices.Clone(root.Fields), isWords)
	return &rest
}

// Key returns the form in which originals are compared. Texts have the same key if they differ only in their spaces
// and line breaks, or in how their accents are encoded.
func Key(text string) string { return strings.Join(strings.Fields(norm.NFC.String(text)), " ") }

// Placeholder matches a name in braces, such as {distance}, which is replaced by a fact when the text is shown.
var Placeholder = regexp.MustCompile(`\{[\pL\pM\pN_ -]+\}`)

// HasWords reports whether a text has anything to translate. For example, "{distance}" and "24/7" do not.
func HasWords(text string) bool {
	if strings.Contains(text, "{") {
		text = Placeholder.ReplaceAllString(text, "")
	}
	if strings.Contains(text, "](") {
		text = linkTarget.ReplaceAllString(text, "")
	}
	return strings.ContainsFunc(text, unicode.IsLetter)
}
