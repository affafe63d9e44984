// Package form turns keys of the owner's files into controls, and what is posted for those back into a tree.
// It has no rules: what is typed goes through the same checks as a file.
package form

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"camp/content"
	"camp/internal/calendar"
	"camp/internal/schema"
	"camp/internal/yamltree"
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

	node *yamltree.Node
}

// Option is one choice. The editor has labels for those without one.
type Option struct{ Value, Label string }

// Value is what a control with one value shows.
func (c *Control) Value() string { return strings.Join(c.Values, "") }

// Form is some keys of one kind of file.
type Form struct {
	Root  *schema.Field
	Keys  []string // without list positions; none for all
	Entry string   // narrows each map to the entry for this file
	Today calendar.Day
}

// Covers reports whether a path is within the form's keys.
func (f Form) Covers(keys string) bool {
	return f.Keys == nil || slices.ContainsFunc(f.Keys, func(key string) bool { return isUnder(keys, key) })
}

// Shows also reports the groups and lists around those.
func (f Form) Shows(keys string) bool {
	return f.Covers(keys) || slices.ContainsFunc(f.Keys, func(key string) bool { return isUnder(key, keys) })
}

func isUnder(path, parent string) bool {
	return parent == "" || strings.HasPrefix(path+".", parent+".")
}

// Part is as much of a tree as the form shows. It travels with the form, so that a save can tell what was changed in it.
// The rates also get the tents that they may name.
func (f Form) Part(tree *yamltree.Node, tents []content.Tent) *yamltree.Node {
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
	if !f.Shows("rates") || f.Shows("tents") {
		return part
	}
	names := &yamltree.Node{}
	for _, tent := range tents {
		names.List = append(names.List, &yamltree.Node{Fields: []*yamltree.Node{{Key: "name", Text: tent.Name}, {Key: "id", Text: string(tent.ID)}}})
	}
	return part.With("tents", names)
}

// Build returns the group of all controls for a Part.
func (f Form) Build(part *yamltree.Node) *Control {
	b := builder{Form: f}
	for _, tent := range part.Field("tents").Items() {
		b.tents = append(b.tents, content.Tent{Name: tent.Field("name").Text, ID: content.Slug(tent.Field("id").Text)})
	}
	return b.build(&Control{Field: f.Root, node: part})
}

type builder struct {
	Form
	tents []content.Tent
}

// child is not built yet. A list position is no part of its keys.
func (c *Control) child(field *schema.Field, node *yamltree.Node, step, key string) *Control {
	return &Control{Field: field, node: node, Name: yamltree.Join(c.Name, step), Path: yamltree.Join(c.Path, step), Keys: yamltree.Join(c.Keys, key)}
}

func (b builder) build(c *Control) *Control {
	switch {
	case c.Field.Kind == schema.Struct:
		c.Kind = Group
		for _, field := range c.Field.Fields {
			if child := c.child(field, c.node.Field(field.Key), field.Key, field.Key); b.Shows(child.Keys) {
				c.Children = append(c.Children, b.build(child))
				c.Yearly = c.Yearly || child.isEnd() && !child.day().IsZero() && child.day().Year == 0
			}
		}
	case c.Field.Kind == schema.Map:
		b.buildMap(c)
	case c.Field.Kind == schema.Value:
		b.buildValue(c)
	case b.buildChoices(c):
	default:
		c.Kind, c.Fixed = List, !b.Covers(c.Keys)
		for i, item := range c.node.Items() {
			child := b.build(c.child(c.Field.Item, item, strconv.Itoa(i), ""))
			child.Title, c.Children = TitleOf(item), append(c.Children, child)
		}
	}
	return c
}

// buildMap gives a box to each tent, or to the one file, where the keys are known.
func (b builder) buildMap(c *Control) {
	entries := c.node.Entries()
	box := func(key, title string, is func(key string) bool) {
		if i := slices.IndexFunc(entries, func(n *yamltree.Node) bool { return is(n.Key) }); i >= 0 {
			key = entries[i].Key
			entries = slices.Delete(entries, i, i+1)
		}
		child := b.build(c.child(c.Field.Item, c.node.Field(key), key, "value"))
		child.Title, c.Children = title, append(c.Children, child)
	}
	switch c.Kind = Group; {
	case b.Entry != "":
		box(b.Entry, "", func(key string) bool { return content.Image(b.Entry).Is(key) })
	case c.Field.Key == "prices":
		for _, tent := range b.tents {
			box(tent.Name, tent.Name, tent.IsCalled)
		}
		for len(entries) > 0 { // of tents that have gone
			box("", entries[0].Key, func(string) bool { return true })
		}
	default:
		c.Kind = List
		for i, entry := range entries {
			pair := c.child(c.Field, entry, strconv.Itoa(i), "")
			key, value := pair.child(schema.Of[string](), &yamltree.Node{Text: entry.Key}, "key", "key"), pair.child(c.Field.Item, entry, "value", "value")
			if c.Field.Key != "facts" {
				key.Field = schema.Of[content.Image]()
			}
			value.Path = yamltree.Join(c.Path, entry.Key)
			pair.Kind, pair.Title, pair.Children = Pair, entry.Key, []*Control{b.build(key), b.build(value)}
			c.Children = append(c.Children, pair)
		}
	}
}

// TitleOf is what an owner would call an item of a list.
func TitleOf(item *yamltree.Node) string {
	for _, key := range []string{"name", "title", "question", "label", "text", "original"} {
		if text := item.Field(key).Text; text != "" {
			return text
		}
	}
	if from, to := item.Field("from").Text, item.Field("to").Text; from != "" && to != "" && from != to {
		return from + " – " + to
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
