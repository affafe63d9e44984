package mail

import (
	"context"
	"html"
	"net/mail"
	"strings"
	"time"
	"unicode"
)

// Address is a mailbox with an optional name.
type Address = mail.Address

// Content is what a mail says.
type Content struct{ Subject, Text, HTML string }

// PlainContent returns the content of a mail that has only text. It adds an HTML version of the text, because Brevo
// takes no mail without one.
func PlainContent(subject, text string) Content {
	body := strings.ReplaceAll(html.EscapeString(text), "\n", "<br>\n")
	return Content{Subject: subject, Text: text, HTML: `<!DOCTYPE html><meta charset="utf-8"><p>` + body + "</p>"}
}

// Message is one mail. Only the sender has a display name, because providers mangle or refuse names that guests
// really have.
type Message struct {
	Content
	ID      string // This UUID lets the provider recognise a repeated attempt.
	Label   string // It becomes part of the file's name if the mail is written to a Folder.
	Date    time.Time
	From    Address
	To      []string
	ReplyTo string
}

// Sender delivers a message, and gives up when ctx ends. Its errors hold no secret and no e-mail address.
type Sender interface {
	Send(ctx context.Context, m Message) error
}

// IsBrevo reports whether a sender's mail goes through Brevo, either by its API or by its SMTP relay.
func IsBrevo(sender Sender) bool {
	switch sender := sender.(type) {
	case *SMTP:
		return strings.HasSuffix(sender.host, ".brevo.com") || strings.HasSuffix(sender.host, ".sendinblue.com")
	case *Brevo:
		return true
	}
	return false
}

// IsRemote reports whether a sender's mail leaves this machine.
func IsRemote(sender Sender) bool {
	switch sender := sender.(type) {
	case *SMTP:
		return !IsLoopback(sender.host)
	case *Brevo:
		return !IsLoopback(sender.base.Hostname())
	}
	return false
}

// oneLine replaces each run of spaces and control characters with one space, and removes those at both ends.
func oneLine(text string) string {
	isSeparator := func(r rune) bool { return r == ' ' || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(text, isSeparator), " ")
}

// truncate keeps at most maxBytes bytes of a text, and only whole characters.
func truncate(text string, maxBytes int) string {
	if len(text) > maxBytes {
		text = text[:maxBytes]
	}
	return strings.ToValidUTF8(text, "")
}
