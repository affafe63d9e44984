package edit

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/gosimple/slug"
	"golang.org/x/text/unicode/norm"

	"camp/content"
)

// freeName adds the lowest number that makes a name free, unless it is free as it is.
func freeName(name string, isTaken func(string) bool) string {
	free := name
	for n := 2; isTaken(free); n++ {
		free = fmt.Sprint(name, "-", n)
	}
	return free
}

// The library spells Hindi letter by letter: "होली ऑफ़र" would become "holii-onph-r". These bring it close to
// how people write it, "holi-ofar".
var (
	// A consonant that is followed by another has the vowel a.
	hindiConsonant = regexp.MustCompile(`[क-ह]\x{93c}?`)
	hindiSpelling  = strings.NewReplacer(
		"फ\u093c", "f", "ज\u093c", "z", "\u093c", "",
		"ऑ", "o", "ॉ", "o", "आ", "a", "ा", "a", "ई", "i", "ी", "i", "ऊ", "u", "ू", "u",
		"ट", "t", "ठ", "th", "ड", "d", "ढ", "dh", "ण", "n", "ष", "sh", "च", "ch",
	)
)

func transliterateHindi(title string) string {
	title = norm.NFD.String(title)
	var spelt strings.Builder
	done := 0
	for i, at := range hindiConsonant.FindAllStringIndex(title, -1) {
		if i > 0 && at[0] == done {
			spelt.WriteString("a")
		}
		spelt.WriteString(title[done:at[1]])
		done = at[1]
	}
	spelt.WriteString(title[done:])
	return norm.NFC.String(hindiSpelling.Replace(spelt.String()))
}

// slugFor makes the end of an address from a title in any script. It is "" for a title without letters or digits.
func slugFor(title string) string {
	const longest = 60
	return content.SlugOf(fmt.Sprintf("%.*s", longest, slug.Make(transliterateHindi(title))))
}
