// Package form turns keys of the owner's files into controls, and what is posted for those back into a tree.
// It has no rules: what is typed goes through the same checks as a file.
package form

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/schema"
	"camp/internal/text/yamltree"
)

// Kind is how a control is filled in.
type Kind int

// A Pair is one entry of a map, with its key and its value as children.
const (
	Text Kind = iota
	Markdown
	Number
	Price
	Date
	Time
	Colour
	YesNo
	Choice
	Choices
	Picture
	Link
	Icon
	Group
	List
	Pair
)

// Control is one field of a form, or a group or list of them.
type Control struct {
	Kind     Kind
	Field    *schema.Field
	Name     string // what it is posted as
	Path     string // what problems call it
	Keys     string // its path without list positions, which has its label
	Title    string // of an item, or of a tent whose price this is
	Values   []string
	Options  []Option
	Children []*Control
	Fixed    bool // a list whose items cannot be added, moved or removed here
	Yearly   bool // a group whose days return every year

	node    *yamltree.Node
	aliases []string // other paths for the same control: a tent's price may stand under its id as well as its name
}

// Option is one choice. The editor has labels for those without one.
type Option struct {
	Value, Label string

	treeText string // what the tree has for it, if that is not its Value
}

// Tent is one that the rates may name.
type Tent struct {
	Key      string // what the form's tree calls it
	ID, Name string
	Sum      string `json:",omitempty"` // of all its values, if the file does not give its id
}

func (t Tent) isCalled(text string) bool {
	return strings.EqualFold(text, t.ID) || strings.EqualFold(text, t.Name)
}

// Value is what a control with one value shows.
func (c *Control) Value() string { return strings.Join(c.Values, "") }

// Spec is some keys of one kind of file.
type Spec struct {
	Root      *schema.Field
	Keys      []string // without list positions; none for all
	Entry     string   // narrows each map to the entry for this file
	Tents     []Tent
	GoneTents []Tent // that the form still names, although they are no longer among those
	Today     calendar.Day
}

// Covers reports whether a path is within the form's keys.
func (f Spec) Covers(keys string) bool {
	return f.Keys == nil || slices.ContainsFunc(f.Keys, func(key string) bool { return isUnder(keys, key) })
}

// Shows also reports the groups and lists around those.
func (f Spec) Shows(keys string) bool {
	return f.Covers(keys) || slices.ContainsFunc(f.Keys, func(key string) bool { return isUnder(key, keys) })
}

func isUnder(path, parent string) bool {
	return parent == "" || strings.HasPrefix(path+".", parent+".")
}

// Part is as much of a tree as the form shows. It travels with the form, so that a save can tell what was changed in it.
func (f Spec) Part(tree *yamltree.Node) *yamltree.Node {
	if f.Keys == nil {
		return tree
	}
	part := &yamltree.Node{}
	for _, key := range f.Keys {
		if parent, _, _ := strings.Cut(key, "."); f.Root.At(parent).Kind == schema.List {
			key = parent
		}
		part = part.With(key, tree.At(key))
	}
	return part
}

// Build returns the group of all controls for a Part.
func (f Spec) Build(part *yamltree.Node) *Control {
	return f.build(&Control{Field: f.Root, node: part})
}

// child is not built yet. A list position is no part of its keys.
func (c *Control) child(field *schema.Field, node *yamltree.Node, step, key string) *Control {
	return &Control{
		Field: field,
		node:  node,
		Name:  yamltree.Join(c.Name, step),
		Path:  yamltree.Join(c.Path, step),
		Keys:  yamltree.Join(c.Keys, key),
	}
}

func (f Spec) build(c *Control) *Control {
	switch {
	case c.Field.Kind == schema.Struct:
		f.buildGroup(c)
	case c.Field.Kind == schema.Map && f.Entry != "":
		f.buildEntry(c)
	case c.Field.Kind == schema.Map && c.Field.Keys == schema.TentKeys:
		f.buildBoxForEachTent(c)
	case c.Field.Kind == schema.Map:
		f.buildPairs(c)
	case c.Field.Kind == schema.Value:
		f.buildValue(c)
	case c.Field.Item.Type == reflect.TypeFor[calendar.Weekday]():
		buildWeekdays(c)
	case c.Field.Item.Type == reflect.TypeFor[tariff.TentID]():
		f.buildTentChoices(c)
	default:
		f.buildList(c)
	}
	return c
}

func (f Spec) buildGroup(c *Control) {
	c.Kind = Group
	var ends []*Control
	for _, field := range c.Field.Fields {
		child := c.child(field, c.node.Field(field.Key), field.Key, field.Key)
		if !f.Shows(child.Keys) {
			continue
		}
		c.Children = append(c.Children, f.build(child))
		if child.isPeriodBoundary() && child.isYearly() {
			ends = append(ends, child)
		}
	}
	c.Yearly = len(ends) > 0
	// A date box needs a year, and both ends must have those of one occurrence.
	if len(ends) == 2 {
		period := calendar.Period{From: ends[0].day(), To: ends[1].day()}.Occurrence(f.Today)
		ends[0].Values = []string{period.From.ISO()}
		ends[1].Values = []string{period.To.ISO()}
	}
}

func (f Spec) buildList(c *Control) {
	c.Kind = List
	c.Fixed = !f.Covers(c.Keys)
	for i, item := range c.node.Items() {
		child := f.build(c.child(c.Field.Item, item, strconv.Itoa(i), ""))
		child.Title = TitleOf(c.Field.Item, item)
		c.Children = append(c.Children, child)
	}
}

// TitleOf is what an owner would call an item of a list.
func TitleOf(field *schema.Field, item *yamltree.Node) string {
	for _, key := range []string{"name", "title", "question", "label", "text", "original"} {
		if text := item.Field(key).Text; text != "" {
			return text
		}
	}
	if start, end := field.Period(); start != nil {
		first := item.Field(start.Key).Text
		last := item.Field(end.Key).Text
		if first != "" && last != "" && first != last {
			return first + " – " + last
		}
	}
	return item.Title()
}

// All yields a control and all below it.
func (c *Control) All(yield func(*Control) bool) { c.walk(yield) }

func (c *Control) walk(yield func(*Control) bool) bool {
	return yield(c) && !slices.ContainsFunc(c.Children, func(child *Control) bool { return !child.walk(yield) })
}

// Find returns the control that is nearest to a path.
func (c *Control) Find(path string) *Control {
	found := c
	for other := range c.All {
		isAlias := slices.ContainsFunc(other.aliases, func(alias string) bool { return strings.EqualFold(alias, path) })
		if isAlias {
			return other
		}
		if isUnder(path, other.Path) && len(other.Path) > len(found.Path) {
			found = other
		}
	}
	return found
}

// HoldsPictures reports a list to which pictures are added by choosing them.
func (c *Control) HoldsPictures() bool {
	return c.Field.Kind == schema.List && c.Field.Item.Type == reflect.TypeFor[content.Image]()
}

// IsOrdered is false for the entries of a map, whose order means nothing.
func (c *Control) IsOrdered() bool { return c.Field.Kind == schema.List }

// labelFor names a tent that the rates name but that is not among the form's.
func (f Spec) labelFor(key string) string {
	if i := slices.IndexFunc(f.GoneTents, func(tent Tent) bool { return tent.Key == key }); i >= 0 {
		return f.GoneTents[i].Name
	}
	return key
}
