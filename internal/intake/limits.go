package intake

import (
	"context"
	"slices"
	"time"

	"camp/internal/enquiry"
	"camp/internal/outbox"
	"camp/internal/store"
)

const day = 24 * time.Hour

// The caps in any 24 hours. Those on acknowledgements keep the form from being a spam relay.
const (
	ThanksPerAddress = 3
	ThanksPerDay     = 100
	ThanksPerClient  = 70 // a phone network has one address for many guests
	NoticesPerClient = 10 // the rest go in digests
)

// The causes that a withheld acknowledgement is given.
const (
	addressCap = "the cap on acknowledgements to one address was reached"
	dayCap     = "the day's cap on acknowledgements was reached"
	clientCap  = "the cap on acknowledgements for one network was reached"
)

func (in *Intake) noticeDelivery(ctx context.Context, tx store.Querier, sender client, now time.Time) (outbox.Delivery, error) {
	if in.config.PerDay == 0 {
		return outbox.Due(now), nil
	}
	all, err := outbox.Spent(ctx, tx, enquiry.Notice, now.Add(-day), in.config.PerDay)
	if all == in.config.PerDay || in.config.PerHour > 0 && len(after(sender.noticed, now.Add(-day))) >= NoticesPerClient {
		return outbox.Delivery{State: outbox.Held}, err
	}
	return outbox.Due(now), err
}

func (in *Intake) acknowledgementDelivery(ctx context.Context, tx store.Querier, sender client, address string, now time.Time) (outbox.Delivery, error) {
	since := now.Add(-day)
	if in.config.PerHour > 0 && len(after(sender.thanked, since)) >= ThanksPerClient {
		return outbox.Delivery{State: outbox.Withheld, Cause: clientCap}, nil
	}
	if all, err := outbox.Spent(ctx, tx, enquiry.Acknowledgement, since, ThanksPerDay); err != nil || all == ThanksPerDay {
		return outbox.Delivery{State: outbox.Withheld, Cause: dayCap}, err
	}
	if toAddress, err := enquiry.CountAcknowledged(ctx, tx, address, since); err != nil || toAddress >= ThanksPerAddress {
		return outbox.Delivery{State: outbox.Withheld, Cause: addressCap}, err
	}
	return outbox.Due(now), nil
}

func (in *Intake) overHourlyLimit(sender client, now time.Time) bool {
	return in.config.PerHour > 0 && len(after(sender.hour, now.Add(-time.Hour))) >= in.config.PerHour
}

const (
	rememberedClients = 10_000
	// Clients with this many enquiries in a day, or more, are equally loud.
	loudest = 10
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
	return outbox.Rank(ctx, tx, references, len(references))
}
