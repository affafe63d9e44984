package outbox

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"time"

	"camp/internal/enquiry"
	"camp/internal/mail"
)

// SendTimeout bounds one try.
const SendTimeout = 15 * time.Second

const (
	// Other processes and `camp enquiries retry` cannot wake the worker.
	pollEvery = time.Second

	firstBackoff = 4 * time.Second
	// Under the 15 minutes for which Brevo is sure to remember an idempotency key.
	longestBackoff = 10 * time.Minute
	longestPause   = time.Hour

	overdueAfter = 15 * time.Minute
	staleAfter   = 48 * time.Hour
)

// run takes mail until running ends, and works on the one in flight until sending does.
func (o *Outbox) run(running, sending context.Context, addresses Addresses) {
	var alarmed, purged time.Time
	for running.Err() == nil {
		now := o.config.Now()
		if now.Sub(alarmed) >= overdueAfter {
			if err := o.Health(sending); err != nil {
				o.config.Log.Error("enquiries are not reaching the camp", "cause", err)
				alarmed = now
			}
		}
		if o.config.Retention > 0 && now.Sub(purged) >= time.Hour {
			o.purge(sending, now.Add(-o.config.Retention))
			purged = now
		}

		err := o.sendNext(running, sending, addresses)
		if err == nil {
			continue
		}
		if !errors.Is(err, enquiry.ErrNotFound) && running.Err() == nil {
			o.config.Log.Error("the outbox cannot use its store", "error", err)
		}
		select {
		case <-o.wake:
		case <-time.After(pollEvery):
		case <-running.Done():
		}
	}
}

// sendNext holds the lock from choosing a mail to recording the result, so that
// no other process can choose the same one.
func (o *Outbox) sendNext(running, sending context.Context, addresses Addresses) error {
	store := o.config.Store
	unlock, err := store.LockSending(running)
	if err != nil {
		return err
	}
	defer unlock()
	m, err := store.NextDue(running, o.config.Now())
	if err != nil {
		return err
	}
	defer o.announce()

	if m.Kind == enquiry.Acknowledgement && o.config.Now().Sub(m.Enquiry.Received) > staleAfter {
		return o.record(sending, m, enquiry.Delivery{State: enquiry.Dropped, Attempts: m.Attempts, Cause: "more than two days late"})
	}
	try, cancel := context.WithTimeout(sending, SendTimeout)
	err = o.config.Sender.Send(try, addresses.on(m))
	cancel()
	if err == nil {
		return o.record(sending, m, enquiry.Delivery{State: enquiry.Sent, Attempts: m.Attempts + 1})
	}

	failed := &mail.Error{Cause: err.Error()}
	errors.As(err, &failed)
	now := o.config.Now()
	if err := o.record(sending, m, afterFailure(m, failed, now)); err != nil || failed.RetryAfter == 0 {
		return err
	}
	return store.Postpone(sending, now.Add(min(failed.RetryAfter, longestPause)))
}

func (a Addresses) on(m enquiry.Mail) mail.Message {
	from, inbox := a()
	message := mail.Message{
		Content: m.Content, ID: m.ID, Label: m.Enquiry.Reference + "-" + string(m.Kind),
		Date: m.Enquiry.Received, From: from,
	}
	if m.Kind == enquiry.Notice {
		message.To, message.ReplyTo = inbox, m.Enquiry.Address()
	} else {
		message.To = []string{m.Enquiry.Address()}
	}
	return message
}

// afterFailure never gives up on a notice: whatever was refused, the operator can cure it.
func afterFailure(m enquiry.Mail, failed *mail.Error, now time.Time) enquiry.Delivery {
	d := enquiry.Delivery{State: enquiry.Refused, Attempts: m.Attempts + 1, Cause: failed.Error()}
	switch {
	case failed.Failure == mail.Partial:
		d.State = enquiry.Sent
		return d
	case failed.Failure == mail.BadRecipient && m.Enquiry.Notice.State == enquiry.Sent:
		// Only the notice's success proves that the fault is not in our settings.
		d.State = enquiry.Undeliverable
		return d
	case failed.Failure == mail.Unavailable:
		d.State = enquiry.Pending
	}
	d.Next = now.Add(backoff(m.Attempts))
	return d
}

func backoff(earlierTries int) time.Duration {
	limit := min(firstBackoff<<min(earlierTries, 16), longestBackoff)
	return limit/2 + rand.N(limit/2)
}

// record insists, as on a full disk: going on would send the same mail again.
func (o *Outbox) record(sending context.Context, m enquiry.Mail, d enquiry.Delivery) error {
	log := o.config.Log.With("reference", m.Enquiry.Reference, "mail", m.Kind, "attempts", d.Attempts)
	level := slog.LevelInfo
	if d.Cause != "" {
		log, level = log.With("cause", d.Cause), slog.LevelWarn
	}
	log.Log(sending, level, "mail "+string(d.State))

	for logged := false; ; logged = true {
		err := o.config.Store.Record(context.WithoutCancel(sending), m.ID, d)
		if err == nil {
			return nil
		}
		if !logged {
			log.Error("sending rests until the store can be written", "error", err)
		}
		select {
		case <-time.After(pollEvery):
		case <-sending.Done():
			return err
		}
	}
}

func (o *Outbox) purge(ctx context.Context, before time.Time) {
	references, err := o.config.Store.Purge(ctx, before)
	if len(references) > 0 {
		err = errors.Join(err, o.config.Folder.Remove(references))
		o.config.Log.Info("old enquiries purged", "count", len(references))
	}
	if err != nil {
		o.config.Log.Error("purging old enquiries failed", "error", err)
	}
}
