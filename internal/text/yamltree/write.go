package yamltree

import (
	"errors"
	"regexp"
	"slices"
	"strings"
)

// ErrLayout means that Write has found no way to make a change that reads back correctly.
var ErrLayout = errors.New("the change does not fit the way in which the file is laid out")

// Write changes a file so that it reads as the wanted tree, and returns the new contents.
//
// Write changes only the lines of the values that differ, and it keeps comments. A list item takes the lines of the
// item in the file that has the same Origin. The result is read back before it is returned. If it does not give the
// wanted tree, or has more problems than the file had before, Write returns ErrLayout.
func (d Dialect) Write(name string, data []byte, want *Node) ([]byte, error) {
	text, problems := d.Decode(name, data)
	if problems != nil {
		return nil, problems.Err()
	}
	w := writer{
		typedLines: strings.Split(text, "\n"),
		lines:      d.splitLines(text),
		usesTabs:   d.Lenient && strings.Contains(text, "\n\t") && !spaceIndent.MatchString(text),
	}
	have, problemsBefore := d.parseLines(name, w.lines)
	if have == nil {
		return nil, problemsBefore.Err()
	}
	if Equal(have, want) {
		return data, nil
	}

	readsBack := func(newText string) bool {
		got, problemsAfter := d.parseLines(name, d.splitLines(newText))
		return got != nil && Equal(got, want) && len(problemsAfter) <= len(problemsBefore)
	}
	if newText := w.fileText(have, want); readsBack(newText) {
		return d.Encode(newText, data), nil
	}
	// In "a: &two 2" and "b: *two", a change to a also changes b. The second attempt writes b as "b: 2".
	w.expandAliases = true
	if newText := w.fileText(have, want); readsBack(newText) {
		return d.Encode(newText, data), nil
	}
	return nil, ErrLayout
}

// writer makes the new text of one file. Its methods go through the file's spans together with two trees: have is
// what a span reads as, and want is what it must read as.
type writer struct {
	typedLines    []string // The lines as they are in the file.
	lines         []string // The same lines after repair. The spans refer to these.
	usesTabs      bool     // The file is indented with tabs, so new lines must be too.
	expandAliases bool     // Every alias is replaced by its value, and every anchor is removed.
}

// line is one line of the result.
type line struct {
	text   string
	source int // The index of the line in the file that it comes from, or noSource.
}

// noSource is the source of a new line.
const noSource = -1

var (
	// aliasOrAnchor matches a value that has a "*name" or an "&name", also between brackets.
	aliasOrAnchor = regexp.MustCompile(`(?:^|[\[{,:] *)[*&]\w`)
	// anchor matches the "&name" after a key or a dash.
	anchor = regexp.MustCompile(` &\S+`)
)

func newLines(texts ...string) []line {
	var lines []line
	for _, text := range texts {
		lines = append(lines, line{text: text, source: noSource})
	}
	return lines
}

// keptLines returns the file's lines from first up to end, which is not included.
func (w *writer) keptLines(first, end int) []line {
	var lines []line
	for i := first; i < end; i++ {
		lines = append(lines, line{text: w.lines[i], source: i})
	}
	return lines
}

// fileText returns the text of the whole changed file.
func (w *writer) fileText(have, want *Node) string {
	var texts []string
	for _, line := range w.fileLines(have, want) {
		texts = append(texts, w.textToSave(line))
	}
	return strings.Join(texts, "\n")
}

func (w *writer) fileLines(have, want *Node) []line {
	root := layoutOf(w.lines)
	if root.value != "" {
		// The whole file stands between braces, like JSON. It has no lines that could be kept.
		return append(newLines(emitChildren(want, 0)...), newLines("")...)
	}

	// New keys go after the last key. In a file without keys, they go before the final line break.
	endOfKeys := len(w.lines)
	if len(root.children) > 0 {
		endOfKeys = root.children[len(root.children)-1].end
	} else if w.lines[endOfKeys-1] == "" {
		endOfKeys--
	}
	return slices.Concat(w.fieldLines(root, 0, endOfKeys, have, want), w.keptLines(endOfKeys, len(w.lines)))
}

// textToSave returns an unchanged line exactly as it was typed, without the repairs. It indents any other line as
// the file is indented.
func (w *writer) textToSave(l line) string {
	if l.source != noSource && l.text == w.lines[l.source] {
		return w.typedLines[l.source]
	}
	if w.usesTabs {
		tabs := indentOf(l.text) / indentWidth
		return strings.Repeat("\t", tabs) + l.text[tabs*indentWidth:]
	}
	return l.text
}

// valueLines returns the new lines of one key or list item.
//
// A key may share its line with a dash, as in "- name: Ridge". The key's lines then have spaces in place of the dash,
// because the key may be removed. nestedLines puts the dash back on whichever line comes first.
func (w *writer) valueLines(s *span, have, want *Node) []line {
	head := line{text: spaces(s.column) + w.lines[s.first][s.column:], source: s.first}
	unchanged := append([]line{head}, w.keptLines(s.first+1, s.end)...)
	lead := head.text[:s.leadEnd]

	hasChildren := len(s.children) > 0
	hasAlias := aliasOrAnchor.MatchString(s.value)
	mustExpand := w.expandAliases && (hasAlias || hasChildren)
	isInBrackets := !hasChildren && have.Text == "" && startsWithAny(s.value, "[{")

	switch {
	case Equal(have, want) && !mustExpand:
		return unchanged
	case want.IsBlank():
		return newLines(lead + s.comment)
	case isInBrackets && !hasAlias:
		return bracketLines(s, unchanged, have, want)
	case hasChildren && hasSameShape(s, want):
		return w.nestedLines(s, head, have, want)
	}
	return newLines(emit(lead, want, s.column, s.comment)...)
}

// hasSameShape reports whether a span that has children and the wanted value are both lists, or both maps.
func hasSameShape(s *span, want *Node) bool {
	wantsList := len(want.List) > 0
	return want.Text == "" && s.children[0].isListItem() == wantsList
}

// nestedLines returns the new lines of a list or a map, child by child. head is the span's first line.
func (w *writer) nestedLines(s *span, head line, have, want *Node) []line {
	childLines := w.fieldLines
	if len(want.List) > 0 {
		childLines = w.itemLines
	}
	lead := head.text[:s.leadEnd]

	childrenStartBelow := s.children[0].first > s.first
	if childrenStartBelow {
		if w.expandAliases {
			head.text = lead + anchor.ReplaceAllString(head.text[s.leadEnd:], "")
		}
		return append([]line{head}, childLines(s, s.first+1, s.end, have, want)...)
	}

	// The first child shares its line with this item's dash. The child's lines come without the dash.
	lines := childLines(s, s.first, s.end, have, want)
	first := slices.IndexFunc(lines, func(l line) bool { return !isBlankOrComment(l.text) })
	lines[first].text = lead + lines[first].text[s.leadEnd:]
	return lines
}

// fieldLines returns the new lines of a map, whose keys are in the file's lines from first up to end. The keys keep
// their order, and new keys are added at the end.
func (w *writer) fieldLines(parent *span, first, end int, have, want *Node) []line {
	var lines []line
	written := &Node{} // It collects the keys that have their lines. Node.Has allows for their other spellings.
	column := 0
	next := first
	for _, child := range parent.children {
		commentsAbove := w.keptLines(next, child.first)
		lines = append(lines, commentsAbove...)
		next = child.end
		column = child.column

		old := have.child(child.key)
		wanted := want.entryFor(child.key)
		isRemoved := wanted == absentNode && have.Has(child.key)
		isEmptied := !old.IsBlank() && wanted.IsBlank()
		switch {
		case child.key == "<<" && w.expandAliases:
			// The keys that "<<: *base" stood for are added below, as new keys.
		case isRemoved:
			if child.comment != "" {
				lines = append(lines, newLines(spaces(column)+strings.TrimSpace(child.comment))...)
			}
		case wanted.FormerKey != "":
			lines = append(lines, w.renamedLines(child, old, wanted)...)
			written.Fields = append(written.Fields, &Node{Key: wanted.Key})
		case isEmptied && child.comment == "" && !w.hasAdjacentComment(child):
			// The key is left out. An emptied key stays only for a comment, which would make no sense without it.
		default:
			lines = append(lines, w.valueLines(child, old, wanted)...)
			written.Fields = append(written.Fields, &Node{Key: child.key})
		}
	}
	return slices.Concat(lines, w.keptLines(next, end), w.newFieldLines(written, column, have, want))
}

// newFieldLines returns lines for those keys of want that are not among the written keys.
func (w *writer) newFieldLines(written *Node, column int, have, want *Node) []line {
	missing := &Node{}
	for _, field := range want.Fields {
		if written.Has(field.Key) {
			continue
		}
		// A key that has the right value without a line of its own gets that value from a "<<: *base".
		isInherited := !w.expandAliases && Equal(field, have.child(field.Key))
		if !isInherited {
			missing.Fields = append(missing.Fields, field)
		}
	}
	return newLines(emitChildren(missing, column)...)
}

// renamedLines is like valueLines, and also replaces the span's key by the key of want.
func (w *writer) renamedLines(s *span, have, want *Node) []line {
	lines := w.valueLines(s, have, want)
	afterColon := lines[0].text[s.leadEnd:]
	lines[0].text = spaces(s.column) + emitScalar(want.Key) + ":" + afterColon
	return lines
}

// entryFor returns the entry of a map that takes over the lines of a key in the file, or absentNode. That is the
// entry that was renamed from the key. If there is none, it is the entry that has had the key all along.
func (n *Node) entryFor(key string) *Node {
	for _, entry := range n.Fields {
		if key != "" && entry.FormerKey == key {
			return entry
		}
	}
	if entry := n.child(key); entry.FormerKey == "" {
		return entry
	}
	return absentNode
}

// hasAdjacentComment reports whether the line right above or right below a span is a comment.
func (w *writer) hasAdjacentComment(s *span) bool {
	isCommentAt := func(i int) bool { return i >= 0 && i < len(w.lines) && isComment(w.lines[i]) }
	return isCommentAt(s.first-1) || isCommentAt(s.end)
}

// typedItem is a list item that the file has.
type typedItem struct {
	span  *span
	node  *Node
	above []line // The comments and blank lines between the previous item and this one.
}

// itemLines returns the new lines of a list, whose items are in the file's lines from first up to end. The comment
// above an item moves with the item. The comment above a removed item goes to the end of the list.
func (w *writer) itemLines(list *span, first, end int, have, want *Node) []line {
	typedItems, endOfItems := w.typedItems(list, first, have)
	byOrigin := map[int]*typedItem{}
	for _, item := range typedItems {
		byOrigin[item.node.Origin] = item
	}

	var lines []line
	if len(typedItems) > 0 {
		// A comment above the first item is about the whole list, so it stays at the top.
		lines = typedItems[0].above
		typedItems[0].above = nil
	}
	for _, wanted := range want.filledItems() {
		item := byOrigin[wanted.Origin]
		if item == nil {
			lines = append(lines, newLines(emitNew(wanted, "-", list.children[0].column)...)...)
			continue
		}
		lines = append(lines, item.above...)
		item.above = nil
		lines = append(lines, w.valueLines(item.span, item.node, wanted)...)
	}

	// Only the removed items still have lines above them.
	for _, item := range typedItems {
		for _, leftOver := range item.above {
			if strings.TrimSpace(leftOver.text) != "" {
				lines = append(lines, leftOver)
			}
		}
	}
	return append(lines, w.keptLines(endOfItems, end)...)
}

// typedItems pairs the spans of a list with its nodes, and returns the index of the line after the last item.
// A blank item is skipped, so its lines are kept as if they were a comment.
func (w *writer) typedItems(list *span, first int, have *Node) (items []*typedItem, end int) {
	end = first
	for i := range min(len(list.children), len(have.Slots)) {
		if have.Slots[i].IsBlank() {
			continue
		}
		child := list.children[i]
		items = append(items, &typedItem{span: child, node: have.Slots[i], above: w.keptLines(end, child.first)})
		end = child.end
	}
	return items, end
}
