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
	for _, soldOut := range r.SoldOut {
		if soldOut.AppliesToTent(tent) && soldOut.Contains(day) {
			return true
		}
	}
	return false
}

// AppliesToTent reports whether the period is sold out for the tent, or for the tent that it uses (rule 13).
func (s SoldOut) AppliesToTent(tent Tent) bool {
	if s.includes(TentID(tent.ID)) {
		return true
	}
	return tent.Uses != nil && s.AppliesToTent(*tent.Uses)
}

// SoldOutPeriods lists the nights from today on for which a tent is taken. The periods that return every year come
// first. The others follow in the order of their dates, and are joined where they meet or overlap.
func (r Rates) SoldOutPeriods(tent Tent, today calendar.Day) []calendar.Period {
	var periods []calendar.Period
	for _, soldOut := range withoutEnded(r.SoldOut, today) {
		if soldOut.AppliesToTent(tent) {
			periods = append(periods, soldOut.Remaining(today))
		}
	}
	slices.SortFunc(periods, func(a, b calendar.Period) int { return calendar.Compare(a.From, b.From) })

	var joined []calendar.Period
	for _, period := range slices.Compact(periods) {
		last := len(joined) - 1
		meetsLast := last >= 0 && period.From.Year != 0 && joined[last].To.DaysTo(period.From) <= 1
		if !meetsLast {
			joined = append(joined, period)
		} else if joined[last].To.Before(period.To) {
			joined[last].To = period.To
		}
	}
	return joined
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
