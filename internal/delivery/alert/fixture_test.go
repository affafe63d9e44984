package alert

import (
	"bytes"
	"context"
	"log/slog"
	"strings"
	"testing"
	"time"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/internal/delivery/outbox"
	"camp/internal/storage/store"
)

const testBaseURL = "https://camp.example"

// fixture is a Notifier with a real outbox in SQLite, and with a clock that only the test moves. The outbox's workers
// are not started, so a test reads the queued messages from the database and never has to wait.
type fixture struct {
	t        *testing.T
	notifier *Notifier
	site     *content.Site
	now      time.Time
	db       *store.DB
	log      bytes.Buffer
	// unstoredMails receives the mails that bypass the database.
	unstoredMails chan outbox.Message
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	dataDir := t.TempDir()
	db, err := store.Open(t.Context(), dataDir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })

	f := &fixture{t: t, site: sampleWith(t), db: db, unstoredMails: make(chan outbox.Message, 10)}
	f.now = f.campTime("2027-01-01 12:00") // This day is a Friday.
	now := func() time.Time { return f.now }
	box := outbox.New(outbox.Config{
		DB: db,
		Senders: map[outbox.Channel]outbox.Sender{
			outbox.Mail:     channelSender(f.unstoredMails),
			outbox.Telegram: channelSender(make(chan outbox.Message, 10)),
		},
		Log: slog.New(slog.DiscardHandler),
		Now: now,
	})
	f.notifier = New(Config{
		DataDir: dataDir,
		Outbox:  box,
		Site:    func() *content.Site { return f.site },
		BaseURL: testBaseURL,
		Log:     slog.New(slog.NewTextHandler(&f.log, nil)),
		Now:     now,
	})
	return f
}

// channelSender is an outbox.Sender that puts each message into a Go channel.
type channelSender chan outbox.Message

func (s channelSender) Send(_ context.Context, message outbox.Message) error {
	s <- message
	return nil
}

// sampleWith parses the sample site after replacing texts in it. The arguments are pairs of an old and a new text.
func sampleWith(t *testing.T, replacements ...string) *content.Site {
	t.Helper()
	text := strings.NewReplacer(replacements...).Replace(string(content.Sample))
	site, problems := content.Parse([]byte(text))
	if err := problems.Err(); err != nil {
		t.Fatal(err)
	}
	return site
}

// campTime parses a time such as "2027-01-04 08:00" in the camp's time zone.
func (f *fixture) campTime(text string) time.Time {
	f.t.Helper()
	parsed, err := time.ParseInLocation("2006-01-02 15:04", text, f.site.Camp.TimeZone.Location)
	if err != nil {
		f.t.Fatal(err)
	}
	return parsed
}

func (f *fixture) advance(duration time.Duration) { f.now = f.now.Add(duration) }

// restart replaces the Notifier with a new one, which knows only what is in the data folder.
func (f *fixture) restart() { f.notifier = New(f.notifier.Config) }

// breakOutbox makes the database refuse every new message, until the test calls the returned function.
func (f *fixture) breakOutbox() (fix func()) {
	f.exec(`CREATE TRIGGER refuse_messages BEFORE INSERT ON messages BEGIN SELECT raise(ABORT, 'refused'); END`)
	return func() { f.exec(`DROP TRIGGER refuse_messages`) }
}

func (f *fixture) exec(query string) {
	f.t.Helper()
	if _, err := f.db.ExecContext(f.t.Context(), query); err != nil {
		f.t.Fatal(err)
	}
}

// queued returns the messages of one channel that are in the outbox, the oldest first.
func (f *fixture) queued(channel outbox.Channel) []mail.Content {
	f.t.Helper()
	const query = `SELECT subject, text FROM messages WHERE channel = ? ORDER BY rowid`
	rows, err := f.db.QueryContext(f.t.Context(), query, channel)
	if err != nil {
		f.t.Fatal(err)
	}
	defer rows.Close()
	var messages []mail.Content
	for rows.Next() {
		var message mail.Content
		if err := rows.Scan(&message.Subject, &message.Text); err != nil {
			f.t.Fatal(err)
		}
		messages = append(messages, message)
	}
	if err := rows.Err(); err != nil {
		f.t.Fatal(err)
	}
	return messages
}

// wantMailCount checks how many mails have been queued since the test began.
func (f *fixture) wantMailCount(when string, want int) {
	f.t.Helper()
	if got := len(f.queued(outbox.Mail)); got != want {
		f.t.Fatalf("%s: queued mails = %d, want %d", when, got, want)
	}
}

// onlyMail checks that exactly one mail has been queued, and returns it.
func (f *fixture) onlyMail() mail.Content {
	f.t.Helper()
	f.wantMailCount("so far", 1)
	return f.queued(outbox.Mail)[0]
}

// wantMessage checks a message's subject, and that its text is the paragraphs followed by the site's address.
func wantMessage(t *testing.T, got mail.Content, subject string, paragraphs ...string) {
	t.Helper()
	if got.Subject != subject {
		t.Errorf("subject = %q, want %q", got.Subject, subject)
	}
	if want := strings.Join(paragraphs, "\n\n") + "\n\n" + testBaseURL; got.Text != want {
		t.Errorf("text = %q, want %q", got.Text, want)
	}
}

func wantContains(t *testing.T, what, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("%s = %q, want it to contain %q", what, got, want)
	}
}
