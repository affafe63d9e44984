package main

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/net/idna"

	"camp/handlers"
	"camp/internal/certs"
	"camp/internal/delivery/alert"
	"camp/internal/storage/disk"
)

// httpsSettings say whose certificate is needed, and where it comes from.
type httpsSettings struct {
	host      string
	authority *url.URL // nil for a name that only this machine or network knows
}

// httpsSettings are empty without HTTPS_ADDR.
func (c *Config) httpsSettings(base *url.URL) (httpsSettings, error) {
	if c.HTTPSAddr == "" {
		return httpsSettings{}, nil
	}
	if _, err := net.ResolveTCPAddr("tcp", c.HTTPSAddr); err != nil {
		return httpsSettings{}, fmt.Errorf("HTTPS_ADDR: cannot listen on %q (%w). Write it like :443", c.HTTPSAddr, err)
	}
	authority, err := url.Parse(cmp.Or(strings.TrimSpace(c.ACMEDirectory), certs.DefaultDirectory))
	if err != nil || !isUsableAuthority(authority) {
		return httpsSettings{}, errors.New(
			"ACME_DIRECTORY: write the authority's address, like " + certs.DefaultDirectory,
		)
	}
	host := strings.TrimSuffix(base.Hostname(), ".")
	numeric := net.ParseIP(host) != nil
	if !numeric {
		host, err = idna.Lookup.ToASCII(host)
	}
	if err != nil || base.Scheme != "https" || numeric && isPublic(base) {
		return httpsSettings{}, errors.New(
			"HTTPS_ADDR: the certificate is for the name in BASE_URL, so set that to an address like https://camp.example.com",
		)
	}
	if numeric || !strings.Contains(host, ".") || !isPublic(base) && c.ACMEDirectory == "" {
		authority = nil
	}
	return httpsSettings{host, authority}, nil
}

// isUsableAuthority allows plain HTTP only for an authority on this machine or network.
func isUsableAuthority(authority *url.URL) bool {
	if authority.Scheme == "http" {
		return !isPublic(authority) && certs.AllowsPlainHTTP(authority.Hostname())
	}
	return authority.Scheme == "https" && authority.Hostname() != ""
}

// https is the site's encrypted side. The zero value stands for none.
type https struct {
	httpsSettings
	listener net.Listener
	config   *tls.Config
	manager  *certs.Manager // nil with a self-signed certificate
}

// openHTTPS asks nothing of the authority yet. The caller closes the listener, if there is one.
func (c *Config) openHTTPS(settings httpsSettings, log *slog.Logger) (h https, err error) {
	if h.httpsSettings = settings; h.host == "" {
		return h, nil
	}
	if h.listener, err = listen("HTTPS_ADDR", c.HTTPSAddr); err != nil {
		return h, err
	}
	if h.authority == nil {
		log.Warn(
			"BASE_URL has no public name, so the certificate is self-signed and browsers will warn of it",
			"host",
			h.host,
		)
		cert, err := certs.SelfSigned(h.host, time.Now().AddDate(0, 0, -1), time.Now().AddDate(1, 0, 0))
		h.config = &tls.Config{Certificates: []tls.Certificate{cert}}
		return h, err
	}
	// A folder for each authority, so that a trial's certificate is not served once the trial is over.
	dir := filepath.Join(c.DataDir, "certificates", h.authority.Hostname())
	h.manager = certs.New(
		context.Background(),
		certs.Config{Host: h.host, Directory: h.authority.String(), Dir: dir, Log: log},
	)
	h.config = h.manager.TLSConfig()
	return h, inSetting("DATA_DIR", disk.CanWrite(dir))
}

func (h https) health(ctx context.Context) error {
	if h.manager == nil {
		return nil
	}
	return h.manager.Health(ctx)
}

// isTrusted takes a proxy's certificate for granted.
func (h https) isTrusted(ctx context.Context) bool {
	return h.listener == nil || h.manager != nil && h.health(ctx) == nil
}

// serve puts the site on ADDR, or with HTTPS only what must stay there. It returns as serveHTTP does.
func (h https) serve(
	ctx context.Context,
	plain net.Listener,
	site *handlers.Server,
	alerts *alert.Notifier,
	log *slog.Logger,
) error {
	if h.listener == nil {
		return serveHTTP(ctx, log, port{plain, site, nil})
	}
	log.Info("listening for HTTPS", "addr", h.listener.Addr().String())
	front := site.RedirectToHTTPS()
	encrypted := site.RedirectFrom(certs.AlternateHost(h.host))
	if h.manager != nil {
		front = h.manager.HandleChallenges(front)
		// A CDN may redirect the authority to HTTPS before its request reaches us.
		encrypted = h.manager.HandleChallenges(encrypted)
		listeners := certs.Listeners{HTTP: plain.Addr().(*net.TCPAddr), HTTPS: h.listener.Addr().(*net.TCPAddr)}
		// Nobody waits for this: an unfinished order is placed again at the next start.
		go h.manager.Run(
			ctx,
			listeners,
			func(end time.Time, cause string) { alerts.CertificateExpiring(ctx, end, cause) },
		)
	}
	return serveHTTP(ctx, log, port{plain, front, nil}, port{h.listener, encrypted, h.config})
}
