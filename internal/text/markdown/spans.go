package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
)

// Span is a part of a short text that has one style throughout.
type Span struct {
	Text   string
	Target string // The address that the span links to, as it was typed, or "".
	Strong bool
	Struck bool
}

func (s Span) hasStyleOf(other Span) bool {
	return s.Target == other.Target && s.Strong == other.Strong && s.Struck == other.Struck
}

// Spans divides a short text into links, strong words, struck words and plain text. All other Markdown is plain text.
func Spans(typed string) []Span {
	if !mayHaveMarkup(typed) {
		return []Span{{Text: typed}}
	}
	if _, err := Check(typed); err != nil {
		return []Span{{Text: typed}}
	}
	builder := spanBuilder{source: []byte(typed)}
	builder.addChildren(shortParser.Parse(text.NewReader(builder.source)), Span{})
	return builder.spans
}

// mayHaveMarkup is a quick check that spares most texts the parser.
func mayHaveMarkup(typed string) bool {
	return strings.ContainsAny(typed, "[*~<") || strings.Contains(typed, "://") || strings.Contains(typed, "www.")
}

// spanBuilder collects the spans of one parsed text.
type spanBuilder struct {
	source   []byte
	spans    []Span
	lastText strings.Builder // The text of the last span, which may still grow.
}

// addChildren adds the text below a node. outerStyle is the style that the node's ancestors give it.
func (b *spanBuilder) addChildren(parent ast.Node, outerStyle Span) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		style := outerStyle
		switch node := node.(type) {
		case *ast.Paragraph:
			if node.PreviousSibling() != nil {
				b.add(style, "\n\n")
			}
		case *ast.Text:
			b.add(style, string(node.Value(b.source)))
			if endsLine(node) {
				b.add(style, "\n")
			}
		case *ast.AutoLink:
			style.Target = targetOf(node, b.source)
			b.add(style, labelOf(node, b.source))
		case *ast.Image:
			// A short text has no pictures, so "Welcome![Book](/contact)" is an exclamation mark and a link.
			b.add(style, "!")
			style.Target = string(node.Destination)
		case *ast.Link:
			style.Target = string(node.Destination)
		case *ast.Emphasis:
			style.Strong = true
		case *gfm.Strikethrough:
			style.Struck = true
		}
		b.addChildren(node, style)
	}
}

// add appends words to the last span, or starts a new span if the style differs.
func (b *spanBuilder) add(style Span, words string) {
	if len(b.spans) == 0 || !b.spans[len(b.spans)-1].hasStyleOf(style) {
		b.spans = append(b.spans, style)
		b.lastText.Reset()
	}
	b.lastText.WriteString(words)
	b.spans[len(b.spans)-1].Text = b.lastText.String()
}

// linkable matches the start of an address that may become a link.
var linkable = regexp.MustCompile(`(?i)^(?:https?://|www\.|mailto:|tel:)`)

// targetOf returns the address of a link that was typed without words of its own. It returns "" for a text such as
// <Note:bring-water>, which only looks like an address to Markdown.
func targetOf(link *ast.AutoLink, source []byte) string {
	target := string(link.Label(source))
	switch {
	case strings.HasPrefix(target, "www."):
		return "https://" + target
	case linkable.MatchString(target):
		return target
	case link.AutoLinkType == ast.AutoLinkEmail:
		return "mailto:" + target
	}
	return ""
}

// labelOf returns the text that is shown for such a link. A text that is not an address keeps its angle brackets.
func labelOf(link *ast.AutoLink, source []byte) string {
	if targetOf(link, source) == "" {
		return "<" + string(link.Label(source)) + ">"
	}
	return string(link.Label(source))
}
