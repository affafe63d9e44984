package enquiry

import (
	"slices"
	"strings"

	"camp/content"
	"camp/internal/delivery/outbox"
	"camp/internal/pricing/tariff"
)

// Flag is something about an enquiry that the camp should check. None stops it.
type Flag int

// The flags, in the order of a notice.
const (
	ReversedDates Flag = iota
	PastDate
	ClosedDates
	SoldOut
	TooShort
	DotlessEmail
	BadPhone
	AssumedCountry
	NoAcknowledgement
	SecondEnquiry
	CorrectedAddress
)

// SetFlags sets Flags by the site's calendar and country.
func (e *Enquiry) SetFlags(site *content.Site) {
	phones, stay, today := e.Phones(site), e.Stay(), site.Today(e.Received)
	_, closed := site.Rates.ClosureDuring(stay)
	reason := e.Refusal(site).Reason
	for flag, raised := range []bool{
		ReversedDates:     stay.IsReversed(),
		PastDate:          stay.IsPast(today),
		ClosedDates:       closed && !stay.Checkin.IsZero(),
		SoldOut:           reason == tariff.SoldOutNight,
		TooShort:          reason == tariff.TooShort,
		DotlessEmail:      e.IncompleteAddress(),
		BadPhone:          e.Phone != "" && len(phones) == 0,
		AssumedCountry:    slices.ContainsFunc(phones, func(p Phone) bool { return p.Assumed }),
		NoAcknowledgement: e.Acknowledgement.State == outbox.Withheld,
		SecondEnquiry:     e.Follows != "",
		CorrectedAddress:  len(e.FormerEmails) > 0,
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

// IncompleteAddress reports an address such as someone@gmail.
func (f Fields) IncompleteAddress() bool {
	_, domain, _ := strings.Cut(f.Address(), "@")
	return !strings.Contains(domain, ".")
}
