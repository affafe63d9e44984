package outbox

import (
	"context"
	"sync"
	"time"

	"github.com/google/uuid"

	"camp/internal/delivery/mail"
	"camp/internal/storage/store"
)

// The kinds of message that tell the owner about the site itself.
const (
	Alert         = "alert"
	SecurityAlert = "security-alert" // It goes to a stated address, because the inbox may have been changed.
)

func (o *Outbox) alert(channel Channel, key, subject, text string) Message {
	now := o.config.Now()
	m := Message{
		Key: Alert + "-" + string(channel) + "-" + key, Channel: channel, To: Owner, Kind: Alert,
		Created: now, Delivery: DueNow(now), Content: mail.PlainContent(subject, text),
	}
	if channel == Telegram {
		m.Expires = now.Add(UsefulFor)
	}
	return m
}

// QueueAlert sends the owner plain text through every channel but a broken one, unless something with that key has been told before.
func (o *Outbox) QueueAlert(ctx context.Context, broken Channel, key, subject, text string) error {
	defer o.Wake()
	return o.config.DB.Transaction(ctx, func(tx store.Querier) error {
		for channel := range o.config.Senders {
			if channel != broken {
				if err := Add(ctx, tx, o.alert(channel, key, subject, text)); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// QueueSecurityAlert sends a mail between two stated addresses, unless one with that key has been sent before.
func (o *Outbox) QueueSecurityAlert(ctx context.Context, key, from, to string, text mail.Content) error {
	defer o.Wake()
	now := o.config.Now()
	return Add(ctx, o.config.DB, Message{
		Key: key, Channel: Mail, To: Guest, Guest: to, Sender: from, Kind: SecurityAlert,
		Created: now, Delivery: DueNow(now), Awaited: true, Content: text,
	})
}

// SendUnstored is Tell for when the store cannot be used. It tries each channel until that takes the text or ctx ends.
func (o *Outbox) SendUnstored(ctx context.Context, subject, text string) {
	var channels sync.WaitGroup
	defer channels.Wait()
	for channel, sender := range o.config.Senders {
		channels.Go(func() {
			m := o.alert(channel, "", subject, text)
			m.ID = uuid.NewString()
			for ctx.Err() == nil {
				m = afterTry(m, None, try(ctx, sender, m, nil), time.Now())
				logTry(o.config.Log, m)
				if m.State == Sent {
					return
				}
				select {
				case <-time.After(time.Until(m.Next)):
				case <-ctx.Done():
				}
			}
		})
	}
}
