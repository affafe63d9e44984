package outbox

import (
	"bytes"
	"context"
	"log/slog"
	"slices"
	"testing"
	"time"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/storage/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestBackoffGrowsWithJitterUpToALimit(t *testing.T) {
	for tries, limit := range map[int]time.Duration{0: 4 * time.Second, 3: 32 * time.Second, 1000: 10 * time.Minute} {
		seen := map[time.Duration]bool{}
		for range 50 {
			d := backoff(tries)
			if seen[d] = true; d < limit/2 || d > limit {
				t.Fatalf("after %d tries: %v", tries, d)
			}
		}
		if len(seen) == 1 {
			t.Errorf("no jitter after %d tries", tries)
		}
	}
}

// hangingSender is a channel that never answers.
type hangingSender struct{}

func (hangingSender) Send(ctx context.Context, _ Message) error {
	<-ctx.Done()
	return ctx.Err()
}

func TestAMessageGoesOnceToItsStatedRecipientWhileAnotherChannelHangs(t *testing.T) {
	db, brevo := must(store.Open(t.Context(), t.TempDir())), mailtest.NewBrevo(t)
	defer db.Close()
	mailer := MailSender{
		Sender: must(mail.NewBrevo(brevo.URL, mailtest.BrevoKey)),
		Addresses: func() (mail.Address, []string) {
			return mail.Address{Address: "camp@example.com"}, []string{"inbox@example.com"}
		},
	}
	add := func(key string, channel Channel, to Recipient) error {
		content := mail.Content{Subject: key, HTML: "-"}
		return Add(
			t.Context(),
			db,
			Message{Key: key, Channel: channel, To: to, Kind: "news", Content: content, Delivery: DueNow(time.Now())},
		)
	}
	if err := add("to nobody", Mail, ""); err == nil {
		t.Error("a message without a recipient was taken")
	}
	for _, m := range []Message{{Key: "stuck", Channel: "pigeon"}, {Key: "first", Channel: Mail}, {Key: "first", Channel: Mail}, {Key: "last", Channel: Mail}} {
		if err := add(m.Key, m.Channel, Owner); err != nil {
			t.Fatal(err)
		}
	}

	box := New(
		Config{
			DB:      db,
			Senders: map[Channel]Sender{Mail: mailer, "pigeon": hangingSender{}},
			Log:     slog.New(slog.DiscardHandler),
			Now:     time.Now,
		},
	)
	expired, cancel := context.WithCancel(t.Context())
	cancel()
	defer box.Start()(expired)
	mailtest.Eventually(t, "two mails arrive", func() bool { return len(brevo.Accepted()) >= 2 })
	for i, want := range []string{"first", "last"} {
		if got := brevo.Accepted()[i]; got.Subject != want || got.To[0].Email != "inbox@example.com" {
			t.Errorf("mail %d is %q to %v", i+1, got.Subject, got.To)
		}
	}
}

func TestAServerThatIsSlowToConfirmGetsAMailOnceAndHoldsUpNoOther(t *testing.T) {
	db, server, release := must(
		store.Open(t.Context(), t.TempDir()),
	), mailtest.NewSMTP(
		t,
		mailtest.Plain,
	), make(
		chan struct{},
	)
	defer db.Close()
	server.Confirm = func(e mailtest.Envelope) {
		if bytes.Contains(e.Data, []byte("Subject: slow")) {
			<-release
		}
	}
	mailer := MailSender{Sender: must(mail.NewSMTP(server.URL)), Addresses: func() (mail.Address, []string) {
		return mail.Address{Address: "camp@example.com"}, []string{"inbox@example.com"}
	}}
	for _, key := range []string{"slow", "next"} {
		content := mail.Content{Subject: key, HTML: "-"}
		if err := Add(
			t.Context(),
			db,
			Message{Key: key, Channel: Mail, To: Owner, Kind: "news", Content: content, Delivery: DueNow(time.Now())},
		); err != nil {
			t.Fatal(err)
		}
	}
	defer New(
		Config{DB: db, Senders: map[Channel]Sender{Mail: mailer}, Log: slog.New(slog.DiscardHandler), Now: time.Now},
	).Start()(
		t.Context(),
	)
	sent := func() []string {
		return must(store.QueryStrings(t.Context(), db, `SELECT key FROM messages WHERE state = 'sent'`))
	}
	mailtest.Eventually(t, "the next mail has gone", func() bool { return slices.Contains(sent(), "next") })
	close(release)
	if mailtest.Eventually(t, "both have gone", func() bool { return len(sent()) == 2 }); len(server.Accepted()) != 2 {
		t.Errorf("%d mails arrived", len(server.Accepted()))
	}
}
