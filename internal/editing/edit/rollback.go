package edit

import (
	"errors"
	"os"
	"path/filepath"
	"time"
)

// rollBack restores the files that an unfinished save has already replaced, added or deleted. A save needs this when
// one of its files turns out not to be replaceable, such as a file that is mounted into a container by itself.
func (f Folder) rollBack(entry HistoryEntry) error {
	var errs []error
	for i, file := range entry.Files {
		err := f.withRoot(file, func(root *os.Root) error {
			switch {
			case isStillPending(root, entry, file):
				return nil
			case file.Existed:
				return copyIntoRoot(root, f.versionPath(entry, i, versionBefore), file.Name, defaultFileMode)
			default:
				return root.Remove(file.Name)
			}
		})
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// isStillPending reports whether moveIntoPlace has not reached a file: its new version is still staged or, if the
// save deletes the file, the file is still there.
func isStillPending(root *os.Root, entry HistoryEntry, file SavedFile) bool {
	name := file.Name
	if file.Exists {
		name = stagedName(entry, file)
	}
	_, err := root.Lstat(name)
	return err == nil
}

// discard removes the staged files and the history entry of an unfinished save.
func (f Folder) discard(entry HistoryEntry) error {
	for _, file := range entry.Files {
		// A failure is ignored, because the save may have stopped before it staged this file.
		_ = f.withRoot(file, func(root *os.Root) error { return root.Remove(stagedName(entry, file)) })
	}
	return os.RemoveAll(filepath.Join(f.HistoryDir, entry.ID))
}

// Recover finishes or discards each save that a crash has interrupted, and then prunes the history.
// The server calls it when it starts, before it reads the files.
func (f Folder) Recover(now time.Time) error {
	var errs []error
	for _, entry := range f.readEntries() {
		switch entry.Step {
		case stepStaging:
			errs = append(errs, f.discard(entry))
		case stepMoving:
			if errors.Is(f.checkUnchanged(entry), errFileChanged) {
				// Somebody changed a file by hand while the server was down. The owner was never told that the save
				// had succeeded, so the change by hand wins.
				errs = append(errs, f.rollBack(entry))
				errs = append(errs, f.discard(entry))
				continue
			}
			if err := f.moveIntoPlace(entry); err != nil {
				return err
			}
			errs = append(errs, f.writeEntry(&entry, stepDone))
		}
	}
	f.PruneHistory(now)
	return errors.Join(errs...)
}
