package enquiry

import (
	"context"
	"slices"
	"strings"
	"time"

	"camp/internal/storage/store"
)

// Filter selects enquiries. A field that is left empty is no condition, but an empty Filter matches no enquiry.
type Filter struct {
	Address string
	Since   time.Time
	Before  time.Time
	Text    string // It may be in an address, the name, the phone, the tent, the ages or the message, in any case.
}

// Matches reports whether an enquiry meets every condition.
func (f Filter) Matches(e Enquiry) bool {
	if f.isEmpty() {
		return false
	}
	typedFields := append(e.Emails(), e.Name, e.Phone, e.Tent, e.Children, e.Message)
	typed := strings.ToLower(strings.Join(typedFields, "\n"))

	matchesAddress := f.Address == "" || e.IsFrom(f.Address)
	matchesSince := !e.Received.Before(f.Since)
	matchesBefore := f.Before.IsZero() || e.Received.Before(f.Before)
	matchesText := strings.Contains(typed, strings.ToLower(f.Text))
	return matchesAddress && matchesSince && matchesBefore && matchesText
}

func (f Filter) isEmpty() bool {
	return f.Address == "" && f.Since.IsZero() && f.Before.IsZero() && strings.TrimSpace(f.Text) == ""
}

// BeginErasure records that enquiries are to be erased, so that the work is finished even if this process is killed.
func BeginErasure(ctx context.Context, db store.Querier, references []string) error {
	const query = `INSERT OR IGNORE INTO erasures SELECT value FROM json_each(?)`
	_, err := db.ExecContext(ctx, query, store.JSONList(references))
	return err
}

// UnfinishedErasures lists the references that were given to BeginErasure, and not yet to EndErasure.
func UnfinishedErasures(ctx context.Context, db store.Querier) ([]string, error) {
	return store.QueryStrings(ctx, db, `SELECT reference FROM erasures ORDER BY rowid`)
}

// EndErasure records that the last copy of each of these enquiries has been removed.
func EndErasure(ctx context.Context, db store.Querier, references []string) error {
	const query = `DELETE FROM erasures WHERE reference IN (SELECT value FROM json_each(?))`
	_, err := db.ExecContext(ctx, query, store.JSONList(references))
	return err
}

const (
	eraseBatchSize = 500
	// eraseBatchPause gives a guest's new enquiry a turn between two batches. A writer that is waiting for the database
	// tries again within this time.
	eraseBatchPause = 110 * time.Millisecond
)

// Erase removes enquiries from the database, and leaves no trace of them in its files.
// It returns the references that it has erased, also when it fails partway.
func Erase(ctx context.Context, db *store.DB, references []string) (erased []string, err error) {
	if len(references) == 0 {
		return nil, nil
	}
	for batch := range slices.Chunk(references, eraseBatchSize) {
		if len(erased) > 0 {
			time.Sleep(eraseBatchPause)
		}
		if err := Delete(ctx, db, batch...); err != nil {
			return erased, err
		}
		erased = append(erased, batch...)
	}
	return erased, db.TruncateWAL(ctx)
}

// Delete removes enquiries and their messages. Unlike Erase, it leaves copies in the database's write-ahead log.
func Delete(ctx context.Context, db store.Querier, references ...string) error {
	list := store.JSONList(references)
	const deleteEnquiries = `DELETE FROM enquiries WHERE reference IN (SELECT value FROM json_each(?))`
	if _, err := db.ExecContext(ctx, deleteEnquiries, list); err != nil {
		return err
	}
	// An unsent alert that mentions one of the references may also name the guest.
	const deleteAlerts = `DELETE FROM messages WHERE kind = 'alert' AND next_at IS NOT NULL
		AND EXISTS (SELECT 1 FROM json_each(?) WHERE instr(text, value))`
	_, err := db.ExecContext(ctx, deleteAlerts, list)
	return err
}
