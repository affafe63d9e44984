package outbox

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/google/uuid"

	"camp/internal/store"
)

// Add stores a message, unless one has its key. Call Wake once the transaction is committed.
func Add(ctx context.Context, db store.Querier, m Message) error {
	_, err := db.ExecContext(ctx, `INSERT INTO messages (id, key, channel, recipient, guest, reference, kind, after_key,
			created_at, expires_at, state, next_at, cause, subject, text, html)
		VALUES (?, ?, ?, ?, ?, nullif(?, ''), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO NOTHING`,
		uuid.NewString(), m.Key, m.Channel, m.To, m.Guest, m.Reference, m.Kind, m.After,
		m.Created.UnixMilli(), store.Millis(m.Expires), m.State, store.Millis(m.Next), m.Cause, m.Subject, m.Text, m.HTML)
	return err
}

// RetryAll makes every waiting message due now, and counts them.
func RetryAll(ctx context.Context, db store.Querier, now time.Time) (int64, error) {
	return rowsAffected(db.ExecContext(ctx, `UPDATE messages SET next_at = min(next_at, ?) WHERE next_at IS NOT NULL`, now.UnixMilli()))
}

// Retry makes the unsent messages with one reference due now, even to an address that was refused, and counts them.
func Retry(ctx context.Context, db store.Querier, reference string, now time.Time) (int64, error) {
	return rowsAffected(db.ExecContext(ctx, `UPDATE messages
		SET next_at = min(coalesce(next_at, ?1), ?1), state = iif(state = 'undeliverable', 'pending', state)
		WHERE reference = ?2 AND state IN ('pending', 'refused', 'undeliverable')`, now.UnixMilli(), reference))
}

func rowsAffected(result sql.Result, err error) (int64, error) {
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// Lock waits until nobody is sending on a channel, in this process or another.
func Lock(ctx context.Context, db *store.DB, channel Channel) (unlock func(), err error) {
	if channel == Mail {
		return db.Lock(ctx, "send") // the name that a server of schema 1 takes
	}
	return db.Lock(ctx, "send-"+string(channel))
}

var errNothingDue = errors.New("no message is due")

// nextDue returns the message to send now, and the state of the one that it waited for. The owner's come first.
func nextDue(ctx context.Context, db store.Querier, channel Channel, now time.Time) (m Message, after State, err error) {
	err = db.QueryRowContext(ctx, `SELECT m.id, m.key, m.channel, m.recipient, m.guest, coalesce(m.reference, ''), m.kind,
			m.created_at, m.expires_at, m.attempts, m.subject, m.text, m.html, coalesce(first.state, 'none')
		FROM messages m LEFT JOIN messages first ON first.key = m.after_key
		WHERE m.channel = ? AND m.next_at <= ? AND first.state IS NOT 'pending'
		ORDER BY m.recipient != 'owner', m.next_at, m.rowid LIMIT 1`, channel, now.UnixMilli()).
		Scan(&m.ID, &m.Key, &m.Channel, &m.To, &m.Guest, &m.Reference, &m.Kind,
			(*store.Time)(&m.Created), (*store.Time)(&m.Expires), &m.Attempts, &m.Subject, &m.Text, &m.HTML, &after)
	if errors.Is(err, sql.ErrNoRows) {
		err = errNothingDue
	}
	return m, after, err
}

// saveDelivery records a try. A message that will never go again loses its text.
func saveDelivery(ctx context.Context, db store.Querier, id string, d Delivery) error {
	finished := d.State == Sent || d.State == Dropped
	_, err := db.ExecContext(ctx, `UPDATE messages SET state = ?, attempts = ?, next_at = ?, cause = ?,
		text = iif(?5, '', text), html = iif(?5, '', html) WHERE id = ?6`,
		d.State, d.Attempts, store.Millis(d.Next), d.Cause, finished, id)
	return err
}

// postpone keeps every waiting message of a channel back until a time.
func postpone(ctx context.Context, db store.Querier, channel Channel, until time.Time) error {
	_, err := db.ExecContext(ctx, `UPDATE messages SET next_at = ?1 WHERE channel = ?2 AND next_at < ?1`, until.UnixMilli(), channel)
	return err
}

// oldestUnsent returns when the owner's longest-waiting message on a channel was written, or the zero time.
func oldestUnsent(ctx context.Context, db store.Querier, channel Channel) (created time.Time, cause string, err error) {
	err = db.QueryRowContext(ctx, `SELECT created_at, cause FROM messages
		WHERE channel = ? AND next_at IS NOT NULL AND recipient = 'owner' ORDER BY created_at LIMIT 1`, channel).
		Scan((*store.Time)(&created), &cause)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return created, cause, err
}
