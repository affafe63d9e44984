package intake

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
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
	if err := enquiry.BeginErasure(ctx, e.DB, references); err != nil {
		return nil, err
	}
	finished, err := e.Finish(ctx, site)
	if err == nil {
		return references, nil // Another process may have been quicker with some.
	}
	return finished, err
}

// Finish carries out every erasure that has begun, also in a process that was then killed, and removes the copies of
// the database that such a process has left. It returns the references that it got through.
func (e Eraser) Finish(ctx context.Context, site *content.Site) ([]string, error) {
	copiesErr := e.DB.RemoveAbandonedCopies()
	references, err := enquiry.UnfinishedErasures(ctx, e.DB)
	if err != nil || len(references) == 0 {
		return nil, errors.Join(copiesErr, err)
	}
	// A mail in flight would write its file after we had removed the others, and a digest in flight would go twice.
	unlock, err := outbox.Lock(ctx, e.DB, outbox.Mail)
	if err != nil {
		return nil, err
	}
	defer unlock()
	erased, databaseErr := enquiry.Erase(ctx, e.DB, references)
	if err := errors.Join(databaseErr, e.removeFiles(ctx, site, erased)); err != nil {
		return erased, err
	}
	return erased, errors.Join(copiesErr, enquiry.EndErasure(ctx, e.DB, erased))
}

func (e Eraser) removeFiles(ctx context.Context, site *content.Site, references []string) error {
	return e.Folder.Remove(references, func(others []string) (mail.Content, error) {
		if site == nil {
			return mail.Content{}, nil
		}
		// A digest also mentions a guest's first enquiry, which had a notice of its own.
		others = slices.DeleteFunc(
			others,
			func(reference string) bool { return outbox.WasTriedAlone(ctx, e.DB, reference+"-"+enquiry.KindNotice) },
		)
		text, _, err := e.write(ctx, site, others, false)
		return text, err
	})
}

// Run works now and every hour, until ctx ends. It finishes what a killed command has left, and erases the enquiries
// that are older than keep, unless that is 0.
func (e Eraser) Run(ctx context.Context, keep time.Duration, site func() *content.Site, log *slog.Logger) {
	for ctx.Err() == nil {
		if keep > 0 {
			e.purge(ctx, time.Now().Add(-keep), site(), log)
		}
		select {
		case <-time.After(time.Hour):
			if _, err := e.Finish(ctx, site()); err != nil && ctx.Err() == nil {
				log.Error("an erasure that was cut short cannot be finished yet", "error", err)
			}
		case <-ctx.Done():
		}
	}
}

func (e Eraser) purge(ctx context.Context, before time.Time, site *content.Site, log *slog.Logger) {
	old, err := enquiry.ListExpired(ctx, e.DB, before)
	erased, eraseErr := e.Erase(ctx, site, old)
	if len(erased) > 0 {
		log.Info("old enquiries purged", "count", len(erased))
	}
	if err = errors.Join(err, eraseErr); err != nil && ctx.Err() == nil {
		log.Error("purging old enquiries failed", "error", err)
	}
}
