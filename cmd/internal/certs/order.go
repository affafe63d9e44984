package certs

import (
	"cmp"
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/acme"

	"camp/internal/disk"
)

// The kinds of challenge. Port 80 is tried first, as it more often reaches us through a proxy or a CDN.
var challengeTypes = []string{"http-01", "tls-alpn-01"}

// order gets a certificate by one kind of challenge, and returns it with its key as PEM.
func (k *Keeper) order(ctx context.Context, name, challengeType string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Minute)
	defer cancel()
	client, err := k.account(ctx)
	if err != nil {
		return nil, err
	}
	order, err := client.AuthorizeOrder(ctx, acme.DomainIDs(name))
	if err != nil {
		return nil, err
	}
	for _, address := range order.AuthzURLs {
		if err := k.prove(ctx, client, address, name, challengeType); err != nil {
			return nil, err
		}
	}
	key, data, err := newKey()
	if err != nil {
		return nil, err
	}
	request, err := x509.CreateCertificateRequest(rand.Reader, &x509.CertificateRequest{DNSNames: []string{name}}, key)
	if err != nil {
		return nil, err
	}
	if _, err = client.WaitOrder(ctx, order.URI); err != nil {
		return nil, err
	}
	chain, _, err := client.CreateOrderCert(ctx, order.FinalizeURL, request, true)
	if done, waitErr := client.WaitOrder(ctx, order.URI); err != nil && waitErr == nil && done.CertURL != "" {
		chain, err = client.FetchCert(ctx, done.CertURL, true) // not every authority names the order again when it finalises it
	}
	for _, der := range chain {
		data = append(data, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})...)
	}
	return data, err
}

func (k *Keeper) prove(ctx context.Context, client *acme.Client, address, name, challengeType string) error {
	authorization, err := client.GetAuthorization(ctx, address)
	if err != nil || authorization.Status == acme.StatusValid {
		return err
	}
	i := slices.IndexFunc(authorization.Challenges, func(c *acme.Challenge) bool { return c.Type == challengeType })
	if i < 0 {
		return &acme.AuthorizationError{Identifier: name, Errors: []error{errors.New(challengeType + " is not offered")}}
	}
	challenge := authorization.Challenges[i]
	p := proof{name: name, path: client.HTTP01ChallengePath(challenge.Token)}
	if p.text, err = client.HTTP01ChallengeResponse(challenge.Token); err != nil {
		return err
	}
	if p.cert, err = client.TLSALPN01ChallengeCert(challenge.Token, name); err != nil {
		return err
	}
	k.proof.Store(&p)
	defer k.proof.Store(nil)
	if _, err = client.Accept(ctx, challenge); err == nil {
		_, err = client.WaitAuthorization(ctx, address)
	}
	return err
}

// proof answers the challenge that is under way.
type proof struct {
	name, path, text string
	cert             tls.Certificate
}

func (k *Keeper) account(ctx context.Context) (*acme.Client, error) {
	path := filepath.Join(k.config.Dir, "acme_account+key")
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if _, data, err = newKey(); err == nil {
			err = disk.WriteFile(path, data)
		}
	}
	if err != nil {
		return nil, err
	}
	block, _ := pem.Decode(data)
	key, err := x509.ParseECPrivateKey(cmp.Or(block, &pem.Block{}).Bytes)
	if err != nil {
		return nil, &fs.PathError{Op: "read", Path: path, Err: err}
	}
	client := &acme.Client{
		Key: key, DirectoryURL: k.config.Directory, HTTPClient: &http.Client{Timeout: 30 * time.Second},
		// By default a rate limit or an outage is waited out for five minutes, with nothing in the log.
		RetryBackoff: func(try int, _ *http.Request, answer *http.Response) time.Duration {
			if try > 5 || answer.StatusCode == http.StatusTooManyRequests {
				return 0
			}
			return time.Duration(try) * 200 * time.Millisecond
		},
	}
	if _, err = client.Register(ctx, &acme.Account{}, acme.AcceptTOS); errors.Is(err, acme.ErrAccountAlreadyExists) {
		err = nil
	}
	return client, err
}

func newKey() (*ecdsa.PrivateKey, []byte, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, nil, err
	}
	der, err := x509.MarshalECPrivateKey(key)
	return key, pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: der}), err
}

// explain is for the public. It leaves out a challenge's details, which can name the address of a server that hides behind a CDN.
func explain(err error) string {
	if _, ok := errors.AsType[*acme.AuthorizationError](err); ok {
		return "the authority did not find this server under that name: check that the name's A and AAAA records point at this server, " +
			"that ports 80 and 443 are open, and that they lead to ADDR and HTTPS_ADDR"
	}
	if refusal, ok := errors.AsType[*acme.Error](err); ok {
		return "the authority refused: " + strings.Join(strings.Fields(refusal.Detail), " ")
	}
	if _, ok := errors.AsType[*url.Error](err); ok {
		return "the authority at ACME_DIRECTORY cannot be reached"
	}
	if _, ok := errors.AsType[*fs.PathError](err); ok {
		return "the certificates folder in DATA_DIR cannot be used"
	}
	return "the log has the cause"
}
