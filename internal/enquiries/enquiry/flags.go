package enquiry

import (
	"slices"
	"strings"

	"camp/content"
	"camp/internal/delivery/outbox"
	"camp/internal/pricing/tariff"
)

// Flag is something about an enquiry that the camp should check. A flag never stops an enquiry.
type Flag int

// The flags, in the order in which a notice lists them.
const (
	ReversedDates     Flag = iota // The check-out is not after the check-in.
	PastDate                      // A date was already past when the enquiry arrived.
	ClosedDates                   // The camp is closed during the stay.
	SoldOut                       // A night of the stay is sold out.
	TooShort                      // The stay is shorter than the tariff allows.
	DotlessEmail                  // The domain of the address has no dot.
	BadPhone                      // The phone field has no number that can be dialled.
	AssumedCountry                // The country of a phone number is our guess.
	NoAcknowledgement             // The acknowledgement was withheld.
	SecondEnquiry                 // The guest has sent another enquiry within a day.
	CorrectedAddress              // The guest has corrected an address that was refused.
)

// SetFlags adds to e.Flags each flag that applies. It uses the site's calendar and the site's country.
func (e *Enquiry) SetFlags(site *content.Site) {
	flagIf := func(flag Flag, applies bool) {
		if applies {
			e.Flags = append(e.Flags, flag)
		}
	}

	stay := e.Stay()
	_, isClosed := site.Rates.ClosureDuring(stay)
	refusal := e.Refusal(site)
	flagIf(ReversedDates, stay.IsReversed())
	flagIf(PastDate, stay.IsPast(site.Today(e.Received)))
	flagIf(ClosedDates, isClosed && !stay.Checkin.IsZero())
	flagIf(SoldOut, refusal.Reason == tariff.SoldOutNight)
	flagIf(TooShort, refusal.Reason == tariff.TooShort)

	phones := e.Phones(site)
	flagIf(DotlessEmail, e.HasIncompleteAddress())
	flagIf(BadPhone, e.Phone != "" && len(phones) == 0)
	flagIf(AssumedCountry, slices.ContainsFunc(phones, func(phone Phone) bool { return phone.Assumed }))

	flagIf(NoAcknowledgement, e.Acknowledgement.State == outbox.Withheld)
	flagIf(SecondEnquiry, e.Follows != "")
	flagIf(CorrectedAddress, len(e.FormerEmails) > 0)
}

// HasIncompleteAddress reports whether the domain of the guest's address has no dot, as in someone@gmail.
func (f Fields) HasIncompleteAddress() bool {
	_, domain, _ := strings.Cut(f.Address(), "@")
	return !strings.Contains(domain, ".")
}
