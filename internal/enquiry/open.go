package enquiry

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

// File is the database's name in the data directory.
const File = "camp.db"

//go:embed migrations/*.sql
var migrations embed.FS

// Store keeps enquiries and their mails. Several processes may share one.
type Store struct {
	db  *sql.DB
	dir string
}

// Open opens the database in dir, creating or upgrading it as needed.
func Open(ctx context.Context, dir string) (*Store, error) {
	store, err := open(ctx, dir)
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", filepath.Join(dir, File), err)
	}
	return store, nil
}

func open(ctx context.Context, dir string) (*Store, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	unlock, err := lock(ctx, filepath.Join(dir, "migrate.lock"))
	if err != nil {
		return nil, err
	}
	defer unlock()

	// SQLite would make the file readable by every user of the machine.
	path := filepath.Join(dir, File)
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		file.Close()
	}
	found, err := schemaVersion(ctx, path)
	if err != nil {
		return nil, err
	}
	db, err := connect(path, "_journal_mode=WAL&_synchronous=FULL&_foreign_keys=1&_txlock=immediate&_pragma=secure_delete(1)")
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(4)
	if err := migrate(ctx, db, found); err != nil {
		db.Close()
		return nil, err
	}
	return &Store{db, dir}, nil
}

func connect(path, options string) (*sql.DB, error) {
	name := url.URL{Scheme: "file", Path: path, RawQuery: "_busy_timeout=5000&" + options}
	return sql.Open("sqlite", name.String())
}

// schemaVersion only reads, so that a database we then refuse stays untouched.
func schemaVersion(ctx context.Context, path string) (version int64, err error) {
	db, err := connect(path, "mode=ro")
	if err != nil {
		return 0, err
	}
	defer db.Close()
	var versioned bool
	err = db.QueryRowContext(ctx, `SELECT count(*) FROM sqlite_schema WHERE name = 'goose_db_version'`).Scan(&versioned)
	if err == nil && versioned {
		err = db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version)
	}
	return version, err
}

func migrate(ctx context.Context, db *sql.DB, found int64) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	if known := sources[len(sources)-1].Version; found > known {
		return fmt.Errorf("it was written by a newer version of camp (schema %d, this one knows %d): "+
			"run that version, or restore a backup", found, known)
	}
	_, err = provider.Up(ctx)
	return err
}

// Close closes the database.
func (s *Store) Close() error { return s.db.Close() }

// LockSending waits until no other process is sending from this store.
func (s *Store) LockSending(ctx context.Context) (unlock func(), err error) {
	return lock(ctx, filepath.Join(s.dir, "send.lock"))
}

// Unlike a lease in the database, a file lock ends the moment its holder dies.
func lock(ctx context.Context, path string) (unlock func(), err error) {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDONLY, 0o644)
	if err != nil {
		return nil, err
	}
	for {
		err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
		if err == nil {
			return func() { file.Close() }, nil
		}
		if errors.Is(err, syscall.EWOULDBLOCK) {
			select {
			case <-time.After(25 * time.Millisecond):
				continue
			case <-ctx.Done():
				err = ctx.Err()
			}
		}
		file.Close()
		return nil, fmt.Errorf("lock %s: %w", path, err)
	}
}

// Backup writes a consistent copy of the database to a new file.
func (s *Store) Backup(ctx context.Context, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already: name a new file", path)
	}
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".backup-*")
	if err != nil {
		return fmt.Errorf("cannot write in %s: %w", filepath.Dir(path), errors.Unwrap(err))
	}
	defer os.Remove(draft.Name())
	_, err = s.db.ExecContext(ctx, `VACUUM INTO ?`, draft.Name())
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return fmt.Errorf("write %s: %w", path, err)
	}
	return os.Rename(draft.Name(), path)
}
