package content

import (
	"slices"
	"time"

	"camp/internal/yamltree"
)

// Rates are shown to visitors; nothing is booked or charged from them.
type Rates struct {
	TaxNote string
	Seasons []Season
	Closed  []Period
}

// Period runs from one day to another, both included. Without years it returns
// every year and may cross New Year.
type Period struct {
	Name string
	From Day `site:"required"`
	To   Day `site:"required"`
}

// Season gives some tents other prices, by a tent's name or id.
type Season struct {
	Period
	Prices map[string]Rupees `site:"required"`
}

// Contains reports whether a dated day falls in the period.
func (p Period) Contains(day Day) bool {
	if p.From.Year == 0 {
		day.Year = 0
	}
	from, to, at := p.From.ISO(), p.To.ISO(), day.ISO()
	if from > to {
		return at >= from || at <= to
	}
	return at >= from && at <= to
}

// From leaves out the seasons and closed periods that have ended for good by that day.
func (r Rates) From(today Day) Rates {
	over := func(p Period) bool { return p.To.Year != 0 && p.To.ISO() < today.ISO() }
	r.Seasons = slices.DeleteFunc(slices.Clone(r.Seasons), func(s Season) bool { return over(s.Period) })
	r.Closed = slices.DeleteFunc(slices.Clone(r.Closed), over)
	return r
}

func (p Period) length() time.Duration {
	length := p.To.time().Sub(p.From.time())
	if length < 0 {
		length += 366 * 24 * time.Hour
	}
	return length
}

func (s Season) priceOf(tent Tent) (Rupees, bool) {
	for name, price := range s.Prices {
		if tent.IsCalled(name) {
			return price, true
		}
	}
	return 0, false
}

// Price is a tent's rate on a day. Of overlapping seasons the shortest counts,
// so that a festival can sit inside the winter.
func (r Rates) Price(tent Tent, day Day) Rupees {
	return r.shortest(tent, func(s Season) bool { return s.Contains(day) })
}

// PriceIn is a tent's rate in a season: its own, or else that of a season around it.
func (r Rates) PriceIn(tent Tent, season Season) Rupees {
	if price, ok := season.priceOf(tent); ok {
		return price
	}
	return r.shortest(tent, func(s Season) bool {
		return s.length() >= season.length() && s.Contains(season.From) && s.Contains(season.To)
	})
}

func (r Rates) shortest(tent Tent, applies func(Season) bool) Rupees {
	best, length := tent.Price, time.Duration(1<<63-1)
	for _, s := range r.Seasons {
		if price, ok := s.priceOf(tent); ok && applies(s) && s.length() < length {
			best, length = price, s.length()
		}
	}
	return best
}

// ClosedDuring reports whether the camp is closed on any night of a stay. With no
// later check-out, the stay is the night of check-in.
func (r Rates) ClosedDuring(checkin, checkout Day) bool {
	night := checkin.time()
	for range 366 {
		if slices.ContainsFunc(r.Closed, func(p Period) bool { return p.Contains(DayOf(night)) }) {
			return true
		}
		if night = night.AddDate(0, 0, 1); !night.Before(checkout.time()) {
			break
		}
	}
	return false
}

func (s *Site) checkRates(root *yamltree.Node, problems *Problems) {
	var names []string
	for _, tent := range s.Tents {
		names = append(names, tent.Name)
	}
	for i, at := range root.Field("rates").Field("seasons").Items() {
		s.Rates.Seasons[i].check(at, problems)
		for _, price := range at.Field("prices").Fields {
			if _, known := s.Tent(price.Key); !known {
				problems.Fail(price.Position, "there is no tent called %q. %s", price.Key, suggest(price.Key, names, `Use a name from "tents".`))
			}
		}
	}
	for i, at := range root.Field("rates").Field("closed").Items() {
		s.Rates.Closed[i].check(at, problems)
	}
}

func (p Period) check(at *yamltree.Node, problems *Problems) {
	switch end := at.Field("to").Position; {
	case p.From == Day{} || p.To == Day{}:
	case (p.From.Year == 0) != (p.To.Year == 0):
		problems.Fail(end, "only one of %q and %q has a year. Give both a year, or neither to repeat every year.", p.From, p.To)
	case p.From.Year != 0 && p.To.ISO() < p.From.ISO():
		problems.Fail(end, "%s is before %s. Check the years.", p.To, p.From)
	}
}
