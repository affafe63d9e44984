package tariff

import (
	"slices"

	"camp/internal/pricing/calendar"
)

// announceDaysAhead is how long before its first day a yearly offer is announced.
const announceDaysAhead = 60

// Announcement is what the strip of site notices says about an offer (rule 11).
type Announcement struct {
	Offer           Season
	calendar.Period                    // These are the offer's dates. They have a year, even if the offer is yearly.
	Days            []calendar.Weekday // These are the weekdays of its nights. It is nil if it is for all of them.
	Tents           []Tent             // These tents and packages can have the offer.
	LeftOut         []LeftOut

	// These say how much the offer takes off a night in a tent, and off a whole package.
	NightSaving, PackageSaving SavingRange
}

// SavingRange is the least and the most that an offer saves. Both are 0 if it saves nothing.
type SavingRange struct {
	Least, Most Rupees
	hasAny      bool
}

func (s *SavingRange) add(saving Rupees) {
	if !s.hasAny || saving < s.Least {
		s.Least = saving
	}
	s.Most = max(s.Most, saving)
	s.hasAny = true
}

// LeftOut describes nights on which an offer does not apply, because they have a shortest stay (rule 2).
type LeftOut struct {
	calendar.Period                    // It is zero if such nights occur throughout the offer.
	Days            []calendar.Weekday // It is nil if every night of the period is left out.
	Tents           []Tent             // It is nil if the nights are left out for all the offer's tents.
}

// Announcements returns the offers that are announced today, in the order of the owner's file. An offer with a year
// is announced until its last day. A yearly offer is announced from 60 days before its first day. An offer that
// lowers none of its nights is not announced, because no guest could have it.
func (r Rates) Announcements(tents []Tent, today calendar.Day) []Announcement {
	var announcements []Announcement
	for _, offer := range r.Seasons {
		if !offer.Announce || !offer.IsOffer() || !offer.HasDates() || offer.IsOver(today) {
			continue
		}
		period := calendar.Period(offer.Dates)
		if !offer.hasYear() {
			period.To = period.Last()
			period = period.Occurrence(today)
			if today.DaysTo(period.From) > announceDaysAhead {
				continue
			}
		}
		announcement := r.announce(offer, period, tents, today)
		if !announcement.hasSaving() {
			// The offer lowers none of the nights that remain, so it is described as it was on its first day.
			announcement = r.announce(offer, period, tents, period.From)
		}
		if announcement.hasSaving() {
			announcements = append(announcements, announcement)
		}
	}
	return announcements
}

func (a Announcement) hasSaving() bool { return a.NightSaving.Most > 0 || a.PackageSaving.Most > 0 }

// announce describes an offer by its nights from today on.
func (r Rates) announce(offer Season, period calendar.Period, tents []Tent, today calendar.Day) Announcement {
	announcement := Announcement{Offer: offer, Period: period}
	for _, tent := range tents {
		isTooShort := tent.IsPackage() && offer.IsForLongerStay(tent)
		if offer.AppliesToTent(tent) && !isTooShort {
			announcement.Tents = append(announcement.Tents, tent)
		}
	}
	announcement.Days = r.weekdaysOfOffer(offer, announcement.Tents)

	nights := announcement.nightsFrom(today)
	for _, day := range nights {
		r.addSavings(&announcement, day)
	}
	for _, season := range r.Seasons {
		leftOut, found := leftOutBy(season, announcement.Tents, nights)
		if found {
			announcement.LeftOut = append(announcement.LeftOut, leftOut)
		}
	}
	return announcement
}

// weekdaysOfOffer lists the weekdays on which an offer is for any of the tents. It returns nil for all seven.
func (r Rates) weekdaysOfOffer(offer Season, tents []Tent) []calendar.Weekday {
	var weekdays []calendar.Weekday
	for _, weekday := range weekdaysIn(calendar.Period{}) {
		hasOffer := func(tent Tent) bool { return r.offerPrice(offer, tent, weekday, tent.Price) > 0 }
		if slices.ContainsFunc(tents, hasOffer) {
			weekdays = append(weekdays, weekday)
		}
	}
	if len(weekdays) == 7 {
		return nil
	}
	return weekdays
}

// nightsFrom lists the offer's nights that are still to come. It lists those of two years at most.
func (a Announcement) nightsFrom(today calendar.Day) []calendar.Day {
	remaining := a.Remaining(today)
	var nights []calendar.Day
	for i := range min(remaining.Length(), 2*daysInYear) {
		day := remaining.From.Add(i)
		if a.Days == nil || slices.Contains(a.Days, day.Weekday()) {
			nights = append(nights, day)
		}
	}
	return nights
}

// addSavings adds what the offer saves on one night to the announcement. A night that rule 2 leaves out saves nothing.
func (r Rates) addSavings(announcement *Announcement, day calendar.Day) {
	seasons := r.seasonsOn(day)
	weekday := day.Weekday()
	for _, tent := range announcement.Tents {
		if shortestStay(seasons, tent, weekday) > 0 {
			continue
		}
		regular := r.regularNight(seasons, tent, weekday).Rate
		var saving Rupees
		if price := r.offerPrice(announcement.Offer, tent, weekday, regular); price > 0 {
			saving = max(0, regular-price)
		}
		if tent.IsPackage() {
			announcement.PackageSaving.add(saving)
		} else {
			announcement.NightSaving.add(saving)
		}
	}
}

// leftOutBy returns those of an offer's nights and tents for which a season has a shortest stay.
func leftOutBy(season Season, tents []Tent, nights []calendar.Day) (LeftOut, bool) {
	affected := slices.DeleteFunc(slices.Clone(tents), func(tent Tent) bool { return !season.setsShortestStay(tent) })
	if len(affected) == 0 {
		return LeftOut{}, false
	}
	matching := slices.DeleteFunc(slices.Clone(nights), func(day calendar.Day) bool {
		return !season.Contains(day) || !season.appliesOnWeekday(day.Weekday())
	})
	if len(matching) == 0 {
		return LeftOut{}, false
	}

	leftOut := LeftOut{Days: season.Days}
	if len(affected) < len(tents) {
		leftOut.Tents = affected
	}
	first := matching[0]
	last := matching[len(matching)-1]
	switch {
	case !season.HasDates():
	case !season.hasYear() && first.DaysTo(last) >= calendar.Period(season.Dates).Length():
		// A yearly season meets a long offer more than once, so only its own dates describe those nights.
		leftOut.Period = calendar.Period(season.Dates)
	default:
		leftOut.Period = calendar.Period{From: first, To: last}
	}
	return leftOut, true
}
