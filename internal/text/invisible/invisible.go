package invisible

import (
	"strings"
	"unicode"
)

const (
	hyphen            = '\u2010'
	nonBreakingHyphen = '\u2011'

	zeroWidthNonJoiner = '\u200c'
	zeroWidthJoiner    = '\u200d'
	emojiSelector      = '\ufe0f'
)

// Clean removes direction marks and characters without width, turns unusual hyphens and spaces into plain ones, and
// trims the ends. A joiner stays where it changes the shape of a word, as in Hindi, or of an emoji.
func Clean(text string) string {
	var previous rune // The last character that was kept.
	cleaned := strings.Map(func(r rune) rune {
		shapesPrevious := isJoiner(r) && previous > unicode.MaxASCII && !unicode.IsDigit(previous)
		if isInvisible(r) && !shapesPrevious {
			return -1
		}
		previous = plainForm(r)
		return previous
	}, text)
	return strings.TrimSpace(cleaned)
}

func isInvisible(r rune) bool {
	return unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// isJoiner reports whether an invisible character can change how the character before it is drawn.
func isJoiner(r rune) bool {
	return r == zeroWidthNonJoiner || r == zeroWidthJoiner || r == emojiSelector
}

// plainForm turns a character that looks like a hyphen or a space into the ASCII one.
func plainForm(r rune) rune {
	switch {
	case r == hyphen || r == nonBreakingHyphen:
		return '-'
	case unicode.Is(unicode.Zs, r):
		return ' '
	}
	return r
}
