package tariff

import (
	"cmp"
	"math/big"
	"slices"
)

// exactAmount is money in the unit of one bill, which is a small fraction of a rupee. The total of a quote is rounded
// only once (rule 7), so every charge must be a whole number of units: any Percent of a price, and one night's share
// of a package's price.
type exactAmount int64

func multiply(amount exactAmount, factor int) *big.Int {
	return new(big.Int).Mul(big.NewInt(int64(amount)), big.NewInt(int64(factor)))
}

// bill collects the charges of a stay, night by night, and groups equal charges into the lines of a quote.
type bill struct {
	pricedNights int // Each rate is for so many nights. It is 1, except for a package.

	rows    []billRow // These are the charges of the nights that have ended, and all tax.
	tonight []billRow // These are the charges since the last call of endNight.
}

func (b *bill) unitsPerRupee() exactAmount { return exactAmount(hundredPercent * b.pricedNights) }

// exact converts a price in rupees.
func (b *bill) exact(price Rupees) exactAmount { return exactAmount(price) * b.unitsPerRupee() }

// shareOfRate returns a percentage of what a rate costs for one night. The unit is so chosen that this needs no division.
func (b *bill) shareOfRate(rate Rupees, percent Percent) exactAmount {
	return exactAmount(rate) * exactAmount(percent)
}

// roundToRupees takes an amount in tax units. Tax is a Percent of an exactAmount, so a tax unit is finer again.
// A large party's total in tax units would not fit in an int64.
func (b *bill) roundToRupees(taxUnits *big.Int) int {
	perRupee := int64(b.unitsPerRupee()) * hundredPercent
	rupees := new(big.Int).Add(taxUnits, big.NewInt(perRupee/2))
	rupees.Div(rupees, big.NewInt(perRupee))
	return int(rupees.Int64())
}

// billRow is a line of a quote before its price and its amount are rounded.
type billRow struct {
	Line
	price exactAmount
	tax   *big.Int // It is in tax units. Only a row of the kind Tax has it.
}

// isSameCharge reports whether two rows charge for the same thing at the same price, however many times.
func (r billRow) isSameCharge(other billRow) bool {
	return r.Kind == other.Kind && r.Name == other.Name && r.UpTo == other.UpTo && r.price == other.price
}

// amountInTaxUnits returns what the row costs over the whole stay.
func (r billRow) amountInTaxUnits() *big.Int {
	if r.Kind == Tax {
		return r.tax
	}
	return multiply(r.price, r.Count*r.Nights*hundredPercent)
}

// add charges for one thing tonight. It returns the price, so that the caller can add up what a tent costs.
func (b *bill) add(line Line, price exactAmount) exactAmount {
	charge := billRow{Line: line, price: price}
	if i := slices.IndexFunc(b.tonight, charge.isSameCharge); i >= 0 {
		b.tonight[i].Count++
		return price
	}
	charge.Count = 1
	b.tonight = append(b.tonight, charge)
	return price
}

// addTax charges a percentage of an amount. The bill has one row for each percentage.
func (b *bill) addTax(percent Percent, taxed exactAmount) {
	line := Line{Kind: Tax, Percent: float64(percent) / 100}
	tax := multiply(taxed, int(percent))
	for _, row := range b.rows {
		if row.Line == line {
			row.tax.Add(row.tax, tax)
			return
		}
	}
	b.rows = append(b.rows, billRow{Line: line, tax: tax})
}

// addFreeChildren adds a line that costs nothing, so that the guest sees that these children were counted.
func (b *bill) addFreeChildren(count int) {
	b.rows = append(b.rows, billRow{Line: Line{Kind: FreeChild, Count: count}})
}

// endNight moves tonight's charges to the rows. If an earlier night had the same charge the same number of times,
// that row gets one more night.
func (b *bill) endNight() {
	for _, charge := range b.tonight {
		i := slices.IndexFunc(b.rows, func(row billRow) bool {
			return row.isSameCharge(charge) && row.Count == charge.Count
		})
		if i >= 0 {
			b.rows[i].Nights++
			continue
		}
		charge.Nights = 1
		b.rows = append(b.rows, charge)
	}
	b.tonight = nil
}

// lines returns the lines of the quote in their order. It rounds the running total and not each line,
// so that the total is rounded once and the lines still add up to it.
func (b *bill) lines() []Line {
	slices.SortStableFunc(b.rows, compareRows)
	var lines []Line
	exactTotal := new(big.Int)
	previousTotal := 0
	for _, row := range b.rows {
		exactTotal.Add(exactTotal, row.amountInTaxUnits())
		total := b.roundToRupees(exactTotal)

		line := row.Line
		line.Price = b.roundToRupees(multiply(row.price, hundredPercent))
		line.Amount = total - previousTotal
		lines = append(lines, line)
		previousTotal = total
	}
	return lines
}

// compareRows orders rows by their kind, and rows of tax by their percentage.
func compareRows(a, b billRow) int {
	if a.Kind != b.Kind {
		return cmp.Compare(slices.Index(kindOrder, a.Kind), slices.Index(kindOrder, b.Kind))
	}
	return cmp.Compare(a.Percent, b.Percent)
}
