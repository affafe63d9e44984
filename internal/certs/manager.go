package certs

import (
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/caddyserver/certmagic"
	"github.com/mholt/acmez/v3"
)

// DefaultDirectory is the ACME address of Let's Encrypt.
const DefaultDirectory = certmagic.LetsEncryptProductionCA

// AllowsPlainHTTP reports whether certmagic talks to an authority on that host without HTTPS.
func AllowsPlainHTTP(host string) bool {
	return certmagic.SubjectIsInternal(host)
}

// Config is what a Manager needs.
type Config struct {
	Host      string // It is in lower-case ASCII.
	Directory string // It is the authority's ACME address.
	Dir       string // Keys and certificates are stored in this folder.
	Log       *slog.Logger
}

// Listeners are the addresses at which the server answers the authority's challenges.
type Listeners struct {
	HTTP, HTTPS *net.TCPAddr
}

// Manager holds the certificates of one host and of its AlternateHost.
// Only Run orders them, so visitors cannot use up the authority's rate limits.
type Manager struct {
	host, alternate *domain
}

// AlternateHost adds "www." to a host that lacks it, and removes it from a host that has it.
func AlternateHost(host string) string {
	if bare, found := strings.CutPrefix(host, "www."); found {
		return bare
	}
	return "www." + host
}

// New reads the stored certificates, and asks nothing of the authority yet.
func New(ctx context.Context, config Config) *Manager {
	m := &Manager{
		host:      newDomain(ctx, config, config.Host),
		alternate: newDomain(ctx, config, AlternateHost(config.Host)),
	}
	m.host.markWanted()
	// The alternate name is often not in the DNS, so its first certificate is ordered only when a visitor uses it.
	if m.alternate.certificate.Load() != nil {
		m.alternate.markWanted()
	}
	return m
}

// Run orders and renews the certificates until ctx ends. While the renewal of the host's certificate is overdue,
// it calls onOverdue every minute.
func (m *Manager) Run(ctx context.Context, listeners Listeners, onOverdue func(end time.Time, cause string)) {
	go m.alternate.run(ctx, listeners, func(time.Time, string) {})
	m.host.run(ctx, listeners, onOverdue)
}

// HandleChallenges answers the authority's HTTP challenge for both names, and leaves other requests to next.
func (m *Manager) HandleChallenges(next http.Handler) http.Handler {
	// certmagic keeps one list of the challenges under way, so the host's issuer knows those of both names.
	return m.host.client.issuer.HTTPChallengeHandler(next)
}

// TLSConfig returns a configuration that offers HTTP/2, and answers the authority's TLS challenge.
func (m *Manager) TLSConfig() *tls.Config {
	return &tls.Config{
		NextProtos:     []string{"h2", "http/1.1", acmez.ACMETLS1Protocol},
		GetCertificate: m.getCertificate,
	}
}

var errNoCertificate = errors.New("no certificate for this name")

func (m *Manager) getCertificate(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
	var d *domain
	switch strings.ToLower(hello.ServerName) {
	case m.host.name:
		d = m.host
	case m.alternate.name:
		d = m.alternate
	default:
		return nil, errNoCertificate
	}
	_, challenged := certmagic.GetACMEChallenge(d.name)
	if challenged && slices.Contains(hello.SupportedProtos, acmez.ACMETLS1Protocol) {
		return d.client.magic.GetCertificate(hello)
	}
	return d.awaitCertificate(hello.Context())
}

// Health says what is wrong with the host's certificate, in words that may be shown in public.
func (m *Manager) Health(context.Context) error {
	if failure := m.host.failureText(); failure != "" {
		return errors.New(failure)
	}
	return nil
}
