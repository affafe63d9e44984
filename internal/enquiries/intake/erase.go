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

// eraserInterval is the pause between two rounds of Eraser.Run.
const eraserInterval = time.Hour

// Eraser removes enquiries, and the copies that this server has of them.
type Eraser struct {
	Digests
	Folder mail.Folder // The folder that may hold copies of mails as .eml files.
}

// Erase removes enquiries. It returns the references that it has erased, also when it fails partway.
//
// A digest in the Folder that lists one of the enquiries is written again without that enquiry. If site is nil, no text
// can be written, so the whole digest is deleted.
func (e Eraser) Erase(ctx context.Context, site *content.Site, references []string) ([]string, error) {
	if len(references) == 0 {
		return nil, nil
	}
	if err := enquiry.BeginErasure(ctx, e.DB, references); err != nil {
		return nil, err
	}
	finished, err := e.Finish(ctx, site)
	if err != nil {
		return finished, err
	}
	// All the references are erased, although finished lacks those that another process has erased first.
	return references, nil
}

// Finish carries out every erasure that has begun, including those of a process that was killed. It also removes the
// copies of the database that a killed process has left behind. It returns the references that it has erased.
func (e Eraser) Finish(ctx context.Context, site *content.Site) ([]string, error) {
	copiesErr := e.DB.RemoveAbandonedCopies()
	references, err := enquiry.UnfinishedErasures(ctx, e.DB)
	if err != nil || len(references) == 0 {
		return nil, errors.Join(copiesErr, err)
	}
	// No mail may be sent during the erasure. Such a mail could write its file after we had removed the other files,
	// and a digest could go twice.
	unlock, err := outbox.Lock(ctx, e.DB, outbox.Mail)
	if err != nil {
		return nil, err
	}
	defer unlock()
	erased, databaseErr := enquiry.Erase(ctx, e.DB, references)
	filesErr := e.removeMailFiles(ctx, site, erased)
	if err := errors.Join(databaseErr, filesErr); err != nil {
		return erased, err
	}
	endErr := enquiry.EndErasure(ctx, e.DB, erased)
	return erased, errors.Join(copiesErr, endErr)
}

func (e Eraser) removeMailFiles(ctx context.Context, site *content.Site, references []string) error {
	rewriteDigest := func(others []string) (mail.Content, error) {
		if site == nil {
			return mail.Content{}, nil
		}
		// A digest also mentions the reference of a guest's first enquiry. If that enquiry had a notice of its own,
		// it was no entry of the digest, and must not become one.
		others = slices.DeleteFunc(others, func(reference string) bool {
			return outbox.WasTriedAlone(ctx, e.DB, messageKey(reference, enquiry.KindNotice))
		})
		const brief = false
		written, err := e.writeDigest(ctx, site, others, brief)
		return written.text, err
	}
	return e.Folder.Remove(references, rewriteDigest)
}

// Run erases the enquiries that have not been needed for maxAge (see enquiry.ListExpired), at once and then every hour,
// until ctx ends. If maxAge is 0, enquiries are kept for ever. After each hour, Run also finishes the erasures that a
// killed command has left.
func (e Eraser) Run(ctx context.Context, maxAge time.Duration, site func() *content.Site, log *slog.Logger) {
	for ctx.Err() == nil {
		if maxAge > 0 {
			e.eraseExpired(ctx, time.Now().Add(-maxAge), site(), log)
		}
		select {
		case <-time.After(eraserInterval):
			if _, err := e.Finish(ctx, site()); err != nil && ctx.Err() == nil {
				log.Error("an erasure that was cut short cannot be finished yet", "error", err)
			}
		case <-ctx.Done():
		}
	}
}

func (e Eraser) eraseExpired(ctx context.Context, before time.Time, site *content.Site, log *slog.Logger) {
	expired, listErr := enquiry.ListExpired(ctx, e.DB, before.In(site.Camp.TimeZone.Location))
	erased, eraseErr := e.Erase(ctx, site, expired)
	if len(erased) > 0 {
		log.Info("old enquiries purged", "count", len(erased))
	}
	if err := errors.Join(listErr, eraseErr); err != nil && ctx.Err() == nil {
		log.Error("purging old enquiries failed, and will be retried in an hour", "error", err)
	}
}
