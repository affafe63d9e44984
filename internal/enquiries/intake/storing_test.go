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
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
)

func TestTheSameFieldsAreOneEnquiryFor24Hours(t *testing.T) {
	c, f := openCamp(t, t.TempDir()), enquiry.Fields{Name: "Guest'); DROP TABLE messages;--", Email: guestAddress}
	original := c.storeEnquiry(f)
	c.advance(23 * time.Hour)
	if again := c.storeEnquiry(f); again.Reference != original.Reference || again.Fields != f {
		t.Errorf("after 23 hours: %+v", again)
	}
	c.advance(2 * time.Hour)
	if later := c.storeEnquiry(f); later.Reference == original.Reference {
		t.Error("after 25 hours it is still the same enquiry")
	}
}

func TestIntakesOnOneStoreShareOneEnquiry(t *testing.T) {
	dir := t.TempDir()
	var group errgroup.Group
	for range 4 {
		group.Go(func() error {
			_, err := openCamp(t, dir).storeSubmission(t.Context(), newSubmission(enquiry.Fields{Email: guestAddress}))
			return err
		})
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	if all := must(enquiry.List(t.Context(), openCamp(t, dir).db)); len(all) != 1 {
		t.Errorf("%d enquiries", len(all))
	}
}

func TestAcknowledgementsAreCapped(t *testing.T) {
	c := openCamp(t, t.TempDir())
	cause := func(address string) string {
		return c.storeEnquiry(enquiry.Fields{Email: address}).Acknowledgement.Cause
	}
	for i, address := range []string{"victim@example.org", "Victim@example.org", "victim+1@example.org", "victim+2@EXAMPLE.org"} {
		if got := cause(address); (got == causeMailboxLimit) != (i >= limits.AcknowledgementsPerMailbox) {
			t.Errorf("%s: %q", address, got)
		}
	}
	for i := limits.AcknowledgementsPerMailbox; i <= limits.Acknowledgements; i++ {
		if got := cause(fmt.Sprintf("guest%d@example.org", i)); (got == causeDailyLimit) != (i == limits.Acknowledgements) {
			t.Fatalf("number %d: %q", i+1, got)
		}
	}
	// They count from when they go, or a backlog could double a day's mail.
	c.advance(25 * time.Hour)
	if got := cause("late@example.org"); got != causeDailyLimit {
		t.Errorf("while all are unsent: %q", got)
	}
	c.start()
	c.drain()
	c.advance(25 * time.Hour)
	if got := cause("victim@example.org"); got != "" {
		t.Errorf("the next day: %q", got)
	}
}

func TestAFullDatabaseStoresNoHalfEnquiry(t *testing.T) {
	c := openCamp(t, t.TempDir())
	c.db.SetMaxOpenConns(1)
	f := enquiry.Fields{Email: guestAddress, Message: strings.Repeat("र", 5000)}
	// Let the space run out at every point of the transaction in turn.
	for pages := 1; ; pages++ {
		must(c.db.Exec(fmt.Sprintf(`PRAGMA max_page_count = %d`, pages)))
		_, err := c.storeSubmission(t.Context(), newSubmission(f))
		var rows int
		if err := c.db.QueryRow(`SELECT (SELECT count(*) FROM enquiries) + (SELECT count(*) FROM messages)`).
			Scan(&rows); err != nil {
			t.Fatal(err)
		}
		if err == nil && rows == 3 && pages > 1 {
			return
		}
		if err == nil || rows != 0 || !strings.Contains(err.Error(), "full") {
			t.Fatalf("with %d pages: %d rows, %v", pages, rows, err)
		}
	}
}

func TestEraseLeavesNoTraceOnDisk(t *testing.T) {
	c := openCamp(t, t.TempDir())
	gone := c.storeEnquiry(
		enquiry.Fields{
			Name:    "Forgettable",
			Email:   "Forgettable@example.org",
			Message: strings.Repeat("Forgettable ", 400),
		},
	)
	kept := c.storeEnquiry(enquiry.Fields{Email: "forgettable+sister@example.org"})
	if erased := c.erase("forgettable@EXAMPLE.org"); len(erased) != 1 || erased[0] != gone.Reference {
		t.Errorf("erased %v", erased)
	}
	if _, err := enquiry.Get(t.Context(), c.db, gone.Reference); !errors.Is(err, enquiry.ErrNotFound) {
		t.Errorf("got %v", err)
	}
	c.getEnquiry(strings.ToLower(kept.Reference))
	for _, file := range must(os.ReadDir(c.dir)) {
		if bytes.Contains(must(os.ReadFile(filepath.Join(c.dir, file.Name()))), []byte("Forgettable")) {
			t.Errorf("%s still holds the name", file.Name())
		}
	}
}

func TestAnEnquiryWithoutMessagesIsListedErasedAndPurged(t *testing.T) {
	c := openCamp(t, t.TempDir())
	for _, address := range []string{guestAddress, "other@example.org"} {
		if err := enquiry.Insert(t.Context(), c.db, enquiry.New(enquiry.Fields{Email: address}, c.now())); err != nil {
			t.Fatal(err)
		}
	}
	if all := must(enquiry.List(t.Context(), c.db)); len(all) != 2 || all[0].Notice.State != outbox.None {
		t.Errorf("listed %+v", all)
	}
	if erased := c.erase(guestAddress); len(erased) != 1 {
		t.Errorf("erased %v", erased)
	}
	if purged := c.purge(c.now().Add(day)); len(purged) != 1 {
		t.Errorf("purged %v", purged)
	}
}

func TestABackupOfALiveStoreRestores(t *testing.T) {
	c, dir := openCamp(t, t.TempDir()), t.TempDir()
	e := c.storeEnquiry(enquiry.Fields{Name: "शर्मा, राज", Email: guestAddress})
	if err := store.Backup(t.Context(), c.dir, filepath.Join(dir, store.FileName)); err != nil {
		t.Fatal(err)
	}
	if err := store.Backup(t.Context(), c.dir, filepath.Join(dir, store.FileName)); err == nil {
		t.Error("the first backup was overwritten")
	}
	restored := openCamp(t, dir)
	if got := restored.getEnquiry(e.Reference); got.Fields != e.Fields {
		t.Errorf("restored %+v", got)
	}
	restored.start()
	restored.wantSubjects(noticeSubject, acknowledgementSubject)
}
