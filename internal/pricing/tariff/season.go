package tariff

import (
	"maps"
	"math"
	"slices"

	"camp/internal/pricing/calendar"
)

// IsOffer reports whether the season only ever lowers the rate that the other seasons set (rules 2 and 10).
func (s Season) IsOffer() bool { return s.ForNights > 0 || s.PercentOff > 0 }

// HasDates reports whether the season is limited to some dates. A season without dates lasts all year.
func (s Season) HasDates() bool { return s.Dates != calendar.Dates{} }

func (s Season) hasYear() bool { return s.From.Year != 0 }

// AppliesToTent reports whether the season has a price or a discount for the tent.
// A season that has neither, only a shortest stay, applies to every tent.
func (s Season) AppliesToTent(tent Tent) bool {
	switch {
	case s.PercentOff > 0 && len(s.Tents) == 0:
		return !tent.IsPackage()
	case s.PercentOff > 0:
		return slices.Contains(s.Tents, TentID(tent.ID))
	case len(s.Prices) == 0 && len(s.WeekendPrices) == 0:
		return true
	}
	return s.Prices[tent.ID] > 0 || s.WeekendPrices[tent.ID] > 0
}

// IsForLongerStay reports whether the season is an offer that a tent gets only for a longer stay than its price is
// for. A package has no longer stay, so it never gets such an offer.
func (s Season) IsForLongerStay(tent Tent) bool { return s.ForNights > tent.PricedNights() }

// setsShortestStay reports whether the season has a min_nights for the tent, or for the tent that it uses (rule 13).
func (s Season) setsShortestStay(tent Tent) bool {
	if s.MinNights == 0 {
		return false
	}
	return s.AppliesToTent(tent) || tent.Uses != nil && s.AppliesToTent(*tent.Uses)
}

// affectsPrintedPrice reports whether the season can change anything in a tent's Price.
func (s Season) affectsPrintedPrice(tent Tent) bool {
	return s.setsShortestStay(tent) || s.AppliesToTent(tent) && !s.IsForLongerStay(tent)
}

// coversWholeWeek reports whether the season gives the tent a price, or else a shortest stay, on all seven weekdays.
func (s Season) coversWholeWeek(tent Tent) bool {
	if s.nightsPerWeek() < 7 {
		return false
	}
	return s.Prices[tent.ID] > 0 || s.setsShortestStay(tent)
}

// priceOn returns the season's price for a tent on a weekday, or 0 if it has none (rule 9).
func (r Rates) priceOn(season Season, tentID string, weekday calendar.Weekday) Rupees {
	if !season.appliesOnWeekday(weekday) {
		return 0
	}
	if price := season.WeekendPrices[tentID]; price > 0 && r.IsWeekend(weekday) {
		return price
	}
	return season.Prices[tentID]
}

func (s Season) appliesOnWeekday(weekday calendar.Weekday) bool {
	return len(s.Days) == 0 || slices.Contains(s.Days, weekday)
}

// winsOver decides between two seasons that both have a price for a night (rule 1).
// The shorter season wins, so that a festival can lie inside the winter. If both are equally long, a season with
// a year wins over one that returns every year.
func (s Season) winsOver(other Season) bool {
	length := s.lengthRank()
	otherLength := other.lengthRank()
	if length != otherLength {
		return length < otherLength
	}
	return s.hasYear() && !other.hasYear()
}

// lengthRank returns a number by which seasons are ordered from short to long. For a season with dates, it is
// the number of nights times seven. The factor keeps the number whole when it is an average.
func (s Season) lengthRank() int {
	nightsPerWeek := s.nightsPerWeek()
	if !s.HasDates() {
		// A season without dates is longer than any season with dates.
		return math.MaxInt - 7 + nightsPerWeek
	}
	days := calendar.Period(s.Dates).Length()
	if !s.hasYear() || nightsPerWeek == 7 {
		// A yearly season falls on other weekdays each year, so its average number of nights counts.
		return days * nightsPerWeek
	}
	fullWeeks := days / 7
	nights := fullWeeks * nightsPerWeek
	for i := range days % 7 {
		if s.appliesOnWeekday(s.From.Add(i).Weekday()) {
			nights++
		}
	}
	return nights * 7
}

func (s Season) nightsPerWeek() int {
	nights := 0
	for weekday := range calendar.Weekday(7) {
		if s.appliesOnWeekday(weekday) {
			nights++
		}
	}
	return nights
}

// AreTied reports whether two seasons give a tent different rates on one night, and neither season wins.
// Only their order in the file then decides the rate.
func (r Rates) AreTied(a, b Season) bool {
	if a.IsOffer() || b.IsOffer() || a.winsOver(b) || b.winsOver(a) {
		return false
	}
	if !a.Contains(b.From) && !b.Contains(a.From) {
		return false
	}
	tentIDs := slices.AppendSeq(slices.Collect(maps.Keys(a.Prices)), maps.Keys(a.WeekendPrices))
	for _, tentID := range tentIDs {
		for weekday := range calendar.Weekday(7) {
			priceA := r.priceOn(a, tentID, weekday)
			priceB := r.priceOn(b, tentID, weekday)
			if priceA > 0 && priceB > 0 && priceA != priceB {
				return true
			}
		}
	}
	return false
}
