package translation

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"camp/internal/text/yamltree"
)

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
	Texts    []Text            // of the site as it is now
	Imported []Entry           // These entries come from other files, and are to become part of the table.
	Words    *yamltree.Node    // likewise
	IsSample bool              // the table is the sample's, so they count for more
	Set      map[string]string // new translations, by Text.ID
	Blanks   bool              // add an entry to fill in for each text that has none
}

// ID is the same for all texts that share an entry, or would.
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

// Apply returns the table's file, which may be new, with the change. No translation is lost but one that Set replaces.
func (u Update) Apply(name string, data []byte) ([]byte, error) {
	if len(data) == 0 {
		data = []byte(newTableHeader)
	}
	table, problems := parse(name, data)
	if err := problems.Err(); err != nil {
		return nil, err
	}
	rows := tableRows{
		nodes: table.root.Field("texts").Items(),
		byID:  map[string]*yamltree.Node{},
		after: map[*yamltree.Node]*yamltree.Node{},
	}
	translated := map[string]bool{}
	for i, e := range table.Texts {
		id := entryID(e.Original, e.Context)
		rows.byID[id] = cmp.Or(rows.byID[id], rows.nodes[i])
		translated[Key(e.Original)] = translated[Key(e.Original)] || e.Text != ""
	}
	for _, e := range u.Imported {
		if sample := rows.byID[entryID(e.Original, e.Context)]; u.IsSample && sample != nil {
			*sample = *newRow(e).WithOrigin(sample.Origin)
			continue
		}
		if translated[Key(e.Original)] && e.Original != "" && !u.IsSample { // the table's own counts
			if !slices.ContainsFunc(table.Texts, func(own Entry) bool { return own.Text == e.Text }) {
				rows.nodes = append(
					rows.nodes,
					newRow(Entry{Context: cmp.Or(e.Context, e.At.Keys(), "page"), Text: e.Text}),
				)
			}
			continue
		}
		node, id := newRow(e), entryID(e.Original, e.Context)
		rows.nodes = append(rows.nodes, node)
		if earlier := rows.byID[id]; earlier == nil || earlier.Field("text").IsEmpty() {
			rows.byID[id] = node
		}
	}
	inUse := u.applyToTexts(&rows)
	want := table.root.With("texts", &yamltree.Node{List: rows.inOrder(inUse)})
	if u.Words != nil {
		want = want.With("words", table.Words.MergedOver(u.Words))
	}
	return yamltree.Table.Write(name, data, want)
}

// applyToTexts makes the changes, and puts each new row after that of the text before it.
func (u Update) applyToTexts(rows *tableRows) map[*yamltree.Node]bool {
	inUse := map[*yamltree.Node]bool{}
	var last *yamltree.Node
	for _, text := range u.Texts {
		id := text.ID()
		node := rows.byID[id]
		translation, changed := u.Set[id]
		if node == nil && (changed || u.Blanks && text.IsMissing()) {
			node = newRow(Entry{Original: text.Text})
			if text.Start != nil && !changed {
				node.Note = "Was: " + text.Start.Original + "\n" + text.Start.Text
			}
			rows.byID[id], rows.after[node], rows.after[last] = node, rows.after[last], node
		}
		if node == nil || inUse[node] {
			continue
		}
		if changed {
			*node = *node.With("text", &yamltree.Node{Text: translation})
		}
		inUse[node], last = true, node
	}
	return inUse
}

type tableRows struct {
	nodes []*yamltree.Node
	byID  map[string]*yamltree.Node
	after map[*yamltree.Node]*yamltree.Node // the new row that follows another, or with nil stands first
}

// inOrder leaves out the rows that were never filled in, and whose original has gone.
func (r tableRows) inOrder(inUse map[*yamltree.Node]bool) (list []*yamltree.Node) {
	for _, node := range append([]*yamltree.Node{nil}, r.nodes...) {
		if node != nil && (inUse[node] || !node.Field("text").IsEmpty()) {
			list = append(list, node)
		}
		for next := r.after[node]; next != nil; next = r.after[next] {
			list = append(list, next)
		}
	}
	return list
}

func newRow(e Entry) *yamltree.Node {
	return &yamltree.Node{Fields: []*yamltree.Node{
		{
			Key:  "original",
			Text: yamltree.NormaliseText(e.Original),
		},
		{Key: "context", Text: e.Context},
		{Key: "text", Text: yamltree.NormaliseText(e.Text), Note: yamltree.KeepEmpty},
	}}
}
