package alert

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"camp/internal/delivery/limits"
	"camp/internal/delivery/mail"
	"camp/internal/delivery/outbox"
)

// recordingOutbox records what a SecurityLog queues. Each mail is recorded as "address: text".
type recordingOutbox struct{ telegramTexts, mails []string }

func (o *recordingOutbox) QueueAlert(_ context.Context, _ outbox.Channel, _, _, text string) error {
	o.telegramTexts = append(o.telegramTexts, text)
	return nil
}

func (o *recordingOutbox) QueueSecurityAlert(_ context.Context, _, _, to string, text mail.Content) error {
	o.mails = append(o.mails, to+": "+text.Text)
	return nil
}

func (o *recordingOutbox) SendUnstored(context.Context, string, string) {}

func TestSecurityAlertsPastTheLimitAreGatheredAndSurviveARestart(t *testing.T) {
	now := time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)
	queued := &recordingOutbox{}
	config := SecurityConfig{
		DataDir: t.TempDir(),
		Outbox:  queued,
		Now:     func() time.Time { return now },
		WriteMail: func(events []SecurityEvent) mail.Content {
			return mail.PlainContent("", fmt.Sprint(len(events), " events"))
		},
	}
	log := NewSecurityLog(config)
	for range 20 {
		log.Add(t.Context(), SecurityEvent{Who: "thief", DeviceID: "new", ToMail: []string{"thief"}})
	}
	if got := len(queued.mails); got != limits.SignInAlerts {
		t.Fatalf("mails about sign-ins = %d, want %d", got, limits.SignInAlerts)
	}
	changes := []ContactChange{{Key: "camp.email"}}
	for range 20 {
		log.Add(t.Context(), SecurityEvent{Who: "thief", Changes: changes, ToMail: []string{"owner"}})
	}
	if got := len(queued.mails); got != limits.SecurityAlerts {
		t.Fatalf("mails = %d, want %d", got, limits.SecurityAlerts)
	}
	if got := len(queued.telegramTexts); got != 20 {
		t.Fatalf("Telegram messages = %d, want 20", got)
	}

	now = now.Add(limits.Day)
	log = NewSecurityLog(config)
	log.SendDue(t.Context())
	log.SendDue(t.Context())
	nextDay := queued.mails[limits.SecurityAlerts:]
	if want := []string{"thief: 12 events", "owner: 12 events"}; !slices.Equal(nextDay, want) {
		t.Errorf("mails of the next day = %q, want %q", nextDay, want)
	}
	if got := len(log.Recent("thief", "old")); got != 40 {
		t.Errorf("events shown to the editor who signed in = %d, want 40", got)
	}
	if got := len(log.Recent("owner", "old")); got != 20 {
		t.Errorf("events shown to another editor = %d, want 20", got)
	}
}

func TestChangedContactDetailsDoNotUseUpTheShareOfNewDevices(t *testing.T) {
	queued := &recordingOutbox{}
	log := NewSecurityLog(SecurityConfig{
		DataDir:   t.TempDir(),
		Outbox:    queued,
		Now:       func() time.Time { return time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC) },
		WriteMail: func([]SecurityEvent) mail.Content { return mail.PlainContent("", "alert") },
	})
	for range limits.SignInAlerts {
		log.Add(t.Context(), SecurityEvent{Changes: []ContactChange{{Key: "camp.phones"}}, ToMail: []string{"inbox"}})
	}
	log.Add(t.Context(), SecurityEvent{Who: "owner", ToMail: []string{"owner"}})
	if !slices.Contains(queued.mails, "owner: alert") {
		t.Errorf("mails = %q, want one to the owner among them", queued.mails)
	}
}
