// Package mail hands one message to Brevo, to an SMTP server or to a folder.
package mail

import (
	"context"
	"errors"
	"html"
	"net/mail"
	"net/netip"
	"regexp"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/idna"
)

// Address is a mailbox with an optional name.
type Address = mail.Address

// Content is what a mail says.
type Content struct{ Subject, Text, HTML string }

// PlainContent is the content of a mail that has no design. Brevo takes none without HTML.
func PlainContent(subject, text string) Content {
	lines := strings.ReplaceAll(html.EscapeString(text), "\n", "<br>\n")
	return Content{subject, text, `<!DOCTYPE html><meta charset="utf-8"><p>` + lines + "</p>"}
}

// Message is one mail. Only the sender has a display name: providers mangle or
// refuse names that guests really have.
type Message struct {
	Content
	ID      string // a UUID by which a repeat is known
	Label   string // names the .eml file
	Date    time.Time
	From    Address
	To      []string
	ReplyTo string
}

// Sender delivers a message, giving up when ctx ends. Its errors hold no secret
// and no e-mail address.
type Sender interface {
	Send(ctx context.Context, m Message) error
}

// FailureKind says how far a failed send reaches.
type FailureKind int

const (
	// Unavailable means that no mail would have gone: an outage, a bad key, no credit.
	Unavailable FailureKind = iota
	// Refused means that the provider works but would not take this mail.
	Refused
	// BadRecipient means that the address was refused for good.
	BadRecipient
	// Partial means that the mail went out, but not to every recipient.
	Partial
)

// MayHaveGone reports a failure after which the mail may arrive all the same.
func MayHaveGone(err error) bool {
	failed, ok := errors.AsType[*Error](err)
	return ok && failed.MayHaveGone
}

// Error is a failed send.
type Error struct {
	Kind        FailureKind
	Cause       string
	Advice      string        // what the operator can do, when we know
	RetryAfter  time.Duration // how long the provider asked us to stay away
	MayHaveGone bool          // the provider may have taken it without our hearing so
	SpentID     bool          // it refused outright, and may now take the same ID for a repeat
}

func (e *Error) Error() string {
	if e.Advice == "" {
		return e.Cause
	}
	return e.Cause + "; " + e.Advice
}

var anyAddress = regexp.MustCompile(`[^\s<>]+@[^\s<>]+`)

// Redact makes a provider's words fit for logs and /readyz.
func Redact(text, secret string) string {
	if secret != "" {
		text = strings.ReplaceAll(text, secret, "[secret]")
	}
	text = oneLine(anyAddress.ReplaceAllString(text, "[address]"))
	return truncate(text, 300)
}

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return r == ' ' || unicode.IsControl(r)
	}), " ")
}

// truncate keeps at most limit bytes, and only whole characters.
func truncate(text string, limit int) string {
	return strings.ToValidUTF8(text[:min(len(text), limit)], "")
}

// IsLoopback reports a host on this machine, the only kind that may get a secret in plain text.
func IsLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}

// ToASCII is an address as mail servers need it.
// Some browsers accept an international domain and post it unconverted.
func ToASCII(address string) string {
	local, domain, _ := strings.Cut(address, "@")
	if utf8.RuneCountInString(domain) == len(domain) {
		return address
	}
	ascii, err := idna.Lookup.ToASCII(domain)
	if err != nil {
		return address
	}
	return local + "@" + ascii
}

// IsBrevo reports a sender that goes through Brevo, by its API or its relay.
func IsBrevo(sender Sender) bool {
	if relay, ok := sender.(*SMTP); ok {
		return strings.HasSuffix(relay.host, ".brevo.com") || strings.HasSuffix(relay.host, ".sendinblue.com")
	}
	_, ok := sender.(*Brevo)
	return ok
}

// IsRemote reports a sender whose mail leaves this machine.
func IsRemote(sender Sender) bool {
	switch sender := sender.(type) {
	case *SMTP:
		return !IsLoopback(sender.host)
	case *Brevo:
		return !IsLoopback(sender.base.Hostname())
	}
	return false
}

var exampleDomain = regexp.MustCompile(`(?i)[@.](?:example\.(?:com|net|org)|example|test|invalid)$`)

// IsExample reports an address at a domain that is kept for examples (RFC 2606), which gets no mail.
func IsExample(address string) bool { return exampleDomain.MatchString(address) }
