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

var oddIndent = regexp.MustCompile(`^ *(\t|\x{a0})[\s\x{a0}]*[^\s\x{a0}#]`)

// parseSyntax names all the slips that it can, because the parser stops at the first, and in words of its own.
func (b *treeBuilder) parseSyntax(lines []string) *ast.File {
	b.checkIndents(lines)
	tokens := lexer.Tokenize(strings.Join(lines, "\n"))
	if len(b.problems) > 0 || !b.checkTokens(tokens) {
		return nil
	}
	file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	// The parser takes "* item" for an alias.
	if err != nil ||
		slices.ContainsFunc(
			entriesOf(lines),
			func(e entry) bool { return e.isBare() && strings.HasPrefix(e.value, "* ") },
		) {
		b.reportLayoutTypos(lines)
	}
	b.reportQuotingTypos(lines, err == nil)
	if len(b.problems) > 0 {
		if tokens = lexer.Tokenize(strings.Join(lines, "\n")); !b.checkTokens(tokens) {
			return nil
		}
		file, err = parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	}
	if err != nil {
		line := len(lines)
		if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
			line = min(syntax.GetToken().Position.Line, line)
		}
		b.fail(line, validation.BadSyntax)
		return nil
	}
	b.warnAboutCutText(tokens, lines)
	b.warnAboutJoinedItems(lines)
	return file
}

func (b *treeBuilder) checkIndents(lines []string) {
	for e := range b.entriesUntilLimit(lines) {
		if m := oddIndent.FindStringSubmatch(lines[e.first]); m != nil {
			code := validation.IndentedWithNoBreakSpace
			if m[1] == "\t" {
				code = validation.IndentedWithTab
			}
			b.fail(e.first+1, code)
		}
	}
}

// checkTokens refuses what would take the parser seconds or gigabytes.
func (b *treeBuilder) checkTokens(tokens token.Tokens) bool {
	if len(tokens) > b.MaxValues {
		b.fail(0, validation.TooManyValues, "limit", b.MaxValues)
		return false
	}
	depth := 0
	for _, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			depth++
		case token.SequenceEndType, token.MappingEndType:
			depth--
		}
		if depth > maxDepth || t.Type == token.SequenceEntryType && t.Position.Column > 8*maxDepth {
			b.fail(t.Position.Line, validation.NestedTooDeeply)
			return false
		}
	}
	return true
}
