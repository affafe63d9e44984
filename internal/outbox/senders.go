package outbox

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"camp/internal/mail"
	"camp/internal/push"
)

// Mailer is the Sender of the Mail channel.
type Mailer struct {
	Sender mail.Sender
	// Addresses is asked before each try, because an edit to the site can change them.
	Addresses func() (from mail.Address, inbox []string)
	// ReplyTo is where a guest's answer goes. Without it, that is the sender.
	ReplyTo func() string
	// Copies also get what the owner is told of enquiries. It may be nil.
	Copies func() []string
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
		if s.Copies != nil && m.Kind != Alert {
			letter.To = slices.Concat(inbox, s.Copies())
		}
	case Guest:
		letter.To = []string{mail.ASCII(m.Guest)}
		if s.ReplyTo != nil {
			letter.ReplyTo = s.ReplyTo()
		}
	default:
		return fmt.Errorf("no address is known for the recipient %q", m.To)
	}
	return s.Sender.Send(ctx, letter)
}

// Pusher is the Sender of the Telegram channel.
type Pusher struct{ Bot *push.Telegram }

// Send implements Sender.
func (s Pusher) Send(ctx context.Context, m Message) error {
	if m.To != Owner {
		return fmt.Errorf("no chat is known for the recipient %q", m.To)
	}
	return s.Bot.Send(ctx, push.Message{Text: strings.TrimSpace(m.Subject + "\n\n" + m.Text), Button: m.Button})
}
