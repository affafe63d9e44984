package editor

import (
	"fmt"
	"strings"

	"camp/content"
	"camp/internal/enquiries/occupancy"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/views/wording"
)

// nightBookings is what a cell of the calendar says about the stays on its night.
type nightBookings struct {
	figure       string // It stands in the cell, as in "5 of 8".
	details      string
	isEmpty      bool // None of the tents that this calendar is about is taken.
	isOverfilled bool
	hasStays     bool // Somebody is at the camp, in whichever tent.
}

func (s Screen) nightBookings(c Calendar, day calendar.Day) nightBookings {
	if c.Held == nil {
		return nightBookings{}
	}
	night := c.Held.On(day)
	usage := night.Camp()
	isOverfilled := night.IsOverfilled()
	if c.Tent != nil {
		usage = night.Tent(*c.Tent)
		isOverfilled = usage.IsOverfilled()
	}
	details := []string{s.usageText(usage)}
	if isOverfilled {
		details = append(details, s.overfilledText(c, night))
	}
	if night.Unplaced > 0 {
		details = append(details, s.Translate("%d without a kind of tent", night.Unplaced))
	}
	return nightBookings{
		figure:       s.usageFigure(usage),
		details:      strings.Join(details, " · "),
		isEmpty:      usage.Taken == 0,
		isOverfilled: isOverfilled,
		hasStays:     night.All > 0,
	}
}

// usageFigure is short enough for a cell on a phone.
func (s Screen) usageFigure(usage occupancy.Usage) string {
	const tooWideForWords = 100
	switch {
	case !usage.HasCapacity() && usage.Taken == 0:
		return ""
	case !usage.HasCapacity():
		return s.Translate("%d taken", usage.Taken)
	case max(usage.Taken, usage.Capacity) >= tooWideForWords:
		return fmt.Sprintf("%d/%d", usage.Taken, usage.Capacity)
	}
	return s.Translate("%d of %d", usage.Taken, usage.Capacity)
}

func (s Screen) usageText(usage occupancy.Usage) string {
	if !usage.HasCapacity() {
		return s.Translate("%d taken", usage.Taken)
	}
	return s.Translate("%d of %d taken", usage.Taken, usage.Capacity)
}

// overfilledText names the overfilled tents on the calendar of all tents, whose total may still have room.
func (s Screen) overfilledText(c Calendar, night occupancy.Night) string {
	var names string
	if c.Tent == nil {
		names = s.tentNames(content.Tariffs(night.OverfilledTents()))
	}
	return wording.JoinNonEmpty(": ", s.Translate("Overfilled"), names)
}

// unplacedNights lists the month's coming nights on which a stay has no kind of tent.
func (c Calendar) unplacedNights(today calendar.Day) []calendar.Day {
	var nights []calendar.Day
	for _, day := range c.Month.Days() {
		if !day.Before(today) && c.Held.On(day).Unplaced > 0 {
			nights = append(nights, day)
		}
	}
	return nights
}

// uncountedTents lists the tents whose missing count keeps this calendar from showing a capacity.
func (c Calendar) uncountedTents(site *content.Site) []tariff.Tent {
	if c.Tent == nil {
		return content.Tariffs(occupancy.UncountedTents(site))
	}
	if c.Held.On(c.Month.First()).Tent(*c.Tent).HasCapacity() {
		return nil
	}
	return []tariff.Tent{c.Tent.Tariff()}
}

// nightsText writes nights as periods, such as "4 – 6 January 2027, 9 January 2027".
func (s Screen) nightsText(nights []calendar.Day) string {
	var texts []string
	for _, period := range calendar.PeriodsOf(nights) {
		texts = append(texts, wording.Dates(s.Site, period.From, period.To))
	}
	return strings.Join(texts, ", ")
}

func (s Screen) undatedText(count int) string {
	return s.Translate("Bookings without usable dates, which are not counted: %d", count)
}
