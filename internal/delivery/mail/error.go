package mail

import (
	"errors"
	"regexp"
	"strings"
	"time"
)

// FailureKind says what a failed attempt means for this mail and for others. The outbox decides by it what to do next.
type FailureKind int

const (
	// Unavailable means that any other mail would have failed too, as with an outage, a wrong key or no credit.
	Unavailable FailureKind = iota
	// Refused means that the provider works but would not take this mail.
	Refused
	// BadRecipient means that the address was refused for good.
	BadRecipient
	// Partial means that the mail went out, but not to every recipient.
	Partial
)

// Error describes a failed attempt to send a message.
type Error struct {
	Kind  FailureKind
	Cause string
	// Advice says what the operator can do. It is empty if that is not known.
	Advice string
	// RetryAfter is how long the provider has asked us to wait before the next attempt.
	RetryAfter time.Duration
	// MayHaveGone is true if the provider may have taken the mail, although no confirmation arrived.
	MayHaveGone bool
	// NeedsNewID is true if the provider has clearly refused the mail. It may then ignore another attempt with the same
	// Message.ID as a repeat.
	NeedsNewID bool
}

func (e *Error) Error() string {
	if e.Advice == "" {
		return e.Cause
	}
	return e.Cause + "; " + e.Advice
}

// MayHaveGone reports whether the mail may arrive in spite of the error.
func MayHaveGone(err error) bool {
	failure, ok := errors.AsType[*Error](err)
	return ok && failure.MayHaveGone
}

const maxRedactedBytes = 300

var addressPattern = regexp.MustCompile(`[^\s<>]+@[^\s<>]+`)

// Redact makes a provider's text safe for the log and for /readyz. It removes the secret and all e-mail addresses, and
// returns one short line.
func Redact(text, secret string) string {
	if secret != "" {
		text = strings.ReplaceAll(text, secret, "[secret]")
	}
	text = guestPagePattern.ReplaceAllString(text, "stay/[token]")
	text = addressPattern.ReplaceAllString(text, "[address]")
	return truncate(oneLine(text), maxRedactedBytes)
}

// guestPagePattern matches the secret end of the address of a guest's own page, also inside another link. A provider
// that refuses a message may quote its links.
var guestPagePattern = regexp.MustCompile(`(?i)stay(?:\\?/|%(?:25)*2F)[0-9a-f]+`)
