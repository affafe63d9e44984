package occupancy

import (
	"context"
	"slices"

	"camp/content"
	"camp/internal/enquiries/enquiry"
	"camp/internal/pricing/calendar"
	"camp/internal/storage/store"
)

// Occupancy holds some stays, with the tents that each of them takes.
type Occupancy struct {
	site  *content.Site
	stays []countedStay
}

type countedStay struct {
	calendar.Stay
	reference string
	taken     enquiry.TentsTaken
}

func (s countedStay) hasNight(night calendar.Day) bool {
	return s.Nights() > 0 && !night.Before(s.Checkin) && night.Before(s.Checkout)
}

// maxNights limits the work for one stay, because a guest can send any dates.
const maxNights = 366

// comingNights lists the nights of a stay from today on.
func comingNights(stay calendar.Stay, today calendar.Day) []calendar.Day {
	if stay.Nights() == 0 {
		return nil
	}
	night := stay.Checkin
	if night.Before(today) {
		night = today
	}
	var nights []calendar.Day
	for ; night.Before(stay.Checkout) && len(nights) < maxNights; night = night.Add(1) {
		nights = append(nights, night)
	}
	return nights
}

// New counts the tents of stays that hold them.
func New(site *content.Site, held []enquiry.Enquiry) Occupancy {
	o := Occupancy{site: site}
	for _, e := range held {
		o.stays = append(o.stays, countStay(site, e.Reference, e.CurrentPlan()))
	}
	return o
}

// Load counts the stored stays that hold their tents today, for the nights of a period.
func Load(
	ctx context.Context, db store.Querier, site *content.Site, nights calendar.Period, today calendar.Day,
) (Occupancy, error) {
	held, err := enquiry.ListHeld(ctx, db, nights, today)
	return New(site, held), err
}

func countStay(site *content.Site, reference string, plan enquiry.Plan) countedStay {
	return countedStay{Stay: plan.Stay(), reference: reference, taken: plan.TentsTaken(site)}
}

// with returns the occupancy with a stay added, in place of any other version of that stay.
func (o Occupancy) with(stay countedStay) Occupancy {
	isSameEnquiry := func(other countedStay) bool { return other.reference == stay.reference }
	o.stays = append(slices.DeleteFunc(slices.Clone(o.stays), isSameEnquiry), stay)
	return o
}

// On counts the tents that are taken on one night.
func (o Occupancy) On(day calendar.Day) Night {
	night := Night{Day: day, site: o.site}
	night.ByTent = map[content.Slug]int{}
	for _, stay := range o.stays {
		if !stay.hasNight(day) {
			continue
		}
		night.All += stay.taken.All
		night.Unplaced += stay.taken.Unplaced
		for id, count := range stay.taken.ByTent {
			night.ByTent[id] += count
		}
	}
	return night
}

// References lists the stays that take a tent on a night from today on.
func (o Occupancy) References(tent content.Tent, today calendar.Day) []string {
	var references []string
	for _, stay := range o.stays {
		if stay.taken.ByTent[tent.ID] > 0 && today.Before(stay.Checkout) {
			references = append(references, stay.reference)
		}
	}
	return references
}

// BusiestNight returns the first of the coming nights on which the most tents of one kind are taken.
func (o Occupancy) BusiestNight(tent content.Tent, today calendar.Day) Night {
	busiest := o.On(today)
	// The count rises only on a day on which somebody arrives.
	for _, stay := range o.stays {
		if stay.taken.ByTent[tent.ID] == 0 || !today.Before(stay.Checkin) {
			continue
		}
		if night := o.On(stay.Checkin); night.ByTent[tent.ID] > busiest.ByTent[tent.ID] {
			busiest = night
		}
	}
	return busiest
}
