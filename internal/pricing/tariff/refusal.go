package tariff

import "camp/internal/pricing/calendar"

// A longer stay or a larger party gets no quote.
const (
	MaxNights = 60
	MaxPeople = 60
)

// Reason says why a stay gets no quote.
type Reason string

// The first two reasons come with Refusal.Period, and the others with Refusal.Limit.
const (
	Closed        Reason = "closed"
	SoldOutNight  Reason = "sold_out"
	TooShort      Reason = "too_short"
	TooLong       Reason = "too_long"
	TooManyPeople Reason = "too_many_people"
	TooFewAdults  Reason = "too_few_adults"
	TooManyTents  Reason = "too_many_tents" // The camp has fewer tents of this kind than the party needs or asks for.
	WrongLength   Reason = "wrong_length"   // The stay is not as long as the package.
)

// Refusal says why a stay gets no quote. Its Reason is "" if the stay is not refused.
type Refusal struct {
	Reason          Reason
	calendar.Period     // These days are closed or sold out.
	Limit           int // It is the number of nights, people, adults or tents that the stay exceeds or does not reach.
}

// IsAboutDates reports whether the same party might get a quote for other dates.
func (r Refusal) IsAboutDates() bool {
	return r.Reason == Closed || r.Reason == SoldOutNight || r.Reason == TooShort || r.Reason == WrongLength
}

// DateRefusal says why no party at all can have the tent for those dates. Its Reason is "" if the dates are possible.
// If the check-out is missing or not after the check-in, only the night of the check-in is looked at.
func (r Rates) DateRefusal(tent Tent, stay calendar.Stay) Refusal {
	if period, closed := r.ClosureDuring(stay); closed {
		return Refusal{Reason: Closed, Period: period}
	}
	nights := stay.Nights()
	minNights := 0
	for night := range nightsToCheck(stay, MaxNights) {
		day := stay.Checkin.Add(night)
		if r.IsSoldOut(tent, day) {
			return Refusal{Reason: SoldOutNight, Period: r.soldOutFrom(tent, day)}
		}
		minNights = max(minNights, r.Night(tent, day, nights).MinNights)
	}
	if refusal := lengthRefusal(tent, nights); refusal.Reason != "" {
		return refusal
	}
	if nights > 0 && nights < minNights {
		return Refusal{Reason: TooShort, Limit: minNights}
	}
	return Refusal{}
}

// lengthRefusal says why the tariff has no price for so many nights in a tent.
func lengthRefusal(tent Tent, nights int) Refusal {
	switch {
	case nights > 0 && tent.IsPackage() && nights != tent.Nights:
		return Refusal{Reason: WrongLength, Limit: tent.Nights}
	case nights > MaxNights:
		return Refusal{Reason: TooLong, Limit: MaxNights}
	}
	return Refusal{}
}

// nightsToCheck returns the length of a stay, but at least 1 and at most limit.
func nightsToCheck(stay calendar.Stay, limit int) int { return min(max(stay.Nights(), 1), limit) }

// searchDays is how far NearestAvailable looks in each direction.
const searchDays = 400

// searchDirection is the number of days by which a search moves at each step.
type searchDirection int

const (
	backwards searchDirection = -1
	forwards  searchDirection = 1
)

// NearestAvailable suggests up to two stays for which the tent is available: the nearest that begins earlier than
// the given stay, and the nearest that begins on the same day or later. A stay that is too short is lengthened,
// and a stay in a package gets the package's length.
func (r Rates) NearestAvailable(tent Tent, stay calendar.Stay, today calendar.Day) []calendar.Stay {
	nights := stay.Nights()
	if refusal := r.DateRefusal(tent, stay); refusal.Reason == TooShort {
		nights = refusal.Limit
	}
	if nights > 0 && tent.IsPackage() {
		nights = tent.Nights
	}
	if nights == 0 || nights > MaxNights {
		return nil
	}

	var stays []calendar.Stay
	// The backward search starts at the last night of a stay that begins one day earlier.
	lastNight := stay.Checkin.Add(nights - 2)
	if earlier, found := r.findStay(tent, nights, lastNight, backwards, today); found {
		stays = append(stays, earlier)
	}
	if later, found := r.findStay(tent, nights, stay.Checkin, forwards, today); found {
		stays = append(stays, later)
	}
	return stays
}

// findStay goes through the calendar from start, and returns the first stay of so many nights that is not refused.
// It counts the free nights in a row, so that it need not look at a closed or sold-out night more than once.
func (r Rates) findStay(
	tent Tent, nights int, start calendar.Day, direction searchDirection, today calendar.Day,
) (calendar.Stay, bool) {
	freeNights := 0
	for distance := range searchDays {
		day := start.Add(distance * int(direction))
		if day.Before(today) {
			break
		}
		if !r.isFree(tent, day) {
			freeNights = 0
			continue
		}
		freeNights++
		if freeNights < nights {
			continue
		}
		checkin := day
		if direction == forwards {
			checkin = day.Add(1 - nights) // The search has reached the last night of the stay.
		}
		stay := calendar.Stay{Checkin: checkin, Checkout: checkin.Add(nights)}
		if r.DateRefusal(tent, stay).Reason == "" {
			return stay, true
		}
	}
	return calendar.Stay{}, false
}
