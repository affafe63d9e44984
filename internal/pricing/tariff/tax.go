package tariff

// TaxOn returns the percentage of tax for a tent that costs so much for one night.
func (r Rates) TaxOn(rate Rupees) Percent { return r.slabPercent(toExact(rate)) }

// TaxOnPrice returns the percentage of tax to show beside a printed price. The slab depends on what the whole tent
// costs, so a price per guest counts once for each guest whom the tent is for.
func (r Rates) TaxOnPrice(tent Tent, price Rupees) Percent {
	if r.Per == PerGuest {
		price *= Rupees(tent.IncludedGuests())
	}
	return r.TaxOn(price)
}

// slabPercent returns the percentage of the first slab that includes a cost (rule 7). It is 0 without slabs.
func (r Rates) slabPercent(cost exactAmount) Percent {
	for _, slab := range r.Tax {
		if slab.UpTo == 0 || cost <= toExact(slab.UpTo) {
			return slab.Percent
		}
	}
	return 0
}
