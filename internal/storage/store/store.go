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
	_ "modernc.org/sqlite" // This import registers the driver.

	"camp/internal/storage/disk"
)

// FileName is the database's name in the data directory.
const FileName = "camp.db"

// walSuffix turns the database's path into the path of its write-ahead log.
const walSuffix = "-wal"

// SendLock names the lock that a process holds while it sends mail. Every server takes this lock, so its file shows
// that a server has run in the data directory.
const SendLock = "send"

// connectionOptions apply to every connection of an open DB:
//   - mode=rw keeps a later connection from creating a new file after the database was deleted.
//   - _synchronous=FULL makes a committed transaction survive a power cut.
//   - _txlock=immediate takes the write lock at the start of each transaction.
//   - secure_delete overwrites deleted rows.
const connectionOptions = "mode=rw&_journal_mode=WAL&_synchronous=FULL&_foreign_keys=1&_txlock=immediate" +
	"&_pragma=secure_delete(1)"

const maxConnections = 4

//go:embed migrations/*.sql
var migrations embed.FS

// DB is the open database. Several processes may share one.
type DB struct {
	*sql.DB
	dir        string
	openedFile fs.FileInfo // It is the file that was at the database's path when Open ran.

	// WasMissing is true if Open had to create the database, although a server has run in this folder before.
	WasMissing bool

	// isDamaged is set once a transaction has met damage. It stays set, because damage does not go away, although
	// other queries may not touch the damaged part.
	isDamaged atomic.Bool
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
	unlock, err := disk.Lock(ctx, lockPath(dir, "migrate"))
	if err != nil {
		return nil, err
	}
	defer unlock()

	path := filepath.Join(dir, FileName)
	if isEmptyFile(path) {
		return nil, errEmptyFile
	}
	wasMissing := false
	if createPrivateFile(path) {
		defer removeIfEmpty(path)
		wasMissing = hasServerRunIn(dir)
	}
	file, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	db, err := connectAndMigrate(ctx, path)
	if err != nil {
		return nil, err
	}
	return &DB{DB: db, dir: dir, openedFile: file, WasMissing: wasMissing}, nil
}

// createPrivateFile creates an empty file unless path exists, and reports whether it did.
// If SQLite created the file, every user of the machine could read it.
func createPrivateFile(path string) bool {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return false
	}
	file.Close()
	return true
}

func hasServerRunIn(dir string) bool {
	_, err := os.Stat(lockPath(dir, SendLock))
	return err == nil
}

func connectAndMigrate(ctx context.Context, path string) (*sql.DB, error) {
	version, err := schemaVersion(ctx, path)
	if err != nil {
		return nil, err
	}
	db, err := connect(path, connectionOptions)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(maxConnections)
	if err := migrate(ctx, db, version); err != nil {
		db.Close()
		return nil, err
	}
	return db, nil
}

var errEmptyFile = errors.New("the file is empty, as after a failed copy or restore. " +
	"Put a backup in its place, or delete it to begin with no enquiries")

func isEmptyFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Size() == 0
}

// removeIfEmpty cleans up after a first start that failed. The next start would refuse the empty file.
func removeIfEmpty(path string) {
	if isEmptyFile(path) {
		os.Remove(path)
	}
}

func connect(path, options string) (*sql.DB, error) {
	// temp_store keeps large sorts in memory, because a read-only container has no temporary folder for them.
	name := url.URL{Scheme: "file", Path: path, RawQuery: "_busy_timeout=5000&_pragma=temp_store(memory)&" + options}
	return sql.Open("sqlite", name.String())
}

// schemaVersion returns the number of the last migration that the database has had, or 0 if it has had none.
// It connects read-only, so that a database that migrate then refuses stays unchanged.
func schemaVersion(ctx context.Context, path string) (int64, error) {
	db, err := connect(path, "mode=ro")
	if err != nil {
		return 0, err
	}
	defer db.Close()
	const findTable = `SELECT count(*) FROM sqlite_schema WHERE name = 'goose_db_version'`
	var hasVersionTable bool
	if err := db.QueryRowContext(ctx, findTable).Scan(&hasVersionTable); err != nil {
		return 0, err
	}
	if !hasVersionTable {
		return 0, nil
	}
	var version int64
	err = db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version)
	return version, err
}

// migrate runs the migrations that the database has not had. It refuses a database whose version is newer than the
// last migration of this release.
func migrate(ctx context.Context, db *sql.DB, version int64) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	latestKnown := sources[len(sources)-1].Version
	if version > latestKnown {
		return fmt.Errorf("the database was written by a newer version of camp (it has schema %d, and this version "+
			"knows only schema %d): run the newer version, or restore a backup", version, latestKnown)
	}
	_, err = provider.Up(ctx)
	return err
}

// TruncateWAL removes the last traces of deleted rows. secure_delete has overwritten their pages, but older copies of
// those pages stay in the write-ahead log until the log is emptied.
func (db *DB) TruncateWAL(ctx context.Context) error {
	var busy, frames, moved int
	if err := db.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &frames, &moved); err != nil {
		return err
	}
	if busy != 0 {
		return errors.New("another program is reading the database, so traces stay in " + FileName + walSuffix +
			" until the server next stops")
	}
	return nil
}

// Lock waits until it holds the lock of that name. All processes that use the data directory share the locks.
func (db *DB) Lock(ctx context.Context, name string) (unlock func(), err error) {
	return disk.Lock(ctx, lockPath(db.dir, name))
}

func lockPath(dir, name string) string { return filepath.Join(dir, name+".lock") }
