package translation

import (
	"camp/internal/text/markdown"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Original is one of the owner's texts in the main language, or one block of such a text.
type Original struct {
	validation.Position
	Context string // Where the text is used. See Entry.Context.
	Text    string // As it was typed, with its {placeholders}, but without comments.

	block markdown.Block
	key   string // Key(Text)
	parts []*Original
}

// Parts lists the blocks of a long text, such as its paragraphs or the items of a list. A short text has none.
func (o *Original) Parts() []*Original { return o.parts }

// BlockKind is the kind of Markdown block that the text is, such as "Paragraph".
func (o *Original) BlockKind() string { return o.block.Kind }

// Short returns the original of a text that is always translated whole, such as a title.
func Short(node *yamltree.Node, context string) *Original {
	text := markdown.Clean(node.Text).Text
	return &Original{
		Position: node.Position,
		Context:  context,
		Text:     text,
		block:    markdown.Block{Kind: "Paragraph", End: len(text)},
		key:      Key(text),
	}
}

// Long returns the original of a Markdown text, which starts on the line after its node's line. An entry may
// translate the whole text, a whole list or table, or one paragraph, heading, list item or cell.
func Long(node *yamltree.Node, context string) *Original {
	cleaned := markdown.Clean(node.Text)
	var originalOf func(markdown.Block) *Original
	originalOf = func(block markdown.Block) *Original {
		original := &Original{
			Position: node.Position,
			Context:  context,
			Text:     block.Text,
			block:    block,
			key:      Key(block.Text),
		}
		original.Line = node.Line + cleaned.TypedLine(block.Line)
		original.Subject = block.Text
		for _, part := range block.Parts {
			original.parts = append(original.parts, originalOf(part))
		}
		return original
	}
	return originalOf(markdown.Parse(cleaned.Text).Blocks())
}
