package translation

import (
	"slices"
	"strings"

	"camp/internal/text/markdown"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Original is one of the owner's texts, or a block of one, as it was typed.
type Original struct {
	validation.Position
	Context string
	Text    string

	block markdown.Block
	key   string
	parts []*Original
}

// Parts lists the blocks of a long text, such as its paragraphs or the items of a list. A short text has none.
func (o *Original) Parts() []*Original { return o.parts }

// BlockKind is the kind of Markdown block that the text is, such as "Paragraph".
func (o *Original) BlockKind() string { return o.block.Kind }

// Short is a text that is translated whole.
func Short(n *yamltree.Node, context string) *Original {
	text := markdown.Clean(n.Text).Text
	return &Original{
		Position: n.Position,
		Context:  context,
		Text:     text,
		block:    markdown.Block{Kind: "Paragraph", End: len(text)},
		key:      Key(text),
	}
}

// Long is Markdown that begins on the line after its node's. An entry may be for all of it, for a whole list or
// table, or for one paragraph, heading, item or cell.
func Long(n *yamltree.Node, context string) *Original {
	cleaned := markdown.Clean(n.Text)
	var from func(markdown.Block) *Original
	from = func(b markdown.Block) *Original {
		o := &Original{Position: n.Position, Context: context, Text: b.Text, key: Key(b.Text)}
		o.Line, o.Subject = n.Line+cleaned.Line(b.Line), b.Text
		for _, part := range b.Parts {
			o.parts = append(o.parts, from(part))
		}
		o.block = b
		return o
	}
	return from(markdown.Parse(cleaned.Text).Blocks())
}

// Text is an original, and what one language makes of it.
type Text struct {
	*Original
	Entry *Entry // nil while it has no translation
	Start *Entry // for one that has changed: what was translated before
	Shown string // with its facts filled in

	BuiltIn       bool // it has no entry, but the program has words for it
	IsOnlySimilar bool // nobody knows that Start was its own translation; their originals are alike
}

// IsHeldBack reports a text whose own translation, which is its Start, is not shown because it has a mistake.
func (t Text) IsHeldBack() bool { return t.Start != nil && Key(t.Start.Original) == Key(t.Text) }

// IsMissing reports a text that is shown in the main language.
func (t Text) IsMissing() bool { return t.Entry == nil && !t.BuiltIn }

// Fill puts the facts into an entry's text, or into an original if the entry is nil. It is false if the result must not be shown.
type Fill func(text string, entry *Entry) (string, bool)

// Translator goes through the texts of a site, in one language.
type Translator struct {
	Texts    []Text // those that have words, in their order
	Problems validation.Problems

	entries    []Entry
	byOriginal map[string][]*Entry
	turns      map[*Entry]int // by the first of several entries for one original and context
	used       map[*Entry]bool
}

// New returns a translator that uses a table's entries, and the imported entries for originals that the table
// lacks. If the table is still the sample's, the imported entries come first, because they are the owner's own.
func New(table, imported []Entry, isSample bool) *Translator {
	if isSample {
		table, imported = imported, table
	}
	t := &Translator{
		entries:    slices.Concat(table, imported),
		byOriginal: map[string][]*Entry{},
		turns:      map[*Entry]int{},
		used:       map[*Entry]bool{},
	}
	inTable := map[string]bool{}
	for i := range t.entries {
		switch entry, key := &t.entries[i], Key(t.entries[i].Original); {
		case entry.Text == "" || key == "":
		case i < len(table) || !inTable[key]:
			t.byOriginal[key], inTable[key] = append(t.byOriginal[key], entry), i < len(table)
		case !isSample && t.byOriginal[key][0].Text != entry.Text:
			t.Problems.AddWarning(entry.At, validation.AlsoInTable)
		}
	}
	return t
}

// find prefers an entry with the original's context. Where several fit equally, they take turns.
func (t *Translator) find(o *Original) *Entry {
	for _, context := range []string{o.Context, ""} {
		var fitting []*Entry
		for _, entry := range t.byOriginal[o.key] {
			if entry.Context == context {
				fitting = append(fitting, entry)
			}
		}
		if fitting != nil {
			t.turns[fitting[0]]++
			entry := fitting[min(t.turns[fitting[0]], len(fitting))-1]
			t.used[entry] = true
			return entry
		}
	}
	return nil
}

// Translate returns a text with the translation of each block that has one.
func (t *Translator) Translate(o *Original, fill Fill) string {
	entry := t.find(o)
	if entry != nil {
		if shown, ok := fill(entry.Text, entry); ok && t.checkFigures(o.Text, shown, entry) {
			t.Texts = append(t.Texts, Text{Original: o, Entry: entry, Shown: shown})
			return o.block.Fit(shown)
		}
	}
	if o.parts == nil {
		shown, _ := fill(o.Text, nil)
		if HasWords(o.Text) {
			t.Texts = append(t.Texts, Text{Original: o, Start: entry, Shown: shown})
		}
		return o.block.Fit(shown)
	}
	var out strings.Builder
	done := o.block.Start
	between := func(end int) {
		signs, _ := fill(o.Text[done-o.block.Start:end-o.block.Start], nil)
		out.WriteString(signs)
	}
	for _, part := range o.parts {
		between(part.block.Start)
		out.WriteString(t.Translate(part, fill))
		done = part.block.End
	}
	between(o.block.End)
	return out.String()
}

// Finish is called after the last text. It finds what each changed text said before, and the entries that never get a turn.
func (t *Translator) Finish(rewordings Rewordings) {
	unknown := t.suggestEarlier(rewordings)
	offered := map[*Entry]bool{}
	for _, text := range t.Texts {
		offered[text.Start] = true
	}
	var unused []*Entry
	for i := range t.entries {
		entry := &t.entries[i]
		rivals := t.byOriginal[Key(entry.Original)]
		if t.used[entry] || !slices.Contains(rivals, entry) {
			continue
		}
		if j := slices.IndexFunc(
			rivals,
			func(e *Entry) bool { return t.used[e] && e.Context == entry.Context },
		); j >= 0 &&
			rivals[j].Text != entry.Text {
			t.Problems.AddWarning(entry.At, validation.TranslatedTwice, "line", rivals[j].At.Line)
		} else if !offered[entry] &&
			!slices.ContainsFunc(rivals, func(e *Entry) bool { return t.used[e] }) {
			unused = append(unused, entry)
		}
	}
	suggestSimilar(unknown, unused)
}
