package edit

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"

	"camp/content"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// Undo is the Edit that reverses the save with an ID. Later saves stay in effect.
type Undo struct{ ID string }

func (u Undo) merge(saver *Saver, current *State) change {
	entry, ok := saver.FindEntry(u.ID)
	if !ok {
		return refuse("", validation.ChangedSince)
	}
	if entry.changesOnlyNights() {
		return undoNights(saver, current, entry)
	}
	return saver.undo(current, entry)
}

// undo returns the change that reverses a save in the current files.
func (f Folder) undo(current *State, entry HistoryEntry) change {
	c := change{media: map[string]string{}, undoes: entry.ID}
	for i, file := range entry.Files {
		if file.Media {
			f.undoMedia(&c, entry, i)
			continue
		}
		before, beforeErr := os.ReadFile(f.versionPath(entry, i, versionBefore))
		after, afterErr := os.ReadFile(f.versionPath(entry, i, versionAfter))
		if err := errors.Join(beforeErr, afterErr); err != nil {
			return refuse("", validation.Unexpected, "cause", err)
		}
		if !file.Existed {
			before = nil
		}
		current.undoText(&c, file, before, after)
	}
	return c
}

// undoMedia adds to c what reverses the save for one media file. It never replaces or deletes a newer file.
func (f Folder) undoMedia(c *change, entry HistoryEntry, index int) {
	file := entry.Files[index]
	wasDeleted := file.Existed // A save only adds or deletes a media file. It never replaces one.
	// If the save only changed the capitals of a name, the file that is found under the old name is the renamed one.
	isSameFileAdded := func(other SavedFile) bool {
		return other.Media && other.Exists && content.Image(other.Path).Is(file.Path)
	}
	onlyGotOtherCapitals := wasDeleted && slices.ContainsFunc(entry.Files, isSameFileAdded)
	if onlyGotOtherCapitals || !f.hasMedia(file.Path) {
		if wasDeleted {
			c.media[file.Path] = f.versionPath(entry, index, versionBefore)
		}
		return
	}
	if wasDeleted || !f.isSameUpload(entry, file) {
		c.problems.AddError(validation.Position{}, validation.NewerMedia, "name", path.Base(file.Path))
		return
	}
	c.media[file.Path] = ""
}

// isSameUpload reports whether a media file is still the file that a save added, and not a later one of that name.
func (f Folder) isSameUpload(entry HistoryEntry, file SavedFile) bool {
	hasSameName := func(other SavedFile) bool { return other.Media && content.Image(other.Path).Is(file.Path) }
	for _, other := range f.savesInEffect() {
		isLater := other.ID > entry.ID
		isUndo := other.Undoes != ""
		if isLater && !isUndo && slices.ContainsFunc(other.Files, hasSameName) {
			return false
		}
	}
	// The history does not know of a file that was copied onto the server, so the contents are compared too.
	sum, err := checksumOfFile(filepath.Join(f.MediaDir, f.mediaNameOnDisk(file.Path)))
	if err != nil {
		return false
	}
	return sum == file.Sum || file.Sum == "" // Legacy entries have no checksum.
}

// undoText adds to c what reverses the save for one text file. before and after are the versions in the history.
func (s *State) undoText(c *change, file SavedFile, before, after []byte) {
	data := s.Files[file.Name]
	if bytes.Equal(data, before) {
		return
	}
	merged := s.mergeUndo(file, before, after)
	if trees, ok := merged.trees[file.Name]; ok {
		c.recordTrees(file.Name, trees.before, trees.after)
	}
	isUnchangedSinceSave := bytes.Equal(data, after)
	if isUnchangedSinceSave {
		// The old file is restored byte for byte. The merge was needed only to learn which list item is which.
		c.setFile(file.Name, before)
		return
	}
	c.setFile(file.Name, merged.files[file.Name])
	c.problems = append(c.problems, merged.problems...)
}

// mergeUndo merges the reverse of a save into the current version of one text file.
func (s *State) mergeUndo(file SavedFile, before, after []byte) change {
	kind := kindOf(file.Name)
	// A file that the save added or deleted can only be undone as a whole. The exception is a table of translations
	// that the save added, because later saves may have put more translations into it.
	stillExists := file.Exists && s.Files[file.Name] != nil
	canMerge := stillExists && (file.Existed || kind == tableFile)
	if !canMerge {
		return refuse(file.Name, validation.ChangedSince)
	}
	if file.Name == s.Source.Site {
		return s.undoSite(file, before, after)
	}
	tree, ok := undoTree(kind.tree(file.Name, before), kind.tree(file.Name, after), s.tree(file.Name), file.Moves)
	if !ok {
		return refuse(file.Name, validation.ChangedSince)
	}
	var c change
	c.setTree(s, file.Name, tree)
	return c
}

// undoTree applies to the current tree the changes that lead from after back to before. It returns false if there is
// a conflict, or if a tree is nil.
func undoTree(before, after, current *yamltree.Node, moves yamltree.Moves) (*yamltree.Node, bool) {
	if before == nil || after == nil || current == nil {
		return nil, false
	}
	wanted := yamltree.MatchItems(before, after, moves, itemID)
	merged, conflicts := yamltree.Merge(after, wanted, current, itemID)
	return merged, conflicts == nil
}

// undoSite is mergeUndo for the site file, where the rates must follow their tents.
func (s *State) undoSite(file SavedFile, beforeData, afterData []byte) change {
	before, _ := content.Parse(beforeData)
	after, _ := content.Parse(afterData)
	if before == nil || after == nil {
		return refuse(file.Name, validation.ChangedSince)
	}
	beforeTree := withTentKeys(before, tentKeysAcrossSave(before, after, file.Moves))
	afterTree := withTentKeys(after, tentKeys(after))
	tree, ok := undoTree(beforeTree, afterTree, s.tree(file.Name), file.Moves)
	if !ok {
		return refuse(file.Name, validation.ChangedSince)
	}

	// Undoing the addition of a tent may remove the tent's page, but not the uses of the tent that later saves added.
	c := s.changeSite(tree)
	c.problems = c.problems.Filter(func(p validation.Problem) bool {
		return p.Reason.Code != validation.RemovesTentPage
	})
	if len(c.problems.Warnings()) > 0 {
		return refuse("", validation.NeededSince)
	}
	return c
}

// tentKeysAcrossSave returns keys for the tents of before. Each tent gets the key that it has after the save, even if
// the save changed its id. A tent that the save removed gets the id that it had, and comes back with that id.
func tentKeysAcrossSave(before, after *content.Site, moves yamltree.Moves) map[content.Slug]string {
	afterKeys := tentKeys(after)
	beforeTree := withTentKeys(before, tentKeys(before))
	matched := yamltree.MatchItems(beforeTree, withTentKeys(after, afterKeys), moves, itemID)
	keys := map[content.Slug]string{}
	for _, item := range matched.Field("tents").Items() {
		tent, _ := before.Tent(cmp.Or(item.Field("id").Text, item.Field("name").Text))
		if item.Origin == 0 {
			keys[tent.ID] = string(tent.ID)
		} else {
			keys[tent.ID] = afterKeys[originalTent(after, item).ID]
		}
	}
	return keys
}
