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

const (
	// maxClients is the number of clients whose history is remembered.
	maxClients = 10_000
	// maxRecentEnquiries is the length of the short lists in a clientHistory. All clients with this many enquiries
	// in a day, or more, share the last place in a digest.
	maxRecentEnquiries = limits.NoticesPerClient
)

// clientHistory is what one client, which is an internet address, has sent lately. Each list has the oldest enquiry
// first. The history is kept only in memory, as the privacy policy says, so a restart forgets it.
type clientHistory struct {
	lastHour            []pastEnquiry // All enquiries of the last hour.
	recent              []pastEnquiry // The last few enquiries of the last day.
	withNotice          []pastEnquiry // The last few enquiries of the last day whose notice was not held.
	withAcknowledgement []pastEnquiry // All enquiries of the last day whose acknowledgement was not withheld.
}

type pastEnquiry struct {
	received  time.Time
	reference string
}

func (h clientHistory) countEnquiriesInLastHour(now time.Time) int {
	return len(receivedAfter(h.lastHour, now.Add(-time.Hour)))
}

func (h clientHistory) countNoticesAfter(since time.Time) int {
	return len(receivedAfter(h.withNotice, since))
}

func (h clientHistory) countAcknowledgementsAfter(since time.Time) int {
	return len(receivedAfter(h.withAcknowledgement, since))
}

func (h clientHistory) hasWrittenAfter(since time.Time) bool {
	return len(receivedAfter(h.recent, since)) > 0
}

// with returns the history with a new enquiry added. Each list that gets the enquiry drops those that are too old.
func (h clientHistory) with(e enquiry.Enquiry, now time.Time) clientHistory {
	appendTo := func(list []pastEnquiry, maxAge time.Duration) []pastEnquiry {
		list = receivedAfter(list, now.Add(-maxAge))
		return append(list, pastEnquiry{received: now, reference: e.Reference})
	}
	h.lastHour = appendTo(h.lastHour, time.Hour)
	h.recent = lastFew(appendTo(h.recent, day))
	if e.Notice.State != outbox.Held {
		h.withNotice = lastFew(appendTo(h.withNotice, day))
	}
	if e.Acknowledgement.State != outbox.Withheld {
		h.withAcknowledgement = appendTo(h.withAcknowledgement, day)
	}
	return h
}

// setDigestOrder ranks the client's held notices by the number of the client's recent enquiries. A digest lists the
// lowest rank first, so a guest who wrote once comes before a client who sent a flood.
func (h clientHistory) setDigestOrder(ctx context.Context, tx store.Querier) error {
	var references []string
	for _, past := range h.recent {
		references = append(references, past.reference)
	}
	rank := len(references)
	return outbox.SetHeldOrder(ctx, tx, references, rank)
}

func receivedAfter(list []pastEnquiry, since time.Time) []pastEnquiry {
	for len(list) > 0 && !list[0].received.After(since) {
		list = list[1:]
	}
	return list
}

func lastFew(list []pastEnquiry) []pastEnquiry {
	start := max(0, len(list)-maxRecentEnquiries)
	return slices.Clone(list[start:])
}
