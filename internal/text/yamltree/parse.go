package yamltree

import (
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"camp/internal/text/validation"
)

// MaxSize is the size of the largest site file, in bytes.
const MaxSize = 1 << 20

// bytesPerValue is the length of text that counts as one more value towards Dialect.MaxValues.
const bytesPerValue = 100

// Dialect holds the rules by which one kind of file is read.
type Dialect struct {
	// Lenient means that the file may be in any encoding, and that the typos in repair.go are fixed without a message.
	Lenient bool
	// MaxSize is the size of the largest file, in bytes.
	MaxSize int
	// MaxValues is the most values that a file may have. An alias counts as all the values that it stands for.
	MaxValues int
}

var (
	// Site is the dialect of site.yaml. The sample's site.yaml has about 800 values.
	Site = Dialect{Lenient: true, MaxSize: MaxSize, MaxValues: 50_000}
	// Plain is the dialect of other small files, such as the keys at the top of a page.
	Plain = Dialect{MaxSize: MaxSize, MaxValues: 50_000}
	// Table is the dialect of a translation table. Its limits are higher, because it holds all of a site's texts twice.
	Table = Dialect{MaxSize: 4 * MaxSize, MaxValues: 150_000}
)

// Parse reads a file into a tree. The name is the file's name in positions and problems.
//
// The tree is nil if the data is not YAML. A tree can also be returned together with errors, so always check the
// problems before you use its values.
func (d Dialect) Parse(name string, data []byte) (*Node, validation.Problems) {
	text, problems := d.Decode(name, data)
	if problems != nil {
		return nil, problems
	}
	return d.parseLines(name, d.splitLines(text))
}

// splitLines returns the lines that the parser is given. A lenient dialect repairs them first.
func (d Dialect) splitLines(text string) []string {
	if d.Lenient {
		return repair(text)
	}
	return strings.Split(text, "\n")
}

func (d Dialect) parseLines(name string, lines []string) (*Node, validation.Problems) {
	builder := treeBuilder{Dialect: d, file: name, lines: lines, anchors: map[string]*Node{}}
	// parseSyntax changes the lines that it is given, and problems must quote the unchanged ones.
	file := builder.parseSyntax(slices.Clone(lines))
	if file == nil {
		return nil, builder.problems
	}
	root := builder.buildRoot(file)
	if root.weight > d.MaxValues {
		builder.fail(0, validation.TooManyAliases)
		return nil, builder.problems
	}
	return root, builder.problems
}

// treeBuilder turns the lines of one file into a tree, and collects the file's problems.
type treeBuilder struct {
	Dialect
	file     string
	lines    []string
	anchors  map[string]*Node // The values that have an &anchor, by the anchor's name.
	problems validation.Problems
}

// positionOf returns the position of a line. Lines count from 1, and 0 stands for the whole file.
func (b *treeBuilder) positionOf(line int) validation.Position {
	position := validation.Position{File: b.file, Line: line}
	if line > 0 && line <= len(b.lines) {
		position.Subject = strings.TrimSpace(b.lines[line-1])
	}
	return position
}

func (b *treeBuilder) fail(line int, code validation.Code, args ...any) {
	b.problems.AddError(b.positionOf(line), code, args...)
}

func (b *treeBuilder) warn(line int, code validation.Code, args ...any) {
	b.problems.AddWarning(b.positionOf(line), code, args...)
}

// buildRoot builds the tree of a whole file. In YAML, a line "---" starts another document. Only one of a file's
// documents may have values.
func (b *treeBuilder) buildRoot(file *ast.File) *Node {
	root := &Node{Position: validation.Position{File: b.file}}
	for _, document := range file.Docs {
		tree := b.build(document.Body, 1)
		if root.IsEmpty() {
			root = tree
		} else if !tree.IsEmpty() {
			b.fail(tree.Line, validation.SecondDocument)
		}
	}
	if root.Text != "" {
		// The whole file is one text, with no keys. Its position is the line on which that text starts.
		root.Line = 1 + slices.IndexFunc(b.lines, func(line string) bool { return !isBlankOrComment(line) })
	}
	return root
}

// build turns a node of the YAML library into a Node. The line is that of the key or list item that has the value.
func (b *treeBuilder) build(parsed ast.Node, line int) *Node {
	node := &Node{Position: validation.Position{File: b.file, Line: line}}
	switch parsed := parsed.(type) {
	case nil, *ast.NullNode, *ast.CommentGroupNode, *ast.DirectiveNode:
		// These have no value, so the node stays empty.
	case *ast.TagNode:
		return b.build(parsed.Value, line)
	case *ast.AnchorNode:
		node = b.build(parsed.Value, line)
		b.anchors[parsed.Name.GetToken().Value] = node
	case *ast.AliasNode:
		if target, ok := b.anchors[parsed.Value.GetToken().Value]; ok {
			*node = *target
		} else {
			b.fail(line, validation.UnknownAlias)
		}
	case *ast.SequenceNode:
		b.addItems(node, parsed.Values)
	case *ast.MappingNode:
		node.Fields = b.buildFields(parsed.Values)
	case *ast.LiteralNode:
		node.Text = strings.TrimSpace(parsed.Value.Value)
	default:
		node.Text = strings.TrimSpace(parsed.GetToken().Value)
	}
	node.weight = b.weightOf(node)
	return node
}

// weightOf counts the values in a node. It stops just above the limit, because aliases of aliases multiply, and the
// sum could overflow.
func (b *treeBuilder) weightOf(node *Node) int {
	weight := 1 + len(node.Text)/bytesPerValue
	for _, child := range slices.Concat(node.List, node.Fields) {
		weight = min(weight+child.weight, b.MaxValues+1)
	}
	return weight
}

// addItems builds the items of a list. A dash with nothing after it takes a slot, but is not an item.
func (b *treeBuilder) addItems(list *Node, parsedItems []ast.Node) {
	for _, parsed := range parsedItems {
		item := b.build(parsed, parsed.GetToken().Position.Line)
		list.Slots = append(list.Slots, item)
		if !item.IsEmpty() {
			list.List = append(list.List, item)
			item.Origin = len(list.List)
		}
	}
}

// buildFields builds the keys of a map. The merge key, as in "<<: *base", adds those keys of another map that this
// map does not have itself.
func (b *treeBuilder) buildFields(pairs []*ast.MappingValueNode) []*Node {
	var fields, inherited []*Node
	lineOfKey := map[string]int{} // The keys are in lower case.
	for _, pair := range pairs {
		keyToken := pair.Key.GetToken()
		line := keyToken.Position.Line
		// The field is a copy, because an alias may use the same value under another key.
		field := *b.build(pair.Value, line)
		field.Key = keyToken.Value

		lowerKey := strings.ToLower(field.Key)
		if firstLine, isRepeated := lineOfKey[lowerKey]; isRepeated {
			b.fail(line, validation.KeyGivenTwice, "name", field.Key, "line", firstLine)
			continue
		}
		lineOfKey[lowerKey] = line

		if pair.Key.IsMergeKey() {
			inherited = field.Fields
		} else {
			fields = append(fields, &field)
		}
	}
	for _, field := range inherited {
		if _, isOverridden := lineOfKey[strings.ToLower(field.Key)]; !isOverridden {
			fields = append(fields, field)
		}
	}
	return fields
}
