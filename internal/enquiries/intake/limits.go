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
	causeMailboxLimit = "the cap on acknowledgements to one address was reached"
	causeDailyLimit   = "the day's cap on acknowledgements was reached"
	causeClientLimit  = "the cap on acknowledgements for one network was reached"
)

func (in *Intake) decideNotice(
	ctx context.Context,
	tx store.Querier,
	sender clientHistory,
	now time.Time,
) (outbox.Delivery, error) {
	if in.config.PerDay == 0 {
		return outbox.DueNow(now), nil
	}
	since := now.Add(-day)
	if in.limitsClients() && len(receivedAfter(sender.noticed, since)) >= limits.NoticesPerClient {
		return outbox.Delivery{State: outbox.Held}, nil
	}
	limit := in.config.PerDay
	if in.limitsClients() && sender.hasWrittenAfter(since) {
		limit -= limits.NoticesForFirstEnquiries(limit)
	}
	recipients := in.config.Outbox.RecipientCount(outbox.Owner, enquiry.KindNotice)
	spent, err := outbox.CountRecipients(ctx, tx, enquiry.KindNotice, since, recipients)
	if spent+recipients > limit {
		return outbox.Delivery{State: outbox.Held}, err
	}
	return outbox.DueNow(now), err
}

func (in *Intake) decideAcknowledgement(
	ctx context.Context,
	tx store.Querier,
	sender clientHistory,
	address string,
	now time.Time,
) (outbox.Delivery, error) {
	since := now.Add(-day)
	if in.limitsClients() && len(receivedAfter(sender.thanked, since)) >= limits.AcknowledgementsPerClient {
		return outbox.Delivery{State: outbox.Withheld, Cause: causeClientLimit}, nil
	}
	limit := limits.Acknowledgements
	if in.limitsClients() && sender.hasWrittenAfter(since) {
		limit -= limits.AcknowledgementsForFirstEnquiries
	}
	if spent, err := outbox.CountRecipients(ctx, tx, enquiry.KindAcknowledgement, since, 1); err != nil || spent >= limit {
		return outbox.Delivery{State: outbox.Withheld, Cause: causeDailyLimit}, err
	}
	if toAddress, err := enquiry.CountAcknowledgements(
		ctx,
		tx,
		address,
		since,
	); err != nil ||
		toAddress >= limits.AcknowledgementsPerMailbox {
		return outbox.Delivery{State: outbox.Withheld, Cause: causeMailboxLimit}, err
	}
	return outbox.DueNow(now), nil
}

// limitsClients is false where the operator has said that client addresses mean nothing, as behind an unknown proxy.
func (in *Intake) limitsClients() bool { return in.config.PerHour > 0 }

func (in *Intake) isOverHourlyLimit(sender clientHistory, now time.Time) bool {
	return in.config.PerHour > 0 && len(receivedAfter(sender.hour, now.Add(-time.Hour))) >= in.config.PerHour
}

const (
	maxClients = 10_000
	// Clients with this many enquiries in a day, or more, are equally loud.
	maxRecentEnquiries = limits.NoticesPerClient
)

// clientHistory is what one address has sent lately. It is only in memory, as the privacy policy says.
type clientHistory struct {
	hour    []pastEnquiry // in the last hour
	noticed []pastEnquiry // the last few of the day that got a notice of their own
	thanked []pastEnquiry // those of the day that got an acknowledgement
	latest  []pastEnquiry // the last few of the day
}

type pastEnquiry struct {
	at        time.Time
	reference string
}

func receivedAfter(list []pastEnquiry, start time.Time) []pastEnquiry {
	for len(list) > 0 && !list[0].at.After(start) {
		list = list[1:]
	}
	return list
}

func (c clientHistory) hasWrittenAfter(since time.Time) bool {
	return len(receivedAfter(c.latest, since)) > 0
}

func (c clientHistory) with(e enquiry.Enquiry, now time.Time) clientHistory {
	add := func(list []pastEnquiry, window time.Duration) []pastEnquiry {
		return append(receivedAfter(list, now.Add(-window)), pastEnquiry{now, e.Reference})
	}
	lastFew := func(list []pastEnquiry) []pastEnquiry {
		return slices.Clone(list[max(0, len(list)-maxRecentEnquiries):])
	}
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
func (c clientHistory) rankHeld(ctx context.Context, tx store.Querier) error {
	var references []string
	for _, s := range c.latest {
		references = append(references, s.reference)
	}
	return outbox.SetHeldOrder(ctx, tx, references, len(references))
}
