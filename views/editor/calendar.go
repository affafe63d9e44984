package editor

import (
	"fmt"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/editing/edit"
	"camp/internal/enquiries/occupancy"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/validation"
	"camp/views/wording"
)

// CalendarPath is the address of the calendar.
const CalendarPath = "/edit/calendar"

// These are the field and the buttons of the calendar's form.
const (
	NightField = "night"
	DoSellOut  = "sold-out"
	DoOpen     = "open"
)

// Calendar holds what the calendar shows.
type Calendar struct {
	Month calendar.Month
	Tent  *content.Tent // It is nil for all tents.

	Held         *occupancy.Occupancy // It is nil if the bookings cannot be read.
	UndatedCount int                  // So many held stays have no nights, and are therefore not counted.

	// After a request that could not be met, these say why, and which nights the owner had chosen.
	Alert    string
	Problems validation.Problems
	Refusal  *tariff.MarkingRefusal
	Chosen   []calendar.Day
}

// HasCalendar reports whether a month is near enough to today to be shown.
func HasCalendar(month calendar.Month, today calendar.Day) bool {
	const years = 100
	return month.Year >= today.Year-years && month.Year <= today.Year+years
}

// CalendarAddress returns the address of a month. tentKey is "" for all tents.
func CalendarAddress(month calendar.Month, tentKey string) string {
	return AddressWith(CalendarPath, "month", month.ISO(), "tent", tentKey)
}

// address returns the address of a month for the same tent.
func (c Calendar) address(month calendar.Month) string {
	if c.Tent == nil {
		return CalendarAddress(month, "")
	}
	return CalendarAddress(month, edit.TentKey(*c.Tent))
}

// calendarNight is one cell of the calendar.
type calendarNight struct {
	day      calendar.Day
	state    tariff.NightState // It is "" for a past night, of which the file keeps no record.
	figure   string            // It stands under the day's number.
	details  string            // A tap on the night shows them.
	isChosen bool
	bookings nightBookings
}

func (n calendarNight) id() string { return "night-" + n.day.ISO() }

func (s Screen) calendarNights(c Calendar) []calendarNight {
	tents := content.Tariffs(s.Site.Tents)
	if c.Tent != nil {
		tents = []tariff.Tent{c.Tent.Tariff()}
	}
	var nights []calendarNight
	for _, day := range c.Month.Days() {
		night := calendarNight{day: day}
		if !day.Before(s.Today) {
			night = s.comingNight(c, day, tents)
			night.bookings = s.nightBookings(c, day)
		}
		nights = append(nights, night)
	}
	return nights
}

func (s Screen) comingNight(c Calendar, day calendar.Day, tents []tariff.Tent) calendarNight {
	state, soldOut := s.Site.Rates.StateOn(day, tents)
	night := calendarNight{day: day, state: state, isChosen: slices.Contains(c.Chosen, day)}
	details := []string{s.stateName(state)}
	switch {
	case state == tariff.StateClosed:
		closure, _ := s.Site.Rates.ClosedOn(day)
		details = append(details, closure.Name)
	case state == tariff.StateSomeSoldOut:
		details = []string{s.someSoldOutText(tents, soldOut)}
	case c.Tent != nil:
		arrival := s.Site.Rates.PriceOnArrival(tents[0], day)
		night.figure = s.cellPrice(arrival.Price)
		details = append(details, s.priceDetails(arrival)...)
		if state == tariff.StateOpen && !s.Site.Rates.CanBeginOn(tents[0], day) {
			night.figure = ""
			details = []string{s.stateName(state), s.Translate("The package cannot begin on this night")}
		}
	}
	night.details = wording.JoinNonEmpty(" · ", details...)
	return night
}

// cellPrice leaves out the rupee sign where a phone's cell has no room for it.
func (s Screen) cellPrice(price tariff.Rupees) string {
	const lakh = 100_000
	if price >= lakh {
		return strings.Trim(s.Site.FormatPrice(price), "₹ \u00a0")
	}
	return s.Site.FormatPrice(price)
}

// someSoldOutText names the tents that are sold out, or those that are open if they are fewer.
func (s Screen) someSoldOutText(tents, soldOut []tariff.Tent) string {
	open := slices.DeleteFunc(
		slices.Clone(tents),
		func(tent tariff.Tent) bool { return slices.Contains(soldOut, tent) },
	)
	if len(open) < len(soldOut) {
		return s.Translate("Sold out, except %s", s.tentNames(open))
	}
	return s.Translate("Sold out: %s", s.tentNames(soldOut))
}

// maxNamedTents keeps a night's details short. They lie over the month, so a long list would hide the nights.
const maxNamedTents = 3

// tentNames names the first few tents, and counts the rest.
func (s Screen) tentNames(tents []tariff.Tent) string {
	var names []string
	for _, tent := range tents[:min(len(tents), maxNamedTents)] {
		names = append(names, s.tentName(tent.ID))
	}
	if unnamed := len(tents) - len(names); unnamed > 0 {
		return s.Translate("%s and %d more", strings.Join(names, ", "), unnamed)
	}
	return strings.Join(names, ", ")
}

// tentName returns the name of a tent in the editor's language.
func (s Screen) tentName(id string) string {
	tent, _ := s.Site.Tent(id)
	return tent.Name
}

// priceDetails says what a night costs, which seasons set that price, and what else a guest is told.
func (s Screen) priceDetails(arrival tariff.ArrivalPrice) []string {
	details := []string{s.Site.FormatPrice(arrival.Price)}
	for _, season := range arrival.Seasons {
		details = append(details, s.priceSource(season))
	}
	if arrival.MinNights > 1 {
		details = append(details, s.Translate("At least %d nights", arrival.MinNights))
	}
	for _, extra := range arrival.Extras {
		details = append(details, s.Translate("Plus %s", extra.Name))
	}
	return details
}

// priceSource names the season that sets a price. A season without a name is called by its dates or its weekdays.
func (s Screen) priceSource(season *tariff.Season) string {
	if season == nil {
		return s.Translate("The usual price")
	}
	if season.Name != "" {
		return season.Name
	}
	parts := []string{wording.Dates(s.Site, season.From, season.To)}
	for _, weekday := range season.Days {
		parts = append(parts, s.weekdayNames()[weekday])
	}
	return wording.JoinNonEmpty(": ", s.Translate("A season without a name"), wording.JoinNonEmpty(", ", parts...))
}

// priceNote says what the prices on a tent's calendar are for.
func (s Screen) priceNote(tent content.Tent) string {
	var sentences []string
	if tent.Nights > 0 {
		sentences = append(sentences, s.Translate("Each price is for the whole package, starting on that night."))
	}
	if tent.Uses != "" {
		used := s.tentName(string(tent.Uses))
		sentences = append(sentences, s.Translate("It is also sold out whenever %s is.", used))
	}
	if s.Site.Rates.Per == tariff.PerGuest {
		sentences = append(sentences, s.Translate("Prices are for one guest."))
	}
	if len(s.Site.Rates.Tax) > 0 {
		sentences = append(sentences, s.Translate("Tax is added to these prices."))
	}
	return strings.Join(sentences, " ")
}

func (s Screen) stateName(state tariff.NightState) string {
	switch state {
	case tariff.StateSomeSoldOut:
		return s.Translate("Some sold out")
	case tariff.StateSoldOut:
		return s.Translate("Sold out")
	case tariff.StateClosed:
		return s.Translate("Closed")
	}
	return s.Translate("Open")
}

// states lists the states that a night of this calendar can have.
func (c Calendar) states() []tariff.NightState {
	if c.Tent != nil {
		return []tariff.NightState{tariff.StateOpen, tariff.StateSoldOut, tariff.StateClosed}
	}
	return []tariff.NightState{tariff.StateOpen, tariff.StateSomeSoldOut, tariff.StateSoldOut, tariff.StateClosed}
}

// weekdayNames returns names that fit above a column, starting with Sunday.
func (s Screen) weekdayNames() []string {
	return strings.Fields(s.Translate("Sun Mon Tue Wed Thu Fri Sat"))
}

func (s Screen) monthName(month calendar.Month) string {
	return fmt.Sprint(s.Site.Words.Formats.Months()[month.Month-1], " ", month.Year)
}

// markingRefusalText says why the nights were not marked.
func (s Screen) markingRefusalText(refusal tariff.MarkingRefusal) string {
	night := s.Site.FormatDate(refusal.Night)
	switch refusal.Obstacle {
	case tariff.SoldOutEveryYear:
		return s.Translate(
			"Not saved. %s is in a period that is sold out every year. To open it, change that period or give it a year.",
			night,
		)
	case tariff.UsedTentSoldOut:
		return s.Translate("Not saved. The tent that this package uses is sold out on %s. Open that tent first.", night)
	}
	return s.Translate("Not saved. The night of %s has passed.", night)
}

// markedNightsText is the history's line for nights that were marked.
func (s Screen) markedNightsText(nights edit.MarkedNights) string {
	tents := nights.Tent
	if tents == "" {
		tents = s.Translate("All tents")
	}
	period := nights.Period()
	subject := wording.Dates(s.Site, period.From, period.To) + " · " + tents
	if nights.SoldOut {
		return s.Translate("Sold out: %s", subject)
	}
	return s.Translate("Open again: %s", subject)
}
