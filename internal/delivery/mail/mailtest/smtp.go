package mailtest

import (
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"net"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

// Security is how an SMTP server protects the connection.
type Security string

// These are the kinds of server.
const (
	Plain       Security = "plain"
	STARTTLS    Security = "STARTTLS"
	ImplicitTLS Security = "implicit TLS"
)

// This is the only login that the server accepts. smtpLogin is its form in a URL.
const (
	smtpUser     = "camp@example.com"
	smtpPassword = "pass/word 1"
	smtpLogin    = "camp%40example.com:pass%2Fword%201"
)

// Envelope is a mail as an SMTP server received it.
type Envelope struct {
	From      string
	To        []string
	Data      []byte
	Encrypted bool
}

// SMTP is a real SMTP server that demands a login.
type SMTP struct {
	URL   string
	Roots *x509.CertPool // A client that uses these roots trusts the server's certificate.

	// Confirm, if it is set, is called with each mail before the server says that it has taken it.
	Confirm func(Envelope)

	mu       sync.Mutex
	refused  map[string]error
	accepted []Envelope
}

// NewSMTP starts a server that lives as long as the test.
func NewSMTP(t testing.TB, security Security) *SMTP {
	s := &SMTP{Roots: x509.NewCertPool(), refused: map[string]error{}}
	server := smtp.NewServer(smtp.BackendFunc(func(c *smtp.Conn) (smtp.Session, error) {
		return &session{server: s, conn: c}, nil
	}))
	server.ErrorLog = log.New(io.Discard, "", 0)
	server.AllowInsecureAuth = security == Plain

	// This HTTPS server is started only for its certificate, which is valid for 127.0.0.1.
	httpsServer := httptest.NewTLSServer(nil)
	httpsServer.Close()
	s.Roots.AddCert(httpsServer.Certificate())
	tlsConfig := &tls.Config{Certificates: httpsServer.TLS.Certificates}

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	scheme := "smtp"
	switch security {
	case STARTTLS:
		server.TLSConfig = tlsConfig
	case ImplicitTLS:
		scheme = "smtps"
		listener = tls.NewListener(listener, tlsConfig)
	}
	s.URL = scheme + "://" + smtpLogin + "@" + listener.Addr().String()
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { server.Close() })
	return s
}

// Refuse makes the server answer RCPT for one address with an error.
func (s *SMTP) Refuse(address string, code int, enhanced [3]int, message string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refused[address] = &smtp.SMTPError{Code: code, EnhancedCode: enhanced, Message: message}
}

// RefuseLogin makes the server answer every login with an error.
func (s *SMTP) RefuseLogin(code int, enhanced [3]int, message string) {
	s.Refuse(anyLogin, code, enhanced, message)
}

// anyLogin is the key in SMTP.refused that stands for every login. It cannot be an address.
const anyLogin = "login"

// Accepted returns the received mails in order.
func (s *SMTP) Accepted() []Envelope {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.accepted)
}

// session is one connection to the server. It implements smtp.Session.
type session struct {
	server   *SMTP
	conn     *smtp.Conn
	loggedIn bool
	envelope Envelope
}

func (s *session) AuthMechanisms() []string { return []string{sasl.Plain} }
func (s *session) Reset()                   { s.envelope = Envelope{} }
func (s *session) Logout() error            { return nil }

func (s *session) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, user, password string) error {
		s.server.mu.Lock()
		defer s.server.mu.Unlock()
		if err := s.server.refused[anyLogin]; err != nil {
			return err
		}
		s.loggedIn = user == smtpUser && password == smtpPassword
		if !s.loggedIn {
			return smtp.ErrAuthFailed
		}
		return nil
	}), nil
}

func (s *session) Mail(from string, _ *smtp.MailOptions) error {
	if !s.loggedIn {
		return smtp.ErrAuthRequired
	}
	s.envelope.From = from
	return nil
}

func (s *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	if err := s.server.refused[to]; err != nil {
		return err
	}
	s.envelope.To = append(s.envelope.To, to)
	return nil
}

func (s *session) Data(r io.Reader) error {
	data, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	s.envelope.Data = data
	_, s.envelope.Encrypted = s.conn.TLSConnectionState()
	s.server.mu.Lock()
	s.server.accepted = append(s.server.accepted, s.envelope)
	s.server.mu.Unlock()
	if s.server.Confirm != nil {
		s.server.Confirm(s.envelope)
	}
	return nil
}
