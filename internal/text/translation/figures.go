package translation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"camp/internal/text/locale"
	"camp/internal/text/validation"
)

var (
	linkTarget = regexp.MustCompile(`\]\([^)]*\)`)
	// Digits that are grouped in any language's way, or a number with decimals.
	figurePattern   = regexp.MustCompile(`\d{1,3}(?:,\d{2})*(?:[,. ']\d{3})+\b|\d+(?:[.,]\d{1,2}\b)?`)
	groupMarks = strings.NewReplacer(",", "", ".", "", " ", "", "'", "")
)

// figuresOf lists a text's figures as bare digits, but for a decimal point. "24/7" is an idiom.
func figuresOf(text string) (figures []string) {
	if !strings.ContainsFunc(text, unicode.IsDigit) {
		return nil
	}
	for _, found := range figurePattern.FindAllString(strings.ReplaceAll(linkTarget.ReplaceAllString(locale.PlainDigits(text), ""), "24/7", ""), -1) {
		if point := strings.LastIndexAny(found, ".,"); point > 0 && len(found)-point <= 3 {
			found = strings.TrimRight(strings.TrimRight(found[:point]+"."+found[point+1:], "0"), ".")
		} else {
			found = groupMarks.Replace(found)
		}
		if found = strings.TrimLeft(found, "0"); found != "" { // "1:00" may become "1"
			figures = append(figures, found)
		}
	}
	return figures
}

// checkFigures reports a figure that a translation lacks. A small one may be spelt out, or be an hour on another clock.
// A large one that has become another is a wrong price, so the translation must not be shown.
func (t *Translator) checkFigures(original, shown string, entry *Entry) (mayShow bool) {
	lacks := func(figures, others []string) []string {
		return slices.DeleteFunc(slices.Clone(figures), func(f string) bool { return slices.Contains(others, f) })
	}
	large := func(figure string) bool { return len(figure) >= 3 }
	wanted := figuresOf(original)
	if wanted == nil {
		return true
	}
	dropped := lacks(wanted, figuresOf(shown))
	if len(dropped) == 0 {
		return true
	}
	added := lacks(figuresOf(entry.Text), wanted)
	if i, j := slices.IndexFunc(dropped, large), slices.IndexFunc(added, large); i >= 0 && j >= 0 {
		t.Problems.AddWarning(
			entry.At,
			validation.WrongFigure,
			"figure",
			formatFigure(added[j]),
			"original",
			formatFigure(dropped[i]),
		)
		return false
	}
	t.Problems.AddWarning(entry.At, validation.MissingFigure, "figure", formatFigure(dropped[0]), "original", original)
	return true
}

func formatFigure(figure string) string {
	n, _ := strconv.ParseFloat(figure, 64) // figuresOf made it
	return locale.New("en", nil).Number(n)
}
