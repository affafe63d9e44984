package content

import (
	"slices"
	"strings"
	"time"

	"golang.org/x/text/language"

	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/locale"
	"camp/internal/text/validation"
)

const maxLanguages = 12

// Language is a language tag such as en-IN or hi.
type Language string

// UnmarshalText reads a tag, and gives it its standard spelling.
func (l *Language) UnmarshalText(text []byte) error {
	tag, err := language.Parse(string(text))
	if err != nil {
		return validation.New(validation.NotALanguage, "value", text)
	}
	*l = Language(tag.String())
	return nil
}

// versions ties a site to the same site in its other languages.
type versions struct {
	main         *Site   // It is nil in the main language.
	translations []*Site // Only the site in the main language has them.
	translationStatus
}

// Main returns the site in the main language, which is the language of site.yaml.
func (s *Site) Main() *Site {
	if s.main != nil {
		return s.main
	}
	return s
}

// Versions returns the site in each language, the main language first. The versions differ only in their texts.
func (s *Site) Versions() []*Site { return append([]*Site{s.Main()}, s.Main().translations...) }

// Translation returns the site in one of its other languages. It returns nil if there is no such language, or s is
// nil.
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

// IsMainLanguage reports whether a language is the main one. It also accepts en for a site in en-IN.
func (s *Site) IsMainLanguage(language Language) bool {
	main := s.Main().Camp.Language
	return language == main || string(language) == locale.Base(string(main))
}

// PathPrefix returns what the addresses of a translation begin with, such as "/hi". It is empty in the main language.
func (s *Site) PathPrefix() string {
	if s.main == nil {
		return ""
	}
	return "/" + strings.ToLower(string(s.Camp.Language))
}

// WithoutPathPrefix returns an address as it is in the main language: "/hi/about" becomes "/about".
func (s *Site) WithoutPathPrefix(path string) string {
	for _, version := range s.Main().translations {
		if rest, ok := strings.CutPrefix(path+"/", version.PathPrefix()+"/"); ok {
			return "/" + strings.TrimSuffix(rest, "/")
		}
	}
	return path
}

// Locale returns the formatter for the site's language.
func (s *Site) Locale() locale.Locale { return locale.New(string(s.Camp.Language), &s.Words.Formats) }

func (s *Site) isRightToLeft() bool { return s.Locale().Direction() == "rtl" }

// FormatDate writes a day, with its year if it has one.
func (s *Site) FormatDate(day calendar.Day) string { return s.Locale().Date(day.Time()) }

// FormatTime writes a time of day. It returns "" if no time was given.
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

// validateLanguages reports the items under "languages" that cannot be used, and removes them from the site.
func (s *Site) validateLanguages(problems *validation.Problems) {
	var kept []Language
	for i, node := range s.tree.Field("languages").Items() {
		language := s.Languages[i]
		switch {
		case language == "": // The tag cannot be read, which has been reported.
		case s.IsMainLanguage(language):
			problems.AddError(node.Position, validation.IsMainLanguage, "language", language)
		case slices.Contains(kept, language):
			problems.AddError(node.Position, validation.ListedTwice, "name", language)
		case len(kept) == maxLanguages:
			problems.AddError(node.Position, validation.TooManyLanguages, "limit", maxLanguages)
		default:
			kept = append(kept, language)
		}
	}
	s.Languages = kept
}

// InLanguage returns the site in the language with exactly that tag, or in the main language if it has no such
// version.
func (s *Site) InLanguage(tag string) *Site {
	for _, version := range s.Versions() {
		if string(version.Camp.Language) == tag {
			return version
		}
	}
	return s.Main()
}
