package mail

import (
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

// SMTP sends through a mail server. It sends each SMTP command itself, because go-mail's client cannot be cancelled
// after dialling, and sends to nobody when one recipient of several is refused.
type SMTP struct {
	// Roots replaces the system's certificate authorities if it is set.
	Roots *x509.CertPool

	host, port     string
	user, password string
	implicitTLS    bool
	skipSTARTTLS   bool
}

// NewSMTP returns a sender for a URL of the form smtp://user:password@host:port, which uses STARTTLS, or smtps://…,
// which uses TLS from the start. Its errors never quote the URL, because that holds a password.
func NewSMTP(rawURL string) (*SMTP, error) {
	address, err := url.Parse(rawURL)
	if err != nil || !isSMTPURL(address) {
		return nil, errors.New("must look like smtp://user:password@host:587 or smtps://user:password@host:465, " +
			"with any space or / ? # % $ in the password percent-encoded")
	}
	password, _ := address.User.Password()
	s := &SMTP{
		host:         address.Hostname(),
		port:         smtpPort(address),
		user:         address.User.Username(),
		password:     password,
		implicitTLS:  address.Scheme == "smtps",
		skipSTARTTLS: address.RawQuery == "starttls=off",
	}
	if port, err := strconv.ParseUint(s.port, 10, 16); err != nil || port == 0 {
		return nil, errors.New("the port must be between 1 and 65535")
	}
	if s.skipSTARTTLS && !IsLoopback(s.host) {
		return nil, errors.New("starttls=off is only for a server on this machine")
	}
	return s, nil
}

// isSMTPURL reports whether a URL has the form that NewSMTP takes. A path, a fragment or an unknown query usually means
// that the password has a / # or ? that is not percent-encoded.
func isSMTPURL(address *url.URL) bool {
	hasScheme := address.Scheme == "smtp" || address.Scheme == "smtps"
	hasHost := address.Hostname() != ""
	hasPath := len(address.Path) > 1
	hasUnknownQuery := address.RawQuery != "" && address.RawQuery != "starttls=off"
	hasExtraParts := hasPath || hasUnknownQuery || address.Fragment != ""
	return hasScheme && hasHost && !hasExtraParts
}

func smtpPort(address *url.URL) string {
	switch {
	case address.Port() != "":
		return address.Port()
	case address.Scheme == "smtps":
		return "465"
	default:
		return "587"
	}
}

func (s *SMTP) String() string { return "SMTP at " + net.JoinHostPort(s.host, s.port) }

// Send implements Sender.
func (s *SMTP) Send(ctx context.Context, m Message) error {
	if IsBrevo(s) {
		m.Content = m.escapeTemplateTags()
	}
	data, err := m.encode()
	if err != nil {
		return err
	}

	var dialer net.Dialer
	conn, err := dialer.DialContext(ctx, "tcp", net.JoinHostPort(s.host, s.port))
	if err != nil {
		const advice = "check the host and port in SMTP_URL, and that your hosting allows outgoing mail"
		return s.stepError("connection", err, advice)
	}
	defer conn.Close()
	// The SMTP client takes no context, so closing the connection is the only way to cancel it.
	stopWatchingCtx := context.AfterFunc(ctx, func() { conn.Close() })
	defer stopWatchingCtx()

	err = s.runSession(ctx, conn, m, data)
	failure, ok := errors.AsType[*Error](err)
	hasTimedOut := ok && failure.Kind == Unavailable && ctx.Err() != nil
	if hasTimedOut {
		return &Error{
			Cause:       "no answer in time from " + s.String(),
			Advice:      "port 465 needs smtps://, port 587 smtp://",
			MayHaveGone: failure.MayHaveGone,
		}
	}
	return err
}

// runSession sends one mail over an open connection. The data is the encoded message.
func (s *SMTP) runSession(ctx context.Context, conn net.Conn, m Message, data []byte) error {
	client, err := s.greet(conn, m.senderDomain())
	if err != nil {
		return err
	}
	if err := s.logIn(client); err != nil {
		return err
	}
	err = s.deliver(ctx, client, m, data)
	// The server has already taken or refused the mail, so a slow or failed QUIT does not matter.
	_ = conn.SetDeadline(time.Now().Add(time.Second))
	_ = client.Quit()
	return err
}

// adviceOnConnecting says what to check when a session cannot be opened. If the server has answered with an SMTP
// error, the port and the certificate are right, and its own words are the best advice.
func adviceOnConnecting(err error) string {
	if _, answered := errors.AsType[*textproto.Error](err); answered {
		return ""
	}
	return "the certificate must be valid for the host in SMTP_URL; port 465 needs smtps://, port 587 smtp://"
}

// greet opens the session, and encrypts it. Only a session with this machine may stay unencrypted.
func (s *SMTP) greet(conn net.Conn, ourName string) (*smtp.Client, error) {
	tlsConfig := &tls.Config{ServerName: s.host, RootCAs: s.Roots}
	if s.implicitTLS {
		conn = tls.Client(conn, tlsConfig)
	}
	client, err := smtp.NewClient(conn, s.host)
	if err != nil {
		return nil, s.stepError("greeting", err, adviceOnConnecting(err))
	}
	if err := client.Hello(ourName); err != nil {
		return nil, s.stepError("greeting", err, adviceOnConnecting(err))
	}
	if s.implicitTLS || s.skipSTARTTLS {
		return client, nil
	}

	offersSTARTTLS, _ := client.Extension("STARTTLS")
	if offersSTARTTLS {
		if err := client.StartTLS(tlsConfig); err != nil {
			return nil, s.stepError("STARTTLS", err, adviceOnConnecting(err))
		}
		return client, nil
	}
	if !IsLoopback(s.host) {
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
	methods := strings.Fields(strings.ToUpper(offered))
	allowUnencrypted := IsLoopback(s.host)
	var auth smtp.Auth
	switch {
	case slices.Contains(methods, "PLAIN"):
		auth = smtp.PlainAuth("", s.user, s.password, s.host, allowUnencrypted)
	case slices.Contains(methods, "LOGIN"):
		auth = smtp.LoginAuth(s.user, s.password, s.host, allowUnencrypted)
	case slices.Contains(methods, "CRAM-MD5"):
		auth = smtp.CRAMMD5Auth(s.user, s.password)
	default:
		return &Error{
			Cause:  s.String() + " offers no login by password",
			Advice: "check the port in SMTP_URL, or leave out the user",
		}
	}
	if err := client.Auth(auth); err != nil {
		const advice = "check the user and password in SMTP_URL (Gmail wants an app password, Brevo an SMTP key). " +
			"Write a $ as %24, or Compose takes it for a variable"
		return s.stepError("login", err, advice)
	}
	return nil
}

// deliver names the sender and the recipients, and then sends the data. If some recipients are refused for good, the
// others still get the mail.
func (s *SMTP) deliver(ctx context.Context, client *smtp.Client, m Message, data []byte) error {
	if err := client.Mail(envelopeAddress(m.From.Address)); err != nil {
		return s.stepError("sender", err, "check that SMTP_URL has a login that may send as MAIL_FROM")
	}

	var refusals []*Error
	for _, to := range m.To {
		err := client.Rcpt(envelopeAddress(to))
		if err == nil {
			continue
		}
		failure := s.stepError("recipient", err, "")
		failure.Kind = recipientFailureKind(err)
		if !isPermanent(err) {
			// Nobody gets the mail now, so that the retry can send it to everybody once.
			return failure
		}
		refusals = append(refusals, failure)
	}
	allRefused := len(refusals) > 0 && len(refusals) == len(m.To)
	if allRefused {
		return refusals[0]
	}

	if err := sendData(ctx, client, data); err != nil {
		failure := s.stepError("message", err, "")
		failure.MayHaveGone = replyCode(err) == noReply
		if isPermanent(err) {
			failure.Kind = Refused
		}
		return failure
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

// envelopeAddress returns an address in angle brackets, and with quotes if it needs them.
func envelopeAddress(address string) string {
	mailbox := Address{Address: address}
	return mailbox.String()
}

// sendData sends the encoded message, and waits for the server to confirm it.
func sendData(ctx context.Context, client *smtp.Client, data []byte) error {
	body, err := client.Data()
	if err != nil {
		return err
	}
	if _, err := body.Write(data); err != nil {
		return err
	}
	reportHandOver(ctx)
	return body.Close()
}

// senderFailurePattern matches a reply that blames the sender and not the recipient. Servers often report a failure
// on our side, such as a missing login, only when they are given a recipient.
var senderFailurePattern = regexp.MustCompile(
	`(?i)^5\.(7\.|1\.[78]|4\.5)|relay(ing)? (access )?(denied|not)|sender|authenticat`)

// recipientFailureKind classifies the error of the command RCPT. It blames the address only if nothing else explains
// the error.
func recipientFailureKind(err error) FailureKind {
	const serverIsClosing = 421
	reply, ok := errors.AsType[*textproto.Error](err)
	if !ok || reply.Code == serverIsClosing {
		return Unavailable
	}
	isAboutLogin := reply.Code/10 == 53
	// Redact removes the addresses from the reply, because an address could contain a word of the pattern.
	isAboutSender := senderFailurePattern.MatchString(Redact(reply.Msg, ""))
	if !isPermanent(err) || isAboutLogin || isAboutSender {
		return Refused
	}
	return BadRecipient
}

// noReply is the replyCode of an error that is not a reply from the server, such as a broken connection.
const noReply = 0

func replyCode(err error) int {
	if reply, ok := errors.AsType[*textproto.Error](err); ok {
		return reply.Code
	}
	return noReply
}

// isPermanent reports whether the error is a reply by which the server refuses something for good.
func isPermanent(err error) bool { return replyCode(err) >= 500 }

// stepError describes the failure of one step of the session. Its kind is Unavailable, unless the caller changes that.
func (s *SMTP) stepError(step string, err error, advice string) *Error {
	if strings.Contains(err.Error(), "5.7.30") {
		advice = "Microsoft 365 has turned off SMTP with a password for this account, so no password will work: " +
			"send through another provider"
	}
	return &Error{Cause: fmt.Sprintf("SMTP %s: %s", step, Redact(err.Error(), s.password)), Advice: advice}
}
