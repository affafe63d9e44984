package yamltree

import (
	"regexp"
	"strings"
)

// matchLines finds, for each new line, the index of the old line that is equal to it, or noSource. Where several old
// lines are equal, those at the unchanged start and end of the text are matched by their place, and the others in
// their order.
func matchLines(oldLines, newLines []string) []int {
	sources := make([]int, len(newLines))
	first := 0
	for first < min(len(oldLines), len(newLines)) && oldLines[first] == newLines[first] {
		sources[first] = first
		first++
	}
	oldEnd := len(oldLines)
	newEnd := len(newLines)
	for first < min(oldEnd, newEnd) && oldLines[oldEnd-1] == newLines[newEnd-1] {
		oldEnd--
		newEnd--
		sources[newEnd] = oldEnd
	}

	unused := map[string][]int{}
	for i := first; i < oldEnd; i++ {
		unused[oldLines[i]] = append(unused[oldLines[i]], i)
	}
	for i := first; i < newEnd; i++ {
		sources[i] = noSource
		if indexes := unused[newLines[i]]; len(indexes) > 0 {
			sources[i] = indexes[0]
			unused[newLines[i]] = indexes[1:]
		}
	}
	return sources
}

var lineEndPattern = regexp.MustCompile(`\r\n?|\n`)

// withLineEndsOf gives each line of a text the line end that it has in typed, so that a file with mixed line ends
// keeps them. A changed or new line ends like the line whose place it takes.
func withLineEndsOf(typed, text string) string {
	if !strings.Contains(typed, "\r") {
		return text
	}
	oldEnds := lineEndPattern.FindAllString(typed, -1)
	lines := strings.Split(text, "\n")
	sources := matchLines(strings.Split(lineEnds.Replace(typed), "\n"), lines)

	var result strings.Builder
	oldIndex := -1
	end := ""
	for i, line := range lines[:len(lines)-1] {
		oldIndex++
		if sources[i] != noSource {
			oldIndex = sources[i]
		}
		// A lone "\r" followed by a lone "\n" would read as one line end, and the empty line would be lost.
		if end != "\r" || line != "" {
			end = oldEnds[min(oldIndex, len(oldEnds)-1)]
		}
		result.WriteString(line + end)
	}
	return result.String() + lines[len(lines)-1]
}

// KeepTypedLines returns a text from a form, in which each line that the owner has not changed is again exactly as in
// typed. NormaliseText changes such lines invisibly: for example, it composes accents.
func KeepTypedLines(typed, text string) string {
	typedLines := strings.Split(typed, "\n")
	lines := strings.Split(text, "\n")
	for i, source := range matchLines(strings.Split(normaliseLines(typed), "\n"), lines) {
		if source != noSource {
			lines[i] = typedLines[source]
		}
	}
	return strings.Join(lines, "\n")
}
