package intake

import (
	"context"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"camp/internal/enquiry"
	"camp/internal/outbox"
	"camp/internal/store"
)

const day = 24 * time.Hour

// The caps on acknowledgements in any 24 hours, which keep the form from being
// a spam relay, and the causes that a withheld one is given.
const (
	ThanksPerAddress = 3
	ThanksPerDay     = 100

	addressCap = "the cap on acknowledgements to one address was reached"
	dayCap     = "the day's cap on acknowledgements was reached"
)

func acknowledgementDelivery(ctx context.Context, tx store.Querier, e enquiry.Enquiry) (outbox.Delivery, error) {
	all, toAddress, err := enquiry.CountAcknowledged(ctx, tx, e.Email, e.Received.Add(-day))
	switch {
	case all >= ThanksPerDay:
		return outbox.Delivery{State: outbox.Withheld, Cause: dayCap}, err
	case toAddress >= ThanksPerAddress:
		return outbox.Delivery{State: outbox.Withheld, Cause: addressCap}, err
	}
	return outbox.Due(e.Received), err
}

func (in *Intake) overHourlyLimit(client string, now time.Time) bool {
	return in.config.PerHour > 0 && len(in.recent.since(client, now.Add(-time.Hour))) >= in.config.PerHour
}

// recentEnquiries remembers when each client's were stored. It is only in memory, as the privacy policy says.
type recentEnquiries struct {
	times *lru.Cache[string, []time.Time]
}

func newRecentEnquiries() *recentEnquiries {
	const clients = 10_000
	times, _ := lru.New[string, []time.Time](clients) // fails only on a size below 1
	return &recentEnquiries{times}
}

func (r *recentEnquiries) since(client string, start time.Time) []time.Time {
	times, _ := r.times.Get(client)
	return slices.DeleteFunc(slices.Clone(times), func(t time.Time) bool { return !t.After(start) })
}

func (r *recentEnquiries) add(client string, now time.Time) {
	r.times.Add(client, append(r.since(client, now.Add(-time.Hour)), now))
}
