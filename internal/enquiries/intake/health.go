package intake

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
)

// Health explains why enquiries cannot be stored, or returns nil. The text may be shown in public.
func (in *Intake) Health(context.Context) error {
	err := in.config.DB.Check()
	if last := in.storeFailure.Load(); last != nil {
		err = cmp.Or(err, *last)
	}
	if err == nil {
		return nil
	}
	return fmt.Errorf("enquiries cannot be stored: %w", cmp.Or(store.FailureCause(err), err))
}

var errRollBackProbe = errors.New("only a rehearsal")

// ProbeStore goes through the storing of an enquiry and keeps none, so that Health knows of a fault
// before a guest meets it, and of its end before a guest comes.
func (in *Intake) ProbeStore(ctx context.Context) {
	last := in.storeFailure.Load()
	now := in.config.Now()
	e := enquiry.New(enquiry.Fields{}, now)
	if last != nil {
		e.Message = strings.Repeat("-", 256<<10) // more than the largest enquiry with its mails
	}
	err := in.config.DB.DurableTransaction(ctx, func(tx store.Querier) error {
		if err := enquiry.Insert(ctx, tx, e); err != nil {
			return err
		}
		if err := outbox.Add(ctx, tx, newMessage(e, enquiry.KindNotice, outbox.Owner, outbox.DueNow(now), now)); err != nil {
			return err
		}
		_, readErr := enquiry.Get(ctx, tx, e.Reference)
		_, countErr := outbox.CountRecipients(ctx, tx, enquiry.KindNotice, now, 1)
		_, mailboxErr := enquiry.CountAcknowledgements(ctx, tx, e.Email, now)
		if err := cmp.Or(readErr, countErr, mailboxErr); err != nil {
			return err
		}
		if last == nil {
			return errRollBackProbe // While all is well, the disk is spared the write.
		}
		return enquiry.Delete(ctx, tx, e.Reference)
	})
	switch {
	case ctx.Err() != nil || store.IsBusy(err):
	case err == nil || errors.Is(err, errRollBackProbe):
		in.storeFailure.CompareAndSwap(last, nil)
	default:
		in.storeFailure.Store(&err)
	}
}
