package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
)

// Block is a part of a text. A paragraph, heading, list item or cell has words of its own, and no parts.
type Block struct {
	Text       string // its words without the signs before them; or, if it has parts, all its lines
	Kind       string
	Line       int
	Start, End int // in the whole text
	Parts      []Block
}

// Blocks returns the whole text. Its parts are what stands at the left edge, and theirs have the words.
func (d Document) Blocks() Block {
	whole := Block{Text: string(d.source), Line: 1, End: len(d.source)}
	for top := d.root.FirstChild(); top != nil; top = top.NextSibling() {
		block := Block{Kind: top.Kind().String(), Line: d.firstLine(top), End: len(d.source)}
		if next := top.NextSibling(); next != nil {
			block.End = d.lineStarts[d.firstLine(next)-1]
		}
		block.Start = min(d.lineStarts[block.Line-1], block.End)
		block.Text = strings.TrimRight(whole.Text[block.Start:block.End], " \t\n")
		block.End = block.Start + len(block.Text)
		for _, n := range findNodes[ast.Node](top) {
			if words, ok := d.wordsOf(n); ok && block.Start <= words.Start && words.End <= block.End {
				block.Parts = append(block.Parts, words)
			}
		}
		if block.Parts != nil {
			whole.Parts = append(whole.Parts, block)
		}
	}
	return whole
}

// firstLine does not trust the position of a table, which is that of the paragraph that it was cut from.
func (d Document) firstLine(n ast.Node) int {
	if cells := findNodes[*tables.TableCell](n); n.Kind() == tables.KindTable && cells[0].Lines().Len() > 0 {
		return d.lineAt(cells[0].Lines().At(0).Start)
	}
	return d.lineAt(n.Pos())
}

func (d Document) wordsOf(n ast.Node) (b Block, ok bool) {
	if n.Type() != ast.TypeBlock || n.IsRaw() || n.Lines().Len() == 0 {
		return b, false
	}
	var lines []string
	for i := range n.Lines().Len() {
		line := n.Lines().At(i)
		typed := string(d.source[line.Start:line.Stop])
		lines, b.End = append(lines, strings.TrimSpace(typed)), line.Start+len(strings.TrimRight(typed, " \t\n"))
	}
	b.Text, b.Kind, b.Start = strings.Join(lines, "\n"), n.Kind().String(), n.Lines().At(0).Start
	b.Line = d.lineAt(b.Start)
	return b, b.Text != ""
}

var barePipe = regexp.MustCompile(`\\?\|`)

// Fit makes a text fit to stand in the block's place.
func (b Block) Fit(text string) string {
	switch {
	case b.Parts != nil || b.Kind == ast.KindParagraph.String() || b.Kind == ast.KindTextBlock.String():
		return text
	case b.Kind == tables.KindTableCell.String():
		text = barePipe.ReplaceAllString(text, `\|`)
	}
	return strings.ReplaceAll(text, "\n", "<br>")
}
