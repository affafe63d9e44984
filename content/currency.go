package content

import (
	"regexp"
	"strings"

	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

var (
	rupee          = regexp.MustCompile(`(?i)[₹₨]|\b(?:rs|inr)\b|(?:\bro?up|руп|रु|रू)[\pL\pM]*`)
	letterOrSymbol = regexp.MustCompile(`[\pL\p{Sc}]`)
)

// isInRupees reports a price format that has no sign or word but the rupee's.
func isInRupees(format string) bool {
	return !letterOrSymbol.MatchString(rupee.ReplaceAllString(strings.ReplaceAll(format, "{n}", " "), ""))
}

// keepMainCurrency keeps a translation from showing a price in another currency than the main language does.
// It may place or spell the rupee in its own way. Otherwise it gets the main language's format.
func (s *Site) keepMainCurrency() {
	main := s.main.Words.Formats.Price
	if !isInRupees(main) || !isInRupees(s.Words.Formats.Price) {
		s.Words.Formats.Price = main
	}
}

var otherCurrencySign = regexp.MustCompile(`\p{Sc}|\b[A-Z]{3}\b`)

// validateCurrency warns of a price format that makes rupees look like another currency.
func (s *Site) validateCurrency(root *yamltree.Node, problems *validation.Problems) {
	format := root.At("words.formats.price")
	if otherCurrencySign.MatchString(rupee.ReplaceAllString(format.Text, "")) {
		problems.AddWarning(format.Position, validation.OtherCurrency, "price", s.FormatPrice(12_999))
	}
}
