package yamltree

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"camp/internal/text/validation"
)

const (
	// maxDepth is how deeply brackets may be nested.
	maxDepth = 20
	// maxDashColumn limits the nesting of lists that are typed with dashes.
	maxDashColumn = 8 * maxDepth
)

// oddIndent matches a line that has a tab or a no-break space in its indentation, unless the line is a comment.
var oddIndent = regexp.MustCompile(`^ *(\t|\x{a0})[\s\x{a0}]*[^\s\x{a0}#]`)

// parseSyntax runs the YAML library's parser, and returns nil if the lines cannot be parsed.
//
// The library stops at the first error, and an owner would not understand its message. So parseSyntax looks for
// typos itself, reports each, fixes it in lines, and parses again.
func (b *treeBuilder) parseSyntax(lines []string) *ast.File {
	b.checkIndents(lines)
	tokens := tokenize(lines)
	if len(b.problems) > 0 || !b.checkLimits(tokens) {
		return nil
	}

	file, err := parseTokens(tokens)
	if err != nil || hasStarBullet(lines) {
		b.reportLayoutTypos(lines)
	}
	fileParses := err == nil
	b.reportQuotingTypos(lines, fileParses)

	linesWereFixed := len(b.problems) > 0
	if linesWereFixed {
		tokens = tokenize(lines)
		if !b.checkLimits(tokens) {
			return nil
		}
		file, err = parseTokens(tokens)
	}
	if err != nil {
		b.fail(lineOfSyntaxError(err, len(lines)), validation.BadSyntax)
		return nil
	}

	b.warnAboutCutText(tokens, lines)
	for _, entry := range entriesOf(lines) {
		b.warnAboutMixedQuotes(entry)
		b.warnAboutJoinedItems(entry, lines)
	}
	return file
}

func tokenize(lines []string) token.Tokens {
	return lexer.Tokenize(strings.Join(lines, "\n"))
}

// parseTokens allows repeated keys, because buildFields reports them with both of their lines.
func parseTokens(tokens token.Tokens) (*ast.File, error) {
	return parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
}

// lineOfSyntaxError returns the line that the parser blames, or the last line if it blames none.
func lineOfSyntaxError(err error, lastLine int) int {
	if syntaxError, ok := errors.AsType[yaml.Error](err); ok && syntaxError.GetToken() != nil {
		return min(syntaxError.GetToken().Position.Line, lastLine)
	}
	return lastLine
}

// hasStarBullet reports whether a list item is typed as "* item". The parser accepts that line as an alias.
func hasStarBullet(lines []string) bool {
	return slices.ContainsFunc(entriesOf(lines), func(entry entry) bool {
		return entry.isBare() && strings.HasPrefix(entry.value, "* ")
	})
}

// checkIndents reports the lines that are indented with anything but ordinary spaces.
func (b *treeBuilder) checkIndents(lines []string) {
	for entry := range b.entriesUntilLimit(lines) {
		match := oddIndent.FindStringSubmatch(lines[entry.first])
		if match == nil {
			continue
		}
		if match[1] == "\t" {
			b.fail(entry.lineNumber(), validation.IndentedWithTab)
		} else {
			b.fail(entry.lineNumber(), validation.IndentedWithNoBreakSpace)
		}
	}
}

// checkLimits reports an error and returns false for a file that would take the parser seconds or gigabytes.
func (b *treeBuilder) checkLimits(tokens token.Tokens) bool {
	if len(tokens) > b.MaxValues {
		b.fail(0, validation.TooManyValues, "limit", b.MaxValues)
		return false
	}
	bracketDepth := 0
	for _, tok := range tokens {
		switch tok.Type {
		case token.SequenceStartType, token.MappingStartType:
			bracketDepth++
		case token.SequenceEndType, token.MappingEndType:
			bracketDepth--
		}
		isDeepDash := tok.Type == token.SequenceEntryType && tok.Position.Column > maxDashColumn
		if bracketDepth > maxDepth || isDeepDash {
			b.fail(tok.Position.Line, validation.NestedTooDeeply)
			return false
		}
	}
	return true
}
