package views

import (
	"slices"
	"strings"
	"unicode"

	"camp/content"
	"camp/views/wording"
)

// initials are the first letters of the first two words.
func initials(name string) string {
	var letters []rune
	for _, word := range content.SplitWords(name) {
		letters = append(letters, unicode.ToUpper([]rune(word)[0]))
	}
	return string(letters[:min(len(letters), 2)])
}

// sleepsText says how many a tent is for, and how many more it holds.
func sleepsText(site *content.Site, tent content.Tent) string {
	if t := tent.Tariff(); t.Capacity() > t.IncludedGuests() {
		return wording.Guests(site, t.IncludedGuests()) + ", " + site.Plural(site.Words.Rates.AtMost, t.Capacity())
	}
	return wording.Guests(site, tent.Guests)
}

func sizeText(view *View, tent content.Tent) string {
	if tent.Size == 0 {
		return ""
	}
	return view.Site.Plural(view.Site.Words.Tents.SquareFeet, tent.Size)
}

// formatHundredths writes a number that is counted in hundredths.
func formatHundredths(view *View, hundredths int) string {
	return view.Site.Locale().Number(float64(hundredths) / 100)
}

// splitName parts "Premium" from "Swiss Tent": the ending that all the tents share is set in italics.
func splitName(tent content.Tent, all []content.Tent) (own, shared string) {
	name := content.PlainText(tent.Name)
	parts := strings.Fields(name)
	for i := 1; i < len(parts) && len(all) > 1; i++ {
		ending := strings.Join(parts[i:], " ")
		if !slices.ContainsFunc(all, func(t content.Tent) bool { return !strings.HasSuffix(t.Name, " "+ending) }) {
			return strings.Join(parts[:i], " "), ending
		}
	}
	return name, ""
}
