package intake

import (
	"context"
	"time"

	"camp/internal/enquiry"
	"camp/internal/outbox"
	"camp/internal/store"
)

// add stores a new enquiry with its messages.
func (in *Intake) add(ctx context.Context, tx store.Querier, s Submission, sender client, now time.Time) (e enquiry.Enquiry, err error) {
	e = enquiry.New(s.Fields, now)
	e.Language = string(s.Site.Camp.Language)
	e.IdentifyTent(s.Site)
	e.Estimate = enquiry.Quotes(e.Price(s.Site, s.Site.Today(now)))
	e.FromInbox = in.config.FromInbox != nil && in.config.FromInbox(s.Site)
	if e.Follows, err = enquiry.FirstSince(ctx, tx, e.Email, s.Earlier, now.Add(-day)); err != nil {
		return e, err
	}
	if e.Notice, err = in.noticeDelivery(ctx, tx, sender, now); err != nil {
		return e, err
	}
	if e.Acknowledgement, err = in.acknowledgementDelivery(ctx, tx, sender, e); err != nil {
		return e, err
	}
	e.RaiseFlags(s.Site)
	messages, err := in.messagesOf(e, s.Writer)
	if err != nil {
		return e, err
	}
	return e, insert(ctx, tx, e, messages...)
}

func insert(ctx context.Context, tx store.Querier, e enquiry.Enquiry, messages ...outbox.Message) error {
	if err := enquiry.Insert(ctx, tx, e); err != nil {
		return err
	}
	for _, m := range messages {
		// A full disk ends the transaction, so nothing may run after a failure.
		if err := outbox.Add(ctx, tx, m); err != nil {
			return err
		}
	}
	return nil
}

func (in *Intake) messagesOf(e enquiry.Enquiry, writer Writer) (messages []outbox.Message, err error) {
	notice := about(e, enquiry.Notice, outbox.Owner, e.Notice)
	thanks := about(e, enquiry.Acknowledgement, outbox.Guest, e.Acknowledgement)
	thanks.After, thanks.Expires = notice.Key, e.Received.Add(outbox.UsefulFor)
	if thanks.State != outbox.Withheld {
		thanks.Content, err = writer.Acknowledgement(e)
	}
	if notice.State == outbox.Held || err != nil {
		return []outbox.Message{notice, thanks}, err
	}
	notice.Content, err = writer.Notice(e)
	messages = []outbox.Message{notice, thanks}
	if in.config.Outbox.Has(outbox.Telegram) {
		m, words := about(e, enquiry.Push, outbox.Owner, e.Notice), writer.Push(e)
		m.Channel, m.Text, m.Button, m.Expires = outbox.Telegram, words.Text, words.Button, e.Received.Add(outbox.UsefulFor)
		messages = append(messages, m)
	}
	return messages, err
}

func about(e enquiry.Enquiry, kind string, to outbox.Recipient, delivery outbox.Delivery) outbox.Message {
	return outbox.Message{
		Key: e.Reference + "-" + kind, Channel: outbox.Mail, To: to, Guest: e.Email,
		Reference: e.Reference, Kind: kind, Created: e.Received, Delivery: delivery, Awaited: true,
	}
}
