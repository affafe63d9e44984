package content

import (
	"regexp"
	"strings"

	"camp/internal/text/validation"
)

var (
	// rupee matches the signs of the rupee, and its names in English, French and Hindi.
	rupee          = regexp.MustCompile(`(?i)[₹₨]|\b(?:rs|inr)\b|(?:\bro?up|руп|रु|रू)[\pL\pM]*`)
	letterOrSymbol = regexp.MustCompile(`[\pL\p{Sc}]`)
)

// isInRupees reports whether a price format has no sign or word other than the rupee's.
func isInRupees(format string) bool {
	withoutNumber := strings.ReplaceAll(format, "{n}", " ")
	withoutRupee := rupee.ReplaceAllString(withoutNumber, "")
	return !letterOrSymbol.MatchString(withoutRupee)
}

// keepMainCurrency keeps a translation from showing prices in another currency than the main language does. A
// translation may place or spell the rupee in its own way. In any other case it gets the main language's format.
func (s *Site) keepMainCurrency() {
	mainFormat := s.main.Words.Formats.Price
	if !isInRupees(mainFormat) || !isInRupees(s.Words.Formats.Price) {
		s.Words.Formats.Price = mainFormat
	}
}

// otherCurrencySign matches a sign such as € or a code such as USD.
var otherCurrencySign = regexp.MustCompile(`\p{Sc}|\b[A-Z]{3}\b`)

// validateCurrency warns of a price format that makes rupees look like another currency.
func (s *Site) validateCurrency(problems *validation.Problems) {
	format := s.tree.At("words.formats.price")
	if otherCurrencySign.MatchString(rupee.ReplaceAllString(format.Text, "")) {
		problems.AddWarning(format.Position, validation.OtherCurrency, "price", s.FormatPrice(12_999))
	}
}
