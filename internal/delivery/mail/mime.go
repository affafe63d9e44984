package mail

import (
	"bytes"
	"fmt"
	"strings"

	gomail "github.com/wneessen/go-mail"
)

// encode returns the message in MIME form, as SMTP and .eml files carry it.
func (m Message) encode() ([]byte, error) {
	msg := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	// net/mail does not escape a backslash in a name that it encodes, which makes the header unreadable.
	name := strings.ReplaceAll(oneLine(m.From.Name), `\`, "/")
	msg.FromMailAddress(&Address{Name: name, Address: m.From.Address})
	to := make([]*Address, len(m.To))
	for i, address := range m.To {
		to[i] = &Address{Address: address}
	}
	msg.ToMailAddress(to...)
	if m.ReplyTo != "" {
		msg.ReplyToMailAddress(&Address{Address: m.ReplyTo})
	}
	msg.Subject(oneLine(m.Subject))
	msg.SetDateWithValue(m.Date)
	// Inboxes that drop repeats recognise them by this ID.
	msg.SetMessageIDWithValue(m.ID + "@" + m.senderDomain())
	msg.SetGenHeader("Auto-Submitted", "auto-generated")
	msg.SetBodyString(gomail.TypeTextPlain, m.Text)
	msg.AddAlternativeString(gomail.TypeTextHTML, m.HTML)

	var out bytes.Buffer
	if _, err := msg.WriteTo(&out); err != nil {
		return nil, fmt.Errorf("encode the mail: %w", err)
	}
	return out.Bytes(), nil
}

func (m Message) senderDomain() string {
	return m.From.Address[strings.LastIndex(m.From.Address, "@")+1:]
}
