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
//
// Phone numbers have no index. So they are compared only with the latest enquiries, and with the coming stays that
// hold their tents.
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
	withSamePhone, err := recentReferencesWithPhone(ctx, db, e.Phone, region, today)
	if err != nil {
		return nil, err
	}
	const clauses = `WHERE e.id IN (
			SELECT id FROM enquiries WHERE reference IN (SELECT value FROM json_each(?1))
			UNION
			SELECT id FROM (SELECT id FROM enquiries WHERE ?2 AND mailbox = ?3 ORDER BY received_at DESC LIMIT 20)
		) ORDER BY e.id DESC LIMIT 40`
	found, err := queryEnquiries(ctx, db, clauses, store.JSONList(withSamePhone), e.Email != "", mailboxOf(e.Email))
	found = slices.DeleteFunc(found, func(other Enquiry) bool {
		isSameGuest := other.IsFrom(e.Email) || slices.Contains(withSamePhone, other.Reference)
		return other.Reference == e.Reference || !isSameGuest || !other.isOpen(today)
	})
	return found[:min(len(found), maxListed)], err
}

func recentReferencesWithPhone(
	ctx context.Context,
	db store.Querier,
	phone, region string,
	today calendar.Day,
) ([]string, error) {
	const enoughReferences = 20
	const query = `SELECT reference, phone FROM enquiries WHERE phone != '' AND id IN (
			SELECT id FROM (SELECT id FROM enquiries ORDER BY id DESC LIMIT 1000)
			UNION
			SELECT id FROM (
				SELECT id FROM enquiries INDEXED BY enquiries_held WHERE held_until != '' AND departure >= ? LIMIT 1000
			)
		) ORDER BY id DESC`
	numbers := comparableNumbers(phone, region)
	if len(numbers) == 0 {
		return nil, nil
	}
	rows, err := db.QueryContext(ctx, query, today.ISO())
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var references []string
	for len(references) < enoughReferences && rows.Next() {
		var reference, otherPhone string
		if err := rows.Scan(&reference, &otherPhone); err != nil {
			return nil, err
		}
		if containsAnyNumber(otherPhone, numbers, region) {
			references = append(references, reference)
		}
	}
	return references, rows.Err()
}
