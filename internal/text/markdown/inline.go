package markdown

import (
	"bytes"
	"regexp"
	"unicode"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// This file has our own implementations of goldmark's parser.InlineParser. goldmark calls Parse at each character that
// Trigger lists. Parse returns nil if its markup does not start there.

// lineBreakParser reads <br>, which is the only HTML tag that a text may have.
type lineBreakParser struct{}

var lineBreak = regexp.MustCompile(`(?i)^</?br ?/?>`)

func (lineBreakParser) Trigger() []byte { return []byte("<") }

func (lineBreakParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	tag := lineBreak.Find(line)
	if tag == nil {
		return nil
	}
	reader.Advance(len(tag))
	emptyText := ast.NewTextSegment(segment.WithStop(segment.Start))
	// The end of a line is a break already, so a <br> there adds no second one.
	isAtEndOfLine := util.IsBlank(line[len(tag):])
	emptyText.SetHardLineBreak(!isAtEndOfLine)
	return emptyText
}

// emphasisParser reads stars, underscores and tildes much as a chat app does. Standard Markdown has stricter rules
// for the characters beside them, which owners do not know.
type emphasisParser struct {
	allowsSingleMark bool // If it is false, only **two stars** and tildes are markup.
}

func (emphasisParser) Trigger() []byte { return []byte("*_~") }

func (p emphasisParser) Parse(_ ast.Node, reader text.Reader, context parser.Context) ast.Node {
	before := reader.PrecendingCharacter()
	line, segment := reader.PeekLine()
	mark := parser.ScanDelimiter(line, before, 1, delimiterProcessor(line[0]))
	if mark == nil {
		return nil
	}
	after := ' '
	if mark.Length < len(line) {
		after = util.ToRune(line, mark.Length)
	}
	p.adjustRules(mark, before, after)

	mark.Segment = segment.WithStop(segment.Start + mark.Length)
	reader.Advance(mark.Length)
	context.PushDelimiter(mark)
	return mark
}

// adjustRules decides from the characters before and after a mark whether it can start or end emphasis. In the cases
// that it does not cover, the standard rules stay.
func (p emphasisParser) adjustRules(mark *parser.Delimiter, before, after rune) {
	isInsideWord := isWordCharacter(before) && isWordCharacter(after)
	switch {
	case mark.Char == '~':
		// "~₹9,000~" is struck, but "~45 km or ~50 km" and "5~6 or 7~8" are not.
		mark.CanOpen = !isWordCharacter(before) && !unicode.IsSpace(after)
		mark.CanClose = !unicode.IsSpace(before) && !isWordCharacter(after)
	case mark.Char == '*' && mark.Length == 2:
		// A selection on a phone often includes the space before a word, which gives "Bring** warm clothes**".
		mark.CanOpen = !unicode.IsSpace(after) || !unicode.IsSpace(before)
		mark.CanClose = true
	case !p.allowsSingleMark, mark.Length == 1 && isInsideWord:
		// The star in "2*2 beds" is text.
		mark.CanOpen = false
		mark.CanClose = false
	}
}

func isWordCharacter(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number) }

// delimiterProcessor implements parser.DelimiterProcessor for one of the characters "*", "_" and "~".
type delimiterProcessor byte

func (p delimiterProcessor) IsDelimiter(character byte) bool { return character == byte(p) }

func (delimiterProcessor) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}

func (p delimiterProcessor) OnMatch(length int) ast.Node {
	if p == '~' {
		return gfm.NewStrikethrough()
	}
	return ast.NewEmphasis(length)
}

// addressParser reads the whole of a bare web address, even if the address has letters of another script.
type addressParser struct{}

// webAddress matches an address, perhaps after a space or a bracket. Its group is the address.
var webAddress = regexp.MustCompile(`^[ (]?((?:https?://|www\.)[\pL\pN][^\s\p{Z}<>"“”|]*)`)

// Trigger includes a space, which for goldmark also stands for the start of a line.
func (addressParser) Trigger() []byte { return []byte(" (") }

func (addressParser) Parse(parent ast.Node, reader text.Reader, context parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	match := webAddress.FindSubmatchIndex(line)
	if match == nil || context.IsInLinkLabel() {
		return nil
	}
	start := match[2]
	end := start + len(trimPunctuation(line[start:match[3]]))
	if start > 0 {
		// The space or the bracket before the address is ordinary text.
		ast.MergeOrAppendTextSegment(parent, segment.WithStop(segment.Start+start))
	}
	reader.Advance(end)
	address := text.NewSegment(segment.Start+start, segment.Start+end)
	return ast.NewAutoLink(ast.AutoLinkURL, ast.NewTextSegment(address))
}

// trimPunctuation removes from the end of an address what belongs to the sentence around it. A closing bracket is
// removed only if the address has not opened it, so "example.org/a_(b)" stays whole.
func trimPunctuation(address []byte) []byte {
	const punctuation = ".,;:!?'’*~]।"
	unopened := bytes.Count(address, []byte(")")) - bytes.Count(address, []byte("("))
	address = bytes.TrimRight(address, punctuation)
	for unopened > 0 && bytes.HasSuffix(address, []byte(")")) {
		address = bytes.TrimRight(address[:len(address)-1], punctuation)
		unopened--
	}
	return address
}
