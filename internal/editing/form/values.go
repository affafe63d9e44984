package form

import (
	"cmp"
	"encoding"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"camp/content"
	"camp/internal/pricing/calendar"
	"camp/internal/pricing/tariff"
	"camp/internal/text/locale"
)

func optionsOf(values ...string) (all []Option) {
	for _, value := range values {
		all = append(all, Option{Value: value})
	}
	return all
}

func languageOptions() (all []Option) {
	for _, tag := range strings.Fields("en-IN en hi fr de es it pt nl ru ja zh ko ar he bn gu mr pa ta te kn ml ur") {
		all = append(all, Option{Value: tag, Label: locale.New(tag, nil).Name() + " (" + tag + ")"})
	}
	return all
}

// buildValue shows what a control of its kind cannot hold as plain text, to be mended.
func (f Spec) buildValue(c *Control) {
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
			c.Options = append(c.Options, Option{Value: shown, Label: shown})
		}
	}
	switch value := read.(type) {
	case *int, *content.PageSize, *content.Score, *tariff.Percent:
		c.Kind = Number
	case *tariff.Rupees, *tariff.Charge:
		c.Kind = Price
		if readable {
			shown = tariff.WithoutSign(shown)
		}
	case *content.Image:
		c.Kind = Picture
	case *content.Link:
		c.Kind = Link
	case *content.Icon:
		c.Kind = Icon
	case *calendar.Day:
		if day := c.day(); shown == "" || !day.IsZero() {
			c.Kind, shown = Date, f.inputDate(day)
		}
	case *calendar.TimeOfDay:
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
		choose(strconv.Itoa(int(*value)), optionsOf("1", "2", "3", "4", "5"))
	case *content.MenuPlace:
		choose(string(*value), optionsOf(string(content.InHeader), string(content.InFooter), string(content.InNoMenu)))
	case *content.Focus:
		choose(string(*value), optionsOf(string(content.Left), string(content.Right)))
	case *tariff.Basis:
		choose(string(*value), optionsOf(string(tariff.PerTent), string(tariff.PerGuest)))
	case *content.Language:
		choose(string(*value), languageOptions())
	default:
		if c.Field.Markdown {
			c.Kind = Markdown
		}
		c.Options = optionsOf(c.Field.Suggestions...)
	}
	c.Values = []string{shown}
}

// inputDate gives a day that returns every year its next one.
func (f Spec) inputDate(day calendar.Day) string {
	if day.IsZero() {
		return ""
	}
	if day.Year == 0 {
		day = calendar.Period{From: day, To: day}.Occurrence(f.Today).From
	}
	return day.ISO()
}

// day is zero unless the control holds one.
func (c *Control) day() calendar.Day {
	day, _ := content.ReadDay(c.node.Text)
	return day
}

func (c *Control) isYearly() bool { return !c.day().IsZero() && c.day().Year == 0 }

// isPeriodBoundary reports the first or last day of a period.
func (c *Control) isPeriodBoundary() bool { return c.Field.Start || c.Field.End }
