package edit

import (
	"encoding/json"
	"slices"

	"camp/content"
	"camp/internal/editing/form"
	"camp/internal/text/yamltree"
)

// The owner's file may refer to a tent by its name or by its id. The editor works on a tree in which each tent is
// referred to by one text everywhere: its key. So renaming a tent changes only one value in that tree.
// State.withFileSpelling restores the file's own spelling before the tree is written.

// tentKeys maps the id of each tent to its key. The key is usually the id. But some ids come from the tent's position
// in the list, as they do for a name in Hindi. Such a tent has its name as its key until its id is written in the file.
func tentKeys(site *content.Site) map[content.Slug]string {
	keys := map[content.Slug]string{}
	for _, tent := range site.Tents {
		keys[tent.ID] = string(tent.ID)
		if !tent.HasLastingID() && tent.Name != "" {
			keys[tent.ID] = tent.Name
		}
	}
	return keys
}

// formTents lists the tents of a site as a form carries them.
func formTents(site *content.Site) (tents []form.Tent) {
	keys := tentKeys(site)
	for i, item := range site.Tree().Field("tents").Items() {
		id := site.Tents[i].ID
		tent := form.Tent{Key: keys[id], ID: string(id), Name: site.Tents[i].Name, Nights: site.Tents[i].Nights}
		if item.Field("id").IsEmpty() {
			values, _ := json.Marshal(item.Fields) // A tree always encodes.
			tent.Sum = checksum(values)[:16]
		}
		tents = append(tents, tent)
	}
	return tents
}

// goneTents lists the tents of an open form that cannot be identified with certainty among the current tents.
func goneTents(inForm, current []form.Tent) []form.Tent {
	indexOf := func(key string) int {
		return slices.IndexFunc(current, func(tent form.Tent) bool { return tent.Key == key })
	}
	namesHaveChanged := slices.ContainsFunc(inForm, func(tent form.Tent) bool { return indexOf(tent.Key) < 0 })
	var gone []form.Tent
	for _, tent := range inForm {
		i := indexOf(tent.Key)
		if i < 0 {
			gone = append(gone, tent)
			continue
		}
		// Without a written id, the key comes from the name. If somebody has retyped names, that name may have passed
		// to another tent, so the tent counts as found only if all its values are unchanged.
		keyComesFromName := current[i].Sum != ""
		if namesHaveChanged && keyComesFromName && current[i].Sum != tent.Sum {
			gone = append(gone, tent)
		}
	}
	return gone
}

// tentName returns the name of the tent that has a key, from the first state that has such a tent.
func tentName(key string, states ...*State) string {
	for _, state := range states {
		if state.Site == nil {
			continue
		}
		if tent, ok := state.Site.Tent(key); ok {
			return tent.Name
		}
	}
	return key
}

// withTentKeys returns a site's tree in which every use of a tent has the tent's key. If the key of a tent is its id,
// that id is also filled in where the file lacks it.
func withTentKeys(site *content.Site, keys map[content.Slug]string) *yamltree.Node {
	tree := mapList(site.Tree(), "tents", func(item *yamltree.Node) *yamltree.Node {
		id := originalTent(site, item).ID
		if item.Field("id").IsEmpty() && keys[id] == string(id) {
			return item.With("id", textNode(string(id)))
		}
		return item
	})
	return mapTentUses(tree, func(use tentUse) string {
		tent, isKnown := site.Tent(use.key)
		// A season that prices one tent under two spellings has a problem. Both stay, so that the owner can see it.
		isListedTwice := slices.ContainsFunc(use.siblings, func(other string) bool {
			return other != use.key && tent.HasNameOrID(other)
		})
		if !isKnown || isListedTwice {
			return use.key
		}
		return keys[tent.ID]
	})
}
