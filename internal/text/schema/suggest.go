package schema

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Suggest returns the choice that was most likely meant, or "" if none is close enough for a typing mistake.
func Suggest(typed string, choices []string) string {
	const longest = 100 // keeps a pasted page of text from costing seconds
	typed = strings.ToLower(typed[:min(len(typed), longest)])
	best, least := "", longest*2
	for _, choice := range choices {
		d := levenshtein.ComputeDistance(typed, strings.ToLower(choice))
		if d == 2 && slices.Equal(sortedLetters(typed), sortedLetters(choice)) {
			d = 1 // two letters swapped
		}
		if d < least {
			best, least = choice, d
		}
	}
	if least > min(max(1, utf8.RuneCountInString(typed)/4), 3) {
		return ""
	}
	return best
}

func sortedLetters(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }
