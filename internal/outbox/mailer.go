package outbox

import (
	"context"
	"fmt"

	"camp/internal/mail"
)

// Mailer is the Sender of the Mail channel.
type Mailer struct {
	Sender mail.Sender
	// Addresses is asked before each try, because an edit to the site can change them.
	Addresses func() (from mail.Address, inbox []string)
}

// Send implements Sender.
func (s Mailer) Send(ctx context.Context, m Message) error {
	from, inbox := s.Addresses()
	letter := mail.Message{Content: m.Content, ID: m.ID, Label: m.Key, Date: m.Created, From: from}
	if m.Reference == "" {
		letter.Label = m.Kind + "-" + m.ID // a key need not be fit to name a file
	}
	switch m.To {
	case Owner:
		letter.To, letter.ReplyTo = inbox, mail.ASCII(m.Guest)
	case Guest:
		letter.To = []string{mail.ASCII(m.Guest)}
	default:
		return fmt.Errorf("no address is known for the recipient %q", m.To)
	}
	return s.Sender.Send(ctx, letter)
}
