package content

import (
	"strings"

	"camp/internal/text/locale"
	"camp/internal/text/validation"
)

// ParseYesNo reads the ways in which people say either.
func ParseYesNo(text string) (bool, error) {
	switch strings.ToLower(locale.PlainDigits(text)) {
	case "yes", "y", "true", "on", "1":
		return true, nil
	case "no", "n", "false", "off", "0":
		return false, nil
	}
	return false, validation.New(validation.NotYesOrNo, "value", text)
}

// Score is a rating on another site, counted in hundredths.
type Score int

// UnmarshalText reads 4.7.
func (s *Score) UnmarshalText(text []byte) error {
	n, ok := locale.ParseHundredths(string(text))
	if !ok || n == 0 {
		return validation.New(validation.NotARating, "value", text)
	}
	*s = Score(n)
	return nil
}

// Stars is a rating from 1 to 5.
type Stars int

// UnmarshalText reads the rating.
func (s *Stars) UnmarshalText(text []byte) error { return parseBetween(s, text, 1, 5) }

// PageSize is how many photos the gallery shows at a time.
type PageSize int

// UnmarshalText reads the count.
func (p *PageSize) UnmarshalText(text []byte) error { return parseBetween(p, text, 1, 200) }

func parseBetween[T ~int](into *T, text []byte, least, most int) error {
	n, err := locale.ParseNumber(string(text))
	if err != nil || n < least || n > most {
		return validation.New(validation.OutOfRange, "value", text, "least", least, "most", most)
	}
	*into = T(n)
	return nil
}
