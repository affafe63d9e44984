package enquiry

import (
	"context"
	"slices"
	"strings"
	"time"

	"camp/internal/mail"
	"camp/internal/store"
)

// Filter picks enquiries. What is left empty does not narrow it.
type Filter struct {
	Address       string
	Since, Before time.Time
	Text          string // in any field, in either case
}

// Matches reports whether an enquiry meets every condition.
func (f Filter) Matches(e Enquiry) bool {
	typed := strings.Join([]string{e.Name, e.Email, e.Phone, e.Tent, e.Message}, "\n")
	return (f.Address == "" || strings.EqualFold(e.Address(), mail.ASCII(strings.TrimSpace(f.Address)))) &&
		!e.Received.Before(f.Since) && (f.Before.IsZero() || e.Received.Before(f.Before)) &&
		strings.Contains(strings.ToLower(typed), strings.ToLower(f.Text))
}

// Expired lists the enquiries received before a time, except those whose notice is still to be sent.
func Expired(ctx context.Context, db store.Querier, before time.Time) ([]string, error) {
	return store.Texts(ctx, db, `SELECT reference FROM enquiries e WHERE received_at < ? AND NOT EXISTS (SELECT 1 FROM messages
		WHERE reference = e.reference AND kind = 'notice' AND (next_at IS NOT NULL OR state = 'held'))`, before.UnixMilli())
}

// Erase removes enquiries without a trace, and returns the references that it got through.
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
	return erased, db.WipeLog(ctx)
}

// Delete removes enquiries and their messages. Unlike Erase, it leaves copies in the database's log.
func Delete(ctx context.Context, db store.Querier, references ...string) error {
	_, err := db.ExecContext(ctx, `DELETE FROM enquiries WHERE reference IN (SELECT value FROM json_each(?))`, store.List(references))
	if err == nil {
		// An alert that has not gone yet may name the guest.
		_, err = db.ExecContext(ctx, `DELETE FROM messages WHERE kind = 'alert' AND next_at IS NOT NULL
			AND EXISTS (SELECT 1 FROM json_each(?) WHERE instr(text, value))`, store.List(references))
	}
	return err
}
