package intake

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
)

// addEnquiry stores a submission with its messages: as a new enquiry, or as the correction of one.
func (in *Intake) addEnquiry(
	ctx context.Context,
	tx store.Querier,
	s Submission,
	sender clientHistory,
	now time.Time,
) (enquiry.Enquiry, error) {
	e, isCorrection, err := enquiryFor(ctx, tx, s, now)
	if err != nil {
		return e, err
	}
	e.Language = string(s.Site.Camp.Language)
	e.IdentifyTent(s.Site)
	e.Estimate = enquiry.Quotes(e.PriceTents(s.Site, s.Site.Today(now)))
	e.FromInbox = in.config.FromInbox != nil && in.config.FromInbox(s.Site)
	if e.Notice, err = in.decideNotice(ctx, tx, sender, now); err != nil {
		return e, err
	}
	if e.Acknowledgement, err = in.decideAcknowledgement(ctx, tx, sender, e.Email, now); err != nil {
		return e, err
	}
	e.SetFlags(s.Site)
	messages, err := in.writeMessages(e, s.Writer, now)
	if err != nil {
		return e, err
	}
	write := enquiry.Insert
	if isCorrection {
		write = enquiry.Replace
	}
	if err := write(ctx, tx, e); err != nil {
		return e, err
	}
	return e, addMessages(ctx, tx, messages...)
}

// enquiryFor returns the enquiry that a submission corrects, with the new fields, or else a new one.
// Only an enquiry whose address was refused can be corrected, only under the same name, and only within a day.
func enquiryFor(
	ctx context.Context,
	tx store.Querier,
	s Submission,
	now time.Time,
) (e enquiry.Enquiry, isCorrection bool, err error) {
	refused, err := enquiry.Get(ctx, tx, s.Corrects)
	if err != nil && !errors.Is(err, enquiry.ErrNotFound) {
		return e, false, err
	}
	isCorrectable := err == nil && refused.Acknowledgement.State == outbox.Undeliverable &&
		now.Sub(refused.Received) < day
	isSameGuest := isCorrectable && strings.EqualFold(refused.Name, s.Fields.Name)

	var formerEmails []string
	if isSameGuest {
		formerEmails = slices.DeleteFunc(
			refused.Emails(),
			func(address string) bool { return address == s.Fields.Email },
		)
	}
	if isSameGuest && !s.Fields.OmitsPartOf(refused.Fields) {
		e = refused
		e.Fields = s.Fields
		e.Source = refused.Source
		e.FormerEmails = formerEmails
		e.TentID = ""
		return e, true, nil
	}
	// Nothing that a guest wrote may be lost, so both enquiries stay. They share an address, and are erased together.
	e = enquiry.New(s.Fields, now)
	e.FormerEmails = formerEmails
	e.Follows, err = enquiry.FirstReferenceSince(ctx, tx, e.Email, s.Earlier, now.Add(-day))
	return e, false, err
}

func addMessages(ctx context.Context, tx store.Querier, messages ...outbox.Message) error {
	for _, m := range messages {
		// A full disk ends the transaction, so nothing may run after a failure.
		if err := outbox.Add(ctx, tx, m); err != nil {
			return err
		}
	}
	return nil
}

func (in *Intake) writeMessages(e enquiry.Enquiry, writer Writer, now time.Time) (messages []outbox.Message, err error) {
	notice := newMessage(e, enquiry.KindNotice, outbox.Owner, e.Notice, now)
	thanks := newMessage(e, enquiry.KindAcknowledgement, outbox.Guest, e.Acknowledgement, now)
	thanks.After, thanks.Expires = notice.Key, now.Add(outbox.UsefulFor)
	if thanks.State != outbox.Withheld {
		thanks.Content, err = writer.Acknowledgement(e)
	}
	if notice.State == outbox.Held || err != nil {
		return []outbox.Message{notice, thanks}, err
	}
	notice.Content, err = writer.Notice(e)
	messages = []outbox.Message{notice, thanks}
	if in.config.Outbox.HasChannel(outbox.Telegram) {
		m, words := newMessage(e, enquiry.KindTelegramNotice, outbox.Owner, e.Notice, now), writer.TelegramNotice(e)
		m.Channel, m.Text, m.Button, m.Expires = outbox.Telegram, words.Text, words.Button, now.Add(outbox.UsefulFor)
		messages = append(messages, m)
	}
	return messages, err
}

func newMessage(
	e enquiry.Enquiry,
	kind string,
	to outbox.Recipient,
	delivery outbox.Delivery,
	now time.Time,
) outbox.Message {
	return outbox.Message{
		Key: e.Reference + "-" + kind, Channel: outbox.Mail, To: to, Guest: e.Email,
		Reference: e.Reference, Kind: kind, Created: now, Delivery: delivery, Awaited: true,
	}
}
