package enquiry

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"camp/internal/pricing/calendar"
	"camp/internal/storage/store"
	"camp/internal/text/fold"
)

// Tally counts some enquiries, and what has come of them.
type Tally struct {
	Enquiries    int
	Bookings     int
	Worth        int // It is the sum of the bookings' totals, in rupees.
	WithoutTotal int // So many of the bookings have no total, and add nothing to Worth.
}

func (t *Tally) add(other Tally) {
	t.Enquiries += other.Enquiries
	t.Bookings += other.Bookings
	t.Worth += other.Worth
	t.WithoutTotal += other.WithoutTotal
}

// MonthTally is for the enquiries that came in one month.
type MonthTally struct {
	Month calendar.Month
	Tally
}

// SourceTally is for the enquiries from one source. Source is a visitor's text, or "" if it is not known.
type SourceTally struct {
	Source string
	Tally
}

// ResultMonths is how many months one Results covers.
const ResultMonths = 12

// maxResultSources limits the sources that are named, because visitors can make up any number of them.
const maxResultSources = 20

// Results sums up the enquiries that came in some months, apart from junk.
type Results struct {
	Total   Tally
	Months  []MonthTally  // The latest month comes first.
	Sources []SourceTally // These are the best sources, and the best comes first.
	// OtherSources is the sum of the OtherSourceCount sources that are not in Sources.
	OtherSources     Tally
	OtherSourceCount int
	HasEarlier       bool // An enquiry came before the first of the months.
}

// ReadResults sums up the ResultMonths months that end with last. zone is the camp's time zone.
func ReadResults(ctx context.Context, db store.Querier, last calendar.Month, zone *time.Location) (Results, error) {
	startOf := func(month calendar.Month) int64 {
		return time.Date(month.Year, month.Month, 1, 0, 0, 0, 0, zone).UnixMilli()
	}
	var results Results
	bySource := map[string]Tally{}
	for i := range ResultMonths {
		month := MonthTally{Month: last.Add(-i)}
		sources, err := tallySources(ctx, db, startOf(month.Month), startOf(month.Month.Add(1)))
		if err != nil {
			return Results{}, err
		}
		for _, source := range sources {
			month.add(source.Tally)
			sum := bySource[source.Source]
			sum.add(source.Tally)
			bySource[source.Source] = sum
		}
		results.Months = append(results.Months, month)
		results.Total.add(month.Tally)
	}
	results.setSources(mergeSpellings(bySource))

	const findEarlier = `SELECT EXISTS (SELECT 1 FROM enquiries WHERE status != 'junk' AND received_at < ?)`
	err := db.QueryRowContext(ctx, findEarlier, startOf(last.Add(1-ResultMonths))).Scan(&results.HasEarlier)
	return results, err
}

// tallySources counts the enquiries that came from one time until before another, both in Unix milliseconds.
func tallySources(ctx context.Context, db store.Querier, from, before int64) ([]SourceTally, error) {
	const query = `SELECT source, count(*),
			count(*) FILTER (WHERE status = 'booked'),
			coalesce(sum(total) FILTER (WHERE status = 'booked'), 0),
			count(*) FILTER (WHERE status = 'booked' AND total IS NULL)
		FROM enquiries INDEXED BY enquiries_results
		WHERE status != 'junk' AND received_at >= ? AND received_at < ? GROUP BY source`
	rows, err := db.QueryContext(ctx, query, from, before)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var sources []SourceTally
	for rows.Next() {
		var s SourceTally
		if err := rows.Scan(&s.Source, &s.Enquiries, &s.Bookings, &s.Worth, &s.WithoutTotal); err != nil {
			return nil, err
		}
		sources = append(sources, s)
	}
	return sources, rows.Err()
}

// mergeSpellings makes one source of "WhatsApp" and "whatsapp", under the spelling that comes first in the alphabet.
func mergeSpellings(bySource map[string]Tally) []SourceTally {
	merged := map[string]SourceTally{}
	for _, spelling := range slices.Sorted(maps.Keys(bySource)) {
		key := fold.Text(spelling)
		source, isKnown := merged[key]
		if !isKnown {
			source.Source = spelling
		}
		source.add(bySource[spelling])
		merged[key] = source
	}
	return slices.Collect(maps.Values(merged))
}

func (r *Results) setSources(sources []SourceTally) {
	slices.SortFunc(sources, func(a, b SourceTally) int {
		return cmp.Or(b.Worth-a.Worth, b.Bookings-a.Bookings, b.Enquiries-a.Enquiries, cmp.Compare(a.Source, b.Source))
	})
	r.Sources = sources[:min(len(sources), maxResultSources)]
	for _, other := range sources[len(r.Sources):] {
		r.OtherSources.add(other.Tally)
		r.OtherSourceCount++
	}
}
