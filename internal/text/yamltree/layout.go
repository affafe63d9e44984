package yamltree

import (
	"regexp"
	"strings"

	"github.com/goccy/go-yaml"
)

// A span is the lines of one key or list item. The parser knows where a value starts, but not where it ends.
type span struct {
	first, end int // end is the line after its last
	column     int
	lead       int // where its key or dash ends in the first line
	key        string
	value      string // what follows the lead on that line, without the comment
	comment    string // with the spaces before it
	children   []*span
}

var (
	dashLead  = regexp.MustCompile(`^-( +|$)`)
	keyLead   = regexp.MustCompile(`^("(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[^\s"'\[{#&*|>!](?:[^#]|\S#)*?) *:(?: +|$)`)
	quotedOrBracketed  = regexp.MustCompile(`^(?:[&!]\S+ +)?(?:"(?:[^"\\]|\\.)*(?:"|$)|'(?:[^']|'')*(?:'|$)|[\[{].*[\]}])`)
	commentAtEnd   = regexp.MustCompile(`(?:^|\s+)#.*$`)
	closingBracket   = regexp.MustCompile(`^\s*[\]}]`)
	docMarker = regexp.MustCompile(`^(?:---|\.\.\.|%\w+)(?:\s|$)`)
)

func layoutOf(lines []string) *span {
	root := &span{column: -1, end: len(lines)}
	open := []*span{root}
	for i := 0; i < len(lines); i++ {
		if isBlankOrComment(lines[i]) || docMarker.MatchString(lines[i]) {
			continue
		}
		at, started := indentOf(lines[i]), false
		for s := leadAt(lines[i], at); s != nil; s = leadAt(lines[i], at) {
			// A list may stand at the column of its key.
			for top := open[len(open)-1]; top.column > s.column || top.column == s.column && (s.key != "" || top.key == ""); top = open[len(open)-1] {
				open = open[:len(open)-1]
			}
			s.first, started = i, true
			open[len(open)-1].children = append(open[len(open)-1].children, s)
			open, at = append(open, s), s.lead+indentOf(lines[i][s.lead:])
			if s.key != "" {
				break
			}
		}
		s, rest := open[len(open)-1], lines[i][at:]
		quoted := quotedOrBracketed.FindString(rest)
		value := strings.TrimSpace(quoted + commentAtEnd.ReplaceAllString(rest[len(quoted):], ""))
		if s.value = value; started {
			s.comment = strings.TrimRight(strings.TrimPrefix(rest, value), " ")
		}
		if strings.HasPrefix(s.comment, "#") {
			s.comment = " " + s.comment
		}
		if !noText.MatchString(value) {
			i = lastLineOfText(lines, i, s)
		}
		for _, outer := range open[1:] {
			outer.end = i + 1
		}
	}
	return root
}

func leadAt(line string, at int) *span {
	if dashLead.MatchString(line[at:]) {
		return &span{column: at, lead: at + 1}
	}
	m := keyLead.FindStringSubmatch(line[at:])
	if m == nil {
		return nil
	}
	key := m[1]
	if key[0] == '"' || key[0] == '\'' {
		_ = yaml.Unmarshal([]byte(m[1]), &key) // the file has been read
	}
	return &span{column: at, lead: at + len(strings.TrimRight(m[0], " ")), key: key}
}

func lastLineOfText(lines []string, last int, s *span) int {
	isBlock := blockHeader.MatchString(s.value)
	indent := s.column + 1
	for i := last + 1; i < len(lines); i++ {
		switch {
		case strings.TrimSpace(lines[i]) == "" || !isBlock && isBlankOrComment(lines[i]):
		case indentOf(lines[i]) >= indent || !isBlock && closingBracket.MatchString(lines[i]):
			if isBlock && last == s.first {
				indent = indentOf(lines[i])
			}
			last = i
		default:
			return last
		}
	}
	return last
}
