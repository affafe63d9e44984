package outbox

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/telegram"
)

// MailSender is the Sender of the Mail channel.
type MailSender struct {
	Sender mail.Sender
	// Addresses is asked before each try, because an edit to the site can change them.
	Addresses func() (from mail.Address, inbox []string)
	// ReplyTo is where a guest's answer goes. Without it, that is the sender.
	ReplyTo func() string
	// Copies also get what the owner is told of enquiries. It may be nil.
	Copies func() []string
}

// Send implements Sender.
func (s MailSender) Send(ctx context.Context, m Message) error {
	from, _ := s.Addresses()
	// A security alert is about a change that may have changed the sender too. The provider may refuse the address from
	// before the change or the one from after it, so the tries take turns.
	if m.Sender != "" && m.Attempts%2 == 0 {
		from.Address = m.Sender
	}
	letter := mail.Message{Content: m.Content, ID: m.ID, Label: m.Key, Date: m.Created, From: from, To: s.recipients(m)}
	if m.Reference == "" {
		letter.Label = m.Kind + "-" + m.ID // a key need not be fit to name a file
	}
	switch {
	case letter.To == nil:
		return fmt.Errorf("no address is known for the recipient %q", m.To)
	case m.To == Owner:
		letter.ReplyTo = mail.ToASCII(m.Guest)
	case s.ReplyTo != nil && m.Kind != SecurityAlert: // The camp's address may be the very thing that was changed.
		letter.ReplyTo = s.ReplyTo()
	}
	return s.Sender.Send(ctx, letter)
}

func (s MailSender) recipients(m Message) []string {
	switch m.To {
	case Owner:
		_, inbox := s.Addresses()
		if s.Copies == nil || m.Kind == Alert {
			return inbox
		}
		return slices.Concat(inbox, s.Copies())
	case Guest:
		return []string{mail.ToASCII(m.Guest)}
	}
	return nil
}

// TelegramSender is the Sender of the Telegram channel.
type TelegramSender struct{ Bot *telegram.Bot }

// Send implements Sender.
func (s TelegramSender) Send(ctx context.Context, m Message) error {
	if m.To != Owner {
		return fmt.Errorf("no chat is known for the recipient %q", m.To)
	}
	return s.Bot.Send(ctx, telegram.Message{Text: strings.TrimSpace(m.Subject + "\n\n" + m.Text), Button: m.Button})
}
