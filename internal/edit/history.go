package edit

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"camp/internal/disk"
	"camp/internal/validation"
	"camp/internal/yamltree"
)

// HistoryLasts is how long a save can be put back.
const HistoryLasts = 30 * 24 * time.Hour

// Entry is one save. Each has a folder, with the versions of the files that it changed.
type Entry struct {
	ID, Who, Key string
	At           time.Time
	Undoes       string // the ID of the save that it put back
	Lines        []Line
	Files        []File
	Step         string
}

// File is one that a save has made, changed or deleted.
type File struct {
	Name            string // in the owner's folder, or in the media folder
	Path            string // of a media file, as the site names it
	Media           bool
	Existed, Exists bool
}

const entryFile = "entry.json"

func (f Folder) kept(entry Entry, file int, version string) string {
	return filepath.Join(f.HistoryDir, entry.ID, fmt.Sprint(file, ".", version))
}

func (f Folder) note(entry *Entry, step string) error {
	entry.Step = step
	data, _ := json.Marshal(entry) // these types always encode
	return disk.WriteFile(filepath.Join(f.HistoryDir, entry.ID, entryFile), data)
}

// entries are the newest first.
func (f Folder) entries() (entries []Entry) {
	folders, _ := os.ReadDir(f.HistoryDir) // there is none before the first save
	for _, folder := range slices.Backward(folders) {
		var entry Entry
		if data, err := os.ReadFile(filepath.Join(f.HistoryDir, folder.Name(), entryFile)); err == nil && json.Unmarshal(data, &entry) == nil {
			entries = append(entries, entry)
		}
	}
	return entries
}

// History lists the saves, the newest first.
func (f Folder) History() []Entry {
	return slices.DeleteFunc(f.entries(), func(entry Entry) bool { return entry.Step == staging })
}

// Entry finds a save.
func (f Folder) Entry(id string) (Entry, bool) {
	history := f.History()
	if i := slices.IndexFunc(history, func(entry Entry) bool { return entry.ID == id }); i >= 0 {
		return history[i], true
	}
	return Entry{}, false
}

func (f Folder) forgetOld(now time.Time) {
	for _, entry := range f.History() {
		if now.Sub(entry.At) > HistoryLasts {
			_ = os.RemoveAll(filepath.Join(f.HistoryDir, entry.ID)) // the next save tries again
		}
	}
}

// PutBack undoes a save and keeps later ones, or says what stands in the way.
func (f Folder) PutBack(now *State, entry Entry) (change Change, problems validation.Problems) {
	change = Change{Files: map[string][]byte{}, Media: map[string]string{}, Undoes: entry.ID}
	for i, file := range entry.Files {
		if file.Media {
			switch isThere := f.hasMedia(file.Path); {
			case file.Existed && isThere:
				problems = append(problems, refuse("", validation.NewerMedia, "name", path.Base(file.Path))...)
			case file.Existed:
				change.Media[file.Path] = f.kept(entry, i, "before")
			case isThere:
				change.Media[file.Path] = ""
			}
			continue
		}
		before, beforeErr := os.ReadFile(f.kept(entry, i, "before"))
		after, afterErr := os.ReadFile(f.kept(entry, i, "after"))
		if err := errors.Join(beforeErr, afterErr); err != nil {
			return change, refuse(file.Name, validation.Unexpected, "cause", err)
		}
		if !file.Existed {
			before = nil
		}
		var found validation.Problems
		change.Files[file.Name], found = now.undo(file, before, after)
		problems = append(problems, found...)
	}
	return change, problems
}

func (s *State) undo(file File, before, after []byte) ([]byte, validation.Problems) {
	data := s.Files[file.Name]
	if bytes.Equal(data, after) || bytes.Equal(data, before) {
		return before, nil
	}
	kind := s.kindOf(file.Name)
	base, mine, theirs := kind.tree(file.Name, after), kind.tree(file.Name, before), kind.tree(file.Name, data)
	isWhole := file.Existed && file.Exists || kind.root == tableFile.root && file.Exists // a table may have been added to
	if !isWhole || data == nil || base == nil || mine == nil || theirs == nil {
		return nil, refuse(file.Name, validation.ChangedSince)
	}
	merged, conflicts := yamltree.Merge(base, mine, theirs)
	var problems validation.Problems
	for _, at := range conflicts {
		at.File = file.Name
		problems.Fail(at, validation.ChangedSince)
	}
	if problems != nil {
		return nil, problems
	}
	return s.write(file.Name, merged)
}

func (f Folder) lastSave() disk.Stamp { return disk.Stamp(filepath.Join(f.HistoryDir, "last-save")) }

// LastSaved outlasts the history. It is zero before the first save.
func (f Folder) LastSaved() time.Time { return f.lastSave().Time() }
