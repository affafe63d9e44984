package intake

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"camp/internal/delivery/limits"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
)

func TestTheSameFieldsAreOneEnquiryFor24Hours(t *testing.T) {
	c := openCamp(t, t.TempDir())
	fields := enquiry.Fields{Name: "Guest'); DROP TABLE messages;--", Email: guestAddress}
	original := c.storeEnquiry(fields)

	c.advance(23 * time.Hour)
	again := c.storeEnquiry(fields)
	wantEqual(t, "reference after 23 hours", again.Reference, original.Reference)
	wantEqual(t, "fields after 23 hours", again.Fields, fields)

	c.advance(2 * time.Hour)
	if later := c.storeEnquiry(fields); later.Reference == original.Reference {
		t.Errorf("reference after 25 hours = %s, want a new one", later.Reference)
	}
}

func TestIntakesOnOneStoreShareOneEnquiry(t *testing.T) {
	dir := t.TempDir()
	submission := newSubmission(enquiry.Fields{Email: guestAddress})
	var group errgroup.Group
	for range 4 {
		group.Go(func() error {
			_, err := openCamp(t, dir).storeSubmission(t.Context(), submission)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	wantCount(t, "enquiries", openCamp(t, dir).listEnquiries(), 1)
}

func TestAcknowledgementsAreWithheldOverTheLimits(t *testing.T) {
	c := openCamp(t, t.TempDir())
	const notWithheld = ""
	wantCause := func(address, want string) {
		t.Helper()
		e := c.storeEnquiry(enquiry.Fields{Email: address})
		wantEqual(t, "cause for "+address, e.Acknowledgement.Cause, want)
	}

	// These four addresses reach one mailbox.
	wantCause("victim@example.org", notWithheld)
	wantCause("Victim@example.org", notWithheld)
	wantCause("victim+1@example.org", notWithheld)
	wantCause("victim+2@EXAMPLE.org", causeMailboxLimit)

	for n := limits.AcknowledgementsPerMailbox; n < limits.Acknowledgements; n++ {
		wantCause(fmt.Sprintf("guest%d@example.org", n), notWithheld)
	}
	wantCause("one-too-many@example.org", causeDailyLimit)

	// An acknowledgement counts until a day after it was sent. Otherwise a backlog could double a day's mail.
	c.advance(25 * time.Hour)
	wantCause("while-all-are-unsent@example.org", causeDailyLimit)
	c.start()
	c.drain()
	c.advance(25 * time.Hour)
	wantCause("victim@example.org", notWithheld)
}

func TestAFullDatabaseStoresNoHalfEnquiry(t *testing.T) {
	c := openCamp(t, t.TempDir())
	c.db.SetMaxOpenConns(1)
	submission := newSubmission(enquiry.Fields{Email: guestAddress, Message: strings.Repeat("र", 5000)})
	const listRows = `SELECT reference FROM enquiries UNION ALL SELECT key FROM messages`

	// Each try allows one more page, so the space runs out at every point of the transaction in turn.
	failures := 0
	for pages := 1; ; pages++ {
		must(c.db.Exec(fmt.Sprintf(`PRAGMA max_page_count = %d`, pages)))
		_, err := c.storeSubmission(t.Context(), submission)
		if err == nil {
			break
		}
		if !strings.Contains(err.Error(), "full") {
			t.Fatalf("error with %d pages = %v, want a full database", pages, err)
		}
		wantCount(t, fmt.Sprintf("rows with %d pages", pages), c.queryStrings(listRows), 0)
		failures++
	}
	if failures == 0 {
		t.Error("the database was never full")
	}
	wantCount(t, "rows of the enquiry and its two mails", c.queryStrings(listRows), 3)
}

func TestEraseLeavesNoTraceOnDisk(t *testing.T) {
	c := openCamp(t, t.TempDir())
	gone := c.storeEnquiry(enquiry.Fields{
		Name:    "Forgettable",
		Email:   "Forgettable@example.org",
		Message: strings.Repeat("Forgettable ", 400),
	})
	kept := c.storeEnquiry(enquiry.Fields{Email: "forgettable+sister@example.org"})

	erased := c.erase("forgettable@EXAMPLE.org")
	wantCount(t, "erased enquiries", erased, 1)
	wantEqual(t, "erased enquiry", erased[0], gone.Reference)
	if _, err := enquiry.Get(t.Context(), c.db, gone.Reference); !errors.Is(err, enquiry.ErrNotFound) {
		t.Errorf("error for the erased enquiry = %v, want ErrNotFound", err)
	}
	if _, err := enquiry.Get(t.Context(), c.db, strings.ToLower(kept.Reference)); err != nil {
		t.Errorf("error for the other enquiry = %v, want nil", err)
	}
	for _, file := range must(os.ReadDir(c.dir)) {
		data := must(os.ReadFile(filepath.Join(c.dir, file.Name())))
		if bytes.Contains(data, []byte("Forgettable")) {
			t.Errorf("%s still holds the name", file.Name())
		}
	}
}

func TestAnEnquiryWithoutMessagesIsListedErasedAndPurged(t *testing.T) {
	c := openCamp(t, t.TempDir())
	for _, address := range []string{guestAddress, "other@example.org"} {
		e := enquiry.New(enquiry.Fields{Email: address}, c.now())
		if err := enquiry.Insert(t.Context(), c.db, e); err != nil {
			t.Fatal(err)
		}
	}
	listed := c.listEnquiries()
	wantCount(t, "listed enquiries", listed, 2)
	wantEqual(t, "notice", listed[0].Notice.State, outbox.None)
	wantCount(t, "erased enquiries", c.erase(guestAddress), 1)
	wantCount(t, "purged enquiries", c.purge(c.now().Add(day)), 1)
}

func TestABackupOfALiveStoreRestores(t *testing.T) {
	c := openCamp(t, t.TempDir())
	e := c.storeEnquiry(enquiry.Fields{Name: "शर्मा, राज", Email: guestAddress})
	backupDir := t.TempDir()
	backup := filepath.Join(backupDir, store.FileName)
	if err := store.Backup(t.Context(), c.dir, backup); err != nil {
		t.Fatal(err)
	}
	if err := store.Backup(t.Context(), c.dir, backup); err == nil {
		t.Error("the first backup was overwritten")
	}
	restored := openCamp(t, backupDir)
	wantEqual(t, "restored fields", restored.getEnquiry(e.Reference).Fields, e.Fields)
	restored.start()
	restored.wantSubjects(noticeSubject, acknowledgementSubject)
}

func TestErasingAGuestLeavesTheOthersInADigestThatWasStoredAsAFile(t *testing.T) {
	c := openCamp(t, t.TempDir())
	c.config.PerDay = 1
	c.storeFromClient("", "single")
	erased := c.storeFromClient("", "erased")
	c.storeFromClient("", "kept")
	c.jobs.runOnce(t.Context())

	// This second outbox writes the mails to files, in place of sending them to Brevo.
	senders := map[outbox.Channel]outbox.Sender{outbox.Mail: c.mailSender(c.mailFolder())}
	stop := outbox.New(outbox.Config{DB: c.db, Senders: senders, Log: c.log, Now: c.now}).Start()
	defer stop(t.Context())
	c.drain()
	wantContains(t, "mail files before the erasure", c.textOfMailFiles(), "erased@")

	must(c.eraser().Erase(t.Context(), sample, []string{erased.Reference}))
	wantLacks(t, "mail files after the erasure", c.textOfMailFiles(), "erased")
	wantContains(t, "mail files after the erasure", c.textOfMailFiles(), "kept@")
}

func (c *camp) textOfMailFiles() string {
	var text strings.Builder
	for _, path := range must(filepath.Glob(filepath.Join(string(c.mailFolder()), "*.eml"))) {
		data := must(os.ReadFile(path))
		text.WriteString(must(mailtest.Decode(data)).Text)
	}
	return text.String()
}
