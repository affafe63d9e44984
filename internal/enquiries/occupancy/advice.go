package occupancy

import (
	"context"
	"slices"
	"time"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/storage/store"
)

// OfferDays is for how long after a stay has freed its nights the owner is offered to open them.
const OfferDays = 14

// Advice is what the owner should know about the coming nights of one stay.
type Advice struct {
	// Holds is false if the stay holds nothing. The Overfills are then those that holding it would cause.
	Holds     bool
	Overfills []Overfill
	// ToSellOut are the nights that are full with this stay, and that guests can still ask for.
	ToSellOut []TentNights
	// ToOpen are the sold-out nights that were full with this stay, and are not full without it.
	ToOpen []TentNights
	// StillSoldOut are the other sold-out nights that the stay has freed. The stored stays do not explain why they are
	// sold out, so the owner may have another reason.
	StillSoldOut []TentNights
}

// Overfill is some nights in a row on which the same number of tents too many is taken.
type Overfill struct {
	Nights calendar.Period
	Tent   content.Slug // It is "" for the whole camp.
	Usage
}

// TentNights is some nights of one tent, in the order of their dates.
type TentNights struct {
	Tent   content.Tent
	Nights []calendar.Day
}

// Advisor holds what advice is worked out from, besides the stays.
type Advisor struct {
	Site  *content.Site
	Today calendar.Day
	// WasSoldOutAfter reports whether the owner has marked a night as sold out after a time. It may be nil.
	WasSoldOutAfter func(tent content.Tent, night calendar.Day, after time.Time) bool
}

// Advise compares one stay with the stored stays that hold their tents.
func (a Advisor) Advise(ctx context.Context, db store.Querier, e enquiry.Enquiry) (Advice, error) {
	var nights []calendar.Day
	if a.isOpen(e) {
		nights = comingNights(e.CurrentPlan().Stay(), a.Today)
	}
	for _, hold := range a.recentHolds(e) {
		nights = append(nights, comingNights(hold.Plan.Stay(), a.Today)...)
	}
	if len(nights) == 0 {
		return Advice{}, nil
	}
	period := calendar.Period{From: slices.MinFunc(nights, calendar.Compare)}
	period.To = slices.MaxFunc(nights, calendar.Compare)
	held, err := Load(ctx, db, a.Site, period, a.Today)
	if err != nil {
		return Advice{}, err
	}
	return a.advise(e, held), nil
}

func (a Advisor) advise(e enquiry.Enquiry, held Occupancy) Advice {
	advice := Advice{Holds: e.Holds(a.Today)}
	stay := countStay(a.Site, e.Reference, e.CurrentPlan())
	if a.isOpen(e) {
		advice.Overfills = a.overfills(stay, held.with(stay))
	}
	if advice.Holds {
		advice.ToSellOut = a.nightsToSellOut(stay, held.with(stay))
	}
	advice.ToOpen, advice.StillSoldOut = a.freedNights(e, held)
	return advice
}

// isOpen reports whether the stay holds its tents, or may still come to hold them.
func (a Advisor) isOpen(e enquiry.Enquiry) bool {
	return e.State(a.Site, a.Today).Stage != enquiry.StageClosed
}

// overfills lists the overfilled tents that the stay takes. The whole camp is named only on a night that none of those
// explains, and on which some stay has no kind of tent.
func (a Advisor) overfills(stay countedStay, held Occupancy) []Overfill {
	var all []Overfill
	for _, day := range comingNights(stay.Stay, a.Today) {
		night := held.On(day)
		isExplained := false
		for _, tent := range night.OverfilledTents() {
			if stay.taken.ByTent[tent.ID] > 0 {
				all = addOverfill(all, day, tent.ID, night.ownUsage(tent))
				isExplained = true
			}
		}
		if !isExplained && night.Unplaced > 0 && night.Camp().IsOverfilled() {
			all = addOverfill(all, day, "", night.Camp())
		}
	}
	return all
}

// addOverfill lengthens an equal overfill that ends on the night before, or else adds a new one.
func addOverfill(all []Overfill, night calendar.Day, tent content.Slug, usage Usage) []Overfill {
	for i, earlier := range all {
		if earlier.Tent == tent && earlier.Usage == usage && earlier.Nights.To.Add(1) == night {
			all[i].Nights.To = night
			return all
		}
	}
	return append(all, Overfill{Nights: calendar.Period{From: night, To: night}, Tent: tent, Usage: usage})
}

func (a Advisor) nightsToSellOut(stay countedStay, held Occupancy) []TentNights {
	full := nightSet{}
	for _, day := range comingNights(stay.Stay, a.Today) {
		night := held.On(day)
		for _, tent := range a.Site.Tents {
			isFilledByStay := stay.taken.ByTent[tent.ID] > 0 || night.unplacedTakeTheRest()
			if isFilledByStay && night.isFull(tent) && a.stateOn(day, tent) == tariff.StateOpen {
				full[tentNight{tent.ID, day}] = true
			}
		}
	}
	return full.withoutFollowingPackages(a.Site).list(a.Site)
}

func (a Advisor) stateOn(night calendar.Day, tent content.Tent) tariff.NightState {
	state, _ := a.Site.Rates.StateOn(night, []tariff.Tent{tent.Tariff()})
	return state
}
