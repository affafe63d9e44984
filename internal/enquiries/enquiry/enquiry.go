package enquiry

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"time"

	"camp/internal/delivery/mail"
	"camp/internal/delivery/outbox"
	"camp/internal/pricing/tariff"
)

// Enquiry is a form that a guest has sent or that the owner has filled in for a caller. It also has the progress of
// its mails, and what the owner has recorded since.
type Enquiry struct {
	Reference string    `json:"reference"`
	Received  time.Time `json:"received"`
	Fields
	// FormerEmails are the addresses that were refused, and that the guest has then corrected.
	FormerEmails []string `json:"former_emails,omitempty"`
	// TentID identifies the tent after the owner has renamed it. See tents.go.
	TentID string `json:"-"`
	// Language is the language of the page that the form was sent from.
	Language string `json:"language,omitempty"`
	// Estimate holds the quotes as the guest saw them.
	Estimate []tariff.Quote `json:"estimate,omitempty"`
	// Follows is the reference of the same guest's first enquiry of the day, if this enquiry is a later one.
	Follows string `json:"follows,omitempty"`

	// Token is the secret part of the address of the guest's own page. No log or export may have it.
	Token string `json:"-"`

	// The owner sets these in the editor. See Update.
	Status Status `json:"status"`
	Note   string `json:"note,omitempty"`
	Record

	// Notice and Acknowledgement are read from the messages in the outbox.
	Notice          outbox.Delivery `json:"notice"`
	Acknowledgement outbox.Delivery `json:"acknowledgement"`

	// Flags and FromInbox are not stored. The intake sets them when the enquiry arrives, for the text of the notice.
	Flags     []Flag `json:"-"`
	FromInbox bool   `json:"-"` // The notice is sent from the same address that receives it.

	id int64
}

// The kinds of message about enquiries. The acknowledgement goes to the guest, and the others go to the camp.
// The values are stored in the outbox.
const (
	KindNotice          = "notice"
	KindAcknowledgement = "acknowledgement"
	KindTelegramNotice  = "push"
	KindDigest          = "digest"
)

// New returns an enquiry that has just arrived.
func New(fields Fields, now time.Time) Enquiry {
	reference := ReferenceFrom(rand.Text())
	return Enquiry{Reference: reference, Token: newToken(), Received: now, Fields: fields, Status: Waiting}
}

// newToken returns 128 random bits.
func newToken() string {
	token := make([]byte, 16)
	rand.Read(token)
	return hex.EncodeToString(token)
}

// ReferenceFrom turns a random text into a code such as K7QM-3XPD, which can be read out on the phone.
// The code has no characters that look alike, and no vowels that could spell a word.
func ReferenceFrom(seed string) string {
	const letters = "BCDFGHJKMNPQRSTVWXZ"
	const alphabet = "23456789" + letters
	hash := sha256.Sum256([]byte(seed))
	code := hash[:9]
	for i, random := range code {
		code[i] = alphabet[int(random)%len(alphabet)]
	}
	// The code begins with a letter, so that a spreadsheet does not take it for a number or a date.
	code[0] = letters[int(code[0])%len(letters)]
	code[4] = '-'
	return string(code)
}

// mailboxOf returns one spelling for all the addresses that reach the same inbox, so that they share one limit on
// acknowledgements. For example, A.B+camp@googlemail.com becomes ab@gmail.com.
func mailboxOf(address string) string {
	local, domain, _ := strings.Cut(strings.ToLower(mail.ToASCII(address)), "@")
	local, _, _ = strings.Cut(local, "+")
	if domain == "gmail.com" || domain == "googlemail.com" {
		local = strings.ReplaceAll(local, ".", "")
		domain = "gmail.com"
	}
	return local + "@" + domain
}
