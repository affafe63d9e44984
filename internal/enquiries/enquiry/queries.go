package enquiry

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"strings"
	"time"

	"camp/internal/pricing/calendar"
	"camp/internal/storage/store"
)

// ErrNotFound means that no enquiry matches.
var ErrNotFound = errors.New("no such enquiry")

// Get finds an enquiry by its reference, which may be in upper or lower case.
func Get(ctx context.Context, db store.Querier, reference string) (Enquiry, error) {
	reference = strings.ToUpper(strings.TrimSpace(reference))
	return queryEnquiry(ctx, db, `WHERE e.reference = ?`, reference)
}

// GetByToken finds the enquiry whose own page has a token.
func GetByToken(ctx context.Context, db store.Querier, token string) (Enquiry, error) {
	return queryEnquiry(ctx, db, `WHERE token = ? AND token != ''`, token)
}

// ListHeld lists the stays that hold their tents today, and that are at the camp on a day of a period. The days of
// arrival and departure count. The stays are in the order of their check-in.
func ListHeld(ctx context.Context, db store.Querier, days calendar.Period, today calendar.Day) ([]Enquiry, error) {
	const clauses = `WHERE e.id IN (
			SELECT id FROM enquiries INDEXED BY enquiries_held
			WHERE held_until != '' AND held_until >= ? AND departure >= ? AND arrival <= ?
		) ORDER BY arrival, e.id`
	return queryEnquiries(ctx, db, clauses, today.ISO(), days.From.ISO(), days.To.ISO())
}

// CountArrivals counts the held stays that begin today, with or without a check-out.
func CountArrivals(ctx context.Context, db store.Querier, today calendar.Day) (int, error) {
	const query = `SELECT count(*) FROM enquiries INDEXED BY enquiries_held
		WHERE held_until != '' AND held_until >= ?1 AND (departure >= ?1 OR departure = '') AND arrival = ?1`
	var count int
	err := db.QueryRowContext(ctx, query, today.ISO()).Scan(&count)
	return count, err
}

// FindDuplicate finds an enquiry that arrived after since and has exactly the same fields, apart from Source.
// It also finds an enquiry that had the same address before the guest corrected the address.
func FindDuplicate(ctx context.Context, db store.Querier, f Fields, since time.Time) (Enquiry, error) {
	const clauses = `WHERE e.id IN (
			SELECT id FROM enquiries INDEXED BY enquiries_by_checksum
			WHERE mailbox = ?1 AND checksum = ?2 AND received_at > ?3 AND email = ?4
			UNION
			SELECT id FROM enquiries INDEXED BY enquiries_corrected
			WHERE former_emails != '[]' AND received_at > ?3 AND ?4 IN (SELECT value FROM json_each(former_emails))
		)
		AND (name, phone, checkin, checkout, guests, message, tent, children, tents)
			= (?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)`
	return queryEnquiry(ctx, db, clauses,
		mailboxOf(f.Email), f.checksum(), since.UnixMilli(), f.Email,
		f.Name, f.Phone, f.Checkin, f.Checkout, f.Guests, f.Message, f.Tent, f.Children, f.Tents,
	)
}

// FirstReferenceSince returns the reference of the first enquiry that arrived after since, and that either comes from
// the mailbox of address or has the given reference. It returns "" if there is no such enquiry.
func FirstReferenceSince(
	ctx context.Context,
	db store.Querier,
	address, reference string,
	since time.Time,
) (string, error) {
	// The + keeps SQLite from choosing the index on received_at for the outer query.
	const query = `SELECT reference FROM enquiries WHERE +received_at > ?1 AND id IN (
			(SELECT id FROM enquiries WHERE mailbox = ?2 AND received_at > ?1 ORDER BY received_at LIMIT 1),
			(SELECT id FROM enquiries WHERE reference = ?3)
		) ORDER BY id LIMIT 1`
	var first string
	err := db.QueryRowContext(ctx, query, since.UnixMilli(), mailboxOf(address), reference).Scan(&first)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return first, err
}

// CountAcknowledgements counts the acknowledgements to the mailbox of address that went after since, or that are
// still waiting to go.
func CountAcknowledgements(ctx context.Context, db store.Querier, address string, since time.Time) (int, error) {
	const query = `SELECT count(*) FROM (
			SELECT reference FROM messages WHERE kind = 'acknowledgement' AND channel = 'mail' AND ended_at > ?
			UNION ALL
			SELECT reference FROM messages WHERE kind = 'acknowledgement' AND channel = 'mail' AND next_at IS NOT NULL
		) CROSS JOIN enquiries USING (reference) WHERE mailbox = ?`
	var count int
	err := db.QueryRowContext(ctx, query, since.UnixMilli(), mailboxOf(address)).Scan(&count)
	return count, err
}

// All yields every enquiry, oldest first. It reads them in batches, so that a slow caller neither fills the memory
// nor keeps a query open.
func All(ctx context.Context, db store.Querier) iter.Seq2[Enquiry, error] {
	return func(yield func(Enquiry, error) bool) {
		var lastID int64
		for {
			batch, err := queryEnquiries(ctx, db, `WHERE e.id > ? ORDER BY e.id LIMIT 200`, lastID)
			if err != nil {
				yield(Enquiry{}, err)
				return
			}
			if len(batch) == 0 {
				return
			}
			for _, e := range batch {
				if !yield(e, nil) {
					return
				}
				lastID = e.id
			}
		}
	}
}

// List returns every enquiry, oldest first.
func List(ctx context.Context, db store.Querier) ([]Enquiry, error) {
	return queryEnquiries(ctx, db, `ORDER BY e.id`)
}

// ListUnreachable lists the enquiries whose acknowledgement was refused after since because of the guest's address.
func ListUnreachable(ctx context.Context, db store.Querier, since time.Time) ([]Enquiry, error) {
	const clauses = `WHERE e.reference IN (
			SELECT reference FROM messages
			WHERE kind = 'acknowledgement' AND channel = 'mail' AND ended_at > ? AND state = 'undeliverable'
		) ORDER BY e.id`
	return queryEnquiries(ctx, db, clauses, since.UnixMilli())
}

// selectEnquiries begins every query that reads whole enquiries. It names the enquiry e, its notice n and its
// acknowledgement a. Either message may be missing. The columns are in the order that scanEnquiry expects.
//
// When the mail provider has asked for a pause, the table rests says until when. A mail that nobody is waiting for
// is not tried before that time, so its next try is the later of next_at and pause_end. If a guest is waiting for the
// mail (awaited_at), the pause does not count.
const selectEnquiries = `SELECT
		e.id, e.reference, token, received_at, follows, source,
		name, email, phone, message,
		checkin, checkout, adults, guests, children, tent, tents,
		language, estimate, coalesce(tent_id, ''), former_emails, status, note, record,
		coalesce(n.state, 'none'), coalesce(n.attempts, 0),
		max(n.next_at, iif(n.awaited_at, 0, pause_end)), coalesce(n.cause, ''),
		coalesce(a.state, 'none'), coalesce(a.attempts, 0),
		max(a.next_at, iif(a.awaited_at, 0, pause_end)), coalesce(a.cause, '')
	FROM enquiries e
	CROSS JOIN (SELECT coalesce(max(until), 0) AS pause_end FROM rests WHERE channel = 'mail')
	LEFT JOIN messages n ON n.reference = e.reference AND n.kind = 'notice'
	LEFT JOIN messages a ON a.reference = e.reference AND a.kind = 'acknowledgement' `

// scanEnquiry reads one row of selectEnquiries.
func scanEnquiry(rows *sql.Rows) (Enquiry, error) {
	var e Enquiry
	var estimate, formerEmails, record []byte
	err := rows.Scan(
		&e.id, &e.Reference, &e.Token, (*store.Time)(&e.Received), &e.Follows, &e.Source,
		&e.Name, &e.Email, &e.Phone, &e.Message,
		&e.Checkin, &e.Checkout, &e.Adults, &e.Guests, &e.Children, &e.Tent, &e.Tents,
		&e.Language, &estimate, &e.TentID, &formerEmails, &e.Status, &e.Note, &record,
		&e.Notice.State, &e.Notice.Attempts,
		(*store.Time)(&e.Notice.Next), &e.Notice.Cause,
		&e.Acknowledgement.State, &e.Acknowledgement.Attempts,
		(*store.Time)(&e.Acknowledgement.Next), &e.Acknowledgement.Cause,
	)
	if err != nil {
		return Enquiry{}, err
	}
	estimateErr := json.Unmarshal(estimate, &e.Estimate)
	emailsErr := json.Unmarshal(formerEmails, &e.FormerEmails)
	recordErr := json.Unmarshal(record, &e.Record)
	if err := errors.Join(estimateErr, emailsErr, recordErr); err != nil {
		return Enquiry{}, fmt.Errorf("cannot read the stored enquiry %s: %w", e.Reference, err)
	}
	return e, nil
}

// queryEnquiries runs selectEnquiries with the given WHERE, ORDER BY and LIMIT clauses.
// If no enquiry matches, the result is empty but not nil.
func queryEnquiries(ctx context.Context, db store.Querier, clauses string, args ...any) ([]Enquiry, error) {
	rows, err := db.QueryContext(ctx, selectEnquiries+clauses, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	found := []Enquiry{}
	for rows.Next() {
		e, err := scanEnquiry(rows)
		if err != nil {
			return nil, err
		}
		found = append(found, e)
	}
	return found, rows.Err()
}

// queryEnquiry returns the first enquiry that queryEnquiries finds, or ErrNotFound.
func queryEnquiry(ctx context.Context, db store.Querier, clauses string, args ...any) (Enquiry, error) {
	found, err := queryEnquiries(ctx, db, clauses, args...)
	if err != nil {
		return Enquiry{}, err
	}
	if len(found) == 0 {
		return Enquiry{}, ErrNotFound
	}
	return found[0], nil
}
