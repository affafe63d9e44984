package markdown

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"camp/internal/text/validation"
)

// The limits of one text. Beyond them, the parser takes seconds or hundreds of megabytes.
const (
	mostLines   = 5000
	mostCells   = 10_000
	mostNesting = 10
	// For the lines between two empty ones.
	mostInBlock = 20_000 // characters
	mostSigns   = 1000
)

// Check returns the first line at which a text passes a limit, and what to do about it.
func Check(source string) (line int, err error) {
	var length, signs, columns, cells int
	for text := range strings.Lines(source) {
		line++
		if strings.TrimSpace(text) == "" {
			length, signs, columns = 0, 0, 0
		}
		length, signs = length+utf8.RuneCountInString(text), signs+signsIn(text)
		if strings.Contains(text, "-") && strings.Trim(text, "|:-> \t\n") == "" {
			columns = max(columns, strings.Count(text, "|"))
		}
		cells += columns
		switch {
		case line > mostLines:
			return line, validation.New(validation.TooManyLines)
		case length > mostInBlock:
			return line, validation.New(validation.BlockTooLong)
		case signs > mostSigns:
			return line, validation.New(validation.TooManySigns)
		case cells > mostCells:
			return line, validation.New(validation.TooManyCells)
		case nesting(text) > mostNesting:
			return line, validation.New(validation.QuotesNestedTooDeeply)
		}
	}
	return 0, nil
}

// signsIn counts a run of stars or a line to write on as one.
func signsIn(text string) (n int) {
	for i := range len(text) {
		if c := text[i]; c == '[' || c == ']' || c == '<' ||
			strings.IndexByte("*_~`", c) >= 0 && (i == 0 || text[i-1] != c) {
			n++
		}
	}
	return n
}

var opener = regexp.MustCompile(`^[ \t]*(?:>|(?:[-*+]|\d+[.)])[ \t\x{a0}])`)

func nesting(text string) (depth int) {
	if strings.Trim(text, "- \t\n") == "" || strings.Trim(text, "* \t\n") == "" {
		return len(text) / 200 // a rule, however it is spaced
	}
	for ; depth <= mostNesting; depth++ {
		mark := opener.FindString(text)
		if mark == "" {
			break
		}
		text = text[len(mark):]
	}
	return depth
}
