package views

import (
	"time"

	ics "github.com/arran4/golang-ical"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/views/wording"
)

// HasCalendarFile reports whether the stay is confirmed and has dates.
func (s Stay) HasCalendarFile() bool { return s.isConfirmed() && s.state.Stay.Nights() > 0 }

// CalendarFile returns the stay as an iCalendar file. A later file updates the event of an earlier one, because it has
// the same UID and a higher SEQUENCE. Calendars are often shared, so the file has neither the page's address nor money.
func (s Stay) CalendarFile(now time.Time) []byte {
	camp := s.View.Site.Camp
	file := ics.NewCalendarFor("camp")
	file.SetMethod(ics.MethodPublish)

	event := file.AddEvent(s.reference + "@" + content.Link(s.View.BaseURL).URL().Hostname())
	event.SetSequence(s.version)
	event.SetDtStampTime(now)
	event.SetStatus(ics.ObjectStatusConfirmed)
	event.SetSummary(content.PlainText(camp.Name))
	event.SetDescription(s.calendarDescription())
	address := camp.Address
	event.SetLocation(wording.JoinNonEmpty(", ",
		content.PlainText(camp.Name), address.Street, address.Town, address.Region, address.Postcode, address.Country,
	))
	if hasCoordinates(s.View) {
		event.SetGeo(camp.Coordinates.Latitude, camp.Coordinates.Longitude)
	}

	dates := s.state.Stay
	if camp.CheckIn != "" && camp.CheckOut != "" {
		// The library writes these in UTC, so the file needs no definition of a time zone.
		event.SetStartAt(momentOf(dates.Checkin, camp.CheckIn, camp.TimeZone))
		event.SetEndAt(momentOf(dates.Checkout, camp.CheckOut, camp.TimeZone))
	} else {
		event.SetAllDayStartAt(dates.Checkin.Time())
		event.SetAllDayEndAt(dates.Checkout.Add(1).Time()) // The end is the first day that is not part of the event.
	}
	return []byte(file.Serialize(ics.WithNewLineWindows))
}

// calendarDescription repeats the camp's own times, because a calendar abroad shows the event in another time zone.
func (s Stay) calendarDescription() string {
	site := s.View.Site
	lines := []string{site.Words.Form.Reference + ": " + s.reference, wording.PlanTents(site, s.state.Plan)}
	for _, fact := range s.facts() {
		lines = append(lines, fact.label+": "+wording.JoinNonEmpty(", ", fact.value, fact.note))
	}
	lines = append(lines, site.Camp.Phone().Display)
	if hasCoordinates(s.View) {
		lines = append(lines, directionsURL(s.View))
	}
	return wording.JoinNonEmpty("\n", lines...)
}

func momentOf(day calendar.Day, clock calendar.TimeOfDay, zone calendar.Zone) time.Time {
	// The time was validated when the site was loaded.
	moment, _ := time.ParseInLocation("2006-01-02 15:04", day.ISO()+" "+string(clock), zone.Location)
	return moment
}
