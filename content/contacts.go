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
	Display string // +91 00000 00001
	E164    string // +910000000001
	inUse   bool   // false for placeholders and unassigned ranges
}

// UnmarshalText reads a number that has its country code.
func (p *Phone) UnmarshalText(text []byte) (err error) {
	*p, err = parsePhone(string(text), "")
	return err
}

// TelLink is the link that dials the number.
func (p Phone) TelLink() string { return "tel:" + p.E164 }

// WhatsAppLink is the link that opens a WhatsApp chat with the text typed in.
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

func parsePhone(text string, country Country) (Phone, error) {
	text = locale.PlainDigits(invisible.Clean(text))
	number, err := phonenumbers.Parse(text, string(country))
	if err != nil || !phoneShape.MatchString(text) ||
		phonenumbers.IsPossibleNumberWithReason(number) != phonenumbers.IS_POSSIBLE {
		return Phone{}, validation.New(validation.NotAPhone, "value", text)
	}
	if phonenumbers.IsValidNumber(number) {
		return Phone{
			phonenumbers.Format(number, phonenumbers.INTERNATIONAL),
			phonenumbers.Format(number, phonenumbers.E164),
			true,
		}, nil
	}
	if strings.HasPrefix(text, "+") { // the library would drop a placeholder's leading zero
		return Phone{Display: text, E164: "+" + notDigit.ReplaceAllString(text, "")}, nil
	}
	return Phone{Display: text, E164: phonenumbers.Format(number, phonenumbers.E164)}, nil
}

// Country is a two-letter code such as IN.
type Country string

// UnmarshalText reads the code.
func (c *Country) UnmarshalText(text []byte) error {
	code := strings.ToUpper(string(text))
	if phonenumbers.GetCountryCodeForRegion(code) == 0 {
		return validation.New(validation.NotACountry, "value", text)
	}
	*c = Country(code)
	return nil
}

// Email is a bare address.
type Email string

// MailtoLink is the link that writes to the address.
func (e Email) MailtoLink() string { return "mailto:" + url.PathEscape(string(e)) }

// UnmarshalText reads the address.
func (e *Email) UnmarshalText(text []byte) error {
	address, err := mail.ParseAddress(strings.TrimPrefix(invisible.Clean(string(text)), "mailto:"))
	if err != nil || !strings.Contains(address.Address[strings.LastIndex(address.Address, "@"):], ".") {
		return validation.New(validation.NotAnEmail, "value", text)
	}
	*e = Email(address.Address)
	return nil
}

// Link is a web address, a tel: or mailto: link, or a path on this site.
type Link string

var bareHost = regexp.MustCompile(`(?i)^[a-z0-9-]+(\.[a-z0-9-]+)*\.[a-z]{2,}(/|$)`)

// UnmarshalText reads the link, and adds the https:// that people leave out.
func (l *Link) UnmarshalText(text []byte) error {
	link := invisible.Clean(string(text))
	if bareHost.MatchString(link) {
		link = "https://" + link
	}
	u, err := url.Parse(link)
	if err == nil && !strings.ContainsAny(link, ` \`) {
		web := (u.Scheme == "https" || u.Scheme == "http") && strings.Contains(u.Hostname(), ".")
		contact := (u.Scheme == "tel" || u.Scheme == "mailto") && u.Opaque != ""
		local := strings.HasPrefix(link, "#") || strings.HasPrefix(link, "/") && !strings.HasPrefix(link, "//")
		if web || contact || local {
			*l = Link(link)
			return nil
		}
	}
	if strings.HasPrefix(strings.ToLower(link), "javascript:") {
		return validation.New(validation.ScriptLink, "value", text)
	}
	return validation.New(validation.NotALink, "value", text)
}
