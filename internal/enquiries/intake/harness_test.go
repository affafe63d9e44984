package intake

import (
	"bytes"
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"camp/content"
	"camp/internal/delivery/alert"
	"camp/internal/delivery/mail"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/delivery/outbox"
	"camp/internal/delivery/telegram"
	"camp/internal/delivery/telegram/telegramtest"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
	"camp/views/messages"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var sample, _ = content.Parse(content.Sample)

// plainWriter names each mail after its kind and its guest.
type plainWriter struct{}

func (plainWriter) Notice(e enquiry.Enquiry) (mail.Content, error) {
	return mail.Content{Subject: "notice " + e.Email, Text: e.Reference + " " + e.Name + e.Message, HTML: "-"}, nil
}

func (plainWriter) Acknowledgement(e enquiry.Enquiry) (mail.Content, error) {
	return mail.Content{Subject: "thanks " + e.Email, Text: e.Name + e.Message, HTML: "-"}, nil
}

func (plainWriter) TelegramNotice(e enquiry.Enquiry) telegram.Message {
	return telegram.Message{Text: "push " + e.Email}
}

// camp is an intake with a real store and outbox, a Brevo stand-in and a clock that only the test moves.
type camp struct {
	*Intake
	t        testing.TB
	jobs     *Jobs
	telegram *telegramtest.Telegram
	dir      string
	db       *store.DB
	outbox   *outbox.Outbox
	log      *slog.Logger
	brevo    *mailtest.Brevo
	elapsed  atomic.Int64
	inbox    atomic.Value
	copies   []string // set before the camp is started
	stop     func(context.Context)
}

// openCamp sends nothing until it is started.
func openCamp(t testing.TB, dir string, channels ...outbox.Channel) *camp {
	c := &camp{t: t, dir: dir, db: must(store.Open(t.Context(), dir)), brevo: mailtest.NewBrevo(t)}
	c.inbox.Store("inbox@example.com")
	log := must(os.OpenFile(filepath.Join(dir, "log"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600))
	c.log = slog.New(slog.NewTextHandler(log, nil))
	t.Cleanup(func() {
		c.db.Close()
		log.Close()
	})
	mailer := outbox.MailSender{
		Sender: must(mail.NewBrevo(c.brevo.URL, mailtest.BrevoKey)),
		Addresses: func() (mail.Address, []string) {
			return mail.Address{Address: "camp@example.com"}, []string{c.inbox.Load().(string)}
		},
	}
	mailer.Copies = func() []string { return c.copies }
	senders := map[outbox.Channel]outbox.Sender{outbox.Mail: mailer}
	if slices.Contains(channels, outbox.Telegram) {
		c.telegram = telegramtest.NewTelegram(t, 0)
		bot := must(telegram.NewBot(c.telegram.URL, telegramtest.Token, telegramtest.Chat))
		bot.Gap, senders[outbox.Telegram] = 0, outbox.TelegramSender{Bot: bot}
	}
	c.outbox = outbox.New(outbox.Config{DB: c.db, Senders: senders, Log: c.log, Now: c.now})
	c.Intake = New(Config{DB: c.db, Outbox: c.outbox, Log: c.log, Now: c.now})
	site, writer := func() *content.Site { return sample }, messages.Writer{Site: sample}
	alerts := alert.New(alert.Config{DataDir: dir, Outbox: c.outbox, Site: site, Log: c.log, Now: c.now})
	c.jobs = &Jobs{Intake: c.Intake, Digests: Digests{DB: c.db, Write: writer.Digest}, Site: site, Alerts: alerts}
	return c
}

func newCamp(t *testing.T, channels ...outbox.Channel) *camp {
	t.Parallel()
	c := openCamp(t, t.TempDir(), channels...)
	c.start()
	return c
}

func (c *camp) start() {
	stop := c.outbox.Start()
	c.stop = stop
	c.t.Cleanup(func() { stop(c.t.Context()) })
}

func (c *camp) now() time.Time {
	return time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC).Add(time.Duration(c.elapsed.Load()))
}

func (c *camp) advance(d time.Duration) {
	c.elapsed.Add(int64(d))
	c.outbox.Wake()
}

func newSubmission(f enquiry.Fields) Submission {
	return Submission{Fields: f, Site: sample, Writer: plainWriter{}}
}

// storeEnquiry stores an enquiry and does not wait for its mails.
func (c *camp) storeEnquiry(f enquiry.Fields) enquiry.Enquiry {
	defer c.outbox.Wake()
	return must(c.storeSubmission(c.t.Context(), newSubmission(f)))
}

func (c *camp) submit(address string, want Outcome) string {
	c.t.Helper()
	result := must(c.Submit(c.t.Context(), newSubmission(enquiry.Fields{Name: "Guest", Email: address})))
	if result.Outcome != want {
		c.t.Fatalf("%s: outcome %d, want %d", address, result.Outcome, want)
	}
	return result.Reference
}

func (c *camp) getEnquiry(reference string) enquiry.Enquiry {
	return must(enquiry.Get(c.t.Context(), c.db, reference))
}

func (c *camp) wantSubjects(subjects ...string) {
	c.t.Helper()
	mailtest.Eventually(c.t, "the mails arrive", func() bool { return len(c.brevo.Accepted()) >= len(subjects) })
	var got []string
	for _, m := range c.brevo.Accepted() {
		got = append(got, m.Subject)
	}
	if !slices.Equal(got, subjects) {
		c.t.Fatalf("accepted %q, want %q", got, subjects)
	}
}

func (c *camp) hasLogged(text string) bool {
	return bytes.Contains(must(os.ReadFile(filepath.Join(c.dir, "log"))), []byte(text))
}

// drain waits until nothing is left to try.
func (c *camp) drain() {
	c.t.Helper()
	mailtest.Eventually(c.t, "the outbox is empty", func() bool {
		return len(
			must(store.QueryStrings(c.t.Context(), c.db, `SELECT key FROM messages WHERE next_at IS NOT NULL LIMIT 1`)),
		) == 0
	})
}

// erase removes a person, as `camp enquiries erase` does.
func (c *camp) erase(address string) []string {
	var references []string
	for _, e := range must(enquiry.List(c.t.Context(), c.db)) {
		if (enquiry.Filter{Address: address}).Matches(e) {
			references = append(references, e.Reference)
		}
	}
	return must(enquiry.Erase(c.t.Context(), c.db, references))
}

func (c *camp) purge(before time.Time) []string {
	eraser := Eraser{Digests: c.jobs.Digests, Folder: mail.Folder(filepath.Join(c.dir, "mail"))}
	return must(eraser.Erase(c.t.Context(), sample, must(enquiry.ListExpired(c.t.Context(), c.db, before))))
}
