package form

import (
	"slices"
	"strconv"

	"camp/content"
	"camp/internal/text/schema"
	"camp/internal/text/yamltree"
)

// buildEntry shows a map as one box: the entry for the media file in Spec.Entry, such as its caption.
func (s Spec) buildEntry(c *Control) {
	c.Kind = Group
	key := s.Entry
	for _, entry := range c.node.Entries() {
		if content.Image(s.Entry).Is(entry.Key) {
			key = entry.Key
		}
	}
	c.Children = []*Control{s.build(c.child(c.Field.Item, c.node.Field(key), key, "value"))}
}

// buildBoxForEachTent shows a season's prices as one box for each tent, named after the tent. An entry for a tent
// that does not exist gets a box too, so that the owner can empty it.
func (s Spec) buildBoxForEachTent(c *Control) {
	c.Kind = Group
	addBox := func(entry *yamltree.Node, name string) *Control {
		box := s.build(c.child(c.Field.Item, entry, name, "value"))
		box.Title = name
		c.Children = append(c.Children, box)
		return box
	}
	entries := c.node.Entries()
	for _, tent := range s.Tents {
		entry := &yamltree.Node{Key: tent.Key}
		if i := slices.IndexFunc(entries, func(n *yamltree.Node) bool { return tent.hasNameOrID(n.Key) }); i >= 0 {
			entry = entries[i]
			entries = slices.Delete(entries, i, i+1)
		}
		box := addBox(entry, tent.Name)
		box.Nights = tent.Nights
		box.aliases = []string{yamltree.Join(c.Path, tent.ID), box.Path}
	}
	for _, entry := range entries {
		box := addBox(entry, entry.Key)
		box.Title = s.labelFor(entry.Key)
	}
}

// buildPairs shows a map whose keys the owner chooses as a list of keys and values.
func (s Spec) buildPairs(c *Control) {
	c.Kind = List
	keyField := schema.Of[string]()
	if c.Field.Keys == schema.PictureKeys {
		keyField = schema.Of[content.Image]()
	}
	for i, entry := range c.node.Entries() {
		pair := c.child(c.Field, entry, strconv.Itoa(i), "")
		key := pair.child(keyField, &yamltree.Node{Text: entry.Key}, "key", "key")
		value := pair.child(c.Field.Item, entry, "value", "value")
		value.Path = yamltree.Join(c.Path, entry.Key)
		pair.Kind = Pair
		pair.Title = entry.Key
		pair.Children = []*Control{s.build(key), s.build(value)}
		c.Children = append(c.Children, pair)
	}
}
