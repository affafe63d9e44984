// Package outbox keeps messages in the database and sends each until it has gone. It knows no enquiry.
package outbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"camp/internal/storage/store"
)

// Sender delivers the messages of one channel. A *mail.Error says how far a failure reaches.
type Sender interface {
	Send(ctx context.Context, m Message) error
}

// Config is what an Outbox works with.
type Config struct {
	DB      *store.DB
	Senders map[Channel]Sender
	Log     *slog.Logger
	Now     func() time.Time
}

// Outbox has one worker for each channel, so that an outage of one never delays another.
type Outbox struct {
	config  Config
	workers []*worker

	mu    sync.Mutex
	tried chan struct{} // closed and replaced after each try
}

// New returns an outbox that sends once it is started.
func New(config Config) *Outbox {
	o := &Outbox{config: config, tried: make(chan struct{})}
	for channel, sender := range config.Senders {
		o.workers = append(
			o.workers,
			&worker{Config: config, outbox: o, channel: channel, sender: sender, wake: make(chan struct{}, 1)},
		)
	}
	return o
}

// Start begins sending, first of all whatever an earlier run left unsent. The
// function it returns stops the workers: it lets the messages in flight finish, or
// leaves them for the next start when the deadline ends first.
func (o *Outbox) Start() (stop func(deadline context.Context)) {
	sending, abandon := context.WithCancel(context.Background())
	running, takeNoMore := context.WithCancel(sending)
	if _, err := RetryAll(running, o.config.DB, o.config.Now()); err != nil {
		o.config.Log.Error("unsent mail keeps its old schedule", "error", err)
	}
	var workers sync.WaitGroup
	for _, w := range o.workers {
		workers.Go(func() { w.run(running, sending) })
	}
	return func(deadline context.Context) {
		takeNoMore()
		defer context.AfterFunc(deadline, abandon)()
		workers.Wait()
	}
}

// Wake has the workers look for new messages now, not at their next poll.
func (o *Outbox) Wake() {
	for _, w := range o.workers {
		select {
		case w.wake <- struct{}{}:
		default:
		}
	}
}

// NextTry returns a channel that is closed when this process has next tried a message.
func (o *Outbox) NextTry() <-chan struct{} {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.tried
}

func (o *Outbox) announceTry() {
	o.mu.Lock()
	defer o.mu.Unlock()
	close(o.tried)
	o.tried = make(chan struct{})
}

// HasChannel reports whether a channel is set up.
func (o *Outbox) HasChannel(channel Channel) bool { return o.config.Senders[channel] != nil }

// RecipientCount is how many addresses a mail of some kind would now go to.
func (o *Outbox) RecipientCount(to Recipient, kind string) int {
	if mailer, ok := o.config.Senders[Mail].(MailSender); ok {
		return len(mailer.recipients(Message{To: to, Kind: kind}))
	}
	return 1
}

// Health explains why messages are not reaching the owner, or returns nil. The text may be shown in public.
func (o *Outbox) Health(ctx context.Context) error {
	return cmp.Or(o.ChannelHealth(ctx, Mail), o.ChannelHealth(ctx, Telegram))
}

// ErrUnreadable is what Overdue wraps when it cannot tell.
var ErrUnreadable = errors.New("the enquiry store cannot be read")

// ChannelHealth is Health for one channel.
func (o *Outbox) ChannelHealth(ctx context.Context, channel Channel) error {
	if !o.HasChannel(channel) {
		return nil
	}
	m, err := oldestUnsent(ctx, o.config.DB, channel)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnreadable, err)
	}
	age := o.config.Now().Sub(m.Created)
	if m.Created.IsZero() || age < overdueAfter {
		return nil
	}
	what := "an enquiry's notice"
	if channel == Telegram {
		what = "a Telegram message"
	} else if m.Kind == Alert {
		what = "a mail to the owner"
	}
	return fmt.Errorf(
		"%s has been undelivered for %d minutes: %s",
		what,
		int(age.Minutes()),
		cmp.Or(m.Cause, "no try has been recorded"),
	)
}
