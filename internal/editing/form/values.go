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
	"camp/internal/text/schema"
)

func optionsOf(values ...string) (all []Option) {
	for _, value := range values {
		all = append(all, Option{Value: value})
	}
	return all
}

func languageOptions() (all []Option) {
	const tags = "en-IN en hi fr de es it pt nl ru ja zh ko ar he bn gu mr pa ta te kn ml ur"
	for _, tag := range strings.Fields(tags) {
		all = append(all, Option{Value: tag, Label: locale.New(tag, nil).Name() + " (" + tag + ")"})
	}
	return all
}

// buildValue chooses the control for one value by the value's Go type. If a special control, such as a date box,
// cannot hold what the file has, the control stays a Text box, so that the owner can see the value and fix it.
func (s Spec) buildValue(c *Control) {
	shown := c.node.Text
	parsed, isValid := parseValue(c.Field, shown)
	choose := func(value string, options []Option) {
		if isValid && shown != "" {
			shown = value
		}
		c.buildChoice(shown, options)
	}
	switch value := parsed.(type) {
	case *int, *content.PageSize, *content.Score, *tariff.Percent:
		c.Kind = Number
	case *tariff.Rupees, *tariff.Charge:
		c.Kind = Price
		if isValid {
			shown = tariff.WithoutSign(shown)
		}
		if c.Keys == "tents.price" {
			c.Nights, _ = locale.ParseNumber(c.parent.node.Field("nights").Text)
		}
	case *content.Image:
		c.Kind = Picture
	case *content.Link:
		c.Kind = Link
	case *content.Icon:
		c.Kind = Icon
	case *calendar.Day:
		if day := c.day(); shown == "" || !day.IsZero() {
			c.Kind = Date
			shown = s.inputDate(day)
		}
	case *calendar.TimeOfDay:
		if isValid {
			c.Kind = Time
			shown = string(*value)
		}
	case *content.Colour:
		if isValid {
			c.Kind = Colour
			shown = string(*value)
		}
	case *bool:
		if isYes, err := content.ParseYesNo(cmp.Or(shown, "no")); err == nil {
			c.Kind = YesNo
			shown = yesOrNo(isYes)
		}
	case *content.Stars:
		choose(strconv.Itoa(int(*value)), optionsOf("1", "2", "3", "4", "5"))
	case *content.MenuPlace:
		choose(string(*value), optionsOf(string(content.InHeader), string(content.InFooter), string(content.InNoMenu)))
	case *content.Focus:
		choose(string(*value), optionsOf(string(content.Left), string(content.Right)))
	case *tariff.Basis:
		choose(string(*value), optionsOf(string(tariff.PerTent), string(tariff.PerGuest)))
	case *tariff.TentID:
		s.buildUsedTent(c)
		return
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

// parseValue returns a pointer to a new value of a field's type. If the type can parse itself, the value is parsed
// from text. isValid is false only if that parsing fails.
func parseValue(field *schema.Field, text string) (pointer any, isValid bool) {
	pointer = reflect.New(field.Type).Interface()
	unmarshaler, ok := pointer.(encoding.TextUnmarshaler)
	if !ok || text == "" {
		return pointer, true
	}
	err := unmarshaler.UnmarshalText([]byte(text))
	return pointer, err == nil
}

// buildChoice makes a control a Choice. A value that is none of the options is added to them, so that it is not lost.
func (c *Control) buildChoice(value string, options []Option) {
	c.Kind = Choice
	c.Options = options
	isOption := slices.ContainsFunc(options, func(o Option) bool { return o.Value == value })
	if value != "" && !isOption {
		c.Options = append(c.Options, Option{Value: value, Label: value})
	}
}

func yesOrNo(isYes bool) string {
	if isYes {
		return "yes"
	}
	return "no"
}

// inputDate formats a day for a date box. A day that returns every year gets the year of its next occurrence.
func (s Spec) inputDate(day calendar.Day) string {
	if day.IsZero() {
		return ""
	}
	if day.Year == 0 {
		day = calendar.Period{From: day, To: day}.Occurrence(s.Today).From
	}
	return day.ISO()
}

// day returns the day that the control holds, or the zero Day if it holds something else.
func (c *Control) day() calendar.Day {
	day, _ := content.ReadDay(c.node.Text)
	return day
}

// isYearly reports whether the control holds a day without a year, which returns every year.
func (c *Control) isYearly() bool { return !c.day().IsZero() && c.day().Year == 0 }

// isPeriodBoundary reports whether the control is the first or the last day of a period.
func (c *Control) isPeriodBoundary() bool { return c.Field.Start || c.Field.End }
