package intake

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"camp/content"
	"camp/internal/enquiry"
	"camp/internal/mail"
	"camp/internal/outbox"
)

// Eraser removes enquiries, and the copies that this server has of them.
type Eraser struct {
	Digests
	Folder mail.Folder // where .eml copies may lie
}

// Erase returns the references that it got through. Without a site, a stored digest that holds one is deleted whole.
func (e Eraser) Erase(ctx context.Context, site *content.Site, references []string) ([]string, error) {
	if len(references) == 0 {
		return nil, nil
	}
	// A mail in flight would write its file after we had removed the others, and a digest in flight would go twice.
	unlock, err := outbox.Lock(ctx, e.DB, outbox.Mail)
	if err != nil {
		return nil, err
	}
	defer unlock()
	erased, err := enquiry.Erase(ctx, e.DB, references)
	return erased, errors.Join(err, e.Folder.Remove(erased, func(others []string) (mail.Content, error) {
		if site == nil {
			return mail.Content{}, nil
		}
		// A digest also mentions a guest's first enquiry, which had a notice of its own.
		others = slices.DeleteFunc(others, func(reference string) bool { return outbox.WentAlone(ctx, e.DB, reference+"-"+enquiry.Notice) })
		text, _, err := e.write(ctx, site, others, false)
		return text, err
	}))
}

// Retain erases, now and every hour until ctx ends, what has been kept for long enough.
func (e Eraser) Retain(ctx context.Context, keep time.Duration, site func() *content.Site, log *slog.Logger) {
	for ctx.Err() == nil {
		old, err := enquiry.Expired(ctx, e.DB, time.Now().Add(-keep))
		erased, eraseErr := e.Erase(ctx, site(), old)
		if len(erased) > 0 {
			log.Info("old enquiries purged", "count", len(erased))
		}
		if err = errors.Join(err, eraseErr); err != nil && ctx.Err() == nil {
			log.Error("purging old enquiries failed", "error", err)
		}
		select {
		case <-time.After(time.Hour):
		case <-ctx.Done():
		}
	}
}
