package edit

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"camp/internal/storage/disk"
	"camp/internal/text/yamltree"
)

// HistoryLifetime is how long a save can be undone.
const HistoryLifetime = 30 * 24 * time.Hour

// HistoryEntry is the record of one save. It is stored as JSON in a folder named after its ID, together with the
// versions of the files that the save changed. The JSON names must not change.
type HistoryEntry struct {
	ID       string
	Who      string
	At       time.Time
	Key      string          // It is the same when the same form is saved again. See submissionKey.
	Attempt  int             // The Submission.Attempt of that form.
	Undoes   string          // The ID of the save that this save reversed.
	Replaces string          // The ID of an earlier save of the same form. The history shows the two as one.
	Changes  []ChangeSummary `json:"Lines"`
	Files    []SavedFile
	Step     string // stepStaging, stepMoving or stepDone.
}

// SavedFile is a file that a save has added, changed or deleted.
type SavedFile struct {
	Name    string // Its name on disk, relative to the owner's folder or to the media folder.
	Path    string // For a media file, its path as the site spells it.
	Media   bool
	Existed bool // The file existed before the save.
	Exists  bool // The file exists after the save.

	ReadSum string         // For a text file, its checksum when the save read it.
	Sum     string         // For a media file that the save added, its checksum.
	Moves   yamltree.Moves `json:",omitempty"` // Where the items of the file's lists went.

	// A rollback needs these two to leave the file exactly as the save found it.
	Mode fs.FileMode `json:",omitempty"` // The mode that the file had on disk. It is 0 if there was no such file.
	// HasFoundVersion is true if the file on disk was not the "before" version, because this save replaces an
	// earlier save. The history then also keeps the version that was found.
	HasFoundVersion bool `json:",omitempty"`
}

const entryFile = "entry.json"

// The history keeps these versions of a file.
const (
	versionBefore = "before" // Undoing the save brings this version back.
	versionAfter  = "after"
	versionFound  = "found" // See SavedFile.HasFoundVersion.
)

// versionPath is where the history keeps a version of entry.Files[index], such as "ID/0.before".
func (f Folder) versionPath(entry HistoryEntry, index int, version string) string {
	return filepath.Join(f.HistoryDir, entry.ID, fmt.Sprintf("%d.%s", index, version))
}

// newID returns the ID for a new save: a time and six random letters. The ID sorts after those of all earlier saves,
// even within one millisecond or after the clock was set back.
func (f Folder) newID(now time.Time) string {
	const layout = "20060102-150405.000"
	idTime := now.Truncate(time.Millisecond)
	folders, _ := os.ReadDir(f.HistoryDir) // The folder does not exist before the first save.
	for _, folder := range folders {
		timePart := fmt.Sprintf("%.*s", len(layout), folder.Name())
		savedAt, err := time.Parse(layout, timePart)
		if err == nil && !savedAt.Before(idTime) {
			idTime = savedAt.Add(time.Millisecond)
		}
	}
	return fmt.Sprintf("%s-%.6s", idTime.UTC().Format(layout), strings.ToLower(rand.Text()))
}

// writeEntry sets the step of an entry and stores the entry.
func (f Folder) writeEntry(entry *HistoryEntry, step string) error {
	entry.Step = step
	return f.writeJSON(filepath.Join(entry.ID, entryFile), entry)
}

// readEntries returns every stored entry that can be read, the newest first.
func (f Folder) readEntries() []HistoryEntry {
	var entries []HistoryEntry
	folders, _ := os.ReadDir(f.HistoryDir) // The folder does not exist before the first save.
	for _, folder := range slices.Backward(folders) {
		data, err := os.ReadFile(filepath.Join(f.HistoryDir, folder.Name(), entryFile))
		if err != nil {
			continue
		}
		var entry HistoryEntry
		if err := json.Unmarshal(data, &entry); err != nil {
			continue
		}
		entries = append(entries, entry)
	}
	return entries
}

// History lists the saves, the newest first. It leaves out a save that a later save of the same form has replaced.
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

// savesInEffect returns the history without the saves that have been undone.
func (f Folder) savesInEffect() []HistoryEntry {
	var entries []HistoryEntry
	undone := map[string]bool{}
	for _, entry := range f.History() {
		if !undone[entry.ID] {
			entries = append(entries, entry)
			undone[entry.Undoes] = true
		}
	}
	return entries
}

// findSaveInEffect finds the newest save that has a key and has not been undone.
func (f Folder) findSaveInEffect(key string) (HistoryEntry, bool) {
	for _, entry := range f.savesInEffect() {
		if key != "" && entry.Key == key {
			return entry, true
		}
	}
	return HistoryEntry{}, false
}

// FindEntry finds a save by its ID.
func (f Folder) FindEntry(id string) (HistoryEntry, bool) {
	for _, entry := range f.History() {
		if entry.ID == id {
			return entry, true
		}
	}
	return HistoryEntry{}, false
}

// PruneHistory deletes the saves that are too old to be undone, together with its copies of the photos they deleted.
func (f Folder) PruneHistory(now time.Time) {
	for _, entry := range f.readEntries() {
		if entry.Step == stepDone && now.Sub(entry.At) > HistoryLifetime {
			_ = os.RemoveAll(filepath.Join(f.HistoryDir, entry.ID)) // If this fails, the next call tries again.
		}
	}
}

func (f Folder) lastSaveStamp() disk.Stamp {
	return disk.Stamp(filepath.Join(f.HistoryDir, "last-save"))
}

// LastSaved returns the time of the last save, even if that save has been pruned. It is zero before the first save.
func (f Folder) LastSaved() time.Time { return f.lastSaveStamp().Time() }

// readJSON reads a file of the history folder into target. If the file does not exist yet, target stays as it is.
func (f Folder) readJSON(name string, target any) {
	if data, err := os.ReadFile(filepath.Join(f.HistoryDir, name)); err == nil {
		_ = json.Unmarshal(data, target) // The file is always replaced in one step, so it is never half written.
	}
}

// writeJSON replaces a file of the history folder.
func (f Folder) writeJSON(name string, value any) error {
	data, _ := json.Marshal(value) // These types always encode.
	return disk.WriteFile(filepath.Join(f.HistoryDir, name), data)
}
