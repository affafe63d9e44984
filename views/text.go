package views

import (
	"strings"
	"unicode"

	"camp/content"
	"camp/views/wording"
)

// initials returns the first letters of the first two words of a name, in capitals.
func initials(name string) string {
	var letters []rune
	for _, word := range content.SplitWords(name) {
		letters = append(letters, unicode.ToUpper([]rune(word)[0]))
	}
	return string(letters[:min(len(letters), 2)])
}

// hasGuestCount reports whether the owner has said how many guests a tent is for.
func hasGuestCount(tent content.Tent) bool { return tent.Guests+tent.MaxGuests > 0 }

// hasSize reports whether the owner has said how large a tent is.
func hasSize(tent content.Tent) bool { return tent.Size > 0 }

// sleepsText says how many guests a tent's price is for. If the tent holds more, it also gives that number.
func sleepsText(site *content.Site, tent content.Tent) string {
	included := tent.Tariff().IncludedGuests()
	capacity := tent.Tariff().Capacity()
	if capacity > included {
		return wording.Guests(site, included) + ", " + site.Plural(site.Words.Rates.AtMost, capacity)
	}
	return wording.Guests(site, tent.Guests)
}

// sizeText gives a tent's size in square feet, or "" if the size is not known.
func sizeText(view *View, tent content.Tent) string {
	if tent.Size == 0 {
		return ""
	}
	return view.Site.Plural(view.Site.Words.Tents.SquareFeet, tent.Size)
}

// sleepsAndSizeText joins sleepsText and sizeText.
func sleepsAndSizeText(view *View, tent content.Tent, separator string) string {
	return wording.JoinNonEmpty(separator, sleepsText(view.Site, tent), sizeText(view, tent))
}

// formatHundredths writes a number that is stored in hundredths. For example, 450 becomes "4.5".
func formatHundredths(view *View, hundredths int) string {
	return view.Site.Locale().Number(float64(hundredths) / 100)
}

// splitName splits a tent's name into its own part and the ending that all the tents share, such as "Premium" and
// "Swiss Tent". The page sets the shared ending in italics.
func splitName(tent content.Tent, allTents []content.Tent) (own, shared string) {
	name := content.PlainText(tent.Name)
	if len(allTents) < 2 {
		return name, ""
	}
	words := strings.Fields(name)
	for i := 1; i < len(words); i++ {
		ending := strings.Join(words[i:], " ")
		if allNamesEndWith(allTents, " "+ending) {
			return strings.Join(words[:i], " "), ending
		}
	}
	return name, ""
}

func allNamesEndWith(tents []content.Tent, ending string) bool {
	for _, tent := range tents {
		if !strings.HasSuffix(tent.Name, ending) {
			return false
		}
	}
	return true
}
