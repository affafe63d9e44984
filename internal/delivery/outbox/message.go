package outbox

import (
	"time"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/telegram"
)

// Channel is a way to reach somebody. Each has a worker of its own.
type Channel string

// The channels.
const (
	Mail     Channel = "mail"
	Telegram Channel = "telegram"
)

// Recipient is a role, not an address: a try after the operator corrects the camp's inbox must use the new one.
type Recipient string

// The roles. There is no default.
const (
	Owner Recipient = "owner"
	Guest Recipient = "guest" // or anybody else at the one address that the message has
)

// UsefulFor is how long anything but a mail to the owner is tried. Later, it would only puzzle its reader.
const UsefulFor = 48 * time.Hour

// Message is something to tell somebody, until it has been told.
type Message struct {
	mail.Content
	Delivery

	ID        string // a UUID by which the provider knows a repeat; Add makes it
	Key       string // what it is about: a second message with the same key is not added
	Channel   Channel
	To        Recipient
	Guest     string // the address that a guest's message goes to, and that the owner's reply does
	Sender    string // the address that it is sent from, or "" for the camp's present one
	Reference string // of the record that it is erased with, or ""
	Kind      string
	After     string // the key of a message that must first be accepted or refused, or ""
	Created   time.Time
	Expires   time.Time // zero if it is never too late
	Awaited   bool      // somebody is waiting for it, so it goes ahead of the backlog
	Button    telegram.Button

	inDoubt bool // the provider may have taken it without our knowing
}

// State is where a message stands. A mail to the owner is never given up.
type State string

// The states of a message.
const (
	Pending       State = "pending"       // not tried yet, or the provider was unavailable
	Refused       State = "refused"       // the provider would not take this message; we keep trying
	Held          State = "held"          // to go inside another message, and sent when that is
	Sent          State = "sent"          // the provider took it
	Undeliverable State = "undeliverable" // the guest's address was refused
	Withheld      State = "withheld"      // over a cap; Cause says which
	Dropped       State = "dropped"       // too late to be of use
	None          State = "none"          // there is no such message
)

// Delivery is the progress of one message.
type Delivery struct {
	State    State     `json:"state"`
	Attempts int       `json:"attempts"`
	Next     time.Time `json:"next_try,omitzero"` // zero when no try is planned
	Cause    string    `json:"cause,omitempty"`
}

// DueNow is the delivery of a message that should go at once.
func DueNow(now time.Time) Delivery { return Delivery{State: Pending, Next: now} }

// IsBeingTried reports whether a try is under way, or would be but for the messages ahead.
func (d Delivery) IsBeingTried(now time.Time) bool { return !d.Next.IsZero() && !d.Next.After(now) }
