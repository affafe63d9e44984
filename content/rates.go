package content

import (
	"slices"
	"strings"
	"time"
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

// Season gives some tents other prices, by tent name.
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
		if strings.EqualFold(name, tent.Name) {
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

func (s *Site) checkRates(root *node, problems *Problems) {
	var names []string
	named := func(name string) bool {
		return slices.ContainsFunc(names, func(n string) bool { return strings.EqualFold(n, name) })
	}
	for i, at := range root.field("tents").items() {
		if name := s.Tents[i].Name; name != "" && named(name) {
			problems.fail(at.line, "two tents are called %q. Give each its own name.", name)
		}
		names = append(names, s.Tents[i].Name)
	}
	for i, at := range root.field("rates").field("seasons").items() {
		s.Rates.Seasons[i].check(at, problems)
		for _, price := range at.field("prices").fields {
			if !named(price.key) {
				problems.fail(price.line, "there is no tent called %q. %s", price.key, suggest(price.key, names, `Use a name from "tents".`))
			}
		}
	}
	for i, at := range root.field("rates").field("closed").items() {
		s.Rates.Closed[i].check(at, problems)
	}
}

func (p Period) check(at *node, problems *Problems) {
	switch line := at.field("to").line; {
	case p.From == Day{} || p.To == Day{}:
	case (p.From.Year == 0) != (p.To.Year == 0):
		problems.fail(line, "only one of %q and %q has a year. Give both a year, or neither to repeat every year.", p.From, p.To)
	case p.From.Year != 0 && p.To.ISO() < p.From.ISO():
		problems.fail(line, "%s is before %s. Check the years.", p.To, p.From)
	}
}
