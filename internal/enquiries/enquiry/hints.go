package enquiry

import (
	"camp/content"
	"camp/internal/pricing/calendar"
)

// Hint points out a field that the guest has probably filled in wrongly. A hint never stops the form.
// The zero value means that there is nothing to point out.
type Hint struct {
	Kind     HintKind
	Closure  calendar.Period // It is set for HintClosed.
	Capacity int             // It is set for HintTooManyGuests, to how many people the largest tent holds.
}

// HintKind says what a hint is about.
type HintKind int

// The kinds of hint.
const (
	NoHint HintKind = iota
	HintBadPhone
	HintBadChildren
	HintTooManyGuests
	HintPastDate
	HintReversedDates
	HintClosed
)

// HintFor returns the hint that is shown under one field of the form.
func (f Fields) HintFor(field string, site *content.Site, today calendar.Day) Hint {
	switch field {
	case "phone":
		if f.Phone != "" && len(f.Phones(site)) == 0 {
			return Hint{Kind: HintBadPhone}
		}
	case "children":
		if f.Validate()["children"] != "" {
			return Hint{Kind: HintBadChildren}
		}
	case "guests":
		return f.guestsHint(site)
	case "checkin":
		return checkinHint(f.Stay(), site, today)
	case "checkout":
		return checkoutHint(f.Stay(), today)
	}
	return Hint{}
}

// guestsHint points out a party that is larger than the chosen tent, or than every tent if none is chosen.
// Once the guest has given dates, the estimate shows the number of tents, so the hint is not needed.
func (f Fields) guestsHint(site *content.Site) Hint {
	party := f.Party()
	if f.Stay().Nights() > 0 || !site.Rates.Estimate || party.Tents > 1 {
		return Hint{}
	}
	capacity := 0
	for _, tent := range f.TentsAsked(site) {
		capacity = max(capacity, tent.Tariff().Capacity())
	}
	adults := party.Guests - len(party.Children)
	if capacity == 0 || adults <= capacity {
		return Hint{}
	}
	return Hint{Kind: HintTooManyGuests, Capacity: capacity}
}

func checkinHint(stay calendar.Stay, site *content.Site, today calendar.Day) Hint {
	switch {
	case stay.Checkin.IsZero():
		return Hint{}
	case stay.Checkin.Before(today):
		return Hint{Kind: HintPastDate}
	case stay.Nights() > 0:
		// With both dates given, a closure is shown in the place of the estimate.
		return Hint{}
	}
	if closure, closed := ComingClosure(site, stay, today); closed {
		return Hint{Kind: HintClosed, Closure: closure}
	}
	return Hint{}
}

func checkoutHint(stay calendar.Stay, today calendar.Day) Hint {
	switch {
	case stay.Checkout.IsZero():
		return Hint{}
	case stay.Checkin.IsZero() && stay.IsPast(today):
		return Hint{Kind: HintPastDate}
	case stay.IsReversed():
		return Hint{Kind: HintReversedDates}
	}
	return Hint{}
}

// ComingClosure returns the closure of the camp that overlaps a stay. It finds none for a stay whose
// check-in is past or missing.
func ComingClosure(site *content.Site, stay calendar.Stay, today calendar.Day) (calendar.Period, bool) {
	if stay.Checkin.Before(today) {
		return calendar.Period{}, false
	}
	return site.Rates.ClosureDuring(stay)
}
