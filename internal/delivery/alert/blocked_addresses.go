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

// BlockedAddressWatcher notices an address of the camp's that Brevo has stopped delivering to, which no answer to a mail shows.
type BlockedAddressWatcher struct {
	Notifier *Notifier
	// Addresses are the inbox, and the others: the editors, and those who get copies.
	Addresses   func() (inbox, others []string)
	ListBlocked func(ctx context.Context, addresses []string) ([]mail.BlockedAddress, error)

	inbox, other atomic.Pointer[mail.BlockedAddress]
}

// InboxHealth says that the inbox is blocked, if so.
func (w *BlockedAddressWatcher) InboxHealth(context.Context) error {
	if block := w.inbox.Load(); block != nil {
		return block.InboxErr()
	}
	return nil
}

// OthersHealth says that an editor or somebody who gets copies is blocked, if so.
func (w *BlockedAddressWatcher) OthersHealth(context.Context) error {
	if block := w.other.Load(); block != nil {
		return block.OtherErr()
	}
	return nil
}

// Run asks now, once a day and when the addresses change; and every hour until the answer is good, so that /readyz sees a cure.
func (w *BlockedAddressWatcher) Run(ctx context.Context) {
	var asked []string
	var due time.Time
	for ctx.Err() == nil {
		inbox, others := w.Addresses()
		if all := slices.Concat(inbox, others); !slices.Equal(all, asked) || time.Now().After(due) {
			asked = all
			due = time.Now().Add(24 * time.Hour)
			if err := w.check(ctx, inbox, all); err != nil && ctx.Err() == nil {
				w.Notifier.Log.Warn("the check for blocked addresses did not pass", "cause", err)
				due = time.Now().Add(time.Hour)
			}
		}
		select {
		case <-time.After(5 * time.Second):
		case <-ctx.Done():
		}
	}
}

func (w *BlockedAddressWatcher) check(ctx context.Context, inbox, all []string) error {
	blocks, err := w.ListBlocked(ctx, all)
	if err != nil {
		return err
	}
	alertWords, mailWords := w.Notifier.words()
	var alerts []alert
	var blockedInbox, blockedOther *mail.BlockedAddress
	for _, block := range blocks {
		a := alert{id: block.Email + block.BlockedAt}
		if block.IsOneOf(inbox) {
			blockedInbox = &block
			a.subject = mailWords.BlockedSubject
			a.text = mailWords.BlockedText.Fill("address", block.Email)
		} else {
			blockedOther = &block
			a.subject = alertWords.OtherBlockedSubject.Fill("address", block.Email)
			a.text = alertWords.OtherBlockedText.Fill("address", block.Email)
		}
		alerts = append(alerts, a)
	}
	w.inbox.Store(blockedInbox)
	w.other.Store(blockedOther)
	w.Notifier.notifyNew(ctx, topic{name: "blocked", perDay: limits.BlockedAddressAlerts}, alerts, true)
	return errors.Join(w.InboxHealth(ctx), w.OthersHealth(ctx))
}
