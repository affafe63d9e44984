package calendar

import "time"

// Stay is a guest's dates. A date that the guest has not given is zero.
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

// IsReversed reports whether a check-out is given and is not after the check-in.
func (s Stay) IsReversed() bool { return !s.Checkout.IsZero() && !s.Checkin.Before(s.Checkout) }

// IsPast reports whether either date has gone by.
func (s Stay) IsPast(today Day) bool {
	checkinIsPast := !s.Checkin.IsZero() && s.Checkin.Before(today)
	checkoutIsPast := !s.Checkout.IsZero() && s.Checkout.Before(today)
	return checkinIsPast || checkoutIsPast
}

// Nights returns the length of the stay. It is 0 if a date is missing or the dates are reversed.
func (s Stay) Nights() int {
	if s.Checkin.IsZero() || s.Checkout.IsZero() {
		return 0
	}
	return max(0, s.Checkin.DaysTo(s.Checkout))
}
