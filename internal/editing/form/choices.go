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
		if day.UnmarshalText([]byte(typed)) != nil {
			return typed
		}
		return time.Weekday(day).String()
	})
}

// buildTentChoices posts each tent by the name that it had when the form was opened.
func (f Spec) buildTentChoices(c *Control) {
	for _, tent := range f.Tents {
		c.Options = append(c.Options, Option{Value: tent.Name, Label: tent.Name, treeText: tent.Key})
	}
	c.buildCheckboxes(func(typed string) string {
		if i := slices.IndexFunc(f.Tents, func(tent Tent) bool { return tent.isCalled(typed) }); i >= 0 {
			return f.Tents[i].Name
		}
		return typed
	})
	for i := len(f.Tents); i < len(c.Options); i++ {
		c.Options[i].Label = f.labelFor(c.Options[i].Value)
	}
}

// buildCheckboxes makes a list into boxes that are ticked. An item that is none of the options gets a box too, so that it can be unticked.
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

// readChoices keeps the items that are still ticked as they were typed.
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
		if i := slices.IndexFunc(c.Options, func(o Option) bool { return o.Value == value }); i >= 0 {
			value = cmp.Or(c.Options[i].treeText, value)
		}
		list.List = append(list.List, &yamltree.Node{Text: yamltree.NormaliseText(value)})
	}
	if yamltree.Equal(list, c.node) {
		return c.node
	}
	return list
}
