// Package store opens, migrates, backs up and locks the SQLite database. It knows no table.
package store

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
	"sync/atomic"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver

	"camp/internal/storage/disk"
)

// FileName is the database's name in the data directory.
const FileName = "camp.db"

// SendLock is the lock that every running server has taken.
const SendLock = "send"

//go:embed migrations/*.sql
var migrations embed.FS

// DB is the open database. Several processes may share one.
type DB struct {
	*sql.DB
	dir        string
	openedFile fs.FileInfo // what was at the path when it was opened

	// WasMissing is true of a new database in a folder where a server has had another.
	WasMissing bool

	isDamaged atomic.Bool // a transaction has met damage, which others may pass by, and which does not heal
}

// Open opens the database in dir, creating or upgrading it as needed.
func Open(ctx context.Context, dir string) (*DB, error) {
	db, err := open(ctx, dir)
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", filepath.Join(dir, FileName), err)
	}
	return db, nil
}

func open(ctx context.Context, dir string) (*DB, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	unlock, err := disk.Lock(ctx, filepath.Join(dir, "migrate.lock"))
	if err != nil {
		return nil, err
	}
	defer unlock()

	path := filepath.Join(dir, FileName)
	if isEmptyFile(path) {
		return nil, errEmptyFile
	}
	lost := false
	// SQLite would make the file readable by every user of the machine.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		file.Close()
		defer removeIfEmpty(path)
		_, err := os.Stat(filepath.Join(dir, SendLock+".lock"))
		lost = err == nil
	}
	file, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	found, err := schemaVersion(ctx, path)
	if err != nil {
		return nil, err
	}
	// With mode=rw, a later connection makes no new file where this one was deleted.
	db, err := connect(
		path,
		"mode=rw&_journal_mode=WAL&_synchronous=FULL&_foreign_keys=1&_txlock=immediate&_pragma=secure_delete(1)",
	)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(4)
	if err := migrate(ctx, db, found); err != nil {
		db.Close()
		return nil, err
	}
	return &DB{DB: db, dir: dir, openedFile: file, WasMissing: lost}, nil
}

var errEmptyFile = errors.New("the file is empty, as after a failed copy or restore. " +
	"Put a backup in its place, or delete it to begin with no enquiries")

func isEmptyFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() == 0
}

// removeIfEmpty keeps a first start that failed from stopping the next.
func removeIfEmpty(path string) {
	if isEmptyFile(path) {
		os.Remove(path)
	}
}

func connect(path, options string) (*sql.DB, error) {
	// Large sorts stay in memory: a read-only container has no temporary folder for them.
	name := url.URL{Scheme: "file", Path: path, RawQuery: "_busy_timeout=5000&_pragma=temp_store(memory)&" + options}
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

// TruncateWAL ends the traces of deleted rows: secure_delete has wiped their pages, but old copies are still in the log.
func (db *DB) TruncateWAL(ctx context.Context) error {
	var busy, frames, moved int
	err := db.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &frames, &moved)
	if err == nil && busy != 0 {
		return fmt.Errorf(
			"another program is reading the database, so traces stay in %s-wal until the server next stops",
			FileName,
		)
	}
	return err
}

// Lock waits until no other user of the data directory holds the lock of that name.
func (db *DB) Lock(ctx context.Context, name string) (unlock func(), err error) {
	return disk.Lock(ctx, filepath.Join(db.dir, name+".lock"))
}
