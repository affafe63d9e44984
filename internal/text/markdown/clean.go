package markdown

import (
	"html"
	"regexp"
	"sort"
	"strings"
)

var (
	// commentOrFrame matches an HTML comment, even one that is never closed, or an <iframe>. A comment may have a long
	// dash in place of "--", because a phone's keyboard makes one long dash of two short ones.
	commentOrFrame = regexp.MustCompile(
		`(?is)(?m:^[ \t]*)?<!(?:--|[—–]).*?(?:(?:--|[—–])>[ \t]*\n?|\z)|<iframe\b[^>]*>(?:[^<]*</iframe>)?`,
	)
	// frameSource matches the attribute src of a frame. Its group is the address from the "//" on.
	frameSource = regexp.MustCompile(`(?i)\bsrc\s*=\s*["'“]?(?:https?:)?(//[^\s"'”<>]+)`)
	// youTubePlayer matches the address of an embedded YouTube video. Its group is the video's id.
	youTubePlayer = regexp.MustCompile(`^//(?:www\.)?youtube(?:-nocookie)?\.com/embed/([\w-]+).*`)
)

// Cleaned is a text without its comments, and with a link in place of each pasted frame.
type Cleaned struct {
	Text string
	// UnclosedCommentLine is the typed line of a comment that has no end, and so hides the rest of the text. It is 0 if there is
	// no such comment.
	UnclosedCommentLine int

	// removedBreaks has one element for each line break that was removed: the line of Text in which it stood.
	removedBreaks []int
}

// Clean removes the comments from a typed text, and replaces each frame, such as an embedded video, by a link.
func Clean(typed string) Cleaned {
	if !strings.Contains(typed, "<") {
		return Cleaned{Text: typed}
	}
	var cleaned Cleaned
	var out strings.Builder
	next := 0 // The offset in typed up to which it has been handled.
	line := 1 // The current line of the cleaned text.
	for _, match := range commentOrFrame.FindAllStringIndex(typed, -1) {
		start := match[0]
		out.WriteString(typed[next:start])
		line += strings.Count(typed[next:start], "\n")

		removed := typed[start:match[1]]
		tag := strings.TrimSpace(removed)
		startsLine := start == 0 || typed[start-1] == '\n'
		switch {
		case !strings.HasPrefix(tag, "<!"):
			out.WriteString(linkInPlaceOf(removed))
		case !strings.HasSuffix(tag, ">"):
			cleaned.UnclosedCommentLine = cleaned.TypedLine(line)
		case !startsLine:
			// The comment follows other text, so the spaces and the line break after it must stay.
			removed = strings.TrimRight(removed, " \t\n")
		}
		for range strings.Count(removed, "\n") {
			cleaned.removedBreaks = append(cleaned.removedBreaks, line)
		}
		next = start + len(removed)
	}
	cleaned.Text = out.String() + typed[next:]
	return cleaned
}

// linkInPlaceOf returns a Markdown link to what a frame shows. A frame without an address stays as text, on one line.
func linkInPlaceOf(frame string) string {
	match := frameSource.FindStringSubmatch(frame)
	if match == nil {
		return strings.ReplaceAll(frame, "\n", " ")
	}
	address := youTubePlayer.ReplaceAllString(html.UnescapeString(match[1]), "//www.youtube.com/watch?v=$1")
	hostAndPath := strings.TrimPrefix(address, "//")
	label, _, _ := strings.Cut(strings.TrimPrefix(hostAndPath, "www."), "/")
	if strings.Contains(address, "/maps") {
		label += "/maps"
	}
	return "[" + label + "](<https:" + address + ">)"
}

// TypedLine turns a line number of the cleaned text into the line number of the typed text. Both count from 1.
func (c Cleaned) TypedLine(line int) int {
	removedSoFar := sort.SearchInts(c.removedBreaks, line+1)
	return line + removedSoFar
}

// groupedDigits matches a number that has spaces in it, such as a phone number.
var groupedDigits = regexp.MustCompile(`(?:\+ ?)?\d{2,}(?: \d{2,})+\b`)

// KeepNumbersInOrder marks each phone number in a right-to-left text as left-to-right. Without the invisible marks,
// a browser would show the number's groups of digits in reverse order.
func KeepNumbersInOrder(text string) string {
	const leftToRightIsolate = "\u2066"
	const endOfIsolate = "\u2069"
	return groupedDigits.ReplaceAllString(text, leftToRightIsolate+"$0"+endOfIsolate)
}
