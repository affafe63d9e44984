package outbox

import (
	"context"
	"sync"
	"time"

	"github.com/google/uuid"

	"camp/internal/mail"
	"camp/internal/store"
)

// Alert is the kind of a message that tells the owner about the site itself.
const Alert = "alert"

// AlertsPerDay keeps a busy day of edits from using up the mail that enquiries need.
const AlertsPerDay = 40

func (o *Outbox) alert(channel Channel, key, subject, text string) Message {
	now := o.config.Now()
	m := Message{
		Key: Alert + "-" + string(channel) + "-" + key, Channel: channel, To: Owner, Kind: Alert,
		Created: now, Delivery: Due(now), Content: mail.Plain(subject, text),
	}
	if channel == Telegram {
		m.Expires = now.Add(UsefulFor)
	}
	return m
}

// Tell sends the owner plain text through every channel, unless something with that key has been told before.
func (o *Outbox) Tell(ctx context.Context, key, subject, text string) error {
	return o.TellExcept(ctx, "", key, subject, text)
}

// TellExcept is Tell for news of a channel that does not work.
func (o *Outbox) TellExcept(ctx context.Context, broken Channel, key, subject, text string) error {
	defer o.Wake()
	return o.config.DB.Transaction(ctx, func(tx store.Querier) error {
		for channel := range o.config.Senders {
			if channel != broken {
				if err := o.addAlert(ctx, tx, o.alert(channel, key, subject, text)); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func (o *Outbox) addAlert(ctx context.Context, tx store.Querier, m Message) error {
	if told, err := store.Texts(ctx, tx, `SELECT key FROM messages WHERE key = ?`, m.Key); err != nil || len(told) > 0 {
		return err
	}
	mailed, err := Spent(ctx, tx, Alert, m.Created.Add(-24*time.Hour), AlertsPerDay)
	if err != nil {
		return err
	}
	if m.Channel == Mail && mailed == AlertsPerDay {
		m.Delivery = Delivery{State: Withheld, Cause: "the day's cap on alerts was reached"}
		o.config.Log.Warn("alert withheld", "subject", m.Subject, "cause", m.Cause)
	}
	return Add(ctx, tx, m)
}

// Shout is Tell for when the store cannot be used. It tries each channel until that takes the text or ctx ends.
func (o *Outbox) Shout(ctx context.Context, subject, text string) {
	var channels sync.WaitGroup
	defer channels.Wait()
	for channel, sender := range o.config.Senders {
		channels.Go(func() {
			m := o.alert(channel, "", subject, text)
			m.ID = uuid.NewString()
			for ctx.Err() == nil {
				m = afterTry(m, None, try(ctx, sender, m), time.Now())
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
