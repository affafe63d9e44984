package form

import (
	"slices"
	"strconv"

	"camp/content"
	"camp/internal/text/schema"
	"camp/internal/text/yamltree"
)

// buildEntry gives a map one box, for the one file that the form is about.
func (f Spec) buildEntry(c *Control) {
	c.Kind = Group
	key := f.Entry
	for _, entry := range c.node.Entries() {
		if content.Image(f.Entry).Is(entry.Key) {
			key = entry.Key
		}
	}
	c.Children = []*Control{f.build(c.child(c.Field.Item, c.node.Field(key), key, "value"))}
}

// buildBoxForEachTent names each box after its tent. An entry for a tent that does not exist gets a box too,
// so that it can be emptied.
func (f Spec) buildBoxForEachTent(c *Control) {
	c.Kind = Group
	addBox := func(entry *yamltree.Node, name string) *Control {
		box := f.build(c.child(c.Field.Item, entry, name, "value"))
		box.Title = name
		c.Children = append(c.Children, box)
		return box
	}
	entries := c.node.Entries()
	for _, tent := range f.Tents {
		entry := &yamltree.Node{Key: tent.Key}
		if i := slices.IndexFunc(entries, func(n *yamltree.Node) bool { return tent.isCalled(n.Key) }); i >= 0 {
			entry = entries[i]
			entries = slices.Delete(entries, i, i+1)
		}
		box := addBox(entry, tent.Name)
		box.aliases = []string{yamltree.Join(c.Path, tent.ID), box.Path}
	}
	for _, entry := range entries {
		addBox(entry, entry.Key).Title = f.labelFor(entry.Key)
	}
}

// buildPairs makes a list of a map whose keys the owner chooses.
func (f Spec) buildPairs(c *Control) {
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
		pair.Children = []*Control{f.build(key), f.build(value)}
		c.Children = append(c.Children, pair)
	}
}
