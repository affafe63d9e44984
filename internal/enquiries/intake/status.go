package intake

import (
	"context"
	"errors"
	"time"

	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
)

// statusPollInterval is the longest pause between two checks of an enquiry's status. The outbox signals its own tries,
// but another process may be the one that is sending.
const statusPollInterval = 200 * time.Millisecond

// Status returns the outcome of a stored enquiry so far, and whether a try to send one of its messages is under way
// or due. The outcome is NotStored for an unknown reference.
func (in *Intake) Status(ctx context.Context, reference string) (outcome Outcome, isTrying bool) {
	now := in.config.Now()
	e, err := enquiry.Get(ctx, in.config.DB, reference)
	if errors.Is(err, enquiry.ErrNotFound) {
		return NotStored, false
	}
	if err != nil {
		return Waiting, false
	}

	isNoticeSentOrHeld := e.Notice.State == outbox.Sent || e.Notice.State == outbox.Held
	if !isNoticeSentOrHeld {
		// The notice may have reached the camp on Telegram instead.
		onTelegram := outbox.DeliveryOf(ctx, in.config.DB, messageKey(e.Reference, enquiry.KindTelegramNotice))
		if onTelegram.State == outbox.Sent {
			return Delivered, e.Notice.IsDue(now)
		}
		return Waiting, e.Notice.IsDue(now) || onTelegram.IsDue(now)
	}
	if e.Acknowledgement.State == outbox.Undeliverable {
		return BadAddress, false
	}
	return Delivered, e.Acknowledgement.IsDue(now)
}

// waitForDelivery waits until no message of a stored enquiry is being tried, or until ctx ends.
func (in *Intake) waitForDelivery(ctx context.Context, reference string) Outcome {
	for {
		// The channel is taken before the status is read, so that no try can end unnoticed in between.
		nextTry := in.config.Outbox.NextAttempt()
		outcome, isTrying := in.Status(context.WithoutCancel(ctx), reference)
		if outcome == NotStored {
			// The enquiry was stored, and somebody has erased it since.
			return Waiting
		}
		if !isTrying || ctx.Err() != nil {
			return outcome
		}
		select {
		case <-nextTry:
		case <-time.After(statusPollInterval):
		case <-ctx.Done():
		}
	}
}
