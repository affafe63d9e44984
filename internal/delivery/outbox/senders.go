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
	// Addresses is called before each attempt, because an edit to the site can change the addresses.
	Addresses func() (from mail.Address, inbox []string)
	// ReplyTo returns the address to which a guest's answer goes. If it is nil, answers go to the sender.
	ReplyTo func() string
	// Copies returns the addresses that get notices and digests besides the inbox. It may be nil.
	Copies func() []string
}

// Send implements Sender.
func (s MailSender) Send(ctx context.Context, m Message) error {
	recipients := s.recipients(m)
	if recipients == nil {
		return fmt.Errorf("no address is known for the recipient %q", m.To)
	}
	return s.Sender.Send(ctx, mail.Message{
		Content: m.Content,
		ID:      m.ID,
		Label:   fileLabel(m),
		Date:    m.Created,
		From:    s.from(m),
		To:      recipients,
		ReplyTo: s.replyTo(m),
	})
}

// fileLabel names the file that a mail is written to when no provider is set. Only the key of an enquiry's mail is
// sure to be a valid file name.
func fileLabel(m Message) string {
	if m.Reference == "" {
		return m.Kind + "-" + m.ID
	}
	return m.Key
}

func (s MailSender) from(m Message) mail.Address {
	from, _ := s.Addresses()
	// A security alert is about a change that may have changed the sender too. The provider may refuse either the
	// address from before the change or the one from after it, so the attempts use the two in turn.
	if m.Sender != "" && m.Attempts%2 == 0 {
		from.Address = m.Sender
	}
	return from
}

func (s MailSender) replyTo(m Message) string {
	switch {
	case m.To == Owner:
		return mail.ToASCII(m.GuestAddress)
	case m.Kind == SecurityAlert:
		return "" // The camp's address may be the very thing that was changed.
	case s.ReplyTo == nil:
		return ""
	default:
		return s.ReplyTo()
	}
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
		return []string{mail.ToASCII(m.GuestAddress)}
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
	text := strings.TrimSpace(m.Subject + "\n\n" + m.Text)
	return s.Bot.Send(ctx, telegram.Message{Text: text, Button: m.Button})
}
