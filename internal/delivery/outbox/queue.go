package outbox

// Every query that runs for each message uses an index, so that none grows with the backlog.

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/google/uuid"

	"camp/internal/delivery/limits"
	"camp/internal/storage/store"
)

// Add stores a message, unless one has its key. Call Wake once the transaction is committed.
func Add(ctx context.Context, db store.Querier, m Message) error {
	_, err := db.ExecContext(ctx, `INSERT INTO messages (id, key, channel, recipient, guest, reference, kind, after_key,
			created_at, expires_at, state, next_at, awaited_at, cause, subject, text, html, button_label, button_url, sender)
		VALUES (?, ?, ?, ?, ?, nullif(?, ''), ?, ?, ?, ?, ?, ?, iif(?, ?12, NULL), ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (key) DO NOTHING`,
		uuid.NewString(), m.Key, m.Channel, m.To, m.Guest, m.Reference, m.Kind, m.After,
		m.Created.UnixMilli(), store.Millis(m.Expires), m.State, store.Millis(m.Next), m.Awaited,
		m.Cause, m.Subject, m.Text, m.HTML, m.Button.Label, m.Button.URL, m.Sender)
	return err
}

// CountRecipients counts the recipients of the mails of a kind that went after a time, and of those that are yet to go, which have
// so many each. A limit on this number holds for the time of sending too, even when a backlog is let out at once.
func CountRecipients(
	ctx context.Context,
	db store.Querier,
	kind string,
	since time.Time,
	recipients int,
) (n int, err error) {
	err = db.QueryRowContext(ctx, `SELECT
		(SELECT coalesce(sum(recipients), 0) FROM mail_log WHERE kind = ?1 AND sent_at > ?2) +
		(SELECT count(*) * ?3 FROM messages WHERE kind = ?1 AND channel = 'mail' AND next_at IS NOT NULL)`,
		kind, since.UnixMilli(), recipients).Scan(&n)
	return n, err
}

// logMail notes a mail that the provider has taken or refused for good, and forgets those that no limit counts any more.
func logMail(ctx context.Context, tx store.Querier, kind string, recipients int, now time.Time) error {
	_, err := tx.ExecContext(ctx, `INSERT INTO mail_log (kind, sent_at, recipients) VALUES (?1, ?2, ?3);
		DELETE FROM mail_log WHERE kind = ?1 AND sent_at <= ?4`, kind, now.UnixMilli(), recipients, now.Add(-limits.Day).UnixMilli())
	return err
}

// mailToSend leaves out what the worker will drop as too late at the time ?1.
const mailToSend = `channel = 'mail' AND next_at IS NOT NULL AND coalesce(expires_at, ?1) >= ?1`

// RetryAll makes every waiting message due now, and counts the mails.
func RetryAll(ctx context.Context, db store.Querier, now time.Time) (mails int, err error) {
	// A server may have been killed in the middle of any of them.
	_, err = db.ExecContext(ctx, `UPDATE messages SET next_at = min(next_at, ?1), in_doubt = 1
		WHERE next_at IS NOT NULL AND (next_at > ?1 OR NOT in_doubt); DELETE FROM rests`, now.UnixMilli())
	if err == nil {
		err = db.QueryRowContext(ctx, `SELECT count(*) FROM messages WHERE `+mailToSend, now.UnixMilli()).Scan(&mails)
	}
	return mails, err
}

// Retry makes the unsent messages with one reference due now, even to an address that was refused, and counts the mails.
func Retry(ctx context.Context, db store.Querier, reference string, now time.Time) (mails int, err error) {
	_, err = db.ExecContext(ctx, `UPDATE messages
		SET next_at = ?1, awaited_at = ?1, ended_at = NULL, state = iif(state = 'undeliverable', 'pending', state)
		WHERE reference = ?2 AND state IN ('pending', 'refused', 'undeliverable')`, now.UnixMilli(), reference)
	if err == nil {
		err = db.QueryRowContext(ctx, `SELECT count(*) FILTER (WHERE `+mailToSend+`) FROM messages WHERE reference = ?2`, now.UnixMilli(), reference).
			Scan(&mails)
	}
	return mails, err
}

// RetryForGuest is the Retry that a visitor can ask for: of mail that is still being tried, and once a minute.
func RetryForGuest(ctx context.Context, db store.Querier, reference string, now time.Time) error {
	_, err := db.ExecContext(ctx, `UPDATE messages INDEXED BY messages_by_reference
		SET next_at = min(next_at, ?1), awaited_at = ?1, forced_at = ?1
		WHERE reference = ?2 AND channel = 'mail' AND next_at IS NOT NULL AND coalesce(forced_at, 0) <= ?3`,
		now.UnixMilli(), reference, now.Add(-time.Minute).UnixMilli())
	return err
}

// Lock waits until nobody is sending on a channel, in this process or another.
func Lock(ctx context.Context, db *store.DB, channel Channel) (unlock func(), err error) {
	if channel == Mail {
		return db.Lock(ctx, store.SendLock)
	}
	return db.Lock(ctx, "send-"+string(channel))
}

var errNothingDue = errors.New("no message is due")

// Of what somebody awaits, the newest goes first: a guest has then no flood ahead of them.
// Only awaited mail is tried while the provider has asked for a rest.
const (
	channelIsPaused = `EXISTS (SELECT 1 FROM rests WHERE channel = :channel AND until > :now)`
	awaitedLane     = `m.awaited_at > :awaited AND +m.next_at <= :now AND (:channel = 'mail' OR NOT ` + channelIsPaused + `)
		ORDER BY m.awaited_at DESC LIMIT 1`
	backlogLane = `m.next_at <= iif(` + channelIsPaused + `, 0, :now) ORDER BY m.next_at LIMIT 1`
)

// anyDue is the one query of an idle worker.
func anyDue(ctx context.Context, db store.Querier, channel Channel, now time.Time) (due bool, err error) {
	err = db.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM messages WHERE channel = ? AND recipient IN ('owner', 'guest') AND next_at <= ?)`,
		channel, now.UnixMilli()).
		Scan(&due)
	return due, err
}

// postpone keeps other processes from a message whose answer this one is still waiting for.
func postpone(ctx context.Context, db store.Querier, key string, until time.Time) error {
	_, err := db.ExecContext(
		ctx,
		`UPDATE messages SET next_at = ?, awaited_at = NULL, in_doubt = 1 WHERE key = ?`,
		until.UnixMilli(),
		key,
	)
	return err
}

// nextDue returns the message to send now, and the state of the one that it waited for. In each lane the owner's come first.
func nextDue(
	ctx context.Context,
	db store.Querier,
	channel Channel,
	now time.Time,
	inFlight []string,
) (m Message, after State, err error) {
	for _, lane := range []string{awaitedLane, backlogLane} {
		for _, to := range []Recipient{Owner, Guest} {
			err = db.QueryRowContext(ctx, `SELECT m.id, m.key, m.channel, m.recipient, m.guest, coalesce(m.reference, ''), m.kind,
					m.created_at, m.expires_at, m.attempts, m.in_doubt, m.subject, m.text, m.html, m.button_label, m.button_url, m.sender,
					coalesce(first.state, 'none')
				FROM messages m LEFT JOIN messages first ON first.key = m.after_key
				WHERE m.channel = :channel AND m.recipient = :to AND first.state IS NOT 'pending'
					AND m.key NOT IN (SELECT value FROM json_each(:flying)) AND `+lane,
				sql.Named("channel", channel),
				sql.Named("to", to), sql.Named("flying", store.JSONList(append(inFlight, ""))),
				sql.Named("now", now.UnixMilli()), sql.Named("awaited", now.Add(-awaitedFor).UnixMilli())).
				Scan(&m.ID, &m.Key, &m.Channel, &m.To, &m.Guest, &m.Reference, &m.Kind,
					(*store.Time)(&m.Created), (*store.Time)(&m.Expires), &m.Attempts, &m.inDoubt,
					&m.Subject, &m.Text, &m.HTML, &m.Button.Label, &m.Button.URL, &m.Sender, &after)
			if !errors.Is(err, sql.ErrNoRows) {
				return m, after, err
			}
		}
	}
	return m, after, errNothingDue
}

// saveTry records a try. A message that will never go again loses its text, and what it carried has gone with it.
func saveTry(ctx context.Context, tx store.Querier, m Message, now time.Time) error {
	finished, ended := m.State == Sent || m.State == Dropped, m.State == Sent || m.State == Undeliverable
	_, err := tx.ExecContext(
		ctx,
		`UPDATE messages SET id = ?, state = ?, attempts = ?, next_at = ?, cause = ?, in_doubt = ?,
		awaited_at = NULL, ended_at = iif(?, ?, NULL), text = iif(?9, '', text), html = iif(?9, '', html),
		button_url = iif(?9, '', button_url) WHERE key = ?10`,
		m.ID,
		m.State,
		m.Attempts,
		store.Millis(m.Next),
		m.Cause,
		m.inDoubt,
		ended,
		now.UnixMilli(),
		finished,
		m.Key,
	)
	if err == nil && m.State == Sent {
		_, err = tx.ExecContext(ctx, `UPDATE messages SET state = 'sent' WHERE carrier = ?`, m.Key)
	}
	return err
}

// pauseChannel keeps every waiting message of a channel back until a time.
func pauseChannel(ctx context.Context, tx store.Querier, channel Channel, until time.Time) error {
	_, err := tx.ExecContext(ctx, `INSERT OR REPLACE INTO rests (channel, until) VALUES (?1, ?2);
		UPDATE messages SET awaited_at = NULL WHERE channel = ?1 AND awaited_at IS NOT NULL`, channel, until.UnixMilli())
	return err
}

// oldestUnsent returns the owner's longest-waiting message on a channel, or the zero Message.
func oldestUnsent(ctx context.Context, db store.Querier, channel Channel) (m Message, err error) {
	err = db.QueryRowContext(ctx, `SELECT kind, created_at, cause FROM messages
		WHERE channel = ? AND recipient = 'owner' AND next_at IS NOT NULL ORDER BY created_at LIMIT 1`, channel).
		Scan(&m.Kind, (*store.Time)(&m.Created), &m.Cause)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return m, err
}

// DeliveryOf is the state and the next try of the message with a key. It is empty if there is none that can be read.
func DeliveryOf(ctx context.Context, db store.Querier, key string) (d Delivery) {
	_ = db.QueryRowContext(ctx, `SELECT state, next_at FROM messages WHERE key = ?`, key).
		Scan(&d.State, (*store.Time)(&d.Next))
	return d
}
