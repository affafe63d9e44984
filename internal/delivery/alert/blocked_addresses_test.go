package alert

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"camp/content"
	"camp/internal/delivery/mail"
)

const (
	inboxAddress  = "inbox@example.com"
	editorAddress = "editor@example.com"
)

// checkOnce runs one check of the inbox and one editor, to which the provider gives this answer.
func checkOnce(t *testing.T, watcher *BlockedAddressWatcher, blocked []mail.BlockedAddress, failure error) error {
	watcher.ListBlocked = func(context.Context, []string) ([]mail.BlockedAddress, error) { return blocked, failure }
	return watcher.check(t.Context(), []string{inboxAddress}, []string{inboxAddress, editorAddress})
}

func TestABlockedAddressIsReportedOnceAndShowsInItsHealthCheck(t *testing.T) {
	words := sampleWith(t).Words
	tests := []struct {
		address, wantSubject               string
		wantInboxBlocked, wantOtherBlocked bool
	}{
		{address: "Inbox@example.com", wantSubject: words.Mail.BlockedSubject, wantInboxBlocked: true},
		{
			address:          editorAddress,
			wantSubject:      words.Alerts.OtherBlockedSubject.Fill("address", editorAddress),
			wantOtherBlocked: true,
		},
	}
	for _, test := range tests {
		t.Run(test.address, func(t *testing.T) {
			f := newFixture(t)
			watcher := &BlockedAddressWatcher{Notifier: f.notifier}
			for range 2 {
				if err := checkOnce(t, watcher, []mail.BlockedAddress{{Email: test.address}}, nil); err == nil {
					t.Error("the check passed, want an error")
				}
				f.advance(blockCheckInterval)
			}

			got := f.onlyMail()
			if got.Subject != test.wantSubject {
				t.Errorf("subject = %q, want %q", got.Subject, test.wantSubject)
			}
			wantContains(t, "the text", got.Text, test.address)
			if err := watcher.InboxHealth(t.Context()); (err != nil) != test.wantInboxBlocked {
				t.Errorf("InboxHealth = %v, want an error: %v", err, test.wantInboxBlocked)
			}
			if err := watcher.OthersHealth(t.Context()); (err != nil) != test.wantOtherBlocked {
				t.Errorf("OthersHealth = %v, want an error: %v", err, test.wantOtherBlocked)
			}
		})
	}
}

func TestABlockEndsOnlyWhenTheProviderSaysSo(t *testing.T) {
	watcher := &BlockedAddressWatcher{Notifier: newFixture(t).notifier}
	_ = checkOnce(t, watcher, []mail.BlockedAddress{{Email: inboxAddress}}, nil)

	_ = checkOnce(t, watcher, nil, errors.New("no answer"))
	if err := watcher.InboxHealth(t.Context()); err == nil {
		t.Error("after a failed request: InboxHealth = nil, want an error")
	}

	_ = checkOnce(t, watcher, nil, nil)
	if err := watcher.InboxHealth(t.Context()); err != nil {
		t.Errorf("after the block was removed: InboxHealth = %v, want nil", err)
	}
}

// The watcher's loop uses the real clock, so this test runs it under synctest, in which days pass at once.
func TestTheWatcherAsksDailyAndSoonerAfterAFailureOrAChangeOfAddress(t *testing.T) {
	site := sampleWith(t)
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		start := time.Now()
		var hasEditor atomic.Bool
		time.AfterFunc(30*time.Hour, func() { hasEditor.Store(true) })
		time.AfterFunc(40*time.Hour, stop)

		var askedAfter []time.Duration
		watcher := &BlockedAddressWatcher{
			Notifier: New(Config{
				DataDir: t.TempDir(),
				Site:    func() *content.Site { return site },
				Log:     slog.New(slog.DiscardHandler),
				Now:     time.Now,
			}),
			Addresses: func() (inbox, others []string) {
				if hasEditor.Load() {
					others = []string{editorAddress}
				}
				return []string{inboxAddress}, others
			},
			ListBlocked: func(context.Context, []string) ([]mail.BlockedAddress, error) {
				askedAfter = append(askedAfter, time.Since(start).Round(time.Minute))
				if len(askedAfter) == 1 {
					return nil, errors.New("no answer")
				}
				return nil, nil
			},
		}
		watcher.Run(ctx)

		// The requests come at the start, an hour after the failure, a day after that, and when the editor is added.
		want := []time.Duration{0, time.Hour, 25 * time.Hour, 30 * time.Hour}
		if !slices.Equal(askedAfter, want) {
			t.Errorf("the provider was asked after %v, want %v", askedAfter, want)
		}
	})
}
