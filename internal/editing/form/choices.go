package form

import (
	"cmp"
	"slices"
	"time"

	"camp/internal/pricing/calendar"
	"camp/internal/text/yamltree"
)

func buildWeekdays(c *Control) {
	c.Options = optionsOf("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
	c.buildCheckboxes(func(typed string) string {
		var day calendar.Weekday
		if err := day.UnmarshalText([]byte(typed)); err != nil {
			return typed
		}
		return time.Weekday(day).String()
	})
}

// tentOption returns the option for a tent. A tent is posted by the name that it had when the form was opened.
func tentOption(tent Tent) Option {
	return Option{Value: tent.Name, Label: tent.Name, treeText: tent.Key}
}

// tentValue returns the Option.Value for a tent as the tree refers to it.
func (s Spec) tentValue(typed string) string {
	if i := slices.IndexFunc(s.Tents, func(tent Tent) bool { return tent.hasNameOrID(typed) }); i >= 0 {
		return s.Tents[i].Name
	}
	return typed
}

// buildUsedTent lets a package choose one of the other tents that are not packages.
func (s Spec) buildUsedTent(c *Control) {
	c.Kind = Choice
	value := s.tentValue(c.node.Text)
	c.Values = []string{value}
	for i, tent := range s.Tents {
		isItself := c.parent.node.Origin == i+1
		if tent.Nights == 0 && !isItself {
			c.Options = append(c.Options, tentOption(tent))
		}
	}
	if value != "" && !slices.ContainsFunc(c.Options, func(o Option) bool { return o.Value == value }) {
		c.Options = append(c.Options, Option{Value: value, Label: s.labelFor(value)})
	}
}

// treeTextOf returns the text to put into the tree for a posted option.
func (c *Control) treeTextOf(value string) string {
	if i := slices.IndexFunc(c.Options, func(o Option) bool { return o.Value == value }); i >= 0 {
		return cmp.Or(c.Options[i].treeText, value)
	}
	return value
}

// buildTentChoices shows a checkbox for each tent.
func (s Spec) buildTentChoices(c *Control) {
	for _, tent := range s.Tents {
		c.Options = append(c.Options, tentOption(tent))
	}
	c.buildCheckboxes(s.tentValue)
	// Any further options are for tents that the form does not know.
	for i := len(s.Tents); i < len(c.Options); i++ {
		c.Options[i].Label = s.labelFor(c.Options[i].Value)
	}
}

// buildCheckboxes shows a list as checkboxes. valueOf returns the Option.Value for an item as it is typed in the file.
// An item that is none of the options gets a checkbox too, so that the owner can untick it.
func (c *Control) buildCheckboxes(valueOf func(typed string) string) {
	c.Kind = Choices
	for _, item := range c.node.Items() {
		value := valueOf(item.Text)
		c.Values = append(c.Values, value)
		if !slices.ContainsFunc(c.Options, func(o Option) bool { return o.Value == value }) {
			c.Options = append(c.Options, Option{Value: value, Label: value})
		}
	}
}

// readChoices returns the list of what is ticked. An item that was already ticked keeps its spelling from the file.
func (r *reader) readChoices(c *Control) *yamltree.Node {
	if !r.posted.Has(c.Name) {
		return c.node
	}
	ticked := r.posted[c.Name]
	list := &yamltree.Node{}
	for i, item := range c.node.Items() {
		if slices.Contains(ticked, c.Values[i]) {
			list.List = append(list.List, item)
		}
	}
	for _, value := range ticked {
		if value == "" || slices.Contains(c.Values, value) {
			continue
		}
		list.List = append(list.List, &yamltree.Node{Text: yamltree.NormaliseText(c.treeTextOf(value))})
	}
	if yamltree.Equal(list, c.node) {
		return c.node
	}
	return list
}
