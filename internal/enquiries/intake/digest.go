package intake

import (
	"context"
	"errors"
	"iter"
	"strings"
	"time"

	"github.com/google/uuid"

	"camp/content"
	"camp/internal/delivery/limits"
	"camp/internal/delivery/mail"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
)

const (
	maxRefusalTime     = 30 * time.Minute // after which a digest is written again in brief
	maxDigestEnquiries = 10_000
	briefKeyPrefix     = "brief-digest-"
)

// Digests puts the enquiries whose notices are held into one mail.
type Digests struct {
	DB *store.DB
	// Write takes as many of the enquiries as fit, and says how many. A brief digest leaves out the messages.
	Write func(held iter.Seq[enquiry.Enquiry], brief bool) (mail.Content, int, error)
}

// Interval is the least time between two digests now, each of which has so many recipients.
func (d Digests) Interval(ctx context.Context, now time.Time, recipients int) time.Duration {
	spent, _ := outbox.CountRecipients(ctx, d.DB, enquiry.KindDigest, now.Add(-day), recipients) // Add meets a fault too.
	switch {
	case spent+recipients <= limits.QuickDigests:
		return limits.QuickDigestGap
	case spent+recipients <= limits.Digests:
		return time.Duration(recipients) * limits.SlowDigestGap
	}
	return day
}

// Queue puts a digest in the outbox, unless another is still there or went less than gap ago.
func (d Digests) Queue(ctx context.Context, site *content.Site, now time.Time, gap time.Duration) error {
	brief, err := d.withdrawRefused(ctx, now)
	if err != nil {
		return err
	}
	early := func(db store.Querier) (bool, error) {
		recent, err := outbox.CountRecipients(ctx, db, enquiry.KindDigest, now.Add(-gap), 1)
		return recent > 0 || err != nil, err
	}
	if wait, err := early(d.DB); wait {
		return err
	}
	// Writing takes a while, so it is done outside the transaction, for which guests would wait.
	held, err := outbox.HeldReferences(ctx, d.DB, maxDigestEnquiries)
	if err != nil {
		return err
	}
	text, references, err := d.write(ctx, site, held, brief)
	if err == nil && len(references) > 0 {
		err = d.DB.Transaction(ctx, func(tx store.Querier) error {
			if wait, err := early(tx); wait {
				return err
			}
			m := outbox.Message{
				Key: "digest-" + uuid.NewString(), Channel: outbox.Mail, To: outbox.Owner, Kind: enquiry.KindDigest,
				Created: now, Delivery: outbox.DueNow(now), Awaited: true, Content: text,
			}
			if brief {
				m.Key = briefKeyPrefix + uuid.NewString()
			}
			return outbox.AddDigest(ctx, tx, m, references)
		})
	}
	if errors.Is(err, outbox.ErrNoLongerHeld) {
		return nil // One was erased meanwhile. The next call does without it.
	}
	return err
}

// write returns the references that it took. It passes over those that are not there.
func (d Digests) write(
	ctx context.Context,
	site *content.Site,
	references []string,
	brief bool,
) (mail.Content, []string, error) {
	if len(references) == 0 {
		return mail.Content{}, nil, nil
	}
	var found []string
	var readErr error
	text, n, err := d.Write(func(yield func(enquiry.Enquiry) bool) {
		for _, reference := range references {
			e, err := enquiry.Get(ctx, d.DB, reference)
			if errors.Is(err, enquiry.ErrNotFound) {
				continue
			}
			if e.SetFlags(site); err != nil || !yield(e) {
				readErr = err
				return
			}
			found = append(found, reference)
		}
	}, brief)
	if n == 0 {
		text = mail.Content{}
	}
	return text, found[:n], errors.Join(readErr, err)
}

// withdrawRefused takes back a digest that the provider keeps refusing. It may be too large, or the
// junk in it may have tripped a filter, and the guests in it and after it must not be buried by that.
func (d Digests) withdrawRefused(ctx context.Context, now time.Time) (bool, error) {
	key, err := outbox.RefusedSince(ctx, d.DB, enquiry.KindDigest, now.Add(-maxRefusalTime))
	if err != nil || key == "" || strings.HasPrefix(key, briefKeyPrefix) {
		return false, err
	}
	unlock, err := outbox.Lock(ctx, d.DB, outbox.Mail)
	if err != nil {
		return false, err
	}
	defer unlock()
	return true, outbox.Withdraw(ctx, d.DB, key)
}
