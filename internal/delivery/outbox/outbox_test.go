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

func openDatabase(t *testing.T) *store.DB {
	db := must(store.Open(t.Context(), t.TempDir()))
	t.Cleanup(func() { db.Close() })
	return db
}

// newMailSender returns a MailSender whose inbox is inbox@example.com.
func newMailSender(provider mail.Sender) MailSender {
	return MailSender{
		Sender: provider,
		Addresses: func() (mail.Address, []string) {
			return mail.Address{Address: "camp@example.com"}, []string{"inbox@example.com"}
		},
	}
}

// dueMessageTo returns a message that is due now, and whose subject is its key.
func dueMessageTo(to Recipient, channel Channel, key string) Message {
	return Message{
		Key:      key,
		Channel:  channel,
		To:       to,
		Kind:     "news",
		Content:  mail.Content{Subject: key, HTML: "-"},
		Delivery: DueNow(time.Now()),
	}
}

func addForOwner(t *testing.T, db *store.DB, channel Channel, key string) {
	t.Helper()
	if err := Add(t.Context(), db, dueMessageTo(Owner, channel, key)); err != nil {
		t.Fatal(err)
	}
}

func startOutbox(db *store.DB, senders map[Channel]Sender) (stop func(deadline context.Context)) {
	box := New(Config{DB: db, Senders: senders, Log: slog.New(slog.DiscardHandler), Now: time.Now})
	return box.Start()
}

func TestBackoffGrowsWithJitterUpToALimit(t *testing.T) {
	tests := []struct {
		attempts int
		limit    time.Duration
	}{
		{attempts: 0, limit: 4 * time.Second},
		{attempts: 3, limit: 32 * time.Second},
		{attempts: 1000, limit: 10 * time.Minute},
	}
	for _, test := range tests {
		seen := map[time.Duration]bool{}
		for range 50 {
			wait := backoff(test.attempts)
			seen[wait] = true
			if wait < test.limit/2 || wait > test.limit {
				t.Fatalf("backoff(%d) = %v, want between %v and %v", test.attempts, wait, test.limit/2, test.limit)
			}
		}
		if len(seen) == 1 {
			t.Errorf("backoff(%d) is always the same, want jitter", test.attempts)
		}
	}
}

func TestAMessageWithoutARecipientIsRefused(t *testing.T) {
	if err := Add(t.Context(), openDatabase(t), dueMessageTo("", Mail, "to nobody")); err == nil {
		t.Error("Add = nil, want an error")
	}
}

// hangingSender never answers.
type hangingSender struct{}

func (hangingSender) Send(ctx context.Context, _ Message) error {
	<-ctx.Done()
	return ctx.Err()
}

func TestAMessageGoesOnceToItsStatedRecipientWhileAnotherChannelHangs(t *testing.T) {
	db := openDatabase(t)
	brevo := mailtest.NewBrevo(t)
	addForOwner(t, db, "pigeon", "stuck")
	addForOwner(t, db, Mail, "first")
	addForOwner(t, db, Mail, "first")
	addForOwner(t, db, Mail, "last")

	provider := must(mail.NewBrevo(brevo.URL, mailtest.BrevoKey))
	stop := startOutbox(db, map[Channel]Sender{Mail: newMailSender(provider), "pigeon": hangingSender{}})
	// The deadline for stopping has passed already, so that stop does not wait for the channel that hangs.
	pastDeadline, cancel := context.WithCancel(t.Context())
	cancel()
	defer stop(pastDeadline)

	mailtest.Eventually(t, "two mails arrive", func() bool { return len(brevo.Accepted()) >= 2 })
	for i, wantSubject := range []string{"first", "last"} {
		got := brevo.Accepted()[i]
		if got.Subject != wantSubject {
			t.Errorf("subject of mail %d = %q, want %q", i+1, got.Subject, wantSubject)
		}
		if to := got.To[0].Email; to != "inbox@example.com" {
			t.Errorf("recipient of mail %d = %q, want inbox@example.com", i+1, to)
		}
	}
}

func TestAServerThatIsSlowToConfirmGetsAMailOnceAndHoldsUpNoOther(t *testing.T) {
	db := openDatabase(t)
	server := mailtest.NewSMTP(t, mailtest.Plain)
	confirmSlowMail := make(chan struct{})
	server.Confirm = func(envelope mailtest.Envelope) {
		if bytes.Contains(envelope.Data, []byte("Subject: slow")) {
			<-confirmSlowMail
		}
	}
	addForOwner(t, db, Mail, "slow")
	addForOwner(t, db, Mail, "next")

	provider := must(mail.NewSMTP(server.URL))
	stop := startOutbox(db, map[Channel]Sender{Mail: newMailSender(provider)})
	defer stop(t.Context())

	sentKeys := func() []string {
		return must(store.QueryStrings(t.Context(), db, `SELECT key FROM messages WHERE state = 'sent'`))
	}
	mailtest.Eventually(t, "the next mail is sent", func() bool { return slices.Contains(sentKeys(), "next") })
	close(confirmSlowMail)
	mailtest.Eventually(t, "both mails are sent", func() bool { return len(sentKeys()) == 2 })
	if got := len(server.Accepted()); got != 2 {
		t.Errorf("mails that arrived = %d, want 2", got)
	}
}
