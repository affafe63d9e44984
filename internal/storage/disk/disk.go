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

// lockRetryDelay is the pause between two tries to take a lock.
const lockRetryDelay = 25 * time.Millisecond

// Lock waits until it holds the lock on the file at path. It uses a file lock rather than a row in the database,
// because a file lock ends as soon as the process that holds it dies.
func Lock(ctx context.Context, path string) (unlock func(), err error) {
	lock := flock.New(path, flock.SetPermissions(0o644))
	if _, err := lock.TryLockContext(ctx, lockRetryDelay); err != nil {
		return nil, fmt.Errorf("lock %s: %w", path, err)
	}
	return func() { lock.Close() }, nil
}

// WriteFile replaces a file in one step, so that a power cut leaves either the old file or the new file.
// It creates the file's folder if that is missing.
func WriteFile(path string, data []byte) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	file, err := renameio.NewPendingFile(path, renameio.WithTempDir(dir), renameio.WithPermissions(0o600))
	if err != nil {
		return err
	}
	defer func() { _ = file.Cleanup() }()
	// When the operator runs a command as root, the server must still be able to read what the command writes.
	if os.Geteuid() == 0 {
		giveToFolderOwner(file.File, dir)
	}
	if _, err := file.Write(data); err != nil {
		return err
	}
	return file.CloseAtomicallyReplace()
}

// giveToFolderOwner gives file the same user and group as dir.
// It ignores failures, because some mounted file systems have no owners.
func giveToFolderOwner(file *os.File, dir string) {
	var folder unix.Stat_t
	if err := unix.Stat(dir, &folder); err == nil {
		_ = file.Chown(int(folder.Uid), int(folder.Gid))
	}
}

// CanWrite returns the reason why files cannot be written in dir, or nil if they can. It changes nothing on the disk.
// If dir does not exist, CanWrite checks the folder in which dir would be created.
func CanWrite(dir string) error {
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist) && hasParent(dir):
		return CanWrite(filepath.Dir(dir))
	case err == nil && !info.IsDir():
		err = syscall.ENOTDIR
	case err == nil:
		// Unlike the permission bits, Access also detects a read-only mount.
		err = unix.Access(dir, unix.W_OK|unix.X_OK)
	}
	if err != nil {
		user := os.Getuid()
		return fmt.Errorf("cannot write to %q (%w). Give user %d write access, or set another folder", dir, err, user)
	}
	return nil
}

func hasParent(dir string) bool { return dir != filepath.Dir(dir) }

// Stamp is the path of a file that holds only the time at which something was last done.
type Stamp string

// Set writes the present time to the file. It ignores a failure, because the work that it records has succeeded.
func (s Stamp) Set() {
	_ = os.WriteFile(string(s), []byte(time.Now().Format(time.RFC3339)+"\n"), 0o644)
}

// Time returns the time in the file. It returns the zero time if the stamp was never set or cannot be read.
func (s Stamp) Time() time.Time {
	text, _ := os.ReadFile(string(s))
	stamped, _ := time.Parse(time.RFC3339, strings.TrimSpace(string(text)))
	return stamped
}
