package markdown

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"camp/internal/text/validation"
)

// These are the limits of one text. Beyond them, the parser takes seconds or hundreds of megabytes.
const (
	maxLines   = 5000
	maxCells   = 10_000
	maxNesting = 10
)

// These are the limits of one block, which here means the lines between two empty lines.
const (
	maxBlockLength = 20_000 // In characters.
	maxBlockSigns  = 1000   // See countSigns.
)

// Check returns the first line at which a text passes a limit, and a validation.Reason that says what to do about it.
func Check(source string) (line int, err error) {
	var block blockSize
	cells := 0
	for text := range strings.Lines(source) {
		line++
		if strings.TrimSpace(text) == "" {
			block = blockSize{}
		}
		block.addLine(text)
		cells += block.columns // The parser fills every row of a table up to the width of its header.

		switch {
		case line > maxLines:
			return line, validation.New(validation.TooManyLines)
		case block.length > maxBlockLength:
			return line, validation.New(validation.BlockTooLong)
		case block.signs > maxBlockSigns:
			return line, validation.New(validation.TooManySigns)
		case cells > maxCells:
			return line, validation.New(validation.TooManyCells)
		case nestingDepth(text) > maxNesting:
			return line, validation.New(validation.QuotesNestedTooDeeply)
		}
	}
	return 0, nil
}

// blockSize measures the lines since the last empty line.
type blockSize struct {
	length  int
	signs   int
	columns int // An estimate of the width of the block's table, or 0 if it has none.
}

func (b *blockSize) addLine(line string) {
	b.length += utf8.RuneCountInString(line)
	b.signs += countSigns(line)
	if isTableDivider(line) {
		b.columns = max(b.columns, strings.Count(line, "|"))
	}
}

// isTableDivider reports whether a line looks like the one below a table's header, such as "|---|--:|".
func isTableDivider(line string) bool {
	return strings.Contains(line, "-") && strings.Trim(line, "|:-> \t\n") == ""
}

// countSigns counts the characters that may start or end markup. A run such as "*****", or a line "_____" to write
// on, counts as one sign.
func countSigns(line string) int {
	count := 0
	for i := range len(line) {
		switch line[i] {
		case '[', ']', '<':
			count++
		case '*', '_', '~', '`':
			if i == 0 || line[i-1] != line[i] {
				count++
			}
		}
	}
	return count
}

// quoteOrListMark matches the "> ", "- " or "1. " that starts a quotation or a list item.
var quoteOrListMark = regexp.MustCompile(`^[ \t]*(?:>|(?:[-*+]|\d+[.)])[ \t\x{a0}])`)

// nestingDepth counts the quotations and lists that a line starts inside each other. It stops just above the limit.
func nestingDepth(line string) int {
	isRule := strings.Trim(line, "- \t\n") == "" || strings.Trim(line, "* \t\n") == ""
	if isRule {
		// The line "- - - -" is a horizontal rule, and not lists inside lists. Only a very long rule is refused.
		const ruleBytesPerLevel = 200
		return len(line) / ruleBytesPerLevel
	}
	depth := 0
	for depth <= maxNesting {
		mark := quoteOrListMark.FindString(line)
		if mark == "" {
			break
		}
		line = line[len(mark):]
		depth++
	}
	return depth
}
