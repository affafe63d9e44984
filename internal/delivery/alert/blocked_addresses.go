package alert

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"camp/internal/delivery/limits"
	"camp/internal/delivery/mail"
)

const (
	// blockCheckInterval is how often the provider is asked while no address is blocked.
	blockCheckInterval = 24 * time.Hour

	// blockRecheckInterval is how often the provider is asked while an address is blocked or the request fails.
	// It is shorter, so that /readyz soon shows when the block has been removed.
	blockRecheckInterval = time.Hour

	// addressPollInterval is how often the watcher looks whether the camp's addresses have changed.
	addressPollInterval = 5 * time.Second
)

// BlockedAddressWatcher notifies the owner when Brevo has stopped delivering to one of the camp's addresses. It has to
// ask Brevo, because Brevo accepts a mail to a blocked address like any other.
type BlockedAddressWatcher struct {
	Notifier *Notifier
	// Addresses returns the addresses to watch. The others are the editors and those who get copies.
	Addresses func() (inbox, others []string)
	// ListBlocked asks the provider which of the addresses are blocked.
	ListBlocked func(ctx context.Context, addresses []string) ([]mail.BlockedAddress, error)

	// These hold the result of the last check that the provider answered. They are nil if no such address is blocked.
	blockedInbox atomic.Pointer[mail.BlockedAddress]
	blockedOther atomic.Pointer[mail.BlockedAddress]
}

// InboxHealth returns an error if an address of the inbox is blocked.
func (w *BlockedAddressWatcher) InboxHealth(context.Context) error {
	if blocked := w.blockedInbox.Load(); blocked != nil {
		return blocked.InboxErr()
	}
	return nil
}

// OthersHealth returns an error if the address of an editor, or of somebody who gets copies, is blocked.
func (w *BlockedAddressWatcher) OthersHealth(context.Context) error {
	if blocked := w.blockedOther.Load(); blocked != nil {
		return blocked.OtherErr()
	}
	return nil
}

// Run checks the addresses at once, whenever they change, and otherwise once a day, until ctx ends. While a check does
// not pass, Run repeats it every hour.
func (w *BlockedAddressWatcher) Run(ctx context.Context) {
	var lastChecked []string
	var nextCheck time.Time
	for ctx.Err() == nil {
		inbox, others := w.Addresses()
		all := slices.Concat(inbox, others)
		haveChanged := !slices.Equal(all, lastChecked)
		if haveChanged || time.Now().After(nextCheck) {
			lastChecked = all
			nextCheck = time.Now().Add(blockCheckInterval)
			if err := w.check(ctx, inbox, all); err != nil && ctx.Err() == nil {
				const message = "the check for blocked addresses did not pass, and will be repeated in an hour"
				w.Notifier.Log.Warn(message, "cause", err)
				nextCheck = time.Now().Add(blockRecheckInterval)
			}
		}
		select {
		case <-time.After(addressPollInterval):
		case <-ctx.Done():
		}
	}
}

// check asks the provider once, and notifies the owner of new blocks. It returns an error if the request fails or if
// any address is blocked.
func (w *BlockedAddressWatcher) check(ctx context.Context, inbox, all []string) error {
	blockedAddresses, err := w.ListBlocked(ctx, all)
	if err != nil {
		return err
	}
	words := w.Notifier.Site().Words
	var alerts []alert
	var blockedInbox, blockedOther *mail.BlockedAddress
	for _, blocked := range blockedAddresses {
		a := alert{id: blocked.Email + blocked.BlockedAt}
		if blocked.IsOneOf(inbox) {
			blockedInbox = &blocked
			a.subject = words.Mail.BlockedSubject
			a.text = words.Mail.BlockedText.Fill("address", blocked.Email)
		} else {
			blockedOther = &blocked
			a.subject = words.Alerts.OtherBlockedSubject.Fill("address", blocked.Email)
			a.text = words.Alerts.OtherBlockedText.Fill("address", blocked.Email)
		}
		alerts = append(alerts, a)
	}
	w.blockedInbox.Store(blockedInbox)
	w.blockedOther.Store(blockedOther)

	blockedTopic := topic{name: "blocked", perDay: limits.BlockedAddressAlerts}
	w.Notifier.notifyNew(ctx, blockedTopic, alerts, forgetMissing)
	return errors.Join(w.InboxHealth(ctx), w.OthersHealth(ctx))
}
