package enquiry

import (
	"context"
	"errors"
	"strings"
	"time"

	"camp/internal/mail"
	"camp/internal/store"
)

// ErrNotFound means that no enquiry matches.
var ErrNotFound = errors.New("no such enquiry")

// Insert stores an enquiry, without its messages.
func Insert(ctx context.Context, db store.Querier, e Enquiry) error {
	_, err := db.ExecContext(ctx, `INSERT INTO enquiries
		(reference, received_at, mailbox, name, email, phone, checkin, checkout, guests, message, tent)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`, e.Reference, e.Received.UnixMilli(), mailbox(e.Email),
		e.Name, e.Email, e.Phone, e.Checkin, e.Checkout, e.Guests, e.Message, e.Tent)
	return err
}

// Get finds an enquiry by its reference, in either case.
func Get(ctx context.Context, db store.Querier, reference string) (Enquiry, error) {
	return first(find(ctx, db, `WHERE e.reference = ?`, strings.ToUpper(strings.TrimSpace(reference))))
}

// FindSame finds an enquiry with the very same fields that came after a time.
func FindSame(ctx context.Context, db store.Querier, f Fields, since time.Time) (Enquiry, error) {
	return first(find(ctx, db, `WHERE mailbox = ? AND received_at > ?
		AND (name, email, phone, checkin, checkout, guests, message, tent) = (?, ?, ?, ?, ?, ?, ?, ?)`,
		mailbox(f.Email), since.UnixMilli(), f.Name, f.Email, f.Phone, f.Checkin, f.Checkout, f.Guests, f.Message, f.Tent))
}

// CountAcknowledged counts the enquiries after a time whose acknowledgement was not withheld: all, and those from one mailbox.
func CountAcknowledged(ctx context.Context, db store.Querier, address string, since time.Time) (all, toAddress int, err error) {
	err = db.QueryRowContext(ctx, `SELECT count(*), count(*) FILTER (WHERE mailbox = ?)
		FROM enquiries JOIN messages USING (reference)
		WHERE received_at > ? AND kind = 'acknowledgement' AND state != 'withheld'`,
		mailbox(address), since.UnixMilli()).Scan(&all, &toAddress)
	return all, toAddress, err
}

// List returns every enquiry, oldest first.
func List(ctx context.Context, db store.Querier) ([]Enquiry, error) {
	return find(ctx, db, `ORDER BY e.id`)
}

// Erase removes every enquiry from an address and returns their references.
func Erase(ctx context.Context, db *store.DB, address string) ([]string, error) {
	address = strings.TrimSpace(address)
	found, err := find(ctx, db, `WHERE mailbox = ?`, mailbox(address))
	if err != nil {
		return nil, err
	}
	// Spellings that share a cap may still be different people.
	var theirs []Enquiry
	for _, e := range found {
		if strings.EqualFold(e.Address(), mail.ASCII(address)) {
			theirs = append(theirs, e)
		}
	}
	return remove(ctx, db, theirs)
}

// Purge removes the enquiries received before a time, except those whose notice is still
// to be sent, and returns their references.
func Purge(ctx context.Context, db *store.DB, before time.Time) ([]string, error) {
	old, err := find(ctx, db, `WHERE received_at < ? AND n.next_at IS NULL`, before.UnixMilli())
	if err != nil {
		return nil, err
	}
	return remove(ctx, db, old)
}

func remove(ctx context.Context, db *store.DB, enquiries []Enquiry) (references []string, err error) {
	if len(enquiries) == 0 {
		return nil, nil
	}
	for _, e := range enquiries {
		if _, err := db.ExecContext(ctx, `DELETE FROM enquiries WHERE reference = ?`, e.Reference); err != nil {
			return references, err
		}
		references = append(references, e.Reference)
	}
	return references, db.WipeLog(ctx)
}

// find selects from the enquiry e, its notice n and its acknowledgement a. It may have neither.
func find(ctx context.Context, db store.Querier, clauses string, args ...any) ([]Enquiry, error) {
	rows, err := db.QueryContext(ctx, `SELECT e.reference, received_at,
			name, email, phone, checkin, checkout, guests, message, tent,
			coalesce(n.state, 'none'), coalesce(n.attempts, 0), n.next_at, coalesce(n.cause, ''),
			coalesce(a.state, 'none'), coalesce(a.attempts, 0), a.next_at, coalesce(a.cause, '')
		FROM enquiries e
		LEFT JOIN messages n ON n.reference = e.reference AND n.kind = 'notice'
		LEFT JOIN messages a ON a.reference = e.reference AND a.kind = 'acknowledgement' `+clauses, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	found := []Enquiry{}
	for rows.Next() {
		var e Enquiry
		n, a := &e.Notice, &e.Acknowledgement
		if err := rows.Scan(&e.Reference, (*store.Time)(&e.Received),
			&e.Name, &e.Email, &e.Phone, &e.Checkin, &e.Checkout, &e.Guests, &e.Message, &e.Tent,
			&n.State, &n.Attempts, (*store.Time)(&n.Next), &n.Cause,
			&a.State, &a.Attempts, (*store.Time)(&a.Next), &a.Cause); err != nil {
			return nil, err
		}
		found = append(found, e)
	}
	return found, rows.Err()
}

func first(found []Enquiry, err error) (Enquiry, error) {
	if err != nil {
		return Enquiry{}, err
	}
	if len(found) == 0 {
		return Enquiry{}, ErrNotFound
	}
	return found[0], nil
}
