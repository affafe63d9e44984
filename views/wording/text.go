package wording

import (
	"strings"
	"time"
	"unicode"

	"github.com/a-h/templ"

	"camp/content"
	"camp/internal/pricing/calendar"
)

// NonEmpty returns the texts that are not empty, or nil if all are.
func NonEmpty(texts ...string) []string {
	var kept []string
	for _, text := range texts {
		if text != "" {
			kept = append(kept, text)
		}
	}
	return kept
}

// JoinNonEmpty is like strings.Join, but leaves out the empty parts.
func JoinNonEmpty(separator string, parts ...string) string {
	return strings.Join(NonEmpty(parts...), separator)
}

// StripControls removes the characters that control a display, such as those that reverse the direction of the text,
// from what a guest has typed. It keeps line breaks and tabs.
func StripControls(typed string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' {
			return r
		}
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, typed)
}

// Dates writes a period. A zero day means that the period is open at that end.
func Dates(site *content.Site, from, to calendar.Day) string {
	endsOnYearlyLeapDay := to == calendar.Day{Month: time.February, Day: 29}
	if endsOnYearlyLeapDay && from != to && from.Add(1) != to {
		// In a yearly period, 28 February also means the end of February, and every year has that day.
		to = to.Add(-1)
	}
	words := site.Words.Tents
	switch {
	case from.IsZero() && to.IsZero():
		return ""
	case from.IsZero():
		return words.Until.Fill("date", site.FormatDate(to))
	case to.IsZero():
		return words.FromDate.Fill("date", site.FormatDate(from))
	case from == to:
		return site.FormatDate(from)
	default:
		return words.Dates.Fill("from", site.FormatDate(from), "to", site.FormatDate(to))
	}
}

// LanguageAttributesOfText returns lang and dir for an element that holds one of the owner's texts. It returns nil if
// the text is in the same language as what surrounds it.
func LanguageAttributesOfText(site *content.Site, text string) templ.Attributes {
	return LanguageAttributes(site.LanguageOf(text))
}

// LanguageAttributes returns lang and dir for the site's language, or nil if site is nil.
func LanguageAttributes(site *content.Site) templ.Attributes {
	if site == nil {
		return nil
	}
	return templ.Attributes{"lang": string(site.Camp.Language), "dir": site.Locale().Direction()}
}
