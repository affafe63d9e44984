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
)

var (
	tabIndent    = regexp.MustCompile(`^ *\t\s*[^\s#]`)
	colonInText  = regexp.MustCompile(`^( *(?:- )?[\w./-]+: +)[^"'#{\[|>&\s][^#]*?:(?: |$)`)
	missingSpace = regexp.MustCompile(`^( *[a-z_]+:)[^\s/]`)
	openQuote    = regexp.MustCompile(`^( *(?:- )?[\w./-]+: +)(?:"[^"]*|'[^']*)$`)
	notANote     = regexp.MustCompile(`^(\S| *\d)`)
)

// parse reports each syntax error that it can name, mends that line in its own copy and
// tries again, because the parser stops at the first.
func (b *treeBuilder) parse(lines []string) *ast.File {
	for i, line := range lines {
		if tabIndent.MatchString(line) {
			b.fail(i+1, "this line starts with a Tab. Indent it with spaces, like the lines around it.")
		}
	}
	if len(b.problems) > 0 {
		return nil
	}
	for range 10 {
		tokens := lexer.Tokenize(strings.Join(lines, "\n"))
		if !b.checkTokens(tokens) {
			return nil
		}
		file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
		if err == nil {
			b.warnOfCutText(tokens)
			return file
		}
		line, reason := len(lines), err.Error()
		if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
			line, reason = min(syntax.GetToken().Position.Line, line), syntax.GetMessage()
		}
		if !b.mend(lines, line) {
			b.fail(line, `this line or the one above cannot be read (%s). Line it up with its neighbours, and put "double quotes" around text that starts with a symbol.`, reason)
			return nil
		}
	}
	return nil
}

// mend looks upwards from the parser's line, which is often a little below the mistake.
func (b *treeBuilder) mend(lines []string, line int) bool {
	slips := []struct {
		pattern *regexp.Regexp
		message string
	}{
		{colonInText, `this text has a colon in it. Put "double quotes" around the whole text.`},
		{missingSpace, "put a space after the colon."},
		{openQuote, "this text has an opening quote but no closing one. Add it at the end of the line."},
	}
	for i := line - 1; i >= 0; i-- {
		for _, slip := range slips {
			if m := slip.pattern.FindStringSubmatch(lines[i]); m != nil {
				b.fail(i+1, "%s", slip.message)
				rest := strings.TrimLeft(lines[i][len(m[1]):], `"'`)
				lines[i] = m[1] + " '" + strings.ReplaceAll(rest, "'", "''") + "'"
				return true
			}
		}
	}
	return false
}

// checkTokens refuses what would take the parser seconds or gigabytes.
func (b *treeBuilder) checkTokens(tokens token.Tokens) bool {
	if len(tokens) > maxValues {
		b.fail(0, "the file has too many values (over %d words and signs). Shorten its lists.", maxValues)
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
			b.fail(t.Position.Line, "lists are nested too deeply here. Remove the extra brackets or dashes.")
			return false
		}
	}
	return true
}

// warnOfCutText catches text that YAML takes for its own signs: "Plot # 12", "#1 view", "&Beyond", "!Hola".
func (b *treeBuilder) warnOfCutText(tokens token.Tokens) {
	aliases := map[string]bool{}
	for _, t := range tokens {
		if t.Type == token.AliasType && t.Next != nil {
			aliases[t.Next.Value] = true
		}
	}
	for _, t := range tokens {
		var cut string
		switch {
		case t.Type == token.CommentType && notANote.MatchString(t.Value) && t.Prev != nil && t.Prev.Position.Line == t.Position.Line &&
			slices.Contains([]token.Type{token.StringType, token.MappingValueType, token.SequenceEntryType}, t.Prev.Type):
			cut = "everything from the # on"
		case t.Type == token.TagType && !strings.HasPrefix(t.Value, "!!"):
			cut = "the word that starts with !"
		case t.Type == token.AnchorType && t.Next != nil && !aliases[t.Next.Value]:
			cut = "the word that starts with &"
		default:
			continue
		}
		b.warn(t.Position.Line, `%s is ignored. To show it, put "double quotes" around the whole text.`, cut)
	}
}
