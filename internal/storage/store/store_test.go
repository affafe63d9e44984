package store

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openStore(t *testing.T, dir string) *DB {
	db := must(Open(t.Context(), dir))
	t.Cleanup(func() { db.Close() })
	return db
}

func wantOpenError(t *testing.T, dir, text string) {
	t.Helper()
	if _, err := Open(t.Context(), dir); err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("error of Open = %v, want one that contains %q", err, text)
	}
}

func TestTheStoreIsDurableAndPrivate(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my data?#%20")
	db := openStore(t, dir)
	var journalMode string
	var synchronous int
	row := db.QueryRow(`SELECT * FROM pragma_journal_mode, pragma_synchronous`)
	if err := row.Scan(&journalMode, &synchronous); err != nil {
		t.Fatal(err)
	}
	if journalMode != "wal" {
		t.Errorf("journal_mode = %q, want wal", journalMode)
	}
	if synchronous != 2 {
		t.Errorf("synchronous = %d, want 2 (FULL)", synchronous)
	}
	info := must(os.Stat(filepath.Join(dir, FileName)))
	if permissions := info.Mode().Perm(); permissions != 0o600 {
		t.Errorf("permissions = %o, want 600", permissions)
	}
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, FileName)
	db := openStore(t, dir)
	must(db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`))
	db.Close()
	before := must(os.ReadFile(path))

	wantOpenError(t, dir, "newer version")
	if after := must(os.ReadFile(path)); !bytes.Equal(before, after) {
		t.Error("Open changed the file that it refused")
	}
}

func TestAnEmptyFileIsReportedAndLeftAlone(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, FileName)
	must(os.Create(path)).Close()

	wantOpenError(t, dir, "empty")
	if size := must(os.Stat(path)).Size(); size != 0 {
		t.Errorf("size of the file = %d, want 0", size)
	}
}
