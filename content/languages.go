package content

import (
	"slices"
	"strings"
	"time"

	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/locale"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

const maxLanguages = 12

// versions ties a site to the same site in its other languages.
type versions struct {
	main         *Site // nil in the main language
	translations []*Site
	translationStatus
}

// Main is the site in the owner's own language.
func (s *Site) Main() *Site {
	if s.main != nil {
		return s.main
	}
	return s
}

// Versions is the site in each language, the main one first. They differ only in their texts.
func (s *Site) Versions() []*Site { return append([]*Site{s.Main()}, s.Main().translations...) }

// Translation is the site in one of its other languages. It is nil if there is no such language, or no site.
func (s *Site) Translation(language string) *Site {
	if s == nil {
		return nil
	}
	for _, version := range s.Main().translations {
		if strings.EqualFold(string(version.Camp.Language), language) {
			return version
		}
	}
	return nil
}

// IsMainLanguage also takes en for a site in en-IN.
func (s *Site) IsMainLanguage(language Language) bool {
	main := s.Main().Camp.Language
	return language == main || string(language) == locale.Base(string(main))
}

// PathPrefix is what the addresses of a translation begin with, such as "/hi". It is empty in the main language.
func (s *Site) PathPrefix() string {
	if s.main == nil {
		return ""
	}
	return "/" + strings.ToLower(string(s.Camp.Language))
}

// WithoutPathPrefix is an address as it is in the main language.
func (s *Site) WithoutPathPrefix(path string) string {
	for _, version := range s.Main().translations {
		if rest, ok := strings.CutPrefix(path+"/", version.PathPrefix()+"/"); ok {
			return "/" + strings.TrimSuffix(rest, "/")
		}
	}
	return path
}

// Locale formats for the site's language.
func (s *Site) Locale() locale.Locale { return locale.New(string(s.Camp.Language), &s.Words.Formats) }

// FormatDate writes a day, with its year if it has one.
func (s *Site) FormatDate(day calendar.Day) string { return s.Locale().Date(day.Time()) }

// FormatTime writes a time of day, or "" for none.
func (s *Site) FormatTime(clock calendar.TimeOfDay) string {
	t, err := time.Parse("15:04", string(clock))
	if err != nil {
		return ""
	}
	return s.Locale().Time(t)
}

// FormatNumber writes a whole number.
func (s *Site) FormatNumber(n int) string { return s.Locale().Number(float64(n)) }

// FormatPrice writes an amount of money.
func (s *Site) FormatPrice(price tariff.Rupees) string { return s.Locale().Rupees(int(price)) }

// Plural writes a phrase in the form that its {n} calls for.
func (s *Site) Plural(phrase Phrase, n int) string { return s.Locale().Plural(string(phrase), n) }

// validateLanguages drops those that it refuses.
func (s *Site) validateLanguages(root *yamltree.Node, problems *validation.Problems) {
	var kept []Language
	for i, at := range root.Field("languages").Items() {
		switch language := s.Languages[i]; {
		case language == "":
		case s.IsMainLanguage(language):
			problems.AddError(at.Position, validation.IsMainLanguage, "language", language)
		case slices.Contains(kept, language):
			problems.AddError(at.Position, validation.ListedTwice, "name", language)
		case len(kept) == maxLanguages:
			problems.AddError(at.Position, validation.TooManyLanguages, "limit", maxLanguages)
		default:
			kept = append(kept, language)
		}
	}
	s.Languages = kept
}

// InLanguage is the site in the language with exactly that tag, or in the main language if it has no such version.
func (s *Site) InLanguage(tag string) *Site {
	for _, version := range s.Versions() {
		if string(version.Camp.Language) == tag {
			return version
		}
	}
	return s.Main()
}
