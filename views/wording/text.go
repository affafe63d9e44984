package wording

import (
	"strings"
	"time"
	"unicode"

	"github.com/a-h/templ"

	"camp/content"
	"camp/internal/pricing/calendar"
)

func NonEmpty(texts ...string) (kept []string) {
	for _, text := range texts {
		if text != "" {
			kept = append(kept, text)
		}
	}
	return kept
}

// JoinNonEmpty leaves out the empty parts.
func JoinNonEmpty(separator string, parts ...string) string {
	return strings.Join(NonEmpty(parts...), separator)
}

// StripControls is what a guest has typed, without the characters that steer a display instead of showing on it.
func StripControls(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' || unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, typed)
}

// Dates words a period, of which either end may be open.
func Dates(site *content.Site, from, to calendar.Day) string {
	if to == (calendar.Day{Month: time.February, Day: 29}) && from.Add(1) != to && from != to {
		to = to.Add(-1) // which means the end of February too, and is a day in every year
	}
	switch w, none := site.Words.Tents, (calendar.Day{}); {
	case from == none && to == none:
		return ""
	case from == none:
		return w.Until.Fill("date", site.FormatDate(to))
	case to == none:
		return w.FromDate.Fill("date", site.FormatDate(from))
	case from == to:
		return site.FormatDate(from)
	default:
		return w.Dates.Fill("from", site.FormatDate(from), "to", site.FormatDate(to))
	}
}

// LanguageAttributesOfText is the attributes of an element that holds one of the owner's texts, if that is in another language than what is around it.
func LanguageAttributesOfText(site *content.Site, text string) templ.Attributes {
	return LanguageAttributes(site.LanguageOf(text))
}

func LanguageAttributes(site *content.Site) templ.Attributes {
	if site == nil {
		return nil
	}
	return templ.Attributes{"lang": string(site.Camp.Language), "dir": site.Locale().Direction()}
}
