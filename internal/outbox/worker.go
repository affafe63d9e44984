package outbox

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"time"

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
)

// worker sends the messages of one channel, one at a time.
type worker struct {
	Config
	outbox  *Outbox
	channel Channel
	sender  Sender
	wake    chan struct{}
	alarmed time.Time
}

// run takes messages until running ends, and works on the one in flight until sending does.
func (w *worker) run(running, sending context.Context) {
	for running.Err() == nil {
		w.alarmIfOverdue(sending)
		err := w.sendNext(running, sending)
		if err == nil {
			continue
		}
		if !errors.Is(err, errNothingDue) && running.Err() == nil {
			w.Log.Error("the outbox cannot use its store", "error", err)
		}
		select {
		case <-w.wake:
		case <-time.After(pollEvery):
		case <-running.Done():
		}
	}
}

func (w *worker) alarmIfOverdue(ctx context.Context) {
	now := w.Now()
	if w.channel != Mail || now.Sub(w.alarmed) < overdueAfter {
		return
	}
	if err := w.outbox.Health(ctx); err != nil {
		w.Log.Error("enquiries are not reaching the camp", "cause", err)
		w.alarmed = now
	}
}

// sendNext holds the lock from choosing a message to recording the result, so that
// no other process can choose the same one.
func (w *worker) sendNext(running, sending context.Context) error {
	unlock, err := Lock(running, w.DB, w.channel)
	if err != nil {
		return err
	}
	defer unlock()
	m, after, err := nextDue(running, w.DB, w.channel, w.Now())
	if err != nil {
		return err
	}
	defer w.outbox.announceTry()

	if !m.Expires.IsZero() && w.Now().After(m.Expires) {
		return w.record(sending, m, Delivery{State: Dropped, Attempts: m.Attempts, Cause: "too late to be of use"})
	}
	try, cancel := context.WithTimeout(sending, SendTimeout)
	err = w.sender.Send(try, m)
	cancel()
	if err == nil {
		return w.record(sending, m, Delivery{State: Sent, Attempts: m.Attempts + 1})
	}

	failed, ok := errors.AsType[*mail.Error](err)
	if !ok {
		failed = &mail.Error{Cause: err.Error()}
	}
	now := w.Now()
	if err := w.record(sending, m, afterFailure(m, after, failed, now)); err != nil {
		return err
	}
	if failed.RetryAfter == 0 {
		return nil
	}
	return postpone(sending, w.DB, w.channel, now.Add(min(failed.RetryAfter, longestPause)))
}

// afterFailure never gives up on the owner: whatever was refused, the operator can cure it.
func afterFailure(m Message, after State, failed *mail.Error, now time.Time) Delivery {
	d := Delivery{State: Refused, Attempts: m.Attempts + 1, Cause: failed.Error()}
	switch {
	case failed.Failure == mail.Partial:
		d.State = Sent
		return d
	case failed.Failure == mail.BadRecipient && m.To == Guest && (after == Sent || after == None):
		// While the message before it is refused too, the fault may be in our settings.
		d.State = Undeliverable
		return d
	case failed.Failure == mail.Unavailable:
		d.State = Pending
	}
	d.Next = now.Add(backoff(m.Attempts))
	return d
}

func backoff(earlierTries int) time.Duration {
	limit := min(firstBackoff<<min(earlierTries, 16), longestBackoff)
	return limit/2 + rand.N(limit/2)
}

// record insists, as on a full disk: going on would send the same message again.
func (w *worker) record(sending context.Context, m Message, d Delivery) error {
	log := w.Log.With("reference", m.Reference, string(m.Channel), m.Kind, "attempts", d.Attempts)
	level := slog.LevelInfo
	if d.Cause != "" {
		log, level = log.With("cause", d.Cause), slog.LevelWarn
	}
	log.Log(sending, level, string(m.Channel)+" "+string(d.State))

	for logged := false; ; logged = true {
		err := saveDelivery(context.WithoutCancel(sending), w.DB, m.ID, d)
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
