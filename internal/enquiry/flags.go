package enquiry

import (
	"slices"
	"strings"
	"time"

	"camp/content"
	"camp/internal/calendar"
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
	AssumedCountry
	NoAcknowledgement
	SecondEnquiry
)

// RaiseFlags sets Flags by the site's calendar and country.
func (e *Enquiry) RaiseFlags(site *content.Site) {
	phones := e.Phones(site)
	for flag, raised := range []bool{
		ReversedDates:     e.Reversed(),
		PastDate:          e.Past(e.Received.In(site.Camp.TimeZone.Location)),
		ClosedDates:       e.closedDuringStay(site.Rates),
		DotlessEmail:      e.IncompleteAddress(),
		BadPhone:          e.Phone != "" && len(phones) == 0,
		AssumedCountry:    slices.ContainsFunc(phones, func(p Phone) bool { return p.Assumed }),
		NoAcknowledgement: e.Acknowledgement.State == outbox.Withheld && e.Notice.State != outbox.Held,
		SecondEnquiry:     e.Follows != "",
	} {
		if raised {
			e.Flags = append(e.Flags, Flag(flag))
		}
	}
}

// Phones are the first numbers in the phone field.
func (f Fields) Phones(site *content.Site) []Phone {
	phones := ParsePhones(f.Phone, string(site.Camp.PhoneCountry))
	return phones[:min(len(phones), 3)]
}

func (f Fields) closedDuringStay(rates content.Rates) bool {
	in, given := Date(f.Checkin)
	return given && rates.ClosedDuring(calendar.DayOf(in), calendar.DayOf(in.AddDate(0, 0, f.Nights())))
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
