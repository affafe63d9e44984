// Package certs gets, keeps and renews the site's HTTPS certificates, and says why when it cannot.
package certs

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
)

// Config is what a Keeper needs.
type Config struct {
	Host      string // in lower-case ASCII
	Directory string // the authority's ACME address
	Dir       string // where keys and certificates are kept
	Log       *slog.Logger
}

// Keeper holds the certificates of one host and its twin.
type Keeper struct {
	config    Config
	manager   *autocert.Manager
	authority *authority

	mu       sync.Mutex
	problems map[string]string // by name: empty when all is well, absent before the first try
}

// Twin is the host with "www." if it has none, and without if it has.
func Twin(host string) string {
	if bare, found := strings.CutPrefix(host, "www."); found {
		return bare
	}
	return "www." + host
}

// New asks nothing of the authority yet.
func New(config Config) *Keeper {
	k := &Keeper{config: config, authority: &authority{failed: map[string]map[string]string{}}, problems: map[string]string{}}
	k.manager = &autocert.Manager{
		Prompt: autocert.AcceptTOS,
		Cache:  autocert.DirCache(config.Dir),
		Client: k.authority.client(config.Directory),
		HostPolicy: func(_ context.Context, host string) error {
			// An HTTP challenge brings its Host header, port and all.
			if !k.isOurs((&url.URL{Host: host}).Hostname()) {
				return errors.New("not this site's name")
			}
			return nil
		},
	}
	return k
}

func (k *Keeper) isOurs(name string) bool {
	return name == k.config.Host || name == Twin(k.config.Host)
}

// Challenges answers the authority's HTTP challenges, and leaves other requests to next.
func (k *Keeper) Challenges(next http.Handler) http.Handler { return k.manager.HTTPHandler(next) }

// TLSConfig speaks HTTP/2 and answers the authority's TLS challenges.
func (k *Keeper) TLSConfig() *tls.Config {
	config := k.manager.TLSConfig()
	config.GetCertificate = func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		name := strings.ToLower(hello.ServerName)
		if !k.isOurs(name) || slices.Contains(hello.SupportedProtos, acme.ALPNProto) {
			return k.manager.GetCertificate(hello)
		}
		return k.certificate(name)
	}
	return config
}

// Run gets the host's certificate before a visitor has to wait for it, and then watches over it.
// The twin's waits for its first visitor, because many twins are not in the DNS.
// While a renewal is long overdue, each round calls expiring.
func (k *Keeper) Run(ctx context.Context, expiring func(end time.Time)) {
	// autocert remembers a failure for a minute, and authorities allow only a few in an hour.
	for wait := 2 * time.Minute; ; wait = min(2*wait, time.Hour) {
		if cert, err := k.certificate(k.config.Host); err == nil && overdue(cert.Leaf) {
			expiring(cert.Leaf.NotAfter)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
	}
}

// Health says what is wrong with the host's certificate, in words that may be shown in public.
func (k *Keeper) Health(context.Context) error {
	k.mu.Lock()
	defer k.mu.Unlock()
	if problem := k.problems[k.config.Host]; problem != "" {
		return errors.New(problem)
	}
	return nil
}

func (k *Keeper) certificate(name string) (*tls.Certificate, error) {
	// Every browser takes ECDSA. Passing on a scanner's own hello would order an RSA certificate as well.
	cert, err := k.manager.GetCertificate(&tls.ClientHelloInfo{
		ServerName: name, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256},
	})
	switch {
	case err == nil && overdue(cert.Leaf):
		k.note(name, fmt.Sprintf("the HTTPS certificate for %s ends on %s and has not been renewed: %s, and that ACME_DIRECTORY can be reached",
			name, cert.Leaf.NotAfter.Format(time.DateOnly), checkTheWayIn), nil)
	case err == nil:
		k.note(name, "", nil)
	case !strings.HasSuffix(err.Error(), "missing certificate"): // autocert's echo of a failure that we have noted
		k.note(name, fmt.Sprintf("no HTTPS certificate for %s: %s", name, explain(err)), err)
	}
	return cert, err
}

// overdue notices a renewal that keeps failing, which autocert does in silence. It starts trying when a third
// of the certificate's life is left, or 30 days if that is less.
func overdue(leaf *x509.Certificate) bool {
	return time.Until(leaf.NotAfter) < min(leaf.NotAfter.Sub(leaf.NotBefore)/4, 20*24*time.Hour)
}

// note logs only a change, since every handshake comes here.
func (k *Keeper) note(name, problem string, cause error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if last, tried := k.problems[name]; tried && last == problem {
		return
	}
	k.problems[name] = problem
	if problem == "" {
		k.config.Log.Info("HTTPS certificate ready", "host", name)
		return
	}
	k.config.Log.Error(problem, "error", cause, "failed_challenges", k.authority.complaints(name))
}
