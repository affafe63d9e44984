package alert

import (
	"errors"
	"testing"
	"time"

	"camp/internal/delivery/limits"
	"camp/internal/delivery/outbox"
	"camp/internal/storage/store"
)

func TestAnExpiringCertificateIsReportedOnce(t *testing.T) {
	f := newFixture(t)
	expiry := f.campTime("2027-01-10 09:00")
	f.notifier.CertificateExpiring(t.Context(), expiry, "port 80 is closed")
	f.advance(limits.Day)
	f.notifier.CertificateExpiring(t.Context(), expiry, "no answer")

	got := f.onlyMail()
	wantContains(t, "the subject", got.Subject, "10 Jan")
	wantContains(t, "the text", got.Text, "port 80 is closed")
}

func TestAnOutageOfTelegramIsReportedByMailOnceADay(t *testing.T) {
	f := newFixture(t)
	checkAfter := func(wait time.Duration) {
		f.advance(wait)
		f.notifier.Outage(t.Context(), outbox.Telegram, errors.New("no answer"))
	}
	checkAfter(0)
	f.wantMailCount("when the outage begins", 0)
	checkAfter(outageDelay)
	checkAfter(time.Hour)
	f.wantMailCount("on the first day", 1)
	checkAfter(limits.Day)
	checkAfter(outageDelay)
	f.wantMailCount("on the second day", 2)

	if got := len(f.queued(outbox.Telegram)); got != 0 {
		t.Errorf("Telegram messages = %d, want 0", got)
	}
}

func TestAStoreFailureIsSentWithoutTheDatabaseAndNotAgainOnTheSameDay(t *testing.T) {
	f := newFixture(t)
	f.breakOutbox()
	f.notifier.StoreFailure(t.Context(), store.ErrFull)
	select {
	case got := <-f.unstoredMails:
		wantContains(t, "the text", got.Text, store.ErrFull.Error())
	case <-time.After(10 * time.Second):
		t.Fatal("no mail was sent")
	}

	f.notifier.StoreFailure(t.Context(), nil)
	f.notifier.StoreFailure(t.Context(), store.ErrFull)
	// A second mail would be sent in the background, so the test reads the count and does not wait.
	if got := f.notifier.state.MessageCount; got != 1 {
		t.Errorf("messages after the failure came back = %d, want 1", got)
	}
}
