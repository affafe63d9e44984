package enquiry

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"camp/internal/mail"
)

// ErrNotFound means that no enquiry matches.
var ErrNotFound = errors.New("no such enquiry")

// Compose writes the two mails of an enquiry that is about to be stored. Its
// error keeps the enquiry out.
type Compose func(Enquiry) (notice, acknowledgement mail.Content, err error)

// Add stores an enquiry and its mails in one transaction. The same fields
// within 24 hours are the same enquiry: its unsent mails become due instead.
func (s *Store) Add(ctx context.Context, f Fields, now time.Time, compose Compose) (e Enquiry, isNew bool, err error) {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return e, false, err
	}
	defer func() { _ = tx.Rollback() }()

	since := now.Add(-24 * time.Hour).UnixMilli()
	e, err = first(find(ctx, tx, `WHERE mailbox = ? AND received_at > ?
		AND (name, email, phone, checkin, checkout, guests, message, tent) = (?, ?, ?, ?, ?, ?, ?, ?)`,
		mailbox(f.Email), since, f.Name, f.Email, f.Phone, f.Checkin, f.Checkout, f.Guests, f.Message, f.Tent))
	if isNew = errors.Is(err, ErrNotFound); isNew {
		due := Delivery{State: Pending, Next: now}
		e = Enquiry{Reference: newReference(), Received: now, Fields: f, Notice: due, Acknowledgement: due}
		if err = applyCaps(ctx, tx, &e, since); err == nil {
			err = insert(ctx, tx, e, compose)
		}
	} else if err == nil {
		_, err = retry(ctx, tx, e.Reference, now)
	}
	if err != nil {
		return Enquiry{}, false, err
	}
	return e, isNew, tx.Commit()
}

func applyCaps(ctx context.Context, tx *sql.Tx, e *Enquiry, since int64) error {
	var toAll, toAddress int
	err := tx.QueryRowContext(ctx, `SELECT count(*), count(*) FILTER (WHERE mailbox = ?)
		FROM enquiries JOIN mails USING (reference)
		WHERE received_at > ? AND kind = 'acknowledgement' AND state != 'withheld'`,
		mailbox(e.Email), since).Scan(&toAll, &toAddress)
	switch {
	case toAll >= PerDay:
		e.Acknowledgement = Delivery{State: Withheld, Cause: DayCap}
	case toAddress >= PerAddress:
		e.Acknowledgement = Delivery{State: Withheld, Cause: AddressCap}
	}
	return err
}

func insert(ctx context.Context, tx *sql.Tx, e Enquiry, compose Compose) error {
	notice, acknowledgement, err := compose(e)
	if err != nil {
		return err
	}
	if e.Acknowledgement.State == Withheld {
		acknowledgement = mail.Content{}
	}
	_, err = tx.ExecContext(ctx, `INSERT INTO enquiries
		(reference, received_at, mailbox, name, email, phone, checkin, checkout, guests, message, tent)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`, e.Reference, e.Received.UnixMilli(), mailbox(e.Email),
		e.Name, e.Email, e.Phone, e.Checkin, e.Checkout, e.Guests, e.Message, e.Tent)
	if err != nil {
		return err
	}
	add := func(kind Kind, d Delivery, c mail.Content) error {
		_, err := tx.ExecContext(ctx, `INSERT INTO mails (id, reference, kind, state, next_at, cause, subject, text, html)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			uuid.NewString(), e.Reference, kind, d.State, toMillis(d.Next), d.Cause, c.Subject, c.Text, c.HTML)
		return err
	}
	// A full disk ends the transaction, so nothing may run after a failure.
	if err := add(Notice, e.Notice, notice); err != nil {
		return err
	}
	return add(Acknowledgement, e.Acknowledgement, acknowledgement)
}

// Get finds an enquiry by its reference, in either case.
func (s *Store) Get(ctx context.Context, reference string) (Enquiry, error) {
	return first(find(ctx, s.db, `WHERE e.reference = ?`, strings.ToUpper(strings.TrimSpace(reference))))
}

// List returns every enquiry, oldest first.
func (s *Store) List(ctx context.Context) ([]Enquiry, error) {
	return find(ctx, s.db, `ORDER BY e.id`)
}

// Erase removes every enquiry from an address and returns their references.
func (s *Store) Erase(ctx context.Context, address string) ([]string, error) {
	address = strings.TrimSpace(address)
	found, err := find(ctx, s.db, `WHERE mailbox = ?`, mailbox(address))
	if err != nil {
		return nil, err
	}
	// Spellings that share a cap may still be different people.
	var theirs []Enquiry
	for _, e := range found {
		if strings.EqualFold(e.Address(), asciiAddress(address)) {
			theirs = append(theirs, e)
		}
	}
	return s.remove(ctx, theirs)
}

// Purge removes the enquiries received before a time, except those that the
// camp has yet to hear of, and returns their references.
func (s *Store) Purge(ctx context.Context, before time.Time) ([]string, error) {
	old, err := find(ctx, s.db, `WHERE received_at < ? AND n.state = 'sent'`, before.UnixMilli())
	if err != nil {
		return nil, err
	}
	return s.remove(ctx, old)
}

func (s *Store) remove(ctx context.Context, enquiries []Enquiry) (references []string, err error) {
	if len(enquiries) == 0 {
		return nil, nil
	}
	for _, e := range enquiries {
		if _, err := s.db.ExecContext(ctx, `DELETE FROM enquiries WHERE reference = ?`, e.Reference); err != nil {
			return references, err
		}
		references = append(references, e.Reference)
	}
	// secure_delete has wiped the pages; their old copies are still in the log.
	var busy, frames, moved int
	err = s.db.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &frames, &moved)
	if err == nil && busy != 0 {
		err = fmt.Errorf("another program is reading the database, so traces stay in %s-wal until the server next stops", File)
	}
	return references, err
}

// executor is a database or a transaction.
type executor interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
}

// find selects from the enquiry e, its notice n and its acknowledgement a.
func find(ctx context.Context, db executor, clauses string, args ...any) ([]Enquiry, error) {
	rows, err := db.QueryContext(ctx, `SELECT e.reference, received_at,
			name, email, phone, checkin, checkout, guests, message, tent,
			n.state, n.attempts, n.next_at, n.cause, a.state, a.attempts, a.next_at, a.cause
		FROM enquiries e
		JOIN mails n ON n.reference = e.reference AND n.kind = 'notice'
		JOIN mails a ON a.reference = e.reference AND a.kind = 'acknowledgement' `+clauses, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	found := []Enquiry{}
	for rows.Next() {
		var e Enquiry
		n, a := &e.Notice, &e.Acknowledgement
		if err := rows.Scan(&e.Reference, (*millis)(&e.Received),
			&e.Name, &e.Email, &e.Phone, &e.Checkin, &e.Checkout, &e.Guests, &e.Message, &e.Tent,
			&n.State, &n.Attempts, (*millis)(&n.Next), &n.Cause,
			&a.State, &a.Attempts, (*millis)(&a.Next), &a.Cause); err != nil {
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

// millis reads a time column, in which NULL is the zero time.
type millis time.Time

func (m *millis) Scan(value any) error {
	if n, ok := value.(int64); ok {
		*m = millis(time.UnixMilli(n).UTC())
	}
	return nil
}

func toMillis(t time.Time) sql.NullInt64 {
	return sql.NullInt64{Int64: t.UnixMilli(), Valid: !t.IsZero()}
}
