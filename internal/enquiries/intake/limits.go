package intake

import (
	"context"
	"slices"
	"time"

	"camp/internal/delivery/limits"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
)

const day = limits.Day

// The causes that a withheld acknowledgement is given.
const (
	addressCap = "the cap on acknowledgements to one address was reached"
	dayCap     = "the day's cap on acknowledgements was reached"
	clientCap  = "the cap on acknowledgements for one network was reached"
)

func (in *Intake) noticeDelivery(
	ctx context.Context,
	tx store.Querier,
	sender client,
	now time.Time,
) (outbox.Delivery, error) {
	if in.config.PerDay == 0 {
		return outbox.DueNow(now), nil
	}
	since := now.Add(-day)
	if in.hasShares() && len(after(sender.noticed, since)) >= limits.NoticesPerClient {
		return outbox.Delivery{State: outbox.Held}, nil
	}
	limit := in.config.PerDay
	if in.hasShares() && sender.hasWrittenAfter(since) {
		limit -= limits.NoticesForFirstEnquiries(limit)
	}
	recipients := in.config.Outbox.RecipientCount(outbox.Owner, enquiry.Notice)
	spent, err := outbox.CountRecipients(ctx, tx, enquiry.Notice, since, recipients)
	if spent+recipients > limit {
		return outbox.Delivery{State: outbox.Held}, err
	}
	return outbox.DueNow(now), err
}

func (in *Intake) acknowledgementDelivery(
	ctx context.Context,
	tx store.Querier,
	sender client,
	address string,
	now time.Time,
) (outbox.Delivery, error) {
	since := now.Add(-day)
	if in.hasShares() && len(after(sender.thanked, since)) >= limits.AcknowledgementsPerClient {
		return outbox.Delivery{State: outbox.Withheld, Cause: clientCap}, nil
	}
	limit := limits.Acknowledgements
	if in.hasShares() && sender.hasWrittenAfter(since) {
		limit -= limits.AcknowledgementsForFirstEnquiries
	}
	if spent, err := outbox.CountRecipients(ctx, tx, enquiry.Acknowledgement, since, 1); err != nil || spent >= limit {
		return outbox.Delivery{State: outbox.Withheld, Cause: dayCap}, err
	}
	if toAddress, err := enquiry.CountAcknowledged(
		ctx,
		tx,
		address,
		since,
	); err != nil ||
		toAddress >= limits.AcknowledgementsPerMailbox {
		return outbox.Delivery{State: outbox.Withheld, Cause: addressCap}, err
	}
	return outbox.DueNow(now), nil
}

// hasShares is false where the operator has said that client addresses mean nothing, as behind an unknown proxy.
func (in *Intake) hasShares() bool { return in.config.PerHour > 0 }

func (in *Intake) overHourlyLimit(sender client, now time.Time) bool {
	return in.config.PerHour > 0 && len(after(sender.hour, now.Add(-time.Hour))) >= in.config.PerHour
}

const (
	rememberedClients = 10_000
	// Clients with this many enquiries in a day, or more, are equally loud.
	loudest = limits.NoticesPerClient
)

// client is what one address has sent lately. It is only in memory, as the privacy policy says.
type client struct {
	hour    []sent // in the last hour
	noticed []sent // the last few of the day that got a notice of their own
	thanked []sent // those of the day that got an acknowledgement
	latest  []sent // the last few of the day
}

type sent struct {
	at        time.Time
	reference string
}

func after(list []sent, start time.Time) []sent {
	for len(list) > 0 && !list[0].at.After(start) {
		list = list[1:]
	}
	return list
}

func (c client) hasWrittenAfter(since time.Time) bool { return len(after(c.latest, since)) > 0 }

func (c client) with(e enquiry.Enquiry, now time.Time) client {
	add := func(list []sent, window time.Duration) []sent {
		return append(after(list, now.Add(-window)), sent{now, e.Reference})
	}
	lastFew := func(list []sent) []sent { return slices.Clone(list[max(0, len(list)-loudest):]) }
	c.hour, c.latest = add(c.hour, time.Hour), lastFew(add(c.latest, day))
	if e.Notice.State != outbox.Held {
		c.noticed = lastFew(add(c.noticed, day))
	}
	if e.Acknowledgement.State != outbox.Withheld {
		c.thanked = add(c.thanked, day)
	}
	return c
}

// rankHeld moves all of a client's enquiries back in the digest with each new one, so that the quiet come first.
func (c client) rankHeld(ctx context.Context, tx store.Querier) error {
	var references []string
	for _, s := range c.latest {
		references = append(references, s.reference)
	}
	return outbox.SetHeldOrder(ctx, tx, references, len(references))
}
