package edit

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"camp/internal/storage/disk"
	"camp/internal/text/yamltree"
)

// HistoryLifetime is how long a save can be put back.
const HistoryLifetime = 30 * 24 * time.Hour

// HistoryEntry is one save. Each has a folder, with the versions of the files that it changed.
type HistoryEntry struct {
	ID, Who  string
	At       time.Time
	Key      string          // is the same when the same form is saved again
	Attempt  int             // of that form
	Undoes   string          // the ID of the save that it put back
	Replaces string          // the ID of an earlier save of the same form. The history shows the two as one.
	Changes  []ChangeSummary `json:"Lines"`
	Files    []SavedFile
	Step     string
}

// SavedFile is one that a save has made, changed or deleted.
type SavedFile struct {
	Name            string // in the owner's folder, or in the media folder
	Path            string // of a media file, as the site names it
	Media           bool
	Existed, Exists bool

	ReadSum string         // the checksum of a text as the save read it
	Sum     string         // the checksum of a media file that the save has added
	Moves   yamltree.Moves `json:",omitempty"`
}

const entryFile = "entry.json"

func (f Folder) versionPath(entry HistoryEntry, file int, version string) string {
	return filepath.Join(f.HistoryDir, entry.ID, fmt.Sprint(file, ".", version))
}

func (f Folder) writeEntry(entry *HistoryEntry, step string) error {
	entry.Step = step
	data, _ := json.Marshal(entry) // these types always encode
	return disk.WriteFile(filepath.Join(f.HistoryDir, entry.ID, entryFile), data)
}

// readEntries are the newest first.
func (f Folder) readEntries() (readEntries []HistoryEntry) {
	folders, _ := os.ReadDir(f.HistoryDir) // there is none before the first save
	for _, folder := range slices.Backward(folders) {
		var entry HistoryEntry
		if data, err := os.ReadFile(
			filepath.Join(f.HistoryDir, folder.Name(), entryFile),
		); err == nil &&
			json.Unmarshal(data, &entry) == nil {
			readEntries = append(readEntries, entry)
		}
	}
	return readEntries
}

// History lists the saves, the newest first.
func (f Folder) History() []HistoryEntry {
	var history []HistoryEntry
	replaced := map[string]bool{}
	for _, entry := range f.readEntries() {
		if entry.Step == stepStaging {
			continue
		}
		if !replaced[entry.ID] {
			history = append(history, entry)
		}
		replaced[entry.Replaces] = true
	}
	return history
}

// savesInEffect is the history without the saves that have been put back.
func (f Folder) savesInEffect() (entries []HistoryEntry) {
	undone := map[string]bool{}
	for _, entry := range f.History() {
		if !undone[entry.ID] {
			entries = append(entries, entry)
			undone[entry.Undoes] = true
		}
	}
	return entries
}

// findSaveInEffect finds the newest save with a key, unless it has been put back.
func (f Folder) findSaveInEffect(key string) (HistoryEntry, bool) {
	for _, entry := range f.savesInEffect() {
		if key != "" && entry.Key == key {
			return entry, true
		}
	}
	return HistoryEntry{}, false
}

// FindEntry finds a save.
func (f Folder) FindEntry(id string) (HistoryEntry, bool) {
	history := f.History()
	if i := slices.IndexFunc(history, func(entry HistoryEntry) bool { return entry.ID == id }); i >= 0 {
		return history[i], true
	}
	return HistoryEntry{}, false
}

// PruneHistory deletes the saves that can no longer be put back, and with them the photos that they deleted.
func (f Folder) PruneHistory(now time.Time) {
	for _, entry := range f.readEntries() {
		if entry.Step == stepDone && now.Sub(entry.At) > HistoryLifetime {
			_ = os.RemoveAll(filepath.Join(f.HistoryDir, entry.ID)) // The next call tries again.
		}
	}
}

func (f Folder) lastSaveStamp() disk.Stamp {
	return disk.Stamp(filepath.Join(f.HistoryDir, "last-save"))
}

// LastSaved outlasts the history. It is zero before the first save.
func (f Folder) LastSaved() time.Time { return f.lastSaveStamp().Time() }

// readJSON reads one of the files that outlast the history's entries. It leaves into as it is if there is none yet.
func (f Folder) readJSON(name string, into any) {
	if data, err := os.ReadFile(filepath.Join(f.HistoryDir, name)); err == nil {
		_ = json.Unmarshal(data, into) // The file is always replaced whole.
	}
}

func (f Folder) writeJSON(name string, value any) error {
	data, _ := json.Marshal(value) // These types always encode.
	return disk.WriteFile(filepath.Join(f.HistoryDir, name), data)
}
