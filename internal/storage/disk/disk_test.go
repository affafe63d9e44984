package disk

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"
)

func TestWhatRootWritesBelongsToTheFoldersOwner(t *testing.T) {
	const server = 65532
	dir := t.TempDir()
	if os.Chown(dir, server, server) != nil {
		t.Skip("needs root")
	}
	path, got := filepath.Join(dir, "signin.json"), new(unix.Stat_t)
	if err := errors.Join(
		WriteFile(path, nil),
		unix.Stat(path, got),
	); err != nil || got.Uid != server ||
		got.Mode&0o777 != 0o600 {
		t.Errorf("%v: user %d, mode %o", err, got.Uid, got.Mode)
	}
}
