package outbox

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"camp/internal/enquiry"
	"camp/internal/mail"
	"camp/internal/mail/mailtest"
)

// camp is an outbox with a real store, a Brevo stand-in and a clock that only the test moves.
type camp struct {
	*Outbox
	t       *testing.T
	dir     string
	brevo   *mailtest.Brevo
	elapsed atomic.Int64
	inbox   atomic.Value
	stop    func(context.Context)
}

func newCamp(t *testing.T, changes ...func(*Config)) *camp {
	t.Parallel()
	c := &camp{t: t, dir: t.TempDir(), brevo: mailtest.NewBrevo(t)}
	c.inbox.Store("inbox@example.com")
	c.start(changes...)
	return c
}

func (c *camp) start(changes ...func(*Config)) {
	store, err := enquiry.Open(c.t.Context(), c.dir)
	if err != nil {
		c.t.Fatal(err)
	}
	sender, _ := mail.NewBrevo(c.brevo.URL, mailtest.BrevoKey)
	log, _ := os.OpenFile(filepath.Join(c.dir, "log"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	config := Config{
		Store: store, Sender: sender,
		Log: slog.New(slog.NewTextHandler(log, nil)), Now: c.now, Folder: mail.Folder(filepath.Join(c.dir, "mail")),
	}
	for _, change := range changes {
		change(&config)
	}
	c.Outbox = New(config)
	stop := c.Start(func() (mail.Address, []string) {
		return mail.Address{Address: "camp@example.com"}, []string{c.inbox.Load().(string)}
	})
	c.stop = stop
	c.t.Cleanup(func() {
		stop(c.t.Context())
		store.Close()
		log.Close()
	})
}

func (c *camp) now() time.Time {
	return time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC).Add(time.Duration(c.elapsed.Load()))
}

func (c *camp) advance(d time.Duration) { c.elapsed.Add(int64(d)) }

func (c *camp) submit(address string) string {
	reference, _, err := c.Submit(c.t.Context(), enquiry.Fields{Name: "Guest", Email: address},
		func(enquiry.Enquiry) (mail.Content, mail.Content, error) {
			return mail.Content{Subject: "notice " + address, HTML: "-"}, mail.Content{Subject: "thanks " + address, HTML: "-"}, nil
		})
	if err != nil {
		c.t.Fatal(err)
	}
	return reference
}

func (c *camp) send(address string, want Result) string {
	c.t.Helper()
	reference := c.submit(address)
	if got := c.Await(c.t.Context(), reference); got != want {
		c.t.Fatalf("%s: result %d, want %d", address, got, want)
	}
	return reference
}

func (c *camp) get(reference string) enquiry.Enquiry {
	e, _ := c.config.Store.Get(c.t.Context(), reference)
	return e
}

func (c *camp) expect(subjects ...string) {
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

func (c *camp) logged(text string) bool {
	log, _ := os.ReadFile(filepath.Join(c.dir, "log"))
	return bytes.Contains(log, []byte(text))
}

const guest, notice, thanks = "guest@example.org", "notice guest@example.org", "thanks guest@example.org"

func TestMailGoesOutOnceTheOperatorCuresARefusal(t *testing.T) {
	for status, code := range map[int]string{401: "unauthorized", 402: "not_enough_credits", 403: "permission_denied", 500: ""} {
		t.Run(fmt.Sprint(status), func(t *testing.T) {
			c := newCamp(t)
			c.brevo.Break(mailtest.Refuse(status, code, "not for "+guest))
			reference := c.send(guest, Waiting)
			c.brevo.Break(nil)
			c.advance(firstBackoff)
			c.expect(notice, thanks)
			if !c.logged(reference) || c.logged("example.org") || c.logged("Guest") {
				t.Error("the log must hold the reference and no personal data")
			}
		})
	}
}

func TestARepeatTriesAtOnceAndRepeatsNothing(t *testing.T) {
	c := newCamp(t)
	c.brevo.Break(func(w http.ResponseWriter, r *http.Request, m mailtest.BrevoMail, accept func() http.HandlerFunc) {
		if m.Subject == thanks {
			panic(http.ErrAbortHandler)
		}
		accept()(w, r)
	})
	c.send(guest, Waiting)
	c.brevo.Break(nil)
	c.send(guest, Delivered)
	c.send(guest, Delivered)
	c.expect(notice, thanks)
	if c.brevo.Calls() != 3 {
		t.Errorf("%d calls, want 3", c.brevo.Calls())
	}
}

func TestTheResetHeaderHoldsEveryMailBack(t *testing.T) {
	c := newCamp(t)
	c.brevo.Break(mailtest.Refuse(500, "", ""))
	earlier := c.send("earlier@example.org", Waiting)
	c.brevo.Break(func(w http.ResponseWriter, _ *http.Request, _ mailtest.BrevoMail, _ func() http.HandlerFunc) {
		w.Header().Set("x-sib-ratelimit-reset", "120")
		w.WriteHeader(http.StatusTooManyRequests)
	})
	later, reset := c.send(guest, Waiting), c.now().Add(2*time.Minute)
	mailtest.Eventually(t, "both wait for the reset", func() bool {
		return c.get(earlier).Notice.Next.Equal(reset) && c.get(later).Notice.Next.Equal(reset)
	})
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

func TestARefusedMailHoldsUpNoOther(t *testing.T) {
	c := newCamp(t)
	c.brevo.Break(func(w http.ResponseWriter, r *http.Request, m mailtest.BrevoMail, accept func() http.HandlerFunc) {
		if m.Subject == notice {
			mailtest.Answer(400, "invalid_parameter", "no")(w, r)
			return
		}
		accept()(w, r)
	})
	reference := c.send(guest, Waiting)
	c.expect(thanks)
	c.send("someone@gmail", BadAddress)
	c.send("next@example.org", Delivered)
	c.brevo.Break(nil)
	c.advance(firstBackoff)
	mailtest.Eventually(t, "the refused notice goes", func() bool { return c.get(reference).Notice.State == enquiry.Sent })
}

func TestAStartSendsWhatIsLeftToTheCorrectedInbox(t *testing.T) {
	c := newCamp(t)
	c.inbox.Store("typo@example")
	c.send(guest, Waiting)
	c.expect(thanks)
	c.stop(context.Background())
	c.inbox.Store("inbox@example.com")
	c.start()
	c.expect(thanks, notice)
}

func TestALongOutageRaisesTheAlarmAndDropsTheAcknowledgement(t *testing.T) {
	c := newCamp(t)
	c.brevo.Break(mailtest.Refuse(401, "unauthorized", "Key not found"))
	reference := c.send(guest, Waiting)
	c.advance(14 * time.Minute)
	if err := c.Health(t.Context()); err != nil {
		t.Errorf("after 14 minutes: %v", err)
	}
	c.advance(time.Minute)
	if err := c.Health(t.Context()); err == nil || !strings.Contains(err.Error(), "Key not found") {
		t.Errorf("after 15 minutes: %v", err)
	}
	mailtest.Eventually(t, "an error is logged", func() bool { return c.logged("level=ERROR") })

	c.stop(context.Background())
	c.brevo.Break(nil)
	c.advance(3 * 24 * time.Hour)
	c.start()
	mailtest.Eventually(t, "it is dropped", func() bool { return c.get(reference).Acknowledgement.State == enquiry.Dropped })
	c.expect(notice)
	if err := c.Health(t.Context()); err != nil {
		t.Errorf("after the cure: %v", err)
	}
}

func TestShutdownAbandonsAHangAtItsDeadlineAndKeepsTheMail(t *testing.T) {
	c := newCamp(t)
	c.brevo.Break(mailtest.Hold(nil))
	c.submit(guest)
	mailtest.Eventually(t, "the notice is in flight", func() bool { return c.brevo.Calls() == 1 })
	expired, cancel := context.WithCancel(t.Context())
	cancel()
	c.stop(expired)
	c.brevo.Break(nil)
	c.start()
	c.expect(notice, thanks)
}

func TestRetentionPurgesOnlyWhatTheCampHasSeen(t *testing.T) {
	c := newCamp(t, func(config *Config) { config.Retention = 30 * 24 * time.Hour })
	old := c.send(guest, Delivered)
	copyOfOld := mail.Message{Label: old + "-notice", From: mail.Address{Address: "camp@example.com"}}
	if err := c.config.Folder.Send(t.Context(), copyOfOld); err != nil {
		t.Fatal(err)
	}
	c.advance(time.Hour)
	c.brevo.Break(mailtest.Refuse(500, "", ""))
	unseen := c.send("unseen@example.org", Waiting)
	c.advance(31 * 24 * time.Hour)
	mailtest.Eventually(t, "the purge runs", func() bool { return c.logged("purged") })
	files, _ := os.ReadDir(string(c.config.Folder))
	if c.get(old).Reference != "" || c.get(unseen).Reference == "" || len(files) != 0 {
		t.Errorf("old %q, unseen %q, files %v", c.get(old).Reference, c.get(unseen).Reference, files)
	}
}
