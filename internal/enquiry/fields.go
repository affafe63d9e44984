// Package enquiry holds the rules for a guest's enquiry and the queries that keep it.
package enquiry

import (
	"math"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"camp/internal/invisible"
	"camp/internal/mail"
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
}

// Problem is what is wrong with one field.
type Problem string

// The problems that Check reports.
const (
	Required  Problem = "required"
	TooLong   Problem = "too_long"
	BadEmail  Problem = "bad_email"
	BadDate   Problem = "bad_date"
	BadGuests Problem = "bad_guests"
)

// Problems is keyed by form field name.
type Problems map[string]Problem

// Limit is the most characters that a form field may hold.
func Limit(field string) int {
	switch field {
	case "message":
		return 5000
	case "email":
		return 254
	case "phone":
		return 60
	case "checkin", "checkout", "guests":
		return 20
	default:
		return 200
	}
}

func (f *Fields) byName() map[string]*string {
	return map[string]*string{
		"name": &f.Name, "email": &f.Email, "phone": &f.Phone, "checkin": &f.Checkin,
		"checkout": &f.Checkout, "guests": &f.Guests, "message": &f.Message, "tent": &f.Tent,
	}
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
		*field = strings.TrimSpace(value)
	}
	return f
}

// Check applies the browser's own checks and the length limits. Dates that are
// past or reversed pass: they only raise Flags.
func (f Fields) Check() Problems {
	problems := Problems{}
	for name, field := range f.byName() {
		if problem := check(name, *field); problem != "" {
			problems[name] = problem
		}
	}
	return problems
}

func check(name, value string) Problem {
	switch {
	case strings.TrimSpace(value) == "":
		if name == "name" || name == "email" {
			return Required
		}
	case utf8.RuneCountInString(value)-strings.Count(value, "\r\n") > Limit(name):
		return TooLong
	case name == "email":
		if !browserEmail.MatchString(mail.ASCII(value)) {
			return BadEmail
		}
	case name == "checkin" || name == "checkout":
		if _, ok := Date(value); !ok {
			return BadDate
		}
	case name == "guests":
		// A number input also lets "2.0" and "1e1" through.
		n, err := strconv.ParseFloat(value, 64)
		if err != nil || !browserNumber.MatchString(value) || n < 1 || n != math.Trunc(n) {
			return BadGuests
		}
	}
	return ""
}

const domainLabel = `[a-zA-Z0-9]([a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?`

// What HTML calls a valid e-mail address and a valid floating-point number.
var (
	browserEmail  = regexp.MustCompile("^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@" + domainLabel + `(\.` + domainLabel + `)*$`)
	browserNumber = regexp.MustCompile(`^\d*\.?\d+([eE][-+]?\d+)?$`)
)

// Address is the guest's e-mail address as mail servers need it.
func (f Fields) Address() string { return mail.ASCII(f.Email) }

// Date reads a date input's value as a calendar day, which no time zone moves.
func Date(value string) (time.Time, bool) {
	day, err := time.Parse(time.DateOnly, value)
	return day, err == nil
}
