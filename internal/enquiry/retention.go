package enquiry

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"camp/internal/mail"
	"camp/internal/store"
)

// Retention removes enquiries when they have been kept long enough.
type Retention struct {
	DB     *store.DB
	Keep   time.Duration
	Folder mail.Folder // where .eml copies may lie
	Log    *slog.Logger
}

// Run purges now and every hour, until ctx ends.
func (r Retention) Run(ctx context.Context) {
	for ctx.Err() == nil {
		r.Purge(ctx, time.Now())
		select {
		case <-time.After(time.Hour):
		case <-ctx.Done():
		}
	}
}

// Purge removes what is too old at that time, and logs the result.
func (r Retention) Purge(ctx context.Context, now time.Time) {
	references, err := Purge(ctx, r.DB, now.Add(-r.Keep))
	if len(references) > 0 {
		err = errors.Join(err, r.Folder.Remove(references))
		r.Log.Info("old enquiries purged", "count", len(references))
	}
	if err != nil && ctx.Err() == nil {
		r.Log.Error("purging old enquiries failed", "error", err)
	}
}
