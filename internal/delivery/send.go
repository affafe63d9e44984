package delivery

import (
	"context"
	"time"

	"github.com/google/uuid"

	"camp/content"
	"camp/internal/delivery/mail"
	"camp/internal/delivery/outbox"
)

// OutboxSender returns the sender for the outbox's mail channel. It looks up the addresses at each attempt, so a mail
// that is retried goes to the corrected address.
func (r Routing) OutboxSender(site func() *content.Site) outbox.MailSender {
	return outbox.MailSender{
		Sender: r.Provider,
		Addresses: func() (mail.Address, []string) {
			current := site()
			return r.From(current), r.Inbox(current)
		},
		ReplyTo: func() string { return r.ReplyTo(site()) },
		Copies:  func() []string { return r.Copies(site()) },
	}
}

// SendSignInCode mails a code to an editor. The mail does not pass through the outbox, because a code must not
// be stored as plain text, and the editor must be able to sign in while the database is failing.
func (r Routing) SendSignInCode(ctx context.Context, site *content.Site, editor string, text mail.Content) error {
	return r.sendNow(ctx, site, mail.Message{
		Content: text,
		Label:   "sign-in-" + uuid.NewString(),
		To:      []string{mail.ToASCII(editor)},
	})
}

// SendTest sends the mail of `camp mail-test` to the inbox.
func (r Routing) SendTest(ctx context.Context, site *content.Site, text mail.Content) error {
	return r.sendNow(ctx, site, mail.Message{Content: text, Label: "test", To: r.Inbox(site)})
}

// sendNow makes one attempt, and does not retry.
func (r Routing) sendNow(ctx context.Context, site *content.Site, message mail.Message) error {
	ctx, cancel := mail.WithSendTimeout(ctx, nil)
	defer cancel()
	message.ID = uuid.NewString()
	message.Date = time.Now()
	message.From = r.From(site)
	return r.Provider.Send(ctx, message)
}
