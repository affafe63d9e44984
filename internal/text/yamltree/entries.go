package yamltree

import (
	"regexp"
	"strings"
)

// entry is a key or a list item as a person sees it. Entries are found without the parser, so they also exist for a
// file that the parser refuses.
//
// In the line "  - name: Ridge # the best", the lead is "  - name: " and the value is "Ridge".
type entry struct {
	first int    // The index of the entry's first line.
	last  int    // The index of its last line. The lines after the first continue its text.
	lead  string // The indentation, the dashes and the key.
	value string // The rest of the first line, without a comment.
}

var (
	// entryLine matches every line. Group 1 is the lead, and group 2 is the part of the lead before the key.
	entryLine = regexp.MustCompile(`^(( *(?:- +|-$)*)(?:[\pL\pN_<][\pL\pM\pN_ ./()<-]*:(?: +|$))?)`)
	// blockHeader matches a value such as "|" or ">-", which says that the text is on the lines below.
	blockHeader = regexp.MustCompile(`^(?:[&!]\S+ +)?[|>][-+\d]{0,2}$`)
	// noText matches a value that is empty, or is only an anchor or a tag.
	noText = regexp.MustCompile(`^(?:&\S+|!!\w+)?$`)
	// keyLine matches a line whose key is spelt like those that the program defines.
	keyLine = regexp.MustCompile(`^ *(?:- +)?[a-z_]+:(?: |$)`)
	// quotedStart matches a text in straight quotes at the start of a value.
	quotedStart = regexp.MustCompile(`^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')`)
	// trailingComment matches a comment that has a space after its "#". It does not match the "#1" in "The #1 camp".
	trailingComment = regexp.MustCompile(`(?:^| +)#(?: .*)?$`)
)

// entriesOf divides the lines of a file into entries.
func entriesOf(lines []string) []entry {
	var entries []entry
	for i := 0; i < len(lines); i++ {
		if isBlankOrComment(lines[i]) || lines[i] == "---" || lines[i] == "..." {
			continue
		}
		entry := entryAt(lines, i)
		entries = append(entries, entry)
		i = entry.last
	}
	return entries
}

// entryAt reads the entry that starts at lines[first].
func entryAt(lines []string, first int) entry {
	match := entryLine.FindStringSubmatch(lines[first])
	lead := match[1]
	beforeKey := match[2]
	found := entry{first: first, last: first, lead: lead, value: withoutComment(lines[first][len(lead):])}
	if !found.hasText() {
		return found
	}

	// The text continues on the lines that are indented further than its key, or than its line if it has no key.
	column := len(beforeKey)
	if !found.hasKey() {
		column = indentOf(lines[first])
	}
	for i := first + 1; i < len(lines); i++ {
		line := lines[i]
		if strings.TrimSpace(line) == "" {
			continue
		}
		// Within a block, a line that looks like a key or a comment is still text.
		isKeyOrComment := !found.isBlock() && (keyLine.MatchString(line) || isBlankOrComment(line))
		if indentOf(line) <= column || isKeyOrComment {
			break
		}
		found.last = i
	}
	return found
}

// lineNumber is the number of the entry's first line, counted from 1.
func (e entry) lineNumber() int { return e.first + 1 }

// hasText reports whether the entry's value starts on its first line.
func (e entry) hasText() bool { return !noText.MatchString(e.value) }

func (e entry) hasKey() bool { return strings.Contains(e.lead, ":") }

// isBare reports whether the entry has neither a key nor a dash.
func (e entry) isBare() bool { return strings.TrimSpace(e.lead) == "" }

// isBlock reports whether the entry's text is on the lines below a "|" or a ">".
func (e entry) isBlock() bool { return blockHeader.MatchString(e.value) }

// joinedText returns the entry's whole value as one line.
func (e entry) joinedText(lines []string) string {
	parts := []string{e.value}
	for _, line := range lines[e.first+1 : e.last+1] {
		parts = append(parts, strings.Fields(line)...)
	}
	return strings.Join(parts, " ")
}

// quoteText puts quotes around a text of one line, so that YAML reads exactly that text. It uses no backslash
// escapes, because the owner is asked to type the result.
func quoteText(text string) string {
	// Double quotes would need an escape for a quote or a backslash, and the parser mishandles a tab in them.
	if strings.ContainsAny(text, "\"\\\t") {
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return `"` + text + `"`
}

// withoutComment removes the comment from the end of a value. A "#" between quotes starts no comment.
func withoutComment(value string) string {
	if strings.Contains(value, "#") {
		quoted := quotedStart.FindString(value)
		value = quoted + trailingComment.ReplaceAllString(value[len(quoted):], "")
	}
	return strings.TrimSpace(value)
}

// indentOf counts the spaces at the start of a line.
func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func isBlankOrComment(line string) bool {
	return strings.TrimSpace(line) == "" || isComment(line)
}

func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "#") }

// startsWithAny reports whether the first character of a text is one of the given characters.
func startsWithAny(text, characters string) bool { return strings.IndexAny(text, characters) == 0 }
