// Package markdown reads the Markdown that owners write, in which nothing typed may vanish.
package markdown

import (
	"bytes"
	"slices"
	"sort"
	"strings"

	"github.com/yuin/goldmark/ast"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Document is a parsed text.
type Document struct {
	source []byte
	root   ast.Node
	lineStarts []int // of its lines
}

// Parse reads a text that has been cleaned. One that Check refuses is read as empty.
func Parse(source string) Document {
	if _, err := Check(source); err != nil {
		source = ""
	}
	d := Document{source: []byte(source), root: longParser.Parse(text.NewReader(maskSigns(source)))}
	at := 0
	for line := range strings.Lines(source) {
		d.lineStarts, at = append(d.lineStarts, at), at+len(line)
	}
	return d
}

// findNodes lists those of one type below a node, in reading order.
func findNodes[T ast.Node](root ast.Node) (found []T) {
	_ = ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) { // this function returns no error
		if match, ok := n.(T); ok && entering {
			found = append(found, match)
		}
		return ast.WalkContinue, nil
	})
	return found
}

func unescape(typed []byte) string {
	return string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(typed))))
}

func (d Document) textOf(n ast.Node) string {
	var typed []byte
	for _, part := range findNodes[*ast.Text](n) {
		typed = append(typed, part.Value(d.source)...)
		if part.SoftLineBreak() || part.HardLineBreak() {
			typed = append(typed, ' ')
		}
	}
	return strings.TrimSpace(unescape(typed))
}

// lineAt counts from 1.
func (d Document) lineAt(at int) int { return max(1, sort.SearchInts(d.lineStarts, at+1)) }

// Reference is the target of a link, or the file of a picture.
type Reference struct {
	Target string
	Line   int
}

// Links lists the links that are written as [words](target).
func (d Document) Links() (links []Reference) {
	for _, link := range findNodes[*ast.Link](d.root) {
		links = append(links, Reference{unescape(link.Destination), d.lineAt(link.Pos())})
	}
	return links
}

// Pictures lists the pictures.
func (d Document) Pictures() (pictures []Reference) {
	for _, image := range findNodes[*ast.Image](d.root) {
		pictures = append(pictures, Reference{unescape(image.Destination), d.lineAt(image.Pos())})
	}
	return pictures
}

// OverfullRows lists the lines of table rows that have more cells than their header. Markdown drops those cells.
func (d Document) OverfullRows() (lines []int) {
	for _, row := range findNodes[*tables.TableRow](d.root) {
		last := row.LastChild().Lines()
		if last.Len() == 0 {
			continue // a row that was filled up with empty cells
		}
		end := last.At(0).Stop
		if rest, _, _ := bytes.Cut(d.source[end:], []byte("\n")); len(bytes.Trim(rest, " \t|")) > 0 {
			lines = append(lines, d.lineAt(end))
		}
	}
	return lines
}

// Headings lists the texts of the headings.
func (d Document) Headings() (headings []string) {
	for _, heading := range findNodes[*ast.Heading](d.root) {
		headings = append(headings, d.textOf(heading))
	}
	return headings
}

// FirstParagraph is the first that has words, as plain text.
func (d Document) FirstParagraph() string {
	for _, paragraph := range findNodes[*ast.Paragraph](d.root) {
		if len(findNodes[*ast.Image](paragraph)) == 0 {
			return d.textOf(paragraph)
		}
	}
	return ""
}

// renumberHeadings starts at top and skips no level, whichever levels were typed.
func (d Document) renumberHeadings(top int) {
	var open []int
	for _, heading := range findNodes[*ast.Heading](d.root) {
		open = slices.DeleteFunc(open, func(level int) bool { return level >= heading.Level })
		open = append(open, heading.Level)
		heading.Level = min(top+len(open)-1, 6)
	}
}
