package intake

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
)

// Health explains why enquiries cannot be stored, or returns nil if they can. The text may be shown in public.
func (in *Intake) Health(context.Context) error {
	err := in.config.DB.Check()
	if lastFailure := in.storeFailure.Load(); err == nil && lastFailure != nil {
		err = *lastFailure
	}
	if err == nil {
		return nil
	}
	if cause := store.FailureCause(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("enquiries cannot be stored: %w", err)
}

// errRollBackProbe makes the transaction of a successful probe roll back.
var errRollBackProbe = errors.New("the probe succeeded, and is rolled back")

// largeProbeBytes is more than the size of the largest enquiry with its mails.
const largeProbeBytes = 256 << 10

// ProbeStore goes through the steps of storing an enquiry, but keeps no enquiry. In this way Health learns of a failure
// before a guest meets it, and learns that the failure is over without waiting for a guest.
//
// While storing works, the probe is rolled back, which spares the disk a write. After a failure, the probe is large and
// is committed, because only a real write shows that the disk has room again.
func (in *Intake) ProbeStore(ctx context.Context) {
	lastFailure := in.storeFailure.Load()
	now := in.config.Now()
	probe := enquiry.New(enquiry.Fields{}, now)
	if lastFailure != nil {
		probe.Message = strings.Repeat("-", largeProbeBytes)
	}
	err := in.config.DB.DurableTransaction(ctx, func(tx store.Querier) error {
		if err := writeAndReadProbe(ctx, tx, probe, now); err != nil {
			return err
		}
		if lastFailure == nil {
			return errRollBackProbe
		}
		return enquiry.Delete(ctx, tx, probe.Reference)
	})
	switch {
	case ctx.Err() != nil || store.IsBusy(err):
		// The probe could not run, so it says nothing about the store.
	case err == nil || errors.Is(err, errRollBackProbe):
		// If a guest has met a new failure during the probe, that failure stays.
		in.storeFailure.CompareAndSwap(lastFailure, nil)
	default:
		in.storeFailure.Store(&err)
	}
}

// writeAndReadProbe uses the same tables and indexes as the storing of a real enquiry.
func writeAndReadProbe(ctx context.Context, tx store.Querier, probe enquiry.Enquiry, now time.Time) error {
	if err := enquiry.Insert(ctx, tx, probe); err != nil {
		return err
	}
	notice := newMessage(probe, enquiry.KindNotice, outbox.Owner, outbox.DueNow(now), now)
	if err := outbox.Add(ctx, tx, notice); err != nil {
		return err
	}
	if _, err := enquiry.Get(ctx, tx, probe.Reference); err != nil {
		return err
	}
	if _, err := outbox.CountRecipients(ctx, tx, enquiry.KindNotice, now, 1); err != nil {
		return err
	}
	_, err := enquiry.CountAcknowledgements(ctx, tx, probe.Email, now)
	return err
}
