package intake

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/google/uuid"

	"camp/content"
	"camp/internal/outbox"
	"camp/internal/store"
)

// Watch does what no guest's request sets off: it writes digests, and tells the owner of faults.
type Watch struct {
	Intake  *Intake
	Digests Digests
	Site    func() *content.Site // in the owner's language

	shouts    sync.WaitGroup
	told      map[error]time.Time          // by store.Fault, as the store cannot remember it
	stuck     map[outbox.Channel]time.Time // since when each has been seen overdue
	alarmed   map[outbox.Channel]time.Time // when that was last logged
	announced time.Time                    // when Telegram last heard of held enquiries
	logged    string
}

// Run looks every few seconds, until ctx ends.
func (w *Watch) Run(ctx context.Context) {
	defer w.shouts.Wait()
	for ctx.Err() == nil {
		w.look(ctx)
		select {
		case <-time.After(2 * time.Second):
		case <-ctx.Done():
		}
	}
}

func (w *Watch) look(ctx context.Context) {
	config, site := w.Intake.config, w.Site()
	now := config.Now()
	if w.told == nil {
		w.told, w.stuck, w.alarmed = map[error]time.Time{}, map[outbox.Channel]time.Time{}, map[outbox.Channel]time.Time{}
	}
	w.Intake.Rehearse(ctx)
	fault := w.Intake.Health(ctx)
	if fault != nil {
		w.shoutOnce(ctx, site.Words.Mail, fault, now)
	}
	err := errors.Join(fault, w.announceHeld(ctx, site, now), w.Digests.Add(ctx, site, now, DigestEvery), w.tellOfOutages(ctx, site, now))
	config.Outbox.Wake()
	if err == nil {
		w.logged = ""
	} else if ctx.Err() == nil && err.Error() != w.logged {
		w.logged = err.Error()
		config.Log.Error("the enquiry store has a fault", "error", err)
	}
}

// announceHeld does not wait for the digest, which an outage of mail would hold up.
func (w *Watch) announceHeld(ctx context.Context, site *content.Site, now time.Time) error {
	held := w.Intake.held.Load()
	if held == 0 || now.Sub(w.announced) < DigestEvery {
		return nil
	}
	text := site.Count(site.Words.Mail.DigestPush, int(held))
	err := w.Intake.config.Outbox.TellExcept(ctx, outbox.Mail, "held-"+uuid.NewString(), "", text)
	if err == nil {
		w.Intake.held.Add(-held)
		w.announced = now
	}
	return err
}

// shoutOnce tells of each kind of fault once a day.
func (w *Watch) shoutOnce(ctx context.Context, words content.MailWords, fault error, now time.Time) {
	if kind := store.Fault(fault); now.Sub(w.told[kind]) >= day {
		w.told[kind] = now
		w.shouts.Go(func() {
			ctx, cancel := context.WithTimeout(ctx, day)
			defer cancel()
			w.Intake.config.Outbox.Shout(ctx, words.StoreFaultSubject, words.StoreFaultText.With("cause", fault))
		})
	}
}

// tellOfOutages uses one channel to say, once a day, that the other has stopped. The log hears more often.
func (w *Watch) tellOfOutages(ctx context.Context, site *content.Site, now time.Time) error {
	box, words := w.Intake.config.Outbox, site.Words.Mail
	today := now.In(site.Camp.TimeZone.Location).Format(time.DateOnly)
	for channel, subject := range map[outbox.Channel]string{outbox.Mail: words.MailOutageSubject, outbox.Telegram: words.PushOutageSubject} {
		switch cause := box.Overdue(ctx, channel); {
		case errors.Is(cause, outbox.ErrUnreadable):
			return cause
		case cause == nil:
			delete(w.stuck, channel)
		case w.stuck[channel].IsZero():
			w.stuck[channel] = now // After downtime a message is overdue before the worker has had its turn.
		case now.Sub(w.stuck[channel]) >= time.Minute:
			if now.Sub(w.alarmed[channel]) >= 15*time.Minute {
				w.alarmed[channel] = now
				w.Intake.config.Log.Error("enquiries are not reaching the camp", "channel", channel, "cause", cause)
			}
			if err := box.TellExcept(ctx, channel, "outage-"+today, subject, words.OutageText.With("cause", cause)); err != nil {
				return err
			}
		}
	}
	return nil
}
