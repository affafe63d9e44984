// Package disk locks and replaces the server's own files.
package disk

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"
	"github.com/google/renameio/v2"
	"golang.org/x/sys/unix"
)

// Lock waits for the lock at that path. Unlike a lease in the database, a file lock ends the moment its holder dies.
func Lock(ctx context.Context, path string) (unlock func(), err error) {
	lock := flock.New(path, flock.SetPermissions(0o644))
	if _, err := lock.TryLockContext(ctx, 25*time.Millisecond); err != nil {
		return nil, fmt.Errorf("lock %s: %w", path, err)
	}
	return func() { lock.Close() }, nil
}

// WriteFile replaces a file in one step, so that a power cut leaves the old one or the new. It makes its folder.
func WriteFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := renameio.NewPendingFile(
		path,
		renameio.WithTempDir(filepath.Dir(path)),
		renameio.WithPermissions(0o600),
	)
	if err != nil {
		return err
	}
	defer func() { _ = file.Cleanup() }()
	// What a command writes as root must stay readable for the server.
	if dir := new(unix.Stat_t); os.Geteuid() == 0 && unix.Stat(filepath.Dir(path), dir) == nil {
		_ = file.Chown(int(dir.Uid), int(dir.Gid)) // some mounts know no owners
	}
	if _, err := file.Write(data); err != nil {
		return err
	}
	return file.CloseAtomicallyReplace()
}

// CanWrite says why a folder would not take files, and changes nothing. For one that is not there, it asks the folder that would hold it.
func CanWrite(dir string) error {
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist) && dir != filepath.Dir(dir):
		return CanWrite(filepath.Dir(dir))
	case err == nil && !info.IsDir():
		err = syscall.ENOTDIR
	case err == nil:
		err = unix.Access(dir, unix.W_OK|unix.X_OK) // which also knows of a read-only mount
	}
	if err != nil {
		return fmt.Errorf(
			"cannot write to %q (%w). Give user %d write access, or set another folder",
			dir,
			err,
			os.Getuid(),
		)
	}
	return nil
}

// A Stamp is a file that only notes when something was last done.
type Stamp string

// Set does its best: what was done does not fail for it.
func (s Stamp) Set() {
	_ = os.WriteFile(string(s), []byte(time.Now().Format(time.RFC3339)+"\n"), 0o644)
}

// Time is zero if it was never set.
func (s Stamp) Time() time.Time {
	text, _ := os.ReadFile(string(s))
	t, _ := time.Parse(time.RFC3339, strings.TrimSpace(string(text)))
	return t
}
