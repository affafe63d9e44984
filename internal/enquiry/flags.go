package enquiry

import (
	"strings"
	"time"

	"camp/content"
	"camp/internal/outbox"
)

// Flag is something about an enquiry that the camp should check. None stops it.
type Flag int

// The flags, in the order of a notice.
const (
	ReversedDates Flag = iota
	PastDate
	ClosedDates
	DotlessEmail
	BadPhone
	NoAcknowledgement
)

// RaiseFlags sets Flags by the site's calendar and country.
func (e *Enquiry) RaiseFlags(site *content.Site) {
	callable := len(ParsePhones(e.Phone, string(site.Camp.PhoneCountry))) > 0
	for flag, raised := range []bool{
		ReversedDates:     e.Reversed(),
		PastDate:          e.Past(e.Received.In(site.Camp.TimeZone.Location)),
		ClosedDates:       e.closedDuringStay(site.Rates),
		DotlessEmail:      e.IncompleteAddress(),
		BadPhone:          e.Phone != "" && !callable,
		NoAcknowledgement: e.Acknowledgement.State == outbox.Withheld,
	} {
		if raised {
			e.Flags = append(e.Flags, Flag(flag))
		}
	}
}

func (f Fields) closedDuringStay(rates content.Rates) bool {
	in, given := Date(f.Checkin)
	return given && rates.ClosedDuring(content.DayOf(in), content.DayOf(in.AddDate(0, 0, f.Nights())))
}

// Reversed reports a check-out that is not after the check-in.
func (f Fields) Reversed() bool {
	return f.Checkout != "" && f.Checkout <= f.Checkin
}

// Past reports a date before the calendar day of now, in now's own zone.
func (f Fields) Past(now time.Time) bool {
	today := now.Format(time.DateOnly)
	return f.Checkin != "" && f.Checkin < today || f.Checkout != "" && f.Checkout < today
}

// IncompleteAddress reports an address such as someone@gmail.
func (f Fields) IncompleteAddress() bool {
	_, domain, _ := strings.Cut(f.Address(), "@")
	return !strings.Contains(domain, ".")
}
