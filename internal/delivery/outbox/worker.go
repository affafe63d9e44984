package outbox

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"camp/internal/delivery/mail"
	"camp/internal/storage/store"
)

const (
	// Other processes and `camp enquiries retry` cannot wake the worker.
	pollEvery = time.Second

	firstBackoff = 4 * time.Second
	// Under the 15 minutes for which Brevo is sure to remember an idempotency key.
	longestBackoff = 10 * time.Minute
	longestPause   = time.Hour

	overdueAfter = 15 * time.Minute
	// A little more than a guest waits for an answer.
	awaitedFor = 10 * time.Second

	// A mail whose confirmation takes longer than this is waited for on the side, with a few others.
	slowAfter = 2 * time.Second
	mostSlow  = 8
)

// worker sends the messages of one channel, one at a time.
type worker struct {
	Config
	outbox    *Outbox
	channel   Channel
	sender    Sender
	wake      chan struct{}
	lastError string // the last one logged

	mu      sync.Mutex
	slow    []string // the keys of those that are waited for on the side
	waiting sync.WaitGroup
}

// run takes messages until running ends, and works on the one in flight until sending does.
func (w *worker) run(running, sending context.Context) {
	defer w.waiting.Wait()
	for running.Err() == nil {
		err := w.sendNext(running, sending)
		if err == nil {
			continue
		}
		if !errors.Is(err, errNothingDue) && running.Err() == nil && err.Error() != w.lastError {
			w.Log.Error("the outbox cannot use its store", "error", err)
		}
		w.lastError = err.Error()
		select {
		case <-w.wake:
		case <-time.After(pollEvery):
		case <-running.Done():
		}
	}
}

// sendNext holds the lock from choosing a message to recording the result, so that
// no other process can choose the same one.
func (w *worker) sendNext(running, sending context.Context) error {
	if w.lastError == errNothingDue.Error() {
		if due, err := anyDue(running, w.DB, w.channel, w.Now()); !due {
			return cmp.Or(err, errNothingDue)
		}
	}
	unlock, err := Lock(running, w.DB, w.channel)
	if err != nil {
		return err
	}
	defer unlock()
	w.mu.Lock()
	slow := slices.Clone(w.slow)
	w.mu.Unlock()
	m, after, err := nextDue(running, w.DB, w.channel, w.Now(), slow)
	if err != nil {
		return err
	}
	defer w.outbox.announceTry()

	if !m.Expires.IsZero() && w.Now().After(m.Expires) {
		m.Delivery = Delivery{State: Dropped, Attempts: m.Attempts, Cause: "too late to be of use"}
		return w.record(sending, m, 0)
	}

	result, isSlow := make(chan *mail.Error, 1), make(chan struct{})
	go func() {
		result <- try(sending, w.sender, m, func() {
			if len(slow) < mostSlow {
				time.AfterFunc(slowAfter, func() { close(isSlow) })
			}
		})
	}()
	select {
	case failed := <-result:
		return w.finish(sending, m, after, failed)
	case <-isSlow:
	}
	err = postpone(sending, w.DB, m.Key, w.Now().Add(mail.ConfirmTimeout))
	w.setSlow(func(keys []string) []string { return append(keys, m.Key) })
	w.waiting.Go(func() {
		_ = w.finish(sending, m, after, <-result) // it fails only when the server stops, and has logged why
		w.setSlow(func(keys []string) []string {
			return slices.DeleteFunc(keys, func(key string) bool { return key == m.Key })
		})
		w.outbox.announceTry()
		w.outbox.Wake()
	})
	return err
}

func (w *worker) setSlow(change func([]string) []string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.slow = change(w.slow)
}

func (w *worker) finish(sending context.Context, m Message, after State, failed *mail.Error) error {
	var pause time.Duration
	if failed != nil {
		pause = min(failed.RetryAfter, longestPause)
	}
	return w.record(sending, afterTry(m, after, failed, w.Now()), pause)
}

func try(ctx context.Context, sender Sender, m Message, handed func()) *mail.Error {
	ctx, cancel := mail.WithSendTimeout(ctx, handed)
	defer cancel()
	err := sender.Send(ctx, m)
	failed, ok := errors.AsType[*mail.Error](err)
	if err != nil && !ok {
		failed = &mail.Error{Cause: err.Error()}
	}
	return failed
}

// afterTry never gives up on the owner: whatever was refused, the operator can cure it.
func afterTry(m Message, after State, failed *mail.Error, now time.Time) Message {
	if failed == nil {
		m.Delivery = Delivery{State: Sent, Attempts: m.Attempts + 1}
		return m
	}
	m.Delivery = Delivery{
		State:    Refused,
		Attempts: m.Attempts + 1,
		Next:     now.Add(backoff(m.Attempts)),
		Cause:    failed.Error(),
	}
	switch {
	case failed.Kind == mail.Partial:
		m.State, m.Next = Sent, time.Time{}
	case failed.Kind == mail.BadRecipient && m.To == Guest && (after == Sent || after == None):
		// While the message before it is refused too, the fault may be in our settings.
		m.State, m.Next = Undeliverable, time.Time{}
	case failed.Kind == mail.Unavailable:
		m.State = Pending
	}
	switch {
	case !failed.SpentID:
		m.inDoubt = true
	case failed.RetryAfter > 0 && m.inDoubt:
		// "Not now" says nothing of the earlier try, which only this ID keeps from arriving twice.
	default:
		m.ID, m.inDoubt = uuid.NewString(), false
	}
	return m
}

func backoff(earlierTries int) time.Duration {
	limit := min(firstBackoff<<min(earlierTries, 16), longestBackoff)
	return limit/2 + rand.N(limit/2)
}

func logTry(log *slog.Logger, m Message) {
	log = log.With("reference", m.Reference, string(m.Channel), m.Kind, "attempts", m.Attempts)
	if what := string(m.Channel) + " " + string(m.State); m.Cause == "" {
		log.Info(what)
	} else {
		log.Warn(what, "cause", m.Cause)
	}
}

// record insists, as on a full disk: going on would send the same message again.
func (w *worker) record(sending context.Context, m Message, pause time.Duration) error {
	logTry(w.Log, m)
	ctx, now := context.WithoutCancel(sending), w.Now()
	for logged := false; ; logged = true {
		err := w.DB.Transaction(ctx, func(tx store.Querier) error {
			if err := saveTry(ctx, tx, m, now); err != nil {
				return err
			}
			if w.channel == Mail && (m.State == Sent || m.State == Undeliverable) {
				return logMail(ctx, tx, m.Kind, w.outbox.RecipientCount(m.To, m.Kind), now)
			}
			if pause == 0 {
				return nil
			}
			return pauseChannel(ctx, tx, w.channel, now.Add(pause))
		})
		if err == nil {
			return nil
		}
		if !logged {
			w.Log.Error("sending rests until the store can be written", "reference", m.Reference, "error", err)
		}
		select {
		case <-time.After(pollEvery):
		case <-sending.Done():
			return err
		}
	}
}
