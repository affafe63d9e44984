package outbox

import (
	"context"
	"errors"
	"time"

	"camp/internal/storage/store"
)

// SetHeldOrder sets the place of the held messages about some references. The lowest go first.
func SetHeldOrder(ctx context.Context, tx store.Querier, references []string, rank int) error {
	_, err := tx.ExecContext(ctx, `UPDATE messages SET rank = ?1
		WHERE reference IN (SELECT value FROM json_each(?2)) AND state = 'held' AND rank != ?1`, rank, store.JSONList(references))
	return err
}

// HeldReferences lists, in their order, what the held messages that have no carrier yet are about.
func HeldReferences(ctx context.Context, db store.Querier, limit int) ([]string, error) {
	return store.QueryStrings(ctx, db, `SELECT reference FROM messages INDEXED BY messages_held
		WHERE state = 'held' AND carrier IS NULL ORDER BY rank, rowid LIMIT ?`, limit)
}

// ErrNoLongerHeld means that one of the messages has been erased, or has a carrier already.
var ErrNoLongerHeld = errors.New("a message is no longer held")

// AddDigest adds a message that stands for the held ones about some references.
func AddDigest(ctx context.Context, tx store.Querier, carrier Message, references []string) error {
	if err := Add(ctx, tx, carrier); err != nil {
		return err
	}
	result, err := tx.ExecContext(ctx, `UPDATE messages INDEXED BY messages_by_reference SET carrier = ?
		WHERE reference IN (SELECT value FROM json_each(?)) AND state = 'held' AND carrier IS NULL`, carrier.Key, store.JSONList(references))
	if err != nil {
		return err
	}
	if n, _ := result.RowsAffected(); int(n) != len(references) {
		return ErrNoLongerHeld
	}
	return nil
}

// RefusedSince returns the key of a mail of some kind that was written before a time and is still refused, or "".
func RefusedSince(ctx context.Context, db store.Querier, kind string, before time.Time) (key string, err error) {
	err = db.QueryRowContext(ctx, `SELECT coalesce(min(key), '') FROM messages
		WHERE kind = ? AND channel = 'mail' AND next_at IS NOT NULL AND state = 'refused' AND created_at <= ?`,
		kind, before.UnixMilli()).Scan(&key)
	return key, err
}

// Withdraw removes a message that is still refused, which frees what it carried. The caller holds the channel's Lock.
func Withdraw(ctx context.Context, tx store.Querier, key string) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM messages WHERE key = ? AND state = 'refused'`, key)
	return err
}

// WasTriedAlone reports a message that has been tried itself, and not inside another.
func WasTriedAlone(ctx context.Context, db store.Querier, key string) (alone bool) {
	_ = db.QueryRowContext(ctx, `SELECT attempts > 0 FROM messages WHERE key = ?`, key).Scan(&alone)
	return alone
}
