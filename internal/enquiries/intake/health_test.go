package intake

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"camp/internal/delivery/limits"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
)

func (c *camp) waitForTelegram(n int) {
	c.t.Helper()
	mailtest.Eventually(c.t, "the pushes arrive", func() bool {
		unsent := must(
			store.QueryStrings(
				c.t.Context(),
				c.db,
				`SELECT key FROM messages WHERE channel = 'telegram' AND next_at IS NOT NULL`,
			),
		)
		return len(unsent) == 0 && len(c.telegram.Accepted()) >= n
	})
}

// corrupt overwrites the first page of a table or an index. The store must have one connection.
func (c *camp) corrupt(name string) error {
	var page, size int64
	err := errors.Join(
		c.db.TruncateWAL(c.t.Context()),
		c.db.QueryRow(`SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?`, name).
			Scan(&page, &size),
	)
	path := filepath.Join(c.dir, store.FileName)
	data := must(os.ReadFile(path))
	copy(data[(page-1)*size:], bytes.Repeat([]byte{0xff}, int(size)))
	must(c.db.Exec(`PRAGMA shrink_memory`))
	return errors.Join(err, os.WriteFile(path, data, 0o600))
}

func TestAPushArrivesWhileMailIsDownAndSaysSoOnce(t *testing.T) {
	c := newCamp(t, outbox.Telegram)
	c.brevo.Break(mailtest.Refuse(500, "", ""))
	c.submit(guestAddress, Delivered)
	c.waitForTelegram(1)
	for range 3 {
		c.advance(15 * time.Minute)
		c.jobs.runOnce(t.Context())
	}
	c.waitForTelegram(2)
	c.stop(context.Background()) // or a try in flight could plan its next by a clock that stands still
	c.brevo.Break(nil)
	c.start()
	c.drain()
	c.wantSubjects(noticeSubject, acknowledgementSubject)
	if got := c.telegram.Accepted(); len(got) != 2 || got[0].Text != "push "+guestAddress ||
		!strings.Contains(got[1].Text, "Brevo answered 500") {
		t.Errorf("pushed %+v", got)
	}
}

func TestMailArrivesWhileTelegramIsDownAndThePushSurvivesARestart(t *testing.T) {
	c := newCamp(t, outbox.Telegram)
	c.telegram.Break(true)
	c.submit(guestAddress, Delivered)
	mailtest.Eventually(t, "the push has failed", func() bool { return c.hasLogged("telegram pending") })
	c.stop(context.Background())
	c.advance(15 * time.Minute)
	if err := c.outbox.Health(t.Context()); err == nil || !strings.Contains(err.Error(), "Telegram") {
		t.Errorf("health: %v", err)
	}
	c.telegram.Break(false)
	c.start()
	c.waitForTelegram(1)
}

func TestMailThatWaitedOutADowntimeRaisesNoFalseAlarm(t *testing.T) {
	c := openCamp(t, t.TempDir(), outbox.Telegram)
	c.storeEnquiry(enquiry.Fields{Email: guestAddress})
	c.advance(time.Hour)
	c.jobs.runOnce(t.Context())
	c.start()
	c.drain()
	c.advanceAndDeliver(time.Minute)
	c.wantSubjects(noticeSubject, acknowledgementSubject)
	if got := c.telegram.Accepted(); len(got) != 1 || c.hasLogged("not reaching the camp") {
		t.Errorf("pushed %+v, or logged an alarm", got)
	}
}

func TestTelegramHearsOfHeldEnquiriesWhileMailIsDown(t *testing.T) {
	c := newCamp(t, outbox.Telegram)
	c.config.PerDay = 1
	c.brevo.Break(mailtest.Refuse(500, "", ""))
	announced := func(text string) func() bool {
		return func() bool { return strings.Contains(fmt.Sprint(c.telegram.Accepted()), text) }
	}
	c.storeFromClient("", "single")
	c.storeFromClient("", "first")
	c.jobs.runOnce(t.Context())
	mailtest.Eventually(t, "the first is announced", announced("1 more enquiry"))
	c.storeFromClient("", "second")
	c.storeFromClient("", "third")
	c.advance(limits.QuickDigestGap)
	c.jobs.runOnce(t.Context())
	mailtest.Eventually(t, "the next two are announced", announced("2 more enquiries"))
}

func TestAnAlertThatTelegramMissedForDaysIsDropped(t *testing.T) {
	c := openCamp(t, t.TempDir(), outbox.Telegram)
	if err := c.outbox.QueueAlert(t.Context(), "", "key", "An edit", "went wrong"); err != nil {
		t.Fatal(err)
	}
	c.advance(outbox.UsefulFor + time.Minute)
	c.start()
	c.drain()
	c.wantSubjects("An edit")
	if got := c.telegram.Accepted(); len(got) != 0 {
		t.Errorf("pushed %+v", got)
	}
}

func TestRetryDoesNotCountAnAcknowledgementThatIsTooLate(t *testing.T) {
	c := openCamp(t, t.TempDir())
	reference := c.storeEnquiry(enquiry.Fields{Email: guestAddress}).Reference
	late := c.now().Add(outbox.UsefulFor + time.Minute)
	if one, all := must(
		outbox.Retry(t.Context(), c.db, reference, late),
	), must(
		outbox.RetryAll(t.Context(), c.db, late),
	); one != 1 ||
		all != 1 {
		t.Errorf("%d and %d mails to send", one, all)
	}
}

func TestAStoreThatCannotKeepAnEnquiryPromisesNoneAndIsToldOnce(t *testing.T) {
	file := func(c *camp) string { return filepath.Join(c.dir, store.FileName) }
	for name, fault := range map[string]struct {
		cause func(*camp) error
		want  error
	}{
		"folder deleted": {func(c *camp) error { return os.RemoveAll(c.dir) }, store.ErrGone},
		"log deleted":    {func(c *camp) error { return os.Remove(file(c) + "-wal") }, store.ErrGone},
		"file emptied":   {func(c *camp) error { return os.Truncate(file(c), 0) }, store.ErrGone},
		"file replaced": {func(c *camp) error {
			return errors.Join(store.Backup(c.t.Context(), c.dir, file(c)+".new"), os.Rename(file(c)+".new", file(c)))
		}, store.ErrGone},
		"disk full":     {func(c *camp) error { _, err := c.db.Exec(`PRAGMA max_page_count = 1`); return err }, store.ErrFull},
		"table corrupt": {func(c *camp) error { return c.corrupt("enquiries") }, store.ErrDamaged},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := openCamp(t, t.TempDir(), outbox.Telegram)
			c.db.SetMaxOpenConns(1)
			if c.jobs.runOnce(t.Context()); c.Health(t.Context()) != nil {
				t.Fatal(c.Health(t.Context()))
			}
			if err := fault.cause(c); err != nil {
				t.Fatal(err)
			}
			result, _ := c.Submit(
				t.Context(),
				newSubmission(enquiry.Fields{Name: "Guest", Email: guestAddress, Message: strings.Repeat("र", 5000)}),
			)
			for range 3 {
				c.jobs.runOnce(t.Context())
			}
			mailtest.Eventually(
				t,
				"both channels have it",
				func() bool { return len(c.brevo.Accepted()) > 0 && len(c.telegram.Accepted()) > 0 },
			)
			if err := c.Health(
				t.Context(),
			); result.Outcome != NotStored || !errors.Is(err, fault.want) ||
				strings.Contains(err.Error(), c.dir) {
				t.Errorf("outcome %d, health %v", result.Outcome, err)
			}
			mails, pushes := c.brevo.Accepted(), c.telegram.Accepted()
			if len(mails) != 1 || len(pushes) != 1 || !strings.Contains(pushes[0].Text, fault.want.Error()) {
				t.Errorf("%d mails and the pushes %+v", len(mails), pushes)
			}
		})
	}
}

func TestDamageShowsInHealthWhoeverMeetsIt(t *testing.T) {
	for index, meet := range map[string]func(*camp){
		"messages_ended":           func(c *camp) { c.ProbeStore(t.Context()) },
		"sqlite_autoindex_rests_1": func(c *camp) { c.ProbeStore(t.Context()) },
		"messages_carried":         (*camp).start, // only the worker reads it, to record a mail as sent
	} {
		c := openCamp(t, t.TempDir())
		c.db.SetMaxOpenConns(1)
		c.storeEnquiry(enquiry.Fields{Email: guestAddress})
		if err := c.corrupt(index); err != nil {
			t.Fatal(err)
		}
		meet(c)
		mailtest.Eventually(
			t,
			"health names the damage to "+index,
			func() bool { return errors.Is(c.Health(t.Context()), store.ErrDamaged) },
		)
	}
}

func TestHealthFindsAFaultAndItsEndWithoutAGuest(t *testing.T) {
	c := openCamp(t, t.TempDir())
	for _, step := range []struct {
		change  string
		healthy bool
	}{{`ALTER TABLE enquiries RENAME TO away`, false}, {`ALTER TABLE away RENAME TO enquiries`, true}} {
		must(c.db.Exec(step.change))
		if c.ProbeStore(t.Context()); (c.Health(t.Context()) == nil) != step.healthy {
			t.Errorf("after %s: %v", step.change, c.Health(t.Context()))
		}
	}
	if left := must(
		store.QueryStrings(t.Context(), c.db, `SELECT reference FROM enquiries UNION SELECT key FROM messages`),
	); len(
		left,
	) > 0 {
		t.Errorf("the rehearsals left %v", left)
	}
}
