package intake

import (
	"context"
	"time"

	"camp/internal/enquiry"
	"camp/internal/outbox"
	"camp/internal/store"
)

// An acknowledgement that comes later than this would only puzzle the guest.
const acknowledgeWithin = 2 * day

// add stores a new enquiry with its messages.
func add(ctx context.Context, tx store.Querier, s Submission, now time.Time) (e enquiry.Enquiry, err error) {
	e = enquiry.New(s.Fields, now)
	e.Notice = outbox.Due(now)
	if e.Acknowledgement, err = acknowledgementDelivery(ctx, tx, e); err != nil {
		return e, err
	}
	e.RaiseFlags(s.Site)
	messages, err := messagesOf(e, s.Writer)
	if err != nil {
		return e, err
	}
	if err := enquiry.Insert(ctx, tx, e); err != nil {
		return e, err
	}
	for _, m := range messages {
		// A full disk ends the transaction, so nothing may run after a failure.
		if err := outbox.Add(ctx, tx, m); err != nil {
			return e, err
		}
	}
	return e, nil
}

func messagesOf(e enquiry.Enquiry, writer Writer) (messages []outbox.Message, err error) {
	notice := mailAbout(e, enquiry.Notice, outbox.Owner, e.Notice)
	if notice.Content, err = writer.Notice(e); err != nil {
		return nil, err
	}
	thanks := mailAbout(e, enquiry.Acknowledgement, outbox.Guest, e.Acknowledgement)
	thanks.After = notice.Key
	thanks.Expires = e.Received.Add(acknowledgeWithin)
	if thanks.State != outbox.Withheld {
		thanks.Content, err = writer.Acknowledgement(e)
	}
	return []outbox.Message{notice, thanks}, err
}

func mailAbout(e enquiry.Enquiry, kind string, to outbox.Recipient, delivery outbox.Delivery) outbox.Message {
	return outbox.Message{
		Key: e.Reference + "-" + kind, Channel: outbox.Mail, To: to, Guest: e.Email,
		Reference: e.Reference, Kind: kind, Created: e.Received, Delivery: delivery,
	}
}
