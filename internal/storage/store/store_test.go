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
	s := must(Open(t.Context(), dir))
	t.Cleanup(func() { s.Close() })
	return s
}

func TestTheStoreIsDurableAndPrivate(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my data?#%20")
	s := openStore(t, dir)
	var mode string
	var synchronous int
	if err := s.QueryRow(`SELECT * FROM pragma_journal_mode, pragma_synchronous`).
		Scan(&mode, &synchronous); err != nil || mode != "wal" ||
		synchronous != 2 {
		t.Errorf("journal %s, synchronous %d, %v", mode, synchronous, err)
	}
	if info := must(os.Stat(filepath.Join(dir, FileName))); info.Mode().Perm() != 0o600 {
		t.Errorf("mode %v", info.Mode())
	}
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	s := openStore(t, dir)
	must(s.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`))
	s.Close()
	before := must(os.ReadFile(filepath.Join(dir, FileName)))
	if _, err := Open(t.Context(), dir); err == nil || !strings.Contains(err.Error(), "newer version") {
		t.Errorf("got %v", err)
	}
	if !bytes.Equal(before, must(os.ReadFile(filepath.Join(dir, FileName)))) {
		t.Error("the file changed")
	}
}

func TestAnEmptyFileIsReportedAndLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), FileName)
	must(os.Create(path)).Close()
	if _, err := Open(
		t.Context(),
		filepath.Dir(path),
	); err == nil || !strings.Contains(err.Error(), "empty") ||
		must(os.Stat(path)).Size() > 0 {
		t.Errorf("got %v", err)
	}
}
