package yamltree

import (
	"iter"
	"regexp"
	"strings"

	"github.com/goccy/go-yaml/parser"

	"camp/internal/text/validation"
)

// A slip is named with its cure, and mended only in the parser's own copy of the lines,
// so that the mistakes behind it are found too. The file is still refused.

var (
	missingSpace = regexp.MustCompile(`^( *(?:- +)?[a-z_]+:)\x{a0}*([^\s/].*)`)
	falseBullet  = regexp.MustCompile(`^( *)(?:[–—−•·●▪◦][\s\x{a0}]*|\* +|-\x{a0}*)([^\s-].*)`)

	// YAML takes these without complaint, but not as the text that was meant.
	misreadText = regexp.MustCompile(`^[“‘][^”’]*:(?: |$)|^"[^"]*[”“]$|^\{[\pL\pM\pN_ -]+\}`)

	curlyPair   = regexp.MustCompile(`^(?:[“”]([^“”"]*)[“”"]|"([^"]*)[“”]|‘(.*)[’']|'([^']*)’)$`)
	openQuote   = regexp.MustCompile(`^(?:"([^"]*)|'(.*[^'])?)$`)
	quotedFirst = regexp.MustCompile(`^(?:"[^"]*[^"\s]"|'[^']*[^'\s]')[\s,.:;!?]`)
	quotedWhole = regexp.MustCompile(`^(?:"(.*)"|'(.*)')$`)
	openList    = regexp.MustCompile(`^[\[{]$|^[\[{].*,$|^[\]}],?$`)
)

// reportLayoutTypos deals with lines that are neither a key nor a list item.
func (b *treeBuilder) reportLayoutTypos(lines []string) {
	for e := range b.entriesUntilLimit(lines) {
		if m := missingSpace.FindStringSubmatch(lines[e.first]); m != nil && e.isBare() {
			b.reportAndFix(lines, e.first, m[1]+" "+m[2], validation.Typo, validation.NoSpaceAfterColon)
		} else if m := falseBullet.FindStringSubmatch(lines[e.first]); m != nil {
			b.reportAndFix(lines, e.first, m[1]+"- "+m[2], validation.Typo, validation.FalseBullet)
		} else if codeFence.MatchString(lines[e.first]) {
			b.fail(e.first+1, validation.CodeFence)
			lines[e.first] = ""
		}
	}
	var above entry
	for e := range b.entriesUntilLimit(lines) {
		belowItsKey := !above.hasText() && indentOf(e.lead) > indentOf(above.lead)
		if !e.isBare() || above.isBare() || belowItsKey || openList.MatchString(e.value) || isKey(lines[e.first]) {
			above = e
			continue
		}
		b.fail(e.first+1, validation.LineWithoutKey)
		if openQuote.MatchString(above.joinedText(lines)) {
			lines[above.last] += " " + e.joinedText(lines)
		}
		clear(lines[e.first : e.last+1])
	}
}

// isKey is for the keys that entryLine does not know, such as those in quotes.
func isKey(line string) bool {
	return strings.Contains(line+" ", ": ") && !openQuote.MatchString(strings.TrimSpace(line)) && isValidYAML(line)
}

// reportQuotingTypos deals with the texts that need quotes, or other quotes.
func (b *treeBuilder) reportQuotingTypos(lines []string, fileParses bool) {
	for e := range b.entriesUntilLimit(lines) {
		text := e.joinedText(lines)
		if e.isBlock() || openList.MatchString(e.value) ||
			!misreadText.MatchString(text) && (fileParses || !e.hasText() || isValidYAML(e.lead+text)) {
			continue
		}
		meant, cause := diagnoseQuoting(text)
		code := validation.Typo
		if e.last > e.first {
			code = validation.TypoOverLines
		}
		b.reportAndFix(lines, e.first, e.withQuotedText(meant), code, cause)
		clear(lines[e.first+1 : e.last+1])
	}
}

func diagnoseQuoting(typed string) (meant string, cause validation.Code) {
	inside := func(quotes *regexp.Regexp) string { return strings.Join(quotes.FindStringSubmatch(typed)[1:], "") }
	switch {
	case curlyPair.MatchString(typed):
		return inside(curlyPair), validation.CurlyQuotes
	case quotedFirst.MatchString(typed):
		return typed, validation.StartsWithQuote
	case quotedWhole.MatchString(typed):
		return inside(quotedWhole), validation.QuoteInsideQuotes
	case openQuote.MatchString(typed):
		return inside(openQuote), validation.UnclosedQuote
	case strings.Contains(typed+" ", ": "):
		return typed, validation.ColonInText
	}
	return typed, validation.StartsWithSymbol
}

// entriesUntilLimit yields the entries, but not of a file that turns out to be prose from top to bottom.
func (b *treeBuilder) entriesUntilLimit(lines []string) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		for _, e := range entriesOf(lines) {
			if len(b.problems) >= 20 || !yield(e) {
				return
			}
		}
	}
}

func (b *treeBuilder) reportAndFix(lines []string, i int, mended string, code, cause validation.Code) {
	b.fail(i+1, code, "cause", cause, "mended", strings.TrimSpace(mended))
	lines[i] = mended
}

func isValidYAML(line string) bool {
	_, err := parser.ParseBytes([]byte(line), 0)
	return err == nil
}
