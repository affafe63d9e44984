// Package yamltree reads YAML as people type and save it, into a tree of texts that know their file and line.
package yamltree

import (
	"strings"

	"github.com/goccy/go-yaml/ast"
)

// MaxSize is the largest file that is read, in bytes.
const MaxSize = 1 << 20

const tooLarge = "the file is larger than 1 MB. Pictures belong in the media folder, not in this file."

// Limits on the file once its aliases are written out. The sample has about 800 values.
const (
	maxValues = 50_000
	maxDepth  = 20
)

// Node is a YAML value whose scalars are still the text that was typed,
// so that +91…, a leading 0 and 2.10 are not read as numbers.
type Node struct {
	Position
	Key    string
	Text   string
	List   []*Node
	Slots  []*Node // List with the items that were left blank, whose places count in a translation
	Fields []*Node
	weight int // values below, long texts counting as several, with aliases written out
}

// Empty reports a key that is absent or has no value.
func (n *Node) Empty() bool { return n.Text == "" && n.List == nil && n.Fields == nil }

// Field returns the child with that key, or an empty node.
func (n *Node) Field(key string) *Node {
	for _, f := range n.Fields {
		if PlainKey(f.Key) == PlainKey(key) {
			return f
		}
	}
	return &Node{Position: n.Position, Key: key}
}

// Items are the entries of a list. A single entry may be written without its dash.
func (n *Node) Items() []*Node {
	if n.List == nil && !n.Empty() {
		return []*Node{n}
	}
	return n.List
}

var keyNoise = strings.NewReplacer("_", "", "-", "", " ", "")

// PlainKey makes "Check-In" and "check_in" the same key.
func PlainKey(key string) string { return keyNoise.Replace(strings.ToLower(key)) }

// GivenTwice is the message for a repeated key and the line of the first.
const GivenTwice = `%q is already given on line %d. Remove one, or start a new list item with "- ".`

type treeBuilder struct {
	file     string
	anchors  map[string]*Node
	problems Problems
}

func (b *treeBuilder) fail(line int, format string, args ...any) {
	b.problems.Fail(Position{b.file, line}, format, args...)
}

func (b *treeBuilder) warn(line int, format string, args ...any) {
	b.problems.Warn(Position{b.file, line}, format, args...)
}

// Parse reads UTF-8 with \n for line ends, and returns nil when that is not YAML.
// The name is what positions and problems call the file.
func Parse(name string, data []byte) (*Node, Problems) {
	if len(data) > MaxSize {
		return nil, Problems{{File: name, Message: tooLarge}}
	}
	return parseLines(name, strings.Split(string(data), "\n"))
}

func parseLines(name string, lines []string) (*Node, Problems) {
	b := treeBuilder{file: name, anchors: map[string]*Node{}}
	file := b.parse(lines)
	if file == nil {
		return nil, b.problems
	}
	root := &Node{Position: Position{File: name}}
	for _, doc := range file.Docs {
		if part := b.build(doc.Body, 1); root.Empty() {
			root = part
		} else if !part.Empty() {
			b.fail(part.Line, `a line of "---" cuts the file in two above this line. Remove it.`)
		}
	}
	if root.weight > maxValues {
		b.fail(0, "the file is too large once its aliases (*name) are written out. Use fewer of them.")
		return nil, b.problems
	}
	return root, b.problems
}

func (b *treeBuilder) build(from ast.Node, line int) *Node {
	n := &Node{Position: Position{b.file, line}, weight: 1}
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
			b.fail(line, `a text that starts with * needs "double quotes" around it.`)
		}
	case *ast.SequenceNode:
		for _, item := range v.Values {
			child := b.build(item, item.GetToken().Position.Line)
			n.Slots = append(n.Slots, child)
			if !child.Empty() {
				n.List = append(n.List, child)
			}
		}
	case *ast.MappingNode:
		n.Fields = b.buildFields(v.Values)
	case *ast.LiteralNode:
		n.Text = strings.TrimSpace(v.Value.Value)
	default:
		n.Text = strings.TrimSpace(from.GetToken().Value)
	}
	n.weight = 1 + len(n.Text)/100
	for _, children := range [][]*Node{n.List, n.Fields} {
		for _, child := range children {
			n.weight = min(n.weight+child.weight, maxValues+1)
		}
	}
	return n
}

func (b *treeBuilder) buildFields(pairs []*ast.MappingValueNode) []*Node {
	var fields, merged []*Node
	seen := map[string]int{}
	for _, pair := range pairs {
		key := pair.Key.GetToken()
		child := *b.build(pair.Value, key.Position.Line)
		child.Key = key.Value
		if first, twice := seen[strings.ToLower(child.Key)]; twice {
			b.fail(key.Position.Line, GivenTwice, child.Key, first)
			continue
		}
		seen[strings.ToLower(child.Key)] = key.Position.Line
		if pair.Key.IsMergeKey() {
			merged = child.Fields
		} else {
			fields = append(fields, &child)
		}
	}
	for _, f := range merged {
		if _, overridden := seen[strings.ToLower(f.Key)]; !overridden {
			fields = append(fields, f)
		}
	}
	return fields
}
