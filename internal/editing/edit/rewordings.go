package edit

import (
	"bytes"
	"maps"

	"camp/content"
	"camp/internal/text/schema"
	"camp/internal/text/translation"
	"camp/internal/text/yamltree"
)

// The editor remembers which text took the place of which, so that a changed text is offered its own old translation
// and a new text none.

const rewordingsFile = "rewordings.json"

// Rewordings returns all that are remembered.
func (f Folder) Rewordings() translation.Rewordings {
	var known translation.Rewordings
	f.readJSON(rewordingsFile, &known)
	return known
}

// RememberTypedChanges compares two versions of the files, and returns all the rewordings that are then known.
// It can follow a text that is in no list, or in an item that has an id.
func (f Folder) RememberTypedChanges(before, after content.Source) translation.Rewordings {
	found := translation.Rewordings{}
	for name, data := range after.Files {
		if content.IsTranslation(name) || bytes.Equal(data, before.Files[name]) {
			continue
		}
		kind := kindOf(name)
		old := kind.tree(name, before.Files[name])
		now := kind.tree(name, data)
		if old != nil && now != nil {
			recordChangedTexts(found, kind.root, treeChange{old, yamltree.MatchItems(now, old, nil, itemID)})
		}
	}
	return f.addRewordings(found)
}

// rememberRewordings is for the files of a save, in which every list item can be followed.
func (f Folder) rememberRewordings(c change) {
	found := translation.Rewordings{}
	for name, trees := range c.trees {
		if content.IsTranslation(name) {
			continue
		}
		for _, d := range differences(kindOf(name).root, trees) {
			if d.kind == Added {
				recordChangedTexts(found, d.field, treeChange{&yamltree.Node{}, d.after})
			}
		}
		recordChangedTexts(found, kindOf(name).root, trees)
	}
	f.addRewordings(found)
}

func recordChangedTexts(found translation.Rewordings, root *schema.Field, trees treeChange) {
	for _, d := range differences(root, trees) {
		if d.kind == Changed && d.field.Text && !d.after.IsEmpty() {
			found.Note(d.before.Text, d.after.Text)
		}
	}
}

func (f Folder) addRewordings(found translation.Rewordings) translation.Rewordings {
	known := f.Rewordings()
	all := translation.Rewordings{}
	maps.Copy(all, known)
	maps.Copy(all, found)
	if !maps.Equal(all, known) {
		_ = f.writeJSON(rewordingsFile, all) // Without it, only a suggestion is missing.
	}
	return all
}
