package markdown

import (
	"bytes"
	"sort"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Document is a parsed long text.
type Document struct {
	source     []byte
	root       ast.Node
	lineStarts []int // The offset in source of each line.
}

// Parse reads a text that Clean has returned. A text that Check refuses is read as an empty document.
func Parse(source string) Document {
	if _, err := Check(source); err != nil {
		source = ""
	}
	document := Document{source: []byte(source), root: longParser.Parse(text.NewReader(maskSigns(source)))}
	offset := 0
	for line := range strings.Lines(source) {
		document.lineStarts = append(document.lineStarts, offset)
		offset += len(line)
	}
	return document
}

// Reference is the target of a link or the file of a picture, with the line on which it is typed.
type Reference struct {
	Target string
	Line   int
}

// Links lists the links that are written as [words](target).
func (d Document) Links() []Reference {
	var links []Reference
	for _, link := range findNodes[*ast.Link](d.root) {
		links = append(links, Reference{Target: unescape(link.Destination), Line: d.lineAt(link.Pos())})
	}
	return links
}

// Pictures lists the pictures, which are written as ![description](file).
func (d Document) Pictures() []Reference {
	var pictures []Reference
	for _, image := range findNodes[*ast.Image](d.root) {
		pictures = append(pictures, Reference{Target: unescape(image.Destination), Line: d.lineAt(image.Pos())})
	}
	return pictures
}

// OverfullRows lists the lines of table rows that have more cells than their header. Markdown drops those cells.
func (d Document) OverfullRows() []int {
	var lines []int
	for _, row := range findNodes[*gfm.TableRow](d.root) {
		lastCell := row.LastChild().Lines()
		if lastCell.Len() == 0 {
			continue // The row was too short, and the parser has filled it up with empty cells.
		}
		end := lastCell.At(0).Stop
		restOfLine, _, _ := bytes.Cut(d.source[end:], []byte("\n"))
		if len(bytes.Trim(restOfLine, " \t|")) > 0 {
			lines = append(lines, d.lineAt(end))
		}
	}
	return lines
}

// Headings lists the texts of the headings.
func (d Document) Headings() []string {
	var headings []string
	for _, heading := range findNodes[*ast.Heading](d.root) {
		headings = append(headings, d.textOf(heading))
	}
	return headings
}

// FirstParagraph returns the first paragraph that has no picture in it, as plain text.
func (d Document) FirstParagraph() string {
	for _, paragraph := range findNodes[*ast.Paragraph](d.root) {
		if len(findNodes[*ast.Image](paragraph)) == 0 {
			return d.textOf(paragraph)
		}
	}
	return ""
}

// findNodes lists the nodes of one type in a tree, in reading order. The root is included if it has that type.
func findNodes[T ast.Node](root ast.Node) []T {
	var found []T
	// Walk fails only if the function that it is given fails.
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if match, ok := node.(T); ok && entering {
			found = append(found, match)
		}
		return ast.WalkContinue, nil
	})
	return found
}

// textOf returns the words below a node as one line of plain text.
func (d Document) textOf(node ast.Node) string {
	var typed []byte
	for _, part := range findNodes[*ast.Text](node) {
		typed = append(typed, part.Value(d.source)...)
		if endsLine(part) {
			typed = append(typed, ' ')
		}
	}
	return strings.TrimSpace(unescape(typed))
}

func endsLine(node *ast.Text) bool { return node.SoftLineBreak() || node.HardLineBreak() }

// unescape turns Markdown's escapes, such as `\*`, "&#42;" and "&amp;", into the characters that they stand for.
func unescape(typed []byte) string {
	return string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(typed))))
}

// lineAt returns the line, counted from 1, that has the byte at an offset.
func (d Document) lineAt(offset int) int { return max(1, sort.SearchInts(d.lineStarts, offset+1)) }
