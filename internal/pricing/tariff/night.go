package tariff

import (
	"math"
	"slices"

	"camp/internal/pricing/calendar"
)

// IsOffer reports a season that only longer stays get.
func (s Season) IsOffer() bool { return s.ForNights > 0 }

// HasDates is false for a season of all the year.
func (s Season) HasDates() bool { return s.Dates != calendar.Dates{} }

// appliesToTent is true of every tent in a season that has only a shortest stay.
func (s Season) appliesToTent(tent Tent) bool { return s.Prices[tent.ID] > 0 || len(s.Prices) == 0 }

func (s Season) appliesOnWeekday(weekday calendar.Weekday) bool {
	return len(s.Days) == 0 || slices.Contains(s.Days, weekday)
}

// lengthRank is the number of its nights, times seven. A yearly season falls on other weekdays each year, so it has its share of them.
func (s Season) lengthRank() int {
	days, week := calendar.Period(s.Dates).Length(), 0
	for weekday := range calendar.Weekday(7) {
		if s.appliesOnWeekday(weekday) {
			week++
		}
	}
	switch {
	case !s.HasDates():
		return math.MaxInt - 7 + week
	case s.From.Year == 0 || week == 7:
		return days * week
	}
	nights := days / 7 * week
	for i := range days % 7 {
		if s.appliesOnWeekday(s.From.Add(i).Weekday()) {
			nights++
		}
	}
	return nights * 7
}

// winsOver lets a festival sit inside the winter, and one year's prices stand over every year's.
func (s Season) winsOver(other Season) bool {
	if own, others := s.lengthRank(), other.lengthRank(); own != others {
		return own < others
	}
	return s.From.Year != 0 && other.From.Year == 0
}

// TiesWith reports two seasons that give a tent different rates on one night, where only their order decides.
func (s Season) TiesWith(other Season) bool {
	meet := s.Contains(other.From) || other.Contains(s.From)
	if s.IsOffer() || other.IsOffer() || s.winsOver(other) || other.winsOver(s) || !meet ||
		len(s.Days) > 0 && !slices.ContainsFunc(s.Days, other.appliesOnWeekday) {
		return false
	}
	for tent, price := range s.Prices {
		if other.Prices[tent] != 0 && other.Prices[tent] != price {
			return true
		}
	}
	return false
}

// Night is what holds for one tent on one night.
type Night struct {
	Rate      Rupees
	Season    *Season // that sets the rate, or nil
	MinNights int
}

// Night is for a stay of so many nights, which decides the offers.
func (r Rates) Night(tent Tent, day calendar.Day, stayLength int) Night {
	return nightIn(r.seasonsOn(day), tent, day.Weekday(), stayLength)
}

func (r Rates) seasonsOn(day calendar.Day) (seasons []*Season) {
	for i := range r.Seasons {
		if r.Seasons[i].Contains(day) {
			seasons = append(seasons, &r.Seasons[i])
		}
	}
	return seasons
}

func nightIn(seasons []*Season, tent Tent, weekday calendar.Weekday, stayLength int) Night {
	night, offer := Night{Rate: tent.Price}, Night{Rate: math.MaxInt}
	for _, s := range seasons {
		if !s.appliesOnWeekday(weekday) || !s.appliesToTent(tent) {
			continue
		}
		night.MinNights = max(night.MinNights, s.MinNights)
		switch price := s.Prices[tent.ID]; {
		case price == 0:
		case s.IsOffer():
			if stayLength >= s.ForNights && price < offer.Rate {
				offer = Night{Rate: price, Season: s}
			}
		case night.Season == nil || s.winsOver(*night.Season):
			night.Rate, night.Season = price, s
		}
	}
	if offer.Rate < night.Rate && night.MinNights == 0 {
		return offer
	}
	return night
}

// LastAtRate is the last night of the run, from a day on, that has that day's rate. It looks a year ahead.
func (r Rates) LastAtRate(tent Tent, day calendar.Day) (last calendar.Day, found bool) {
	rate := r.Night(tent, day, 0).Rate
	for range 366 {
		if r.Night(tent, day.Add(1), 0).Rate != rate {
			return day, true
		}
		day = day.Add(1)
	}
	return day, false
}

// ClosedOn is the closure that a day falls in.
func (r Rates) ClosedOn(day calendar.Day) (Closure, bool) {
	i := slices.IndexFunc(r.Closed, func(c Closure) bool { return c.Contains(day) })
	if i < 0 {
		return Closure{}, false
	}
	return r.Closed[i], true
}

// ReopensOn is the first open day from a day on. There is none for a camp that stays closed for years.
func (r Rates) ReopensOn(day calendar.Day) (calendar.Day, bool) {
	for range 3 * 366 {
		if _, closed := r.ClosedOn(day); !closed {
			return day, true
		}
		day = day.Add(1)
	}
	return calendar.Day{}, false
}

// IsSoldOut reports whether a tent is taken on a night.
func (r Rates) IsSoldOut(tent Tent, day calendar.Day) bool {
	return slices.ContainsFunc(r.SoldOut, func(s SoldOut) bool {
		return s.Contains(day) && (len(s.Tents) == 0 || slices.Contains(s.Tents, TentID(tent.ID)))
	})
}
