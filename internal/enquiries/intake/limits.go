package intake

import (
	"context"
	"time"

	"camp/internal/delivery/limits"
	"camp/internal/delivery/outbox"
	"camp/internal/enquiries/enquiry"
	"camp/internal/storage/store"
)

// This file has every rule that refuses an enquiry because of a limit, holds its notice or withholds its
// acknowledgement. The numbers are in package limits. A "day" is the last 24 hours, not a day of the calendar.

const day = limits.Day

// limitsClients reports whether clients have limits of their own. The operator turns those limits off with
// ENQUIRIES_PER_HOUR=0 where client addresses mean nothing, for example behind an unknown proxy.
func (in *Intake) limitsClients() bool { return in.config.PerHour > 0 }

// isOverHourlyLimit reports whether the client's next enquiry must be refused. A refused enquiry is not stored.
func (in *Intake) isOverHourlyLimit(history clientHistory, now time.Time) bool {
	return in.limitsClients() && history.countEnquiriesInLastHour(now) >= in.config.PerHour
}

// These are the causes of a held notice. The cause is stored with the message, and is in the log line "notice held".
const (
	causeClientNotices = "the daily limit of single notices for one IP address was reached, so this one goes in a digest"
	causeDailyNotices  = "the daily limit of single notices (NOTICES_PER_DAY) was reached, so this one goes in a digest"
)

func heldBecause(cause string) outbox.Delivery {
	return outbox.Delivery{State: outbox.Held, Cause: cause}
}

// decideNotice decides whether the notice of a new enquiry goes at once, or is held. A held notice is not lost:
// the enquiry goes to the camp in the next digest. A notice is held for one of these reasons:
//
//  1. causeClientNotices: the client has had limits.NoticesPerClient notices in the last day.
//  2. causeDailyNotices: the notice would exceed NOTICES_PER_DAY, in which each recipient counts. The last part of
//     that limit is kept for first enquiries, so a client who has already written in the last day reaches it earlier.
//
// With NOTICES_PER_DAY=0, no notice is held.
func (in *Intake) decideNotice(
	ctx context.Context,
	tx store.Querier,
	history clientHistory,
	now time.Time,
) (outbox.Delivery, error) {
	if in.config.PerDay == 0 {
		return outbox.DueNow(now), nil
	}
	since := now.Add(-day)

	if in.limitsClients() && history.countNoticesAfter(since) >= limits.NoticesPerClient {
		return heldBecause(causeClientNotices), nil
	}

	dailyLimit := in.config.PerDay
	if in.limitsClients() && history.hasWrittenAfter(since) {
		dailyLimit -= limits.NoticesForFirstEnquiries(in.config.PerDay)
	}
	recipients := in.config.Outbox.RecipientCount(outbox.Owner, enquiry.KindNotice)
	used, err := outbox.CountRecipients(ctx, tx, enquiry.KindNotice, since, recipients)
	if err != nil {
		return outbox.Delivery{}, err
	}
	if used+recipients > dailyLimit {
		return heldBecause(causeDailyNotices), nil
	}
	return outbox.DueNow(now), nil
}

// These are the causes of a withheld acknowledgement. The cause is stored with the message, and is in the log line
// "acknowledgement withheld".
const (
	causeClientLimit  = "the daily limit of acknowledgements for one IP address was reached"
	causeDailyLimit   = "the daily limit of acknowledgements for all guests was reached"
	causeMailboxLimit = "the daily limit of acknowledgements to one mailbox was reached"
)

// decideAcknowledgement decides whether the acknowledgement of a new enquiry goes at once, or is withheld. A withheld
// acknowledgement is never sent. The first of these reasons that applies becomes its cause:
//
//  1. causeClientLimit: the client has had limits.AcknowledgementsPerClient in the last day.
//  2. causeDailyLimit: all guests together have had limits.Acknowledgements in the last day. The last part of that
//     limit is kept for first enquiries, so a client who has already written in the last day reaches it earlier.
//  3. causeMailboxLimit: the guest's mailbox has had limits.AcknowledgementsPerMailbox in the last day.
//
// Acknowledgements that are still waiting in the outbox count too.
func (in *Intake) decideAcknowledgement(
	ctx context.Context,
	tx store.Querier,
	history clientHistory,
	address string,
	now time.Time,
) (outbox.Delivery, error) {
	since := now.Add(-day)

	if in.limitsClients() && history.countAcknowledgementsAfter(since) >= limits.AcknowledgementsPerClient {
		return withheldBecause(causeClientLimit), nil
	}

	dailyLimit := limits.Acknowledgements
	if in.limitsClients() && history.hasWrittenAfter(since) {
		dailyLimit -= limits.AcknowledgementsForFirstEnquiries
	}
	const recipients = 1
	used, err := outbox.CountRecipients(ctx, tx, enquiry.KindAcknowledgement, since, recipients)
	if err != nil {
		return outbox.Delivery{}, err
	}
	if used >= dailyLimit {
		return withheldBecause(causeDailyLimit), nil
	}

	usedByMailbox, err := enquiry.CountAcknowledgements(ctx, tx, address, since)
	if err != nil {
		return outbox.Delivery{}, err
	}
	if usedByMailbox >= limits.AcknowledgementsPerMailbox {
		return withheldBecause(causeMailboxLimit), nil
	}
	return outbox.DueNow(now), nil
}

func withheldBecause(cause string) outbox.Delivery {
	return outbox.Delivery{State: outbox.Withheld, Cause: cause}
}
