package content

import (
	"time"

	"camp/internal/text/locale"
)

// MonthNamed returns the month that a word names or abbreviates, in the site's language or in a built-in one.
// It returns 0 if the word is no month's.
func (s *Site) MonthNamed(word string) time.Month {
	languages := append([]*locale.Words{&s.Words.Formats}, builtInDateNames()...)
	return locale.MonthNamed(word, languages)
}
