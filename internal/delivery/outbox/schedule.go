package outbox

// This file has the worker's queries: which message is sent next, and what is stored after an attempt.

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"camp/internal/delivery/limits"
	"camp/internal/storage/store"
)

// awaitedFor is how long an awaited message goes ahead of the backlog. It is a little longer than a guest waits for
// the answer to the form.
const awaitedFor = 10 * time.Second

var errNothingDue = errors.New("no message is due")

// Each query in nextDue is selectDue, followed by either firstAwaited or firstOfBacklog.
const (
	// selectDue leaves out the messages that are being sent, and those that wait for a pending message.
	selectDue = `SELECT m.id, m.key, m.channel, m.recipient, m.guest, m.sender, coalesce(m.reference, ''), m.kind,
			m.created_at, m.expires_at, m.attempts, m.in_doubt,
			m.subject, m.text, m.html, m.button_label, m.button_url,
			coalesce(previous.state, 'none')
		FROM messages m LEFT JOIN messages previous ON previous.key = m.after_key
		WHERE m.channel = :channel AND m.recipient = :recipient AND previous.state IS NOT 'pending'
			AND m.key NOT IN (SELECT value FROM json_each(:excluded_keys))`

	// firstAwaited picks the newest awaited message, so that a guest does not have to wait behind a flood. Awaited
	// mail is sent even during a pause, but awaited Telegram messages are not. The + keeps SQLite from using the index
	// on next_at.
	firstAwaited = ` AND m.awaited_at > :awaited_since AND +m.next_at <= :now
		AND (:channel = 'mail' OR NOT ` + channelIsPaused + `)
		ORDER BY m.awaited_at DESC LIMIT 1`

	// firstOfBacklog picks the message that has been due for longest. It finds none during a pause.
	firstOfBacklog = ` AND m.next_at <= iif(` + channelIsPaused + `, 0, :now) ORDER BY m.next_at LIMIT 1`

	channelIsPaused = `EXISTS (SELECT 1 FROM rests WHERE channel = :channel AND until > :now)`
)

// dueMessage is a message that is to be sent now.
type dueMessage struct {
	Message
	// previousState is the state of the message that this one waited for (see Message.AfterKey), or None.
	previousState State
}

// nextDue returns the message to send now, or errNothingDue. Awaited messages come before the backlog, and within each
// of those groups the owner's messages come before the guests'.
func nextDue(
	ctx context.Context, db store.Querier, channel Channel, now time.Time, excludedKeys []string,
) (dueMessage, error) {
	// A nil list would be encoded as null, and NOT IN would then match no message. No message has the empty key.
	excluded := store.JSONList(append(excludedKeys, ""))
	for _, query := range []string{selectDue + firstAwaited, selectDue + firstOfBacklog} {
		for _, recipient := range []Recipient{Owner, Guest} {
			row := db.QueryRowContext(ctx, query,
				sql.Named("channel", channel),
				sql.Named("recipient", recipient),
				sql.Named("excluded_keys", excluded),
				sql.Named("now", now.UnixMilli()),
				sql.Named("awaited_since", now.Add(-awaitedFor).UnixMilli()),
			)
			due, err := scanDueMessage(row)
			if !errors.Is(err, sql.ErrNoRows) {
				return due, err
			}
		}
	}
	return dueMessage{}, errNothingDue
}

func scanDueMessage(row *sql.Row) (dueMessage, error) {
	var m dueMessage
	err := row.Scan(
		&m.ID, &m.Key, &m.Channel, &m.To, &m.GuestAddress, &m.Sender, &m.Reference, &m.Kind,
		(*store.Time)(&m.Created), (*store.Time)(&m.Expires), &m.Attempts, &m.inDoubt,
		&m.Subject, &m.Text, &m.HTML, &m.Button.Label, &m.Button.URL,
		&m.previousState,
	)
	return m, err
}

// isAnyDue reports whether nextDue might find a message. It is the only query that an idle worker runs.
func isAnyDue(ctx context.Context, db store.Querier, channel Channel, now time.Time) (bool, error) {
	const query = `SELECT EXISTS (
		SELECT 1 FROM messages WHERE channel = ? AND recipient IN ('owner', 'guest') AND next_at <= ?)`
	var isDue bool
	err := db.QueryRowContext(ctx, query, channel, now.UnixMilli()).Scan(&isDue)
	return isDue, err
}

// postpone moves a message's next attempt to a later time. That keeps other processes from sending a message whose
// confirmation this process is still waiting for.
func postpone(ctx context.Context, db store.Querier, key string, until time.Time) error {
	const update = `UPDATE messages SET next_at = ?, awaited_at = NULL, in_doubt = 1 WHERE key = ?`
	_, err := db.ExecContext(ctx, update, until.UnixMilli(), key)
	return err
}

// saveAttempt stores a message's state after an attempt. A message that can never be sent again loses its text. When
// a digest has been sent, the held messages inside it count as sent too.
func saveAttempt(ctx context.Context, tx store.Querier, m Message, now time.Time) error {
	const update = `UPDATE messages SET
			id = :id, state = :state, attempts = :attempts, next_at = :next_at, cause = :cause, in_doubt = :in_doubt,
			awaited_at = NULL,
			ended_at = iif(:has_final_answer, :now, NULL),
			text = iif(:erase_text, '', text),
			html = iif(:erase_text, '', html),
			button_url = iif(:erase_text, '', button_url)
		WHERE key = :key`
	// An undeliverable message keeps its text, because Retry can send it again.
	eraseText := m.State == Sent || m.State == Dropped
	_, err := tx.ExecContext(ctx, update,
		sql.Named("id", m.ID),
		sql.Named("state", m.State),
		sql.Named("attempts", m.Attempts),
		sql.Named("next_at", store.Millis(m.Next)),
		sql.Named("cause", m.Cause),
		sql.Named("in_doubt", m.inDoubt),
		sql.Named("has_final_answer", hasFinalAnswer(m.State)),
		sql.Named("now", now.UnixMilli()),
		sql.Named("erase_text", eraseText),
		sql.Named("key", m.Key),
	)
	if err != nil {
		return err
	}
	if m.State != Sent {
		return nil
	}
	_, err = tx.ExecContext(ctx, `UPDATE messages SET state = 'sent' WHERE carrier = ?`, m.Key)
	return err
}

// hasFinalAnswer reports whether the provider has taken a message in this state, or has refused it for good.
func hasFinalAnswer(state State) bool { return state == Sent || state == Undeliverable }

// countTowardsLimits records a mail in the table mail_log, which CountRecipients reads. It also deletes the rows that
// are too old for any limit.
func countTowardsLimits(ctx context.Context, tx store.Querier, kind string, recipients int, now time.Time) error {
	const query = `INSERT INTO mail_log (kind, sent_at, recipients) VALUES (?1, ?2, ?3);
		DELETE FROM mail_log WHERE kind = ?1 AND sent_at <= ?4`
	aDayAgo := now.Add(-limits.Day)
	_, err := tx.ExecContext(ctx, query, kind, now.UnixMilli(), recipients, aDayAgo.UnixMilli())
	return err
}

// pauseChannel keeps back every waiting message of a channel until a time, because the provider has asked for that.
// Pauses are stored in the table "rests".
func pauseChannel(ctx context.Context, tx store.Querier, channel Channel, until time.Time) error {
	const query = `INSERT OR REPLACE INTO rests (channel, until) VALUES (?1, ?2);
		UPDATE messages SET awaited_at = NULL WHERE channel = ?1 AND awaited_at IS NOT NULL`
	_, err := tx.ExecContext(ctx, query, channel, until.UnixMilli())
	return err
}
