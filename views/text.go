package views

import (
	"net/url"
	"slices"
	"strings"
	"unicode"

	"camp/content"
)

func nonEmpty(texts ...string) (kept []string) {
	for _, text := range texts {
		if text != "" {
			kept = append(kept, text)
		}
	}
	return kept
}

// joined leaves out the empty parts.
func joined(separator string, parts ...string) string {
	return strings.Join(nonEmpty(parts...), separator)
}

func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r)
	})
}

// initials are the first letters of the first two words.
func initials(name string) string {
	var letters []rune
	for _, word := range words(name) {
		letters = append(letters, unicode.ToUpper([]rune(word)[0]))
	}
	return string(letters[:min(len(letters), 2)])
}

func (s *Snapshot) guests(tent content.Tent) string {
	switch w := s.Site.Words.Tents; tent.Guests {
	case 0:
		return ""
	case 1:
		return w.OneGuest
	default:
		return w.Guests.With("n", tent.Guests)
	}
}

func (s *Snapshot) size(tent content.Tent) string {
	if tent.Size == 0 {
		return ""
	}
	return s.Site.Words.Tents.SquareFeet.With("n", content.Grouped(tent.Size))
}

func (s *Snapshot) dates(period content.Period) string {
	if period.From == period.To {
		return period.From.String()
	}
	return s.Site.Words.Tents.Dates.With("from", period.From, "to", period.To)
}

func enquireAbout(tent content.Tent) string {
	return ContactPath + "?tent=" + url.QueryEscape(tent.Name) + "#enquiry"
}

// splitName parts "Premium" from "Swiss Tent": the ending that all the tents share is set in italics.
func splitName(tent content.Tent, all []content.Tent) (own, shared string) {
	parts := strings.Fields(tent.Name)
	for i := 1; i < len(parts) && len(all) > 1; i++ {
		ending := strings.Join(parts[i:], " ")
		if !slices.ContainsFunc(all, func(t content.Tent) bool { return !strings.HasSuffix(t.Name, " "+ending) }) {
			return strings.Join(parts[:i], " "), ending
		}
	}
	return tent.Name, ""
}
