package outbox

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/google/uuid"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/telegram"
	"camp/internal/storage/store"
)

// These are the kinds of message that are about the site itself, and not about an enquiry.
const (
	Alert         = "alert"
	SecurityAlert = "security-alert" // It goes to a stated address, because the inbox may have been changed.
)

func (o *Outbox) newAlert(channel Channel, key, subject, text string) Message {
	now := o.config.Now()
	m := Message{
		Key:      Alert + "-" + string(channel) + "-" + key,
		Channel:  channel,
		To:       Owner,
		Kind:     Alert,
		Created:  now,
		Delivery: DueNow(now),
		Content:  mail.PlainContent(subject, text),
	}
	if channel == Telegram {
		m.Expires = now.Add(UsefulFor)
	}
	return m
}

// alertMessages returns one message, or several if the text is too long for Telegram.
func (o *Outbox) alertMessages(channel Channel, key, subject, text string) []Message {
	if channel != Telegram {
		return []Message{o.newAlert(channel, key, subject, text)}
	}
	parts := telegram.Split(text)
	messages := []Message{o.newAlert(channel, key, subject, parts[0])}
	for i, part := range parts[1:] {
		messages = append(messages, o.newAlert(channel, fmt.Sprintf("%s-part-%d", key, i+2), subject, part))
	}
	return messages
}

// QueueAlert queues plain text for the owner on every channel except skippedChannel, which may be empty. It does
// nothing if an alert with the same key has been queued before.
func (o *Outbox) QueueAlert(ctx context.Context, skippedChannel Channel, key, subject, text string) error {
	defer o.Wake()
	return o.config.DB.Transaction(ctx, func(tx store.Querier) error {
		for channel := range o.config.Senders {
			if channel == skippedChannel {
				continue
			}
			for _, m := range o.alertMessages(channel, key, subject, text) {
				if err := Add(ctx, tx, m); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// QueueSecurityAlert queues a mail from one stated address to another. It does nothing if a message with the same key
// has been queued before.
func (o *Outbox) QueueSecurityAlert(ctx context.Context, key, from, to string, text mail.Content) error {
	defer o.Wake()
	now := o.config.Now()
	return Add(ctx, o.config.DB, Message{
		Key:          key,
		Channel:      Mail,
		To:           Guest,
		GuestAddress: to,
		Sender:       from,
		Kind:         SecurityAlert,
		Created:      now,
		Delivery:     DueNow(now),
		Awaited:      true,
		Content:      text,
	})
}

// SendUnstored takes the place of QueueAlert when the database cannot be used. It sends the alert on every channel, and
// returns when all of them have taken it or when ctx ends.
func (o *Outbox) SendUnstored(ctx context.Context, subject, text string) {
	var sends sync.WaitGroup
	for channel, sender := range o.config.Senders {
		sends.Go(func() {
			m := o.newAlert(channel, "", subject, text)
			m.ID = uuid.NewString()
			o.retryUntilSent(ctx, sender, m)
		})
	}
	sends.Wait()
}

// retryUntilSent sends a message that is only in memory, with the same waits and log lines as a worker.
func (o *Outbox) retryUntilSent(ctx context.Context, sender Sender, m Message) {
	for ctx.Err() == nil {
		failure := attemptSend(ctx, sender, m, nil)
		m = applyResult(dueMessage{Message: m, previousState: None}, failure, time.Now())
		logAttempt(o.config.Log, m)
		if m.State == Sent {
			return
		}
		select {
		case <-time.After(time.Until(m.Next)):
		case <-ctx.Done():
		}
	}
}
