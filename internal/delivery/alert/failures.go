package alert

import (
	"context"
	"fmt"
	"time"

	"camp/content"
	"camp/internal/delivery/limits"
	"camp/internal/delivery/outbox"
	"camp/internal/storage/store"
)

func (t *Notifier) words() (content.AlertWords, content.MailWords) {
	return t.Site().Words.Alerts, t.Site().Words.Mail
}

// today, as part of an id, has a lasting fault told once a day.
func (t *Notifier) today() string { return t.Site().Today(t.Now()).ISO() }

// alertIf is a list of one alert, or of none.
func alertIf(stands bool, a alert) []alert {
	if !stands {
		return nil
	}
	return []alert{a}
}

// StoreFailure takes why enquiries cannot be stored, or nil.
func (t *Notifier) StoreFailure(ctx context.Context, fault error) {
	_, w := t.words()
	a := alert{
		id:      fmt.Sprint(store.FailureCause(fault), t.today()),
		subject: w.StoreFaultSubject,
		text:    w.StoreFaultText.Fill("cause", t.diskCause(fault)),
	}
	t.notifyNew(
		ctx,
		topic{name: "store", perDay: limits.StoreFailureAlerts, bypassesDatabase: true},
		alertIf(fault != nil, a),
		fault != nil,
	)
}

// MissingDatabase is for a start that has found none.
func (t *Notifier) MissingDatabase(ctx context.Context) {
	w, _ := t.words()
	t.notifyNew(
		ctx,
		topic{name: "lost", perDay: limits.MissingDatabaseAlerts},
		[]alert{{id: t.today(), subject: w.LostSubject, text: w.LostText}},
		true,
	)
}

// Outage uses one channel to say that the other has stopped. It reports whether that has lasted: after downtime,
// a message is overdue before the worker has had its turn.
func (t *Notifier) Outage(ctx context.Context, channel outbox.Channel, cause error) bool {
	_, w := t.words()
	a := alert{
		id:      t.today(),
		subject: w.MailOutageSubject,
		text:    w.OutageText.Fill("cause", cause),
		delay:   time.Minute,
	}
	if channel == outbox.Telegram {
		a.subject = w.PushOutageSubject
	}
	return t.notifyNew(
		ctx,
		topic{name: "outage-" + string(channel), perDay: limits.OutageAlerts, skippedChannel: channel},
		alertIf(cause != nil, a),
		true,
	)
}

// CertificateExpiring takes the end of one that is not being renewed.
func (t *Notifier) CertificateExpiring(ctx context.Context, end time.Time, cause string) {
	w, _ := t.words()
	day := t.Site().FormatDate(t.Site().Today(end))
	a := alert{
		id:      day,
		subject: w.CertificateSubject.Fill("date", day),
		text:    w.CertificateText.Fill("date", day, "cause", cause),
	}
	t.notifyNew(ctx, topic{name: "certificate", perDay: limits.CertificateAlerts}, []alert{a}, true)
}

// RateLimited takes the last time that an enquiry was refused for coming from too busy an address.
func (t *Notifier) RateLimited(ctx context.Context, last time.Time, perHour int) {
	w, _ := t.words()
	a := alert{
		id:      t.Site().Today(last).ISO(),
		subject: w.TurnedAwaySubject,
		text:    t.Site().Plural(w.TurnedAwayText, perHour),
	}
	t.notifyNew(ctx, topic{name: "turned-away", perDay: limits.RateLimitAlerts}, []alert{a}, true)
}

// UnreachableGuests takes the recent enquiries whose guests get no mail.
func (t *Notifier) UnreachableGuests(ctx context.Context, guests []Guest) {
	w, _ := t.words()
	var alerts []alert
	for _, guest := range guests {
		text := w.RefusedText.Fill("guest", guest.safeName(), "reference", guest.Reference)
		for _, phone := range guest.Phones {
			text += "\n" + phone
		}
		// A subject is kept after the guest has been erased, so it has no name.
		alerts = append(
			alerts,
			alert{id: guest.Reference, subject: w.RefusedSubject.Fill("reference", guest.Reference), text: text},
		)
	}
	t.notifyNew(ctx, topic{name: "unreachable", perDay: limits.UnreachableGuestAlerts}, alerts, true)
}
