// Package intake takes a guest's enquiry: it checks it, limits it, stores it and has its mails sent. It knows no HTTP.
package intake

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"camp/content"
	"camp/internal/enquiry"
	"camp/internal/mail"
	"camp/internal/outbox"
	"camp/internal/store"
)

// Config is what an Intake works with.
type Config struct {
	DB      *store.DB
	Outbox  *outbox.Outbox
	PerHour int // stored enquiries from one client; 0 for no limit
	Log     *slog.Logger
	Now     func() time.Time
}

// Intake is safe for concurrent use.
type Intake struct {
	config Config

	mu     sync.Mutex // makes one step of checking a client's allowance, storing and counting
	recent *recentEnquiries
}

// New returns an intake that has counted no client yet.
func New(config Config) *Intake { return &Intake{config: config, recent: newRecentEnquiries()} }

// Submission is a posted form.
type Submission struct {
	Fields  enquiry.Fields
	Trapped bool   // the hidden field was filled in
	Client  string // what its sender is counted by
	Site    *content.Site
	Writer  Writer
}

// Writer words the messages of an enquiry.
type Writer interface {
	Notice(enquiry.Enquiry) (mail.Content, error)
	Acknowledgement(enquiry.Enquiry) (mail.Content, error)
}

// Outcome is what became of a submission.
type Outcome int

// The outcomes. From Waiting on, the enquiry is stored.
const (
	NotStored  Outcome = iota // with an error
	Invalid                   // see Result.Problems
	Trapped                   // by the hidden field
	TooMany                   // from this client
	Waiting                   // a mail has failed, or is still on its way
	Delivered                 // the camp has the notice, and nothing more will be sent
	BadAddress                // the camp has the notice, but the guest's address was refused
)

// Result is what a guest can be told.
type Result struct {
	Outcome   Outcome
	Problems  enquiry.Problems
	Reference string
}

// Submit takes a submission, and waits until its mails have gone, one has failed, or ctx ends.
func (in *Intake) Submit(ctx context.Context, s Submission) (Result, error) {
	if problems := s.Fields.Check(); len(problems) > 0 {
		return Result{Outcome: Invalid, Problems: problems}, nil
	}
	if s.Trapped {
		return Result{Outcome: Trapped}, nil
	}
	// A guest who closes the tab has still sent the enquiry.
	e, err := in.keep(context.WithoutCancel(ctx), s)
	if errors.Is(err, errTooMany) {
		return Result{Outcome: TooMany}, nil
	}
	if err != nil {
		return Result{Outcome: NotStored}, err
	}
	in.config.Outbox.Wake()
	result := Result{Outcome: in.await(ctx, e.Reference), Reference: e.Reference}
	if result.Outcome == BadAddress {
		result.Problems = enquiry.Problems{"email": enquiry.RefusedEmail}
	}
	return result, nil
}

var errTooMany = errors.New("too many enquiries")

// keep stores an enquiry and its messages in one transaction. The same fields within a day are the
// same enquiry: its unsent messages become due instead, and it does not count against the client.
func (in *Intake) keep(ctx context.Context, s Submission) (e enquiry.Enquiry, err error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	now, repeat := in.config.Now(), false
	err = in.config.DB.Transaction(ctx, func(tx store.Querier) (err error) {
		e, err = enquiry.FindSame(ctx, tx, s.Fields, now.Add(-day))
		switch {
		case err == nil:
			repeat = true
			_, err = outbox.Retry(ctx, tx, e.Reference, now)
		case !errors.Is(err, enquiry.ErrNotFound):
		case in.overHourlyLimit(s.Client, now):
			err = errTooMany
		default:
			e, err = add(ctx, tx, s, now)
		}
		return err
	})
	if err != nil {
		return e, err
	}
	in.config.Log.Info("enquiry stored", "reference", e.Reference, "repeat", repeat)
	if repeat {
		return e, nil
	}
	in.recent.add(s.Client, now)
	if e.Acknowledgement.State == outbox.Withheld {
		in.config.Log.Warn("acknowledgement withheld", "reference", e.Reference, "cause", e.Acknowledgement.Cause)
	}
	return e, nil
}

// Status says where a stored enquiry stands, and whether a try is under way or due.
func (in *Intake) Status(ctx context.Context, reference string) (outcome Outcome, trying bool) {
	now := in.config.Now()
	e, err := enquiry.Get(ctx, in.config.DB, reference)
	switch {
	case err != nil:
		return Waiting, false
	case e.Notice.State != outbox.Sent:
		return Waiting, e.Notice.Trying(now)
	case e.Acknowledgement.State == outbox.Undeliverable:
		return BadAddress, false
	case e.Acknowledgement.Next.IsZero():
		return Delivered, false
	}
	return Waiting, e.Acknowledgement.Trying(now)
}

func (in *Intake) await(ctx context.Context, reference string) Outcome {
	for {
		tried := in.config.Outbox.NextTry()
		outcome, trying := in.Status(ctx, reference)
		if !trying {
			return outcome
		}
		select {
		case <-tried:
		case <-time.After(200 * time.Millisecond): // Another process may be the one sending.
		case <-ctx.Done():
			return Waiting
		}
	}
}
