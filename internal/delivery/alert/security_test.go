package alert

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"camp/internal/delivery/limits"
	"camp/internal/delivery/mail"
)

func TestSecurityAlertsPastTheLimitAreGatheredAndOutlastARestart(t *testing.T) {
	now := time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)
	post := &recordingOutbox{}
	config := SecurityConfig{
		DataDir: t.TempDir(),
		Outbox:  post,
		Now:     func() time.Time { return now },
		WriteMail: func(events []SecurityEvent) mail.Content {
			return mail.PlainContent("", fmt.Sprint(len(events), " events"))
		},
	}
	log := NewSecurityLog(config)
	for range 20 {
		log.Add(t.Context(), SecurityEvent{Who: "thief", DeviceID: "new", ToMail: []string{"thief"}})
	}
	if len(post.mails) != limits.SignInAlerts {
		t.Fatalf("%d mails about sign-ins", len(post.mails))
	}
	for range 20 {
		log.Add(
			t.Context(),
			SecurityEvent{Who: "thief", Changes: []ContactChange{{Key: "camp.email"}}, ToMail: []string{"owner"}},
		)
	}
	if len(post.mails) != limits.SecurityAlerts || len(post.texts) != 20 {
		t.Fatalf("%d mails and %d pushes", len(post.mails), len(post.texts))
	}

	now = now.Add(limits.Day)
	log = NewSecurityLog(config)
	log.SendDue(t.Context())
	log.SendDue(t.Context())
	if gathered := post.mails[limits.SecurityAlerts:]; !slices.Equal(
		gathered,
		[]string{"thief: 12 events", "owner: 12 events"},
	) {
		t.Errorf("the next day brings %q", gathered)
	}
	if own, others := log.Recent("thief", "old"), log.Recent("owner", "old"); len(own) != 40 || len(others) != 20 {
		t.Errorf("the first screens show %d and %d", len(own), len(others))
	}
}

func TestChangedContactDetailsDoNotUseUpTheShareOfNewDevices(t *testing.T) {
	post := &recordingOutbox{}
	now := func() time.Time { return time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC) }
	word := func([]SecurityEvent) mail.Content { return mail.PlainContent("", "alert") }
	log := NewSecurityLog(SecurityConfig{DataDir: t.TempDir(), Outbox: post, Now: now, WriteMail: word})
	for range limits.SignInAlerts {
		log.Add(t.Context(), SecurityEvent{Changes: []ContactChange{{Key: "camp.phones"}}, ToMail: []string{"inbox"}})
	}
	log.Add(t.Context(), SecurityEvent{Who: "owner", ToMail: []string{"owner"}})
	if !slices.Contains(post.mails, "owner: alert") {
		t.Errorf("the mails are %q", post.mails)
	}
}
