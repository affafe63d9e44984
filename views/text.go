package views

import (
	"net/url"
	"slices"
	"strings"
	"unicode"

	"camp/content"
	"camp/internal/calendar"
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

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r)
	})
}

// initials are the first letters of the first two words.
func initials(name string) string {
	var letters []rune
	for _, word := range wordsOf(name) {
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
		return s.Site.Count(w.Guests, tent.Guests)
	}
}

func (s *Snapshot) size(tent content.Tent) string {
	if tent.Size == 0 {
		return ""
	}
	return s.Site.Count(s.Site.Words.Tents.SquareFeet, tent.Size)
}

func (s *Snapshot) dates(from, to calendar.Day) string {
	switch w, none := s.Site.Words.Tents, (calendar.Day{}); {
	case from == none && to == none:
		return ""
	case from == none:
		return w.Until.With("date", s.Site.Date(to))
	case to == none:
		return w.FromDate.With("date", s.Site.Date(from))
	case from == to:
		return s.Site.Date(from)
	default:
		return w.Dates.With("from", s.Site.Date(from), "to", s.Site.Date(to))
	}
}

// decimal writes a number that is counted in hundredths.
func (s *Snapshot) decimal(hundredths int) string {
	return s.Site.Locale().Number(float64(hundredths) / 100)
}

func enquireAbout(tent content.Tent) string {
	return ContactPath + "?tent=" + url.QueryEscape(tent.MainName()) + "#enquiry"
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
