package edit

import (
	"bytes"
	"maps"

	"camp/content"
	"camp/internal/text/schema"
	"camp/internal/text/translation"
	"camp/internal/text/yamltree"
)

// A rewording records that one text took the place of another. With it, the translation screen offers a changed text
// its own old translation, and offers a new text no translation.

const rewordingsFile = "rewordings.json"

// Rewordings returns all the stored rewordings.
func (f Folder) Rewordings() translation.Rewordings {
	var known translation.Rewordings
	f.readJSON(rewordingsFile, &known)
	return known
}

// RememberTypedChanges stores the rewordings between two versions of files that were changed by hand, and returns all
// the rewordings that are then known. It can follow only a text that is in no list, or in an item that has an id.
func (f Folder) RememberTypedChanges(before, after content.Source) translation.Rewordings {
	found := translation.Rewordings{}
	for name, data := range after.Files {
		if content.IsTranslation(name) || bytes.Equal(data, before.Files[name]) {
			continue
		}
		kind := kindOf(name)
		oldTree := kind.tree(name, before.Files[name])
		newTree := kind.tree(name, data)
		if oldTree != nil && newTree != nil {
			recordChangedTexts(found, kind.root, matchTrees(oldTree, newTree))
		}
	}
	return f.addRewordings(found)
}

// rememberRewordings stores the rewordings of a save. A save knows which list item is which, so it can follow
// every text.
func (f Folder) rememberRewordings(c change) {
	found := translation.Rewordings{}
	for name, trees := range c.trees {
		if content.IsTranslation(name) {
			continue
		}
		for _, diff := range differences(kindOf(name).root, trees) {
			if diff.kind == Added {
				recordChangedTexts(found, diff.field, treeChange{&yamltree.Node{}, diff.after})
			}
		}
		recordChangedTexts(found, kindOf(name).root, trees)
	}
	f.addRewordings(found)
}

// recordChangedTexts adds to found each translatable text that differs between two trees.
func recordChangedTexts(found translation.Rewordings, root *schema.Field, trees treeChange) {
	for _, diff := range differences(root, trees) {
		if diff.kind == Changed && diff.field.IsTranslatable && !diff.after.IsEmpty() {
			found.Record(diff.before.Text, diff.after.Text)
		}
	}
}

// addRewordings stores more rewordings, and returns all that are then known.
func (f Folder) addRewordings(found translation.Rewordings) translation.Rewordings {
	known := f.Rewordings()
	all := translation.Rewordings{}
	maps.Copy(all, known)
	maps.Copy(all, found)
	if !maps.Equal(all, known) {
		_ = f.writeJSON(rewordingsFile, all) // If this fails, the owner only misses a suggestion.
	}
	return all
}
