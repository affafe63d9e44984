package form

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/schema"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// The names and values that a form posts besides its controls'.
const (
	Action = "do"     // a verb and a control's name, such as "up tents.2"
	Chosen = "chosen" // the pictures to add to a list
	Yearly = ".yearly"
	Unset  = ".unset" // a colour, which a browser never leaves empty
	Black  = "#000000"
)

// Read returns the tree with what was posted. A value that was not changed stays as it was typed,
// and a list item keeps its Origin wherever it is moved.
// It also returns the name of the control that an action has added or moved.
func (c *Control) Read(posted url.Values) (tree *yamltree.Node, touched string) {
	r := reader{posted: posted}
	r.verb, r.target, _ = strings.Cut(posted.Get(Action), " ")
	return r.read(c, false), r.touched
}

type reader struct {
	posted                url.Values
	verb, target, touched string
}

// lastValue takes a ticked box over the hidden field before it.
func (r *reader) lastValue(name, otherwise string) string {
	if values := r.posted[name]; len(values) > 0 {
		return yamltree.NormaliseText(values[len(values)-1])
	}
	return otherwise
}

func (r *reader) read(c *Control, yearly bool) *yamltree.Node {
	switch c.Kind {
	case Group:
		n := c.node
		yearly = r.lastValue(c.Name+Yearly, map[bool]string{true: "yes"}[c.Yearly]) == "yes"
		for _, child := range c.Children {
			if value := r.read(child, yearly); value != child.node {
				n = withKeyKeepingBlank(n, child.node.Key, value)
			}
		}
		return n
	case Pair:
		entry := *r.read(c.Children[1], false)
		entry.Key = r.read(c.Children[0], false).Text
		return &entry
	case List:
		return r.readList(c)
	case Choices:
		return r.readChoices(c)
	}
	if text, changed := r.readValue(c, yearly); changed {
		return &yamltree.Node{Text: text, Origin: c.node.Origin}
	}
	return c.node
}

func (r *reader) readValue(c *Control, yearly bool) (text string, changed bool) {
	shown := yamltree.NormaliseText(c.Value())
	text = r.lastValue(c.Name, shown)
	if len(c.aliases) > 0 {
		text = r.lastValue(c.aliases[0], text)
	}
	switch day := calendar.ParseISO(text); {
	case c.Kind == Date && !day.IsZero() && c.isPeriodBoundary():
		if yearly {
			day.Year = 0
		}
		return day.String(), text != shown || yearly != c.isYearly()
	case c.Kind == Date && !day.IsZero():
		return day.String(), text != shown
	case c.Kind == Price && new(tariff.Charge).UnmarshalText([]byte(text)) == nil:
		text = tariff.WithoutSign(text)
	case c.Kind == Time:
		return cmp.Or(calendar.TimeOfDay(text).String(), text), text != shown
	case c.Kind == Colour && (r.posted.Has(c.Name+Unset) || shown == "" && text == Black):
		text = ""
	}
	return text, text != shown
}

func (r *reader) readList(c *Control) *yamltree.Node {
	var items []*yamltree.Node
	changed := false
	for _, child := range c.Children {
		// A fixed list cannot gain an item. One without an Origin was only shown to say that it has gone.
		if c.Fixed && child.node.Origin == 0 {
			changed = true
			continue
		}
		item := r.read(child, false)
		items = append(items, item)
		changed = changed || item != child.node
	}
	if !c.Fixed {
		if pressed, ok := r.applyButton(c, items); ok {
			items = pressed
			changed = true
		}
	}
	switch {
	case !changed:
		return c.node
	case c.Field.Kind == schema.Map:
		return &yamltree.Node{Fields: items}
	}
	return &yamltree.Node{List: items}
}

// applyButton does what the button of a list, or of one of its items, asks for. It is false if no such button was pressed.
func (r *reader) applyButton(list *Control, items []*yamltree.Node) ([]*yamltree.Node, bool) {
	if r.verb == "add" && r.target == list.Name {
		added := r.posted[Chosen]
		if added == nil {
			added = []string{""}
		}
		items = append(items, textNodes(added)...)
		r.touched = yamltree.Join(list.Name, strconv.Itoa(len(items)-1))
		return items, true
	}
	at := slices.IndexFunc(list.Children, func(child *Control) bool { return child.Name == r.target })
	if at < 0 {
		return items, false
	}
	to := at
	switch r.verb {
	case "remove":
		r.touched = list.Name
		return slices.Delete(items, at, at+1), true
	case "up":
		to = max(at-1, 0)
	case "down":
		to = min(at+1, len(items)-1)
	}
	items[at], items[to] = items[to], items[at]
	r.touched = yamltree.Join(list.Name, strconv.Itoa(to))
	return items, true
}

func textNodes(values []string) (nodes []*yamltree.Node) {
	for _, value := range values {
		nodes = append(nodes, &yamltree.Node{Text: yamltree.NormaliseText(value)})
	}
	return nodes
}

// withKeyKeepingBlank is WithKey for a form, where a new item is kept while it is blank.
func withKeyKeepingBlank(n *yamltree.Node, key string, value *yamltree.Node) *yamltree.Node {
	if n.Has(key) {
		return n.WithKey(key, value)
	}
	child := *value
	child.Key = key
	return &yamltree.Node{Key: n.Key, Origin: n.Origin, Fields: append(slices.Clone(n.Fields), &child)}
}

// WithoutBlankItems is a tree without its blank items, as a file would give it back.
func WithoutBlankItems(n *yamltree.Node) *yamltree.Node {
	filled := &yamltree.Node{Key: n.Key, Origin: n.Origin, Text: n.Text}
	for _, item := range n.List {
		if !item.IsBlank() {
			filled.List = append(filled.List, WithoutBlankItems(item))
		}
	}
	for _, field := range n.Fields {
		if field.Key != "" || !field.IsBlank() {
			filled.Fields = append(filled.Fields, WithoutBlankItems(field))
		}
	}
	return filled
}

// CheckKeys finds the entries of maps that no file could hold.
func (c *Control) CheckKeys() (problems validation.Problems) {
	for list := range c.All {
		for i, pair := range list.Children {
			if pair.Kind != Pair {
				continue
			}
			at := validation.Position{Path: pair.Children[0].Path}
			if pair.Title == "" {
				problems.AddError(at, validation.Missing)
			} else if slices.ContainsFunc(list.Children[:i], func(other *Control) bool { return strings.EqualFold(other.Title, pair.Title) }) {
				problems.AddError(at, validation.ListedTwice, "name", pair.Title)
			}
		}
	}
	return problems
}
