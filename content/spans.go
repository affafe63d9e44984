package content

import (
	"strings"

	"camp/internal/text/markdown"
)

// Span is a run of words in a short text that have the same marks, such as bold, and the same link.
type Span struct {
	markdown.Span
	Link Link // It is "" if the words are not a link.
}

// Spans splits a short text at its links and marks. A link whose target cannot be read is shown as it was typed.
func Spans(text string) []Span {
	var spans []Span
	for _, span := range markdown.Spans(text) {
		if span.Target == "" {
			spans = append(spans, Span{Span: span})
			continue
		}
		link, _ := ParseLink(span.Target)
		// An address that was typed without brackets is its own text, and needs no brackets put back.
		isBareAddress := strings.HasSuffix(span.Target, span.Text)
		if link == "" && !isBareAddress {
			span.Text = "[" + span.Text + "](" + span.Target + ")"
		}
		spans = append(spans, Span{Span: span, Link: link})
	}
	return spans
}

// Plain returns the span's words without markup. Struck words keep their ~ signs, because otherwise an old price
// would look like a second price.
func (s Span) Plain() string {
	if s.Struck {
		return "~" + s.Text + "~"
	}
	return s.Text
}

// PlainText returns a text on one line and without its links, for places where markup is not possible.
func PlainText(text string) string {
	var plain strings.Builder
	for _, span := range Spans(text) {
		plain.WriteString(span.Plain())
	}
	withoutBlankLines := strings.ReplaceAll(plain.String(), "\n\n", "\n")
	return strings.ReplaceAll(withoutBlankLines, "\n", " ")
}

// Truncate cuts a text after limit characters, and adds "…" if it has cut anything.
func Truncate(text string, limit int) string {
	runes := []rune(text)
	if len(runes) <= limit {
		return text
	}
	return strings.TrimRight(string(runes[:limit]), ". ") + "…"
}
