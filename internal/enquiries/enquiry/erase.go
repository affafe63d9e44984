package enquiry

import (
	"context"
	"slices"
	"strings"
	"time"

	"camp/internal/storage/store"
)

// Filter picks enquiries. What is left empty does not narrow it, but a filter that is all empty matches none.
type Filter struct {
	Address       string
	Since, Before time.Time
	Text          string // in any field, in either case
}

// Matches reports whether an enquiry meets every condition.
func (f Filter) Matches(e Enquiry) bool {
	if f.Address == "" && f.Since.IsZero() && f.Before.IsZero() && strings.TrimSpace(f.Text) == "" {
		return false
	}
	typed := strings.Join(append(e.Emails(), e.Name, e.Phone, e.Tent, e.Message), "\n")
	return (f.Address == "" || e.IsFrom(f.Address)) &&
		!e.Received.Before(f.Since) && (f.Before.IsZero() || e.Received.Before(f.Before)) &&
		strings.Contains(strings.ToLower(typed), strings.ToLower(f.Text))
}

// ListExpired lists the enquiries received before a time, except those whose notice is still to be sent.
func ListExpired(ctx context.Context, db store.Querier, before time.Time) ([]string, error) {
	return store.QueryStrings(
		ctx,
		db,
		`SELECT reference FROM enquiries e WHERE received_at < ? AND NOT EXISTS (SELECT 1 FROM messages
		WHERE reference = e.reference AND kind = 'notice' AND (next_at IS NOT NULL OR state = 'held'))`,
		before.UnixMilli(),
	)
}

// BeginErasure notes that enquiries are to be erased, so that the work is finished even if this process is killed.
func BeginErasure(ctx context.Context, db store.Querier, references []string) error {
	_, err := db.ExecContext(
		ctx,
		`INSERT OR IGNORE INTO erasures SELECT value FROM json_each(?)`,
		store.JSONList(references),
	)
	return err
}

// UnfinishedErasures lists the references that have been noted, and not yet ended.
func UnfinishedErasures(ctx context.Context, db store.Querier) ([]string, error) {
	return store.QueryStrings(ctx, db, `SELECT reference FROM erasures ORDER BY rowid`)
}

// EndErasure is called when the last copy of some enquiries has gone.
func EndErasure(ctx context.Context, db store.Querier, references []string) error {
	_, err := db.ExecContext(
		ctx,
		`DELETE FROM erasures WHERE reference IN (SELECT value FROM json_each(?))`,
		store.JSONList(references),
	)
	return err
}

// Erase removes enquiries from the database without a trace, and returns the references that it got through.
func Erase(ctx context.Context, db *store.DB, references []string) (erased []string, err error) {
	if len(references) == 0 {
		return nil, nil
	}
	for some := range slices.Chunk(references, 500) {
		if len(erased) > 0 {
			// A guest's enquiry that waits for the database asks again within this time.
			time.Sleep(110 * time.Millisecond)
		}
		if err := Delete(ctx, db, some...); err != nil {
			return erased, err
		}
		erased = append(erased, some...)
	}
	return erased, db.TruncateWAL(ctx)
}

// Delete removes enquiries and their messages. Unlike Erase, it leaves copies in the database's log.
func Delete(ctx context.Context, db store.Querier, references ...string) error {
	_, err := db.ExecContext(
		ctx,
		`DELETE FROM enquiries WHERE reference IN (SELECT value FROM json_each(?))`,
		store.JSONList(references),
	)
	if err == nil {
		// An alert that has not gone yet may name the guest.
		_, err = db.ExecContext(ctx, `DELETE FROM messages WHERE kind = 'alert' AND next_at IS NOT NULL
			AND EXISTS (SELECT 1 FROM json_each(?) WHERE instr(text, value))`, store.JSONList(references))
	}
	return err
}
