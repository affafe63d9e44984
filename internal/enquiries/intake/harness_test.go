package intake

import (
	"context"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"camp/content"
	"camp/internal/delivery/alert"
	"camp/internal/delivery/limits"
	"camp/internal/delivery/mail"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/delivery/outbox"
	"camp/internal/delivery/telegram"
	"camp/internal/delivery/telegram/telegramtest"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
	"camp/views/messages"
)

// These are the address of the usual guest, and the subjects that plainWriter gives to that guest's mails.
const (
	guestAddress           = "guest@example.org"
	noticeSubject          = "notice guest@example.org"
	acknowledgementSubject = "thanks guest@example.org"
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

// camp is an Intake with a real store and a real outbox, fake Brevo and Telegram servers, and a clock that only the
// test moves.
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
	elapsed  atomic.Int64 // It is how far the test has moved the clock.
	inbox    atomic.Value // It holds the camp's address as a string.
	copies   []string     // Set these addresses before the camp is started.
	stop     func(context.Context)
}

// openCamp returns a camp that sends nothing until the test calls start.
// The camp has mail, and also Telegram if channels names it.
func openCamp(t testing.TB, dir string, channels ...outbox.Channel) *camp {
	c := &camp{t: t, dir: dir, db: must(store.Open(t.Context(), dir)), brevo: mailtest.NewBrevo(t)}
	c.inbox.Store("inbox@example.com")
	logFile := must(os.OpenFile(c.logPath(), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600))
	c.log = slog.New(slog.NewTextHandler(logFile, nil))
	t.Cleanup(func() {
		c.db.Close()
		logFile.Close()
	})

	brevo := must(mail.NewBrevo(c.brevo.URL, mailtest.BrevoKey))
	senders := map[outbox.Channel]outbox.Sender{outbox.Mail: c.mailSender(brevo)}
	if slices.Contains(channels, outbox.Telegram) {
		c.telegram = telegramtest.NewTelegram(t, 0)
		bot := must(telegram.NewBot(c.telegram.URL, telegramtest.Token, telegramtest.Chat))
		bot.Gap = 0
		senders[outbox.Telegram] = outbox.TelegramSender{Bot: bot}
	}
	c.outbox = outbox.New(outbox.Config{DB: c.db, Senders: senders, Log: c.log, Now: c.now})
	c.Intake = New(Config{DB: c.db, Outbox: c.outbox, Log: c.log, Now: c.now})

	site := func() *content.Site { return sample }
	writer := messages.Writer{Site: sample}
	alerts := alert.New(alert.Config{DataDir: dir, Outbox: c.outbox, Site: site, Log: c.log, Now: c.now})
	c.jobs = &Jobs{Intake: c.Intake, Digests: Digests{DB: c.db, Write: writer.Digest}, Site: site, Alerts: alerts}
	c.jobs.DescribeBooking = func(e enquiry.Enquiry) string {
		return messages.Writer{Site: sample, Today: sample.Today(c.now())}.BookingLine(e)
	}
	return c
}

// newCamp returns a camp that is sending, and makes the test parallel.
func newCamp(t *testing.T, channels ...outbox.Channel) *camp {
	t.Parallel()
	c := openCamp(t, t.TempDir(), channels...)
	c.start()
	return c
}

func (c *camp) mailSender(sender mail.Sender) outbox.MailSender {
	return outbox.MailSender{
		Sender: sender,
		Addresses: func() (mail.Address, []string) {
			return mail.Address{Address: "camp@example.com"}, []string{c.inbox.Load().(string)}
		},
		Copies: func() []string { return c.copies },
	}
}

// withDefaultLimits sets the limits that a server has by default. It also stops the database from flushing to the disk,
// which would make a flood slow.
func (c *camp) withDefaultLimits() *camp {
	c.config.PerHour = 120
	c.config.PerDay = limits.Notices
	c.db.SetMaxOpenConns(1)
	must(c.db.Exec(`PRAGMA synchronous = OFF`))
	return c
}

func (c *camp) start() {
	stop := c.outbox.Start()
	c.stop = stop
	c.t.Cleanup(func() { stop(c.t.Context()) })
}

// now returns the time of the test's clock, which starts on a Friday.
func (c *camp) now() time.Time {
	return time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC).Add(time.Duration(c.elapsed.Load()))
}

func (c *camp) advance(duration time.Duration) {
	c.elapsed.Add(int64(duration))
	c.outbox.Wake()
}

// advanceAndDeliver moves the clock, runs the periodic jobs once, and waits until every message has gone.
func (c *camp) advanceAndDeliver(duration time.Duration) {
	c.t.Helper()
	c.advance(duration)
	c.jobs.runOnce(c.t.Context())
	c.drain()
}

// drain waits until no message is left to try.
func (c *camp) drain() {
	c.t.Helper()
	mailtest.Eventually(c.t, "the outbox is empty", func() bool {
		unsent := c.queryStrings(`SELECT key FROM messages WHERE next_at IS NOT NULL LIMIT 1`)
		return len(unsent) == 0
	})
}

func newSubmission(fields enquiry.Fields) Submission {
	return Submission{Fields: fields, Site: sample, Writer: plainWriter{}}
}

// storeEnquiry stores an enquiry, and does not wait for its mails.
func (c *camp) storeEnquiry(fields enquiry.Fields) enquiry.Enquiry {
	defer c.outbox.Wake()
	return must(c.storeSubmission(c.t.Context(), newSubmission(fields)))
}

// storeFromClient stores an enquiry from name@example.org, and does not wait for its mails.
func (c *camp) storeFromClient(client, name string) enquiry.Enquiry {
	fields := enquiry.Fields{Name: name, Email: name + "@example.org", Message: "Message of " + name}
	submission := newSubmission(fields)
	submission.Client = client
	defer c.outbox.Wake()
	return must(c.storeSubmission(c.t.Context(), submission))
}

// submit sends an enquiry through Submit, checks the outcome, and returns the reference.
func (c *camp) submit(address string, want Outcome) string {
	c.t.Helper()
	result := must(c.Submit(c.t.Context(), newSubmission(enquiry.Fields{Name: "Guest", Email: address})))
	if result.Outcome != want {
		c.t.Fatalf("outcome for %s = %d, want %d", address, result.Outcome, want)
	}
	return result.Reference
}

func (c *camp) getEnquiry(reference string) enquiry.Enquiry {
	return must(enquiry.Get(c.t.Context(), c.db, reference))
}

func (c *camp) listEnquiries() []enquiry.Enquiry {
	return must(enquiry.List(c.t.Context(), c.db))
}

func (c *camp) queryStrings(query string) []string {
	return must(store.QueryStrings(c.t.Context(), c.db, query))
}

// erase removes the enquiries of one address, as `camp enquiries erase` does, and returns their references.
func (c *camp) erase(address string) []string {
	filter := enquiry.Filter{Address: address}
	var references []string
	for _, e := range c.listEnquiries() {
		if filter.Matches(e) {
			references = append(references, e.Reference)
		}
	}
	return must(enquiry.Erase(c.t.Context(), c.db, references))
}

// purge removes the expired enquiries, and returns their references.
func (c *camp) purge(before time.Time) []string {
	expired := must(enquiry.ListExpired(c.t.Context(), c.db, before))
	return must(c.eraser().Erase(c.t.Context(), sample, expired))
}

func (c *camp) eraser() Eraser { return Eraser{Digests: c.jobs.Digests, Folder: c.mailFolder()} }

func (c *camp) mailFolder() mail.Folder { return mail.Folder(filepath.Join(c.dir, "mail")) }

// answerTooManyRequests makes Brevo answer every mail with status 429 and one header.
func (c *camp) answerTooManyRequests(header, value string) {
	c.brevo.FailWith(func(w http.ResponseWriter, _ *http.Request, _ mailtest.BrevoMail, _ func() http.HandlerFunc) {
		w.Header().Set(header, value)
		w.WriteHeader(http.StatusTooManyRequests)
	})
}

// subjects returns the subjects of the mails that Brevo has accepted, in order.
func (c *camp) subjects() []string {
	var subjects []string
	for _, accepted := range c.brevo.Accepted() {
		subjects = append(subjects, accepted.Subject)
	}
	return subjects
}

// wantSubjects waits for the mails, and checks that Brevo has accepted exactly these.
func (c *camp) wantSubjects(want ...string) {
	c.t.Helper()
	mailtest.Eventually(c.t, "the mails arrive", func() bool { return len(c.brevo.Accepted()) >= len(want) })
	if got := c.subjects(); !slices.Equal(got, want) {
		c.t.Fatalf("subjects = %q, want %q", got, want)
	}
}

// digestSubjectPart is in the subject of every digest, both for "1 more enquiry" and for "2 more enquiries".
const digestSubjectPart = "more enquir"

func (c *camp) digestTexts() []string { return c.textsWithSubject(digestSubjectPart) }

func (c *camp) weeklySummaryTexts() []string { return c.textsWithSubject("week") }

func (c *camp) textsWithSubject(part string) []string {
	var texts []string
	for _, accepted := range c.brevo.Accepted() {
		if strings.Contains(accepted.Subject, part) {
			texts = append(texts, accepted.TextContent)
		}
	}
	return texts
}

func (c *camp) logPath() string { return filepath.Join(c.dir, "log") }

func (c *camp) logText() string { return string(must(os.ReadFile(c.logPath()))) }

func (c *camp) logLinesWith(text string) []string {
	var lines []string
	for line := range strings.Lines(c.logText()) {
		if strings.Contains(line, text) {
			lines = append(lines, line)
		}
	}
	return lines
}

func wantEqual[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

// wantCount stops the test unless the list has want items, so that the test can then index the list.
func wantCount[T any](t testing.TB, what string, list []T, want int) {
	t.Helper()
	if len(list) != want {
		t.Fatalf("number of %s = %d, want %d: %+v", what, len(list), want, list)
	}
}

func wantContains(t testing.TB, what, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("%s = %.2000q, want it to contain %q", what, text, part)
	}
}

func wantLacks(t testing.TB, what, text, part string) {
	t.Helper()
	if strings.Contains(text, part) {
		t.Errorf("%s = %.2000q, want it not to contain %q", what, text, part)
	}
}

func wantErrorWith(t testing.TB, what string, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("%s = %v, want an error that contains %q", what, err, part)
	}
}
