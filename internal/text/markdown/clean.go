package markdown

import (
	"html"
	"regexp"
	"slices"
	"sort"
	"strings"
)

var (
	// A phone's keyboard makes one long dash of two short ones.
	commentOrFrame = regexp.MustCompile(
		`(?is)(?m:^[ \t]*)?<!(?:--|[—–]).*?(?:(?:--|[—–])>[ \t]*\n?|\z)|<iframe\b[^>]*>(?:[^<]*</iframe>)?`,
	)
	frameSource = regexp.MustCompile(`(?i)\bsrc\s*=\s*["'“]?(?:https?:)?(//[^\s"'”<>]+)`)
	youTubePlayer = regexp.MustCompile(`^//(?:www\.)?youtube(?:-nocookie)?\.com/embed/([\w-]+).*`)
)

// Cleaned is a text without its comments, and with a link in place of each pasted frame.
type Cleaned struct {
	Text     string
	Unclosed int // the line of a comment that has no end, and so hides the rest

	removed []int // the lines of Text after which, or in which, a typed line has gone
}

// Clean takes a text as it was typed.
func Clean(typed string) (c Cleaned) {
	if !strings.Contains(typed, "<") {
		return Cleaned{Text: typed}
	}
	var out strings.Builder
	done, line := 0, 1
	for _, at := range commentOrFrame.FindAllStringIndex(typed, -1) {
		out.WriteString(typed[done:at[0]])
		line += strings.Count(typed[done:at[0]], "\n")
		match := typed[at[0]:at[1]]
		switch bare := strings.TrimSpace(match); {
		case bare[1] != '!':
			out.WriteString(linkInPlaceOf(match))
		case !strings.HasSuffix(bare, ">"):
			c.Unclosed = c.Line(line)
		case at[0] > 0 && typed[at[0]-1] != '\n': // it has no line to itself
			match = strings.TrimRight(match, " \t\n")
		}
		c.removed = append(c.removed, slices.Repeat([]int{line}, strings.Count(match, "\n"))...)
		done = at[0] + len(match)
	}
	c.Text = out.String() + typed[done:]
	return c
}

func linkInPlaceOf(frame string) string {
	src := frameSource.FindStringSubmatch(frame)
	if src == nil {
		return strings.ReplaceAll(frame, "\n", " ")
	}
	address := youTubePlayer.ReplaceAllString(html.UnescapeString(src[1]), "//www.youtube.com/watch?v=$1")
	host, _, _ := strings.Cut(strings.TrimPrefix(address[2:], "www."), "/")
	if strings.Contains(address, "/maps") {
		host += "/maps"
	}
	return "[" + host + "](<https:" + address + ">)"
}

// Line is the typed line of a line of the text. Both count from 1.
func (c Cleaned) Line(line int) int { return line + sort.SearchInts(c.removed, line+1) }

var groupedDigits = regexp.MustCompile(`(?:\+ ?)?\d{2,}(?: \d{2,})+\b`)

// KeepNumbersInOrder is for right-to-left text, in which the groups of a phone number would run from the right.
func KeepNumbersInOrder(text string) string {
	return groupedDigits.ReplaceAllString(text, "\u2066$0\u2069")
}
