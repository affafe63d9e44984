package intake

import (
	"context"
	"time"

	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
)

// writeMessages returns an enquiry's notice and acknowledgement, and its notice for Telegram if that is set up.
// A held notice and a withheld acknowledgement get no text. They are stored all the same, to record their state.
func (in *Intake) writeMessages(e enquiry.Enquiry, writer Writer, now time.Time) ([]outbox.Message, error) {
	notice := newMessage(e, enquiry.KindNotice, outbox.Owner, e.Notice, now)
	acknowledgement := newMessage(e, enquiry.KindAcknowledgement, outbox.Guest, e.Acknowledgement, now)
	acknowledgement.AfterKey = notice.Key
	acknowledgement.Expires = now.Add(outbox.UsefulFor)

	var err error
	if acknowledgement.State != outbox.Withheld {
		acknowledgement.Content, err = writer.Acknowledgement(e)
		if err != nil {
			return nil, err
		}
	}
	if notice.State == outbox.Held {
		// Telegram gets only the number of held enquiries, from Jobs.announceHeldEnquiries.
		return []outbox.Message{notice, acknowledgement}, nil
	}
	notice.Content, err = writer.Notice(e)
	if err != nil {
		return nil, err
	}
	messages := []outbox.Message{notice, acknowledgement}
	if in.config.Outbox.HasChannel(outbox.Telegram) {
		messages = append(messages, writeTelegramNotice(e, writer, now))
	}
	return messages, nil
}

func writeTelegramNotice(e enquiry.Enquiry, writer Writer, now time.Time) outbox.Message {
	written := writer.TelegramNotice(e)
	message := newMessage(e, enquiry.KindTelegramNotice, outbox.Owner, e.Notice, now)
	message.Channel = outbox.Telegram
	message.Text = written.Text
	message.Button = written.Button
	message.Expires = now.Add(outbox.UsefulFor)
	return message
}

// newMessage returns a mail about an enquiry, without its text.
func newMessage(
	e enquiry.Enquiry,
	kind string,
	to outbox.Recipient,
	delivery outbox.Delivery,
	now time.Time,
) outbox.Message {
	return outbox.Message{
		Key:          messageKey(e.Reference, kind),
		Channel:      outbox.Mail,
		To:           to,
		GuestAddress: e.Email,
		Reference:    e.Reference,
		Kind:         kind,
		Created:      now,
		Delivery:     delivery,
		Awaited:      true,
	}
}

// messageKey identifies one message of an enquiry in the outbox.
func messageKey(reference, kind string) string { return reference + "-" + kind }

// addMessages puts messages in the outbox. It must stop at the first failure: a full disk ends the transaction,
// so a later statement would run outside the transaction.
func addMessages(ctx context.Context, tx store.Querier, messages []outbox.Message) error {
	for _, message := range messages {
		if err := outbox.Add(ctx, tx, message); err != nil {
			return err
		}
	}
	return nil
}
