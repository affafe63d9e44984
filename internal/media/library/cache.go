package library

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"camp/internal/media/photo"
	"camp/internal/storage/disk"
	"camp/internal/text/validation"
)

// What a cache entry holds besides a picture's variants.
const (
	ClipFile    = "clip.mp4"
	PreviewFile = "preview.mp4"
	posterFile  = "poster.jpg"
	damageFile  = "damaged.txt" // why the file cannot be decoded anywhere
	failureFile = "failed.txt"  // why it could not be converted on this machine
	goneFile    = "gone"        // as old as the file's absence
)

const tempPrefix = "tmp-"

var errDiskFull = validation.New(validation.DiskFull)

// cache holds a folder for each ID. Files arrive by rename, so other processes may share it.
type cache struct {
	dir     string
	reserve int64 // bytes of the disk to leave free
}

func (c cache) path(id, name string) string { return filepath.Join(c.dir, id, name) }

func (c cache) has(id, name string) bool {
	_, err := os.Stat(c.path(id, name))
	return err == nil
}

// hasVariants reports whether the picture was ever converted.
func (c cache) hasVariants(id string) bool {
	entries, _ := os.ReadDir(filepath.Join(c.dir, id))
	return slices.ContainsFunc(entries, func(e os.DirEntry) bool {
		_, ok := photo.ParseVariant(e.Name())
		return ok
	})
}

// clipFiles tells which of a clip's files exist.
type clipFiles struct{ clip, preview, poster bool }

func (c cache) existingClipFiles(id string) clipFiles {
	return clipFiles{c.has(id, ClipFile), c.has(id, PreviewFile), c.has(id, posterFile)}
}

// readNote returns the text of a damageFile or a failureFile, or "".
func (c cache) readNote(id, name string) string {
	reason, _ := os.ReadFile(c.path(id, name))
	return string(reason)
}

func (c cache) forgetFailure(id string) { _ = os.Remove(c.path(id, failureFile)) }

// checkFreeSpace fails if so many more bytes would eat into the reserve.
func (c cache) checkFreeSpace(size int64) error {
	if err := os.MkdirAll(c.dir, 0o755); err != nil {
		return err
	}
	hasRoom, err := disk.HasFree(c.dir, size, c.reserve)
	if err == nil && !hasRoom {
		return errDiskFull
	}
	return err
}

// tempDir returns a folder to work in, which the caller removes.
func (c cache) tempDir() (string, error) {
	if err := os.MkdirAll(c.dir, 0o755); err != nil {
		return "", err
	}
	return os.MkdirTemp(c.dir, tempPrefix)
}

func (c cache) put(id, name string, data []byte) error {
	if err := c.checkFreeSpace(int64(len(data))); err != nil {
		return err
	}
	return disk.WriteFile(c.path(id, name), data)
}

// commit moves a finished file into an entry. It syncs first, or a power cut could leave an empty
// file that browsers would then keep for a year.
func (c cache) commit(id, file string) error {
	f, err := os.Open(file)
	if err != nil {
		return err
	}
	if err := errors.Join(f.Sync(), f.Close(), os.MkdirAll(filepath.Join(c.dir, id), 0o755)); err != nil {
		return err
	}
	return os.Rename(file, c.path(id, filepath.Base(file)))
}

// orphanLifetime is how long an entry outlives its file, which may only be on a disk that is not mounted yet.
const orphanLifetime = 24 * time.Hour

var idPattern = regexp.MustCompile(`^[0-9a-f]{10}$`)

// sweep removes the entries whose files have long been gone, and the temporary folders of
// processes that died.
func (c cache) sweep(inUse map[string]bool) error {
	entries, err := os.ReadDir(c.dir)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	for _, e := range entries {
		dir, gone := filepath.Join(c.dir, e.Name()), c.path(e.Name(), goneFile)
		switch {
		case strings.HasPrefix(e.Name(), tempPrefix):
			if olderThan(dir, clipTimeout) {
				err = errors.Join(err, os.RemoveAll(dir))
			}
		case !idPattern.MatchString(e.Name()):
		case inUse[e.Name()]:
			_ = os.Remove(gone) // there rarely is one
		case !c.has(e.Name(), goneFile):
			err = errors.Join(err, os.WriteFile(gone, nil, 0o644))
		case olderThan(gone, orphanLifetime):
			err = errors.Join(err, os.RemoveAll(dir))
		}
	}
	return err
}

func olderThan(path string, age time.Duration) bool {
	info, err := os.Stat(path)
	return err == nil && time.Since(info.ModTime()) > age
}
