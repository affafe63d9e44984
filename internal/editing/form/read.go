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

// A form posts these names and values besides those of its controls.
const (
	// Action is the name of every button. A list's button posts a verb and a control's name, such as "up tents.2".
	Action = "do"
	// Chosen is the name under which the pictures to add to a list are posted.
	Chosen = "chosen"
	// Yearly follows a group's name in the name of the checkbox that makes its days return every year.
	Yearly = ".yearly"
	// Unset follows a colour's name in the name of the checkbox that empties it. A browser never posts an empty colour.
	Unset = ".unset"
	// Black is what a browser posts for a colour that has not been chosen.
	Black = "#000000"
)

// Read returns the control's tree with the posted values in it. A value that was not changed keeps its spelling from
// the file, and a list item keeps its Origin wherever it is moved. touched is the name of the control that a list's
// button has added or moved, or of the list from which it has removed an item.
func (c *Control) Read(posted url.Values) (tree *yamltree.Node, touched string) {
	r := reader{posted: posted}
	r.verb, r.target, _ = strings.Cut(posted.Get(Action), " ")
	tree = r.read(c, fixedDates)
	return tree, r.touched
}

// reader reads one post. Its read methods return the control's own node, the same pointer, if nothing has changed.
type reader struct {
	posted  url.Values
	verb    string // What the pressed button asks for, such as "up".
	target  string // The name of the control that the button belongs to.
	touched string // See Control.Read.
}

// dateMode says whether the first and last days of a period are stored with their years.
type dateMode int

const (
	fixedDates dateMode = iota
	yearlyDates
)

// lastValue returns the last value that was posted under a name, or fallback if there is none. A checkbox has a hidden
// field of the same name before it, so the last value is that of the checkbox if it is ticked.
func (r *reader) lastValue(name, fallback string) string {
	if values := r.posted[name]; len(values) > 0 {
		return yamltree.NormaliseText(values[len(values)-1])
	}
	return fallback
}

func (r *reader) read(c *Control, mode dateMode) *yamltree.Node {
	switch c.Kind {
	case Group:
		return r.readGroup(c)
	case Pair:
		entry := *r.read(c.Children[1], fixedDates)
		entry.Key = r.read(c.Children[0], fixedDates).Text
		return &entry
	case List:
		return r.readList(c)
	case Choices:
		return r.readChoices(c)
	}
	if text, changed := r.readValue(c, mode); changed {
		return &yamltree.Node{Text: text, Origin: c.node.Origin}
	}
	return c.node
}

func (r *reader) readGroup(c *Control) *yamltree.Node {
	mode := fixedDates
	if r.lastValue(c.Name+Yearly, yesOrNo(c.Yearly)) == "yes" {
		mode = yearlyDates
	}
	node := c.node
	for _, child := range c.Children {
		if value := r.read(child, mode); value != child.node {
			node = withKeyKeepingBlank(node, child.node.Key, value)
		}
	}
	return node
}

// readValue returns the posted value of a control as the file should spell it, and whether the owner has changed it.
func (r *reader) readValue(c *Control, mode dateMode) (text string, changed bool) {
	shown := yamltree.NormaliseText(c.Value())
	text = r.lastValue(c.Name, shown)
	if len(c.aliases) > 0 {
		text = r.lastValue(c.aliases[0], text)
	}
	switch c.Kind {
	case Date:
		return readDate(c, text, shown, mode)
	case Choice:
		return c.treeTextOf(text), text != shown
	case Time:
		return cmp.Or(calendar.TimeOfDay(text).String(), text), text != shown
	case Price:
		if err := new(tariff.Charge).UnmarshalText([]byte(text)); err == nil {
			text = tariff.WithoutSign(text)
		}
	case Colour:
		wasNeverChosen := shown == "" && text == Black
		if wasNeverChosen || r.posted.Has(c.Name+Unset) {
			text = ""
		}
	}
	return text, text != shown
}

// readDate is readValue for a date box. A text that is not a date stays as it is, for validation to report.
func readDate(c *Control, posted, shown string, mode dateMode) (text string, changed bool) {
	changed = posted != shown
	day := calendar.ParseISO(posted)
	if day.IsZero() {
		return posted, changed
	}
	if !c.isPeriodBoundary() {
		return day.String(), changed
	}
	isYearly := mode == yearlyDates
	if isYearly {
		day.Year = 0
	}
	return day.String(), changed || isYearly != c.isYearly()
}

func (r *reader) readList(c *Control) *yamltree.Node {
	var items []*yamltree.Node
	changed := false
	for _, child := range c.Children {
		// A fixed list cannot gain an item. An item without an Origin was shown only to say that it has gone.
		if c.Fixed && child.node.Origin == 0 {
			changed = true
			continue
		}
		item := r.read(child, fixedDates)
		items = append(items, item)
		changed = changed || item != child.node
	}
	if !c.Fixed {
		if afterButton, ok := r.applyButton(c, items); ok {
			items = afterButton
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

// applyButton does what the button of a list, or of one of its items, asks for, and returns the new items.
// It returns false if no such button was pressed.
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
	from := slices.IndexFunc(list.Children, func(child *Control) bool { return child.Name == r.target })
	if from < 0 {
		return items, false
	}
	var to int
	switch r.verb {
	case "remove":
		r.touched = list.Name
		return slices.Delete(items, from, from+1), true
	case "up":
		to = max(from-1, 0)
	case "down":
		to = min(from+1, len(items)-1)
	default:
		return items, false
	}
	items[from], items[to] = items[to], items[from]
	r.touched = yamltree.Join(list.Name, strconv.Itoa(to))
	return items, true
}

func textNodes(values []string) (nodes []*yamltree.Node) {
	for _, value := range values {
		nodes = append(nodes, &yamltree.Node{Text: yamltree.NormaliseText(value)})
	}
	return nodes
}

// withKeyKeepingBlank is like Node.WithKey, but also adds a blank value. A form must keep a new item that the owner
// has not filled in yet.
func withKeyKeepingBlank(node *yamltree.Node, key string, value *yamltree.Node) *yamltree.Node {
	if node.Has(key) {
		return node.WithKey(key, value)
	}
	child := *value
	child.Key = key
	return &yamltree.Node{Key: node.Key, Origin: node.Origin, Fields: append(slices.Clone(node.Fields), &child)}
}

// WithoutBlankItems returns a tree without its blank items, as it would be after being written and read again.
func WithoutBlankItems(node *yamltree.Node) *yamltree.Node {
	filled := &yamltree.Node{Key: node.Key, Origin: node.Origin, Text: node.Text}
	for _, item := range node.List {
		if !item.IsBlank() {
			filled.List = append(filled.List, WithoutBlankItems(item))
		}
	}
	for _, field := range node.Fields {
		if field.Key != "" || !field.IsBlank() {
			filled.Fields = append(filled.Fields, WithoutBlankItems(field))
		}
	}
	return filled
}

// CheckKeys returns an error for each entry of a map whose key is empty or repeated. Validation cannot find those,
// because they cannot be written to a file.
func (c *Control) CheckKeys() (problems validation.Problems) {
	for list := range c.All {
		for i, pair := range list.Children {
			if pair.Kind != Pair {
				continue
			}
			at := validation.Position{Path: pair.Children[0].Path}
			if pair.Title == "" {
				problems.AddError(at, validation.Missing)
				continue
			}
			hasSameKey := func(other *Control) bool { return strings.EqualFold(other.Title, pair.Title) }
			if slices.ContainsFunc(list.Children[:i], hasSameKey) {
				problems.AddError(at, validation.ListedTwice, "name", pair.Title)
			}
		}
	}
	return problems
}
