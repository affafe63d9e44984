package enquiry

import (
	"context"

	"camp/internal/pricing/calendar"
	"camp/internal/storage/store"
)

// ListHeld cannot find a stay whose dates are missing or reversed, so these two functions do.
const heldWithoutNights = `FROM enquiries INDEXED BY enquiries_held
	WHERE held_until != '' AND held_until >= ?1 AND departure = ''`

// maxListedWithoutNights keeps the list short, because such stays never pass.
const maxListedWithoutNights = 10

// ListHeldWithoutNights lists the held stays without usable dates whose check-in is a day, and the newest few others.
func ListHeldWithoutNights(ctx context.Context, db store.Querier, day, today calendar.Day) ([]Enquiry, error) {
	const clauses = `WHERE e.id IN (
			SELECT id ` + heldWithoutNights + ` AND arrival = ?2
			UNION
			SELECT id FROM (SELECT id ` + heldWithoutNights + ` AND arrival != ?2 ORDER BY id DESC LIMIT ?3)
		) ORDER BY e.id DESC`
	return queryEnquiries(ctx, db, clauses, today.ISO(), day.ISO(), maxListedWithoutNights)
}

// CountHeldWithoutNights counts the held stays without usable dates.
func CountHeldWithoutNights(ctx context.Context, db store.Querier, today calendar.Day) (count int, err error) {
	err = db.QueryRowContext(ctx, `SELECT count(*) `+heldWithoutNights, today.ISO()).Scan(&count)
	return count, err
}
