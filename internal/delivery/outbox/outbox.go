package outbox

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"camp/internal/storage/store"
)

// Sender delivers the messages of one channel. If its error is a *mail.Error, that says what kind of failure it was.
// Any other error counts as mail.Unavailable.
type Sender interface {
	Send(ctx context.Context, m Message) error
}

// Config holds the dependencies of an Outbox.
type Config struct {
	DB      *store.DB
	Senders map[Channel]Sender
	Log     *slog.Logger
	Now     func() time.Time
}

// Outbox sends the stored messages. It has one worker for each channel, so that an outage of one channel never delays
// another.
type Outbox struct {
	config  Config
	workers []*worker

	mu        sync.Mutex
	attempted chan struct{} // It is closed and replaced after each attempt. See NextAttempt.
}

// New returns an outbox, which sends nothing until Start is called.
func New(config Config) *Outbox {
	o := &Outbox{config: config, attempted: make(chan struct{})}
	for channel, sender := range config.Senders {
		o.workers = append(o.workers, &worker{
			Config:  config,
			outbox:  o,
			channel: channel,
			sender:  sender,
			wake:    make(chan struct{}, 1),
		})
	}
	return o
}

// Start starts the workers, and makes every message due that an earlier run left unsent.
//
// The returned function stops the workers. It waits for the messages that are being sent. If the deadline ends first,
// it cancels them, and they are retried after the next start.
func (o *Outbox) Start() (stop func(deadline context.Context)) {
	sendCtx, cancelSends := context.WithCancel(context.Background())
	runCtx, stopTakingMessages := context.WithCancel(sendCtx)
	if _, err := RetryAll(runCtx, o.config.DB, o.config.Now()); err != nil {
		o.config.Log.Error("unsent messages cannot be made due now, so they wait for their planned retry", "error", err)
	}
	var workers sync.WaitGroup
	for _, w := range o.workers {
		workers.Go(func() { w.run(runCtx, sendCtx) })
	}
	return func(deadline context.Context) {
		stopTakingMessages()
		stopWatchingDeadline := context.AfterFunc(deadline, cancelSends)
		defer stopWatchingDeadline()
		workers.Wait()
	}
}

// Wake makes the workers look for new messages now, and not only at their next poll.
func (o *Outbox) Wake() {
	for _, w := range o.workers {
		select {
		case w.wake <- struct{}{}:
		default:
		}
	}
}

// NextAttempt returns a Go channel that is closed when this process has made its next attempt to send any message.
func (o *Outbox) NextAttempt() <-chan struct{} {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.attempted
}

func (o *Outbox) announceAttempt() {
	o.mu.Lock()
	defer o.mu.Unlock()
	close(o.attempted)
	o.attempted = make(chan struct{})
}

// HasChannel reports whether a channel is set up.
func (o *Outbox) HasChannel(channel Channel) bool { return o.config.Senders[channel] != nil }

// RecipientCount returns the number of addresses to which a mail of this kind would go now.
func (o *Outbox) RecipientCount(to Recipient, kind string) int {
	if mailSender, ok := o.config.Senders[Mail].(MailSender); ok {
		return len(mailSender.recipients(Message{To: to, Kind: kind}))
	}
	return 1
}
