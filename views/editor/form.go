package editor

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/a-h/templ"

	"camp/content"
	"camp/internal/editing/form"
	"camp/internal/text/schema"
	"camp/internal/text/validation"
	"camp/views/wording"
)

// Form is a generated form, ready to be rendered.
type Form struct {
	Draft
	Title string
	Back  string // The Back button leads to this address.
	File  string // The form edits this file.
	// Base and Tree are JSON for two hidden fields. Base is the content on which the form was opened, and Tree is
	// the content that its controls stand for at present.
	Base, Tree string
	Root       *form.Control
	Problems   map[*form.Control]validation.Problems
	Focus      string    // This is the path of the control that gets the focus, or "".
	Inbox      []string  // These addresses get the enquiries.
	Offers     bool      // It is the form of the offers.
	Copy       form.Copy // It is set if the pressed button copies a season.
	Trial      *Trial    // It is nil unless the form has prices.
}

// heading says whether a group or a list shows its own name.
type heading bool

const (
	withHeading heading = true
	// withoutHeading is for the outermost controls, which the screen's title already names.
	withoutHeading heading = false
)

// headingOfChildren returns the heading for the children of a group that is shown without a frame.
// The screen's title names a child only if it names the group, and the group has no other child.
func (f Form) headingOfChildren(group *form.Control, ofGroup heading) heading {
	if ofGroup == withoutHeading && len(f.unfolded(group)) == 1 {
		return withoutHeading
	}
	return withHeading
}

func (f Form) controlLabel(s Screen, c *form.Control) label {
	result := s.labelOf(labelKeys(f.File, c.Keys))
	if keys := f.keysInForm(c); f.Offers && loadFormsConfig().Fields[keys] != nil {
		result = s.labelOf(keys)
	}
	if c.Nights > 0 {
		result.hint = s.packageHint(c)
	}
	if c.Keys == "camp.email" {
		inboxHint := s.Translate("Enquiries now go to %s.", strings.Join(f.Inbox, ", "))
		result.hint = wording.JoinNonEmpty(" ", result.hint, inboxHint)
	}
	return result
}

// packageHint says what the price of a package is for. It returns "" for any other control.
func (s Screen) packageHint(price *form.Control) string {
	switch price.Nights {
	case 0:
		return ""
	case 1:
		return s.Translate("For the package's one night.")
	}
	return s.Translate("For all %d nights of the package.", price.Nights)
}

// childLabel returns the label of a control in a group. If the control has a title, such as a tent's name,
// that title replaces the label's name.
func (f Form) childLabel(s Screen, child *form.Control) label {
	result := f.controlLabel(s, child)
	result.name = cmp.Or(child.Title, result.name)
	return result
}

// isOpen reports whether an item of a list starts unfolded. It does if it has a problem, if a control inside it has
// the focus, if it has no title yet, or if the pressed button has copied it or made it.
func (f Form) isOpen(item *form.Control) bool {
	for inner := range item.All {
		hasProblem := f.Problems[inner] != nil
		hasFocusInside := inner != item && f.hasFocus(inner)
		if hasProblem || hasFocusInside {
			return true
		}
	}
	return item.Title == "" || item.Name == f.Copy.Item
}

// inputAttributes returns the attributes that every input, select and textarea has.
func (f Form) inputAttributes(c *form.Control) templ.Attributes {
	id := fieldID(c.Name)
	attributes := templ.Attributes{"id": id, "name": c.Name, "aria-describedby": id + "-hint " + id + "-problems"}
	if len(f.Problems[c].Errors()) > 0 {
		attributes["aria-invalid"] = "true"
	}
	return attributes
}

func (f Form) hasFocus(c *form.Control) bool { return f.Focus != "" && c.Path == f.Focus }

func fieldClass(c *form.Control) string {
	switch c.Kind {
	case form.Choice:
		return "field field--select"
	case form.Price:
		return "field field--price"
	}
	return "field"
}

// lineInputAttributes returns the attributes that give an input of one line the right keyboard and suggestions.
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

// These numbers are about how many characters fit across a phone's screen.
const (
	charsInInput       = 34
	charsInTextareaRow = 36
)

// needsTextarea reports whether a control needs a box of several lines. Any value with a line break does,
// because an input of one line would lose the break.
func needsTextarea(c *form.Control, l label) bool {
	if c.Kind == form.Markdown || strings.Contains(c.Value(), "\n") {
		return true
	}
	if c.Kind != form.Text {
		return false
	}
	overflowsInput := utf8.RuneCountInString(c.Value()) > charsInInput && c.Field.IsTranslatable
	return l.long || overflowsInput
}

// keysWithFormatting are the keys of the long texts that can have bold words and links, but no other Markdown.
var keysWithFormatting = []string{"text", "answer", "paragraphs", "payment_note"}

func hasToolbar(c *form.Control, l label) bool {
	if c.Kind == form.Markdown {
		return true
	}
	return l.long && slices.Contains(keysWithFormatting, c.Field.Key)
}

// tableTemplate returns the Markdown that the toolbar's Table button inserts.
func (s Screen) tableTemplate() string {
	return "| " + s.Translate("Name") + " | " + s.Translate("Price") + " |\n|---|---|\n|  |  |"
}

func textareaRows(c *form.Control) int {
	if c.Kind == form.Markdown {
		return rowsFor(c.Value(), 10)
	}
	return rowsFor(c.Value(), 2)
}

// rowsFor estimates how many rows a textarea needs to show a text.
func rowsFor(text string, minRows int) int {
	const maxRows = 24
	typedLines := strings.Count(text, "\n") + 1
	wrappedLines := utf8.RuneCountInString(text) / charsInTextareaRow
	return min(maxRows, max(minRows, typedLines+wrappedLines))
}

// chooserKind returns what the chooser dialog offers for a control, or "" if the control has no such dialog.
func chooserKind(c *form.Control) string {
	switch c.Kind {
	case form.Picture:
		return "picture"
	case form.Link:
		return "page"
	case form.Icon:
		return "icon"
	}
	return ""
}

// showsWithoutFrame reports whether a group is shown without a fieldset and a heading. That is so where the group
// is only the way to what the form is about: at the top of the site file, and around a single control.
func showsWithoutFrame(group *form.Control) bool {
	switch group.Keys {
	case "", "camp", "rates", "home":
		return true
	}
	return len(group.Children) == 1 && group.Field.Keys != schema.TentKeys
}

// itemTitle returns the heading of the item at an index of a list. An item without a title is numbered.
func (f Form) itemTitle(s Screen, item *form.Control, listLabel label, index int) string {
	for _, child := range item.Children {
		isNumber := child.Kind == form.Number || child.Kind == form.Price
		givesTitle := item.Title != "" && child.Value() == item.Title
		if isNumber && givesTitle {
			// A number alone would mean nothing to the owner, so its label goes before it.
			return f.controlLabel(s, child).name + ": " + item.Title
		}
	}
	if title := content.Truncate(content.PlainText(withoutPath(item.Title)), 70); title != "" {
		return title
	}
	return capitalize(listLabel.item) + " " + strconv.Itoa(index+1)
}
