package schema

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the choice that was most likely meant, and whether it is close enough to be a slip.
func Nearest(typed string, choices []string) (string, bool) {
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
	return best, least <= min(max(1, utf8.RuneCountInString(typed)/4), 3)
}

func letters(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }

// Suggest is "Did you mean …?" where a choice is close, and otherwise the given cure.
func Suggest(typed string, choices []string, cure string) string {
	if best, ok := Nearest(typed, choices); ok {
		return fmt.Sprintf("Did you mean %q?", best)
	}
	return cure
}
