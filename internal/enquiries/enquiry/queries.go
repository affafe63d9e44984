package enquiry

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"iter"
	"strings"
	"time"

	"camp/internal/storage/store"
)

// ErrNotFound means that no enquiry matches.
var ErrNotFound = errors.New("no such enquiry")

// Insert stores an enquiry, without its messages.
func Insert(ctx context.Context, db store.Querier, e Enquiry) error {
	estimate, err := json.Marshal(e.Estimate)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(
		ctx,
		`INSERT INTO enquiries
		(reference, received_at, mailbox, checksum, name, email, phone, checkin, checkout, guests, message, tent, language, estimate, follows,
			children, tents, source, tent_id, former_emails)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		e.Reference,
		e.Received.UnixMilli(),
		mailboxOf(e.Email),
		e.checksum(),
		e.Name,
		e.Email,
		e.Phone,
		e.Checkin,
		e.Checkout,
		e.Guests,
		e.Message,
		e.Tent,
		e.Language,
		string(estimate),
		e.Follows,
		e.Children,
		e.Tents,
		e.Source,
		e.TentID,
		e.storedFormerEmails(),
	)
	return err
}

// Replace stores what a guest has corrected in an enquiry, and deletes its messages, which were written for the old address.
func Replace(ctx context.Context, db store.Querier, e Enquiry) error {
	estimate, err := json.Marshal(e.Estimate)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(
		ctx,
		`UPDATE enquiries SET
		(mailbox, checksum, name, email, phone, checkin, checkout, guests, message, tent, language, estimate, children, tents, tent_id, former_emails)
		= (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE reference = ?`,
		mailboxOf(
			e.Email,
		),
		e.checksum(),
		e.Name,
		e.Email,
		e.Phone,
		e.Checkin,
		e.Checkout,
		e.Guests,
		e.Message,
		e.Tent,
		e.Language,
		string(estimate),
		e.Children,
		e.Tents,
		e.TentID,
		e.storedFormerEmails(),
		e.Reference,
	)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `DELETE FROM messages WHERE reference = ?`, e.Reference)
	return err
}

// storedFormerEmails is "[]" when there are none, and never "null".
func (e Enquiry) storedFormerEmails() string {
	return store.JSONList(append([]string{}, e.FormerEmails...))
}

// checksum spares FindSame from reading a whole flood that names one address.
func (f Fields) checksum() uint32 {
	f.Source = ""
	return crc32.ChecksumIEEE(fmt.Append(nil, f))
}

// Get finds an enquiry by its reference, in either case.
func Get(ctx context.Context, db store.Querier, reference string) (Enquiry, error) {
	return firstOrNotFound(queryEnquiries(ctx, db, `WHERE e.reference = ?`, strings.ToUpper(strings.TrimSpace(reference))))
}

// FindDuplicate finds an enquiry with the very same fields that came after a time. Its address may have been corrected since.
func FindDuplicate(ctx context.Context, db store.Querier, f Fields, since time.Time) (Enquiry, error) {
	return firstOrNotFound(queryEnquiries(
		ctx,
		db,
		`WHERE e.id IN (SELECT id FROM enquiries INDEXED BY enquiries_by_checksum
				WHERE mailbox = ?1 AND checksum = ?2 AND received_at > ?3 AND email = ?4
			UNION SELECT id FROM enquiries INDEXED BY enquiries_corrected
				WHERE former_emails != '[]' AND received_at > ?3 AND ?4 IN (SELECT value FROM json_each(former_emails)))
		AND (name, phone, checkin, checkout, guests, message, tent, children, tents) = (?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)`,
		mailboxOf(
			f.Email,
		),
		f.checksum(),
		since.UnixMilli(),
		f.Email,
		f.Name,
		f.Phone,
		f.Checkin,
		f.Checkout,
		f.Guests,
		f.Message,
		f.Tent,
		f.Children,
		f.Tents,
	))
}

// FirstReferenceSince returns the reference of the first enquiry after a time that is from a mailbox or has a reference, or "".
func FirstReferenceSince(
	ctx context.Context,
	db store.Querier,
	address, reference string,
	since time.Time,
) (found string, err error) {
	err = db.QueryRowContext(ctx, `SELECT reference FROM enquiries WHERE +received_at > ?1 AND id IN (
			(SELECT id FROM enquiries WHERE mailbox = ?2 AND received_at > ?1 ORDER BY received_at LIMIT 1),
			(SELECT id FROM enquiries WHERE reference = ?3))
		ORDER BY id LIMIT 1`, since.UnixMilli(), mailboxOf(address), reference).Scan(&found)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return found, err
}

// CountAcknowledgements counts the acknowledgements to one mailbox that went after a time or are yet to go.
func CountAcknowledgements(ctx context.Context, db store.Querier, address string, since time.Time) (n int, err error) {
	err = db.QueryRowContext(ctx, `SELECT count(*) FROM (
			SELECT reference FROM messages WHERE kind = 'acknowledgement' AND channel = 'mail' AND ended_at > ? UNION ALL
			SELECT reference FROM messages WHERE kind = 'acknowledgement' AND channel = 'mail' AND next_at IS NOT NULL)
		CROSS JOIN enquiries USING (reference) WHERE mailbox = ?`, since.UnixMilli(), mailboxOf(address)).Scan(&n)
	return n, err
}

// All yields every enquiry, oldest first. It reads a few at a time, so a slow reader holds neither memory nor the database.
func All(ctx context.Context, db store.Querier) iter.Seq2[Enquiry, error] {
	return func(yield func(Enquiry, error) bool) {
		for after := int64(0); ; {
			some, err := queryEnquiries(ctx, db, `WHERE e.id > ? ORDER BY e.id LIMIT 200`, after)
			if err != nil {
				yield(Enquiry{}, err)
			}
			if len(some) == 0 {
				return
			}
			for _, e := range some {
				if after = e.id; !yield(e, nil) {
					return
				}
			}
		}
	}
}

// List returns every enquiry, oldest first.
func List(ctx context.Context, db store.Querier) ([]Enquiry, error) {
	return queryEnquiries(ctx, db, `ORDER BY e.id`)
}

// queryEnquiries selects from the enquiry e, its notice n and its acknowledgement a. It may have neither.
// A mail that nobody awaits is not tried before the channel's rest is over.
func queryEnquiries(ctx context.Context, db store.Querier, clauses string, args ...any) ([]Enquiry, error) {
	rows, err := db.QueryContext(ctx, `SELECT e.id, e.reference, received_at,
			name, email, phone, checkin, checkout, guests, message, tent, language, estimate, follows, children, tents, source, status, note,
			coalesce(tent_id, ''), former_emails,
			coalesce(n.state, 'none'), coalesce(n.attempts, 0), max(n.next_at, iif(n.awaited_at, 0, rest)), coalesce(n.cause, ''),
			coalesce(a.state, 'none'), coalesce(a.attempts, 0), max(a.next_at, iif(a.awaited_at, 0, rest)), coalesce(a.cause, '')
		FROM enquiries e CROSS JOIN (SELECT coalesce(max(until), 0) AS rest FROM rests WHERE channel = 'mail')
		LEFT JOIN messages n ON n.reference = e.reference AND n.kind = 'notice'
		LEFT JOIN messages a ON a.reference = e.reference AND a.kind = 'acknowledgement' `+clauses, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	found := []Enquiry{}
	for rows.Next() {
		var e Enquiry
		var estimate, formerEmails []byte
		n, a := &e.Notice, &e.Acknowledgement
		if err := rows.Scan(
			&e.id,
			&e.Reference,
			(*store.Time)(&e.Received),
			&e.Name,
			&e.Email,
			&e.Phone,
			&e.Checkin,
			&e.Checkout,
			&e.Guests,
			&e.Message,
			&e.Tent,
			&e.Language,
			&estimate,
			&e.Follows,
			&e.Children,
			&e.Tents,
			&e.Source,
			&e.Status,
			&e.Note,
			&e.TentID,
			&formerEmails,
			&n.State,
			&n.Attempts,
			(*store.Time)(&n.Next),
			&n.Cause,
			&a.State,
			&a.Attempts,
			(*store.Time)(&a.Next),
			&a.Cause,
		); err != nil {
			return nil, err
		}
		if err := errors.Join(
			json.Unmarshal(estimate, &e.Estimate),
			json.Unmarshal(formerEmails, &e.FormerEmails),
		); err != nil {
			return nil, fmt.Errorf("the enquiry %s: %w", e.Reference, err)
		}
		found = append(found, e)
	}
	return found, rows.Err()
}

func firstOrNotFound(found []Enquiry, err error) (Enquiry, error) {
	if err != nil {
		return Enquiry{}, err
	}
	if len(found) == 0 {
		return Enquiry{}, ErrNotFound
	}
	return found[0], nil
}

// ListUnreachable lists the enquiries whose guests' addresses were refused after a time.
func ListUnreachable(ctx context.Context, db store.Querier, since time.Time) ([]Enquiry, error) {
	return queryEnquiries(ctx, db, `WHERE e.reference IN (SELECT reference FROM messages
		WHERE kind = 'acknowledgement' AND channel = 'mail' AND ended_at > ? AND state = 'undeliverable') ORDER BY e.id`, since.UnixMilli())
}
