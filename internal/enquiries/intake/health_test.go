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

// waitForTelegram waits until Telegram has accepted at least count messages, and no other is left to try.
func (c *camp) waitForTelegram(count int) {
	c.t.Helper()
	mailtest.Eventually(c.t, "the Telegram messages arrive", func() bool {
		unsent := c.queryStrings(`SELECT key FROM messages WHERE channel = 'telegram' AND next_at IS NOT NULL`)
		return len(unsent) == 0 && len(c.telegram.Accepted()) >= count
	})
}

func (c *camp) waitForTelegramText(text string) {
	c.t.Helper()
	mailtest.Eventually(c.t, "Telegram gets "+text, func() bool {
		return strings.Contains(fmt.Sprint(c.telegram.Accepted()), text)
	})
}

func (c *camp) databasePath() string { return filepath.Join(c.dir, store.FileName) }

// corrupt overwrites the first page of a table or an index. The store must have only one connection.
func (c *camp) corrupt(name string) error {
	if err := c.db.TruncateWAL(c.t.Context()); err != nil {
		return err
	}
	var page, pageSize int64
	row := c.db.QueryRow(`SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?`, name)
	if err := row.Scan(&page, &pageSize); err != nil {
		return err
	}
	data := must(os.ReadFile(c.databasePath()))
	copy(data[(page-1)*pageSize:], bytes.Repeat([]byte{0xff}, int(pageSize)))
	must(c.db.Exec(`PRAGMA shrink_memory`)) // This makes the connection forget the pages that it has read.
	return os.WriteFile(c.databasePath(), data, 0o600)
}

func (c *camp) replaceDatabaseWithBackup() error {
	backup := c.databasePath() + ".new"
	if err := store.Backup(c.t.Context(), c.dir, backup); err != nil {
		return err
	}
	return os.Rename(backup, c.databasePath())
}

// stopDatabaseGrowth has the same effect on the database as a full disk.
func (c *camp) stopDatabaseGrowth() error {
	_, err := c.db.Exec(`PRAGMA max_page_count = 1`)
	return err
}

func TestTelegramGetsTheNoticeAndOneAlertWhileMailIsDown(t *testing.T) {
	c := newCamp(t, outbox.Telegram)
	c.brevo.FailWith(mailtest.Refuse(500, "", ""))
	c.submit(guestAddress, Delivered)
	c.waitForTelegram(1)
	for range 3 {
		c.advance(15 * time.Minute)
		c.jobs.runOnce(t.Context())
	}
	c.waitForTelegram(2)
	// Without a restart, a try that is under way could plan its retry for a time that the test's clock never reaches.
	c.stop(context.Background())
	c.brevo.FailWith(nil)
	c.start()
	c.drain()
	c.wantSubjects(noticeSubject, acknowledgementSubject)

	onTelegram := c.telegram.Accepted()
	wantCount(t, "Telegram messages", onTelegram, 2)
	wantEqual(t, "first Telegram message", onTelegram[0].Text, "push "+guestAddress)
	wantContains(t, "second Telegram message", onTelegram[1].Text, "Brevo answered 500")
}

func TestMailArrivesWhileTelegramIsDownAndTheTelegramNoticeSurvivesARestart(t *testing.T) {
	c := newCamp(t, outbox.Telegram)
	c.telegram.SetDown(true)
	c.submit(guestAddress, Delivered)
	mailtest.Eventually(t, "the Telegram notice has failed", func() bool {
		return strings.Contains(c.logText(), "telegram pending")
	})
	c.stop(context.Background())
	c.advance(15 * time.Minute)
	wantErrorWith(t, "health", c.outbox.Health(t.Context()), "Telegram")
	c.telegram.SetDown(false)
	c.start()
	c.waitForTelegram(1)
}

func TestMailThatWaitedWhileTheServerWasDownIsNoOutage(t *testing.T) {
	c := openCamp(t, t.TempDir(), outbox.Telegram)
	c.storeEnquiry(enquiry.Fields{Email: guestAddress})
	c.advance(time.Hour)
	c.jobs.runOnce(t.Context())
	c.start()
	c.drain()
	c.advanceAndDeliver(time.Minute)
	c.wantSubjects(noticeSubject, acknowledgementSubject)
	wantCount(t, "Telegram messages", c.telegram.Accepted(), 1)
	wantLacks(t, "log", c.logText(), "not reaching the camp")
}

func TestTelegramIsNotifiedOfHeldEnquiriesWhileMailIsDown(t *testing.T) {
	c := newCamp(t, outbox.Telegram)
	c.config.PerDay = 1
	c.brevo.FailWith(mailtest.Refuse(500, "", ""))
	c.storeFromClient("", "single")
	c.storeFromClient("", "first")
	c.jobs.runOnce(t.Context())
	c.waitForTelegramText("1 more enquiry")

	c.storeFromClient("", "second")
	c.storeFromClient("", "third")
	c.advance(limits.QuickDigestGap)
	c.jobs.runOnce(t.Context())
	c.waitForTelegramText("2 more enquiries")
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
	wantCount(t, "Telegram messages", c.telegram.Accepted(), 0)
}

func TestRetryDoesNotCountAnAcknowledgementThatIsTooLate(t *testing.T) {
	c := openCamp(t, t.TempDir())
	reference := c.storeEnquiry(enquiry.Fields{Email: guestAddress}).Reference
	tooLate := c.now().Add(outbox.UsefulFor + time.Minute)
	wantEqual(t, "mails that Retry counts", must(outbox.Retry(t.Context(), c.db, reference, tooLate)), 1)
	wantEqual(t, "mails that RetryAll counts", must(outbox.RetryAll(t.Context(), c.db, tooLate)), 1)
}

func TestABrokenStoreTakesNoEnquiryAndCausesOneAlert(t *testing.T) {
	for name, test := range map[string]struct {
		breakStore func(*camp) error
		want       error
	}{
		"folder deleted": {func(c *camp) error { return os.RemoveAll(c.dir) }, store.ErrGone},
		"log deleted":    {func(c *camp) error { return os.Remove(c.databasePath() + "-wal") }, store.ErrGone},
		"file emptied":   {func(c *camp) error { return os.Truncate(c.databasePath(), 0) }, store.ErrGone},
		"file replaced":  {(*camp).replaceDatabaseWithBackup, store.ErrGone},
		"disk full":      {(*camp).stopDatabaseGrowth, store.ErrFull},
		"table corrupt":  {func(c *camp) error { return c.corrupt("enquiries") }, store.ErrDamaged},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := openCamp(t, t.TempDir(), outbox.Telegram)
			c.db.SetMaxOpenConns(1)
			c.jobs.runOnce(t.Context())
			if err := c.Health(t.Context()); err != nil {
				t.Fatalf("health at the start = %v, want nil", err)
			}
			if err := test.breakStore(c); err != nil {
				t.Fatal(err)
			}

			fields := enquiry.Fields{Name: "Guest", Email: guestAddress, Message: strings.Repeat("र", 5000)}
			result, _ := c.Submit(t.Context(), newSubmission(fields))
			wantEqual(t, "outcome", result.Outcome, NotStored)
			for range 3 {
				c.jobs.runOnce(t.Context())
			}
			mailtest.Eventually(t, "the alert arrives by mail", func() bool { return len(c.brevo.Accepted()) > 0 })
			mailtest.Eventually(t, "the alert is on Telegram", func() bool { return len(c.telegram.Accepted()) > 0 })

			health := c.Health(t.Context())
			if !errors.Is(health, test.want) {
				t.Fatalf("health = %v, want %v", health, test.want)
			}
			wantLacks(t, "health", health.Error(), c.dir)
			wantCount(t, "mails", c.brevo.Accepted(), 1)
			onTelegram := c.telegram.Accepted()
			wantCount(t, "Telegram messages", onTelegram, 1)
			wantContains(t, "Telegram message", onTelegram[0].Text, test.want.Error())
		})
	}
}

func TestDamageShowsInHealthWhoeverMeetsIt(t *testing.T) {
	for index, useIndex := range map[string]func(*camp){
		"messages_ended":           func(c *camp) { c.ProbeStore(t.Context()) },
		"sqlite_autoindex_rests_1": func(c *camp) { c.ProbeStore(t.Context()) },
		// Only the outbox's worker reads this index, when it records a mail as sent.
		"messages_carried": (*camp).start,
	} {
		c := openCamp(t, t.TempDir())
		c.db.SetMaxOpenConns(1)
		c.storeEnquiry(enquiry.Fields{Email: guestAddress})
		if err := c.corrupt(index); err != nil {
			t.Fatal(err)
		}
		useIndex(c)
		mailtest.Eventually(t, "health reports the damage to "+index, func() bool {
			return errors.Is(c.Health(t.Context()), store.ErrDamaged)
		})
	}
}

func TestTheProbeFindsAFailureAndItsEndWithoutAGuest(t *testing.T) {
	c := openCamp(t, t.TempDir())

	must(c.db.Exec(`ALTER TABLE enquiries RENAME TO away`))
	c.ProbeStore(t.Context())
	if c.Health(t.Context()) == nil {
		t.Error("health without the table = nil, want an error")
	}

	must(c.db.Exec(`ALTER TABLE away RENAME TO enquiries`))
	c.ProbeStore(t.Context())
	if err := c.Health(t.Context()); err != nil {
		t.Errorf("health with the table back = %v, want nil", err)
	}

	left := c.queryStrings(`SELECT reference FROM enquiries UNION SELECT key FROM messages`)
	wantCount(t, "rows that the probes left", left, 0)
}
