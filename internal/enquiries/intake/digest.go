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
	// maxRefusalTime is how long the mail provider may refuse a digest before a brief digest replaces it.
	maxRefusalTime     = 30 * time.Minute
	maxDigestEnquiries = 10_000

	// The key of a digest in the outbox begins with one of these prefixes.
	digestKeyPrefix = "digest-"
	briefKeyPrefix  = "brief-digest-"
)

// Digests gathers the enquiries whose notices are held into one mail.
type Digests struct {
	DB *store.DB
	// Write writes the text of a digest. It takes as many of the enquiries as fit, and returns how many it took.
	// A brief digest leaves out the guests' messages.
	Write func(held iter.Seq[enquiry.Enquiry], brief bool) (mail.Content, int, error)
}

// Interval returns the shortest time that must now pass between two digests. The more of the daily limit is used,
// the longer the interval is. recipients is the number of addresses that each digest goes to.
func (d Digests) Interval(ctx context.Context, now time.Time, recipients int) time.Duration {
	// If the database fails here, it fails in Queue too, which reports the error.
	used, _ := outbox.CountRecipients(ctx, d.DB, enquiry.KindDigest, now.Add(-day), recipients)
	switch {
	case used+recipients <= limits.QuickDigests:
		return limits.QuickDigestGap
	case used+recipients <= limits.Digests:
		return time.Duration(recipients) * limits.SlowDigestGap
	default:
		return day
	}
}

// Queue puts a digest of the held enquiries in the outbox. It adds none if no enquiry is held, if another digest is
// still in the outbox, or if a digest went less than interval ago.
func (d Digests) Queue(ctx context.Context, site *content.Site, now time.Time, interval time.Duration) error {
	// The replacement of a refused digest is brief.
	brief, err := d.withdrawRefused(ctx, now)
	if err != nil {
		return err
	}
	since := now.Add(-interval)
	if isTooEarly, err := hasDigestSince(ctx, d.DB, since); err != nil || isTooEarly {
		return err
	}
	held, err := outbox.HeldReferences(ctx, d.DB, maxDigestEnquiries)
	if err != nil {
		return err
	}
	// Writing takes a while. It is done outside the transaction, because new enquiries wait for the transaction.
	written, err := d.writeDigest(ctx, site, held, brief)
	if err != nil || len(written.references) == 0 {
		return err
	}
	err = d.DB.Transaction(ctx, func(tx store.Querier) error {
		// Another process may have queued a digest meanwhile.
		if isTooEarly, err := hasDigestSince(ctx, tx, since); err != nil || isTooEarly {
			return err
		}
		return outbox.AddDigest(ctx, tx, written.message(now), written.references)
	})
	if errors.Is(err, outbox.ErrNoLongerHeld) {
		// One of the enquiries was erased meanwhile. The next call writes a digest without that enquiry.
		return nil
	}
	return err
}

// hasDigestSince reports whether a digest went after since, or is still in the outbox.
func hasDigestSince(ctx context.Context, db store.Querier, since time.Time) (bool, error) {
	count, err := outbox.CountRecipients(ctx, db, enquiry.KindDigest, since, 1)
	return count > 0, err
}

// writtenDigest is the text of a digest, with the references of the enquiries in it.
type writtenDigest struct {
	text       mail.Content // It is empty if the digest has no enquiry.
	references []string
	isBrief    bool
}

func (w writtenDigest) message(now time.Time) outbox.Message {
	keyPrefix := digestKeyPrefix
	if w.isBrief {
		keyPrefix = briefKeyPrefix
	}
	return outbox.Message{
		Key:      keyPrefix + uuid.NewString(),
		Channel:  outbox.Mail,
		To:       outbox.Owner,
		Kind:     enquiry.KindDigest,
		Created:  now,
		Delivery: outbox.DueNow(now),
		Awaited:  true,
		Content:  w.text,
	}
}

// writeDigest writes a digest of as many of the enquiries as fit. It skips the references that are not in the database.
func (d Digests) writeDigest(
	ctx context.Context,
	site *content.Site,
	references []string,
	brief bool,
) (writtenDigest, error) {
	if len(references) == 0 {
		return writtenDigest{}, nil
	}
	var found []string
	var readErr error
	// Each enquiry is read only when Write asks for it, because far more may be held than fit in one digest.
	enquiries := func(yield func(enquiry.Enquiry) bool) {
		for _, reference := range references {
			e, err := enquiry.Get(ctx, d.DB, reference)
			if errors.Is(err, enquiry.ErrNotFound) {
				continue
			}
			if err != nil {
				readErr = err
				return
			}
			e.SetFlags(site)
			if !yield(e) {
				return
			}
			found = append(found, reference)
		}
	}
	text, count, writeErr := d.Write(enquiries, brief)
	if count == 0 {
		text = mail.Content{}
	}
	written := writtenDigest{text: text, references: found[:count], isBrief: brief}
	return written, errors.Join(readErr, writeErr)
}

// withdrawRefused takes a digest out of the outbox if the mail provider keeps refusing it, and reports whether it did.
// The digest may be too large, or junk in it may have triggered a spam filter. That must not keep the camp from hearing
// of the real guests in this digest and in later ones. A digest that is already brief stays in the outbox.
func (d Digests) withdrawRefused(ctx context.Context, now time.Time) (bool, error) {
	key, err := outbox.FindRefused(ctx, d.DB, enquiry.KindDigest, now.Add(-maxRefusalTime))
	if err != nil {
		return false, err
	}
	if key == "" || strings.HasPrefix(key, briefKeyPrefix) {
		return false, nil
	}
	unlock, err := outbox.Lock(ctx, d.DB, outbox.Mail)
	if err != nil {
		return false, err
	}
	defer unlock()
	return true, outbox.Withdraw(ctx, d.DB, key)
}
