package mail

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/textproto"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wneessen/go-mail/smtp"
)

// SMTP sends through a mail server. It drives the conversation itself, because
// go-mail's client cannot be cancelled after dialling and sends to nobody when
// one recipient of several is refused.
type SMTP struct {
	// Roots replaces the system's certificate authorities when set.
	Roots *x509.CertPool

	host, port     string
	user, password string
	implicitTLS    bool
	skipSTARTTLS   bool
}

// NewSMTP reads smtp://user:password@host:port (STARTTLS) or smtps://… (TLS
// from the start). Its errors never quote the URL, which holds a password.
func NewSMTP(rawURL string) (*SMTP, error) {
	u, err := url.Parse(rawURL)
	if err != nil || u.Hostname() == "" || u.Scheme != "smtp" && u.Scheme != "smtps" ||
		len(u.Path) > 1 || u.Fragment != "" || u.RawQuery != "" && u.RawQuery != "starttls=off" {
		return nil, errors.New("must look like smtp://user:password@host:587 or smtps://user:password@host:465, " +
			"with any space or / ? # % $ in the password percent-encoded")
	}
	s := &SMTP{
		host:         u.Hostname(),
		user:         u.User.Username(),
		implicitTLS:  u.Scheme == "smtps",
		skipSTARTTLS: u.RawQuery != "",
	}
	s.password, _ = u.User.Password()
	s.port = cmp.Or(u.Port(), map[string]string{"smtp": "587", "smtps": "465"}[u.Scheme])
	if port, err := strconv.ParseUint(s.port, 10, 16); err != nil || port == 0 {
		return nil, errors.New("the port must be between 1 and 65535")
	}
	if s.skipSTARTTLS && !IsLoopback(s.host) {
		return nil, errors.New("starttls=off is only for a server on this machine")
	}
	return s, nil
}

func (s *SMTP) String() string { return "SMTP at " + net.JoinHostPort(s.host, s.port) }

// Send implements Sender.
func (s *SMTP) Send(ctx context.Context, m Message) error {
	if IsBrevo(s) {
		m.Content = m.withoutTemplateTags()
	}
	data, err := m.encode()
	if err != nil {
		return err
	}
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", net.JoinHostPort(s.host, s.port))
	if err != nil {
		return s.stepError(
			"connection",
			err,
			"check the host and port in SMTP_URL, and that your hosting allows outgoing mail",
		)
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()

	client, err := s.greet(conn, m.senderDomain())
	if err == nil {
		err = s.logIn(client)
	}
	if err == nil {
		err = s.deliver(ctx, client, m, data)
		_ = conn.SetDeadline(time.Now().Add(time.Second))
		_ = client.Quit() // The server has given its verdict already.
	}
	var failed *Error
	if ctx.Err() != nil && errors.As(err, &failed) && failed.Kind == Unavailable {
		return &Error{
			Cause:       "no answer in time from " + s.String(),
			Advice:      "port 465 needs smtps://, port 587 smtp://",
			MayHaveGone: failed.MayHaveGone,
		}
	}
	return err
}

func (s *SMTP) greet(conn net.Conn, ourName string) (*smtp.Client, error) {
	const advice = "the certificate must be valid for the host in SMTP_URL; port 465 needs smtps://, port 587 smtp://"
	secure := &tls.Config{ServerName: s.host, RootCAs: s.Roots}
	if s.implicitTLS {
		conn = tls.Client(conn, secure)
	}
	client, err := smtp.NewClient(conn, s.host)
	if err == nil {
		err = client.Hello(ourName)
	}
	if err != nil {
		return nil, s.stepError("greeting", err, advice)
	}
	switch offered, _ := client.Extension("STARTTLS"); {
	case s.implicitTLS || s.skipSTARTTLS:
	case offered:
		if err := client.StartTLS(secure); err != nil {
			return nil, s.stepError("STARTTLS", err, advice)
		}
	case !IsLoopback(s.host):
		return nil, &Error{
			Cause:  s.String() + " offers no STARTTLS",
			Advice: "mail never leaves this machine in plain text; try smtps://",
		}
	}
	return client, nil
}

func (s *SMTP) logIn(client *smtp.Client) error {
	if s.user == "" {
		return nil
	}
	_, offered := client.Extension("AUTH")
	var auth smtp.Auth
	switch methods := strings.Fields(strings.ToUpper(offered)); {
	case slices.Contains(methods, "PLAIN"):
		auth = smtp.PlainAuth("", s.user, s.password, s.host, IsLoopback(s.host))
	case slices.Contains(methods, "LOGIN"):
		auth = smtp.LoginAuth(s.user, s.password, s.host, IsLoopback(s.host))
	case slices.Contains(methods, "CRAM-MD5"):
		auth = smtp.CRAMMD5Auth(s.user, s.password)
	default:
		return &Error{
			Cause:  s.String() + " offers no login by password",
			Advice: "check the port in SMTP_URL, or leave out the user",
		}
	}
	if err := client.Auth(auth); err != nil {
		return s.stepError(
			"login",
			err,
			"check the user and password in SMTP_URL (Gmail wants an app password, Brevo an SMTP key). "+
				"Write a $ as %24, or Compose takes it for a variable",
		)
	}
	return nil
}

func (s *SMTP) deliver(ctx context.Context, client *smtp.Client, m Message, data []byte) error {
	if err := client.Mail((&Address{Address: m.From.Address}).String()); err != nil {
		return s.stepError("sender", err, "check that SMTP_URL has a login that may send as MAIL_FROM")
	}
	var refusals []*Error
	for _, to := range m.To {
		err := client.Rcpt((&Address{Address: to}).String())
		if err == nil {
			continue
		}
		failed := s.stepError("recipient", err, "")
		failed.Kind = recipientFailure(err)
		if replyCode(err) < 500 {
			return failed
		}
		refusals = append(refusals, failed)
	}
	if len(refusals) == len(m.To) && len(refusals) > 0 {
		return refusals[0]
	}
	body, err := client.Data()
	if err == nil {
		_, err = body.Write(data)
	}
	if err == nil {
		handOver(ctx)
		err = body.Close()
	}
	if err != nil {
		failed := s.stepError("message", err, "")
		failed.MayHaveGone = replyCode(err) == 0
		if replyCode(err) >= 500 {
			failed.Kind = Refused
		}
		return failed
	}
	if len(refusals) > 0 {
		return &Error{
			Kind:   Partial,
			Cause:  refusals[0].Cause,
			Advice: "the other recipients have the mail; check MAIL_TO",
		}
	}
	return nil
}

// Servers report our own mistakes, such as a missing login, only at RCPT.
var aboutUs = regexp.MustCompile(`(?i)^5\.(7\.|1\.[78]|4\.5)|relay(ing)? (access )?(denied|not)|sender|authenticat`)

func recipientFailure(err error) FailureKind {
	var reply *textproto.Error
	switch {
	case !errors.As(err, &reply) || reply.Code == 421:
		return Unavailable
	case reply.Code < 500 || reply.Code/10 == 53 || aboutUs.MatchString(Redact(reply.Msg, "")):
		return Refused
	}
	return BadRecipient
}

func replyCode(err error) int {
	var reply *textproto.Error
	if errors.As(err, &reply) {
		return reply.Code
	}
	return 0
}

func (s *SMTP) stepError(step string, err error, advice string) *Error {
	if strings.Contains(err.Error(), "5.7.30") {
		advice = "Microsoft 365 has turned off SMTP with a password for this account, so no password will work: send through another provider"
	}
	return &Error{Cause: fmt.Sprintf("SMTP %s: %s", step, Redact(err.Error(), s.password)), Advice: advice}
}
