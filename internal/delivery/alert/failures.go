package alert

// This file has the alerts about failures of the server itself.

import (
	"context"
	"fmt"
	"time"

	"camp/internal/delivery/limits"
	"camp/internal/delivery/outbox"
	"camp/internal/storage/store"
	"camp/internal/text/phrases"
)

// outageDelay gives the outbox time to catch up. After the server has been stopped for a while, a message is overdue
// before the outbox has had a chance to send it, and that is no outage.
const outageDelay = time.Minute

// StoreFailure notifies the owner that enquiries cannot be stored, once a day for each cause. The failure is nil
// while the database works.
func (n *Notifier) StoreFailure(ctx context.Context, failure error) {
	words := n.Site().Words.Mail
	storeTopic := topic{name: "store", perDay: limits.StoreFailureAlerts, bypassesDatabase: true}
	if failure == nil {
		// The alert is remembered, so that a database that fails on and off does not send it again each time.
		n.notifyNew(ctx, storeTopic, nil, rememberMissing)
		return
	}
	cannotStore := alert{
		id:      fmt.Sprint(store.FailureCause(failure), n.today()),
		subject: words.StoreFaultSubject,
		text:    words.StoreFaultText.Fill("cause", n.causeForOwner(failure)),
	}
	n.notifyNew(ctx, storeTopic, []alert{cannotStore}, forgetMissing)
}

// MissingDatabase notifies the owner that the server has started without the database that it had before.
func (n *Notifier) MissingDatabase(ctx context.Context) {
	words := n.Site().Words.Alerts
	databaseTopic := topic{name: "lost", perDay: limits.MissingDatabaseAlerts}
	missing := alert{id: n.today(), subject: words.LostSubject, text: words.LostText}
	n.notifyNew(ctx, databaseTopic, []alert{missing}, forgetMissing)
}

// Outage notifies the owner, once a day, that a channel has stopped working. The alert goes through the other channel.
// The cause is nil while the channel works. The result is true if the outage has lasted for outageDelay.
func (n *Notifier) Outage(ctx context.Context, channel outbox.Channel, cause error) (hasLasted bool) {
	words := n.Site().Words.Mail
	outageTopic := topic{name: "outage-" + string(channel), perDay: limits.OutageAlerts, skippedChannel: channel}
	outage := alert{
		id:      n.today(),
		subject: words.MailOutageSubject,
		text:    words.OutageText.Fill("cause", cause),
		delay:   outageDelay,
	}
	if channel == outbox.Telegram {
		outage.subject = words.PushOutageSubject
	}
	return n.notifyNew(ctx, outageTopic, alertIf(cause != nil, outage), forgetMissing)
}

// CertificateExpiring notifies the owner that the site's certificate cannot be renewed, and when it expires.
func (n *Notifier) CertificateExpiring(ctx context.Context, expiry time.Time, cause string) {
	site := n.Site()
	words := site.Words.Alerts
	date := site.FormatDate(site.Today(expiry))
	certificateTopic := topic{name: "certificate", perDay: limits.CertificateAlerts}
	expiring := alert{
		id:      date,
		subject: words.CertificateSubject.Fill("date", date),
		text:    words.CertificateText.Fill("date", date, "cause", cause),
	}
	n.notifyNew(ctx, certificateTopic, []alert{expiring}, forgetMissing)
}

// causeForOwner describes an error that may name paths on the server. Those paths mean nothing to an owner who uses
// the editor, so that owner is only pointed to the log.
func (n *Notifier) causeForOwner(err error) string {
	if n.DescribeForEditor != nil {
		language := string(n.Site().Camp.Language)
		return phrases.For(language).Translate("the cause is in the server's log")
	}
	return fmt.Sprint(err)
}
