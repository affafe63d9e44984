package content

// Grouped writes a number the Indian way: 1,25,000.
//
// Deprecated: use Site.Number, which follows the site's language.
func Grouped(n int) string { return indianDigits(n) }

// PriceIn is a tent's rate on the first day of a season.
//
// Deprecated: a rate can change within a season. Use Rates.Table.
func (r Rates) PriceIn(tent Tent, season Season) Rupees {
	if price, ok := season.priceOf(tent); ok {
		return price
	}
	return r.Price(tent, season.From)
}
