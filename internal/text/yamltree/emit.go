package yamltree

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// This file makes the YAML for values that have no lines in the file yet, or whose lines cannot be kept.

// KeepEmpty is a special Node.Note. A new key that has it is written even if it has no value, so that somebody can
// fill it in.
const KeepEmpty = "\x00"

// indentWidth is the number of spaces by which new lines are indented below their key.
const indentWidth = 2

var (
	// plainText matches a text of one line that may need no quotes. notPlain has the exceptions.
	plainText = regexp.MustCompile(`^[\pL\pN₹+/(][^\t\n"\\\x{a0}\x{2028}\x{2029}]*$`)
	// notPlain matches what YAML would take for a key, a comment, no value or a merge.
	notPlain = regexp.MustCompile(`: |:$|\s#|^(?i:null)$|<<`)
	// notInABlock matches what the repairs or the parser might change in a text that stands below a "|".
	notInABlock = regexp.MustCompile("[\t\u00a0\u2028\u2029]|```")
)

// NormaliseText returns a text as it will be after it has been written to a file and read again. Use it on text from
// a form, because Write refuses a tree that does not read back exactly.
func NormaliseText(text string) string {
	return strings.TrimSpace(normaliseLines(lineEnds.Replace(text)))
}

// normaliseLines is the part of NormaliseText that changes single lines. It adds and removes no line.
func normaliseLines(text string) string {
	text = strings.Map(dropUnwritable, text)
	text = norm.NFC.String(text)
	return blankEnding.ReplaceAllString(text, "")
}

// dropUnwritable is a mapping for strings.Map that drops the characters that a file cannot hold.
func dropUnwritable(r rune) rune {
	const byteOrderMark = '\ufeff'
	isControl := unicode.IsControl(r) && r != '\n' && r != '\t'
	if isControl || r == utf8.RuneError || r == byteOrderMark {
		return -1
	}
	return r
}

func spaces(count int) string { return strings.Repeat(" ", count) }

// emitScalar returns a text as YAML, with quotes if it needs them.
func emitScalar(text string) string {
	if plainText.MatchString(text) && !notPlain.MatchString(text) {
		return text
	}
	return strconv.Quote(text)
}

// emitScalarInBrackets is like emitScalar, for a text between brackets, where more characters need quotes.
func emitScalarInBrackets(text string) string {
	if strings.ContainsAny(text, ",[]{}:") {
		return strconv.Quote(text)
	}
	return emitScalar(text)
}

// emitInline returns a value as one line, such as "{name: Gala, days: [Friday, Saturday]}".
func emitInline(node *Node) string {
	var parts []string
	switch {
	case len(node.List) > 0:
		for _, item := range node.filledItems() {
			parts = append(parts, emitInline(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case len(node.Fields) > 0:
		for _, field := range node.Fields {
			if !field.IsBlank() {
				parts = append(parts, emitScalarInBrackets(field.Key)+": "+emitInline(field))
			}
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return emitScalarInBrackets(node.Text)
}

// emit returns the lines of a key or a list item. The lead is the first line up to its colon or dash, such as
// "  price:" or "  -", and column is where the key or the dash starts. The comment is put at the end of the first line.
func emit(lead string, node *Node, column int, comment string) []string {
	switch {
	case len(node.List) > 0 || len(node.Fields) > 0:
		return emitNested(lead, node, column, comment)
	case fitsInBlock(lead, node.Text):
		lines := []string{lead + " |" + comment}
		for line := range strings.SplitSeq(node.Text, "\n") {
			lines = append(lines, strings.TrimRight(spaces(column+indentWidth)+line, " "))
		}
		return lines
	}
	return []string{lead + " " + emitScalar(node.Text) + comment}
}

// emitNested is the part of emit for a list or a map.
func emitNested(lead string, node *Node, column int, comment string) []string {
	innerColumn := column + indentWidth
	children := emitChildren(node, innerColumn)

	// A list item's first child shares the line of the dash, as in "- name: Ridge", unless a comment is in the way.
	isPlainDash := strings.HasSuffix(lead, "-") && comment == ""
	if isPlainDash && len(children) > 0 && !isBlankOrComment(children[0]) {
		children[0] = lead + " " + strings.TrimPrefix(children[0], spaces(innerColumn))
		return children
	}
	return append([]string{lead + comment}, children...)
}

// fitsInBlock reports whether a text has several lines, and can be written below a "|". The lead must be one that
// entryLine matches. Otherwise, repair would not know that the lines below are text, and might change them.
func fitsInBlock(lead, text string) bool {
	if !strings.Contains(text, "\n") || notInABlock.MatchString(text) {
		return false
	}
	return entryLine.FindStringSubmatch(lead)[1] == lead
}

// emitChildren returns the lines of a node's items or keys, and leaves out the blank ones.
func emitChildren(node *Node, column int) []string {
	var lines []string
	for _, item := range node.List {
		if !item.IsBlank() {
			lines = append(lines, emitNew(item, "-", column)...)
		}
	}
	for _, field := range node.Fields {
		if !field.IsBlank() || field.Note == KeepEmpty {
			lines = append(lines, emitNew(field, emitScalar(field.Key)+":", column)...)
		}
	}
	return lines
}

// emitNew returns the lines of a new key or list item, with its Note as a comment above them.
func emitNew(node *Node, keyOrDash string, column int) []string {
	var lines []string
	indent := spaces(column)
	for noteLine := range strings.Lines(strings.TrimPrefix(node.Note, KeepEmpty)) {
		lines = append(lines, strings.TrimRight(indent+"# "+noteLine, " \n"))
	}
	return append(lines, emit(indent+keyOrDash, node, column, "")...)
}
