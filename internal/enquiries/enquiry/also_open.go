package enquiry

import (
	"context"
	"slices"

	"camp/internal/pricing/calendar"
	"camp/internal/storage/store"
)

// isOpen reports whether the guest is still waiting, deciding or expected.
func (e Enquiry) isOpen(today calendar.Day) bool {
	stay := e.CurrentPlan().Stay()
	isOver := stay.Nights() > 0 && stay.Checkout.Before(today)
	return !isOver && e.Status != Lost && e.Status != Junk
}

// ListAlsoOpen lists a few other open enquiries that have the address or a phone number of an open enquiry, newest
// first. region is the country of a number that has no country code.
func ListAlsoOpen(
	ctx context.Context,
	db store.Querier,
	e Enquiry,
	region string,
	today calendar.Day,
) ([]Enquiry, error) {
	const maxListed = 3
	if !e.isOpen(today) {
		return nil, nil
	}
	// The limits keep a flood from one address or number from slowing the screen.
	const clauses = `WHERE e.id IN (
			SELECT rowid FROM (SELECT rowid FROM search WHERE ?1 AND search MATCH ?2 ORDER BY rowid DESC LIMIT 40)
			UNION
			SELECT id FROM (SELECT id FROM enquiries WHERE ?3 AND mailbox = ?4 ORDER BY received_at DESC LIMIT 20)
		) ORDER BY e.id DESC`
	numbers := comparableNumbers(e.Phone, region)
	hasPhone := len(numbers) > 0
	found, err := queryEnquiries(ctx, db, clauses, hasPhone, samePhoneTerm(numbers), e.Email != "", mailboxOf(e.Email))
	found = slices.DeleteFunc(found, func(other Enquiry) bool {
		isSameGuest := other.IsFrom(e.Email) || containsAnyNumber(other.Phone, numbers, region)
		return other.Reference == e.Reference || !isSameGuest || !other.isOpen(today)
	})
	return found[:min(len(found), maxListed)], err
}
