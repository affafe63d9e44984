// Package enquiry holds the rules for a guest's enquiry and the queries that keep it.
package enquiry

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"camp/internal/delivery/mail"
	"camp/internal/pricing/calendar"
	"camp/internal/text/invisible"
	"camp/internal/text/locale"
)

// Fields is the form as the visitor typed it. Tent is the tent's name.
type Fields struct {
	Name     string `json:"name"`
	Email    string `json:"email"`
	Phone    string `json:"phone"`
	Checkin  string `json:"checkin"`
	Checkout string `json:"checkout"`
	Guests   string `json:"guests"`
	Message  string `json:"message"`
	Tent     string `json:"tent"`
	Children string `json:"children"` // their ages
	Tents    string `json:"tents"`    // how many
	Source   string `json:"source"`   // the campaign or the site that brought the guest
}

// FieldError is what is wrong with one field.
type FieldError string

// The problems that Check reports.
const (
	Required    FieldError = "required"
	TooLong     FieldError = "too_long"
	BadEmail    FieldError = "bad_email"
	BadDate     FieldError = "bad_date"
	BadGuests   FieldError = "bad_guests"
	BadChildren FieldError = "bad_children"
)

// FieldErrors is keyed by form field name.
type FieldErrors map[string]FieldError

// MaxLength is the most characters that a form field may hold.
func MaxLength(field string) int {
	switch field {
	case "message":
		return 5000
	case "email":
		return 254
	case "phone":
		return 60
	case "checkin", "checkout", "guests", "tents":
		return 20
	default:
		return 200
	}
}

func (f *Fields) byName() map[string]*string {
	return map[string]*string{
		"name": &f.Name, "email": &f.Email, "phone": &f.Phone, "checkin": &f.Checkin,
		"checkout": &f.Checkout, "guests": &f.Guests, "message": &f.Message, "tent": &f.Tent,
		"children": &f.Children, "tents": &f.Tents, "source": &f.Source,
	}
}

// StayFields are those that decide the estimate. They may stand in an address.
var StayFields = []string{"tent", "checkin", "checkout", "guests", "children", "tents"}

// Get returns a field by its name in the form.
func (f Fields) Get(name string) string { return *f.byName()[name] }

// OmitsPartOf reports whether the fields lack a part of an earlier message, or leave empty a field that was filled in.
func (f Fields) OmitsPartOf(earlier Fields) bool {
	for _, name := range append([]string{"phone"}, StayFields...) {
		if earlier.Get(name) != "" && f.Get(name) == "" {
			return true
		}
	}
	return !strings.Contains(f.Message, earlier.Message)
}

// FromForm reads a posted form. It trims each value, makes it valid UTF-8 and
// turns each line break into one LF. The fields other than the message become one clean line.
func FromForm(form url.Values) Fields {
	var f Fields
	breaks := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "\uFFFD")
	for name, field := range f.byName() {
		value := breaks.Replace(strings.ToValidUTF8(form.Get(name), "\uFFFD"))
		if name != "message" {
			value = invisible.Clean(strings.ReplaceAll(value, "\n", " "))
		}
		if name != "tent" && slices.Contains(StayFields, name) {
			value = locale.PlainDigits(value)
		}
		*field = strings.TrimSpace(value)
	}
	// The guest cannot mend this one, and a whole address could say who they are.
	source := []rune(strings.TrimPrefix(urlWithHost.ReplaceAllString(f.Source, "$1"), "www."))
	f.Source = string(source[:min(len(source), 80)])
	return f
}

// Validate applies the browser's own checks and the length limits. Dates that are
// past or reversed pass: they only raise Flags.
func (f Fields) Validate() FieldErrors {
	problems := FieldErrors{}
	for name, field := range f.byName() {
		if problem := validateField(name, *field); problem != "" {
			problems[name] = problem
		}
	}
	return problems
}

func validateField(name, value string) FieldError {
	switch {
	case strings.TrimSpace(value) == "":
		if name == "name" || name == "email" {
			return Required
		}
	case utf8.RuneCountInString(value)-strings.Count(value, "\r\n") > MaxLength(name):
		return TooLong
	case name == "email":
		if !browserEmail.MatchString(mail.ToASCII(value)) {
			return BadEmail
		}
	case name == "checkin" || name == "checkout":
		if calendar.ParseISO(value).IsZero() {
			return BadDate
		}
	case (name == "guests" || name == "tents") && parseCount(value) == 0:
		return BadGuests
	case name == "children" && parseAges(value) == nil:
		return BadChildren
	}
	return ""
}

const domainLabel = `[a-zA-Z0-9]([a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?`

// What HTML calls a valid e-mail address and a valid floating-point number.
var (
	browserEmail  = regexp.MustCompile("^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@" + domainLabel + `(\.` + domainLabel + `)*$`)
	browserNumber = regexp.MustCompile(`^\d*\.?\d+([eE][-+]?\d+)?$`)
)

var urlWithHost = regexp.MustCompile(`^(?:[\w-]+://)(?:[^/@]*@)?([^/?#:]*).*`)

// Address is the guest's e-mail address as mail servers need it.
func (f Fields) Address() string { return mail.ToASCII(f.Email) }
