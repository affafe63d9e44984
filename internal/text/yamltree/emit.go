package yamltree

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// NormaliseText is a typed text as a file gives it back.
func NormaliseText(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' || r == utf8.RuneError || r == '\ufeff' {
			return -1
		}
		return r
	}, lineEnds.Replace(text))
	return strings.TrimSpace(blankEnding.ReplaceAllString(norm.NFC.String(text), ""))
}

var (
	plainText   = regexp.MustCompile(`^[\pL\pN₹+/(][^\t\n"\\\x{a0}\x{2028}\x{2029}]*$`)
	notPlain    = regexp.MustCompile(`: |:$|\s#|^(?i:null)$|<<`)
	notInABlock = regexp.MustCompile("[\t\u00a0\u2028\u2029]|```")
)

// emitInline writes a value on one line, as between brackets.
func emitInline(n *Node) string {
	var parts []string
	switch {
	case len(n.List) > 0:
		for _, item := range n.filledItems() {
			parts = append(parts, emitInline(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case len(n.Fields) > 0:
		for _, f := range n.Fields {
			if !f.IsBlank() {
				parts = append(parts, emitScalar(f.Key, true)+": "+emitInline(f))
			}
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return emitScalar(n.Text, true)
}

func emitScalar(text string, inBrackets bool) string {
	if plainText.MatchString(text) && !notPlain.MatchString(text) &&
		(!inBrackets || !strings.ContainsAny(text, ",[]{}:")) {
		return text
	}
	return strconv.Quote(text)
}

// emit writes a value after its lead, which is a key or a dash at a column. comment ends the first line.
func emit(lead string, n *Node, column int, comment string) []string {
	inner := strings.Repeat(" ", column+2)
	switch {
	case len(n.List)+len(n.Fields) > 0:
		below := emitChildren(n, column+2)
		if strings.HasSuffix(lead, "-") && comment == "" && len(below) > 0 && !isBlankOrComment(below[0]) {
			below[0] = lead + " " + strings.TrimPrefix(below[0], inner)
			return below
		}
		return append([]string{lead + comment}, below...)
	case strings.Contains(n.Text, "\n") && !notInABlock.MatchString(n.Text) && entryLine.FindStringSubmatch(lead)[1] == lead:
		lines := []string{lead + " |" + comment}
		for line := range strings.SplitSeq(n.Text, "\n") {
			lines = append(lines, strings.TrimRight(inner+line, " "))
		}
		return lines
	}
	return []string{lead + " " + emitScalar(n.Text, false) + comment}
}

func emitChildren(n *Node, column int) (lines []string) {
	for _, item := range n.List {
		if !item.IsBlank() {
			lines = append(lines, emitNew(item, "-", column)...)
		}
	}
	for _, f := range n.Fields {
		if !f.IsBlank() || f.Note == KeepEmpty {
			lines = append(lines, emitNew(f, emitScalar(f.Key, false)+":", column)...)
		}
	}
	return lines
}

// Keep, as the Note of a new key, has it written although it is empty: for somebody to fill in.
const KeepEmpty = "\x00"

func emitNew(n *Node, lead string, column int) (lines []string) {
	indent := strings.Repeat(" ", column)
	for line := range strings.Lines(strings.TrimPrefix(n.Note, KeepEmpty)) {
		lines = append(lines, strings.TrimRight(indent+"# "+line, " \n"))
	}
	return append(lines, emit(indent+lead, n, column, "")...)
}
