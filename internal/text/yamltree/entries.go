package yamltree

import (
	"regexp"
	"strings"
)

// entry is a key or a list item as a reader sees it, also in a file that the parser refuses.
type entry struct {
	first, last int    // indexes of its lines: the later ones go on with its text
	lead        string // spaces, dashes and key
	value       string // the rest of the first line, without a note
}

var (
	entryLine   = regexp.MustCompile(`^(( *(?:- +|-$)*)(?:[\pL\pN_<][\pL\pM\pN_ ./()<-]*:(?: +|$))?)`)
	blockHeader = regexp.MustCompile(`^(?:[&!]\S+ +)?[|>][-+\d]{0,2}$`)
	noText      = regexp.MustCompile(`^(?:&\S+|!!\w+)?$`)
	keyLine     = regexp.MustCompile(`^ *(?:- +)?[a-z_]+:(?: |$)`)
	quotedStart      = regexp.MustCompile(`^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')`)
	trailingComment        = regexp.MustCompile(`(?:^| +)#(?: .*)?$`)
)

func entriesOf(lines []string) (entries []entry) {
	for i := 0; i < len(lines); i++ {
		if isBlankOrComment(lines[i]) || lines[i] == "---" || lines[i] == "..." {
			continue
		}
		m := entryLine.FindStringSubmatch(lines[i])
		e := entry{first: i, last: i, lead: m[1], value: withoutComment(lines[i][len(m[1]):])}
		column := len(m[2]) // of the key
		if m[1] == m[2] {
			column = indentOf(lines[i])
		}
		for next := i + 1; e.hasText() && next < len(lines); next++ {
			if strings.TrimSpace(lines[next]) == "" {
				continue
			}
			if indentOf(lines[next]) <= column ||
				!e.isBlock() && (keyLine.MatchString(lines[next]) || isBlankOrComment(lines[next])) {
				break
			}
			e.last = next
		}
		entries, i = append(entries, e), e.last
	}
	return entries
}

func withoutComment(value string) string {
	if strings.Contains(value, "#") {
		inQuotes := quotedStart.FindString(value)
		value = inQuotes + trailingComment.ReplaceAllString(value[len(inQuotes):], "")
	}
	return strings.TrimSpace(value)
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// isBlankOrComment is true of a note too.
func isBlankOrComment(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}

func (e entry) hasText() bool { return !noText.MatchString(e.value) }
func (e entry) hasKey() bool  { return strings.Contains(e.lead, ":") }
func (e entry) isBare() bool  { return strings.TrimSpace(e.lead) == "" }
func (e entry) isBlock() bool { return blockHeader.MatchString(e.value) }

// joinedText is the whole value on one line.
func (e entry) joinedText(lines []string) string {
	parts := []string{e.value}
	for _, line := range lines[e.first+1 : e.last+1] {
		parts = append(parts, strings.Fields(line)...)
	}
	return strings.Join(parts, " ")
}

// withQuotedText is the entry as one line that holds exactly that text.
func (e entry) withQuotedText(text string) string {
	if strings.ContainsAny(text, "\"\\\t") { // the parser stumbles over a tab in double quotes
		return e.lead + "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return e.lead + `"` + text + `"`
}
