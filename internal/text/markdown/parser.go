package markdown

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/util"
)

// Neither parser knows HTML, indented code or link definitions, so such lines stay text. goldmark tries the parts of
// a parser in the order of their numbers, from the lowest.
var (
	// longParser reads long texts, such as pages.
	longParser = goldmark.New(
		goldmark.WithParser(parser.NewParser(
			parser.WithBlockParsers(
				util.Prioritized(underlinedHeadings{parser.NewSetextHeadingParser()}, 100),
				util.Prioritized(parser.NewThematicBreakParser(), 200),
				util.Prioritized(parser.NewListParser(), 300),
				util.Prioritized(parser.NewListItemParser(), 400),
				util.Prioritized(parser.NewATXHeadingParser(), 600),
				util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
				util.Prioritized(parser.NewBlockquoteParser(), 800),
				paragraphs,
			),
			parser.WithInlineParsers(inlineParsers(emphasisParser{allowsSingleMark: true})...),
			parser.WithInlineParsers(
				util.Prioritized(parser.NewCodeSpanParser(), 100),
				util.Prioritized(extension.NewLinkifyParser(), 999),
			),
		)),
		goldmark.WithExtensions(extension.Table),
	).Parser()

	// shortParser reads short texts, which have no headings, lists, tables or code.
	shortParser = parser.NewParser(
		parser.WithBlockParsers(paragraphs),
		parser.WithInlineParsers(inlineParsers(emphasisParser{})...),
	)

	paragraphs = util.Prioritized(indentedParagraphs{parser.NewParagraphParser()}, 1000)
)

// inlineParsers lists the parsers for the markup within a line that both long and short texts have.
func inlineParsers(emphasis emphasisParser) []util.PrioritizedValue {
	return []util.PrioritizedValue{
		util.Prioritized(parser.NewLinkParser(), 200),
		util.Prioritized(lineBreakParser{}, 250),
		util.Prioritized(parser.NewAutoLinkParser(), 300),
		util.Prioritized(emphasis, 500),
		util.Prioritized(addressParser{}, 900),
	}
}

// indentedParagraphs reads an indented line as a paragraph. Standard Markdown would take it for code.
type indentedParagraphs struct{ parser.BlockParser }

func (indentedParagraphs) CanAcceptIndentedLine() bool { return true }

// underlinedHeadings reads only a line of "=" as the underline of a heading. A line of dashes below a sentence is
// then the horizontal rule that it looks like.
type underlinedHeadings struct{ parser.BlockParser }

func (underlinedHeadings) Trigger() []byte { return []byte("=") }

var (
	// markAndHardSpace matches the mark of a heading or a list item before a no-break space. Text that is pasted from
	// a web page has those.
	markAndHardSpace = regexp.MustCompile(`(?m)^([ \t]*(?:#{1,6}|[-*+]|\d+[.)]))\x{a0}`)
	// signOfANumber matches a ">" or a "+" before a number or a price, as in "> 12 years". Its group is the sign.
	signOfANumber = regexp.MustCompile(`(?m)^(?:[ \t]*(?:>|[-*] |\d+[.)] ))*?[ \t]*([>+])[ =]*(?:[\pN\p{Sc}]|Rs\b)`)
	// lonePlus matches a line such as "+ GST" that has no other such line beside it. Its group is the sign.
	lonePlus = regexp.MustCompile(`(?m)(?:\A|^(?:[^+\s].*)?\n)(\+) .*(?:\z|\n(?:[^+\s]|$))`)
)

// maskSigns returns the text that the parser is given. In that text, the signs in "> 12 years" and "+ 18% GST" are
// replaced by "%", so that they start no quotation and no list. A no-break space after a mark becomes ordinary spaces.
//
// The result has as many bytes as the source. The parser's tree therefore fits the source, and the source is rendered.
func maskSigns(source string) []byte {
	masked := []byte(source)
	if strings.Contains(source, "\u00a0") {
		masked = markAndHardSpace.ReplaceAll(masked, []byte("$1  ")) // A no-break space has two bytes.
	}
	if strings.ContainsAny(source, ">+") {
		numberSigns := signOfANumber.FindAllSubmatchIndex(masked, -1)
		lonePluses := lonePlus.FindAllSubmatchIndex(masked, -1)
		for _, match := range slices.Concat(numberSigns, lonePluses) {
			signOffset := match[2]
			masked[signOffset] = '%'
		}
	}
	return masked
}
