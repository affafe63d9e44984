package outbox

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"camp/internal/delivery/mail"
	"camp/internal/storage/store"
)

const (
	// pollInterval is how often an idle worker looks for messages. It has to poll, because other processes, such as
	// `camp enquiries retry`, cannot wake it.
	pollInterval = time.Second

	// maxPause is the longest pause that a provider can ask for.
	maxPause = time.Hour

	// If a server takes longer than slowAfter to confirm a mail, the worker waits for the confirmation in the
	// background and goes on to the next message. It does so for at most maxSlowSends mails at a time.
	slowAfter    = 2 * time.Second
	maxSlowSends = 8
)

// worker sends the messages of one channel, one at a time.
type worker struct {
	Config
	outbox  *Outbox
	channel Channel
	sender  Sender
	wake    chan struct{}
	// lastError is the text of the most recent error of sendNext. An error that repeats is logged only once.
	lastError string

	mu        sync.Mutex
	slowKeys  []string // These are the keys of the mails whose confirmations are waited for in the background.
	slowSends sync.WaitGroup
}

// run sends messages until runCtx ends. A send that is under way then goes on until sendCtx ends.
func (w *worker) run(runCtx, sendCtx context.Context) {
	defer w.slowSends.Wait()
	for runCtx.Err() == nil {
		err := w.sendNext(runCtx, sendCtx)
		if err == nil {
			continue
		}
		isFailure := !errors.Is(err, errNothingDue) && runCtx.Err() == nil
		if isFailure && err.Error() != w.lastError {
			w.Log.Error("the outbox cannot use the database, and sends nothing until it can", "error", err)
		}
		w.lastError = err.Error()
		select {
		case <-w.wake:
		case <-time.After(pollInterval):
		case <-runCtx.Done():
		}
	}
}

// sendNext makes one attempt to send the next message that is due. It returns errNothingDue if there is none. A failed
// attempt is no error here, because it is recorded in the message.
func (w *worker) sendNext(runCtx, sendCtx context.Context) error {
	// An idle worker runs one cheap query before it takes the lock.
	wasIdle := w.lastError == errNothingDue.Error()
	if wasIdle {
		isDue, err := isAnyDue(runCtx, w.DB, w.channel, w.Now())
		if err != nil {
			return err
		}
		if !isDue {
			return errNothingDue
		}
	}

	// The lock is held from choosing a message until its result is stored, so that no other process can choose it too.
	unlock, err := Lock(runCtx, w.DB, w.channel)
	if err != nil {
		return err
	}
	defer unlock()

	slowKeys := w.copySlowKeys()
	due, err := nextDue(runCtx, w.DB, w.channel, w.Now(), slowKeys)
	if err != nil {
		return err
	}
	defer w.outbox.announceAttempt()

	if due.hasExpired(w.Now()) {
		return w.drop(sendCtx, due.Message)
	}
	mayWaitInBackground := len(slowKeys) < maxSlowSends
	return w.send(sendCtx, due, mayWaitInBackground)
}

// drop gives up on a message that has expired.
func (w *worker) drop(ctx context.Context, m Message) error {
	m.Delivery = Delivery{State: Dropped, Attempts: m.Attempts, Cause: "too late to be of use"}
	const noPause = 0
	return w.record(ctx, m, noPause)
}

// send makes one attempt, and records its result. It returns early if the server is slow to confirm the mail.
func (w *worker) send(ctx context.Context, due dueMessage, mayWaitInBackground bool) error {
	becameSlow := make(chan struct{})
	onHandOver := func() {
		if mayWaitInBackground {
			time.AfterFunc(slowAfter, func() { close(becameSlow) })
		}
	}
	result := make(chan *mail.Error, 1)
	go func() { result <- attemptSend(ctx, w.sender, due.Message, onHandOver) }()

	select {
	case failure := <-result:
		return w.recordResult(ctx, due, failure)
	case <-becameSlow:
		return w.waitInBackground(ctx, due, result)
	}
}

// waitInBackground records the result of a slow attempt when it arrives. Until then, no worker picks the message again.
func (w *worker) waitInBackground(ctx context.Context, due dueMessage, result <-chan *mail.Error) error {
	// The result has to be recorded even if postpone fails, so its error is returned only at the end.
	err := postpone(ctx, w.DB, due.Key, w.Now().Add(mail.ConfirmTimeout))
	w.addSlowKey(due.Key)
	w.slowSends.Go(func() {
		failure := <-result
		_ = w.recordResult(ctx, due, failure) // This fails only when the server stops, and has then logged why.
		w.removeSlowKey(due.Key)
		w.outbox.announceAttempt()
		w.outbox.Wake()
	})
	return err
}

func (w *worker) copySlowKeys() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.slowKeys)
}

func (w *worker) addSlowKey(key string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.slowKeys = append(w.slowKeys, key)
}

func (w *worker) removeSlowKey(key string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.slowKeys = slices.DeleteFunc(w.slowKeys, func(other string) bool { return other == key })
}

// recordResult logs and stores the result of an attempt. The failure is nil if the attempt has succeeded.
func (w *worker) recordResult(ctx context.Context, due dueMessage, failure *mail.Error) error {
	var pause time.Duration
	if failure != nil {
		pause = min(failure.RetryAfter, maxPause)
	}
	return w.record(ctx, applyResult(due, failure, w.Now()), pause)
}

// record logs and stores a message's new state. If the database cannot be written, as on a full disk, record retries
// until ctx ends. The worker must not go on meanwhile, because it would send the same message again.
func (w *worker) record(ctx context.Context, m Message, pause time.Duration) error {
	logAttempt(w.Log, m)
	now := w.Now()
	hasLoggedFailure := false
	for {
		// The result is stored even while the server is stopping.
		err := w.save(context.WithoutCancel(ctx), m, pause, now)
		if err == nil {
			return nil
		}
		if !hasLoggedFailure {
			const message = "the outbox cannot store the result of an attempt, and sends nothing until it can"
			w.Log.Error(message, "reference", m.Reference, "error", err)
			hasLoggedFailure = true
		}
		select {
		case <-time.After(pollInterval):
		case <-ctx.Done():
			return err
		}
	}
}

// save stores a message's new state in one transaction with what follows from it: either the mail counts towards the
// daily limits, or the channel is paused.
func (w *worker) save(ctx context.Context, m Message, pause time.Duration, now time.Time) error {
	return w.DB.Transaction(ctx, func(tx store.Querier) error {
		if err := saveAttempt(ctx, tx, m, now); err != nil {
			return err
		}
		if w.channel == Mail && hasFinalAnswer(m.State) {
			recipients := w.outbox.RecipientCount(m.To, m.Kind)
			return countTowardsLimits(ctx, tx, m.Kind, recipients, now)
		}
		if pause == 0 {
			return nil
		}
		return pauseChannel(ctx, tx, w.channel, now.Add(pause))
	})
}
