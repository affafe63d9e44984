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
	// linkTarget matches the address in a Markdown link, which is the "](/stay)" in "[our tents](/stay)".
	linkTarget = regexp.MustCompile(`\]\([^)]*\)`)
	// figurePattern matches digits that are grouped in any language's way, such as 1,25,000 or 125.000, or else a
	// number with at most two decimals.
	figurePattern = regexp.MustCompile(`\d{1,3}(?:,\d{2})*(?:[,. ']\d{3})+\b|\d+(?:[.,]\d{1,2}\b)?`)
	// groupMarks removes what stands between groups of digits.
	groupMarks = strings.NewReplacer(",", "", ".", "", " ", "", "'", "")
)

// checkFigures warns if a translation lacks a figure of its original. shown is the translation with its facts.
//
// A missing figure alone does not stop the translation, because the figure may be spelt out, or be an hour on the
// 24-hour clock. But if a large figure is missing and another has appeared, that is probably a wrong price, so the
// translation must not be shown.
func (t *Translator) checkFigures(original, shown string, entry *Entry) (mayShow bool) {
	originalFigures := figuresOf(original)
	if originalFigures == nil {
		return true
	}
	dropped := difference(originalFigures, figuresOf(shown))
	if len(dropped) == 0 {
		return true
	}
	added := difference(figuresOf(entry.Text), originalFigures)

	largeDropped := firstLargeFigure(dropped)
	largeAdded := firstLargeFigure(added)
	if largeDropped != "" && largeAdded != "" {
		wrong := formatFigure(largeAdded)
		right := formatFigure(largeDropped)
		t.Problems.AddWarning(entry.At, validation.WrongFigure, "figure", wrong, "original", right)
		return false
	}
	t.Problems.AddWarning(entry.At, validation.MissingFigure, "figure", formatFigure(dropped[0]), "original", original)
	return true
}

// figuresOf lists the figures of a text in the form that normaliseFigure gives them. It ignores the addresses of
// links, and "24/7", which is an idiom.
func figuresOf(text string) []string {
	if !strings.ContainsFunc(text, unicode.IsDigit) {
		return nil
	}
	text = locale.PlainDigits(text)
	text = linkTarget.ReplaceAllString(text, "")
	text = strings.ReplaceAll(text, "24/7", "")

	var figures []string
	for _, typed := range figurePattern.FindAllString(text, -1) {
		if figure := normaliseFigure(typed); figure != "" {
			figures = append(figures, figure)
		}
	}
	return figures
}

// normaliseFigure writes a figure in the same way for every language: "1,25,000" becomes "125000", and "4,50" becomes
// "4.5". Zero becomes "", because the time "1:00" may be translated as "1".
func normaliseFigure(typed string) string {
	const maxDecimals = 2
	mark := strings.LastIndexAny(typed, ".,")
	hasDecimals := mark > 0 && len(typed[mark+1:]) <= maxDecimals
	if !hasDecimals {
		return strings.TrimLeft(groupMarks.Replace(typed), "0")
	}
	figure := strings.TrimLeft(typed[:mark], "0")
	if decimals := strings.TrimRight(typed[mark+1:], "0"); decimals != "" {
		figure += "." + decimals
	}
	return figure
}

// difference returns the figures that are not among the others.
func difference(figures, others []string) []string {
	return slices.DeleteFunc(slices.Clone(figures), func(figure string) bool { return slices.Contains(others, figure) })
}

// firstLargeFigure returns the first figure that has three or more characters, such as "100" or "4.5", or else "".
func firstLargeFigure(figures []string) string {
	for _, figure := range figures {
		if len(figure) >= 3 {
			return figure
		}
	}
	return ""
}

// formatFigure writes a figure for a problem's sentence, such as "1,25,000".
func formatFigure(figure string) string {
	number, _ := strconv.ParseFloat(figure, 64) // The figure comes from figuresOf, so it is a number.
	return locale.New("en", nil).Number(number)
}
