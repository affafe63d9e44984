package library

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"camp/internal/media/photo"
	"camp/internal/storage/disk"
	"camp/internal/text/validation"
)

// These are the names of the files that a cache entry can hold besides a picture's variants.
const (
	ClipFile    = "clip.mp4"
	PreviewFile = "preview.mp4"
	posterFile  = "poster.jpg"
	damageFile  = "damaged.txt" // This note says why no machine can decode the file.
	failureFile = "failed.txt"  // This note says why this machine could not convert the file.
	goneFile    = "gone"        // The time of this empty file is when the original was first found missing.
)

// tempPrefix starts the name of each temporary folder in the cache.
const tempPrefix = "tmp-"

// diskReserve is how many bytes of the disk the cache leaves free.
const diskReserve = 200_000_000

var errDiskFull = validation.New(validation.DiskFull)

// cache holds the converted files. It has one folder, called an entry, for each ID. A file is renamed into
// its entry only when it is complete, so several processes can share the cache.
type cache struct {
	dir     string
	reserve int64 // How many bytes of the disk to leave free.
}

func (c cache) path(id, name string) string { return filepath.Join(c.dir, id, name) }

func (c cache) has(id, name string) bool {
	_, err := os.Stat(c.path(id, name))
	return err == nil
}

// hasVariants reports whether the picture was ever converted.
func (c cache) hasVariants(id string) bool {
	entries, _ := os.ReadDir(filepath.Join(c.dir, id))
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		_, ok := photo.ParseVariant(entry.Name())
		return ok
	})
}

// clipFiles says which of a clip's files are in the cache.
type clipFiles struct{ clip, preview, poster bool }

func (c cache) existingClipFiles(id string) clipFiles {
	return clipFiles{clip: c.has(id, ClipFile), preview: c.has(id, PreviewFile), poster: c.has(id, posterFile)}
}

// readNote returns the text of a damageFile or a failureFile, or "".
func (c cache) readNote(id, name string) string {
	reason, _ := os.ReadFile(c.path(id, name))
	return string(reason)
}

func (c cache) forgetFailure(id string) { _ = os.Remove(c.path(id, failureFile)) }

// checkFreeSpace fails if writing size more bytes would leave less than the reserve free.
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

// tempDir creates a folder to work in. The caller removes it.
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

// commit moves a finished file into an entry. It syncs the file first. Otherwise a power cut could leave an
// empty file, which browsers would then keep for a year.
func (c cache) commit(id, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	syncErr := file.Sync()
	closeErr := file.Close()
	mkdirErr := os.MkdirAll(filepath.Join(c.dir, id), 0o755)
	if err := errors.Join(syncErr, closeErr, mkdirErr); err != nil {
		return err
	}
	return os.Rename(path, c.path(id, filepath.Base(path)))
}

// orphanLifetime is how long an entry is kept after its original has gone. The original may only be on a
// disk that is not mounted yet.
const orphanLifetime = 24 * time.Hour

// sweep removes the entries whose originals have long been gone, and the temporary folders of
// processes that died. It leaves everything else in the cache's folder alone.
func (c cache) sweep(inUse map[string]bool) error {
	entries, err := os.ReadDir(c.dir)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	for _, entry := range entries {
		name := entry.Name()
		switch {
		case strings.HasPrefix(name, tempPrefix):
			err = errors.Join(err, c.sweepTempDir(name))
		case inUse[name]:
			_ = os.Remove(c.path(name, goneFile)) // The file is there only if the original has come back.
		case idPattern.MatchString(name):
			err = errors.Join(err, c.sweepOrphan(name))
		}
	}
	return err
}

// sweepTempDir removes a temporary folder that is older than the longest work in it can take.
func (c cache) sweepTempDir(name string) error {
	dir := filepath.Join(c.dir, name)
	if !olderThan(dir, clipTimeout) {
		return nil
	}
	return os.RemoveAll(dir)
}

// sweepOrphan marks an entry whose original has gone, and removes the entry once that mark is old enough.
func (c cache) sweepOrphan(id string) error {
	mark := c.path(id, goneFile)
	switch {
	case !c.has(id, goneFile):
		return os.WriteFile(mark, nil, 0o644)
	case olderThan(mark, orphanLifetime):
		return os.RemoveAll(filepath.Join(c.dir, id))
	default:
		return nil
	}
}

func olderThan(path string, age time.Duration) bool {
	info, err := os.Stat(path)
	return err == nil && time.Since(info.ModTime()) > age
}
