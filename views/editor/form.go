package editor

import (
	"cmp"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/a-h/templ"

	"camp/content"
	"camp/internal/editing/form"
	"camp/internal/enquiries/enquiry"
	"camp/internal/text/schema"
	"camp/internal/text/validation"
	"camp/views"
	"camp/views/wording"
)

// Form is the one generic form, as it is to be shown.
type Form struct {
	Draft
	Title, Back string
	File        string
	Base, Tree  string // as JSON: what the form was opened on, and what its controls now stand for
	Root        *form.Control
	Problems    map[*form.Control]validation.Problems
	Focus       string // the path of the control to go to
	Inbox       []string
	Trial       *Trial // nil unless the form has prices
}

// Trial is a stay that is priced by rates which are not saved yet.
type Trial struct {
	Fields  enquiry.Fields
	View    *views.View // nil until it has been asked for
	Answers []enquiry.TentPrice
}

// TrialPrefix begins the names of its fields.
const TrialPrefix = "trial."

func (f Form) controlLabel(s Screen, c *form.Control) label {
	l := s.labelOf(labelKeys(f.File, c.Keys))
	if c.Keys == "camp.email" {
		l.hint = wording.JoinNonEmpty(" ", l.hint, s.Translate("Enquiries now go to %s.", strings.Join(f.Inbox, ", ")))
	}
	return l
}

// isOpen reports an item that has something to show at once.
func (f Form) isOpen(c *form.Control) bool {
	for inner := range c.All {
		if f.Problems[inner] != nil || inner != c && f.hasFocus(inner) {
			return true
		}
	}
	return c.Title == ""
}

// inputAttributes is the attributes that all boxes share.
func (f Form) inputAttributes(c *form.Control) templ.Attributes {
	id := fieldID(c.Name)
	attributes := templ.Attributes{"id": id, "name": c.Name, "aria-describedby": id + "-hint " + id + "-problems"}
	if len(f.Problems[c].Errors()) > 0 {
		attributes["aria-invalid"] = "true"
	}
	return attributes
}

func (f Form) hasFocus(c *form.Control) bool { return f.Focus != "" && c.Path == f.Focus }

// lineInputAttributes is the attributes of a box for one line.
func lineInputAttributes(c *form.Control) templ.Attributes {
	switch c.Kind {
	case form.Number, form.Price:
		return templ.Attributes{"inputmode": "decimal"}
	case form.Date:
		return templ.Attributes{"type": "date"}
	case form.Time:
		return templ.Attributes{"type": "time"}
	case form.Picture, form.Link, form.Icon:
		return templ.Attributes{"autocapitalize": "none", "spellcheck": "false"}
	}
	switch c.Field.Type {
	case reflect.TypeFor[content.Phone]():
		return templ.Attributes{"type": "tel"}
	case reflect.TypeFor[content.Email]():
		return templ.Attributes{"inputmode": "email", "autocapitalize": "none"}
	}
	if c.Options != nil {
		return templ.Attributes{"list": fieldID(c.Name) + "-options"}
	}
	return templ.Attributes{"dir": "auto"}
}

// needsTextarea also reports a text that a box for one line would lose its breaks in.
func needsTextarea(c *form.Control, l label) bool {
	return c.Kind == form.Markdown || strings.Contains(c.Value(), "\n") ||
		c.Kind == form.Text && (l.long || utf8.RuneCountInString(c.Value()) > 34 && c.Field.Text)
}

func rowsFor(text string, least int) int {
	return min(24, max(least, strings.Count(text, "\n")+1+utf8.RuneCountInString(text)/36))
}

// showsWithoutFrame reports a group of which the form shows only the one thing that it is about.
func showsWithoutFrame(c *form.Control) bool {
	return c.Keys == "" || c.Keys == "camp" || c.Keys == "rates" || c.Keys == "home" ||
		len(c.Children) == 1 && c.Field.Keys != schema.TentKeys
}

func (f Form) itemTitle(s Screen, c *form.Control, l label, place int) string {
	for _, child := range c.Children {
		if (child.Kind == form.Number || child.Kind == form.Price) && c.Title != "" && child.Value() == c.Title {
			return f.controlLabel(s, child).name + ": " + c.Title // a number alone says nothing
		}
	}
	return cmp.Or(content.Truncate(content.PlainText(c.Title), 70), capitalize(l.item)+" "+strconv.Itoa(place+1))
}
