package tariff

import "camp/internal/pricing/calendar"

// The largest stay that gets a figure.
const (
	MaxNights = 60
	MaxPeople = 60
)

// Reason is why a stay has no figure.
type Reason string

// The reasons. Need is the number that goes with the last four.
const (
	Closed        Reason = "closed"
	SoldOutNight  Reason = "sold_out"
	TooShort      Reason = "too_short"
	TooLong       Reason = "too_long"
	TooManyPeople Reason = "too_many_people"
	TooFewAdults  Reason = "too_few_adults"
)

// Refusal stands in place of a quote. Its Reason is "" if there is none.
type Refusal struct {
	Reason          Reason
	calendar.Period // that is closed or sold out
	Limit           int
}

// IsAboutDates reports whether other dates might do.
func (r Refusal) IsAboutDates() bool {
	return r.Reason == Closed || r.Reason == SoldOutNight || r.Reason == TooShort
}

// ClosureDuring is the first closure that a stay meets, lengthened by any that follow it at once.
// With no later check-out, the stay is the night of check-in.
func (r Rates) ClosureDuring(stay calendar.Stay) (calendar.Period, bool) {
	for night := range min(max(stay.Nights(), 1), 366) {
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

// DateRefusal is what keeps anybody from having a tent for those dates.
func (r Rates) DateRefusal(tent Tent, stay calendar.Stay) Refusal {
	if period, closed := r.ClosureDuring(stay); closed {
		return Refusal{Reason: Closed, Period: period}
	}
	nights, need := stay.Nights(), 0
	for night := range min(max(nights, 1), MaxNights) {
		day := stay.Checkin.Add(night)
		if r.IsSoldOut(tent, day) {
			last := day
			for day.DaysTo(last) < 366 && r.IsSoldOut(tent, last.Add(1)) {
				last = last.Add(1)
			}
			return Refusal{Reason: SoldOutNight, Period: calendar.Period{From: day, To: last}}
		}
		need = max(need, r.Night(tent, day, nights).MinNights)
	}
	switch {
	case nights > MaxNights:
		return Refusal{Reason: TooLong, Limit: MaxNights}
	case nights > 0 && nights < need:
		return Refusal{Reason: TooShort, Limit: need}
	}
	return Refusal{}
}

// NearestAvailable lists up to two stays that a tent can be had for: the closest that begins earlier, and the closest that does not.
// A stay that is too short is lengthened.
func (r Rates) NearestAvailable(tent Tent, stay calendar.Stay, today calendar.Day) (stays []calendar.Stay) {
	nights := stay.Nights()
	if refusal := r.DateRefusal(tent, stay); refusal.Reason == TooShort {
		nights = refusal.Limit
	}
	if nights == 0 || nights > MaxNights {
		return nil
	}
	for _, step := range []int{-1, 1} {
		// free counts the nights in a row that are neither closed nor taken, so that each is looked at once.
		day, free := stay.Checkin, 0
		if step < 0 {
			day = day.Add(nights - 2)
		}
		for i := 0; i < 400 && !day.Before(today); i, day = i+1, day.Add(step) {
			if _, closed := r.ClosedOn(day); closed || r.IsSoldOut(tent, day) {
				free = 0
				continue
			}
			first := day.Add(min(0, -step*(nights-1)))
			other := calendar.Stay{Checkin: first, Checkout: first.Add(nights)}
			if free++; free >= nights && r.DateRefusal(tent, other).Reason == "" {
				stays = append(stays, other)
				break
			}
		}
	}
	return stays
}
