package content

import (
	"encoding"
	"reflect"
	"strings"

	"camp/internal/pricing/calendar"
	"camp/internal/text/locale"
	"camp/internal/text/markdown"
	"camp/internal/text/schema"
	"camp/internal/text/validation"
	"camp/internal/text/yamltree"
)

// decodedValue remembers where a scalar stood, for the checks that need more than the file.
type decodedValue struct {
	validation.Position // its subject is the text as it was typed
	mustBeReplaced      bool
	parsed              any
}

// decoder reads the values that schema.Decoder finds.
type decoder struct {
	facts       map[string]string
	country     Country
	dateNames   []*locale.Words // whose months a date may name
	rightToLeft bool
	filledBytes int // bytes that placeholders have added
	values      []decodedValue
	problems    validation.Problems
}

// decode leaves into as it is when the node is empty.
func decode[T any](d *decoder, n *yamltree.Node, into *T) {
	schema.Decoder{Problems: &d.problems, Read: d.readValue}.Decode(n, schema.Of[T](), reflect.ValueOf(into).Elem())
}

func (d *decoder) readValue(n *yamltree.Node, f *schema.Field, into reflect.Value) {
	text, ok := d.readText(n, f)
	if !ok {
		return
	}
	var err error
	switch target := into.Addr().Interface().(type) {
	case *Phone:
		*target, err = parsePhone(unquote(text), d.country)
	case *calendar.Day:
		err = target.UnmarshalText([]byte(calendar.InEnglish(unquote(text), d.dateNames)))
	case *calendar.Weekday:
		weekday, named := locale.WeekdayNamed(unquote(text), d.dateNames)
		if *target = calendar.Weekday(weekday); !named {
			err = target.UnmarshalText([]byte(unquote(text)))
		}
	case encoding.TextUnmarshaler:
		err = target.UnmarshalText([]byte(unquote(text)))
	case *int:
		*target, err = locale.ParseNumber(unquote(text))
	case *bool:
		*target, err = ParseYesNo(unquote(text))
	default:
		into.SetString(text)
	}
	if err != nil {
		d.problems.AddErrorFrom(n.Position, validation.ReasonOf(err).With("of", n.Keys(), "value", text))
		return
	}
	if doubt := likelyTypo(into.Interface(), unquote(text)); doubt != nil {
		d.problems.AddWarningFrom(n.Position, validation.ReasonOf(doubt).With("of", n.Keys()))
	}
	d.values = append(d.values, decodedValue{n.Position, f.Own, into.Interface()})
}

// readText fills in the facts, and keeps the links and pictures that the text names for later checks.
func (d *decoder) readText(n *yamltree.Node, f *schema.Field) (text string, ok bool) {
	switch {
	case f.Markdown:
		return d.readMarkdown(n, ""), true
	case !f.Text:
		return d.fillFacts(n.Text, n.Position, f)
	}
	text, ok = d.fillFacts(d.clean(n.Text, n.Position).Text, n.Position, f)
	d.recordLinks(text, n.Position)
	return text, ok
}

// readMarkdown takes a text that begins on the line after its node's. A link to a place alone is on the page at that path.
func (d *decoder) readMarkdown(n *yamltree.Node, page string) string {
	cleaned := d.clean(n.Text, n.Position)
	lineAt := func(line int) validation.Position {
		at := n.Position
		at.Line += cleaned.Line(line)
		return at
	}
	lines := strings.Split(cleaned.Text, "\n")
	for i, line := range lines {
		lines[i], _ = d.fillFacts(line, lineAt(i+1), markdownField)
	}
	text := strings.Join(lines, "\n")
	d.recordMarkdownReferences(text, lineAt, page)
	return text
}

var markdownField = &schema.Field{Markdown: true, Text: true}

func (d *decoder) clean(typed string, at validation.Position) markdown.Cleaned {
	cleaned := markdown.Clean(typed)
	if cleaned.Unclosed > 0 {
		if strings.Contains(typed, "\n") { // it begins on the line after its key
			at.Line += cleaned.Unclosed
		}
		d.problems.AddError(at, validation.UnclosedComment)
	}
	return cleaned
}

// likelyTypo finds the slip in a value that can be read, but hardly as it was meant.
func likelyTypo(read any, typed string) error {
	switch read := read.(type) {
	case Link:
		return refuseFileName(typed)
	case calendar.TimeOfDay:
		if read < "06:00" && !strings.ContainsAny(typed, "mM") {
			return validation.New(validation.TimeAtNight, "value", typed, "time", read)
		}
	}
	return nil
}

// unquote drops the curly quotes that word processors put in place of straight ones.
func unquote(text string) string { return strings.Trim(text, "“”‘’ \u00a0\u202a\u202c\u200e") }
