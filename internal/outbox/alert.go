package outbox

import (
	"context"

	"camp/internal/mail"
	"camp/internal/store"
)

// Alert is the kind of a message that tells the owner about the site itself.
const Alert = "alert"

// Tell sends the owner plain text through every channel, unless something with that key has been told before.
func (o *Outbox) Tell(ctx context.Context, key, subject, text string) error {
	defer o.Wake()
	now := o.config.Now()
	return o.config.DB.Transaction(ctx, func(tx store.Querier) error {
		for _, w := range o.workers {
			err := Add(ctx, tx, Message{
				Key: Alert + "-" + string(w.channel) + "-" + key, Channel: w.channel, To: Owner, Kind: Alert,
				Created: now, Delivery: Due(now), Content: mail.Plain(subject, text),
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
}
