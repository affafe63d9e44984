package calendar

import "time"

// Stay is a guest's dates. Either is zero when not given.
type Stay struct{ Checkin, Checkout Day }

// ParseISO reads the value of a date input. It returns the zero day for anything else.
func ParseISO(value string) Day {
	if t, err := time.Parse(time.DateOnly, value); err == nil && t.Year() > 0 {
		return DayOf(t)
	}
	return Day{}
}

// StayOf reads the values of two date inputs.
func StayOf(checkin, checkout string) Stay { return Stay{ParseISO(checkin), ParseISO(checkout)} }

// IsReversed reports a check-out that is not after the check-in.
func (s Stay) IsReversed() bool { return !s.Checkout.IsZero() && !s.Checkin.Before(s.Checkout) }

// IsPast reports whether either date has gone by.
func (s Stay) IsPast(today Day) bool {
	return !s.Checkin.IsZero() && s.Checkin.Before(today) || !s.Checkout.IsZero() && s.Checkout.Before(today)
}

// Nights is the length of the stay, or 0 when the dates do not give one.
func (s Stay) Nights() int {
	if s.Checkin.IsZero() || s.Checkout.IsZero() {
		return 0
	}
	return max(0, s.Checkin.DaysTo(s.Checkout))
}
