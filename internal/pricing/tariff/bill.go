package tariff

import (
	"cmp"
	"math/big"
	"slices"
)

// The total of a quote is rounded only once (rule 7), so a bill counts in fractions of a rupee.
const (
	// exactPerRupee is the number of units of exactAmount in a rupee.
	exactPerRupee = hundredPercent
	// taxUnitsPerRupee is the number of tax units in a rupee. Tax is a Percent of an exactAmount, so it needs a finer
	// unit again. A large party's total in tax units would not fit in an int64, so these amounts are a big.Int.
	taxUnitsPerRupee = exactPerRupee * hundredPercent
)

// exactAmount is money in ten-thousandths of a rupee. In this unit, any Percent of a price is a whole number.
type exactAmount int64

func toExact[T Rupees | Charge](price T) exactAmount { return exactAmount(price) * exactPerRupee }

func percentOf(price Rupees, percent Percent) exactAmount {
	return exactAmount(price) * exactAmount(percent)
}

func (a exactAmount) roundToRupees() int { return int((a + exactPerRupee/2) / exactPerRupee) }

func multiply(amount exactAmount, factor int) *big.Int {
	return new(big.Int).Mul(big.NewInt(int64(amount)), big.NewInt(int64(factor)))
}

func roundTaxUnitsToRupees(amount *big.Int) int {
	rupees := new(big.Int).Add(amount, big.NewInt(taxUnitsPerRupee/2))
	rupees.Div(rupees, big.NewInt(taxUnitsPerRupee))
	return int(rupees.Int64())
}

// bill collects the charges of a stay, night by night, and groups equal charges into the lines of a quote.
type bill struct {
	rows    []billRow // These are the charges of the nights that have ended, and all tax.
	tonight []billRow // These are the charges since the last call of endNight.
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
		total := roundTaxUnitsToRupees(exactTotal)

		line := row.Line
		line.Price = row.price.roundToRupees()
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
