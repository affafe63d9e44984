package edit

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/gosimple/slug"
	"golang.org/x/text/unicode/norm"

	"camp/content"
)

// freeName returns name if it is free, or else the first free name of name-2, name-3 and so on.
func freeName(name string, isTaken func(string) bool) string {
	free := name
	for n := 2; isTaken(free); n++ {
		free = fmt.Sprint(name, "-", n)
	}
	return free
}

// The slug library spells Hindi letter by letter, so "होली ऑफ़र" would become "holii-onph-r". These rules bring the
// result close to how people write it: "holi-ofar".
var (
	hindiConsonant = regexp.MustCompile(`[क-ह]\x{93c}?`)
	hindiSpelling  = strings.NewReplacer(
		"फ\u093c", "f", "ज\u093c", "z", "\u093c", "",
		"ऑ", "o", "ॉ", "o", "आ", "a", "ा", "a", "ई", "i", "ी", "i", "ऊ", "u", "ू", "u",
		"ट", "t", "ठ", "th", "ड", "d", "ढ", "dh", "ण", "n", "ष", "sh", "च", "ch",
	)
)

// transliterateHindi applies those rules, and leaves the other letters to the slug library.
// A consonant that is directly followed by another consonant gets the vowel a.
func transliterateHindi(title string) string {
	title = norm.NFD.String(title)
	var withVowels strings.Builder
	previousEnd := 0
	for i, match := range hindiConsonant.FindAllStringIndex(title, -1) {
		start := match[0]
		end := match[1]
		if i > 0 && start == previousEnd {
			withVowels.WriteString("a")
		}
		withVowels.WriteString(title[previousEnd:end])
		previousEnd = end
	}
	withVowels.WriteString(title[previousEnd:])
	return norm.NFC.String(hindiSpelling.Replace(withVowels.String()))
}

// slugFor makes the last part of an address from a title in any script. It returns "" for a title without letters
// or digits.
func slugFor(title string) string {
	const maxLength = 60
	full := slug.Make(transliterateHindi(title))
	return content.SlugOf(fmt.Sprintf("%.*s", maxLength, full))
}
