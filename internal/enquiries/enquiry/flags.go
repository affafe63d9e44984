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

// The flags, in the order in which a notice lists them. Those about the stay come before DotlessEmail.
const (
	ReversedDates     Flag = iota // The check-out is not after the check-in.
	PastDate                      // A date was already past when the enquiry arrived.
	ClosedDates                   // The camp is closed during the stay.
	SoldOut                       // A night of the stay is sold out.
	TooShort                      // The stay is shorter than the tariff allows.
	WrongLength                   // The stay is not as long as the package.
	LongStay                      // The stay is too long for an estimate.
	LargeParty                    // The party is too large for an estimate.
	TooManyTents                  // The party needs or asks for more tents than the camp has.
	TooFewAdults                  // The party has no adult for one of its tents.
	AgeNotChosen                  // The guest has chosen no age for a child.
	UnreadableAges                // The children's ages are not a plain list.
	DotlessEmail                  // The domain of the address has no dot.
	BadPhone                      // The phone field has no number that can be dialled.
	AssumedCountry                // The country of a phone number is our guess.
	NoAcknowledgement             // The acknowledgement was withheld.
	SecondEnquiry                 // The guest has sent another enquiry within a day.
	CorrectedAddress              // The guest has corrected an address that was refused.
)

// IsAboutStay reports whether the flag is about the dates or the party, and so can be why there is no estimate.
func (f Flag) IsAboutStay() bool { return f < DotlessEmail }

// SetFlags adds to e.Flags each flag that applies. It uses the site's calendar and the site's country.
func (e *Enquiry) SetFlags(site *content.Site) {
	flagIf := func(flag Flag, applies bool) {
		if applies {
			e.Flags = append(e.Flags, flag)
		}
	}

	stay := e.Stay()
	_, isClosed := site.Rates.ClosureDuring(stay)
	refusals := e.refusalsAsSent(site)
	isRefused := func(reason tariff.Reason) bool {
		return slices.ContainsFunc(refusals, func(refusal tariff.Refusal) bool { return refusal.Reason == reason })
	}
	flagIf(ReversedDates, stay.IsReversed())
	flagIf(PastDate, stay.IsPast(site.Today(e.Received)))
	flagIf(ClosedDates, isClosed && !stay.Checkin.IsZero())
	flagIf(SoldOut, isRefused(tariff.SoldOutNight))
	flagIf(TooShort, isRefused(tariff.TooShort))
	// These flags say why there is no figure. They do not apply to a stored quote, whatever the rules are today.
	if len(e.Estimate) == 0 {
		flagIf(WrongLength, isRefused(tariff.WrongLength))
		flagIf(LongStay, isRefused(tariff.TooLong))
		flagIf(LargeParty, isRefused(tariff.TooManyPeople))
		flagIf(TooManyTents, isRefused(tariff.TooManyTents))
		flagIf(TooFewAdults, isRefused(tariff.TooFewAdults))
		flagIf(AgeNotChosen, e.HasMissingAge())
		flagIf(UnreadableAges, e.HasUnreadableAges())
	}

	phones := e.Phones(site)
	flagIf(DotlessEmail, e.Email != "" && e.HasIncompleteAddress())
	flagIf(BadPhone, e.Phone != "" && len(phones) == 0)
	flagIf(AssumedCountry, slices.ContainsFunc(phones, func(phone Phone) bool { return phone.Assumed }))

	flagIf(NoAcknowledgement, e.Acknowledgement.State == outbox.Withheld)
	flagIf(SecondEnquiry, e.Follows != "")
	flagIf(CorrectedAddress, len(e.FormerEmails) > 0)
}

// refusalsAsSent returns why the present tariff does not allow or cannot price the stay that the guest sent. It takes
// the day on which the enquiry arrived as today.
func (e Enquiry) refusalsAsSent(site *content.Site) []tariff.Refusal {
	today := site.Today(e.Received)
	e.Record = Record{}
	var refusals []tariff.Refusal
	for _, obstacle := range e.State(site, today).Obstacles {
		refusals = append(refusals, obstacle.Refusal)
	}
	// A stay or a party that is only too large to be priced has no obstacle.
	prices := e.FieldsWithTentID().PriceTents(site, today)
	for _, price := range prices {
		isTooLarge := price.Refusal.Reason == tariff.TooLong || price.Refusal.Reason == tariff.TooManyPeople
		if isTooLarge && len(Quotes(prices)) == 0 {
			refusals = append(refusals, price.Refusal)
		}
	}
	return refusals
}

// HasIncompleteAddress reports whether the domain of the guest's address has no dot, as in someone@gmail.
func (f Fields) HasIncompleteAddress() bool {
	_, domain, _ := strings.Cut(f.Address(), "@")
	return !strings.Contains(domain, ".")
}
