package edit

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"camp/content"
	"camp/internal/storage/disk"
	"camp/internal/text/yamltree"
)

// Folder is where the owner's files are, and where their history is kept.
type Folder struct {
	Dir, MediaDir, HistoryDir string
}

// A save goes through these steps. After a crash, Recover undoes one that was staging and finishes one that was moving.
const (
	stepStaging = "staging" // the new files are being written beside their places
	stepMoving  = "moving"  // and are being renamed into them
	stepDone    = "done"
)

// withRoot runs work on the folder that holds a file. No name or link can lead out of that.
func (f Folder) withRoot(file SavedFile, work func(root *os.Root) error) error {
	dir := f.Dir
	if file.Media {
		dir = f.MediaDir
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	return work(root)
}

// mediaNameOnDisk spells the folder of a media file as it is spelt there, which is in any capitals.
func (f Folder) mediaNameOnDisk(file string) string {
	dir, name := path.Split(file)
	entries, _ := os.ReadDir(f.MediaDir) // without it, the file is not found either
	for _, entry := range entries {
		if strings.EqualFold(entry.Name()+"/", dir) {
			return entry.Name() + "/" + name
		}
	}
	return file
}

func stagedName(entry HistoryEntry, file SavedFile) string {
	return path.Join(path.Dir(file.Name), "."+entry.ID+"-"+path.Base(file.Name))
}

// pendingSave is what one entry of the history writes.
type pendingSave struct {
	before content.Source // what undoing it brings back
	read   content.Source // what is on disk. It differs from before when the save replaces an earlier one.
	files  map[string][]byte
	media  map[string]string
	trees  map[string]treeChange // of the files whose list items can be followed
}

// write makes a save, and keeps what it replaces.
func (f Folder) write(entry HistoryEntry, s pendingSave) (HistoryEntry, error) {
	entry.ID = f.newID(entry.At)
	for _, name := range slices.Sorted(maps.Keys(s.media)) {
		isAdded := s.media[name] != ""
		entry.Files = append(
			entry.Files,
			SavedFile{Name: f.mediaNameOnDisk(name), Path: name, Media: true, Existed: !isAdded, Exists: isAdded},
		)
	}
	for _, name := range slices.Sorted(maps.Keys(s.files)) {
		file := SavedFile{
			Name:    name,
			Existed: s.before.Files[name] != nil,
			Exists:  s.files[name] != nil,
			ReadSum: checksum(s.read.Files[name]),
		}
		if trees, isKnown := s.trees[name]; isKnown {
			file.Moves = yamltree.MovesOf(trees.before, trees.after)
		}
		entry.Files = append(entry.Files, file)
	}

	if err := f.checkFreeSpace(s); err != nil {
		return HistoryEntry{}, err
	}
	if err := f.stageAll(&entry, s); err != nil {
		return HistoryEntry{}, errors.Join(err, f.discard(entry))
	}
	if err := f.checkUnchanged(entry); err != nil {
		return HistoryEntry{}, errors.Join(err, f.discard(entry))
	}
	if err := f.moveIntoPlace(entry); err != nil {
		return HistoryEntry{}, errors.Join(err, f.rollBack(entry), f.discard(entry))
	}
	_ = f.writeEntry(&entry, stepDone) // Otherwise the next start finds nothing left to move.
	f.lastSaveStamp().Set()
	return entry, nil
}

// checkFreeSpace keeps a save from using the space that enquiries need. It does not ask which folders share a disk.
func (f Folder) checkFreeSpace(s pendingSave) error {
	var size int64
	for name, data := range s.files {
		size += int64(len(s.before.Files[name]) + 2*len(data)) // The history has both versions.
	}
	for file, from := range s.media {
		// A file that is deleted is copied into the history.
		if info, err := os.Stat(cmp.Or(from, filepath.Join(f.MediaDir, f.mediaNameOnDisk(file)))); err == nil {
			size += info.Size()
		}
	}
	err := errors.Join(disk.CheckFreeSpace(f.HistoryDir, size), disk.CheckFreeSpace(f.Dir, size))
	if len(s.media) > 0 {
		err = errors.Join(err, disk.CheckFreeSpace(f.MediaDir, size))
	}
	return err
}

// newID sorts after those of all earlier saves, even within one millisecond or after the clock was set back.
func (f Folder) newID(now time.Time) string {
	const layout = "20060102-150405.000"
	now = now.Truncate(time.Millisecond)
	folders, _ := os.ReadDir(f.HistoryDir) // There is none before the first save.
	for _, folder := range folders {
		at, err := time.Parse(layout, fmt.Sprintf("%.*s", len(layout), folder.Name()))
		if err == nil && !at.Before(now) {
			now = at.Add(time.Millisecond)
		}
	}
	return fmt.Sprintf("%s-%.6s", now.UTC().Format(layout), strings.ToLower(rand.Text()))
}

func (f Folder) stageAll(entry *HistoryEntry, s pendingSave) error {
	if err := f.writeEntry(entry, stepStaging); err != nil {
		return err
	}
	for i := range entry.Files {
		if err := f.stage(entry, i, s); err != nil {
			return err
		}
	}
	return f.writeEntry(entry, stepMoving)
}

// stage keeps a file's two versions, and writes the new one beside its place. A new photo or clip is not kept twice.
func (f Folder) stage(entry *HistoryEntry, i int, s pendingSave) error {
	file := &entry.Files[i]
	keptBefore := f.versionPath(*entry, i, "before")
	keptAfter := f.versionPath(*entry, i, "after")
	return f.withRoot(*file, func(root *os.Root) (err error) {
		switch {
		case file.Media && file.Existed:
			return copyFromRoot(root, file.Name, keptBefore)
		case file.Media:
			if _, err := root.Lstat(file.Name); err == nil {
				return fmt.Errorf("%s: %w", file.Name, fs.ErrExist)
			}
			if err := copyIntoRoot(root, s.media[file.Path], stagedName(*entry, *file), 0o644); err != nil {
				return err
			}
			file.Sum, err = checksumOfFile(s.media[file.Path])
			return err
		}
		err = errors.Join(
			disk.WriteFile(keptBefore, s.before.Files[file.Name]),
			disk.WriteFile(keptAfter, s.files[file.Name]),
		)
		if err != nil || !file.Exists {
			return err
		}
		mode := fs.FileMode(0o644)
		if info, err := root.Stat(file.Name); err == nil {
			mode = info.Mode().Perm()
		}
		return copyIntoRoot(root, keptAfter, stagedName(*entry, *file), mode)
	})
}

// errFileChanged means that somebody has typed into a file since a save read it.
var errFileChanged = errors.New("a file has changed since it was read")

// checkUnchanged is the last step before files are replaced. It passes over those that have been replaced already.
func (f Folder) checkUnchanged(entry HistoryEntry) error {
	for _, file := range entry.Files {
		if file.ReadSum == "" {
			continue
		}
		_, err := os.Lstat(filepath.Join(f.Dir, stagedName(entry, file)))
		if file.Exists && errors.Is(err, fs.ErrNotExist) {
			continue
		}
		data, err := os.ReadFile(filepath.Join(f.Dir, file.Name))
		isGone := errors.Is(err, fs.ErrNotExist)
		switch {
		case isGone && !file.Exists:
		case err != nil && !isGone:
			return err
		case checksum(data) != file.ReadSum:
			return errFileChanged
		}
	}
	return nil
}

func checksum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

func checksumOfFile(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	sum := sha256.New()
	_, err = io.Copy(sum, file)
	return fmt.Sprintf("%x", sum.Sum(nil)), err
}

func copyIntoRoot(root *os.Root, from, name string, mode fs.FileMode) error {
	in, err := os.Open(from)
	if err != nil {
		return err
	}
	defer in.Close()
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	out, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	_ = out.Chmod(mode) // past the umask, where the disk knows modes
	return copyAndClose(out, in)
}

func copyFromRoot(root *os.Root, name, to string) error {
	in, err := root.Open(name)
	if err != nil {
		return err
	}
	defer in.Close()
	out, err := os.Create(to)
	if err != nil {
		return err
	}
	return copyAndClose(out, in)
}

func copyAndClose(out *os.File, in io.Reader) error {
	_, err := io.Copy(out, in)
	return errors.Join(err, out.Sync(), out.Close())
}

// moveIntoPlace can be repeated.
func (f Folder) moveIntoPlace(entry HistoryEntry) error {
	for _, file := range entry.Files {
		err := f.withRoot(file, func(root *os.Root) error {
			if !file.Exists {
				return root.Remove(file.Name)
			}
			return root.Rename(stagedName(entry, file), file.Name)
		})
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// rollBack is for a file that turns out not to be replaceable, such as one that is mounted by itself.
func (f Folder) rollBack(entry HistoryEntry) (err error) {
	for i, file := range entry.Files {
		err = errors.Join(err, f.withRoot(file, func(root *os.Root) error {
			_, stagedErr := root.Lstat(stagedName(entry, file))
			_, placeErr := root.Lstat(file.Name)
			switch {
			case file.Exists && stagedErr == nil || !file.Exists && placeErr == nil: // it was not reached
				return nil
			case file.Existed:
				return copyIntoRoot(root, f.versionPath(entry, i, "before"), file.Name, 0o644)
			}
			return root.Remove(file.Name)
		}))
	}
	return err
}

func (f Folder) discard(entry HistoryEntry) error {
	for _, file := range entry.Files {
		_ = f.withRoot(
			file,
			func(root *os.Root) error { return root.Remove(stagedName(entry, file)) },
		) // it may never have been written
	}
	return os.RemoveAll(filepath.Join(f.HistoryDir, entry.ID))
}

// Recover makes whole a save that a crash has cut short. It is called before the files are read.
func (f Folder) Recover(now time.Time) (err error) {
	for _, entry := range f.readEntries() {
		switch entry.Step {
		case stepStaging:
			err = errors.Join(err, f.discard(entry))
		case stepMoving:
			if errors.Is(f.checkUnchanged(entry), errFileChanged) {
				// The file was typed into while the server was down. The save was never confirmed, so it gives way.
				err = errors.Join(err, f.rollBack(entry), f.discard(entry))
				continue
			}
			if moveErr := f.moveIntoPlace(entry); moveErr != nil {
				return moveErr
			}
			err = errors.Join(err, f.writeEntry(&entry, stepDone))
		}
	}
	f.PruneHistory(now)
	return err
}
