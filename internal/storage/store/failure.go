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

// The faults that keep a database from taking anything. Their texts may be shown in public.
var (
	ErrGone = errors.New(
		FileName + " was deleted, emptied or replaced while the server ran: put it back and restart",
	)
	ErrFull    = errors.New("the disk of DATA_DIR is full or cannot be written")
	ErrDamaged = errors.New(FileName + " is damaged: restore a backup")
)

// FailureCause returns which of the three faults is behind an error, or nil.
func FailureCause(err error) error {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		switch failure.Code() & 0xff {
		case codes.SQLITE_FULL, codes.SQLITE_IOERR, codes.SQLITE_READONLY:
			return ErrFull
		case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
			return ErrDamaged
		}
	}
	for _, fault := range []error{ErrGone, ErrFull, ErrDamaged} {
		if errors.Is(err, fault) {
			return fault
		}
	}
	return nil
}

// checkFilesInPlace is needed because SQLite goes on writing, without complaint, to files that have lost their names.
// The log exists for as long as a connection is open.
func (db *DB) checkFilesInPlace(connected bool) error {
	path := filepath.Join(db.dir, FileName)
	if file, err := os.Stat(path); err != nil || !os.SameFile(file, db.openedFile) || file.Size() == 0 {
		return ErrGone
	}
	if _, err := os.Stat(path + "-wal"); err != nil && connected {
		return ErrGone
	}
	return nil
}

// Check looks for the faults that show without a query.
func (db *DB) Check() error {
	if err := db.checkFilesInPlace(false); err != nil {
		return err
	}
	if db.isDamaged.Load() {
		return ErrDamaged
	}
	const needed = 1 << 20
	if hasRoom, err := disk.HasFree(db.dir, needed, 0); err == nil && !hasRoom {
		return ErrFull
	}
	return nil
}

// IsBusy reports that another writer kept the database for longer than we wait.
func IsBusy(err error) bool {
	failure, ok := errors.AsType[*sqlite.Error](err)
	return ok && failure.Code()&0xff == codes.SQLITE_BUSY
}

// CheckNotMissing returns an error if the database had to be begun again when this server started.
// The text may be shown in public.
func (db *DB) CheckNotMissing(context.Context) error {
	if !db.WasMissing {
		return nil
	}
	return errors.New(FileName + " was gone at the last start, and a new one was begun: " +
		"restore a backup, or restart to go on without it")
}
