package tariff

// TaxOnPrice returns the percentage of tax to show beside a printed price. The slab depends on what the whole tent
// costs for one night. So a price per guest counts once for each guest whom the tent is for, and a package's price is
// divided by its nights.
func (r Rates) TaxOnPrice(tent Tent, price Rupees) Percent {
	if r.Per == PerGuest {
		price *= Rupees(tent.IncludedGuests())
	}
	charges := &bill{pricedNights: tent.PricedNights()}
	return r.slabPercent(charges, charges.shareOfRate(price, hundredPercent))
}

// slabPercent returns the percentage of the first slab that includes a cost on a bill (rule 7). It is 0 without slabs.
func (r Rates) slabPercent(charges *bill, cost exactAmount) Percent {
	for _, slab := range r.Tax {
		if slab.UpTo == 0 || cost <= charges.exact(slab.UpTo) {
			return slab.Percent
		}
	}
	return 0
}
