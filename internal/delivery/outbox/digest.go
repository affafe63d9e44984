package outbox

// A held message is not sent by itself. It waits until AddDigest puts it into a digest, whose key is then stored in
// the held message's column "carrier". When the digest is sent, its held messages count as sent too.

import (
	"context"
	"errors"
	"time"

	"camp/internal/storage/store"
)

// SetHeldOrder sets the rank of the held messages of some enquiries. Those with the lowest rank go into a digest first.
func SetHeldOrder(ctx context.Context, tx store.Querier, references []string, rank int) error {
	const update = `UPDATE messages SET rank = ?1
		WHERE reference IN (SELECT value FROM json_each(?2)) AND state = 'held' AND rank != ?1`
	_, err := tx.ExecContext(ctx, update, rank, store.JSONList(references))
	return err
}

// HeldReferences lists the references of the held messages that are in no digest yet, ordered by rank and then by age.
func HeldReferences(ctx context.Context, db store.Querier, limit int) ([]string, error) {
	const query = `SELECT reference FROM messages INDEXED BY messages_held
		WHERE state = 'held' AND carrier IS NULL ORDER BY rank, rowid LIMIT ?`
	return store.QueryStrings(ctx, db, query, limit)
}

// ErrNoLongerHeld means that one of the messages for a digest has been erased, or is already in another digest.
var ErrNoLongerHeld = errors.New("a message is no longer held")

// AddDigest adds a digest that takes the place of the held messages of some enquiries.
func AddDigest(ctx context.Context, tx store.Querier, digest Message, references []string) error {
	if err := Add(ctx, tx, digest); err != nil {
		return err
	}
	const update = `UPDATE messages INDEXED BY messages_by_reference SET carrier = ?
		WHERE reference IN (SELECT value FROM json_each(?)) AND state = 'held' AND carrier IS NULL`
	result, err := tx.ExecContext(ctx, update, digest.Key, store.JSONList(references))
	if err != nil {
		return err
	}
	updated, _ := result.RowsAffected()
	if int(updated) != len(references) {
		return ErrNoLongerHeld
	}
	return nil
}

// FindRefused returns the key of a mail of some kind that was created before a time and is still being refused.
// It returns "" if there is no such mail.
func FindRefused(ctx context.Context, db store.Querier, kind string, before time.Time) (key string, err error) {
	const query = `SELECT coalesce(min(key), '') FROM messages
		WHERE kind = ? AND channel = 'mail' AND next_at IS NOT NULL AND state = 'refused' AND created_at <= ?`
	err = db.QueryRowContext(ctx, query, kind, before.UnixMilli()).Scan(&key)
	return key, err
}

// Withdraw deletes a message if it is still refused. If it is a digest, its held messages can then go into another
// digest. The caller holds the channel's Lock.
func Withdraw(ctx context.Context, tx store.Querier, key string) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM messages WHERE key = ? AND state = 'refused'`, key)
	return err
}

// WasTriedAlone reports whether there has been an attempt to send the message by itself, and not inside a digest.
// It returns false if the database cannot be read.
func WasTriedAlone(ctx context.Context, db store.Querier, key string) bool {
	var wasTried bool
	_ = db.QueryRowContext(ctx, `SELECT attempts > 0 FROM messages WHERE key = ?`, key).Scan(&wasTried)
	return wasTried
}
