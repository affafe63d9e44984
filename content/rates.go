package content

import (
	"slices"

	"camp/internal/calendar"
	"camp/internal/tariff"
	"camp/internal/yamltree"
)

// Rates are shown to visitors; nothing is booked or charged from them.
type Rates struct {
	TaxNote  string
	Seasons  []Season
	Closed   []calendar.Period
	Estimate bool // the form shows what a stay costs
	Tax      []TaxSlab
	Extras   []Extra
}

// Season gives some tents other prices, by a tent's name or id.
type Season struct {
	calendar.Period
	Prices map[string]tariff.Rupees `site:"required"`
}

// TaxSlab is the tax on one tent's rate for one night. The last slab has no UpTo.
type TaxSlab struct {
	UpTo    tariff.Rupees  // included
	Percent tariff.Percent `site:"required"`
}

// Extra is something that a rate does not cover. Per is a word such as "guest".
type Extra struct {
	Name  string        `site:"required"`
	Price tariff.Charge `site:"required"`
	Per   string
	Note  string
	calendar.Dates
}

// From leaves out the seasons, closed periods and extras that have ended for good by that day.
func (r Rates) From(today calendar.Day) Rates {
	r.Seasons = slices.DeleteFunc(slices.Clone(r.Seasons), func(s Season) bool { return s.IsOver(today) })
	r.Closed = slices.DeleteFunc(slices.Clone(r.Closed), func(p calendar.Period) bool { return p.IsOver(today) })
	r.Extras = slices.DeleteFunc(slices.Clone(r.Extras), func(e Extra) bool { return e.IsOver(today) })
	return r
}

func (s Season) priceOf(tent Tent) (tariff.Rupees, bool) {
	for name, price := range s.Prices {
		if tent.IsCalled(name) {
			return price, true
		}
	}
	return 0, false
}

// outranks lets a festival sit inside the winter, and one year's prices stand over every year's.
func (s Season) outranks(other Season) bool {
	if s.Length() == other.Length() {
		return s.From.Year != 0 && other.From.Year == 0
	}
	return s.Length() < other.Length()
}

// SeasonOf is the season that sets a tent's rate on a day.
func (r Rates) SeasonOf(tent Tent, day calendar.Day) (found Season, ok bool) {
	for _, s := range r.Seasons {
		if !s.Contains(day) {
			continue
		}
		if _, named := s.priceOf(tent); named && (!ok || s.outranks(found)) {
			found, ok = s, true
		}
	}
	return found, ok
}

// Price is a tent's rate on a day. Cards, tables and estimates all take it from here.
func (r Rates) Price(tent Tent, day calendar.Day) tariff.Rupees {
	season, _ := r.SeasonOf(tent, day)
	if price, ok := season.priceOf(tent); ok {
		return price
	}
	return tent.Price
}

// TaxOn is the tax on one night at a rate.
func (r Rates) TaxOn(rate tariff.Rupees) tariff.Percent {
	for _, slab := range r.Tax {
		if slab.UpTo == 0 || rate <= slab.UpTo {
			return slab.Percent
		}
	}
	return 0
}

// ClosedOn is the closed period that a day falls in.
func (r Rates) ClosedOn(day calendar.Day) (calendar.Period, bool) {
	i := slices.IndexFunc(r.Closed, func(p calendar.Period) bool { return p.Contains(day) })
	if i < 0 {
		return calendar.Period{}, false
	}
	return r.Closed[i], true
}

// Reopens is the first open day from a day on. There is none for a camp that stays closed for years.
func (r Rates) Reopens(day calendar.Day) (calendar.Day, bool) {
	for range 3 * 366 {
		if _, closed := r.ClosedOn(day); !closed {
			return day, true
		}
		day = day.Add(1)
	}
	return calendar.Day{}, false
}

// ClosedDuring reports whether the camp is closed on any night of a stay. With no
// later check-out, the stay is the night of check-in.
func (r Rates) ClosedDuring(checkin, checkout calendar.Day) bool {
	_, closed := r.ClosureDuring(calendar.Stay{Checkin: checkin, Checkout: checkout})
	return closed
}

// ClosureDuring is the first closed period that ClosedDuring meets, lengthened by any that follow it at once.
func (r Rates) ClosureDuring(stay calendar.Stay) (calendar.Period, bool) {
	for night := range min(max(stay.Nights(), 1), 366) {
		day := stay.Checkin.Add(night)
		period, closed := r.ClosedOn(day)
		if !closed {
			continue
		}
		if reopens, ok := r.Reopens(day); ok {
			period.To = reopens.Add(-1)
		}
		if period.From.Year == 0 {
			period.To.Year = 0
		}
		return period, true
	}
	return calendar.Period{}, false
}

func (s *Site) checkRates(root *yamltree.Node, problems *Problems) {
	rates := root.Field("rates")
	for i, at := range rates.Field("seasons").Items() {
		checkPeriod(s.Rates.Seasons[i].Period, at, longestSeason, problems)
		s.checkSeasonPrices(at.Field("prices"), problems)
		if slices.ContainsFunc(s.Rates.Seasons[:i], func(earlier Season) bool { return s.tie(earlier, s.Rates.Seasons[i]) }) {
			problems.Warn(at.Position, "an earlier season of the same length has other prices for some of these days, and wins. Change the days of one.")
		}
	}
	for i, at := range rates.Field("closed").Items() {
		checkPeriod(s.Rates.Closed[i], at, longestClosure, problems)
	}
	for i, at := range rates.Field("extras").Items() {
		checkDates(s.Rates.Extras[i].Dates, at, problems)
	}
	s.checkTax(rates.Field("tax").Items(), problems)
}

// tie reports two seasons that give a tent different rates on one day, where neither outranks the other.
func (s *Site) tie(a, b Season) bool {
	if a.outranks(b) || b.outranks(a) || !a.Contains(b.From) && !b.Contains(a.From) {
		return false
	}
	return slices.ContainsFunc(s.Tents, func(tent Tent) bool {
		first, inA := a.priceOf(tent)
		second, inB := b.priceOf(tent)
		return inA && inB && first != second
	})
}

func (s *Site) checkSeasonPrices(prices *yamltree.Node, problems *Problems) {
	var names []string
	for _, tent := range s.Tents {
		names = append(names, tent.Name)
	}
	remove := "remove this price"
	if len(prices.Fields) == 1 || len(names) == 0 {
		remove = "remove this season" // which cannot go without prices
	}
	priced := map[Slug]bool{}
	for _, price := range prices.Fields {
		tent, known := s.Tent(price.Key)
		switch {
		case !known:
			problems.Fail(price.Position, "there is no tent called %q. %s If it is gone, %s.",
				price.Key, suggest(price.Key, names, "If it was renamed, write its new name here too."), remove)
		case priced[tent.ID] && !price.Empty():
			problems.Fail(price.Position, "this season already has a price for %s. Remove one.", tent.Name)
		}
		priced[tent.ID] = priced[tent.ID] || !price.Empty()
	}
}

func (s *Site) checkTax(slabs []*yamltree.Node, problems *Problems) {
	for i, at := range slabs {
		limit, last := at.Field("up_to"), i == len(slabs)-1
		switch upTo := s.Rates.Tax[i].UpTo; {
		case last && !limit.Empty():
			problems.Fail(limit.Position, `no tax is given for rates above %s. Add a last slab that has only a "percent".`, limit.Text)
		case !last && limit.Empty():
			problems.Fail(at.Position, `only the last slab may go without "up_to". Add the highest rate that this one covers.`)
		case i > 0 && upTo != 0 && upTo <= s.Rates.Tax[i-1].UpTo:
			problems.Fail(limit.Position, "the slabs must rise. Put the lowest first.")
		}
	}
}
