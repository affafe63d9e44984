package edit

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"camp/content"
	"camp/internal/storage/disk"
	"camp/internal/text/yamltree"
)

// These are the steps of writing a save. HistoryEntry.Step records the step on disk, so that after a crash Recover
// can discard a save that was staging and finish a save that was moving.
const (
	stepStaging = "staging" // The new files are being written under temporary names, beside the files they replace.
	stepMoving  = "moving"  // The staged files are being renamed to their real names.
	stepDone    = "done"
)

// defaultFileMode is the mode of a new file. A file that is replaced keeps its own mode.
const defaultFileMode fs.FileMode = 0o644

// errFileChanged means that somebody changed a file by hand after the save had read it.
var errFileChanged = errors.New("a file has changed since it was read")

// pendingSave is what one save has to write.
type pendingSave struct {
	before content.Source // The files that undoing the save brings back.
	onDisk content.Source // The files as they were read. They differ from before if the save replaces an earlier save.

	// These three are like the fields of a change.
	files map[string][]byte
	media map[string]string
	trees map[string]treeChange
}

func (save pendingSave) isEmpty() bool { return len(save.files) == 0 && len(save.media) == 0 }

// write writes the files of a save, and keeps in the history what they replace. If a step fails, write removes
// what it has written so far. It returns the entry as the history has it.
func (f Folder) write(entry HistoryEntry, save pendingSave) (HistoryEntry, error) {
	entry.ID = f.newID(entry.At)
	entry.Files = f.listFiles(save)

	if err := f.checkFreeSpace(save); err != nil {
		return HistoryEntry{}, err
	}
	if err := f.stageAll(&entry, save); err != nil {
		return HistoryEntry{}, errors.Join(err, f.discard(entry))
	}
	if err := f.checkUnchanged(entry); err != nil {
		return HistoryEntry{}, errors.Join(err, f.discard(entry))
	}
	if err := f.moveIntoPlace(entry); err != nil {
		rollBackErr := f.rollBack(entry)
		discardErr := f.discard(entry)
		return HistoryEntry{}, errors.Join(err, rollBackErr, discardErr)
	}
	// If this fails, the entry stays at stepMoving. That does no harm: Recover then finds nothing left to move.
	_ = f.writeEntry(&entry, stepDone)
	f.lastSaveStamp().Set()
	return entry, nil
}

// listFiles lists the files of a save in the order in which they are written: the media first, and then the texts.
func (f Folder) listFiles(save pendingSave) []SavedFile {
	var files []SavedFile
	for _, name := range slices.Sorted(maps.Keys(save.media)) {
		isAdded := save.media[name] != ""
		nameOnDisk := f.mediaNameOnDisk(name)
		files = append(files, SavedFile{
			Name:    nameOnDisk,
			Mode:    modeOf(filepath.Join(f.MediaDir, nameOnDisk)),
			Path:    name,
			Media:   true,
			Existed: !isAdded,
			Exists:  isAdded,
		})
	}
	for _, name := range slices.Sorted(maps.Keys(save.files)) {
		file := SavedFile{
			Name:    name,
			Existed: save.before.Files[name] != nil,
			Exists:  save.files[name] != nil,
			ReadSum: checksum(save.onDisk.Files[name]),
			Mode:    modeOf(filepath.Join(f.Dir, name)),
		}
		file.HasFoundVersion = !bytes.Equal(save.onDisk.Files[name], save.before.Files[name])
		if trees, ok := save.trees[name]; ok {
			file.Moves = yamltree.MovesOf(trees.before, trees.after)
		}
		files = append(files, file)
	}
	return files
}

// modeOf returns the permissions of a file, or 0 if there is no such file.
func modeOf(path string) fs.FileMode {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Mode().Perm()
}

// checkFreeSpace keeps a save from using the disk space that is reserved for enquiries. It does not find out which
// folders share a disk, but requires room for the whole save in each folder.
func (f Folder) checkFreeSpace(save pendingSave) error {
	var size int64
	for name, data := range save.files {
		// The history keeps the old and the new version, and the new version is also written to the owner's folder.
		size += int64(len(save.before.Files[name]) + 2*len(data))
	}
	for file, from := range save.media {
		if from == "" {
			// A media file that is deleted is copied into the history.
			from = filepath.Join(f.MediaDir, f.mediaNameOnDisk(file))
		}
		if info, err := os.Stat(from); err == nil {
			size += info.Size()
		}
	}
	err := errors.Join(disk.CheckFreeSpace(f.HistoryDir, size), disk.CheckFreeSpace(f.Dir, size))
	if len(save.media) > 0 {
		err = errors.Join(err, disk.CheckFreeSpace(f.MediaDir, size))
	}
	return err
}

// stagedName is the hidden name under which the new version of a file waits, in the same folder as the file.
func stagedName(entry HistoryEntry, file SavedFile) string {
	return path.Join(path.Dir(file.Name), "."+entry.ID+"-"+path.Base(file.Name))
}

// stageAll writes all that a save needs without touching the owner's files, and leaves the entry at stepMoving.
func (f Folder) stageAll(entry *HistoryEntry, save pendingSave) error {
	if err := f.writeEntry(entry, stepStaging); err != nil {
		return err
	}
	for i, file := range entry.Files {
		err := f.withRoot(file, func(root *os.Root) error {
			if file.Media {
				return f.stageMedia(root, entry, i, save)
			}
			return f.stageText(root, *entry, i, save)
		})
		if err != nil {
			return err
		}
	}
	return f.writeEntry(entry, stepMoving)
}

// stageMedia copies a media file that is to be deleted into the history, or stages a new media file. The history
// keeps only the checksum of a new photo or clip, so that the file does not take its space twice.
func (f Folder) stageMedia(root *os.Root, entry *HistoryEntry, index int, save pendingSave) error {
	file := entry.Files[index]
	if file.Existed {
		return copyFromRoot(root, file.Name, f.versionPath(*entry, index, versionBefore))
	}
	if _, err := root.Lstat(file.Name); err == nil {
		return fmt.Errorf("%s: %w", file.Name, fs.ErrExist)
	}
	from := save.media[file.Path]
	if err := copyIntoRoot(root, from, stagedName(*entry, file), defaultFileMode); err != nil {
		return err
	}
	sum, err := checksumOfFile(from)
	entry.Files[index].Sum = sum
	return err
}

// stageText writes the versions of a text file into the history, and stages the new version.
func (f Folder) stageText(root *os.Root, entry HistoryEntry, index int, save pendingSave) error {
	file := entry.Files[index]
	beforePath := f.versionPath(entry, index, versionBefore)
	afterPath := f.versionPath(entry, index, versionAfter)
	beforeErr := disk.WriteFile(beforePath, save.before.Files[file.Name])
	afterErr := disk.WriteFile(afterPath, save.files[file.Name])
	if err := errors.Join(beforeErr, afterErr); err != nil {
		return err
	}
	if file.HasFoundVersion {
		if err := disk.WriteFile(f.versionPath(entry, index, versionFound), save.onDisk.Files[file.Name]); err != nil {
			return err
		}
	}
	if !file.Exists {
		return nil
	}
	return copyIntoRoot(root, afterPath, stagedName(entry, file), cmp.Or(file.Mode, defaultFileMode))
}

// checkUnchanged returns errFileChanged if a text file differs from what the save read. It is the last check before
// the files are replaced. Recover calls it too, so it skips the files that the save has already replaced or deleted.
func (f Folder) checkUnchanged(entry HistoryEntry) error {
	for _, file := range entry.Files {
		if file.ReadSum == "" {
			continue // Media files and the files of legacy entries have no such checksum.
		}
		_, stagedErr := os.Lstat(filepath.Join(f.Dir, stagedName(entry, file)))
		isAlreadyReplaced := file.Exists && errors.Is(stagedErr, fs.ErrNotExist)
		if isAlreadyReplaced {
			continue
		}
		data, err := os.ReadFile(filepath.Join(f.Dir, file.Name))
		isMissing := errors.Is(err, fs.ErrNotExist)
		if err != nil && !isMissing {
			return err
		}
		isAlreadyDeleted := isMissing && !file.Exists
		if !isAlreadyDeleted && checksum(data) != file.ReadSum {
			return errFileChanged
		}
	}
	return nil
}

// moveIntoPlace renames the staged files to their real names, and removes the files that the save deletes.
// It is safe to call again after a crash, because it skips what is already done.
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
