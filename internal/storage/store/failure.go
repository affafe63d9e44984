package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"camp/internal/storage/disk"
)

// These are the failures that keep the database from storing anything. Their texts may be shown in public.
var (
	ErrGone = errors.New(FileName + " was deleted, emptied or replaced while the server ran: " +
		"put it back and restart")
	ErrFull    = errors.New("the disk of DATA_DIR is full or cannot be written")
	ErrDamaged = errors.New(FileName + " is damaged: restore a backup")
)

// FailureCause returns ErrGone, ErrFull or ErrDamaged if one of them explains err. Otherwise it returns nil.
func FailureCause(err error) error {
	switch sqliteCode(err) {
	case codes.SQLITE_FULL, codes.SQLITE_IOERR, codes.SQLITE_READONLY:
		return ErrFull
	case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
		return ErrDamaged
	}
	for _, cause := range []error{ErrGone, ErrFull, ErrDamaged} {
		if errors.Is(err, cause) {
			return cause
		}
	}
	return nil
}

// IsBusy reports whether err means that another writer kept the database locked for longer than we wait.
func IsBusy(err error) bool { return sqliteCode(err) == codes.SQLITE_BUSY }

// sqliteCode returns the primary result code of an error from SQLite, and SQLITE_OK for any other error.
func sqliteCode(err error) int {
	sqliteErr, ok := errors.AsType[*sqlite.Error](err)
	if !ok {
		return codes.SQLITE_OK
	}
	return sqliteErr.Code() & 0xff // The higher bits only add detail.
}

// checkFileInPlace returns ErrGone unless the file at the database's path is the one that was opened, and is not empty.
// The check is needed because SQLite goes on writing, without an error, to a file that was deleted or replaced.
func (db *DB) checkFileInPlace() error {
	file, err := os.Stat(db.path())
	if err != nil || !os.SameFile(file, db.openedFile) || file.Size() == 0 {
		return ErrGone
	}
	return nil
}

// checkWALInPlace returns ErrGone if the write-ahead log was deleted.
// Call it only inside a transaction, because the log exists only while a connection is open.
func (db *DB) checkWALInPlace() error {
	if _, err := os.Stat(db.path() + walSuffix); err != nil {
		return ErrGone
	}
	return nil
}

func (db *DB) path() string { return filepath.Join(db.dir, FileName) }

// minFreeBytes is the free space below which Check reports a full disk.
const minFreeBytes = 1 << 20

// Check returns ErrGone, ErrDamaged or ErrFull if it can detect that failure without running a query.
func (db *DB) Check() error {
	if err := db.checkFileInPlace(); err != nil {
		return err
	}
	if db.isDamaged.Load() {
		return ErrDamaged
	}
	if hasRoom, err := disk.HasFree(db.dir, minFreeBytes, 0); err == nil && !hasRoom {
		return ErrFull
	}
	return nil
}

// CheckNotMissing returns an error if the database was missing when this server started, so that a new one was created.
// The text may be shown in public.
func (db *DB) CheckNotMissing(context.Context) error {
	if !db.WasMissing {
		return nil
	}
	return errors.New(FileName + " was gone at the last start, and a new one was begun: " +
		"restore a backup, or restart to go on without it")
}
