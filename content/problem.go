package content

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Problem is a mistake in site.yaml, with its cure. Line is 0 for the file as a whole.
type Problem struct {
	Line    int
	Message string
	Warning bool
}

// In formats the problem as editors expect it: "site.yaml:12: error: …".
func (p Problem) In(file string) string {
	level := "error"
	if p.Warning {
		level = "warning"
	}
	if p.Line > 0 {
		file = fmt.Sprintf("%s:%d", file, p.Line)
	}
	return fmt.Sprintf("%s: %s: %s", file, level, p.Message)
}

// Problems are kept in the order of the file by Sorted.
type Problems []Problem

// Errors leaves out the warnings.
func (ps Problems) Errors() Problems {
	return slices.DeleteFunc(slices.Clone(ps), func(p Problem) bool { return p.Warning })
}

// Sorted orders the problems by line and drops repeats, which aliases cause.
func (ps Problems) Sorted() Problems {
	return slices.Compact(slices.SortedStableFunc(slices.Values(ps), func(a, b Problem) int { return a.Line - b.Line }))
}

func (ps *Problems) fail(line int, format string, args ...any) {
	*ps = append(*ps, Problem{Line: line, Message: fmt.Sprintf(format, args...)})
}

func (ps *Problems) warn(line int, format string, args ...any) {
	*ps = append(*ps, Problem{Line: line, Message: fmt.Sprintf(format, args...), Warning: true})
}

// nearest returns the choice that was most likely meant, and whether it is close enough to be a slip.
func nearest(typed string, choices []string) (string, bool) {
	const longest = 100 // keeps a pasted page of text from costing seconds
	typed = strings.ToLower(typed[:min(len(typed), longest)])
	best, least := "", longest*2
	for _, choice := range choices {
		d := levenshtein.ComputeDistance(typed, strings.ToLower(choice))
		if d == 2 && slices.Equal(letters(typed), letters(choice)) {
			d = 1 // two letters swapped
		}
		if d < least {
			best, least = choice, d
		}
	}
	return best, least <= max(2, len(typed)/4)
}

func letters(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }

// suggest is "Did you mean …?" where a choice is close, and otherwise the given cure.
func suggest(typed string, choices []string, cure string) string {
	if best, ok := nearest(typed, choices); ok {
		return fmt.Sprintf("Did you mean %q?", best)
	}
	return cure
}
