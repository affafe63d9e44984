package edit

import (
	"cmp"
	"reflect"
	"slices"

	"camp/internal/editing/form"
	"camp/internal/pricing/tariff"
	"camp/internal/text/schema"
	"camp/internal/text/yamltree"
)

// changedTrees has both trees of each file that a change alters, unless one cannot be read. Where the change does not know
// which item became which, as in a retyped file, items are found by their id or by being unchanged.
func changedTrees(before, after *State, c change) map[string]treeChange {
	trees := map[string]treeChange{}
	for name := range c.files {
		if known, ok := c.trees[name]; ok {
			trees[name] = known
			continue
		}
		old := before.tree(name)
		now := after.tree(name)
		if old != nil && now != nil {
			trees[name] = treeChange{old, yamltree.MatchItems(now, old, nil, itemID)}
		}
	}
	return trees
}

// tree is a file as the editor works on it. It is nil if the file cannot be read.
func (s *State) tree(name string) *yamltree.Node {
	if name != s.Source.Site {
		return kindOf(name).tree(name, s.Files[name])
	}
	if s.Site == nil {
		return nil
	}
	return withTentKeys(s.Site, tentKeys(s.Site))
}

// difference is a value that has changed, an item that was added or removed, or a list that has a new order.
type difference struct {
	kind          ChangeKind
	field         *schema.Field
	keys          string
	titles        []itemTitle // of the items that it is in, and its own if it is one
	before, after *yamltree.Node
}

// itemTitle names a list item or an entry of a map.
type itemTitle struct {
	text      string
	isTentKey bool
}

// differences compares two trees, following list items by their Origin.
func differences(root *schema.Field, trees treeChange) []difference {
	var c comparer
	c.compare(difference{field: root, before: trees.before, after: trees.after})
	return c.found
}

type comparer struct{ found []difference }

// child goes one step down. Its title may be empty.
func (d difference) child(field *schema.Field, own itemTitle, before, after *yamltree.Node) difference {
	inner := difference{field: field, keys: d.keys, titles: slices.Clone(d.titles), before: before, after: after}
	if own.text != "" {
		inner.titles = append(inner.titles, own)
	}
	return inner
}

func (c *comparer) add(deed ChangeKind, d difference) {
	d.kind = deed
	c.found = append(c.found, d)
}

func (c *comparer) compare(d difference) {
	switch {
	case yamltree.Equal(d.before, d.after):
	case d.field.Kind == schema.Struct:
		for _, field := range d.field.Fields {
			inner := d.child(field, itemTitle{}, d.before.Field(field.Key), d.after.Field(field.Key))
			inner.keys = yamltree.Join(d.keys, field.Key)
			c.compare(inner)
		}
	case d.field.Kind == schema.Map:
		for _, entry := range d.after.MergedOver(d.before).Entries() {
			own := itemTitle{entry.Key, d.field.Keys == schema.TentKeys}
			c.compare(d.child(d.field.Item, own, d.before.Field(entry.Key), d.after.Field(entry.Key)))
		}
	case d.field.Kind == schema.List:
		c.compareLists(d)
	default:
		c.add(Changed, d)
	}
}

func (c *comparer) compareLists(d difference) {
	field := d.field.Item
	var origins []int
	for _, item := range d.after.Items() {
		old := d.before.ItemAt(item.Origin)
		if old == nil {
			c.add(Added, d.child(field, titleOf(field, item), &yamltree.Node{}, item))
			continue
		}
		origins = append(origins, item.Origin)
		var own itemTitle
		if field.Kind != schema.Value {
			own.text = cmp.Or(item.Field("original").Text, form.TitleOf(field, old))
		}
		c.compare(d.child(field, own, old, item))
	}
	for _, old := range d.before.Items() {
		if !slices.Contains(origins, old.Origin) {
			c.add(Removed, d.child(field, titleOf(field, old), old, &yamltree.Node{}))
		}
	}
	if !slices.IsSorted(origins) {
		c.add(Reordered, d)
	}
}

func titleOf(field *schema.Field, item *yamltree.Node) itemTitle {
	return itemTitle{form.TitleOf(field, item), field.Type == reflect.TypeFor[tariff.TentID]()}
}

// priceIn reads the text of a field that holds a price.
func priceIn(field *schema.Field, text string) (price tariff.Rupees, ok bool) {
	isPrice := field.Type == reflect.TypeFor[tariff.Rupees]() || field.Type == reflect.TypeFor[tariff.Charge]()
	if !isPrice || price.UnmarshalText([]byte(text)) != nil {
		return 0, false
	}
	return price, true
}
