package outbox

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"camp/internal/storage/store"
)

// overdueAfter is how long a message to the owner may stay unsent before its channel counts as having an outage.
const overdueAfter = 15 * time.Minute

// ErrUnreadable is wrapped in the error of Health and ChannelHealth if they cannot read the database.
var ErrUnreadable = errors.New("the enquiry store cannot be read")

// Health returns an error that explains why messages are not reaching the owner, or nil if they are. The error's text
// may be shown in public.
func (o *Outbox) Health(ctx context.Context) error {
	if err := o.ChannelHealth(ctx, Mail); err != nil {
		return err
	}
	return o.ChannelHealth(ctx, Telegram)
}

// ChannelHealth is Health for one channel.
func (o *Outbox) ChannelHealth(ctx context.Context, channel Channel) error {
	if !o.HasChannel(channel) {
		return nil
	}
	oldest, err := oldestUnsent(ctx, o.config.DB, channel)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrUnreadable, err)
	}
	if oldest.Created.IsZero() {
		return nil
	}
	age := o.config.Now().Sub(oldest.Created)
	if age < overdueAfter {
		return nil
	}
	what := describeMessage(channel, oldest.Kind)
	cause := cmp.Or(oldest.Cause, "no try has been recorded")
	return fmt.Errorf("%s has been undelivered for %d minutes: %s", what, int(age.Minutes()), cause)
}

func describeMessage(channel Channel, kind string) string {
	switch {
	case channel == Telegram:
		return "a Telegram message"
	case kind == Alert:
		return "a mail to the owner"
	default:
		return "an enquiry's notice"
	}
}

// oldestUnsent returns the kind, the creation time and the cause of the message to the owner that has waited longest on
// a channel. It returns the zero Message if none is waiting.
func oldestUnsent(ctx context.Context, db store.Querier, channel Channel) (Message, error) {
	const query = `SELECT kind, created_at, cause FROM messages
		WHERE channel = ? AND recipient = 'owner' AND next_at IS NOT NULL ORDER BY created_at LIMIT 1`
	var m Message
	err := db.QueryRowContext(ctx, query, channel).Scan(&m.Kind, (*store.Time)(&m.Created), &m.Cause)
	if errors.Is(err, sql.ErrNoRows) {
		return Message{}, nil
	}
	return m, err
}
