package outbox

// This file has the functions with which other packages add, count and retry messages.
//
// In the whole package, every query that runs once for each message uses an index, so that no such query gets slower
// as the backlog grows.

import (
	"context"
	"database/sql"
	"time"

	"github.com/google/uuid"

	"camp/internal/storage/store"
)

// Add stores a message, unless a message with the same key exists. Call Outbox.Wake once the transaction is committed.
func Add(ctx context.Context, db store.Querier, m Message) error {
	const query = `INSERT INTO messages (
			id, key, channel, recipient, guest, sender, reference, kind, after_key,
			created_at, expires_at, state, next_at, awaited_at, cause,
			subject, text, html, button_label, button_url
		) VALUES (
			:id, :key, :channel, :recipient, :guest, :sender, nullif(:reference, ''), :kind, :after_key,
			:created_at, :expires_at, :state, :next_at, iif(:is_awaited, :next_at, NULL), :cause,
			:subject, :text, :html, :button_label, :button_url
		) ON CONFLICT (key) DO NOTHING`
	_, err := db.ExecContext(ctx, query,
		sql.Named("id", uuid.NewString()),
		sql.Named("key", m.Key),
		sql.Named("channel", m.Channel),
		sql.Named("recipient", m.To),
		sql.Named("guest", m.GuestAddress),
		sql.Named("sender", m.Sender),
		sql.Named("reference", m.Reference),
		sql.Named("kind", m.Kind),
		sql.Named("after_key", m.AfterKey),
		sql.Named("created_at", m.Created.UnixMilli()),
		sql.Named("expires_at", store.Millis(m.Expires)),
		sql.Named("state", m.State),
		sql.Named("next_at", store.Millis(m.Next)),
		sql.Named("is_awaited", m.Awaited),
		sql.Named("cause", m.Cause),
		sql.Named("subject", m.Subject),
		sql.Named("text", m.Text),
		sql.Named("html", m.HTML),
		sql.Named("button_label", m.Button.Label),
		sql.Named("button_url", m.Button.URL),
	)
	return err
}

// DeliveryOf returns the state and the time of the next attempt of the message with a key. The result is empty if there
// is no such message, or if the database cannot be read.
func DeliveryOf(ctx context.Context, db store.Querier, key string) Delivery {
	const query = `SELECT state, next_at FROM messages WHERE key = ?`
	var delivery Delivery
	_ = db.QueryRowContext(ctx, query, key).Scan(&delivery.State, (*store.Time)(&delivery.Next))
	return delivery
}

// CountRecipients counts how much of a daily limit the mails of one kind have used. It adds up the recipients of the
// mails that were sent after a time, and recipientsPerMail for each mail that is still waiting. Because waiting mails
// count too, a limit on this number also holds when a backlog is sent all at once.
func CountRecipients(
	ctx context.Context, db store.Querier, kind string, since time.Time, recipientsPerMail int,
) (int, error) {
	const query = `SELECT
		(SELECT coalesce(sum(recipients), 0) FROM mail_log WHERE kind = ?1 AND sent_at > ?2) +
		(SELECT count(*) * ?3 FROM messages WHERE kind = ?1 AND channel = 'mail' AND next_at IS NOT NULL)`
	var count int
	err := db.QueryRowContext(ctx, query, kind, since.UnixMilli(), recipientsPerMail).Scan(&count)
	return count, err
}

// isMailToSend is the SQL condition for a mail that is waiting, and that has not expired at the time ?1.
const isMailToSend = `channel = 'mail' AND next_at IS NOT NULL AND coalesce(expires_at, ?1) >= ?1`

// RetryAll makes every waiting message due now, and ends every pause. It returns the number of mails that will be sent.
func RetryAll(ctx context.Context, db store.Querier, now time.Time) (mails int, err error) {
	// All of them are marked as in doubt, because a server may have been killed while it was sending any of them.
	const update = `UPDATE messages SET next_at = min(next_at, ?1), in_doubt = 1
			WHERE next_at IS NOT NULL AND (next_at > ?1 OR NOT in_doubt);
		DELETE FROM rests`
	if _, err := db.ExecContext(ctx, update, now.UnixMilli()); err != nil {
		return 0, err
	}
	const count = `SELECT count(*) FROM messages WHERE ` + isMailToSend
	err = db.QueryRowContext(ctx, count, now.UnixMilli()).Scan(&mails)
	return mails, err
}

// Retry makes the unsent messages of one enquiry due now, even one whose address was refused. It returns the number of
// mails that will be sent.
func Retry(ctx context.Context, db store.Querier, reference string, now time.Time) (mails int, err error) {
	const update = `UPDATE messages
		SET next_at = ?1, awaited_at = ?1, ended_at = NULL, state = iif(state = 'undeliverable', 'pending', state)
		WHERE reference = ?2 AND state IN ('pending', 'refused', 'undeliverable')`
	if _, err := db.ExecContext(ctx, update, now.UnixMilli(), reference); err != nil {
		return 0, err
	}
	const count = `SELECT count(*) FILTER (WHERE ` + isMailToSend + `) FROM messages WHERE reference = ?2`
	err = db.QueryRowContext(ctx, count, now.UnixMilli(), reference).Scan(&mails)
	return mails, err
}

// RetryForGuest is the retry that a guest causes by sending the same form again. Unlike Retry, it affects only mails
// that would be retried anyway, and each of them at most once a minute.
func RetryForGuest(ctx context.Context, db store.Querier, reference string, now time.Time) error {
	const update = `UPDATE messages INDEXED BY messages_by_reference
		SET next_at = min(next_at, ?1), awaited_at = ?1, forced_at = ?1
		WHERE reference = ?2 AND channel = 'mail' AND next_at IS NOT NULL AND coalesce(forced_at, 0) <= ?3`
	aMinuteAgo := now.Add(-time.Minute)
	_, err := db.ExecContext(ctx, update, now.UnixMilli(), reference, aMinuteAgo.UnixMilli())
	return err
}

// Lock waits until no worker is sending on a channel, in this process or in another. No worker takes a further message
// of that channel until unlock is called.
func Lock(ctx context.Context, db *store.DB, channel Channel) (unlock func(), err error) {
	if channel == Mail {
		return db.Lock(ctx, store.SendLock)
	}
	return db.Lock(ctx, "send-"+string(channel))
}
