package enquiry

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"camp/internal/pricing/tariff"
)

// ChildCountField names the form's list for the number of children. Its value is not stored. It says how many of the
// values of "children" count, because a form without scripts also sends the lists of ages that it hides.
const ChildCountField = "child_count"

// TypedAgesPrefix begins a value of ChildCountField that is no number, but carries a text that could not be read as
// ages. In this way the form keeps such a text until the guest chooses a number.
const TypedAgesPrefix = "typed:"

// PartyFields names the form fields that together say who is coming. One of them means nothing without the others.
var PartyFields = []string{"adults", "guests", ChildCountField, "children"}

// readParty sets Children and Guests from a form. FromForm has already copied the plain fields.
func (f *Fields) readParty(form url.Values) {
	count := cleanValue("children", form.Get(ChildCountField))
	if typed, isTyped := strings.CutPrefix(count, TypedAgesPrefix); isTyped {
		// Nobody knows how many children the text names, so nobody knows how many of the guests are adults.
		f.Children = cutText(typed, MaxLength("children"))
		if f.Adults != "" {
			f.Guests = f.Adults
			f.Adults = ""
		}
		return
	}
	f.Children = cutText(childrenFromForm(form["children"], count), MaxLength("children"))

	hasOnlyChildren := form.Has("adults") && f.Adults == "" && f.Guests == "" && f.Children != ""
	if hasOnlyChildren {
		f.Adults = unanswered
	}
	if f.Adults == "" {
		return
	}
	f.Guests = ""
	if adults := parseCount(f.Adults); adults > 0 {
		f.Guests = strconv.Itoa(adults + len(f.ages()))
	}
}

// childrenFromForm joins the values of "children" into one list, with one item for each child. If the values are not
// plainly ages, it returns them as they were typed. count is the value of ChildCountField, which may be "".
func childrenFromForm(values []string, count string) string {
	var items, typed []string
	for _, value := range values {
		value = cleanValue("children", value)
		if value == "" {
			items = append(items, unanswered)
			continue
		}
		items = append(items, splitAges(value)...)
		typed = append(typed, value)
	}
	typedText := strings.Join(typed, ", ")
	isUnreadable := typedText != "" && parseAges(typedText) == nil
	isOneText := count == "" && len(values) <= 1
	if isUnreadable || isOneText {
		return typedText
	}
	if count == "" {
		return strings.Join(items, ", ")
	}

	children, err := strconv.Atoi(count)
	if err != nil || children < 0 || children > tariff.MaxPeople {
		return strings.TrimSpace(count + ": " + typedText)
	}
	items = append(items, slices.Repeat([]string{unanswered}, children)...)
	return strings.Join(items[:children], ", ")
}
