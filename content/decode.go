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

// decodedValue records one value of the owner's files, for the checks that run after Load.
type decodedValue struct {
	validation.Position      // Its Subject is the text as it was typed.
	mustBeReplaced      bool // The field has the tag "own": the owner must not keep the sample's value.
	parsed              any
}

// decoder turns typed texts into Go values. schema.Decoder walks through the YAML tree, and calls readValue for each
// single value. The decoder collects the values and the problems on the way.
type decoder struct {
	facts       map[string]string // The keys are names as factName returns them.
	country     Country           // A phone number without a country code belongs to this country.
	dateNames   []*locale.Words   // A date may use the months and weekdays of these languages.
	rightToLeft bool              // The texts are in a language that is written from right to left.

	filledBytes int // It counts what facts have added, so that a small file cannot grow without limit.
	values      []decodedValue
	problems    validation.Problems
}

// decode reads a node into target. It leaves target as it is if the node is empty, so defaults survive.
func decode[T any](d *decoder, node *yamltree.Node, target *T) {
	walker := schema.Decoder{Problems: &d.problems, Read: d.readValue}
	walker.Decode(node, schema.Of[T](), reflect.ValueOf(target).Elem())
}

// readValue reads one value into target, and records either the value or its error.
func (d *decoder) readValue(node *yamltree.Node, field *schema.Field, target reflect.Value) {
	if confirmation, ok := target.Addr().Interface().(*Confirmation); ok {
		*confirmation = d.readConfirmation(node)
		return
	}
	text, ok := d.readText(node, field)
	if !ok {
		return
	}
	if err := d.parseInto(target, text); err != nil {
		d.problems.AddErrorFrom(node.Position, validation.ReasonOf(err).With("of", node.Keys(), "value", text))
		return
	}
	parsed := target.Interface()
	if typo := likelyTypo(parsed, unquote(text)); typo != nil {
		d.problems.AddWarningFrom(node.Position, validation.ReasonOf(typo).With("of", node.Keys()))
	}
	d.values = append(d.values, decodedValue{Position: node.Position, mustBeReplaced: field.Own, parsed: parsed})
}

// parseInto sets target from a text. Phones, days and weekdays come before the general case of UnmarshalText,
// because their meaning depends on the site's country or languages.
func (d *decoder) parseInto(target reflect.Value, text string) error {
	unquoted := unquote(text)
	var err error
	switch pointer := target.Addr().Interface().(type) {
	case *Phone:
		*pointer, err = parsePhone(unquoted, d.country)
	case *calendar.Day:
		err = pointer.UnmarshalText([]byte(calendar.InEnglish(unquoted, d.dateNames)))
	case *calendar.Weekday:
		weekday, isKnown := locale.WeekdayNamed(unquoted, d.dateNames)
		*pointer = calendar.Weekday(weekday)
		if !isKnown {
			err = pointer.UnmarshalText([]byte(unquoted))
		}
	case encoding.TextUnmarshaler:
		err = pointer.UnmarshalText([]byte(unquoted))
	case *int:
		*pointer, err = locale.ParseNumber(unquoted)
	case *bool:
		*pointer, err = ParseYesNo(unquoted)
	default:
		target.SetString(text)
	}
	return err
}

// These fields describe the texts that have no struct field of their own, such as the body of a page.
var (
	plainField    = &schema.Field{}
	markdownField = &schema.Field{Markdown: true, IsTranslatable: true}
)

// readText returns a node's text with its facts filled in. It records the links and pictures in the text for later
// checks. ok is false if the text must not be used, because a fact could not be filled in.
func (d *decoder) readText(node *yamltree.Node, field *schema.Field) (text string, ok bool) {
	if field.Markdown {
		return d.readMarkdown(node, ""), true
	}
	if !field.IsTranslatable {
		return d.fillFacts(node.Text, node.Position, field)
	}
	cleaned := d.clean(node.Text, node.Position)
	text, ok = d.fillFacts(cleaned.Text, node.Position, field)
	d.recordLinks(text, node.Position)
	return text, ok
}

// readMarkdown is readText for Markdown, which begins on the line after its node. It works line by line, so that
// each problem names its own line. pagePath is as for recordMarkdownReferences.
func (d *decoder) readMarkdown(node *yamltree.Node, pagePath string) string {
	cleaned := d.clean(node.Text, node.Position)
	positionOfLine := func(line int) validation.Position {
		at := node.Position
		at.Line += cleaned.TypedLine(line)
		return at
	}
	lines := strings.Split(cleaned.Text, "\n")
	for i, line := range lines {
		lines[i], _ = d.fillFacts(line, positionOfLine(i+1), markdownField)
	}
	text := strings.Join(lines, "\n")
	d.recordMarkdownReferences(text, positionOfLine, pagePath)
	return text
}

// clean applies markdown.Clean to a text, and reports a comment that is never closed.
func (d *decoder) clean(typed string, at validation.Position) markdown.Cleaned {
	cleaned := markdown.Clean(typed)
	if cleaned.UnclosedCommentLine > 0 {
		if strings.Contains(typed, "\n") { // A text of several lines begins on the line after its key.
			at.Line += cleaned.UnclosedCommentLine
		}
		d.problems.AddError(at, validation.UnclosedComment)
	}
	return cleaned
}

// likelyTypo returns the reason for a warning if a value is valid but probably not what the owner meant.
func likelyTypo(parsed any, typed string) error {
	switch parsed := parsed.(type) {
	case Link:
		return refuseFileName(typed)
	case calendar.TimeOfDay:
		hasAMOrPM := strings.ContainsAny(typed, "mM")
		if parsed < "06:00" && !hasAMOrPM {
			return validation.New(validation.TimeAtNight, "value", typed, "time", parsed)
		}
	}
	return nil
}

// unquote trims the curly quotes that word processors put in place of straight ones. It also trims spaces and the
// invisible marks of writing direction.
func unquote(text string) string { return strings.Trim(text, "“”‘’ \u00a0\u202a\u202c\u200e") }
