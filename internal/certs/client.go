package certs

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"time"

	"github.com/caddyserver/certmagic"
	"go.uber.org/zap"
)

// orderTimeout leaves time for both kinds of challenge.
const orderTimeout = 6 * time.Minute

// noEmail registers an account without an address. Given an empty string, certmagic would ask on the terminal.
const noEmail = " "

// client is certmagic, set up for one name and one authority.
type client struct {
	name     string
	dir      string
	log      *slog.Logger
	cache    *certmagic.Cache
	magic    *certmagic.Config
	issuer   *certmagic.ACMEIssuer
	observer *logObserver
}

func newClient(config Config, name string) *client {
	c := &client{name: name, dir: config.Dir, log: config.Log}
	c.observer = &logObserver{log: config.Log.With("host", name)}
	logger := zap.New(c.observer)

	c.cache = certmagic.NewCache(certmagic.CacheOptions{
		GetConfigForCert: func(certmagic.Certificate) (*certmagic.Config, error) { return c.magic, nil },
		Logger:           logger,
	})
	// This stops only certmagic's own timers. They would renew without waiting as failures.nextTry demands.
	c.cache.Stop()

	c.magic = certmagic.New(c.cache, certmagic.Config{
		Storage: &certmagic.FileStorage{Path: config.Dir},
		// Stapling would contact a second host, and could delay the start.
		OCSP:   certmagic.OCSPConfig{DisableStapling: true},
		Logger: logger,
	})
	c.issuer = certmagic.NewACMEIssuer(c.magic, certmagic.ACMEIssuer{
		CA:             config.Directory,
		Email:          noEmail,
		Agreed:         true,
		NewAccountFunc: c.reuseLegacyAccount,
		Logger:         logger,
	})
	// For Let's Encrypt, the constructor fills in the staging authority, which certmagic would use for retries.
	c.issuer.TestCA = ""
	c.magic.Issuers = []certmagic.Issuer{c.issuer}
	return c
}

// useListeners keeps certmagic from opening ports 80 and 443 itself.
// When it finds a challenge's port in use, it leaves the answer to the server that has the port.
func (c *client) useListeners(listeners Listeners) {
	c.issuer.AltHTTPPort = listeners.HTTP.Port
	c.issuer.AltTLSALPNPort = listeners.HTTPS.Port
	// certmagic takes one host for both ports. A listener on every address also covers the other's host.
	switch {
	case !listeners.HTTP.IP.IsUnspecified():
		c.issuer.ListenHost = listeners.HTTP.IP.String()
	case !listeners.HTTPS.IP.IsUnspecified():
		c.issuer.ListenHost = listeners.HTTPS.IP.String()
	}
}

// load returns the stored certificate, or nil if there is none that can be used.
func (c *client) load(ctx context.Context) *tls.Certificate {
	stored, err := c.magic.CacheManagedCertificate(ctx, c.name)
	_, unreadable := errors.AsType[*fs.PathError](err)
	switch {
	case err == nil:
		return &stored.Certificate
	case errors.Is(err, fs.ErrNotExist):
		return c.importLegacyCertificate(ctx)
	case unreadable:
		return nil // The next order reports the failure.
	}
	// A kill can leave a new key beside the old certificate, and certmagic never replaces such a pair.
	c.log.Warn("the stored HTTPS certificate is damaged, and will be replaced", "host", c.name, "error", err)
	folder := certmagic.StorageKeys.CertsSitePrefix(c.issuer.IssuerKey(), c.name)
	_ = c.magic.Storage.Delete(ctx, folder) // If the files stay, the next order reports them.
	return nil
}

// obtainOrRenew refreshes the renewal information and orders a certificate, each only if it is due.
// retryAfter is zero unless the authority has asked us to wait until then.
func (c *client) obtainOrRenew(ctx context.Context) (retryAfter time.Time, err error) {
	ctx, cancel := context.WithTimeout(ctx, orderTimeout)
	defer cancel()
	// Loading removes damaged files, and copies a legacy certificate that did not fit on the disk before.
	current := c.load(ctx)
	// ManageSync does nothing for a name that is in the cache.
	c.cache.RemoveManaged([]certmagic.SubjectIssuer{{Subject: c.name}})
	err = c.magic.ManageSync(ctx, []string{c.name})
	if current != nil && isRejectedOrder(err) {
		err = c.renewWithoutReplaces(ctx)
	}
	// certmagic passes on a failure of the disk only as text, so the disk is tried again here.
	if err != nil && !c.canStore(ctx) {
		err = fmt.Errorf("%w: %w", errStorage, err)
	}
	return c.observer.takeRetryAfter(), err
}

// renewWithoutReplaces orders without naming the certificate that is being replaced. An authority
// rejects that name if it does not know the certificate, or issued it to an account whose key is lost.
func (c *client) renewWithoutReplaces(ctx context.Context) error {
	earlierAttempts := 2 // certmagic leaves the name out of its third attempt, and has no setting for it.
	ctx = context.WithValue(ctx, certmagic.AttemptsCtxKey, &earlierAttempts)
	return c.magic.RenewCertSync(ctx, c.name, false)
}

// canStore reports whether the folder takes a file as large as a certificate chain and its key.
func (c *client) canStore(ctx context.Context) bool {
	key := c.name + "+probe"
	if err := c.magic.Storage.Store(ctx, key, make([]byte, 10<<10)); err != nil {
		return false
	}
	return c.magic.Storage.Delete(ctx, key) == nil
}
