package form

import (
	"cmp"
	"reflect"
	"strconv"

	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/schema"
	"camp/internal/text/yamltree"
)

// Build returns the root control for a tree that Part has returned. The root is a Group of all the other controls.
func (s Spec) Build(part *yamltree.Node) *Control {
	return s.build(&Control{Field: s.Root, node: part})
}

// child returns a control below c that is not built yet. step is added to its Name and Path, and key to its Keys.
// For a list item, step is the position and key is "".
func (c *Control) child(field *schema.Field, node *yamltree.Node, step, key string) *Control {
	return &Control{
		Field:  field,
		node:   node,
		parent: c,
		Name:   yamltree.Join(c.Name, step),
		Path:   yamltree.Join(c.Path, step),
		Keys:   yamltree.Join(c.Keys, key),
	}
}

// build fills in the kind, values and children of a control, and returns the control.
func (s Spec) build(c *Control) *Control {
	switch {
	case c.Field.Kind == schema.Struct:
		s.buildGroup(c)
	case c.Field.Kind == schema.Map && s.Entry != "":
		s.buildEntry(c)
	case c.Field.Kind == schema.Map && c.Field.Keys == schema.TentKeys:
		s.buildBoxForEachTent(c)
	case c.Field.Kind == schema.Map:
		s.buildPairs(c)
	case c.Field.Kind == schema.Value:
		s.buildValue(c)
	case c.Field.Item.Type == reflect.TypeFor[calendar.Weekday]():
		buildWeekdays(c)
	case c.Field.Item.Type == reflect.TypeFor[tariff.TentID]():
		s.buildTentChoices(c)
	default:
		s.buildList(c)
	}
	return c
}

func (s Spec) buildGroup(c *Control) {
	c.Kind = Group
	var yearlyDays []*Control
	for _, field := range c.Field.Fields {
		child := c.child(field, c.node.Field(field.Key), field.Key, field.Key)
		if !s.Shows(child.Keys) {
			continue
		}
		c.Children = append(c.Children, s.build(child))
		if child.isPeriodBoundary() && child.isYearly() {
			yearlyDays = append(yearlyDays, child)
		}
	}
	c.Yearly = len(yearlyDays) > 0
	// A date box needs a year. The first and the last day must get their years from the same occurrence of the period.
	if len(yearlyDays) == 2 {
		first := yearlyDays[0]
		last := yearlyDays[1]
		period := calendar.Period{From: first.day(), To: last.day()}.Occurrence(s.Today)
		first.Values = []string{period.From.ISO()}
		last.Values = []string{period.To.ISO()}
	}
}

func (s Spec) buildList(c *Control) {
	c.Kind = List
	c.Fixed = !s.Covers(c.Keys)
	for i, item := range c.node.Items() {
		child := s.build(c.child(c.Field.Item, item, strconv.Itoa(i), ""))
		child.Title = TitleOf(c.Field.Item, item)
		if dates := datesOf(c.Field.Item, item); dates != child.Title {
			child.Dates = dates
		}
		c.Children = append(c.Children, child)
	}
	if s.Offers && c.IsSeasons() {
		hideAllButOffers(c)
	}
}

// TitleOf returns what an owner would call an item of a list, such as its name or its dates.
func TitleOf(field *schema.Field, item *yamltree.Node) string {
	for _, key := range []string{"name", "title", "question", "label", "text", "original"} {
		if text := item.Field(key).Text; text != "" {
			return text
		}
	}
	return cmp.Or(datesOf(field, item), item.Title())
}

// datesOf returns the first and the last day of an item, or its only day. It returns "" unless the item has both.
func datesOf(field *schema.Field, item *yamltree.Node) string {
	start, end := field.Period()
	if start == nil {
		return ""
	}
	first := item.Field(start.Key).Text
	last := item.Field(end.Key).Text
	switch {
	case first == "" || last == "":
		return ""
	case first == last:
		return first
	}
	return first + " – " + last
}
