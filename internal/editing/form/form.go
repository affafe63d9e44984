package form

import (
	"reflect"
	"slices"
	"strings"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/text/schema"
	"camp/internal/text/yamltree"
)

// Kind says how a control is shown and filled in.
type Kind int

// These are the kinds of control. The last three hold other controls.
const (
	Text Kind = iota
	Markdown
	Number
	Price
	Date
	Time
	Colour
	YesNo
	Choice  // One of the Options is chosen.
	Choices // Any number of the Options are ticked.
	Picture
	Link
	Icon
	Group
	List
	Pair // One entry of a map. Its two children are the key and the value.
)

// Control is one field of a form, or a group or list of them.
type Control struct {
	Kind     Kind
	Field    *schema.Field
	Name     string // The name under which it is posted, such as "tents.0.price".
	Path     string // The path by which validation problems refer to it.
	Keys     string // Its path without list positions, such as "tents.price". The editor finds its label by this.
	Title    string // The title of a list item, or the name of the tent whose price this is.
	Values   []string
	Options  []Option
	Children []*Control
	Fixed    bool // It is a list whose items cannot be added, moved or removed in this form.
	Yearly   bool // It is a group whose days return every year.
	Hidden   bool // The form shows it only if it has a problem.
	// Nights is set for a price of a package, and says how many nights that price is for.
	Nights int
	// Dates is set for a list item that has a period, and whose Title is not that period.
	Dates string

	node   *yamltree.Node
	parent *Control
	// aliases are other paths for the same control, because a tent's price may be under its id as well as its name.
	// A posted value is also accepted under the first alias.
	aliases []string
}

// Option is one thing that the owner can choose. If Label is empty, the editor supplies a label.
type Option struct {
	Value, Label string

	treeText string // The text to put into the tree, if that differs from Value.
}

// Tent is a tent that the rates may refer to. It travels as JSON in a hidden field of the form.
type Tent struct {
	Key      string // The text by which the form's tree refers to it.
	ID, Name string
	Nights   int `json:",omitempty"` // It is above 0 for a package.
	// Sum is a checksum of all its values. It is set only if the file does not give its id.
	Sum string `json:",omitempty"`
}

func (t Tent) hasNameOrID(text string) bool {
	return strings.EqualFold(text, t.ID) || strings.EqualFold(text, t.Name)
}

// Value returns what a control with one value shows.
func (c *Control) Value() string { return strings.Join(c.Values, "") }

// IsBlank reports whether nothing is typed or chosen in the control, or in any control below it.
func (c *Control) IsBlank() bool {
	if c.Kind == YesNo {
		return c.Value() == "no"
	}
	return c.node.IsBlank()
}

// Spec says which keys of which kind of file a form edits.
type Spec struct {
	Root      *schema.Field // The schema of the whole file.
	Keys      []string      // Paths without list positions. nil means all keys.
	Entry     string        // If it is the name of a media file, each map shows only the entry for that file.
	Tents     []Tent        // The tents that the rates may refer to.
	GoneTents []Tent        // The tents that the form still refers to, although they are not among the current tents.
	Offers    bool          // Of the seasons, the form shows only the offers with a per cent off.
	Today     calendar.Day
}

// Covers reports whether a path is one of the form's keys, or is below one of them.
func (s Spec) Covers(keys string) bool {
	return s.Keys == nil || slices.ContainsFunc(s.Keys, func(key string) bool { return isUnder(keys, key) })
}

// Shows is like Covers, but is also true for the groups and lists that contain the form's keys. For example, a form
// for "tents.price" shows "tents" but does not cover it.
func (s Spec) Shows(keys string) bool {
	return s.Covers(keys) || slices.ContainsFunc(s.Keys, func(key string) bool { return isUnder(key, keys) })
}

// isUnder reports whether a path is parent or is below it.
func isUnder(path, parent string) bool {
	return parent == "" || strings.HasPrefix(path+".", parent+".")
}

// Part returns the part of a file's tree that the form shows. The part travels with the form, so that a save can
// tell what the owner has changed. For a key inside a list, the part has the whole list.
func (s Spec) Part(tree *yamltree.Node) *yamltree.Node {
	if s.Keys == nil {
		return tree
	}
	part := &yamltree.Node{}
	for _, key := range s.Keys {
		parent, _, _ := strings.Cut(key, ".")
		if s.Root.At(parent).Kind == schema.List {
			key = parent
		}
		part = part.With(key, tree.At(key))
	}
	return part
}

// All is an iterator over a control and all the controls below it.
func (c *Control) All(yield func(*Control) bool) { c.walk(yield) }

// walk returns false as soon as yield does.
func (c *Control) walk(yield func(*Control) bool) bool {
	if !yield(c) {
		return false
	}
	for _, child := range c.Children {
		if !child.walk(yield) {
			return false
		}
	}
	return true
}

// Find returns the control that has a path or, if there is none, the deepest control that contains the path.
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

// HoldsPictures reports whether the control is a list to which pictures are added by choosing them.
func (c *Control) HoldsPictures() bool {
	return c.Field.Kind == schema.List && c.Field.Item.Type == reflect.TypeFor[content.Image]()
}

// IsOrdered reports whether the order of a List's items matters. It does not for the entries of a map.
func (c *Control) IsOrdered() bool { return c.Field.Kind == schema.List }

// labelFor returns the label for a tent that the rates refer to, but that is not among the form's Tents.
func (s Spec) labelFor(key string) string {
	if i := slices.IndexFunc(s.GoneTents, func(tent Tent) bool { return tent.Key == key }); i >= 0 {
		return s.GoneTents[i].Name
	}
	return key
}
