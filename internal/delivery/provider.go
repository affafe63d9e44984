package delivery

import (
	"context"
	"time"

	"camp/internal/delivery/mail"
	"camp/internal/storage/disk"
)

// Provider is the service that takes the camp's mail. It implements mail.Sender.
type Provider struct {
	Sender   mail.Sender
	IsSet    bool       // It is true for Brevo and SMTP, and false while mails are only written to files.
	LastSent disk.Stamp // The editor's first screen shows when the provider last took a mail.
}

// Send sends a mail, and notes the time if a real provider has taken it.
func (p Provider) Send(ctx context.Context, message mail.Message) error {
	err := p.Sender.Send(ctx, message)
	if err == nil && p.IsSet {
		p.LastSent.Set()
	}
	return err
}

// BlockedAddresses lists those of the addresses to which the provider has stopped delivering.
// Only Brevo's API can say that, so the list is empty for every other provider.
func (p Provider) BlockedAddresses(ctx context.Context, addresses []string) ([]mail.BlockedAddress, error) {
	brevo, isBrevo := p.Sender.(*mail.Brevo)
	if !isBrevo {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	return brevo.BlockedAddresses(ctx, addresses)
}
