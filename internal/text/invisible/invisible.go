// Package invisible cleans text of what comes along unseen when it is pasted.
package invisible

import (
	"strings"
	"unicode"
)

// Clean drops direction marks and characters without width, makes look-alike hyphens and
// spaces plain, and trims the ends. Joiners stay where they shape a word, as in Hindi, or an emoji.
func Clean(text string) string {
	var last rune
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case isJoiner(r) && last > unicode.MaxASCII && !unicode.IsDigit(last):
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
			return -1
		case r == '\u2010' || r == '\u2011':
			r = '-'
		case unicode.Is(unicode.Zs, r):
			r = ' '
		}
		last = r
		return r
	}, text))
}

func isJoiner(r rune) bool {
	const nonJoiner, joiner, asEmoji = '\u200c', '\u200d', '\ufe0f'
	return r == nonJoiner || r == joiner || r == asEmoji
}
