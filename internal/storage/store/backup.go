package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"camp/internal/storage/disk"
)

// Backup writes a consistent copy of the database in dir to a new file. It migrates
// nothing, so that a backup made before an upgrade still suits the older version.
func Backup(ctx context.Context, dir, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already: name a new file", path)
	}
	scratch, err := disk.NewScratch(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer scratch.Remove()
	copied, err := CopyInto(ctx, dir, scratch)
	if err != nil {
		return err
	}
	defer copied.Close()
	if err := copied.Sync(); err != nil {
		return err
	}
	return os.Rename(copied.Name(), path)
}

// CopyInto makes a consistent copy of the database in dir, and returns it open for reading.
func CopyInto(ctx context.Context, dir string, scratch *disk.Scratch) (*os.File, error) {
	source, sourceErr := filepath.Abs(filepath.Join(dir, FileName))
	target, targetErr := filepath.Abs(filepath.Join(scratch.Dir, FileName))
	if err := errors.Join(sourceErr, targetErr); err != nil {
		return nil, err
	}
	if isEmptyFile(source) {
		return nil, fmt.Errorf("%s: %w", source, errEmptyFile)
	}
	if err := disk.CheckFreeSpace(scratch.Dir, fileSize(source)+fileSize(source+"-wal")); err != nil {
		return nil, fmt.Errorf("cannot write in %s: %w", filepath.Dir(scratch.Dir), err)
	}
	// SQLite would make the file readable by every user of the machine.
	copied, err := os.OpenFile(target, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	err = vacuumInto(ctx, source, target, "mode=rw")
	if errors.Is(FailureCause(err), ErrFull) {
		// A reader normally needs a file beside the database, for which a full disk has no room. Then no server is running
		// either, or it would have made that file, so the database can be read alone.
		err = vacuumInto(ctx, source, target, "mode=rw&_pragma=locking_mode(exclusive)")
	}
	if err != nil {
		copied.Close()
		return nil, fmt.Errorf("copy %s: %w", FileName, err)
	}
	return copied, nil
}

func vacuumInto(ctx context.Context, source, target, options string) error {
	db, err := connect(source, options)
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = db.ExecContext(ctx, `VACUUM INTO ?`, target)
	return err
}

// fileSize is 0 for a file that is not there.
func fileSize(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// An earlier release made its copies in folders such as archive-1234567, with no lock.
var legacyCopy = regexp.MustCompile(`^archive-\d+/\.?camp\.db`)

// RemoveAbandonedCopies deletes the copies of the database that killed processes have left beside it.
func (db *DB) RemoveAbandonedCopies() error {
	err := disk.RemoveAbandoned(db.dir)
	names, _ := fs.Glob(os.DirFS(db.dir), "archive-*/*") // The pattern is well formed.
	for _, name := range names {
		if legacyCopy.MatchString(name) {
			err = errors.Join(err, os.Remove(filepath.Join(db.dir, name)))
			_ = os.Remove(filepath.Join(db.dir, filepath.Dir(name))) // It goes with its last file.
		}
	}
	return err
}
