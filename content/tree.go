package content

import (
	"strings"

	"github.com/goccy/go-yaml/ast"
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

const givenTwice = `%q is already given on line %d. Remove one, or start a new list item with "- ".`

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
			b.problems.fail(key.Position.Line, givenTwice, child.key, first)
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
