package views

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"camp/content"
	"camp/internal/pricing/calendar"
)

func nonEmpty(texts ...string) (kept []string) {
	for _, text := range texts {
		if text != "" {
			kept = append(kept, text)
		}
	}
	return kept
}

// Joined leaves out the empty parts.
func Joined(separator string, parts ...string) string {
	return strings.Join(nonEmpty(parts...), separator)
}

// initials are the first letters of the first two words.
func initials(name string) string {
	var letters []rune
	for _, word := range content.SplitWords(name) {
		letters = append(letters, unicode.ToUpper([]rune(word)[0]))
	}
	return string(letters[:min(len(letters), 2)])
}

func guestsText(site *content.Site, n int) string {
	switch n {
	case 0:
		return ""
	case 1:
		return site.Words.Tents.OneGuest
	}
	return site.Plural(site.Words.Tents.Guests, n)
}

// sleepsText says how many a tent is for, and how many more it holds.
func sleepsText(site *content.Site, tent content.Tent) string {
	if t := tent.Tariff(); t.Capacity() > t.IncludedGuests() {
		return guestsText(site, t.IncludedGuests()) + ", " + site.Plural(site.Words.Rates.AtMost, t.Capacity())
	}
	return guestsText(site, tent.Guests)
}

func sizeText(v *View, tent content.Tent) string {
	if tent.Size == 0 {
		return ""
	}
	return v.Site.Plural(v.Site.Words.Tents.SquareFeet, tent.Size)
}

// DatesText words a period, of which either end may be open.
func DatesText(v *View, from, to calendar.Day) string {
	if to == (calendar.Day{Month: time.February, Day: 29}) && from.Add(1) != to && from != to {
		to = to.Add(-1) // which means the end of February too, and is a day in every year
	}
	switch w, none := v.Site.Words.Tents, (calendar.Day{}); {
	case from == none && to == none:
		return ""
	case from == none:
		return w.Until.Fill("date", v.Site.FormatDate(to))
	case to == none:
		return w.FromDate.Fill("date", v.Site.FormatDate(from))
	case from == to:
		return v.Site.FormatDate(from)
	default:
		return w.Dates.Fill("from", v.Site.FormatDate(from), "to", v.Site.FormatDate(to))
	}
}

// decimal writes a number that is counted in hundredths.
func decimal(v *View, hundredths int) string {
	return v.Site.Locale().Number(float64(hundredths) / 100)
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
