package outbox

import (
	"time"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/telegram"
)

// Channel is a way to reach somebody. Each channel has a worker of its own.
type Channel string

// These are the channels.
const (
	Mail     Channel = "mail"
	Telegram Channel = "telegram"
)

// Recipient says who gets a message. It is a role and not an address, so that a retry uses the new address after the
// operator has corrected the camp's inbox.
type Recipient string

// These are the recipients. There is no default: the database refuses a message that has none.
const (
	// Owner is the camp's inbox, or the owner's chat on Telegram.
	Owner Recipient = "owner"
	// Guest is the one address in Message.GuestAddress. That is a guest's, except in a security alert.
	Guest Recipient = "guest"
)

// UsefulFor is how long an acknowledgement or a Telegram message is retried. If it arrived later, it would only puzzle
// its reader. Mails to the owner never expire.
const UsefulFor = 48 * time.Hour

// Message is one mail or Telegram message, together with the progress of sending it.
type Message struct {
	mail.Content
	Delivery

	// ID is a UUID by which the provider recognises a repeated attempt. Add creates it.
	ID string
	// Key says what the message is about. Add ignores a second message with the same key.
	Key     string
	Channel Channel
	To      Recipient
	// GuestAddress is the guest's address. A message to the guest goes there, and a mail to the owner has it as Reply-To.
	GuestAddress string
	// Sender is the address from which the mail is sent. If it is empty, the camp's current address is used.
	Sender string
	// Reference names the enquiry with which the message is erased. It may be empty.
	Reference string
	// Kind is a word such as "notice" or "alert". The daily limits count mails by kind, and the log shows it.
	Kind string
	// AfterKey is the key of another message, or empty. This message is not sent while the other one is pending.
	AfterKey string
	Created  time.Time
	// Expires is the time after which the message is dropped. If it is zero, the message never expires.
	Expires time.Time
	// Awaited is true if somebody is waiting for the message, which then goes ahead of the backlog.
	Awaited bool
	Button  telegram.Button

	// inDoubt is true if the provider may have taken the message under its ID, without our having seen the answer.
	inDoubt bool
}

func (m Message) hasExpired(now time.Time) bool { return !m.Expires.IsZero() && now.After(m.Expires) }

// State says how far the sending of a message has come. The outbox never gives up on a mail to the owner.
type State string

// These are the states of a message. They are stored in the database, and shown in the log.
const (
	// Pending means that there has been no attempt yet, or that the provider was unavailable. The message is retried.
	Pending State = "pending"
	// Refused means that the provider works, but would not take this message. The message is retried.
	Refused State = "refused"
	// Held means that the message waits to go inside a digest. It becomes Sent when that digest is sent.
	Held State = "held"
	// Sent means that the provider has taken the message.
	Sent State = "sent"
	// Undeliverable means that the provider has refused the guest's address for good.
	Undeliverable State = "undeliverable"
	// Withheld means that the message was over a daily limit, and is never sent. Delivery.Cause names the limit.
	Withheld State = "withheld"
	// Dropped means that the message expired before it could be sent.
	Dropped State = "dropped"
	// None means that there is no such message.
	None State = "none"
)

// Delivery is the progress of one message.
type Delivery struct {
	State    State     `json:"state"`
	Attempts int       `json:"attempts"`
	Next     time.Time `json:"next_try,omitzero"` // It is zero if no further attempt is planned.
	Cause    string    `json:"cause,omitempty"`   // It says why the message has not been sent, or not to everybody.
}

// DueNow returns the Delivery of a new message that should be sent at once.
func DueNow(now time.Time) Delivery { return Delivery{State: Pending, Next: now} }

// IsDue reports whether the message is due. An attempt is then under way, or waits only for other messages.
func (d Delivery) IsDue(now time.Time) bool { return !d.Next.IsZero() && !d.Next.After(now) }
