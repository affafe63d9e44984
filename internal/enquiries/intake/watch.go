package intake

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"camp/content"
	"camp/internal/delivery/alert"
	"camp/internal/delivery/limits"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
)

// Watch does what no guest's request sets off: it writes digests, and looks for what the owner must be told.
type Watch struct {
	Intake  *Intake
	Digests Digests
	Site    func() *content.Site // in the owner's language
	Alerts  *alert.Notifier

	alarmed   time.Time // when an outage was last logged
	announced time.Time // when Telegram last heard of held enquiries
	logged    string
}

// Run looks every few seconds, until ctx ends.
func (w *Watch) Run(ctx context.Context) {
	for ctx.Err() == nil {
		w.look(ctx)
		select {
		case <-time.After(3 * time.Second):
		case <-ctx.Done():
		}
	}
}

func (w *Watch) look(ctx context.Context) {
	config, site := w.Intake.config, w.Site()
	now := config.Now()
	w.Intake.ProbeStore(ctx)
	fault := w.Intake.Health(ctx)
	gap := w.Digests.Interval(ctx, now, config.Outbox.RecipientCount(outbox.Owner, enquiry.Digest))
	w.Alerts.StoreFailure(ctx, fault)
	if last := w.Intake.turnedAway.Load(); last != nil {
		w.Alerts.RateLimited(ctx, *last, config.PerHour)
	}
	unreachable, err := enquiry.ListUnreachable(ctx, config.DB, now.Add(-day))
	if err == nil {
		w.Alerts.UnreachableGuests(ctx, unreachable)
	}
	err = errors.Join(
		err,
		fault,
		w.announceHeld(ctx, site, now, min(gap, limits.SlowDigestGap)),
		w.Digests.Queue(ctx, site, now, gap),
		w.findOutages(ctx, now),
		w.Alerts.WeeklySummary(ctx, config.DB),
	)
	config.Outbox.Wake()
	if err == nil {
		w.logged = ""
	} else if ctx.Err() == nil && err.Error() != w.logged {
		w.logged = err.Error()
		config.Log.Error("the enquiry store has a fault", "error", err)
	}
}

// announceHeld does not wait for the digest, which an outage of mail would hold up.
func (w *Watch) announceHeld(ctx context.Context, site *content.Site, now time.Time, gap time.Duration) error {
	held := w.Intake.held.Load()
	if held == 0 || now.Sub(w.announced) < gap {
		return nil
	}
	err := w.Intake.config.Outbox.QueueAlert(
		ctx,
		outbox.Mail,
		"held-"+uuid.NewString(),
		"",
		site.Plural(site.Words.Mail.DigestPush, int(held)),
	)
	if err == nil {
		w.Intake.held.Add(-held)
		w.announced = now
	}
	return err
}

// findOutages logs one every quarter of an hour.
func (w *Watch) findOutages(ctx context.Context, now time.Time) error {
	for _, channel := range []outbox.Channel{outbox.Mail, outbox.Telegram} {
		cause := w.Intake.config.Outbox.ChannelHealth(ctx, channel)
		if errors.Is(cause, outbox.ErrUnreadable) {
			return cause
		}
		if w.Alerts.Outage(ctx, channel, cause) && now.Sub(w.alarmed) >= 15*time.Minute {
			w.alarmed = now
			w.Intake.config.Log.Error("enquiries are not reaching the camp", "channel", channel, "cause", cause)
		}
	}
	return nil
}
