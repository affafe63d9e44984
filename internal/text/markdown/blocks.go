package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"
)

// Block is a part of a text that can be translated by itself. Blocks have three levels:
//
//  1. the whole text;
//  2. its top-level blocks, such as the heading "## Meals", a whole list or a whole table;
//  3. the words of one paragraph, heading, list item or cell, such as "Meals". These blocks have no parts.
type Block struct {
	Text  string // All its lines if it has parts. Otherwise its words, without the "## " or "- " before them.
	Kind  string // goldmark's name for it, such as "Paragraph". It is "" for the whole text.
	Line  int    // Its first line, counted from 1.
	Start int    // The offset in the whole text at which it starts.
	End   int    // The offset in the whole text after its last byte.
	Parts []Block
}

// Blocks returns the whole text as a Block. Its parts leave out what has no words, such as a horizontal rule.
func (d Document) Blocks() Block {
	whole := Block{Text: string(d.source), Line: 1, End: len(d.source)}
	for node := d.root.FirstChild(); node != nil; node = node.NextSibling() {
		if block := d.topLevelBlock(node, whole.Text); block.Parts != nil {
			whole.Parts = append(whole.Parts, block)
		}
	}
	return whole
}

// topLevelBlock returns the block of a child of the root. It runs up to the next child, without the blank lines.
func (d Document) topLevelBlock(node ast.Node, wholeText string) Block {
	end := len(wholeText)
	if next := node.NextSibling(); next != nil {
		end = d.lineStarts[d.firstLine(next)-1]
	}
	block := Block{Kind: node.Kind().String(), Line: d.firstLine(node)}
	block.Start = min(d.lineStarts[block.Line-1], end)
	block.Text = strings.TrimRight(wholeText[block.Start:end], " \t\n")
	block.End = block.Start + len(block.Text)

	for _, inner := range findNodes[ast.Node](node) {
		words, ok := d.wordsOf(inner)
		if ok && block.Start <= words.Start && words.End <= block.End {
			block.Parts = append(block.Parts, words)
		}
	}
	return block
}

// firstLine returns the line on which a node starts. For a table, it uses the first cell, because goldmark gives a
// table the position of the paragraph that the table was cut from.
func (d Document) firstLine(node ast.Node) int {
	if node.Kind() == gfm.KindTable {
		firstCell := findNodes[*gfm.TableCell](node)[0]
		if firstCell.Lines().Len() > 0 {
			return d.lineAt(firstCell.Lines().At(0).Start)
		}
	}
	return d.lineAt(node.Pos())
}

// wordsOf returns the block of a node that holds words itself. ok is false for any other node, and for code.
func (d Document) wordsOf(node ast.Node) (block Block, ok bool) {
	if node.Type() != ast.TypeBlock || node.IsRaw() || node.Lines().Len() == 0 {
		return Block{}, false
	}
	segments := node.Lines()
	block = Block{Kind: node.Kind().String(), Start: segments.At(0).Start}
	block.Line = d.lineAt(block.Start)

	var lines []string
	for i := range segments.Len() {
		segment := segments.At(i)
		typed := string(d.source[segment.Start:segment.Stop])
		lines = append(lines, strings.TrimSpace(typed))
		block.End = segment.Start + len(strings.TrimRight(typed, " \t\n"))
	}
	block.Text = strings.Join(lines, "\n")
	return block, block.Text != ""
}

// pipe matches a "|", with its backslash if it is escaped already.
var pipe = regexp.MustCompile(`\\?\|`)

// Fit prepares a text, such as a translation, to stand in the block's place. A line break would end a heading or a
// cell, so there it becomes <br>. A "|" would end a cell too, so there it is escaped.
func (b Block) Fit(text string) string {
	if b.Parts != nil {
		return text
	}
	switch b.Kind {
	case ast.KindParagraph.String(), ast.KindTextBlock.String():
		return text
	case gfm.KindTableCell.String():
		text = pipe.ReplaceAllString(text, `\|`)
	}
	return strings.ReplaceAll(text, "\n", "<br>")
}
