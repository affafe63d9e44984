package calendar

import "time"

// Stay is a guest's dates. Either is zero when not given.
type Stay struct{ Checkin, Checkout Day }

// StayOf reads the values of two date inputs.
func StayOf(checkin, checkout string) Stay {
	read := func(value string) Day {
		if t, err := time.Parse(time.DateOnly, value); err == nil && t.Year() > 0 {
			return DayOf(t)
		}
		return Day{}
	}
	return Stay{read(checkin), read(checkout)}
}

// HasBothDates reports whether the stay has a length, even a wrong one.
func (s Stay) HasBothDates() bool { return s.Checkin != Day{} && s.Checkout != Day{} }

// IsPast reports whether the stay's first night has gone by.
func (s Stay) IsPast(today Day) bool { return s.Checkin != Day{} && s.Checkin.Before(today) }

// Nights is the length of the stay, or 0 when the dates do not give one.
func (s Stay) Nights() int {
	if !s.HasBothDates() {
		return 0
	}
	return max(0, int((s.Checkout.Time().Unix()-s.Checkin.Time().Unix())/(24*60*60)))
}
