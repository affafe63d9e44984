package enquiry

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"camp/internal/mail"
)

// Mail is a stored mail whose turn has come. It has no addresses of the camp's:
// a try after the operator corrects one must use the new setting.
type Mail struct {
	mail.Content
	ID       string
	Kind     Kind
	Attempts int
	Enquiry  Enquiry
}

// NextDue returns the mail to send now, or ErrNotFound. Notices come first, and
// an acknowledgement waits until the provider has taken or refused its notice.
func (s *Store) NextDue(ctx context.Context, now time.Time) (Mail, error) {
	var m Mail
	var reference string
	err := s.db.QueryRowContext(ctx, `SELECT m.id, m.reference, m.kind, m.attempts, m.subject, m.text, m.html
		FROM mails m JOIN mails n ON n.reference = m.reference AND n.kind = 'notice'
		WHERE m.next_at <= ? AND (m.kind = 'notice' OR n.state != 'pending')
		ORDER BY m.kind != 'notice', m.next_at, m.rowid LIMIT 1`, now.UnixMilli()).
		Scan(&m.ID, &reference, &m.Kind, &m.Attempts, &m.Subject, &m.Text, &m.HTML)
	if errors.Is(err, sql.ErrNoRows) {
		return m, ErrNotFound
	}
	if err == nil {
		m.Enquiry, err = s.Get(ctx, reference)
	}
	return m, err
}

// Record saves the result of a try. A mail that will never go again loses its text.
func (s *Store) Record(ctx context.Context, id string, d Delivery) error {
	_, err := s.db.ExecContext(ctx, `UPDATE mails SET state = ?, attempts = ?, next_at = ?, cause = ?,
		text = iif(?5, '', text), html = iif(?5, '', html) WHERE id = ?6`,
		d.State, d.Attempts, toMillis(d.Next), d.Cause, d.State == Sent || d.State == Dropped, id)
	return err
}

// Postpone keeps every waiting mail back until a time.
func (s *Store) Postpone(ctx context.Context, until time.Time) error {
	_, err := s.db.ExecContext(ctx, `UPDATE mails SET next_at = ?1 WHERE next_at < ?1`, until.UnixMilli())
	return err
}

// RetryAll makes every waiting mail due now, and counts them.
func (s *Store) RetryAll(ctx context.Context, now time.Time) (int64, error) {
	return affected(s.db.ExecContext(ctx, `UPDATE mails SET next_at = min(next_at, ?) WHERE next_at IS NOT NULL`, now.UnixMilli()))
}

// Retry makes one enquiry's unsent mails due now, even to an address that was
// refused, and counts them.
func (s *Store) Retry(ctx context.Context, reference string, now time.Time) (int64, error) {
	return retry(ctx, s.db, reference, now)
}

func retry(ctx context.Context, db executor, reference string, now time.Time) (int64, error) {
	return affected(db.ExecContext(ctx, `UPDATE mails
		SET next_at = min(coalesce(next_at, ?1), ?1), state = iif(state = 'undeliverable', 'pending', state)
		WHERE reference = ?2 AND state IN ('pending', 'refused', 'undeliverable')`, now.UnixMilli(), reference))
}

func affected(result sql.Result, err error) (int64, error) {
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// OldestUnnoticed returns the first enquiry whose notice is unsent, or ErrNotFound.
func (s *Store) OldestUnnoticed(ctx context.Context) (Enquiry, error) {
	return first(find(ctx, s.db, `WHERE e.reference IN
		(SELECT reference FROM mails WHERE next_at IS NOT NULL AND kind = 'notice') ORDER BY received_at LIMIT 1`))
}
