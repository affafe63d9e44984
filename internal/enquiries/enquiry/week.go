package enquiry

import (
	"context"
	"time"

	"camp/internal/storage/store"
)

// WeekSummary sums up the enquiries of a week. Enquiries that the owner has marked as junk do not count.
type WeekSummary struct {
	Count   int
	Booked  int
	Worth   int            // It is the sum of each stay's total, or else of its lowest quote, in rupees.
	Sources map[string]int // It counts the enquiries by their Source.
	Waiting []Enquiry      // These are the first few enquiries that still wait for an answer.
}

// SummariseWeek sums up the enquiries that arrived at or after from, and earlier than before.
func SummariseWeek(ctx context.Context, db store.Querier, from, before time.Time) (WeekSummary, error) {
	week, err := sumBySource(ctx, db, from, before)
	if err != nil {
		return week, err
	}
	const waiting = `WHERE status = 'waiting' AND received_at >= ? AND received_at < ? ORDER BY e.id LIMIT 21`
	week.Waiting, err = queryEnquiries(ctx, db, waiting, from.UnixMilli(), before.UnixMilli())
	return week, err
}

// sumBySource fills in every field of a WeekSummary except Waiting.
func sumBySource(ctx context.Context, db store.Querier, from, before time.Time) (WeekSummary, error) {
	const query = `SELECT source, count(*), sum(status = 'booked'),
			total(coalesce(total, (
				SELECT min(value ->> 'total')
				FROM json_each(iif(record -> '$.stay' IS NULL, estimate, record -> '$.stay.tents[0].quotes'))
				WHERE type = 'object'
			)))
		FROM enquiries WHERE status != 'junk' AND received_at >= ? AND received_at < ? GROUP BY source`
	week := WeekSummary{Sources: map[string]int{}}
	rows, err := db.QueryContext(ctx, query, from.UnixMilli(), before.UnixMilli())
	if err != nil {
		return week, err
	}
	defer rows.Close()
	for rows.Next() {
		var source string
		var count, booked int
		var worth float64
		if err := rows.Scan(&source, &count, &booked, &worth); err != nil {
			return week, err
		}
		week.Count += count
		week.Booked += booked
		week.Worth += int(worth)
		week.Sources[source] = count
	}
	return week, rows.Err()
}
