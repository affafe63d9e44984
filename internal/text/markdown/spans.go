package markdown

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	gfm "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
)

// Span is a run of words in a short text.
type Span struct {
	Text           string
	Target         string // of its link, as it was typed
	Strong, Struck bool
}

// Spans finds the links, and the strong and struck words, of a short text. Every other character is itself.
func Spans(typed string) []Span {
	if !strings.ContainsAny(typed, "[*~<") && !strings.Contains(typed, "://") && !strings.Contains(typed, "www.") {
		return []Span{{Text: typed}}
	}
	if _, err := Check(typed); err != nil {
		return []Span{{Text: typed}}
	}
	source := []byte(typed)
	var spans []Span
	var run strings.Builder // the text of the last span
	var walk func(parent ast.Node, style Span)
	add := func(style Span, text string) {
		if last := len(
			spans,
		) - 1; last < 0 ||
			spans[last] != (Span{spans[last].Text, style.Target, style.Strong, style.Struck}) {
			spans, run = append(spans, style), strings.Builder{}
		}
		run.WriteString(text)
		spans[len(spans)-1].Text = run.String()
	}
	walk = func(parent ast.Node, outer Span) {
		for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
			style := outer
			switch n := n.(type) {
			case *ast.Paragraph:
				if n.PreviousSibling() != nil {
					add(style, "\n\n")
				}
			case *ast.Text:
				if add(style, string(n.Value(source))); n.SoftLineBreak() || n.HardLineBreak() {
					add(style, "\n")
				}
			case *ast.AutoLink:
				style.Target = targetOf(n, source)
				add(style, labelOf(n, source))
			case *ast.Image:
				add(style, "!")
				style.Target = string(n.Destination)
			case *ast.Link:
				style.Target = string(n.Destination)
			case *ast.Emphasis:
				style.Strong = true
			case *gfm.Strikethrough:
				style.Struck = true
			}
			walk(n, style)
		}
	}
	walk(shortParser.Parse(text.NewReader(source)), Span{})
	return spans
}

var linkable = regexp.MustCompile(`(?i)^(?:https?://|www\.|mailto:|tel:)`)

// targetOf is "" for <Note:bring-water>, which looks like an address to Markdown.
func targetOf(link *ast.AutoLink, source []byte) string {
	switch target := string(link.Label(source)); {
	case strings.HasPrefix(target, "www."):
		return "https://" + target
	case linkable.MatchString(target):
		return target
	case link.AutoLinkType == ast.AutoLinkEmail:
		return "mailto:" + target
	}
	return ""
}

func labelOf(link *ast.AutoLink, source []byte) string {
	if targetOf(link, source) == "" {
		return "<" + string(link.Label(source)) + ">"
	}
	return string(link.Label(source))
}
