// Package outbox stores enquiries and sends their mails until they have gone.
package outbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"camp/internal/enquiry"
	"camp/internal/mail"
)

// Config is what an Outbox works with.
type Config struct {
	Store     *enquiry.Store
	Sender    mail.Sender
	Retention time.Duration // how long enquiries are kept; 0 is for ever
	Folder    mail.Folder   // where .eml copies of purged enquiries may lie
	Log       *slog.Logger
	Now       func() time.Time
}

// Addresses gives the sender of every mail and the recipients of notices. It is
// asked before each try, because an edit to the site can change them.
type Addresses func() (from mail.Address, inbox []string)

// Outbox is the one worker that sends mail, and the way to hand it an enquiry.
type Outbox struct {
	config Config
	wake   chan struct{}

	mu      sync.Mutex
	changed chan struct{} // closed and replaced after each try
}

// New returns an outbox that stores enquiries, and sends once it is started.
func New(config Config) *Outbox {
	return &Outbox{config: config, wake: make(chan struct{}, 1), changed: make(chan struct{})}
}

// Start begins sending, first of all whatever an earlier run left unsent. The
// function it returns stops the worker: it lets the mail in flight finish, or
// leaves it for the next start when the deadline ends first.
func (o *Outbox) Start(addresses Addresses) (stop func(deadline context.Context)) {
	sending, abandon := context.WithCancel(context.Background())
	running, takeNoMore := context.WithCancel(sending)
	if _, err := o.config.Store.RetryAll(running, o.config.Now()); err != nil {
		o.config.Log.Error("unsent mail keeps its old schedule", "error", err)
	}
	var worker sync.WaitGroup
	worker.Go(func() { o.run(running, sending, addresses) })
	return func(deadline context.Context) {
		takeNoMore()
		defer context.AfterFunc(deadline, abandon)()
		worker.Wait()
	}
}

// Demo reports that mail only goes to files.
func (o *Outbox) Demo() bool {
	_, files := o.config.Sender.(mail.Folder)
	return files
}

// Submit stores an enquiry, unless it is a repeat, and has its mails sent.
func (o *Outbox) Submit(ctx context.Context, f enquiry.Fields, compose enquiry.Compose) (reference string, isNew bool, err error) {
	// A guest who closes the tab has still sent the enquiry.
	e, isNew, err := o.config.Store.Add(context.WithoutCancel(ctx), f, o.config.Now(), compose)
	if err != nil {
		return "", false, err
	}
	o.config.Log.InfoContext(ctx, "enquiry stored", "reference", e.Reference, "repeat", !isNew)
	if isNew && e.Acknowledgement.State == enquiry.Withheld {
		o.config.Log.WarnContext(ctx, "acknowledgement withheld", "reference", e.Reference, "cause", e.Acknowledgement.Cause)
	}
	select {
	case o.wake <- struct{}{}:
	default:
	}
	return e.Reference, isNew, nil
}

// Result is what a guest can be told of their enquiry.
type Result int

const (
	// Waiting means that a mail has failed or is still on its way.
	Waiting Result = iota
	// Delivered means that the camp has the notice and nothing more will be sent.
	Delivered
	// BadAddress means that the camp has the notice but the guest's address was refused.
	BadAddress
)

// Result says where an enquiry stands, and whether a try is under way or due.
func (o *Outbox) Result(ctx context.Context, reference string) (result Result, trying bool) {
	now := o.config.Now()
	e, err := o.config.Store.Get(ctx, reference)
	switch {
	case err != nil:
		return Waiting, false
	case e.Notice.State != enquiry.Sent:
		return Waiting, !e.Notice.Next.After(now)
	case e.Acknowledgement.State == enquiry.Undeliverable:
		return BadAddress, false
	case e.Acknowledgement.Next.IsZero():
		return Delivered, false
	}
	return Waiting, !e.Acknowledgement.Next.After(now)
}

// Await waits until an enquiry's mails have gone, one has failed, or ctx ends.
func (o *Outbox) Await(ctx context.Context, reference string) Result {
	for {
		o.mu.Lock()
		changed := o.changed
		o.mu.Unlock()
		result, trying := o.Result(ctx, reference)
		if !trying {
			return result
		}
		select {
		case <-changed:
		case <-time.After(200 * time.Millisecond): // Another process may be the one sending.
		case <-ctx.Done():
			return Waiting
		}
	}
}

func (o *Outbox) announce() {
	o.mu.Lock()
	defer o.mu.Unlock()
	close(o.changed)
	o.changed = make(chan struct{})
}

// Health explains why enquiries are not reaching the camp, or returns nil. The
// text may be shown in public.
func (o *Outbox) Health(ctx context.Context) error {
	e, err := o.config.Store.OldestUnnoticed(ctx)
	if errors.Is(err, enquiry.ErrNotFound) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("the enquiry store cannot be read: %w", err)
	}
	if age := o.config.Now().Sub(e.Received); age >= overdueAfter {
		return fmt.Errorf("an enquiry's notice has been undelivered for %d minutes: %s",
			int(age.Minutes()), cmp.Or(e.Notice.Cause, "no try has been recorded"))
	}
	return nil
}
