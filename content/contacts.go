package content

import (
	"net/mail"
	"net/url"
	"regexp"
	"strings"

	"github.com/nyaruka/phonenumbers"

	"camp/internal/text/invisible"
	"camp/internal/text/locale"
	"camp/internal/text/validation"
)

// Phone is one of the camp's numbers.
type Phone struct {
	Display string // It is for people to read, such as "+91 00000 00001".
	E164    string // It is for links, such as "+910000000001".
	inUse   bool   // It is false for a placeholder, and for a number in a range that is not assigned.
}

// UnmarshalText reads a number that has its country code.
func (p *Phone) UnmarshalText(text []byte) (err error) {
	*p, err = parsePhone(string(text), "")
	return err
}

// TelLink returns the link that dials the number.
func (p Phone) TelLink() string { return "tel:" + p.E164 }

// WhatsAppLink returns the link that opens a WhatsApp chat with the text typed in.
func (p Phone) WhatsAppLink(text string) string {
	link := "https://wa.me/" + strings.TrimPrefix(p.E164, "+")
	if text == "" {
		return link
	}
	return link + "?text=" + EscapeInLink(text)
}

// EscapeInLink prepares text for a WhatsApp or mailto: link, where a + is not read as a space.
func EscapeInLink(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }

var (
	phoneShape = regexp.MustCompile(`^\(?\+?[\d ().\-–]+$`)
	notDigit   = regexp.MustCompile(`\D`)
)

// parsePhone reads a number. country is assumed for a number that has no country code.
func parsePhone(text string, country Country) (Phone, error) {
	text = locale.PlainDigits(invisible.Clean(text))
	notAPhone := validation.New(validation.NotAPhone, "value", text)
	number, err := phonenumbers.Parse(text, string(country))
	if err != nil || !phoneShape.MatchString(text) {
		return Phone{}, notAPhone
	}
	if phonenumbers.IsPossibleNumberWithReason(number) != phonenumbers.IS_POSSIBLE {
		return Phone{}, notAPhone
	}

	e164 := phonenumbers.Format(number, phonenumbers.E164)
	if phonenumbers.IsValidNumber(number) {
		return Phone{Display: phonenumbers.Format(number, phonenumbers.INTERNATIONAL), E164: e164, inUse: true}, nil
	}
	if strings.HasPrefix(text, "+") {
		// The library would drop the leading zero of a placeholder such as +91 00000 00001.
		e164 = "+" + notDigit.ReplaceAllString(text, "")
	}
	return Phone{Display: text, E164: e164}, nil
}

// Country is a two-letter code such as IN.
type Country string

// UnmarshalText reads the code of a country that has phone numbers.
func (c *Country) UnmarshalText(text []byte) error {
	code := strings.ToUpper(string(text))
	if phonenumbers.GetCountryCodeForRegion(code) == 0 {
		return validation.New(validation.NotACountry, "value", text)
	}
	*c = Country(code)
	return nil
}

// Email is an email address without a person's name.
type Email string

// MailtoLink returns the link that starts a mail to the address.
func (e Email) MailtoLink() string { return "mailto:" + url.PathEscape(string(e)) }

// UnmarshalText reads an address whose domain has a dot. It drops a name or a "mailto:" before the address.
func (e *Email) UnmarshalText(text []byte) error {
	typed := strings.TrimPrefix(invisible.Clean(string(text)), "mailto:")
	parsed, err := mail.ParseAddress(typed)
	if err != nil || !hasDotInDomain(parsed.Address) {
		return validation.New(validation.NotAnEmail, "value", text)
	}
	*e = Email(parsed.Address)
	return nil
}

func hasDotInDomain(address string) bool {
	domain := address[strings.LastIndex(address, "@")+1:]
	return strings.Contains(domain, ".")
}
