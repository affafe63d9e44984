package translation

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"camp/internal/text/yamltree"
)

// newTableHeader is the comment at the top of a new table.
const newTableHeader = `# Each entry is a text of the site, and its translation. Their order does not matter.
#
#   * Type the translation after "text:", and leave "original" as it is.
#   * Keep each word in {braces}, and write figures in digits.
#   * What has no translation is shown in the main language, and so is a text that has changed.
#   * If one original needs two translations, add a second entry with a "context": a key such as
#     tents.features, or a page's name.
`

// Update is a change to one language's table.
type Update struct {
	// Texts are the texts of the site as it is now, from Translator.Texts.
	Texts []Text
	// Imported are entries from other files, which become part of the table.
	Imported []Entry
	// Words are words from other files, which become part of the table. The table's own words come first.
	Words *yamltree.Node
	// IsSample means that the table is still the sample's, so imported entries replace the table's.
	IsSample bool
	// Set holds new translations, by Text.ID.
	Set map[string]string
	// Blanks asks for an empty entry, for somebody to fill in, for each text that has no translation.
	Blanks bool
}

// ID identifies the entry that translates the text, or that would translate it. Texts that share an entry have the
// same ID.
func (t Text) ID() string {
	context := ""
	if t.Entry != nil {
		context = t.Entry.Context
	}
	return entryID(t.Text, context)
}

func entryID(original, context string) string {
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(context+"\n"+Key(original))))
}

// Apply makes the change in a table's file, and returns the new contents. For a new table, data is empty.
//
// No translation of the owner's is lost, unless Set replaces it. An entry stays even if its original has left the site.
func (u Update) Apply(name string, data []byte) ([]byte, error) {
	if len(data) == 0 {
		data = []byte(newTableHeader)
	}
	table, problems := parse(name, data)
	if err := problems.Err(); err != nil {
		return nil, err
	}

	rows := rowsOf(table)
	u.addImported(rows, table)
	u.applyToTexts(rows)

	want := table.root.With("texts", &yamltree.Node{List: rows.inOrder()})
	if u.Words != nil {
		want = want.With("words", table.Words.MergedOver(u.Words))
	}
	return yamltree.Table.Write(name, data, want)
}

// addImported adds the imported entries to the rows of a table.
func (u Update) addImported(rows *tableRows, table Table) {
	isTranslated := map[string]bool{} // By the Key of the original.
	for _, entry := range table.Texts {
		if entry.Text != "" {
			isTranslated[Key(entry.Original)] = true
		}
	}
	for _, entry := range u.Imported {
		existing := rows.byID[entryID(entry.Original, entry.Context)]
		switch {
		case u.IsSample && existing != nil:
			*existing = *newRow(entry).WithOrigin(existing.Origin)
		case !u.IsSample && entry.Original != "" && isTranslated[Key(entry.Original)]:
			rows.keepOverruled(entry, table)
		default:
			rows.add(entry)
		}
	}
}

// applyToTexts stores the translations in Set, and adds the blank entries. It puts each new row after the row of the
// previous text, so that the table follows the order of the site.
func (u Update) applyToTexts(rows *tableRows) {
	var previous *yamltree.Node
	for _, text := range u.Texts {
		id := text.ID()
		translation, isSet := u.Set[id]
		needsRow := isSet || (u.Blanks && text.IsMissing())

		row := rows.byID[id]
		if row == nil && needsRow {
			row = newRow(Entry{Original: text.Text})
			if text.Suggestion != nil && !isSet {
				row.Note = "Was: " + text.Suggestion.Original + "\n" + text.Suggestion.Text
			}
			rows.insertAfter(previous, id, row)
		}
		if row == nil || rows.inUse[row] {
			continue
		}
		if isSet {
			*row = *row.With("text", &yamltree.Node{Text: translation})
		}
		rows.inUse[row] = true
		previous = row
	}
}

// tableRows holds the list under "texts" during an update. Its rows are copies, so they may be changed in place.
type tableRows struct {
	nodes []*yamltree.Node          // The rows of the file, followed by the imported rows.
	byID  map[string]*yamltree.Node // The row that stands for each entryID.
	inUse map[*yamltree.Node]bool   // The rows whose original is a text of the site.
	// inserted maps a row to the new row that follows it, which may be followed by another. The new row under the key
	// nil comes before all other rows.
	inserted map[*yamltree.Node]*yamltree.Node
}

func rowsOf(table Table) *tableRows {
	rows := &tableRows{
		nodes:    table.root.Field("texts").Items(),
		byID:     map[string]*yamltree.Node{},
		inUse:    map[*yamltree.Node]bool{},
		inserted: map[*yamltree.Node]*yamltree.Node{},
	}
	for i, entry := range table.Texts {
		if id := entryID(entry.Original, entry.Context); rows.byID[id] == nil {
			rows.byID[id] = rows.nodes[i]
		}
	}
	return rows
}

// add appends a row for an entry. It takes over from an earlier row for the same text only if that row is blank.
func (r *tableRows) add(entry Entry) {
	row := newRow(entry)
	r.nodes = append(r.nodes, row)
	id := entryID(entry.Original, entry.Context)
	if earlier := r.byID[id]; earlier == nil || !hasTranslation(earlier) {
		r.byID[id] = row
	}
}

// keepOverruled keeps an imported translation of an original that the table translates too. The table's translation
// stays in use, so the new row gets no original, and only a context that says where the translation came from.
func (r *tableRows) keepOverruled(imported Entry, table Table) {
	isInTable := slices.ContainsFunc(table.Texts, func(own Entry) bool { return own.Text == imported.Text })
	if isInTable {
		return
	}
	context := cmp.Or(imported.Context, imported.At.Keys())
	if context == "" {
		context = "page"
	}
	r.nodes = append(r.nodes, newRow(Entry{Context: context, Text: imported.Text}))
}

// insertAfter puts a new row right after another, or at the top if previous is nil.
func (r *tableRows) insertAfter(previous *yamltree.Node, id string, row *yamltree.Node) {
	r.byID[id] = row
	r.inserted[row] = r.inserted[previous]
	r.inserted[previous] = row
}

// inOrder lists the rows to write. It leaves out a row that was never filled in and whose original has left the site.
func (r *tableRows) inOrder() []*yamltree.Node {
	list := r.insertedAfter(nil)
	for _, row := range r.nodes {
		if r.inUse[row] || hasTranslation(row) {
			list = append(list, row)
		}
		list = append(list, r.insertedAfter(row)...)
	}
	return list
}

func (r *tableRows) insertedAfter(row *yamltree.Node) []*yamltree.Node {
	var following []*yamltree.Node
	for next := r.inserted[row]; next != nil; next = r.inserted[next] {
		following = append(following, next)
	}
	return following
}

func hasTranslation(row *yamltree.Node) bool { return !row.Field("text").IsEmpty() }

func newRow(entry Entry) *yamltree.Node {
	return &yamltree.Node{Fields: []*yamltree.Node{
		{Key: "original", Text: yamltree.NormaliseText(entry.Original)},
		{Key: "context", Text: entry.Context},
		{Key: "text", Text: yamltree.NormaliseText(entry.Text), Note: yamltree.KeepEmpty},
	}}
}
