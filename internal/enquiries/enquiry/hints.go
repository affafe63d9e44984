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
	Tents    int             // It is set for HintTooManyTents, to how many such tents the camp has.
}

// HintKind says what a hint is about.
type HintKind int

// The kinds of hint.
const (
	NoHint HintKind = iota
	HintBadPhone
	HintBadAdults
	HintMissingAge
	HintBadChildren
	HintTooManyGuests
	HintTooManyTents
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
		return f.childrenHint(site, today)
	case "adults":
		if f.Validate()["adults"] != "" {
			return Hint{Kind: HintBadAdults}
		}
		return f.guestsHint(site)
	case "checkin":
		return checkinHint(f.Stay(), site, today)
	case "checkout":
		return checkoutHint(f.Stay(), today)
	}
	return Hint{}
}

// LacksOnlyAges reports whether the children's ages are all that the guest must still give to get an estimate.
func (f Fields) LacksOnlyAges(site *content.Site, today calendar.Day) bool {
	if !f.NeedsAges() || f.PriceTents(site, today) != nil {
		return false
	}
	f.Children = ""
	return f.PriceTents(site, today) != nil
}

func (f Fields) childrenHint(site *content.Site, today calendar.Day) Hint {
	switch {
	case f.HasUnreadableAges():
		return Hint{Kind: HintBadChildren}
	case f.HasMissingAge() && !f.LacksOnlyAges(site, today): // Otherwise the estimate asks for the ages.
		return Hint{Kind: HintMissingAge}
	}
	return Hint{}
}

// guestsHint points out a party that is larger than the chosen tent, or than every tent if none is chosen. It also
// points out that the camp has too few of the chosen tent. Once the guest has given dates, the estimate says both.
func (f Fields) guestsHint(site *content.Site) Hint {
	tents := f.TentsAsked(site)
	if f.Stay().Nights() > 0 || !site.Rates.Estimate || len(tents) == 0 {
		return Hint{}
	}
	// Whether a child takes a place depends on its age, which may be missing. So only the adults count.
	adults := f.AdultCount()
	tentsAsked := f.Party().Tents
	if len(tents) == 1 {
		tent := tents[0].Tariff()
		if tent.HasTooFewFor(adults, tentsAsked) {
			return Hint{Kind: HintTooManyTents, Tents: tent.MaxTents()}
		}
	}
	capacity := 0
	for _, tent := range tents {
		capacity = max(capacity, tent.Tariff().Capacity())
	}
	if tentsAsked > 1 || adults <= capacity {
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
