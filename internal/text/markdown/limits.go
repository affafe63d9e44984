package markdown

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"camp/internal/text/validation"
)

// The limits of one text. Beyond them, the parser takes seconds or hundreds of megabytes.
const (
	maxLines   = 5000
	maxCells   = 10_000
	maxNesting = 10
	// For the lines between two empty ones.
	maxBlockLength = 20_000 // characters
	maxBlockSigns   = 1000
)

// Check returns the first line at which a text passes a limit, and what to do about it.
func Check(source string) (line int, err error) {
	var length, signs, columns, cells int
	for text := range strings.Lines(source) {
		line++
		if strings.TrimSpace(text) == "" {
			length, signs, columns = 0, 0, 0
		}
		length, signs = length+utf8.RuneCountInString(text), signs+countSigns(text)
		if strings.Contains(text, "-") && strings.Trim(text, "|:-> \t\n") == "" {
			columns = max(columns, strings.Count(text, "|"))
		}
		cells += columns
		switch {
		case line > maxLines:
			return line, validation.New(validation.TooManyLines)
		case length > maxBlockLength:
			return line, validation.New(validation.BlockTooLong)
		case signs > maxBlockSigns:
			return line, validation.New(validation.TooManySigns)
		case cells > maxCells:
			return line, validation.New(validation.TooManyCells)
		case nestingDepth(text) > maxNesting:
			return line, validation.New(validation.QuotesNestedTooDeeply)
		}
	}
	return 0, nil
}

// countSigns counts a run of stars or a line to write on as one.
func countSigns(text string) (n int) {
	for i := range len(text) {
		if c := text[i]; c == '[' || c == ']' || c == '<' ||
			strings.IndexByte("*_~`", c) >= 0 && (i == 0 || text[i-1] != c) {
			n++
		}
	}
	return n
}

var quoteOrListMark = regexp.MustCompile(`^[ \t]*(?:>|(?:[-*+]|\d+[.)])[ \t\x{a0}])`)

func nestingDepth(text string) (depth int) {
	if strings.Trim(text, "- \t\n") == "" || strings.Trim(text, "* \t\n") == "" {
		return len(text) / 200 // a rule, however it is spaced
	}
	for ; depth <= maxNesting; depth++ {
		mark := quoteOrListMark.FindString(text)
		if mark == "" {
			break
		}
		text = text[len(mark):]
	}
	return depth
}
