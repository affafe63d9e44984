package tariff

import (
	"slices"

	"camp/internal/pricing/calendar"
)

// ClosedOn returns the closure that a day falls in.
func (r Rates) ClosedOn(day calendar.Day) (Closure, bool) {
	for _, closure := range r.Closed {
		if closure.Contains(day) {
			return closure, true
		}
	}
	return Closure{}, false
}

// ReopensOn returns the first open day on or after a day. It finds none if the camp stays closed for three years.
func (r Rates) ReopensOn(day calendar.Day) (calendar.Day, bool) {
	for range 3 * daysInYear {
		if _, closed := r.ClosedOn(day); !closed {
			return day, true
		}
		day = day.Add(1)
	}
	return calendar.Day{}, false
}

// ClosureDuring returns the period of the first closure that a stay meets, lengthened by any closures that follow
// without a gap. If the check-out is missing or not after the check-in, only the night of the check-in is looked at.
func (r Rates) ClosureDuring(stay calendar.Stay) (calendar.Period, bool) {
	for night := range nightsToCheck(stay, daysInYear) {
		day := stay.Checkin.Add(night)
		closure, closed := r.ClosedOn(day)
		if !closed {
			continue
		}
		if reopens, ok := r.ReopensOn(day); ok {
			closure.To = reopens.Add(-1)
		}
		if closure.From.Year == 0 {
			closure.To.Year = 0
		}
		return closure.Period, true
	}
	return calendar.Period{}, false
}

// IsSoldOut reports whether a tent is taken on a night. A package is also taken when the tent that it uses is.
func (r Rates) IsSoldOut(tent Tent, day calendar.Day) bool {
	if tent.Uses != nil && r.IsSoldOut(*tent.Uses, day) {
		return true
	}
	for _, soldOut := range r.SoldOut {
		includesTent := len(soldOut.Tents) == 0 || slices.Contains(soldOut.Tents, TentID(tent.ID))
		if includesTent && soldOut.Contains(day) {
			return true
		}
	}
	return false
}

// soldOutFrom returns the sold-out nights in a row that begin with first. It looks a year ahead.
func (r Rates) soldOutFrom(tent Tent, first calendar.Day) calendar.Period {
	last := first
	for first.DaysTo(last) < daysInYear && r.IsSoldOut(tent, last.Add(1)) {
		last = last.Add(1)
	}
	return calendar.Period{From: first, To: last}
}

// isFree reports whether the camp is open on a night, and the tent is not sold out.
func (r Rates) isFree(tent Tent, day calendar.Day) bool {
	_, closed := r.ClosedOn(day)
	return !closed && !r.IsSoldOut(tent, day)
}
