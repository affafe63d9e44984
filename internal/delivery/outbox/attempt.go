package outbox

// This file has one attempt to send a message, and decides what follows from its result.

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/google/uuid"

	"camp/internal/delivery/mail"
)

const (
	firstBackoff = 4 * time.Second

	// maxBackoff is under the 15 minutes for which Brevo is sure to remember an idempotency key.
	maxBackoff = 10 * time.Minute
)

// attemptSend makes one attempt, and returns nil if it has succeeded. For onHandOver, see mail.WithSendTimeout.
func attemptSend(ctx context.Context, sender Sender, m Message, onHandOver func()) *mail.Error {
	ctx, cancel := mail.WithSendTimeout(ctx, onHandOver)
	defer cancel()
	err := sender.Send(ctx, m)
	if err == nil {
		return nil
	}
	if failure, ok := errors.AsType[*mail.Error](err); ok {
		return failure
	}
	return &mail.Error{Kind: mail.Unavailable, Cause: err.Error()}
}

// applyResult returns the message as it is after an attempt. The failure is nil if the attempt has succeeded.
func applyResult(due dueMessage, failure *mail.Error, now time.Time) Message {
	m := due.Message
	m.Delivery = Delivery{State: Sent, Attempts: due.Attempts + 1}
	if failure == nil {
		return m
	}

	m.State = stateAfterFailure(due, failure)
	m.Cause = failure.Error()
	if !hasFinalAnswer(m.State) {
		m.Next = now.Add(backoff(due.Attempts))
	}

	// The provider ignores a message whose ID it has seen. So the ID stays while the provider may have the message,
	// and is replaced after a clear refusal.
	switch {
	case !failure.NeedsNewID:
		m.inDoubt = true
	case failure.RetryAfter > 0 && m.inDoubt:
		// A request to wait says nothing about the earlier attempt, which may have succeeded. Only the same ID keeps
		// the message from arriving twice.
	default:
		m.ID = uuid.NewString()
		m.inDoubt = false
	}
	return m
}

// stateAfterFailure decides whether a message is retried. A mail to the owner always is, because the operator can fix
// whatever was refused.
func stateAfterFailure(due dueMessage, failure *mail.Error) State {
	switch failure.Kind {
	case mail.Partial:
		return Sent
	case mail.Unavailable:
		return Pending
	case mail.BadRecipient:
		// While the previous message is not sent either, the cause may be our settings and not the guest's address.
		canBlameAddress := due.previousState == Sent || due.previousState == None
		if due.To == Guest && canBlameAddress {
			return Undeliverable
		}
		return Refused
	default:
		return Refused
	}
}

// backoff returns how long to wait before the next attempt. The limit doubles with each attempt, up to maxBackoff, and
// the result is a random time between half the limit and the limit.
func backoff(earlierAttempts int) time.Duration {
	doublings := min(earlierAttempts, 16) // Many more would overflow.
	limit := min(firstBackoff<<doublings, maxBackoff)
	return limit/2 + rand.N(limit/2)
}

// logAttempt writes the log line for one attempt. Its message is the channel and the new state: "mail sent",
// "mail pending", "mail refused", "mail undeliverable" or "mail dropped", and the same with "telegram".
// Operators search for these messages and keys, and docs/enquiries.md describes them.
func logAttempt(log *slog.Logger, m Message) {
	channel := string(m.Channel)
	message := channel + " " + string(m.State)
	log = log.With("reference", m.Reference, channel, m.Kind, "attempts", m.Attempts)
	if m.Cause == "" {
		log.Info(message)
		return
	}
	log.Warn(message, "cause", m.Cause)
}
