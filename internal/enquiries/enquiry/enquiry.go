package enquiry

import (
	"crypto/rand"
	"strings"
	"time"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/outbox"
	"camp/internal/pricing/tariff"
)

// Enquiry is a stored form, with how far its mails have come.
type Enquiry struct {
	Reference string    `json:"reference"`
	Received  time.Time `json:"received"`
	Fields
	FormerEmails    []string        `json:"former_emails,omitempty"` // that were refused, and that the guest has corrected
	TentID          string          `json:"-"`
	Language        string          `json:"language,omitempty"` // of the page that it was sent from
	Estimate        []tariff.Quote  `json:"estimate,omitempty"` // as the guest saw it
	Follows         string          `json:"follows,omitempty"`  // the reference of the guest's first enquiry of the day
	Status          Status          `json:"status"`
	Note            string          `json:"note,omitempty"` // the owner's
	Notice          outbox.Delivery `json:"notice"`
	Acknowledgement outbox.Delivery `json:"acknowledgement"`

	// These are found when it arrives, for its notice, and are not stored.
	Flags     []Flag `json:"-"`
	FromInbox bool   `json:"-"` // the notice's sender is the inbox that reads it

	id int64
}

// The kinds of message about enquiries. The acknowledgement goes to the guest, and the others to the camp.
const (
	KindNotice          = "notice"
	KindAcknowledgement = "acknowledgement"
	KindTelegramNotice  = "push"
	KindDigest          = "digest"
)

// New returns an enquiry that has just arrived.
func New(f Fields, now time.Time) Enquiry {
	return Enquiry{Reference: newReference(), Received: now, Fields: f, Status: Waiting}
}

// newReference returns a code such as K7QM-3XPD that can be read out on the
// phone: it has no look-alike characters, and no vowels to spell words with.
func newReference() string {
	const alphabet = "23456789BCDFGHJKMNPQRSTVWXZ"
	code := make([]byte, 9)
	rand.Read(code)
	for i, b := range code {
		code[i] = alphabet[int(b)%len(alphabet)]
	}
	// A spreadsheet must not take it for a number or a date.
	const letters = "BCDFGHJKMNPQRSTVWXZ"
	code[0] = letters[int(code[0])%len(letters)]
	code[4] = '-'
	return string(code)
}

// mailboxOf folds the spellings that reach one inbox, so that they share a cap.
func mailboxOf(address string) string {
	local, domain, _ := strings.Cut(strings.ToLower(mail.ToASCII(address)), "@")
	local, _, _ = strings.Cut(local, "+")
	if domain == "gmail.com" || domain == "googlemail.com" {
		local, domain = strings.ReplaceAll(local, ".", ""), "gmail.com"
	}
	return local + "@" + domain
}
