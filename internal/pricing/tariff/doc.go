// Package tariff computes what a stay costs. It turns the owner's rates, a guest's dates and a party into an itemised
// quote. The package does no I/O and holds no texts for guests, so a quote depends on its arguments alone.
//
// The rules are numbered in docs/rates.md, and the comments here use the same numbers.
// Start reading at Rates.Quote in quote.go, which applies the rules in order. The other files are:
//
//   - rates.go: the keys under "rates" in site.yaml
//   - season.go and night.go: the rate for one night, and offers (rules 1 and 2)
//   - party.go: who takes a place, and in how many tents (rules 3 and 4)
//   - tax.go: the tax slabs (rule 7)
//   - bill.go: how the charges become the lines of a quote, and how the total is rounded
//   - availability.go and refusal.go: the stays that get no quote, and the nearest dates that would get one
//   - table.go and printed_price.go: the prices by date and weekday, as the pages print them
//   - announcement.go: the offers that go in the strip of site notices (rule 11)
//   - money.go: prices and percentages as the owner types them
package tariff
