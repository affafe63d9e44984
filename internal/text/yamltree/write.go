package yamltree

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
)

// ErrLayout means that a change cannot be fitted into a file as it is laid out.
var ErrLayout = errors.New("the change does not fit the way in which the file is laid out")

// Write returns a file that reads as the wanted tree. Only the lines of what differs are touched, and comments stay.
// A list item keeps the lines of the item whose Origin it has. What is returned has been read back.
func (d Dialect) Write(name string, data []byte, want *Node) ([]byte, error) {
	text, problems := d.Decode(name, data)
	if problems != nil {
		return nil, problems.Err()
	}
	w := writer{
		typed: strings.Split(text, "\n"),
		lines: d.splitLines(text),
		usesTabs:  d.Lenient && strings.Contains(text, "\n\t") && !spaceIndent.MatchString(text),
	}
	have, before := d.parseLines(name, w.lines)
	if have == nil {
		return nil, before.Err()
	}
	if Equal(have, want) {
		return data, nil
	}
	// A change to a value that has an anchor would reach its aliases, so those are then written out.
	for _, w.expandAliases = range []bool{false, true} {
		written := strings.Join(w.fileLines(have, want), "\n")
		got, after := d.parseLines(name, d.splitLines(written))
		if got != nil && Equal(got, want) && len(after) <= len(before) {
			return d.Encode(written, data), nil
		}
	}
	return nil, ErrLayout
}

type writer struct {
	typed  []string // as they are in the file
	lines  []string // as they are read
	usesTabs   bool     // the file is indented with them
	expandAliases bool
}

// line is one line of the result. It is as it was typed unless it is new.
type line struct {
	text string
	from int // its place in the file, or -1
}

func newLines(texts ...string) (lines []line) {
	for _, text := range texts {
		lines = append(lines, line{text, -1})
	}
	return lines
}

func (w *writer) keptLines(first, end int) (lines []line) {
	for i := first; i < end; i++ {
		lines = append(lines, line{w.lines[i], i})
	}
	return lines
}

func (w *writer) fileLines(have, want *Node) (texts []string) {
	root := layoutOf(w.lines)
	end := len(w.lines)
	if len(root.children) > 0 {
		end = root.children[len(root.children)-1].end
	} else if w.lines[end-1] == "" {
		end--
	}
	lines := slices.Concat(w.fieldLines(root, 0, end, have, want), w.keptLines(end, len(w.lines)))
	if root.value != "" { // all of it stands between braces
		lines = newLines(append(emitChildren(want, 0), "")...)
	}
	for _, l := range lines {
		if l.from >= 0 && l.text == w.lines[l.from] {
			l.text = w.typed[l.from]
		} else if n := indentOf(l.text); w.usesTabs {
			l.text = strings.Repeat("\t", n/2) + l.text[n-n%2:]
		}
		texts = append(texts, l.text)
	}
	return texts
}

var (
	aliasOrAnchor  = regexp.MustCompile(`(?:^|[\[{,:] *)[*&]\w`)
	anchor = regexp.MustCompile(` &\S+`)
)

// valueLines returns the lines of a key or an item. If it shares its first line with a dash, spaces stand in the dash's place.
func (w *writer) valueLines(s *span, have, want *Node) []line {
	head := line{strings.Repeat(" ", s.column) + w.lines[s.first][s.column:], s.first}
	asTyped := append([]line{head}, w.keptLines(s.first+1, s.end)...)
	lead, isInline := head.text[:s.lead], len(s.children) == 0
	switch {
	case Equal(have, want) && (!w.expandAliases || isInline && !aliasOrAnchor.MatchString(s.value)):
		return asTyped
	case want.IsBlank():
		return newLines(lead + s.comment)
	case isInline && have.Text == "" && strings.IndexAny(s.value, "[{") == 0 && !aliasOrAnchor.MatchString(s.value):
		return w.bracketLines(s, asTyped, have, want)
	case isInline || want.Text != "" || (s.children[0].key == "") != (len(want.List) > 0):
		return newLines(emit(lead, want, s.column, s.comment)...)
	}

	children := w.fieldLines
	if len(want.List) > 0 {
		children = w.itemLines
	}
	if s.children[0].first > s.first {
		if w.expandAliases {
			head.text = lead + anchor.ReplaceAllString(head.text[s.lead:], "")
		}
		return append([]line{head}, children(s, s.first+1, s.end, have, want)...)
	}
	lines := children(s, s.first, s.end, have, want)
	first := slices.IndexFunc(lines, func(l line) bool { return !isBlankOrComment(l.text) })
	lines[first].text = lead + lines[first].text[s.lead:]
	return lines
}

// fieldLines returns the lines from first to end, which hold the keys under a span.
func (w *writer) fieldLines(s *span, first, end int, have, want *Node) (lines []line) {
	column, written := 0, &Node{}
	for _, child := range s.children {
		lines = append(lines, w.keptLines(first, child.first)...)
		first, column = child.end, child.column
		old := have.child(child.key)
		wanted := want.entryFor(child.key)
		switch {
		case child.key == "<<" && w.expandAliases:
		case wanted == absentNode && have.Has(child.key):
			// The key itself has been removed, and not only emptied.
			if child.comment != "" {
				lines = append(lines, newLines(strings.Repeat(" ", column)+strings.TrimSpace(child.comment))...)
			}
		case wanted.FormerKey != "":
			renamed := w.valueLines(child, old, wanted)
			renamed[0].text = strings.Repeat(
				" ",
				column,
			) + emitScalar(
				wanted.Key,
				false,
			) + ":" + renamed[0].text[child.lead:]
			lines = append(lines, renamed...)
			written.Fields = append(written.Fields, &Node{Key: wanted.Key})
		case !old.IsBlank() && wanted.IsBlank() && child.comment == "" && !w.hasAdjacentComment(child):
		default:
			lines = append(lines, w.valueLines(child, old, wanted)...)
			written.Fields = append(written.Fields, &Node{Key: child.key})
		}
	}
	lines = append(lines, w.keptLines(first, end)...)
	rest := slices.DeleteFunc(slices.Clone(want.Fields), func(f *Node) bool {
		return written.Has(f.Key) || !w.expandAliases && Equal(f, have.child(f.Key)) // it comes with a "<<"
	})
	return append(lines, newLines(emitChildren(&Node{Fields: rest}, column)...)...)
}

// entryFor returns the entry that takes the line of a key: the one that was renamed from it, or else the one that has it.
func (n *Node) entryFor(key string) *Node {
	if i := slices.IndexFunc(n.Fields, func(f *Node) bool { return f.FormerKey == key && key != "" }); i >= 0 {
		return n.Fields[i]
	}
	if entry := n.child(key); entry.FormerKey == "" {
		return entry
	}
	return absentNode
}

// hasAdjacentComment reports a comment right above or below a key, which would lose its meaning without the key.
func (w *writer) hasAdjacentComment(s *span) bool {
	isNote := func(i int) bool {
		return i >= 0 && i < len(w.lines) && strings.HasPrefix(strings.TrimSpace(w.lines[i]), "#")
	}
	return isNote(s.first-1) || isNote(s.end)
}

// itemLines is fields for a list. The comment above an item moves with it.
func (w *writer) itemLines(s *span, first, end int, have, want *Node) (lines []line) {
	var spans []*span
	var old []*Node
	var above [][]line
	for i, child := range s.children[:min(len(s.children), len(have.Slots))] {
		if !have.Slots[i].IsBlank() {
			spans, old, above = append(
				spans,
				child,
			), append(
				old,
				have.Slots[i],
			), append(
				above,
				w.keptLines(first, child.first),
			)
			first = child.end
		}
	}
	if len(above) > 0 {
		lines, above[0] = above[0], nil // it is about the whole list
	}
	placeOf := map[int]int{}
	for i, item := range old {
		placeOf[item.Origin] = i
	}
	for _, wanted := range want.filledItems() {
		i, isOld := placeOf[wanted.Origin]
		if !isOld {
			lines = append(lines, newLines(emitNew(wanted, "-", s.children[0].column)...)...)
			continue
		}
		lines = append(lines, above[i]...)
		lines = append(lines, w.valueLines(spans[i], old[i], wanted)...)
		above[i] = nil
	}
	comments := slices.DeleteFunc(slices.Concat(above...), func(l line) bool { return strings.TrimSpace(l.text) == "" })
	return slices.Concat(lines, comments, w.keptLines(first, end))
}

// bracketLines changes texts where they stand. If more than texts has changed, it writes the brackets anew.
func (w *writer) bracketLines(s *span, lines []line, have, want *Node) []line {
	read := func() *Node {
		var texts []string
		for _, l := range lines {
			texts = append(texts, l.text)
		}
		texts[0] = "value:" + texts[0][s.lead:]
		root, _ := Plain.parseLines("", texts)
		return cmp.Or(root, absentNode).child("value")
	}
	anew := newLines(lines[0].text[:s.lead] + " " + emitInline(want) + s.comment)
	// Each round keeps the first replacement that leaves fewer differences.
	replace := func(left [][2]string) bool {
		old := regexp.MustCompile(`["']?` + regexp.QuoteMeta(left[0][0]) + `["']?`)
		for i, l := range lines {
			for _, at := range old.FindAllStringIndex(l.text, -1) {
				if i == 0 && at[0] < s.lead {
					continue
				}
				lines[i].text = l.text[:at[0]] + emitScalar(left[0][1], true) + l.text[at[1]:]
				if now, alike := changedTexts(read(), want); alike && len(now) < len(left) {
					return true
				}
			}
			lines[i] = l
		}
		return false
	}
	for left, alike := changedTexts(have, want); !alike || len(left) > 0; left, alike = changedTexts(read(), want) {
		if !alike || !replace(left) {
			return anew
		}
	}
	return lines
}

// changedTexts lists pairs of an old and a new text. alike is false if the trees differ in more than that.
func changedTexts(a, b *Node) (pairs [][2]string, alike bool) {
	if a.Text != "" && b.Text != "" && a.Text != b.Text {
		return [][2]string{{a.Text, b.Text}}, true
	}
	alike = a.Text == b.Text && len(a.List) == len(b.List)
	compare := func(x, y *Node) {
		more, same := changedTexts(x, y)
		pairs, alike = append(pairs, more...), alike && same
	}
	for i := range min(len(a.List), len(b.List)) {
		compare(a.List[i], b.List[i])
	}
	for _, key := range keysOf(a, b) {
		compare(a.child(key), b.child(key))
	}
	return pairs, alike
}
