// Package intake takes a guest's enquiry: it checks it, limits it, stores it and has its mails sent. It knows no HTTP.
package intake

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/internal/delivery/outbox"
	"camp/internal/delivery/telegram"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
)

// Config is what an Intake works with.
type Config struct {
	DB      *store.DB
	Outbox  *outbox.Outbox
	PerHour int // stored enquiries from one client; 0 for no limit, and no share of the notices either
	PerDay  int // single notices; 0 for no limit, and no digests
	// FromInbox reports whether the camp's mail is sent from the address that reads it. It may be nil.
	FromInbox func(*content.Site) bool
	Log       *slog.Logger
	Now       func() time.Time
}

// Intake is safe for concurrent use.
type Intake struct {
	config Config

	mu      sync.Mutex // makes one step of checking a client's allowance, storing and counting
	clients *lru.Cache[string, clientHistory]

	storeFailure    atomic.Pointer[error]     // why the last enquiry or rehearsal was not stored
	rateLimitedAt   atomic.Pointer[time.Time] // when somebody last was
	unannouncedHeld atomic.Int64              // enquiries left for a digest, of which Telegram has not been told
}

// New returns an intake that has counted no client yet.
func New(config Config) *Intake {
	clients, _ := lru.New[string, clientHistory](maxClients) // fails only on a size below 1
	return &Intake{config: config, clients: clients}
}

// Submission is a posted form.
type Submission struct {
	Fields         enquiry.Fields
	FilledHoneypot bool          // the hidden field was filled in
	Client         string        // what its sender is counted by
	Earlier        string        // the reference of the first enquiry in the sender's session
	Corrects       string        // the reference of an enquiry whose address was refused, if the form came back for that
	Site           *content.Site // in the guest's language
	Writer         Writer        // of that site
}

// Writer words the messages of an enquiry: the acknowledgement in the guest's language, the others in the owner's.
type Writer interface {
	Notice(enquiry.Enquiry) (mail.Content, error)
	Acknowledgement(enquiry.Enquiry) (mail.Content, error)
	TelegramNotice(enquiry.Enquiry) telegram.Message
}

// Outcome is what became of a submission.
type Outcome int

// The outcomes. From Waiting on, the enquiry is stored.
const (
	NotStored  Outcome = iota // with an error
	Invalid                   // see Result.Problems
	Trapped                   // by the hidden field
	TooMany                   // from this client
	Waiting                   // the camp has not been reached yet
	Delivered                 // the camp has it on some channel, or will get it in a digest
	BadAddress                // the camp has it, but the guest's address was refused
)

// Result is what a guest can be told.
type Result struct {
	Outcome     Outcome
	FieldErrors enquiry.FieldErrors
	Reference   string
}

// Submit takes a submission, and waits until its mails have gone, one has failed, or ctx ends.
func (in *Intake) Submit(ctx context.Context, s Submission) (Result, error) {
	if problems := s.Fields.Validate(); len(problems) > 0 {
		return Result{Outcome: Invalid, FieldErrors: problems}, nil
	}
	if s.FilledHoneypot {
		return Result{Outcome: Trapped}, nil
	}
	// A guest who closes the tab has still sent the enquiry.
	e, err := in.storeSubmission(context.WithoutCancel(ctx), s)
	if errors.Is(err, errTooMany) {
		in.rateLimitedAt.Store(new(in.config.Now()))
		return Result{Outcome: TooMany}, nil
	}
	if err != nil {
		in.storeFailure.Store(&err)
		return Result{Outcome: NotStored}, err
	}
	in.config.Outbox.Wake()
	return Result{Outcome: in.waitForDelivery(ctx, e.Reference), Reference: e.Reference}, nil
}

var errTooMany = errors.New("too many enquiries")

// storeSubmission stores an enquiry and its messages in one transaction. The same fields within a day are the
// same enquiry: its unsent mails are hurried instead, and it does not count against the client.
func (in *Intake) storeSubmission(ctx context.Context, s Submission) (e enquiry.Enquiry, err error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	now, repeat := in.config.Now(), false
	sender, _ := in.clients.Get(s.Client)
	err = in.config.DB.DurableTransaction(ctx, func(tx store.Querier) (err error) {
		e, err = enquiry.FindDuplicate(ctx, tx, s.Fields, now.Add(-day))
		switch {
		case err == nil:
			repeat = true
			return outbox.RetryForGuest(ctx, tx, e.Reference, now)
		case !errors.Is(err, enquiry.ErrNotFound):
			return err
		case in.isOverHourlyLimit(sender, now):
			return errTooMany
		}
		if e, err = in.addEnquiry(ctx, tx, s, sender, now); err != nil {
			return err
		}
		sender = sender.with(e, now)
		return sender.rankHeld(ctx, tx)
	})
	if err != nil {
		return e, err
	}
	in.config.Log.Info("enquiry stored", "reference", e.Reference, "repeat", repeat)
	if repeat {
		return e, nil
	}
	in.storeFailure.Store(nil)
	in.clients.Add(s.Client, sender)
	if e.Notice.State == outbox.Held {
		in.unannouncedHeld.Add(1)
	}
	if e.Acknowledgement.State == outbox.Withheld {
		in.config.Log.Warn("acknowledgement withheld", "reference", e.Reference, "cause", e.Acknowledgement.Cause)
	}
	return e, nil
}

// Status says where a stored enquiry stands, and whether a try is under way or due. It is NotStored for an unknown reference.
func (in *Intake) Status(ctx context.Context, reference string) (outcome Outcome, trying bool) {
	now := in.config.Now()
	e, err := enquiry.Get(ctx, in.config.DB, reference)
	switch notice := e.Notice.State; {
	case errors.Is(err, enquiry.ErrNotFound):
		return NotStored, false
	case err != nil:
		return Waiting, false
	case notice != outbox.Sent && notice != outbox.Held:
		push := outbox.DeliveryOf(ctx, in.config.DB, e.Reference+"-"+enquiry.KindTelegramNotice)
		if push.State == outbox.Sent {
			return Delivered, e.Notice.IsBeingTried(now)
		}
		return Waiting, e.Notice.IsBeingTried(now) || push.IsBeingTried(now)
	case e.Acknowledgement.State == outbox.Undeliverable:
		return BadAddress, false
	}
	return Delivered, e.Acknowledgement.IsBeingTried(now)
}

func (in *Intake) waitForDelivery(ctx context.Context, reference string) Outcome {
	for {
		tried := in.config.Outbox.NextTry()
		outcome, trying := in.Status(context.WithoutCancel(ctx), reference)
		if !trying || ctx.Err() != nil {
			return max(outcome, Waiting)
		}
		select {
		case <-tried:
		case <-time.After(200 * time.Millisecond): // Another process may be the one sending.
		case <-ctx.Done():
		}
	}
}
