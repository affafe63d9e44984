package form

import (
	"cmp"
	"encoding"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"camp/content"
	"camp/internal/calendar"
	"camp/internal/locale"
	"camp/internal/tariff"
)

func options(values ...string) (all []Option) {
	for _, value := range values {
		all = append(all, Option{Value: value})
	}
	return all
}

func languages() (all []Option) {
	for _, tag := range strings.Fields("en-IN en hi fr de es it pt nl ru ja zh ko ar he bn gu mr pa ta te kn ml ur") {
		all = append(all, Option{tag, locale.New(tag, nil).Name() + " (" + tag + ")"})
	}
	return all
}

// buildValue shows what a control of its kind cannot hold as plain text, to be mended.
func (b builder) buildValue(c *Control) {
	shown := c.node.Text
	read := reflect.New(c.Field.Type).Interface()
	readable := true
	if value, ok := read.(encoding.TextUnmarshaler); ok && shown != "" {
		readable = value.UnmarshalText([]byte(shown)) == nil
	}
	choose := func(value string, among []Option) {
		if c.Kind, c.Options = Choice, among; readable && shown != "" {
			shown = value
		}
		if shown != "" && !slices.ContainsFunc(among, func(o Option) bool { return o.Value == shown }) {
			c.Options = append(c.Options, Option{shown, shown})
		}
	}
	switch value := read.(type) {
	case *int, *content.PageSize, *content.Score, *tariff.Percent:
		c.Kind = Number
	case *tariff.Rupees, *tariff.Charge:
		c.Kind = Price
	case *content.Image:
		c.Kind = Picture
	case *content.Link:
		c.Kind = Link
	case *content.Icon:
		c.Kind = Icon
	case *calendar.Day:
		if day := c.day(); shown == "" || !day.IsZero() {
			c.Kind, shown = Date, b.inputDate(day)
		}
	case *calendar.Clock:
		if readable {
			c.Kind, shown = Time, string(*value)
		}
	case *content.Colour:
		if readable {
			c.Kind, shown = Colour, string(*value)
		}
	case *bool:
		if yes, err := content.ParseYesNo(cmp.Or(shown, "no")); err == nil {
			c.Kind, shown = YesNo, map[bool]string{true: "yes", false: "no"}[yes]
		}
	case *content.Stars:
		choose(strconv.Itoa(int(*value)), options("1", "2", "3", "4", "5"))
	case *content.MenuPlace:
		choose(string(*value), options(string(content.InHeader), string(content.InFooter), string(content.InNoMenu)))
	case *content.Focus:
		choose(string(*value), options(string(content.Left), string(content.Right)))
	case *tariff.Basis:
		choose(string(*value), options(string(tariff.PerTent), string(tariff.PerGuest)))
	case *content.Language:
		choose(string(*value), languages())
	default:
		if c.Field.Markdown {
			c.Kind = Markdown
		} else if c.Field.Key == "per" {
			c.Options = options("guest", "tent", "night", "ride", "hour") // only suggestions
		}
	}
	c.Values = []string{shown}
}

// inputDate gives a day that returns every year its next one.
func (b builder) inputDate(day calendar.Day) string {
	if day.IsZero() {
		return ""
	}
	if day.Year == 0 {
		for day.Year = b.Today.Year; day.Before(b.Today) || day.Add(0) != day; {
			day.Year++
		}
	}
	return day.ISO()
}

// day is zero unless the control holds one.
func (c *Control) day() calendar.Day {
	day, _ := content.ReadDay(c.node.Text)
	return day
}

// isEnd reports the first or last day of a period.
func (c *Control) isEnd() bool {
	return c.Field.Type == reflect.TypeFor[calendar.Day]() && (c.Field.Key == "from" || c.Field.Key == "to")
}

// buildChoices reports whether a list is one of known things, which are ticked.
func (b builder) buildChoices(c *Control) bool {
	var known func(typed string) string
	switch c.Field.Item.Type {
	case reflect.TypeFor[calendar.Weekday]():
		c.Options = options("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
		known = func(typed string) string {
			var day calendar.Weekday
			if day.UnmarshalText([]byte(typed)) != nil {
				return typed
			}
			return time.Weekday(day).String()
		}
	case reflect.TypeFor[tariff.TentID]():
		for _, tent := range b.tents {
			c.Options = append(c.Options, Option{tent.Name, tent.Name})
		}
		known = func(typed string) string {
			if i := slices.IndexFunc(b.tents, func(t content.Tent) bool { return t.IsCalled(typed) }); i >= 0 {
				return b.tents[i].Name
			}
			return typed
		}
	default:
		return false
	}
	c.Kind = Choices
	for _, item := range c.node.Items() {
		value := known(item.Text)
		if c.Values = append(c.Values, value); !slices.ContainsFunc(c.Options, func(o Option) bool { return o.Value == value }) {
			c.Options = append(c.Options, Option{value, value})
		}
	}
	return true
}
