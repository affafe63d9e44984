package content

import (
	"errors"
	"regexp"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

// Limits on the file once its aliases are written out. The sample has about 800 values.
const (
	maxValues = 50_000
	maxDepth  = 20
)

// node is a YAML value whose scalars are still the text that was typed,
// so that +91…, a leading 0 and 2.10 are not read as numbers.
type node struct {
	line   int
	key    string
	text   string
	list   []*node
	fields []*node
	weight int // values below, long texts counting as several, with aliases written out
}

func (n *node) empty() bool { return n.text == "" && n.list == nil && n.fields == nil }

// field returns the child with that key, or an empty node.
func (n *node) field(key string) *node {
	for _, f := range n.fields {
		if plainKey(f.key) == plainKey(key) {
			return f
		}
	}
	return &node{line: n.line, key: key}
}

// items are the entries of a list. A single entry may be written without its dash.
func (n *node) items() []*node {
	if n.list == nil && !n.empty() {
		return []*node{n}
	}
	return n.list
}

var keyNoise = strings.NewReplacer("_", "", "-", "", " ", "")

// plainKey makes "Check-In" and "check_in" the same key.
func plainKey(key string) string { return keyNoise.Replace(strings.ToLower(key)) }

type treeBuilder struct {
	anchors  map[string]*node
	problems Problems
}

// parseTree returns nil when the file is not YAML.
func parseTree(data []byte) (*node, Problems) {
	b := treeBuilder{anchors: map[string]*node{}}
	text, err := cleanSource(data)
	if err != nil {
		b.problems.fail(0, "%v.", err)
		return nil, b.problems
	}
	lines := strings.Split(text, "\n")
	file := b.parse(lines)
	if file == nil {
		return nil, b.problems
	}
	root := &node{}
	for _, doc := range file.Docs {
		if part := b.build(doc.Body, 1); root.empty() {
			root = part
		} else if !part.empty() {
			b.problems.fail(part.line, `a line of "---" cuts the file in two above this line. Remove it.`)
		}
	}
	if root.weight > maxValues {
		b.problems.fail(0, "the file is too large once its aliases (*name) are written out. Use fewer of them.")
		return nil, b.problems
	}
	return root, b.problems
}

var (
	tabIndent    = regexp.MustCompile(`^ *\t\s*[^\s#]`)
	colonInText  = regexp.MustCompile(`^( *(?:- )?[\w./-]+: +)[^"'#{\[|>&\s][^#]*?:(?: |$)`)
	missingSpace = regexp.MustCompile(`^( *[a-z_]+:)[^\s/]`)
	openQuote    = regexp.MustCompile(`^( *(?:- )?[\w./-]+: +)"[^"]*$`)
)

// parse reports each syntax error that it can name, mends that line in its own copy and
// tries again, because the parser stops at the first.
func (b *treeBuilder) parse(lines []string) *ast.File {
	for i, line := range lines {
		if tabIndent.MatchString(line) {
			b.problems.fail(i+1, "this line starts with a Tab. Indent it with spaces, like the lines around it.")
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
			b.problems.fail(line, `this line or the one above cannot be read (%s). Line it up with its neighbours, and put "double quotes" around text that starts with a symbol.`, reason)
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
		{openQuote, "this text has an opening double quote but no closing one. Add it at the end of the line."},
	}
	for i := line - 1; i >= 0; i-- {
		for _, slip := range slips {
			if m := slip.pattern.FindStringSubmatch(lines[i]); m != nil {
				b.problems.fail(i+1, "%s", slip.message)
				rest := strings.TrimPrefix(lines[i][len(m[1]):], `"`)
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
		b.problems.fail(0, "the file has too many values (over %d words and signs). Shorten its lists.", maxValues)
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
			b.problems.fail(t.Position.Line, "lists are nested too deeply here. Remove the extra brackets or dashes.")
			return false
		}
	}
	return true
}

// warnOfCutText catches "Tent #1", of which YAML keeps only "Tent".
func (b *treeBuilder) warnOfCutText(tokens token.Tokens) {
	for _, t := range tokens {
		if t.Type == token.CommentType && t.Value != "" && t.Value[0] != ' ' &&
			t.Prev != nil && t.Prev.Type == token.StringType && t.Prev.Position.Line == t.Position.Line {
			b.problems.warn(t.Position.Line, `everything from the # on is ignored. To show it, put "double quotes" around the whole text.`)
		}
	}
}

func (b *treeBuilder) build(from ast.Node, line int) *node {
	n := &node{line: line, weight: 1}
	switch v := from.(type) {
	case nil, *ast.NullNode, *ast.CommentGroupNode, *ast.DirectiveNode:
	case *ast.TagNode:
		return b.build(v.Value, line)
	case *ast.AnchorNode:
		n = b.build(v.Value, line)
		b.anchors[v.Name.GetToken().Value] = n
	case *ast.AliasNode:
		if target, ok := b.anchors[v.Value.GetToken().Value]; ok {
			*n = *target
		} else {
			b.problems.fail(line, `a text that starts with * needs "double quotes" around it.`)
		}
	case *ast.SequenceNode:
		for _, item := range v.Values {
			if child := b.build(item, item.GetToken().Position.Line); !child.empty() {
				n.list = append(n.list, child)
			}
		}
	case *ast.MappingNode:
		n.fields = b.buildFields(v.Values)
	case *ast.LiteralNode:
		n.text = strings.TrimSpace(v.Value.Value)
	default:
		n.text = strings.TrimSpace(from.GetToken().Value)
	}
	n.weight = 1 + len(n.text)/100
	for _, children := range [][]*node{n.list, n.fields} {
		for _, child := range children {
			n.weight = min(n.weight+child.weight, maxValues+1)
		}
	}
	return n
}

func (b *treeBuilder) buildFields(pairs []*ast.MappingValueNode) []*node {
	var fields, merged []*node
	seen := map[string]int{}
	for _, pair := range pairs {
		key := pair.Key.GetToken()
		child := *b.build(pair.Value, key.Position.Line)
		child.key = key.Value
		if first, twice := seen[strings.ToLower(child.key)]; twice {
			b.problems.fail(key.Position.Line, `%q is already given on line %d. Remove one, or start a new list item with "- ".`, child.key, first)
		} else if seen[strings.ToLower(child.key)] = key.Position.Line; pair.Key.IsMergeKey() {
			merged = child.fields
		} else {
			fields = append(fields, &child)
		}
	}
	for _, f := range merged {
		if _, overridden := seen[strings.ToLower(f.key)]; !overridden {
			fields = append(fields, f)
		}
	}
	return fields
}
