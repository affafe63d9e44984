package content

import (
	"strings"

	"camp/internal/text/locale"
	"camp/internal/text/validation"
)

// ParseYesNo reads the usual ways of writing yes and no.
func ParseYesNo(text string) (bool, error) {
	switch strings.ToLower(locale.PlainDigits(text)) {
	case "yes", "y", "true", "on", "1":
		return true, nil
	case "no", "n", "false", "off", "0":
		return false, nil
	}
	return false, validation.New(validation.NotYesOrNo, "value", text)
}

// Score is a rating on another site, counted in hundredths. 4.7 is 470.
type Score int

// UnmarshalText reads a number above 0, such as 4.7.
func (s *Score) UnmarshalText(text []byte) error {
	hundredths, ok := locale.ParseHundredths(string(text))
	if !ok || hundredths == 0 {
		return validation.New(validation.NotARating, "value", text)
	}
	*s = Score(hundredths)
	return nil
}

// Stars is a rating from 1 to 5.
type Stars int

// UnmarshalText reads a whole number from 1 to 5.
func (s *Stars) UnmarshalText(text []byte) error { return parseBetween(s, text, 1, 5) }

// PageSize is how many photos the gallery shows at a time.
type PageSize int

// UnmarshalText reads a whole number from 1 to 200.
func (p *PageSize) UnmarshalText(text []byte) error { return parseBetween(p, text, 1, 200) }

func parseBetween[T ~int](target *T, text []byte, least, most int) error {
	n, err := locale.ParseNumber(string(text))
	if err != nil || n < least || n > most {
		return validation.New(validation.OutOfRange, "value", text, "least", least, "most", most)
	}
	*target = T(n)
	return nil
}
