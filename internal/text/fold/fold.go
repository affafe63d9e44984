package fold

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"camp/internal/text/locale"
)

// Text returns a text in small letters and ASCII digits, with straight quotation marks and single spaces, and without
// accents or invisible characters. The result is for comparing, and is never shown.
//
// The search index of enquiries stores such texts. If this function changes, a migration must list every enquiry in
// the table unindexed_enquiries again.
func Text(text string) string {
	text = cases.Fold().String(norm.NFKD.String(text)) // NFKD separates each accent from its letter.
	text = strings.Map(dropMark, locale.PlainDigits(text))
	return strings.Join(strings.Fields(plainForms.Replace(text)), " ")
}

// nukta is the dot under a Hindi letter, which most people do not type.
const nukta = '\u093c'

// dropMark drops accents and invisible characters. It keeps the vowel signs of Indian scripts, which are letters to
// those who read them.
func dropMark(r rune) rune {
	if r == nukta || unicode.In(r, unicode.Inherited, unicode.Cf) {
		return -1
	}
	return r
}

// plainForms has the characters that Unicode does not split into a plain letter and an accent.
var plainForms = strings.NewReplacer(
	"ø", "o", "æ", "ae", "œ", "oe", "ł", "l", "đ", "d", "ð", "d", "þ", "th", "ħ", "h", "ı", "i",
	"\u0901", "\u0902", // Hindi's two signs for a nasal vowel are used for each other.
	"‘", "'", "’", "'", "ʼ", "'", "“", `"`, "”", `"`, "‐", "-", "–", "-", "—", "-",
)
