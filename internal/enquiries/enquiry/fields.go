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

// Fields is the form as the guest typed it. The package comment lists what to change when you add a field.
type Fields struct {
	Name     string `json:"name"`
	Email    string `json:"email"`
	Phone    string `json:"phone"`
	Checkin  string `json:"checkin"`
	Checkout string `json:"checkout"`
	Guests   string `json:"guests"` // The number of adults and children together.
	Message  string `json:"message"`
	Tent     string `json:"tent"`     // The name of the tent.
	Children string `json:"children"` // The ages of the children, such as "4, 9". See party.go.
	Tents    string `json:"tents"`    // The number of tents.
	Source   string `json:"source"`   // The campaign or the website that brought the guest.
	// Adults is "" if the form gave only Guests.
	Adults string `json:"adults,omitempty"`
}

// FieldError says what is wrong with one field.
type FieldError string

// The errors that Validate reports.
const (
	Required  FieldError = "required"
	TooLong   FieldError = "too_long"
	BadEmail  FieldError = "bad_email"
	BadDate   FieldError = "bad_date"
	BadGuests FieldError = "bad_guests"
)

// FieldErrors holds the error of each invalid field, by the field's name in the form.
type FieldErrors map[string]FieldError

// MaxLength returns the largest number of characters that a form field may hold.
func MaxLength(field string) int {
	switch field {
	case "message":
		return 5000
	case "email":
		return 254
	case "phone":
		return 60
	case "children":
		return 1000
	case "checkin", "checkout", "adults", "guests", "tents":
		return 20
	default:
		return 200
	}
}

// maxSourceLength is the number of characters that FromForm keeps of the source.
const maxSourceLength = 80

// byName returns a pointer to each field, by the field's name in the form.
func (f *Fields) byName() map[string]*string {
	return map[string]*string{
		"name":     &f.Name,
		"email":    &f.Email,
		"phone":    &f.Phone,
		"checkin":  &f.Checkin,
		"checkout": &f.Checkout,
		"adults":   &f.Adults,
		"guests":   &f.Guests,
		"message":  &f.Message,
		"tent":     &f.Tent,
		"children": &f.Children,
		"tents":    &f.Tents,
		"source":   &f.Source,
	}
}

// StayFields names the fields that decide the estimate. These fields may also appear in the query of a URL.
var StayFields = []string{"tent", "checkin", "checkout", "adults", "guests", "children", "tents"}

// Get returns a field by its name in the form.
func (f Fields) Get(name string) string { return *f.byName()[name] }

// Address returns the guest's e-mail address in ASCII, as mail servers need it.
func (f Fields) Address() string { return mail.ToASCII(f.Email) }

// OmitsPartOf reports whether replacing earlier with f would lose something that the guest wrote. That is the case
// if f leaves a field empty that was filled in, or if its message does not contain the earlier message.
func (f Fields) OmitsPartOf(earlier Fields) bool {
	optionalFields := append([]string{"phone"}, StayFields...)
	for _, name := range optionalFields {
		if earlier.Get(name) != "" && f.Get(name) == "" {
			return true
		}
	}
	return !strings.Contains(f.Message, earlier.Message)
}

// FromForm reads a posted form and cleans each value. It does not validate the values.
func FromForm(form url.Values) Fields {
	var fields Fields
	for name, field := range fields.byName() {
		*field = cleanValue(name, form.Get(name))
	}
	fields.readParty(form)
	fields.Source = shortenSource(fields.Source)
	return fields
}

var lineBreakAndNULReplacer = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "\uFFFD")

// cleanValue trims a value, makes it valid UTF-8 and turns each line break into one LF. Every field but the message
// becomes one line without invisible characters. Dates and numbers get the digits 0 to 9, whatever script was typed.
func cleanValue(name, value string) string {
	value = strings.ToValidUTF8(value, "\uFFFD")
	value = lineBreakAndNULReplacer.Replace(value)
	if name != "message" {
		value = invisible.Clean(strings.ReplaceAll(value, "\n", " "))
	}
	isDateOrNumber := name != "tent" && slices.Contains(StayFields, name)
	if isDateOrNumber {
		value = locale.PlainDigits(value)
	}
	return strings.TrimSpace(value)
}

// urlWithHost matches a whole URL. Its group is the host.
var urlWithHost = regexp.MustCompile(`^(?:[\w-]+://)(?:[^/@]*@)?([^/?#:]*).*`)

// shortenSource keeps only the host of a URL, because the rest could say who the guest is. It also cuts a long source
// short. The field is hidden, so the guest could not fix an error in it.
func shortenSource(source string) string {
	source = urlWithHost.ReplaceAllString(source, "$1")
	return cutText(strings.TrimPrefix(source, "www."), maxSourceLength)
}

// cutText keeps at most limit characters of a text.
func cutText(text string, limit int) string {
	characters := []rune(text)
	return string(characters[:min(len(characters), limit)])
}

// Validate applies the same checks as the browser, and the length limits.
// Dates that are past or reversed are valid, and so are ages that cannot be read. They only get a Flag.
func (f Fields) Validate() FieldErrors {
	fieldErrors := FieldErrors{}
	for name, field := range f.byName() {
		if fieldError := validateField(name, *field); fieldError != "" {
			fieldErrors[name] = fieldError
		}
	}
	return fieldErrors
}

// validateField returns what is wrong with the value of one field, or "" if the value is valid.
func validateField(name, value string) FieldError {
	if strings.TrimSpace(value) == "" {
		if name == "name" || name == "email" {
			return Required
		}
		return ""
	}
	// A browser counts a line break as one character, but sends it as two.
	length := utf8.RuneCountInString(value) - strings.Count(value, "\r\n")
	if length > MaxLength(name) {
		return TooLong
	}
	switch name {
	case "email":
		if !browserEmail.MatchString(mail.ToASCII(value)) {
			return BadEmail
		}
	case "checkin", "checkout":
		if calendar.ParseISO(value).IsZero() {
			return BadDate
		}
	case "adults", "guests", "tents":
		if parseCount(value) == 0 {
			return BadGuests
		}
	}
	return ""
}

const domainLabel = `[a-zA-Z0-9]([a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?`

// browserEmail matches what HTML calls a valid e-mail address.
var browserEmail = regexp.MustCompile("^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@" + domainLabel + `(\.` + domainLabel + `)*$`)
