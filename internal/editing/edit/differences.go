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

// treesOf has both trees of each file that a change alters, unless one cannot be read. Where the change does not know
// which item became which, as in a retyped file, items are found by their id or by being unchanged.
func treesOf(before, after *State, c change) map[string]treeChange {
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
	deed          ChangeKind
	field         *schema.Field
	keys          string
	titles        []title // of the items that it is in, and its own if it is one
	before, after *yamltree.Node
}

// title names a list item or an entry of a map.
type title struct {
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

// into goes one step down. Its title may be empty.
func (d difference) into(field *schema.Field, own title, before, after *yamltree.Node) difference {
	inner := difference{field: field, keys: d.keys, titles: slices.Clone(d.titles), before: before, after: after}
	if own.text != "" {
		inner.titles = append(inner.titles, own)
	}
	return inner
}

func (c *comparer) add(deed ChangeKind, d difference) {
	d.deed = deed
	c.found = append(c.found, d)
}

func (c *comparer) compare(d difference) {
	switch {
	case yamltree.Equal(d.before, d.after):
	case d.field.Kind == schema.Struct:
		for _, field := range d.field.Fields {
			inner := d.into(field, title{}, d.before.Field(field.Key), d.after.Field(field.Key))
			inner.keys = yamltree.Join(d.keys, field.Key)
			c.compare(inner)
		}
	case d.field.Kind == schema.Map:
		for _, entry := range d.after.MergedOver(d.before).Entries() {
			own := title{entry.Key, d.field.Keys == schema.TentKeys}
			c.compare(d.into(d.field.Item, own, d.before.Field(entry.Key), d.after.Field(entry.Key)))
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
			c.add(Added, d.into(field, titleOf(field, item), &yamltree.Node{}, item))
			continue
		}
		origins = append(origins, item.Origin)
		var own title
		if field.Kind != schema.Value {
			own.text = cmp.Or(item.Field("original").Text, form.TitleOf(field, old))
		}
		c.compare(d.into(field, own, old, item))
	}
	for _, old := range d.before.Items() {
		if !slices.Contains(origins, old.Origin) {
			c.add(Removed, d.into(field, titleOf(field, old), old, &yamltree.Node{}))
		}
	}
	if !slices.IsSorted(origins) {
		c.add(Reordered, d)
	}
}

func titleOf(field *schema.Field, item *yamltree.Node) title {
	return title{form.TitleOf(field, item), field.Type == reflect.TypeFor[tariff.TentID]()}
}

// priceIn reads the text of a field that holds a price.
func priceIn(field *schema.Field, text string) (price tariff.Rupees, ok bool) {
	isPrice := field.Type == reflect.TypeFor[tariff.Rupees]() || field.Type == reflect.TypeFor[tariff.Charge]()
	if !isPrice || price.UnmarshalText([]byte(text)) != nil {
		return 0, false
	}
	return price, true
}
