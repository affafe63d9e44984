package enquiry

import (
	"crypto/rand"
	"strings"
	"time"
)

// Enquiry is a stored form, with how far its two mails have come.
type Enquiry struct {
	Reference string    `json:"reference"`
	Received  time.Time `json:"received"`
	Fields
	Notice          Delivery `json:"notice"`
	Acknowledgement Delivery `json:"acknowledgement"`
}

// Kind tells an enquiry's two mails apart.
type Kind string

// The notice goes to the camp, the acknowledgement to the guest.
const (
	Notice          Kind = "notice"
	Acknowledgement Kind = "acknowledgement"
)

// State is where a mail stands. A notice is only ever pending, refused or sent.
type State string

// The states of a mail.
const (
	Pending       State = "pending"       // not tried yet, or the provider was unavailable
	Refused       State = "refused"       // the provider would not take this mail; we keep trying
	Sent          State = "sent"          // the provider took it
	Undeliverable State = "undeliverable" // the guest's address was refused
	Withheld      State = "withheld"      // over a cap; Cause says which
	Dropped       State = "dropped"       // too late to be of use
)

// Delivery is the progress of one mail.
type Delivery struct {
	State    State     `json:"state"`
	Attempts int       `json:"attempts"`
	Next     time.Time `json:"next_try,omitzero"` // zero when no try is planned
	Cause    string    `json:"cause,omitempty"`
}

// The caps on acknowledgements in any 24 hours, which keep the form from being
// a spam relay, and the causes that a withheld one is given.
const (
	PerAddress = 3
	PerDay     = 100

	AddressCap = "the cap on acknowledgements to one address was reached"
	DayCap     = "the day's cap on acknowledgements was reached"
)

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
	code[0], code[4] = alphabet[8+int(code[0])%(len(alphabet)-8)], '-'
	return string(code)
}

// mailbox folds the spellings that reach one inbox, so that they share a cap.
func mailbox(address string) string {
	local, domain, _ := strings.Cut(strings.ToLower(asciiAddress(address)), "@")
	local, _, _ = strings.Cut(local, "+")
	if domain == "gmail.com" || domain == "googlemail.com" {
		local, domain = strings.ReplaceAll(local, ".", ""), "gmail.com"
	}
	return local + "@" + domain
}

// Nights is the length of the stay, or 0 when the dates do not give one.
func (f Fields) Nights() int {
	in, hasIn := Date(f.Checkin)
	out, hasOut := Date(f.Checkout)
	if !hasIn || !hasOut {
		return 0
	}
	return max(0, int((out.Unix()-in.Unix())/(24*60*60)))
}

// Reversed reports a check-out that is not after the check-in.
func (f Fields) Reversed() bool {
	return f.Checkout != "" && f.Checkout <= f.Checkin
}

// Past reports a date before the calendar day of now, in now's own zone.
func (f Fields) Past(now time.Time) bool {
	today := now.Format(time.DateOnly)
	return f.Checkin != "" && f.Checkin < today || f.Checkout != "" && f.Checkout < today
}

// IncompleteAddress reports an address such as someone@gmail.
func (f Fields) IncompleteAddress() bool {
	_, domain, _ := strings.Cut(f.Address(), "@")
	return !strings.Contains(domain, ".")
}
