package main

import (
	"context"
	"crypto/tls"
	"log/slog"
	"net"
	"path/filepath"
	"time"

	"camp/internal/certs"
	"camp/internal/storage/disk"
)

// httpsListener is the listener on HTTPS_ADDR, and the source of its certificate. It is empty without HTTPS_ADDR.
type httpsListener struct {
	listener  net.Listener
	tlsConfig *tls.Config
	manager   *certs.Manager // It is nil if the certificate is self-signed.
}

func (h httpsListener) isOn() bool { return h.listener != nil }

// openHTTPS listens on HTTPS_ADDR and reads the stored certificates. It does not contact the authority yet.
// The caller closes the listener if there is one, also after an error.
func (c *Config) openHTTPS(settings httpsSettings, log *slog.Logger) (httpsListener, error) {
	if settings.host == "" {
		return httpsListener{}, nil
	}
	listener, err := listen("HTTPS_ADDR", c.HTTPSAddr)
	if err != nil {
		return httpsListener{}, err
	}

	if settings.authority == nil {
		const warning = "BASE_URL has no public name, so the certificate is self-signed and browsers will warn of it"
		log.Warn(warning, "host", settings.host)
		now := time.Now()
		certificate, err := certs.SelfSigned(settings.host, now.AddDate(0, 0, -1), now.AddDate(1, 0, 0))
		tlsConfig := &tls.Config{Certificates: []tls.Certificate{certificate}}
		return httpsListener{listener: listener, tlsConfig: tlsConfig}, err
	}

	// Each authority has its own folder. After a trial with a test authority, its certificate is then not served.
	dir := filepath.Join(c.DataDir, "certificates", settings.authority.Hostname())
	config := certs.Config{Host: settings.host, Directory: settings.authority.String(), Dir: dir, Log: log}
	manager := certs.New(context.Background(), config)
	opened := httpsListener{listener: listener, tlsConfig: manager.TLSConfig(), manager: manager}
	return opened, inSetting("DATA_DIR", disk.CanWrite(dir))
}

// checkCertificate returns the reason why the last order of a certificate failed, or nil.
func (h httpsListener) checkCertificate(ctx context.Context) error {
	if h.manager == nil {
		return nil
	}
	return h.manager.Health(ctx)
}

// hasTrustedHTTPS reports whether browsers get the site with a certificate that they trust.
func (a *application) hasTrustedHTTPS(ctx context.Context) bool {
	switch {
	case a.baseURL.Scheme != "https":
		return false
	case !a.https.isOn():
		return true // A proxy serves HTTPS. Its certificate cannot be checked from here.
	case a.https.manager == nil:
		return false // The certificate is self-signed.
	default:
		return a.https.checkCertificate(ctx) == nil
	}
}

// serveWithHTTPS serves the site on HTTPS_ADDR. ADDR redirects there, except for the few requests that must
// stay on plain HTTP. It returns when serveHTTP does.
func (a *application) serveWithHTTPS(ctx context.Context) error {
	a.log.Info("listening for HTTPS", "addr", a.https.listener.Addr().String())
	plainHandler := a.server.RedirectToHTTPS()
	httpsHandler := a.server.RedirectFrom(certs.AlternateHost(a.certificate.host))

	if manager := a.https.manager; manager != nil {
		plainHandler = manager.HandleChallenges(plainHandler)
		// A CDN may redirect the authority to HTTPS before its request reaches this server.
		httpsHandler = manager.HandleChallenges(httpsHandler)
		listeners := certs.Listeners{
			HTTP:  a.listener.Addr().(*net.TCPAddr),
			HTTPS: a.https.listener.Addr().(*net.TCPAddr),
		}
		alertOverdue := func(end time.Time, cause string) { a.enquiries.alerts.CertificateExpiring(ctx, end, cause) }
		// The shutdown does not wait for this goroutine, because the next start repeats an unfinished order.
		go manager.Run(ctx, listeners, alertOverdue)
	}

	plain := endpoint{listener: a.listener, handler: plainHandler}
	encrypted := endpoint{listener: a.https.listener, handler: httpsHandler, tlsConfig: a.https.tlsConfig}
	return serveHTTP(ctx, a.log, plain, encrypted)
}
