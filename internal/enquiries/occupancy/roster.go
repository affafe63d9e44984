package occupancy

import (
	"context"
	"slices"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/storage/store"
)

// Roster says who is at the camp on one day.
type Roster struct {
	Day                        calendar.Day
	Arriving, Staying, Leaving []Visit
	// Night counts the tents of those who arrive or stay.
	Night Night
	// Undated are the held stays that have no nights, and that are not known to arrive on this day. The newest is first.
	Undated []Visit
}

// Visit is one held stay, with its state today.
type Visit struct {
	enquiry.Enquiry
	State enquiry.State
}

// Headcount is the number of people in some stays.
type Headcount struct {
	People   int
	Children int // People includes them.
	// IsIncomplete is true if a stay does not say how many come, so that there may be more People.
	IsIncomplete bool
}

// LoadRoster reads the stays that hold their tents today, and that are at the camp on a day.
func LoadRoster(ctx context.Context, db store.Querier, site *content.Site, day, today calendar.Day) (Roster, error) {
	held, err := enquiry.ListHeld(ctx, db, calendar.Period{From: day, To: day}, today)
	if err != nil {
		return Roster{}, err
	}
	undated, err := enquiry.ListHeldWithoutNights(ctx, db, day, today)
	return NewRoster(site, append(held, undated...), day, today), err
}

// NewRoster sorts held stays by what they do on a day.
func NewRoster(site *content.Site, held []enquiry.Enquiry, day, today calendar.Day) Roster {
	roster := Roster{Day: day, Night: New(site, held).On(day)}
	for _, e := range held {
		visit := Visit{Enquiry: e, State: e.State(site, today)}
		stay := visit.State.Stay
		switch {
		case stay.Checkin == day:
			roster.Arriving = append(roster.Arriving, visit)
		case stay.Nights() == 0:
			roster.Undated = append(roster.Undated, visit)
		case stay.Checkout == day:
			roster.Leaving = append(roster.Leaving, visit)
		case stay.Checkin.Before(day) && day.Before(stay.Checkout):
			roster.Staying = append(roster.Staying, visit)
		}
	}
	return roster
}

// IsEmpty reports whether nobody arrives, stays or leaves.
func (r Roster) IsEmpty() bool { return len(r.Arriving)+len(r.Staying)+len(r.Leaving) == 0 }

// Sleepers counts the people in the tents of the Night. An arrival without a check-out takes no tent, so it only makes
// the count incomplete.
func (r Roster) Sleepers() Headcount {
	all := slices.Concat(r.Arriving, r.Staying)
	dated := slices.DeleteFunc(slices.Clone(all), func(visit Visit) bool { return visit.State.Stay.Nights() == 0 })
	count := CountPeople(dated...)
	if len(dated) < len(all) {
		count.IsIncomplete = true
	}
	return count
}

// CountPeople adds up the parties as they were stated. It does not use the number that the tariff assumes for a price.
func CountPeople(visits ...Visit) Headcount {
	var count Headcount
	for _, visit := range visits {
		for _, part := range visit.State.Plan.Parts {
			fields := part.Fields()
			party := fields.Party()
			count.People += max(party.Guests, len(party.Children))
			count.Children += len(party.Children)
			if party.Guests == 0 || fields.HasUnreadableAges() {
				count.IsIncomplete = true
			}
		}
	}
	return count
}
