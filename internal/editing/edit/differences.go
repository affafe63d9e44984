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

// changedTrees returns both trees of each file that a change alters, except for files that cannot be parsed.
func changedTrees(before, after *State, c change) map[string]treeChange {
	trees := map[string]treeChange{}
	for name := range c.files {
		if known, ok := c.trees[name]; ok {
			trees[name] = known
			continue
		}
		oldTree := before.tree(name)
		newTree := after.tree(name)
		if oldTree != nil && newTree != nil {
			trees[name] = matchTrees(oldTree, newTree)
		}
	}
	return trees
}

// matchTrees pairs two versions of a file for which nobody recorded which list item became which, such as a file that
// was retyped. It finds items by their id or by being unchanged.
func matchTrees(before, after *yamltree.Node) treeChange {
	return treeChange{before: before, after: yamltree.MatchItems(after, before, nil, itemID)}
}

// difference is a value that has changed, an item that was added or removed, or a list that has a new order.
type difference struct {
	kind          ChangeKind
	field         *schema.Field
	keys          string      // The path, without list positions.
	titles        []itemTitle // The titles of the items that contain the difference, and of the item itself.
	before, after *yamltree.Node
}

// itemTitle names a list item or an entry of a map.
type itemTitle struct {
	text      string
	isTentKey bool
}

// differences compares two trees. It pairs their list items by their Origin.
func differences(root *schema.Field, trees treeChange) []difference {
	var c comparer
	c.compare(difference{field: root, before: trees.before, after: trees.after})
	return c.found
}

// comparer collects differences while it walks two trees.
type comparer struct{ found []difference }

// child returns the comparison one level further down in both trees. The title may be empty.
func (d difference) child(field *schema.Field, title itemTitle, before, after *yamltree.Node) difference {
	inner := difference{field: field, keys: d.keys, titles: slices.Clone(d.titles), before: before, after: after}
	if title.text != "" {
		inner.titles = append(inner.titles, title)
	}
	return inner
}

func (c *comparer) add(kind ChangeKind, d difference) {
	d.kind = kind
	c.found = append(c.found, d)
}

func (c *comparer) compare(d difference) {
	if yamltree.Equal(d.before, d.after) {
		return
	}
	switch d.field.Kind {
	case schema.Struct:
		for _, field := range d.field.Fields {
			inner := d.child(field, itemTitle{}, d.before.Field(field.Key), d.after.Field(field.Key))
			inner.keys = yamltree.Join(d.keys, field.Key)
			c.compare(inner)
		}
	case schema.Map:
		for _, entry := range d.after.MergedOver(d.before).Entries() {
			title := itemTitle{text: entry.Key, isTentKey: d.field.Keys == schema.TentKeys}
			c.compare(d.child(d.field.Item, title, d.before.Field(entry.Key), d.after.Field(entry.Key)))
		}
	case schema.List:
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
		var title itemTitle
		if field.Kind != schema.Value {
			title.text = cmp.Or(item.Field("original").Text, form.TitleOf(field, old))
		}
		c.compare(d.child(field, title, old, item))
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
	return itemTitle{text: form.TitleOf(field, item), isTentKey: isTentID(field)}
}

func isTentID(field *schema.Field) bool { return field.Type == reflect.TypeFor[tariff.TentID]() }

// priceIn parses the text of a field as a price. It returns false if the field or the text is not a price.
func priceIn(field *schema.Field, text string) (price tariff.Rupees, ok bool) {
	isPrice := field.Type == reflect.TypeFor[tariff.Rupees]() || field.Type == reflect.TypeFor[tariff.Charge]()
	if !isPrice {
		return 0, false
	}
	if err := price.UnmarshalText([]byte(text)); err != nil {
		return 0, false
	}
	return price, true
}
