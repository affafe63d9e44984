package disk

import (
	"errors"
	"io/fs"
	"path/filepath"
	"syscall"
)

// EnquiryReserve is the number of bytes on a disk that are kept free for new enquiries.
// It is enough for a few thousand enquiries.
const EnquiryReserve = 16_000_000

// ErrDiskFull means that a write would use the space that enquiries need.
var ErrDiskFull = errors.New("the disk is nearly full, and what is left is kept for enquiries")

// CheckFreeSpace returns ErrDiskFull unless the disk of dir can take size bytes and still have the EnquiryReserve.
// The folder need not exist yet.
func CheckFreeSpace(dir string, size int64) error {
	hasRoom, err := HasFree(dir, size, EnquiryReserve)
	if errors.Is(err, fs.ErrNotExist) && hasParent(dir) {
		return CheckFreeSpace(filepath.Dir(dir), size)
	}
	if err == nil && !hasRoom {
		return ErrDiskFull
	}
	return err
}

// HasFree reports whether a folder's disk can take size bytes and still have reserve bytes free.
func HasFree(dir string, size, reserve int64) (bool, error) {
	var space syscall.Statfs_t
	if err := syscall.Statfs(dir, &space); err != nil {
		return false, &fs.PathError{Op: "statfs", Path: dir, Err: err}
	}
	// Some file systems report no size at all.
	if space.Blocks == 0 {
		return true, nil
	}
	free := float64(space.Bavail) * float64(space.Bsize)
	needed := float64(size) + float64(reserve)
	return free >= needed, nil
}

// SizeOf adds up the sizes of the files in a folder and its subfolders.
func SizeOf(folder fs.FS) (size int64) {
	_ = fs.WalkDir(folder, ".", func(_ string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil //nolint:nilerr // A file that cannot be read will not be copied, so it needs no space.
		}
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() {
			size += info.Size()
		}
		return nil
	})
	return size
}
