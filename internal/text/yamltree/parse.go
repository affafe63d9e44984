// Package yamltree reads YAML as people type and save it, into a tree of texts that know their place,
// and writes a changed tree back so that all else stays as it was typed.
package yamltree

import (
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"camp/internal/text/validation"
)

// MaxSize is the largest site file, in bytes.
const MaxSize = 1 << 20

const maxDepth = 20

// Dialect is how one kind of file is read.
type Dialect struct {
	Lenient  bool // it may be in any encoding, and a few slips are taken as meant
	MaxSize   int  // in bytes
	MaxValues int  // once its aliases are written out
}

// Site is for site.yaml, of which the sample has about 800 values. The list of its repairs is closed: a new slip
// is named. Table is for a file that holds a whole site's texts twice.
var (
	Site  = Dialect{Lenient: true, MaxSize: MaxSize, MaxValues: 50_000}
	Plain = Dialect{MaxSize: MaxSize, MaxValues: 50_000}
	Table = Dialect{MaxSize: 4 * MaxSize, MaxValues: 150_000}
)

type treeBuilder struct {
	Dialect
	file     string
	lines    []string
	anchors  map[string]*Node
	problems validation.Problems
}

func (b *treeBuilder) positionOf(line int) validation.Position {
	at := validation.Position{File: b.file, Line: line}
	if line > 0 && line <= len(b.lines) {
		at.Subject = strings.TrimSpace(b.lines[line-1])
	}
	return at
}

func (b *treeBuilder) fail(line int, code validation.Code, args ...any) {
	b.problems.AddError(b.positionOf(line), code, args...)
}

func (b *treeBuilder) warn(line int, code validation.Code, args ...any) {
	b.problems.AddWarning(b.positionOf(line), code, args...)
}

// Parse returns nil when the data is not YAML. The name is what positions and problems call the file.
func (d Dialect) Parse(name string, data []byte) (*Node, validation.Problems) {
	text, problems := d.Decode(name, data)
	if problems != nil {
		return nil, problems
	}
	return d.parseLines(name, d.splitLines(text))
}

func (d Dialect) splitLines(text string) []string {
	if d.Lenient {
		return repair(text)
	}
	return strings.Split(text, "\n")
}

func (d Dialect) parseLines(name string, lines []string) (*Node, validation.Problems) {
	b := treeBuilder{Dialect: d, file: name, lines: lines, anchors: map[string]*Node{}}
	file := b.parseSyntax(slices.Clone(lines))
	if file == nil {
		return nil, b.problems
	}
	root := &Node{Position: validation.Position{File: name}}
	for _, doc := range file.Docs {
		if part := b.build(doc.Body, 1); root.IsEmpty() {
			root = part
		} else if !part.IsEmpty() {
			b.fail(part.Line, validation.SecondDocument)
		}
	}
	if first := slices.IndexFunc(lines, func(line string) bool { return !isBlankOrComment(line) }); root.Text != "" {
		root.Line = first + 1
	}
	if root.weight > d.MaxValues {
		b.fail(0, validation.TooManyAliases)
		return nil, b.problems
	}
	return root, b.problems
}

func (b *treeBuilder) build(from ast.Node, line int) *Node {
	n := &Node{Position: validation.Position{File: b.file, Line: line}, weight: 1}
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
			b.fail(line, validation.UnknownAlias)
		}
	case *ast.SequenceNode:
		for _, item := range v.Values {
			child := b.build(item, item.GetToken().Position.Line)
			n.Slots = append(n.Slots, child)
			if !child.IsEmpty() {
				n.List = append(n.List, child)
				child.Origin = len(n.List)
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
			n.weight = min(n.weight+child.weight, b.MaxValues+1)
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
			b.fail(key.Position.Line, validation.KeyGivenTwice, "name", child.Key, "line", first)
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
