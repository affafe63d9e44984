package certs

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"os"
	"path/filepath"

	"github.com/caddyserver/certmagic"
	"github.com/mholt/acmez/v3/acme"
)

// legacyAccountFile holds the account's key in the legacy layout. That layout has a key and its certificate chain
// together in one file, named after the host. The files are left in place, so that an operator can downgrade.
const legacyAccountFile = "acme_account+key"

// reuseLegacyAccount registers with the legacy key if there is one.
// An authority that knows a key answers with the account that it already has.
func (c *client) reuseLegacyAccount(
	_ context.Context,
	_ *certmagic.ACMEIssuer,
	account acme.Account,
) (acme.Account, error) {
	data, _ := os.ReadFile(filepath.Join(c.dir, legacyAccountFile)) // Without the file, a new account is made.
	if key, err := certmagic.PEMDecodePrivateKey(data); err == nil {
		account.PrivateKey = key
	}
	return account, nil
}

// importLegacyCertificate copies the legacy certificate to certmagic's storage. It returns nil if there is none.
func (c *client) importLegacyCertificate(ctx context.Context) *tls.Certificate {
	data, err := os.ReadFile(filepath.Join(c.dir, c.name))
	if err != nil {
		return nil
	}
	certificate, err := tls.X509KeyPair(data, data)
	if err != nil {
		return nil
	}
	if err := c.store(ctx, certificate); err != nil {
		c.log.Warn("the HTTPS certificate is served, but cannot be copied for renewal", "host", c.name, "error", err)
	}
	return &certificate
}

// store writes the three files that certmagic keeps for a certificate. It has no function of its own for that.
func (c *client) store(ctx context.Context, certificate tls.Certificate) error {
	key, err := certmagic.PEMEncodePrivateKey(certificate.PrivateKey)
	if err != nil {
		return err
	}
	var chain []byte
	for _, der := range certificate.Certificate {
		chain = append(chain, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})...)
	}
	renewalInfo := assumedRenewalInfo(certificate.Leaf)
	issuerData, err := json.Marshal(acme.Certificate{CA: c.issuer.CA, RenewalInfo: renewalInfo})
	if err != nil {
		return err
	}
	metadata, err := json.Marshal(certmagic.CertificateResource{SANs: []string{c.name}, IssuerData: issuerData})
	if err != nil {
		return err
	}

	storage := c.magic.Storage
	issuer := c.issuer.IssuerKey()
	if err := storage.Store(ctx, certmagic.StorageKeys.SitePrivateKey(issuer, c.name), key); err != nil {
		return err
	}
	if err := storage.Store(ctx, certmagic.StorageKeys.SiteCert(issuer, c.name), chain); err != nil {
		return err
	}
	return storage.Store(ctx, certmagic.StorageKeys.SiteMeta(issuer, c.name), metadata)
}

// assumedRenewalInfo says that a certificate is to be renewed in the last third of its life.
// certmagic asks the authority for renewal information only about a certificate that already has some.
func assumedRenewalInfo(leaf *x509.Certificate) *acme.RenewalInfo {
	lifetime := leaf.NotAfter.Sub(leaf.NotBefore)
	info := &acme.RenewalInfo{SelectedTime: leaf.NotAfter.Add(-lifetime / 3)}
	info.SuggestedWindow.Start = info.SelectedTime
	info.SuggestedWindow.End = leaf.NotAfter
	// certmagic names a lock after this, and the two hosts must not share a lock.
	info.UniqueIdentifier, _ = acme.ARIUniqueIdentifier(leaf)
	return info
}
