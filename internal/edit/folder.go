package edit

import (
	"crypto/rand"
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
	"camp/internal/disk"
)

// Folder is where the owner's files are, and where their history is kept.
type Folder struct {
	Dir, MediaDir, HistoryDir string
}

// A save goes through these steps. After a crash, Recover undoes one that was staging and finishes one that was moving.
const (
	staging = "staging" // the new files are being written beside their places
	moving  = "moving"  // and are being renamed into them
	done    = "done"
)

// within runs work on the folder that holds a file. No name or link can lead out of that.
func (f Folder) within(file File, work func(root *os.Root) error) error {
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

// onDisk spells the folder of a media file as it is spelt there, which is in any capitals.
func (f Folder) onDisk(file string) string {
	dir, name := path.Split(file)
	entries, _ := os.ReadDir(f.MediaDir) // without it, the file is not found either
	for _, entry := range entries {
		if strings.EqualFold(entry.Name()+"/", dir) {
			return entry.Name() + "/" + name
		}
	}
	return file
}

func staged(entry Entry, file File) string {
	return path.Join(path.Dir(file.Name), "."+entry.ID+"-"+path.Base(file.Name))
}

// write makes a change, and keeps what it replaces.
func (f Folder) write(entry Entry, before content.Source, change Change) (Entry, error) {
	entry.ID = fmt.Sprintf("%s-%.6s", entry.At.UTC().Format("20060102-150405.000"), strings.ToLower(rand.Text()))
	for _, name := range slices.Sorted(maps.Keys(change.Media)) {
		entry.Files = append(entry.Files, File{Name: f.onDisk(name), Path: name, Media: true, Existed: change.Media[name] == "", Exists: change.Media[name] != ""})
	}
	for _, name := range slices.Sorted(maps.Keys(change.Files)) {
		entry.Files = append(entry.Files, File{Name: name, Existed: before.Files[name] != nil, Exists: change.Files[name] != nil})
	}
	err := f.note(&entry, staging)
	for i, file := range entry.Files {
		if err == nil {
			err = f.stage(entry, i, before.Files[file.Name], change)
		}
	}
	if err == nil {
		err = f.note(&entry, moving)
	}
	if err == nil {
		if err = f.move(entry); err == nil {
			_ = f.note(&entry, done) // otherwise the next start finds nothing left to move
			f.lastSave().Set()
			f.forgetOld(entry.At)
			return entry, nil
		}
		err = errors.Join(err, f.moveBack(entry))
	}
	return Entry{}, errors.Join(err, f.discard(entry))
}

// stage keeps a file's two versions, and writes the new one beside its place. A new photo or clip is not kept twice.
func (f Folder) stage(entry Entry, i int, old []byte, change Change) error {
	file := entry.Files[i]
	return f.within(file, func(root *os.Root) error {
		switch {
		case file.Media && file.Existed:
			return copyOut(root, file.Name, f.kept(entry, i, "before"))
		case file.Media:
			if _, err := root.Lstat(file.Name); err == nil {
				return fmt.Errorf("%s: %w", file.Name, fs.ErrExist)
			}
			return copyIn(root, change.Media[file.Path], staged(entry, file), 0o644)
		}
		err := errors.Join(disk.WriteFile(f.kept(entry, i, "before"), old), disk.WriteFile(f.kept(entry, i, "after"), change.Files[file.Name]))
		if err != nil || !file.Exists {
			return err
		}
		mode := fs.FileMode(0o644)
		if info, err := root.Stat(file.Name); err == nil {
			mode = info.Mode().Perm()
		}
		return copyIn(root, f.kept(entry, i, "after"), staged(entry, file), mode)
	})
}

func copyIn(root *os.Root, from, name string, mode fs.FileMode) error {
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
	return fill(out, in)
}

func copyOut(root *os.Root, name, to string) error {
	in, err := root.Open(name)
	if err != nil {
		return err
	}
	defer in.Close()
	out, err := os.Create(to)
	if err != nil {
		return err
	}
	return fill(out, in)
}

func fill(out *os.File, in io.Reader) error {
	_, err := io.Copy(out, in)
	return errors.Join(err, out.Sync(), out.Close())
}

// move can be repeated.
func (f Folder) move(entry Entry) error {
	for _, file := range entry.Files {
		err := f.within(file, func(root *os.Root) error {
			if !file.Exists {
				return root.Remove(file.Name)
			}
			return root.Rename(staged(entry, file), file.Name)
		})
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// moveBack is for a file that turns out not to be replaceable, such as one that is mounted by itself.
func (f Folder) moveBack(entry Entry) (err error) {
	for i, file := range entry.Files {
		err = errors.Join(err, f.within(file, func(root *os.Root) error {
			_, stagedErr := root.Lstat(staged(entry, file))
			_, placeErr := root.Lstat(file.Name)
			switch {
			case file.Exists && stagedErr == nil || !file.Exists && placeErr == nil: // it was not reached
				return nil
			case file.Existed:
				return copyIn(root, f.kept(entry, i, "before"), file.Name, 0o644)
			}
			return root.Remove(file.Name)
		}))
	}
	return err
}

func (f Folder) discard(entry Entry) error {
	for _, file := range entry.Files {
		_ = f.within(file, func(root *os.Root) error { return root.Remove(staged(entry, file)) }) // it may never have been written
	}
	return os.RemoveAll(filepath.Join(f.HistoryDir, entry.ID))
}

// Recover makes whole a save that a crash has cut short. It is called before the files are read.
func (f Folder) Recover(now time.Time) (err error) {
	for _, entry := range f.entries() {
		switch entry.Step {
		case staging:
			err = errors.Join(err, f.discard(entry))
		case moving:
			if moveErr := f.move(entry); moveErr != nil {
				return moveErr
			}
			err = errors.Join(err, f.note(&entry, done))
		}
	}
	f.forgetOld(now)
	return err
}
