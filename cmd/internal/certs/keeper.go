// Package certs gets, keeps and renews the site's HTTPS certificates, and says why when it cannot.
package certs

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/acme"

	"camp/internal/disk"
)

// Config is what a Keeper needs.
type Config struct {
	Host      string // in lower-case ASCII
	Directory string // the authority's ACME address
	Dir       string // where keys and certificates are kept
	Log       *slog.Logger
}

// Keeper holds the certificates of one host and its twin. Only Run orders them, so no visit can use up the authority's patience.
type Keeper struct {
	config Config
	proof  atomic.Pointer[proof]
	wake   chan struct{}
	failed map[string]failures // by name; only Run uses it

	mu    sync.Mutex
	names map[string]*state
}

type state struct {
	cert    *tls.Certificate
	wanted  bool
	problem string        // for the public
	tried   chan struct{} // closed after the first try
}

// Twin is the host with "www." if it has none, and without if it has.
func Twin(host string) string {
	if bare, found := strings.CutPrefix(host, "www."); found {
		return bare
	}
	return "www." + host
}

// New reads the certificates that have been kept, and asks nothing of the authority yet.
func New(config Config) *Keeper {
	k := &Keeper{config: config, wake: make(chan struct{}, 1), names: map[string]*state{}, failed: map[string]failures{}}
	for _, name := range []string{config.Host, Twin(config.Host)} {
		data, _ := os.ReadFile(filepath.Join(config.Dir, name)) // without it, one is ordered
		cert, _ := parse(data)
		// The twin's waits for its first visitor, because many twins are not in the DNS.
		k.names[name] = &state{cert: cert, wanted: name == config.Host || cert != nil, tried: make(chan struct{})}
	}
	return k
}

func parse(data []byte) (*tls.Certificate, error) {
	cert, err := tls.X509KeyPair(data, data)
	if err != nil {
		return nil, err
	}
	return &cert, nil
}

// Challenges answers the authority's HTTP challenge, and leaves other requests to next.
func (k *Keeper) Challenges(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if p := k.proof.Load(); p != nil && r.URL.Path == p.path {
			_, _ = io.WriteString(w, p.text) // the authority reports a failure
		} else {
			next.ServeHTTP(w, r)
		}
	})
}

// TLSConfig speaks HTTP/2 and answers the authority's TLS challenge.
func (k *Keeper) TLSConfig() *tls.Config {
	return &tls.Config{NextProtos: []string{"h2", "http/1.1", acme.ALPNProto}, GetCertificate: k.certificate}
}

var errNoCertificate = errors.New("no certificate for this name")

// certificate keeps a visitor waiting for a name's first order only.
func (k *Keeper) certificate(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
	name := strings.ToLower(hello.ServerName)
	if p := k.proof.Load(); p != nil && p.name == name && slices.Contains(hello.SupportedProtos, acme.ALPNProto) {
		return &p.cert, nil
	}
	s := k.names[name]
	if s == nil {
		return nil, errNoCertificate
	}
	if cert := k.want(s); cert != nil {
		return cert, nil
	}
	select {
	case k.wake <- struct{}{}:
	default:
	}
	select {
	case <-s.tried:
	case <-hello.Context().Done():
	case <-time.After(30 * time.Second):
	}
	if cert := k.want(s); cert != nil {
		return cert, nil
	}
	return nil, errNoCertificate
}

// want returns a name's certificate, or nil if it has none that is still good.
func (k *Keeper) want(s *state) *tls.Certificate {
	k.mu.Lock()
	defer k.mu.Unlock()
	if s.wanted = true; s.cert == nil || time.Now().After(s.cert.Leaf.NotAfter) {
		return nil
	}
	return s.cert
}

// Run orders and renews until ctx ends. While the host's renewal is long overdue, each round calls expiring.
func (k *Keeper) Run(ctx context.Context, expiring func(end time.Time, cause string)) {
	for ctx.Err() == nil {
		for _, name := range []string{k.config.Host, Twin(k.config.Host)} {
			k.tend(ctx, name)
		}
		k.mu.Lock()
		host := *k.names[k.config.Host]
		k.mu.Unlock()
		if host.cert != nil && host.problem != "" && isWithin(host.cert.Leaf, 4, 20) {
			expiring(host.cert.Leaf.NotAfter, host.problem)
		}
		select {
		case <-ctx.Done():
		case <-k.wake:
		case <-time.After(time.Minute):
		}
	}
}

// isWithin reports that no more is left of a certificate's life than one of so many parts, nor than so many days.
func isWithin(leaf *x509.Certificate, parts, days time.Duration) bool {
	return time.Until(leaf.NotAfter) < min(leaf.NotAfter.Sub(leaf.NotBefore)/parts, days*24*time.Hour)
}

func (k *Keeper) tend(ctx context.Context, name string) {
	s := k.names[name]
	k.mu.Lock()
	cert, wanted := s.cert, s.wanted
	k.mu.Unlock()
	if !wanted || cert != nil && !isWithin(cert.Leaf, 3, 30) {
		return
	}
	failed := k.failuresOf(name)
	var data []byte
	var err error
	// Both kinds of challenge are tried at once the first time. After that they take turns.
	for failed.mayTry(time.Now()) && ctx.Err() == nil {
		if data, err = k.order(ctx, name, challengeTypes[failed.Count%2]); err == nil {
			cert, err = parse(data)
		}
		if err == nil {
			failed, err = failures{}, disk.WriteFile(filepath.Join(k.config.Dir, name), data)
			k.config.Log.Info("HTTPS certificate ready", "host", name, "not_kept", err)
			break
		}
		if ctx.Err() != nil {
			return
		}
		_, challenged := errors.AsType[*acme.AuthorizationError](err)
		failed = failures{Count: failed.Count + 1, Last: time.Now(), Challenged: challenged, Cause: explain(err)}
		k.config.Log.Error(problemOf(name, cert, failed.Cause), "error", err)
	}
	k.keepFailures(name, failed)

	k.mu.Lock()
	defer k.mu.Unlock()
	s.cert, s.problem = cmp.Or(cert, s.cert), problemOf(name, cert, failed.Cause)
	select {
	case <-s.tried:
	default:
		close(s.tried)
	}
}

func problemOf(name string, cert *tls.Certificate, cause string) string {
	switch {
	case cause == "":
		return ""
	case cert == nil:
		return fmt.Sprintf("no HTTPS certificate for %s: %s", name, cause)
	}
	return fmt.Sprintf("the HTTPS certificate for %s ends on %s and has not been renewed: %s", name, cert.Leaf.NotAfter.Format(time.DateOnly), cause)
}

// Health says what is wrong with the host's certificate, in words that may be shown in public.
func (k *Keeper) Health(context.Context) error {
	k.mu.Lock()
	defer k.mu.Unlock()
	if problem := k.names[k.config.Host].problem; problem != "" {
		return errors.New(problem)
	}
	return nil
}
