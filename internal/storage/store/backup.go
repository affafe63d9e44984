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

// Backup writes a consistent copy of the database in dir to a new file at path. It runs no migration, so that the
// older release can still use a backup that was made before an upgrade.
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

// CopyInto makes a consistent copy of the database in dir, inside the scratch folder.
// It returns the copy as an open file.
func CopyInto(ctx context.Context, dir string, scratch *disk.Scratch) (*os.File, error) {
	source, sourceErr := filepath.Abs(filepath.Join(dir, FileName))
	target, targetErr := filepath.Abs(filepath.Join(scratch.Dir, FileName))
	if err := errors.Join(sourceErr, targetErr); err != nil {
		return nil, err
	}
	if isEmptyFile(source) {
		return nil, fmt.Errorf("%s: %w", source, errEmptyFile)
	}
	size := fileSize(source) + fileSize(source+walSuffix)
	if err := disk.CheckFreeSpace(scratch.Dir, size); err != nil {
		return nil, fmt.Errorf("cannot write in %s: %w", filepath.Dir(scratch.Dir), err)
	}
	// The file is created here, because SQLite would make it readable by every user of the machine.
	copied, err := os.OpenFile(target, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	err = vacuumInto(ctx, source, target, "mode=rw")
	if errors.Is(FailureCause(err), ErrFull) {
		// To read the database, SQLite normally creates a file beside it, and a full disk has no room for that file.
		// A running server would have created the file already. So no server is running, and it is safe to lock the
		// database exclusively, which needs no such file.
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

// fileSize returns 0 for a file that does not exist.
func fileSize(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// legacyCopy matches the copies of an earlier release, which made them in unlocked folders such as archive-1234567.
var legacyCopy = regexp.MustCompile(`^archive-\d+/\.?camp\.db`)

// RemoveAbandonedCopies deletes the copies of the database that killed processes have left beside it.
func (db *DB) RemoveAbandonedCopies() error {
	err := disk.RemoveAbandoned(db.dir)
	names, _ := fs.Glob(os.DirFS(db.dir), "archive-*/*") // Glob fails only for a malformed pattern.
	for _, name := range names {
		if legacyCopy.MatchString(name) {
			err = errors.Join(err, os.Remove(filepath.Join(db.dir, name)))
			_ = os.Remove(filepath.Join(db.dir, filepath.Dir(name))) // This succeeds once the folder is empty.
		}
	}
	return err
}
