package edit

import (
	"encoding/json"
	"slices"

	"camp/content"
	"camp/internal/editing/form"
	"camp/internal/text/yamltree"
)

// A typed file may call a tent by its name or by its id. The editor works on a tree in which each tent has one key
// everywhere, so that renaming a tent changes one value. The file's own spelling is put back when the tree is written.

// tentKeys has the key of each tent, by its id. The key is the id, unless that comes from the tent's position in
// the list, as it does for a name in Hindi. Such a tent is known by its name until the editor has written its id down.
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

func formTents(site *content.Site) (tents []form.Tent) {
	keys := tentKeys(site)
	for i, item := range site.Tree().Field("tents").Items() {
		tent := form.Tent{Key: keys[site.Tents[i].ID], ID: string(site.Tents[i].ID), Name: site.Tents[i].Name}
		if item.Field("id").IsEmpty() {
			values, _ := json.Marshal(item.Fields) // A tree always encodes.
			tent.Sum = checksum(values)[:16]
		}
		tents = append(tents, tent)
	}
	return tents
}

// goneTents lists the tents of an open form that cannot be found for certain among the current ones.
func goneTents(opened, current []form.Tent) (gone []form.Tent) {
	find := func(key string) int { return slices.IndexFunc(current, func(t form.Tent) bool { return t.Key == key }) }
	namesHaveChanged := slices.ContainsFunc(opened, func(tent form.Tent) bool { return find(tent.Key) < 0 })
	for _, tent := range opened {
		i := find(tent.Key)
		// A key that comes from a name proves little once names have been retyped: it may have passed to another tent.
		if i < 0 || namesHaveChanged && current[i].Sum != "" && current[i].Sum != tent.Sum {
			gone = append(gone, tent)
		}
	}
	return gone
}

// tentName is what the owner calls the tent that has a key, in the first of the states that has it.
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

// withTentKeys returns a site's tree with keys in place of what was typed for tents, and with the ids that are keys filled in.
func withTentKeys(site *content.Site, keys map[content.Slug]string) *yamltree.Node {
	tree := mapList(site.Tree(), "tents", func(item *yamltree.Node) *yamltree.Node {
		id := site.Tents[item.Origin-1].ID
		if item.Field("id").IsEmpty() && keys[id] == string(id) {
			return item.With("id", textNode(string(id)))
		}
		return item
	})
	return mapTentUses(tree, func(use tentUse) string {
		tent, known := site.Tent(use.key)
		// A season that prices one tent twice is a mistake, which the owner must be able to see.
		isTwice := slices.ContainsFunc(
			use.siblings,
			func(other string) bool { return other != use.key && tent.HasNameOrID(other) },
		)
		if !known || isTwice {
			return use.key
		}
		return keys[tent.ID]
	})
}

// The two lists whose items name tents.
const (
	seasonsPath = "rates.seasons"
	soldOutPath = "rates.sold_out"
)

// tentUse is one place where the rates name a tent: a season's price, or a tick on sold-out nights.
type tentUse struct {
	key      string
	list     string         // seasonsPath or soldOutPath
	item     *yamltree.Node // the season, or the sold-out nights
	value    *yamltree.Node // the price, or the tick
	siblings []string       // all the keys in that item
}

func tentUses(tree *yamltree.Node) (uses []tentUse) {
	for _, list := range []string{seasonsPath, soldOutPath} {
		for _, item := range tree.At(list).Items() {
			uses = append(uses, tentUsesIn(list, item)...)
		}
	}
	return slices.DeleteFunc(uses, func(use tentUse) bool { return use.value.IsEmpty() })
}

func tentUsesIn(list string, item *yamltree.Node) (uses []tentUse) {
	var keys []string
	if list == seasonsPath {
		for _, price := range item.Field("prices").Entries() {
			uses = append(uses, tentUse{key: price.Key, value: price})
			keys = append(keys, price.Key)
		}
	} else {
		for _, tick := range item.Field("tents").Items() {
			uses = append(uses, tentUse{key: tick.Text, value: tick})
			keys = append(keys, tick.Text)
		}
	}
	for i := range uses {
		uses[i].list = list
		uses[i].item = item
		uses[i].siblings = keys
	}
	return uses
}

// mapTentUses changes the key at each use. "" removes the use. An item that loses its last tent is removed too,
// because one that names no tent holds for all.
func mapTentUses(tree *yamltree.Node, change func(tentUse) string) *yamltree.Node {
	for _, list := range []string{seasonsPath, soldOutPath} {
		tree = mapList(tree, list, func(item *yamltree.Node) *yamltree.Node {
			keys := map[string]string{}
			for _, use := range tentUsesIn(list, item) {
				keys[use.key] = change(use)
			}
			newKey := func(old string) string { return keys[old] }
			field := "tents"
			changed := mapTexts(item, field, newKey)
			if list == seasonsPath {
				field = "prices"
				changed = item.With(field, mapKeys(item.Field(field), newKey))
			}
			switch {
			case len(keys) == 0:
				return item
			case changed.Field(field).IsBlank() && !item.Field(field).IsBlank():
				return nil
			}
			return changed
		})
	}
	return tree
}
