package enquiry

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

	"camp/internal/mail"
)

var noon = time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openStore(t *testing.T, dir string) *Store {
	s := must(Open(t.Context(), dir))
	t.Cleanup(func() { s.Close() })
	return s
}

func compose(e Enquiry) (notice, acknowledgement mail.Content, err error) {
	content := mail.Content{Subject: e.Reference, Text: e.Name + e.Message}
	return content, content, nil
}

func add(t *testing.T, s *Store, f Fields, now time.Time) Enquiry {
	t.Helper()
	e, _, err := s.Add(t.Context(), f, now, compose)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestTheStoreIsDurableAndPrivate(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my data?#%20")
	s := openStore(t, dir)
	var mode string
	var synchronous int
	if err := s.db.QueryRow(`SELECT * FROM pragma_journal_mode, pragma_synchronous`).Scan(&mode, &synchronous); err != nil || mode != "wal" || synchronous != 2 {
		t.Errorf("journal %s, synchronous %d, %v", mode, synchronous, err)
	}
	if info := must(os.Stat(filepath.Join(dir, File))); info.Mode().Perm() != 0o600 {
		t.Errorf("mode %v", info.Mode())
	}
}

func TestTheSameFieldsAreOneEnquiryFor24Hours(t *testing.T) {
	s, f := openStore(t, t.TempDir()), Fields{Name: "Guest'); DROP TABLE mails;--", Email: "guest@example.org"}
	original := add(t, s, f, noon)
	if again := add(t, s, f, noon.Add(23*time.Hour)); again.Reference != original.Reference || again.Fields != f {
		t.Errorf("after 23 hours: %+v", again)
	}
	if later := add(t, s, f, noon.Add(25*time.Hour)); later.Reference == original.Reference {
		t.Error("after 25 hours it is still the same enquiry")
	}
}

func TestStoresOpenedTogetherShareOneEnquiry(t *testing.T) {
	dir := t.TempDir()
	var group errgroup.Group
	for range 4 {
		group.Go(func() error {
			s, err := Open(t.Context(), dir)
			if err != nil {
				return err
			}
			defer s.Close()
			_, _, err = s.Add(t.Context(), Fields{Email: "guest@example.org"}, noon, compose)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}
	if all := must(openStore(t, dir).List(t.Context())); len(all) != 1 {
		t.Errorf("%d enquiries", len(all))
	}
}

func TestAcknowledgementsAreCapped(t *testing.T) {
	s := openStore(t, t.TempDir())
	cause := func(address string, now time.Time) string {
		return add(t, s, Fields{Email: address}, now).Acknowledgement.Cause
	}
	for i, address := range []string{"victim@example.org", "Victim@example.org", "victim+1@example.org", "victim+2@EXAMPLE.org"} {
		if got := cause(address, noon); (got == AddressCap) != (i >= PerAddress) {
			t.Errorf("%s: %q", address, got)
		}
	}
	for i := PerAddress; i <= PerDay; i++ {
		if got := cause(fmt.Sprintf("guest%d@example.org", i), noon); (got == DayCap) != (i == PerDay) {
			t.Fatalf("number %d: %q", i+1, got)
		}
	}
	if got := cause("victim@example.org", noon.Add(25*time.Hour)); got != "" {
		t.Errorf("the next day: %q", got)
	}
}

func TestAFullDatabaseStoresNoHalfEnquiry(t *testing.T) {
	s := openStore(t, t.TempDir())
	s.db.SetMaxOpenConns(1)
	f := Fields{Email: "guest@example.org", Message: strings.Repeat("र", 5000)}
	// Let the space run out at every point of the transaction in turn.
	for pages := 1; ; pages++ {
		must(s.db.Exec(fmt.Sprintf(`PRAGMA max_page_count = %d`, pages)))
		_, _, err := s.Add(t.Context(), f, noon, compose)
		var rows int
		if err := s.db.QueryRow(`SELECT (SELECT count(*) FROM enquiries) + (SELECT count(*) FROM mails)`).Scan(&rows); err != nil {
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

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	s := openStore(t, dir)
	must(s.db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`))
	s.Close()
	before := must(os.ReadFile(filepath.Join(dir, File)))
	if _, err := Open(t.Context(), dir); err == nil || !strings.Contains(err.Error(), "newer version") {
		t.Errorf("got %v", err)
	}
	if !bytes.Equal(before, must(os.ReadFile(filepath.Join(dir, File)))) {
		t.Error("the file changed")
	}
}

func TestEraseLeavesNoTraceOnDisk(t *testing.T) {
	dir := t.TempDir()
	s := openStore(t, dir)
	gone := add(t, s, Fields{Name: "Forgettable", Email: "Forgettable@example.org", Message: strings.Repeat("Forgettable ", 400)}, noon)
	kept := add(t, s, Fields{Email: "forgettable+sister@example.org"}, noon)
	if erased := must(s.Erase(t.Context(), "forgettable@EXAMPLE.org")); len(erased) != 1 || erased[0] != gone.Reference {
		t.Errorf("erased %v", erased)
	}
	if _, err := s.Get(t.Context(), gone.Reference); !errors.Is(err, ErrNotFound) {
		t.Errorf("got %v", err)
	}
	must(s.Get(t.Context(), strings.ToLower(kept.Reference)))
	for _, file := range must(os.ReadDir(dir)) {
		if bytes.Contains(must(os.ReadFile(filepath.Join(dir, file.Name()))), []byte("Forgettable")) {
			t.Errorf("%s still holds the name", file.Name())
		}
	}
}

func TestABackupOfALiveStoreRestores(t *testing.T) {
	s, restored := openStore(t, t.TempDir()), t.TempDir()
	e := add(t, s, Fields{Name: "शर्मा, राज", Email: "guest@example.org"}, noon)
	if err := s.Backup(t.Context(), filepath.Join(restored, File)); err != nil {
		t.Fatal(err)
	}
	if err := s.Backup(t.Context(), filepath.Join(restored, File)); err == nil {
		t.Error("the first backup was overwritten")
	}
	if due := must(openStore(t, restored).NextDue(t.Context(), noon)); due.Enquiry.Fields != e.Fields || due.Kind != Notice {
		t.Errorf("restored %+v", due)
	}
}
