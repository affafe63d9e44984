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

// Undo puts back one save, and keeps the later ones.
type Undo struct{ ID string }

func (u Undo) merge(e *Saver, now *State) change {
	entry, ok := e.FindEntry(u.ID)
	if !ok {
		return refuse("", validation.ChangedSince)
	}
	return e.undo(now, entry)
}

func (f Folder) undo(now *State, entry HistoryEntry) change {
	c := change{media: map[string]string{}, undoes: entry.ID}
	for i, file := range entry.Files {
		if file.Media {
			f.undoMedia(&c, entry, i)
			continue
		}
		before, beforeErr := os.ReadFile(f.versionPath(entry, i, "before"))
		after, afterErr := os.ReadFile(f.versionPath(entry, i, "after"))
		if err := errors.Join(beforeErr, afterErr); err != nil {
			return refuse("", validation.Unexpected, "cause", err)
		}
		if !file.Existed {
			before = nil
		}
		now.undoText(&c, file, before, after)
	}
	return c
}

func (f Folder) undoMedia(c *change, entry HistoryEntry, i int) {
	file := entry.Files[i]
	isThere := f.hasMedia(file.Path)
	switch {
	case isThere && (file.Existed || !f.isSameUpload(entry, file)):
		c.problems.AddError(validation.Position{}, validation.NewerMedia, "name", path.Base(file.Path))
	case isThere:
		c.media[file.Path] = ""
	case file.Existed:
		c.media[file.Path] = f.versionPath(entry, i, "before")
	}
}

// isSameUpload reports that a media file is still the one that a save added, and not a later one of the same name.
func (f Folder) isSameUpload(entry HistoryEntry, file SavedFile) bool {
	for _, later := range f.savesInEffect() {
		hasSameName := func(other SavedFile) bool { return other.Media && content.Image(other.Path).Is(file.Path) }
		if later.ID > entry.ID && later.Undoes == "" && slices.ContainsFunc(later.Files, hasSameName) {
			return false
		}
	}
	// The history does not know of a file that was copied onto the server. Older entries have no checksum.
	sum, err := checksumOfFile(filepath.Join(f.MediaDir, f.mediaNameOnDisk(file.Path)))
	return err == nil && (sum == file.Sum || file.Sum == "")
}

func (s *State) undoText(c *change, file SavedFile, before, after []byte) {
	data := s.Files[file.Name]
	if bytes.Equal(data, before) {
		return
	}
	kind := kindOf(file.Name)
	isLatest := bytes.Equal(data, after)
	// A table that the save made may have been added to. Any other file that it made or deleted is undone whole.
	canMerge := data != nil && file.Exists && (file.Existed || kind == tableFile)

	var merged change
	switch {
	case !canMerge:
		merged = refuse(file.Name, validation.ChangedSince)
	case file.Name == s.Source.Site:
		merged = s.undoSite(file, before, after)
	default:
		base := kind.tree(file.Name, after)
		mine := kind.tree(file.Name, before)
		if tree, ok := undoTree(mine, base, s.tree(file.Name), file.Moves); ok {
			merged.setTree(s, file.Name, tree)
		} else {
			merged = refuse(file.Name, validation.ChangedSince)
		}
	}
	if trees, isKnown := merged.trees[file.Name]; isKnown {
		c.recordTrees(file.Name, trees.before, trees.after)
	}
	if isLatest {
		// The file comes back byte for byte. The merge has only told which item is which.
		c.setFile(file.Name, before)
		return
	}
	c.setFile(file.Name, merged.files[file.Name])
	c.problems = append(c.problems, merged.problems...)
}

// undoTree makes in the current tree the changes that lead from a save's result back to what was before it.
func undoTree(before, after, current *yamltree.Node, moves yamltree.Moves) (*yamltree.Node, bool) {
	if before == nil || after == nil || current == nil {
		return nil, false
	}
	merged, conflicts := yamltree.Merge(after, yamltree.MatchItems(before, after, moves, itemID), current, itemID)
	return merged, conflicts == nil
}

func (s *State) undoSite(file SavedFile, beforeData, afterData []byte) change {
	before, _ := content.Parse(beforeData)
	after, _ := content.Parse(afterData)
	if before == nil || after == nil {
		return refuse(file.Name, validation.ChangedSince)
	}
	afterKeys := tentKeys(after)
	afterTree := withTentKeys(after, afterKeys)

	// A tent has the same key on both sides of the save, even if the save changed its id.
	// One that the save removed comes back with the id that it had.
	keys := map[content.Slug]string{}
	related := yamltree.MatchItems(withTentKeys(before, tentKeys(before)), afterTree, file.Moves, itemID)
	for _, item := range related.Field("tents").Items() {
		tent, _ := before.Tent(cmp.Or(item.Field("id").Text, item.Field("name").Text))
		keys[tent.ID] = string(tent.ID)
		if item.Origin != 0 {
			keys[tent.ID] = afterKeys[after.Tents[item.Origin-1].ID]
		}
	}

	tree, ok := undoTree(withTentKeys(before, keys), afterTree, s.tree(file.Name), file.Moves)
	if !ok {
		return refuse(file.Name, validation.ChangedSince)
	}
	c := s.changeSite(tree)
	c.problems = c.problems.Filter(
		func(p validation.Problem) bool { return p.Reason.Code != validation.RemovesTentPage },
	)
	if len(c.problems.Warnings()) > 0 {
		return refuse("", validation.NeededSince)
	}
	return c
}
