package schema

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// maxTypedBytes is how much of a typed text is compared. Comparing a pasted page of text would take seconds.
const maxTypedBytes = 100

// Suggest returns the choice that was most likely meant, or "" if no choice is close enough to be a typo.
func Suggest(typed string, choices []string) string {
	typed = strings.ToLower(typed[:min(len(typed), maxTypedBytes)])
	best := ""
	bestDistance := allowedDistance(typed) + 1
	for _, choice := range choices {
		if distance := typoDistance(typed, choice); distance < bestDistance {
			best = choice
			bestDistance = distance
		}
	}
	return best
}

// allowedDistance allows one wrong letter for every four letters, but always at least one and at most three.
func allowedDistance(typed string) int {
	return min(max(utf8.RuneCountInString(typed)/4, 1), 3)
}

// typoDistance counts the letters that must be added, removed or replaced. Two swapped letters count as one.
func typoDistance(typed, choice string) int {
	distance := levenshtein.ComputeDistance(typed, strings.ToLower(choice))
	if distance == 2 && slices.Equal(sortedLetters(typed), sortedLetters(choice)) {
		return 1
	}
	return distance
}

func sortedLetters(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }
