package enquiry

import (
	"context"
	"slices"
	"time"

	"camp/internal/pricing/calendar"
	"camp/internal/storage/store"
)

// undatedStayDays is how long a stay without both dates counts as still to come, after its check-in or its last change.
const undatedStayDays = 365

// longestLikelyStay is how many days after its check-in a stay without a check-out is still listed as coming.
const longestLikelyStay = 14

// ListExpired returns the references of the enquiries whose retention began earlier than before. The location of
// before is the camp's time zone. ListExpired leaves out an enquiry whose notice is still to be sent, because the camp
// has not seen that enquiry.
func ListExpired(ctx context.Context, db store.Querier, before time.Time) ([]string, error) {
	const isOld = `received_at < ? AND NOT EXISTS (
			SELECT 1 FROM messages
			WHERE reference = e.reference AND kind = 'notice' AND (next_at IS NOT NULL OR state = 'held')
		)`
	// Only an enquiry that the owner has worked on can be kept longer, so the rows of a flood need not be read.
	const isUntouched = `(record = '{}' AND held_until = '')`
	const selectUntouched = `SELECT reference FROM enquiries e WHERE ` + isOld + ` AND ` + isUntouched
	expired, err := store.QueryStrings(ctx, db, selectUntouched, before.UnixMilli())
	if err != nil {
		return nil, err
	}
	touched, err := queryEnquiries(ctx, db, `WHERE `+isOld+` AND NOT `+isUntouched, before.UnixMilli())
	if err != nil {
		return nil, err
	}
	for _, e := range touched {
		if e.lastDayInUse(before.Location()).Before(calendar.DayOf(before)) {
			expired = append(expired, e.Reference)
		}
	}
	return expired, nil
}

// lastDayInUse returns the last day on which the owner needs an enquiry, which is never after the end of the stay.
// It is the zero day for an enquiry whose retention counts from its arrival. A status or a note alone keeps nothing
// longer, so that tidying the list does not put off the erasure that the privacy policy promises.
func (e Enquiry) lastDayInUse(zone *time.Location) calendar.Day {
	if e.Status == Junk {
		return calendar.Day{}
	}
	last := e.heldUntil()
	if e.Paid() > 0 {
		last = forEver // The camp has the guest's money, even if the stay is not held.
	}
	for _, change := range e.History {
		day := calendar.DayOf(change.At.In(zone))
		if change.Kind != ChangeStatus && change.Kind != ChangeNote && last.Before(day) {
			last = day
		}
	}
	if end := e.endOfStay(zone); end.Before(last) {
		return end
	}
	return last
}

// endOfStay returns the day of check-out, or the last day on which a stay without one may still be to come.
func (e Enquiry) endOfStay(zone *time.Location) calendar.Day {
	stay := e.CurrentPlan().Stay()
	if stay.Nights() > 0 {
		return stay.Checkout
	}
	latest := calendar.DayOf(e.LastChanged().In(zone))
	if latest.Before(stay.Checkin) {
		latest = stay.Checkin
	}
	return latest.Add(undatedStayDays)
}

// ListComing lists the booked and held stays that have not ended, in the order of their check-in. Those without a
// check-in come first. zone is the camp's time zone.
func ListComing(ctx context.Context, db store.Querier, today calendar.Day, zone *time.Location) ([]Enquiry, error) {
	const clauses = `WHERE held_until != '' AND held_until >= ?1 AND (departure = '' OR departure >= ?1)
		ORDER BY arrival, e.id`
	held, err := queryEnquiries(ctx, db, clauses, today.ISO())
	return slices.DeleteFunc(held, func(e Enquiry) bool {
		stay := e.CurrentPlan().Stay()
		// Of a stay with only a check-in, nobody knows whether the guest is still at the camp.
		hasOnlyCheckin := stay.Nights() == 0 && !stay.Checkin.IsZero()
		hasArrivedLongAgo := hasOnlyCheckin && stay.Checkin.Add(longestLikelyStay).Before(today)
		return hasArrivedLongAgo || e.endOfStay(zone).Before(today)
	}), err
}

// IsKeptFromFlood reports whether the erasure of a flood must skip an enquiry, because the owner has entered or
// booked it, has asked for its advance, or has recorded money for it.
func (e Enquiry) IsKeptFromFlood() bool {
	return e.EnteredBy != "" || e.Status == Booked || e.standingAdvance() != nil || len(e.Payments) > 0
}
