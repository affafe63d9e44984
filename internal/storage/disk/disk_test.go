package disk

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"
)

func TestWhatRootWritesBelongsToTheFoldersOwner(t *testing.T) {
	const serverUser = 65532
	dir := t.TempDir()
	if err := os.Chown(dir, serverUser, serverUser); err != nil {
		t.Skip("only root can give a folder to another user")
	}
	path := filepath.Join(dir, "signin.json")
	if err := WriteFile(path, nil); err != nil {
		t.Fatal(err)
	}
	var file unix.Stat_t
	if err := unix.Stat(path, &file); err != nil {
		t.Fatal(err)
	}
	if file.Uid != serverUser {
		t.Errorf("user = %d, want %d", file.Uid, serverUser)
	}
	if permissions := file.Mode & 0o777; permissions != 0o600 {
		t.Errorf("permissions = %o, want 600", permissions)
	}
}
