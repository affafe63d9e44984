package tariff

import (
	"math"
	"slices"

	"camp/internal/pricing/calendar"
)

// IsOffer reports whether the season applies only to stays of at least ForNights nights.
func (s Season) IsOffer() bool { return s.ForNights > 0 }

// HasDates reports whether the season is limited to some dates. A season without dates lasts all year.
func (s Season) HasDates() bool { return s.Dates != calendar.Dates{} }

func (s Season) hasYear() bool { return s.From.Year != 0 }

// appliesToTent reports whether the season has a price for the tent.
// A season that has no prices, only a shortest stay, applies to every tent.
func (s Season) appliesToTent(tent Tent) bool { return s.Prices[tent.ID] > 0 || len(s.Prices) == 0 }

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

// TiesWith reports whether two seasons give a tent different rates on one night, and neither season wins.
// Only their order in the file then decides the rate.
func (s Season) TiesWith(other Season) bool {
	if s.IsOffer() || other.IsOffer() {
		return false
	}
	if s.winsOver(other) || other.winsOver(s) {
		return false
	}
	datesOverlap := s.Contains(other.From) || other.Contains(s.From)
	weekdaysOverlap := len(s.Days) == 0 || slices.ContainsFunc(s.Days, other.appliesOnWeekday)
	if !datesOverlap || !weekdaysOverlap {
		return false
	}
	for tentID, price := range s.Prices {
		otherPrice := other.Prices[tentID]
		if otherPrice != 0 && otherPrice != price {
			return true
		}
	}
	return false
}
