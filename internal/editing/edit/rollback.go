package edit

import (
	"cmp"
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
		err := f.withRoot(file, func(root *os.Root) error { return f.restore(root, entry, i) })
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// restore leaves entry.Files[index] as the save found it.
func (f Folder) restore(root *os.Root, entry HistoryEntry, index int) error {
	file := entry.Files[index]
	if isStillPending(root, entry, file) {
		return nil
	}
	version := versionBefore
	wasOnDisk := file.Existed
	if file.HasFoundVersion {
		version = versionFound
		wasOnDisk = file.Mode != 0
	}
	if !wasOnDisk {
		return root.Remove(file.Name)
	}
	// The copy gets a hidden name first, so that a failure cannot leave half a file in the owner's folder.
	draft := stagedName(entry, file) + ".restored"
	defer func() { _ = root.Remove(draft) }()
	if err := copyIntoRoot(
		root,
		f.versionPath(entry, index, version),
		draft,
		cmp.Or(file.Mode, defaultFileMode),
	); err != nil {
		return err
	}
	return root.Rename(draft, file.Name)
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
