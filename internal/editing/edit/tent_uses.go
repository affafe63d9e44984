package edit

import (
	"slices"

	"camp/internal/text/schema"
	"camp/internal/text/yamltree"
)

// These are the lists whose items refer to tents.
const (
	tentsPath   = "tents"
	seasonsPath = "rates.seasons"
	soldOutPath = "rates.sold_out"
)

// tentPlace is a key that refers to tents, in each item of a list.
type tentPlace struct{ list, field string }

// tentPlaces lists every key that refers to tents. Such a key holds a map of prices, a list of tents, or one tent.
var tentPlaces = []tentPlace{
	{seasonsPath, "prices"},
	{seasonsPath, "weekend_prices"},
	{seasonsPath, "tents"},
	{soldOutPath, "tents"},
	{tentsPath, "uses"},
}

func (p tentPlace) schema() *schema.Field { return siteFile.root.At(p.list).Item.At(p.field) }

// tentUse is one reference to a tent: a season's price, a tick on an offer or on sold-out nights, or the tent that a
// package uses.
type tentUse struct {
	tentPlace
	key      string         // The text that refers to the tent.
	item     *yamltree.Node // The season, the sold-out entry, or the package.
	value    *yamltree.Node // The price, the tick, or the package's choice.
	siblings []string       // The keys of all the uses in the same field of that item.
}

// tentUses lists the uses in a whole tree, without those whose value is empty.
func tentUses(tree *yamltree.Node) (uses []tentUse) {
	for _, place := range tentPlaces {
		for _, item := range tree.At(place.list).Items() {
			uses = append(uses, place.usesIn(item)...)
		}
	}
	return slices.DeleteFunc(uses, func(use tentUse) bool { return use.value.IsEmpty() })
}

// usesIn lists the uses that one item has in this place.
func (p tentPlace) usesIn(item *yamltree.Node) (uses []tentUse) {
	node := item.Field(p.field)
	var keys []string
	add := func(key string, value *yamltree.Node) {
		uses = append(uses, tentUse{tentPlace: p, key: key, item: item, value: value})
		keys = append(keys, key)
	}
	switch p.schema().Kind {
	case schema.Map:
		for _, price := range node.Entries() {
			add(price.Key, price)
		}
	case schema.List:
		for _, tick := range node.Items() {
			add(tick.Text, tick)
		}
	default:
		if node.Text != "" {
			add(node.Text, node)
		}
	}
	for i := range uses {
		uses[i].siblings = keys
	}
	return uses
}

// mapTentUses replaces the key of each use by the result of transform. A use is removed if transform returns "".
// A season or a sold-out entry that loses its last tent is removed too, because it would then apply to all tents.
func mapTentUses(tree *yamltree.Node, transform func(tentUse) string) *yamltree.Node {
	for _, place := range tentPlaces {
		tree = mapList(tree, place.list, func(item *yamltree.Node) *yamltree.Node {
			changed := place.mapUsesIn(item, transform)
			lostLastTent := namesTents(place.list, item) && !namesTents(place.list, changed)
			if lostLastTent && place.list != tentsPath {
				return nil
			}
			return changed
		})
	}
	return tree
}

// namesTents reports whether an item of a list refers to a tent under any of its keys.
func namesTents(list string, item *yamltree.Node) bool {
	return slices.ContainsFunc(tentPlaces, func(place tentPlace) bool {
		return place.list == list && !item.Field(place.field).IsBlank()
	})
}

// mapUsesIn replaces or removes the uses that one item has in this place.
func (p tentPlace) mapUsesIn(item *yamltree.Node, transform func(tentUse) string) *yamltree.Node {
	newKeys := map[string]string{}
	for _, use := range p.usesIn(item) {
		newKeys[use.key] = transform(use)
	}
	if len(newKeys) == 0 {
		return item
	}
	newKey := func(old string) string { return newKeys[old] }

	node := item.Field(p.field)
	switch p.schema().Kind {
	case schema.Map:
		return item.With(p.field, mapKeys(node, newKey))
	case schema.List:
		return mapTexts(item, p.field, newKey)
	default:
		return item.With(p.field, textNode(newKey(node.Text)))
	}
}

// isUnchangedIn reports whether a use is the same in the tree that its item's Origin refers to.
func (u tentUse) isUnchangedIn(tree *yamltree.Node) bool {
	item := tree.At(u.list).ItemAt(u.item.Origin)
	switch {
	case item == nil:
		return false
	case u.list == tentsPath:
		// A package is found by its id, so its other values may differ.
		return item.Field(u.field).Text == u.key
	}
	return yamltree.Equal(item, u.item)
}
