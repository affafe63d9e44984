package yamltree

import (
	"regexp"
	"strings"

	"github.com/goccy/go-yaml"
)

// span holds the lines of one key or list item. Write needs spans, because the parser says where a value starts but
// not where it ends. Unlike entries, spans form a tree, and they are made only for a file that is valid YAML.
//
// A list item that starts with a key has two spans on one line:
//
//	tents:                  "tents" has the lines 0 to 2. Its one child is the item.
//	  - name: Ridge # best  The item has the lines 1 and 2. Its children are "name" and "price".
//	    price: 9
//
// The span of "name" has the column 4, the leadEnd 9, the value "Ridge" and the comment " # best".
type span struct {
	first    int    // The index of the first line.
	end      int    // The index of the line after the last.
	column   int    // Where the key or the dash starts in the first line.
	leadEnd  int    // Where the key, with its colon, or the dash ends in the first line.
	key      string // It is empty for a list item.
	value    string // What follows the key or the dash, without the comment.
	comment  string // The comment of the first line, with the spaces before it.
	children []*span
}

var (
	// dashLead matches the dash of a list item.
	dashLead = regexp.MustCompile(`^-( +|$)`)
	// keyLead matches a key and its colon. Its group is the key, with any quotes.
	keyLead = regexp.MustCompile(`^("(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[^\s"'\[{#&*|>!](?:[^#]|\S#)*?) *:(?: +|$)`)
	// quotedOrBracketed matches the start of a value that is in quotes or brackets, where a "#" starts no comment.
	quotedOrBracketed = regexp.MustCompile(
		`^(?:[&!]\S+ +)?(?:"(?:[^"\\]|\\.)*(?:"|$)|'(?:[^']|'')*(?:'|$)|[\[{].*[\]}])`,
	)
	// commentAtEnd matches all that YAML takes for a comment, which is more than trailingComment matches.
	commentAtEnd = regexp.MustCompile(`(?:^|\s+)#.*$`)
	// closingBracket matches a line that starts with "]" or "}".
	closingBracket = regexp.MustCompile(`^\s*[\]}]`)
	// docMarker matches "---", "..." and a directive such as "%YAML 1.2".
	docMarker = regexp.MustCompile(`^(?:---|\.\.\.|%\w+)(?:\s|$)`)
)

func (s *span) isListItem() bool { return s.key == "" }

// canContain reports whether a later span is indented so that it belongs to s.
func (s *span) canContain(later *span) bool {
	if s.column == later.column {
		// YAML lets the dashes of a list stand in the same column as the list's key.
		return later.isListItem() && !s.isListItem()
	}
	return s.column < later.column
}

// layoutOf returns the span of a whole file. Its children are the file's top-level keys.
func layoutOf(lines []string) *span {
	root := &span{column: -1, end: len(lines)}
	stack := spanStack{open: []*span{root}}
	for i := 0; i < len(lines); i++ {
		if isBlankOrComment(lines[i]) || docMarker.MatchString(lines[i]) {
			continue
		}
		rest, startsSpan := stack.pushSpansOf(lines[i], i)
		value, comment := splitComment(rest)

		// A line that starts no span holds the value of the key or dash above it.
		current := stack.top()
		current.value = value
		if startsSpan {
			current.comment = comment
		}
		if !noText.MatchString(value) {
			i = lastLineOfText(lines, i, current)
		}
		stack.extendTo(i + 1)
	}
	return root
}

// spanStack holds the spans that contain the current line, from the root to the innermost.
type spanStack struct{ open []*span }

func (s *spanStack) top() *span { return s.open[len(s.open)-1] }

// pushSpansOf starts a span for each dash at the start of a line, and one for the key after them. It returns the rest
// of the line, and whether it has started any span.
func (s *spanStack) pushSpansOf(line string, index int) (rest string, startsSpan bool) {
	column := indentOf(line)
	for {
		next := spanAt(line, column)
		if next == nil {
			return line[column:], startsSpan
		}
		next.first = index
		s.push(next)
		startsSpan = true
		column = next.leadEnd + indentOf(line[next.leadEnd:])
		if !next.isListItem() {
			return line[column:], startsSpan
		}
	}
}

// push closes the spans that cannot contain a new span, and makes it a child of the innermost span that can.
func (s *spanStack) push(child *span) {
	for !s.top().canContain(child) {
		s.open = s.open[:len(s.open)-1]
	}
	parent := s.top()
	parent.children = append(parent.children, child)
	s.open = append(s.open, child)
}

// extendTo moves the end of every open span but the root, which always ends with the file.
func (s *spanStack) extendTo(end int) {
	for _, open := range s.open[1:] {
		open.end = end
	}
}

// spanAt returns a span for the dash or the key at a column of a line, or nil if there is neither.
func spanAt(line string, column int) *span {
	if dashLead.MatchString(line[column:]) {
		return &span{column: column, leadEnd: column + 1}
	}
	match := keyLead.FindStringSubmatch(line[column:])
	if match == nil {
		return nil
	}
	key := match[1]
	if startsWithAny(key, `"'`) {
		_ = yaml.Unmarshal([]byte(match[1]), &key) // This removes the quotes. The parser has already accepted the key.
	}
	keyWithColon := strings.TrimRight(match[0], " ")
	return &span{column: column, leadEnd: column + len(keyWithColon), key: key}
}

// splitComment divides what follows a key or a dash into the value and the comment. The comment starts with a space,
// so that it can be put after another value.
func splitComment(rest string) (value, comment string) {
	enclosed := quotedOrBracketed.FindString(rest)
	value = strings.TrimSpace(enclosed + commentAtEnd.ReplaceAllString(rest[len(enclosed):], ""))
	comment = strings.TrimRight(strings.TrimPrefix(rest, value), " ")
	if strings.HasPrefix(comment, "#") {
		comment = " " + comment
	}
	return value, comment
}

// lastLineOfText returns the index of the last line of a span's value, which starts at lines[start].
func lastLineOfText(lines []string, start int, s *span) int {
	isBlock := blockHeader.MatchString(s.value)
	minIndent := s.column + 1
	last := start
	for i := start + 1; i < len(lines); i++ {
		line := lines[i]
		// Within a block, a line that starts with "#" is text, such as a Markdown heading.
		isRealComment := !isBlock && isComment(line)
		if strings.TrimSpace(line) == "" || isRealComment {
			continue
		}
		closesBrackets := !isBlock && closingBracket.MatchString(line)
		if indentOf(line) < minIndent && !closesBrackets {
			break
		}
		if isBlock && last == s.first {
			// The first line of a block sets the indentation for the rest of it.
			minIndent = indentOf(line)
		}
		last = i
	}
	return last
}
