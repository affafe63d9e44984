package enquiry

import (
	"context"
	"errors"
	"math"
	"regexp"
	"strings"
	"time"

	"camp/content"
	"camp/internal/storage/store"
	"camp/internal/text/locale"
)

// Status is what the owner has made of an enquiry.
type Status string

// Waiting is that of every enquiry at first.
const (
	Waiting  Status = "waiting"
	Answered Status = "answered"
	Booked   Status = "booked"
	Lost     Status = "lost"
	Junk     Status = "junk"
)

// Statuses lists them all.
var Statuses = []Status{Waiting, Answered, Booked, Lost, Junk}

// MaxNoteLength is in characters.
const MaxNoteLength = 2000

// SetStatus sets an enquiry's status.
func SetStatus(ctx context.Context, db store.Querier, reference string, status Status) error {
	_, err := db.ExecContext(ctx, `UPDATE enquiries SET status = ? WHERE reference = ?`, status, reference)
	return err
}

// SetNote replaces the owner's note, unless it is no longer the one that they saw.
func SetNote(ctx context.Context, db store.Querier, reference, seen, note string) (done bool, err error) {
	result, err := db.ExecContext(
		ctx,
		`UPDATE enquiries SET note = ?1 WHERE reference = ?2 AND note IN (?1, ?3)`,
		note,
		reference,
		seen,
	)
	if err != nil {
		return false, err
	}
	n, err := result.RowsAffected()
	return n > 0, err
}

// CountWaiting counts up to a limit.
func CountWaiting(ctx context.Context, db store.Querier, limit int) (n int, err error) {
	err = db.QueryRowContext(ctx, `SELECT count(*) FROM (SELECT 1 FROM enquiries WHERE (status = 'waiting') = 1 LIMIT ?)`, limit).
		Scan(&n)
	return n, err
}

// ListPage lists so many enquiries after the one with a reference, or from the start: those that wait first, and the newest first.
// A search finds those that have words which begin with each of its own, the newest first.
func ListPage(ctx context.Context, db store.Querier, search, after string, limit int) ([]Enquiry, error) {
	last, err := Get(ctx, db, after)
	if err != nil {
		last = Enquiry{Status: Waiting, id: math.MaxInt64}
	}
	if terms := searchTerms(search); terms != "" {
		return queryEnquiries(
			ctx,
			db,
			`WHERE e.id IN (SELECT rowid FROM search WHERE search MATCH ? AND rowid < ? ORDER BY rowid DESC LIMIT ?)
			ORDER BY e.id DESC`,
			terms,
			last.id,
			limit,
		)
	}
	const group = `WHERE (status = 'waiting') = ? AND e.id < ? ORDER BY e.id DESC LIMIT ?`
	found, err := queryEnquiries(ctx, db, group, last.Status == Waiting, last.id, limit)
	if err != nil || last.Status != Waiting || len(found) == limit {
		return found, err
	}
	rest, err := queryEnquiries(ctx, db, group, false, int64(math.MaxInt64), limit-len(found))
	return append(found, rest...), err
}

var phoneLike = regexp.MustCompile(`^\+?(?:\d[ -]?){10,}$`)

// searchTerms leaves nothing of what was typed but words, so that none of it is read as a query.
func searchTerms(search string) string {
	words := content.SplitWords(locale.PlainDigits(search))
	if digits := strings.Join(words, ""); phoneLike.MatchString(strings.TrimSpace(locale.PlainDigits(search))) {
		words = []string{digits[len(digits)-10:]}
	}
	var terms []string
	for _, word := range words[:min(len(words), 8)] {
		terms = append(terms, `"`+word+`"*`)
	}
	return strings.Join(terms, " ")
}

// WeekSummary sums up the enquiries of some days. Junk does not count.
type WeekSummary struct {
	Count, Booked int
	Worth         int // each counts with its lowest estimate
	Sources       map[string]int
	Waiting       []Enquiry // the first few
}

// SummariseWeek reads the enquiries from one time up to another.
func SummariseWeek(ctx context.Context, db store.Querier, from, before time.Time) (WeekSummary, error) {
	week := WeekSummary{Sources: map[string]int{}}
	const within = `received_at >= ? AND received_at < ?`
	rows, err := db.QueryContext(ctx, `SELECT source, count(*), sum(status = 'booked'),
			total((SELECT min(value ->> 'total') FROM json_each(estimate) WHERE type = 'object'))
		FROM enquiries WHERE status != 'junk' AND `+within+` GROUP BY source`, from.UnixMilli(), before.UnixMilli())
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
		week.Count, week.Booked, week.Worth, week.Sources[source] = week.Count+count, week.Booked+booked, week.Worth+int(
			worth,
		), count
	}
	week.Waiting, err = queryEnquiries(
		ctx,
		db,
		`WHERE status = 'waiting' AND `+within+` ORDER BY e.id LIMIT 21`,
		from.UnixMilli(),
		before.UnixMilli(),
	)
	return week, errors.Join(rows.Err(), err)
}
