package markdown

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	gfm "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Neither parser knows HTML, indented code or link definitions, so such lines stay text.
var (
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
			parser.WithInlineParsers(inlineParsers(emphasisParser{single: true})...),
			parser.WithInlineParsers(
				util.Prioritized(parser.NewCodeSpanParser(), 100),
				util.Prioritized(extension.NewLinkifyParser(), 999),
			),
		)),
		goldmark.WithExtensions(extension.Table),
	).Parser()
	shortParser = parser.NewParser(
		parser.WithBlockParsers(paragraphs),
		parser.WithInlineParsers(inlineParsers(emphasisParser{})...),
	)

	paragraphs = util.Prioritized(indentedParagraphs{parser.NewParagraphParser()}, 1000)
)

func inlineParsers(m emphasisParser) []util.PrioritizedValue {
	return []util.PrioritizedValue{
		util.Prioritized(parser.NewLinkParser(), 200),
		util.Prioritized(lineBreakParser{}, 250),
		util.Prioritized(parser.NewAutoLinkParser(), 300),
		util.Prioritized(m, 500),
		util.Prioritized(addressParser{}, 900),
	}
}

type indentedParagraphs struct{ parser.BlockParser }

func (indentedParagraphs) CanAcceptIndentedLine() bool { return true }

// underlinedHeadings leaves a line of dashes to be the rule that it looks like.
type underlinedHeadings struct{ parser.BlockParser }

func (underlinedHeadings) Trigger() []byte { return []byte("=") }

// lineBreakParser reads <br>.
type lineBreakParser struct{}

var lineBreak = regexp.MustCompile(`(?i)^</?br ?/?>`)

func (lineBreakParser) Trigger() []byte { return []byte("<") }

func (lineBreakParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, at := block.PeekLine()
	tag := lineBreak.Find(line)
	if tag == nil {
		return nil
	}
	block.Advance(len(tag))
	node := ast.NewTextSegment(at.WithStop(at.Start))
	node.SetHardLineBreak(!util.IsBlank(line[len(tag):])) // the line's own end is a break already
	return node
}

// emphasisParser reads stars and tildes as a chat does, not as CommonMark's rules for their neighbours have it.
type emphasisParser struct {
	single bool // one star is emphasis too
}

func (emphasisParser) Trigger() []byte { return []byte("*_~") }

func (m emphasisParser) Parse(_ ast.Node, block text.Reader, pc parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	line, at := block.PeekLine()
	mark := parser.ScanDelimiter(line, before, 1, delimiterProcessor(line[0]))
	if mark == nil {
		return nil
	}
	after := ' '
	if mark.Length < len(line) {
		after = util.ToRune(line, mark.Length)
	}
	inWord := func(r rune) bool { return unicode.In(r, unicode.L, unicode.M, unicode.N) }
	switch {
	case mark.Char == '~': // but not "~45 km" or "5~6"
		mark.CanOpen, mark.CanClose = !inWord(before) &&
			!unicode.IsSpace(after), !unicode.IsSpace(before) &&
			!inWord(after)
	case mark.Char == '*' && mark.Length == 2:
		// A phone's selection often takes in the space before a word: "Bring** warm clothes**".
		mark.CanOpen = !unicode.IsSpace(after) || !unicode.IsSpace(before)
		mark.CanClose = true
	case !m.single || mark.Length == 1 && inWord(before) && inWord(after): // "2*2"
		mark.CanOpen, mark.CanClose = false, false
	}
	mark.Segment = at.WithStop(at.Start + mark.Length)
	block.Advance(mark.Length)
	pc.PushDelimiter(mark)
	return mark
}

type delimiterProcessor byte

func (m delimiterProcessor) IsDelimiter(b byte) bool { return b == byte(m) }

func (delimiterProcessor) CanOpenCloser(opener, closer *parser.Delimiter) bool { return opener.Char == closer.Char }

func (m delimiterProcessor) OnMatch(length int) ast.Node {
	if m == '~' {
		return gfm.NewStrikethrough()
	}
	return ast.NewEmphasis(length)
}

// addressParser reads a bare web address whole, in any script.
type addressParser struct{}

var webAddress = regexp.MustCompile(`^[ (]?((?:https?://|www\.)[\pL\pN][^\s\p{Z}<>"“”|]*)`)

func (addressParser) Trigger() []byte { return []byte(" (") } // a space also stands for the start of a line

func (addressParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	line, at := block.PeekLine()
	found := webAddress.FindSubmatchIndex(line)
	if found == nil || pc.IsInLinkLabel() {
		return nil
	}
	start, url := found[2], line[found[2]:found[3]]
	for unopened := bytes.Count(url, []byte(")")) - bytes.Count(url, []byte("(")); ; unopened-- {
		if url = bytes.TrimRight(url, ".,;:!?'’*~]।"); unopened <= 0 || !bytes.HasSuffix(url, []byte(")")) {
			break
		}
		url = url[:len(url)-1]
	}
	if start > 0 {
		ast.MergeOrAppendTextSegment(parent, at.WithStop(at.Start+start))
	}
	block.Advance(start + len(url))
	return ast.NewAutoLink(
		ast.AutoLinkURL,
		ast.NewTextSegment(text.NewSegment(at.Start+start, at.Start+start+len(url))),
	)
}

var (
	// markAndHardSpace is how a heading or a list item begins in text that was pasted from a web page.
	markAndHardSpace = regexp.MustCompile(`(?m)^([ \t]*(?:#{1,6}|[-*+]|\d+[.)]))\x{a0}`)
	signOfANumber    = regexp.MustCompile(`(?m)^(?:[ \t]*(?:>|[-*] |\d+[.)] ))*?[ \t]*([>+])[ =]*(?:[\pN\p{Sc}]|Rs\b)`)
	lonePlus         = regexp.MustCompile(`(?m)(?:\A|^(?:[^+\s].*)?\n)(\+) .*(?:\z|\n(?:[^+\s]|$))`)
)

// maskSigns is what the parser is given. It has the text's own length, so the tree fits the text as it was typed,
// but there the signs in "> 12 years" and "+ 18% GST" begin no quotation and no list.
func maskSigns(source string) []byte {
	mask := []byte(source)
	if strings.Contains(source, "\u00a0") {
		mask = markAndHardSpace.ReplaceAll(mask, []byte("$1  "))
	}
	if strings.ContainsAny(source, ">+") {
		for _, at := range slices.Concat(signOfANumber.FindAllSubmatchIndex(mask, -1), lonePlus.FindAllSubmatchIndex(mask, -1)) {
			mask[at[2]] = '%'
		}
	}
	return mask
}
