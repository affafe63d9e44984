package form

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"camp/internal/calendar"
	"camp/internal/schema"
	"camp/internal/validation"
	"camp/internal/yamltree"
)

// The names and values that a form posts besides its controls'.
const (
	Action = "do"     // a verb and a control's name, such as "up tents.2"
	Chosen = "chosen" // the pictures to add to a list
	Yearly = ".yearly"
	Unset  = ".unset" // a colour, which a browser never leaves empty
	Black  = "#000000"
)

// Read returns the tree with what was posted. A value that was not changed stays as it was typed.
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

// last takes a ticked box over the hidden field before it.
func (r *reader) last(name, otherwise string) string {
	if values := r.posted[name]; len(values) > 0 {
		return yamltree.Tidy(values[len(values)-1])
	}
	return otherwise
}

func (r *reader) read(c *Control, yearly bool) *yamltree.Node {
	switch c.Kind {
	case Group:
		n := c.node
		yearly = r.last(c.Name+Yearly, map[bool]string{true: "yes"}[c.Yearly]) == "yes"
		for _, child := range c.Children {
			if value := r.read(child, yearly); value != child.node {
				n = with(n, child.node.Key, value)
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
		ticked := slices.DeleteFunc(slices.Clone(r.posted[c.Name]), func(value string) bool { return value == "" })
		if !r.posted.Has(c.Name) || slices.Equal(slices.Sorted(slices.Values(ticked)), slices.Sorted(slices.Values(c.Values))) {
			return c.node
		}
		return &yamltree.Node{List: texts(ticked)}
	}
	if text, changed := r.readValue(c, yearly); changed {
		return &yamltree.Node{Text: text}
	}
	return c.node
}

func (r *reader) readValue(c *Control, yearly bool) (text string, changed bool) {
	shown := yamltree.Tidy(c.Value())
	text = r.last(c.Name, shown)
	switch day := calendar.ParseISO(text); {
	case c.Kind == Date && !day.IsZero() && c.isEnd():
		if yearly {
			day.Year = 0
		}
		return day.String(), day != c.day()
	case c.Kind == Date && !day.IsZero():
		return day.String(), text != shown
	case c.Kind == Time:
		return cmp.Or(calendar.Clock(text).String(), text), text != shown
	case c.Kind == Colour && (r.posted.Has(c.Name+Unset) || shown == "" && text == Black):
		text = ""
	}
	return text, text != shown
}

func (r *reader) readList(c *Control) *yamltree.Node {
	var items []*yamltree.Node
	at, changed := -1, false
	for i, child := range c.Children {
		item := r.read(child, false)
		if items, changed = append(items, item), changed || item != child.node; child.Name == r.target {
			at = i
		}
	}
	to := max(0, min(len(items)-1, at+map[string]int{"up": -1, "down": 1}[r.verb]))
	switch {
	case c.Fixed || at < 0 && (r.verb != "add" || r.target != c.Name):
		if !changed {
			return c.node
		}
	case at < 0:
		added := r.posted[Chosen]
		if added == nil {
			added = []string{""}
		}
		items = append(items, texts(added)...)
		r.touched = yamltree.Join(c.Name, strconv.Itoa(len(items)-1))
	case r.verb == "remove":
		items, r.touched = slices.Delete(items, at, at+1), c.Name
	default:
		items[at], items[to], r.touched = items[to], items[at], yamltree.Join(c.Name, strconv.Itoa(to))
	}
	if c.Field.Kind == schema.Map {
		return &yamltree.Node{Fields: items}
	}
	return &yamltree.Node{List: items}
}

func texts(values []string) (nodes []*yamltree.Node) {
	for _, value := range values {
		nodes = append(nodes, &yamltree.Node{Text: yamltree.Tidy(value)})
	}
	return nodes
}

// with is WithKey for a form, where a new item is kept while it is blank.
func with(n *yamltree.Node, key string, value *yamltree.Node) *yamltree.Node {
	if n.Has(key) {
		return n.WithKey(key, value)
	}
	child := *value
	child.Key = key
	return &yamltree.Node{Key: n.Key, Fields: append(slices.Clone(n.Fields), &child)}
}

// Filled is a tree without its blank items, as a file would give it back.
func Filled(n *yamltree.Node) *yamltree.Node {
	filled := &yamltree.Node{Key: n.Key, Text: n.Text}
	for _, item := range n.List {
		if !item.Blank() {
			filled.List = append(filled.List, Filled(item))
		}
	}
	for _, field := range n.Fields {
		if field.Key != "" || !field.Blank() {
			filled.Fields = append(filled.Fields, Filled(field))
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
				problems.Fail(at, validation.Missing)
			} else if slices.ContainsFunc(list.Children[:i], func(other *Control) bool { return strings.EqualFold(other.Title, pair.Title) }) {
				problems.Fail(at, validation.ListedTwice, "name", pair.Title)
			}
		}
	}
	return problems
}
