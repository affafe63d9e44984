package yamltree

import (
	"iter"
	"regexp"
	"strings"

	"github.com/goccy/go-yaml/parser"

	"camp/internal/text/validation"
)

// This file finds the typos that are errors. Each is reported with the corrected line, in the argument "mended".
// The typo is also fixed in the parser's own copy of the lines, but only so that later problems are found in the
// same run. The file is still refused, and the owner's file is not changed.

// maxTypos is the number of problems after which the search for typos stops. A file that has so many is probably
// prose, and not YAML at all.
const maxTypos = 20

// These patterns are matched against whole lines.
var (
	// missingSpace matches "name:Dunes". Its groups are the key and the value.
	missingSpace = regexp.MustCompile(`^( *(?:- +)?[a-z_]+:)\x{a0}*([^\s/].*)`)
	// falseBullet matches "• Veranda", "* Veranda" and "-Veranda". Its groups are the indentation and the item.
	falseBullet = regexp.MustCompile(`^( *)(?:[–—−•·●▪◦][\s\x{a0}]*|\* +|-\x{a0}*)([^\s-].*)`)
)

// These patterns are matched against values.
var (
	// misreadText matches texts that YAML may accept, but would not read as they were meant:
	//
	//	“Tea: free”     has a colon between curly quotes, so YAML sees a key.
	//	"Our story”     closes with a curly quote, so the text goes on until the next straight quote.
	//	{name} is near  starts with a placeholder, so YAML sees a map.
	misreadText = regexp.MustCompile(`^[“‘][^”’]*:(?: |$)|^"[^"]*[”“]$|^\{[\pL\pM\pN_ -]+\}`)

	// curlyPair matches a text between two quotes of which at least one is curly: “Our story”.
	curlyPair = regexp.MustCompile(`^(?:[“”]([^“”"]*)[“”"]|"([^"]*)[“”]|‘(.*)[’']|'([^']*)’)$`)
	// openQuote matches a text whose quote is never closed: "Our story.
	openQuote = regexp.MustCompile(`^(?:"([^"]*)|'(.*[^'])?)$`)
	// quotedFirst matches a text that goes on after a quotation: "Magical" is the word.
	quotedFirst = regexp.MustCompile(`^(?:"[^"]*[^"\s]"|'[^']*[^'\s]')[\s,.:;!?]`)
	// quotedWhole matches a text between straight quotes, whatever is inside them: 'It's ours'.
	quotedWhole = regexp.MustCompile(`^(?:"(.*)"|'(.*)')$`)
	// openList matches one line of brackets that are typed over several lines, such as "[", "[Friday," or "]".
	openList = regexp.MustCompile(`^[\[{]$|^[\[{].*,$|^[\]}],?$`)
)

// reportLayoutTypos reports and fixes the lines that are neither a key nor a list item.
func (b *treeBuilder) reportLayoutTypos(lines []string) {
	b.reportMistypedLeads(lines)
	b.reportLinesWithoutKey(lines)
}

// reportMistypedLeads reports and fixes a missing space after a colon, a bullet in place of a dash, and the code
// fences that come with text from a chat.
func (b *treeBuilder) reportMistypedLeads(lines []string) {
	for entry := range b.entriesUntilLimit(lines) {
		line := lines[entry.first]
		if match := missingSpace.FindStringSubmatch(line); match != nil && entry.isBare() {
			b.reportAndFix(lines, entry.first, match[1]+" "+match[2], validation.Typo, validation.NoSpaceAfterColon)
		} else if match := falseBullet.FindStringSubmatch(line); match != nil {
			b.reportAndFix(lines, entry.first, match[1]+"- "+match[2], validation.Typo, validation.FalseBullet)
		} else if codeFence.MatchString(line) {
			b.fail(entry.lineNumber(), validation.CodeFence)
			lines[entry.first] = ""
		}
	}
}

// reportLinesWithoutKey reports and empties the lines that belong to no key or list item, such as the second here:
//
//	title: One night
//	in the dunes
func (b *treeBuilder) reportLinesWithoutKey(lines []string) {
	var above entry
	for current := range b.entriesUntilLimit(lines) {
		if !isStrayText(current, above, lines) {
			above = current
			continue
		}
		b.fail(current.lineNumber(), validation.LineWithoutKey)
		if openQuote.MatchString(above.joinedText(lines)) {
			// The stray text may hold the closing quote. Without it, the entry above would get an error too.
			lines[above.last] += " " + current.joinedText(lines)
		}
		clear(lines[current.first : current.last+1])
	}
}

// isStrayText reports whether an entry has no key or dash, and is not the value of the entry above it either.
func isStrayText(current, above entry, lines []string) bool {
	if !current.isBare() || above.isBare() {
		return false
	}
	isValueOfAbove := !above.hasText() && indentOf(current.lead) > indentOf(above.lead)
	return !isValueOfAbove && !openList.MatchString(current.value) && !isKey(lines[current.first])
}

// isKey asks the parser whether a line is a key. It finds the keys that entryLine does not match, such as quoted ones.
func isKey(line string) bool {
	return hasKeyColon(line) && !openQuote.MatchString(strings.TrimSpace(line)) && isValidYAML(line)
}

// hasKeyColon reports whether a text has a colon that would end a key, which is one before a space or at the end.
func hasKeyColon(text string) bool {
	return strings.Contains(text, ": ") || strings.HasSuffix(text, ":")
}

// reportQuotingTypos reports and fixes the texts that need quotes, or that have the wrong quotes.
// fileParses says whether the parser has accepted the file as a whole.
func (b *treeBuilder) reportQuotingTypos(lines []string, fileParses bool) {
	for entry := range b.entriesUntilLimit(lines) {
		if entry.isBlock() || openList.MatchString(entry.value) {
			continue
		}
		text := entry.joinedText(lines)
		breaksParser := !fileParses && entry.hasText() && !isValidYAML(entry.lead+text)
		if !breaksParser && !misreadText.MatchString(text) {
			continue
		}
		meant, cause := diagnoseQuoting(text)
		code := validation.Typo
		if entry.last > entry.first {
			code = validation.TypoOverLines
		}
		b.reportAndFix(lines, entry.first, entry.lead+quoteText(meant), code, cause)
		clear(lines[entry.first+1 : entry.last+1]) // The fixed line holds the whole text.
	}
}

// diagnoseQuoting takes a value that YAML refuses or misreads. It returns the text that the owner meant, and the
// cause of the typo.
func diagnoseQuoting(typed string) (meant string, cause validation.Code) {
	switch {
	case curlyPair.MatchString(typed):
		return textInside(curlyPair, typed), validation.CurlyQuotes
	case quotedFirst.MatchString(typed):
		return typed, validation.StartsWithQuote
	case quotedWhole.MatchString(typed):
		return textInside(quotedWhole, typed), validation.QuoteInsideQuotes
	case openQuote.MatchString(typed):
		return textInside(openQuote, typed), validation.UnclosedQuote
	case hasKeyColon(typed):
		return typed, validation.ColonInText
	}
	return typed, validation.StartsWithSymbol
}

// textInside returns a text without its quotes. The pattern has one group for each kind of quote, and all but one
// of the groups are empty.
func textInside(quotes *regexp.Regexp, typed string) string {
	groups := quotes.FindStringSubmatch(typed)[1:]
	return strings.Join(groups, "")
}

// entriesUntilLimit yields the entries of the lines, until the file has maxTypos problems.
func (b *treeBuilder) entriesUntilLimit(lines []string) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		for _, entry := range entriesOf(lines) {
			if len(b.problems) >= maxTypos || !yield(entry) {
				return
			}
		}
	}
}

// reportAndFix reports a typo in lines[index], and replaces that line.
func (b *treeBuilder) reportAndFix(lines []string, index int, fixedLine string, code, cause validation.Code) {
	b.fail(index+1, code, "cause", cause, "mended", strings.TrimSpace(fixedLine))
	lines[index] = fixedLine
}

func isValidYAML(line string) bool {
	_, err := parser.ParseBytes([]byte(line), 0)
	return err == nil
}
