package tariff

// TaxOnPrice returns the percentage of tax to show beside a printed price. The slab depends on what the whole tent
// costs for one night. So a price per guest counts once for each guest whom the tent is for, and a package's price is
// divided by its nights.
func (r Rates) TaxOnPrice(tent Tent, price Rupees) Percent { return r.taxWithExtras(tent, price, nil) }

// taxWithExtras is TaxOnPrice for a night with required extras, which count towards the slab (rule 7).
func (r Rates) taxWithExtras(tent Tent, price Rupees, extras []Extra) Percent {
	if r.Per == PerGuest {
		price *= Rupees(tent.IncludedGuests())
	}
	charges := &bill{pricedNights: tent.PricedNights()}
	cost := charges.shareOfRate(price, hundredPercent)
	for _, extra := range extras {
		extraPrice := Rupees(extra.Price)
		if extra.Basis == PerGuest {
			extraPrice *= Rupees(tent.IncludedGuests())
		}
		cost += charges.exact(extraPrice)
	}
	return r.slabPercent(charges, cost)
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
