package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"
)

// Backup writes a consistent copy of the database in dir to a new file. It migrates
// nothing, so that a backup made before an upgrade still suits the older version.
func Backup(ctx context.Context, dir, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already: name a new file", path)
	}
	source, sourceErr := filepath.Abs(filepath.Join(dir, File))
	path, pathErr := filepath.Abs(path)
	if err := errors.Join(sourceErr, pathErr); err != nil {
		return err
	}
	if isEmpty(source) {
		return fmt.Errorf("%s: %w", source, errEmpty)
	}
	db, err := connect(source, "mode=rw")
	if err != nil {
		return err
	}
	defer db.Close()
	draft, err := renameio.NewPendingFile(path, renameio.WithTempDir(filepath.Dir(path)))
	if err != nil {
		return fmt.Errorf("cannot write in %s: %w", filepath.Dir(path), errors.Unwrap(err))
	}
	defer func() { _ = draft.Cleanup() }()
	if _, err := db.ExecContext(ctx, `VACUUM INTO ?`, draft.Name()); err != nil {
		return fmt.Errorf("write %s: %w", path, err)
	}
	return draft.CloseAtomicallyReplace()
}
