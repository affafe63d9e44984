package certs

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"log/slog"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// checkInterval is the time between two checks that a certificate is not yet due.
	checkInterval = 10 * time.Minute
	// firstOrderWait is how long a visitor waits for a name's first certificate.
	firstOrderWait = 30 * time.Second
)

// domain keeps the certificate of one name up to date.
type domain struct {
	name         string
	client       *client
	failuresFile string
	log          *slog.Logger

	certificate atomic.Pointer[tls.Certificate] // It is nil until there is a certificate.
	failures    atomic.Pointer[failures]

	// wanted is closed once the name needs a certificate.
	wanted     chan struct{}
	markWanted func()
	// firstTryDone is closed once the first order has ended or was postponed. Visitors then stop waiting for it.
	firstTryDone     chan struct{}
	markFirstTryDone func()
}

func newDomain(ctx context.Context, config Config, name string) *domain {
	d := &domain{
		name:         name,
		client:       newClient(config, name),
		failuresFile: filepath.Join(config.Dir, name+"+failures"),
		log:          config.Log,
		wanted:       make(chan struct{}),
		firstTryDone: make(chan struct{}),
	}
	d.markWanted = sync.OnceFunc(func() { close(d.wanted) })
	d.markFirstTryDone = sync.OnceFunc(func() { close(d.firstTryDone) })
	d.certificate.Store(d.client.load(ctx))
	d.failures.Store(readFailures(d.failuresFile, time.Now()))
	return d
}

// awaitCertificate returns the certificate for a visitor. It waits only while the name's first order is under way.
// It returns an expired certificate too, because a CDN that accepts one can still pass on the renewal's challenge.
func (d *domain) awaitCertificate(ctx context.Context) (*tls.Certificate, error) {
	if certificate := d.certificate.Load(); certificate != nil {
		return certificate, nil
	}
	d.markWanted()
	select {
	case <-d.firstTryDone:
	case <-ctx.Done():
	case <-time.After(firstOrderWait):
	}
	if certificate := d.certificate.Load(); certificate != nil {
		return certificate, nil
	}
	return nil, errNoCertificate
}

// run waits until the name needs a certificate, and then keeps that certificate up to date until ctx ends.
func (d *domain) run(ctx context.Context, listeners Listeners, onOverdue func(end time.Time, cause string)) {
	select {
	case <-d.wanted:
	case <-ctx.Done():
		return
	}
	d.client.useListeners(listeners)
	nextCheck := d.failures.Load().nextTry()
	for ctx.Err() == nil {
		if !time.Now().Before(nextCheck) {
			nextCheck = d.check(ctx)
		}
		d.markFirstTryDone()

		certificate := d.certificate.Load()
		failure := d.failureText()
		if certificate != nil && failure != "" && isOverdue(certificate.Leaf, time.Now()) {
			onOverdue(certificate.Leaf.NotAfter, failure)
		}
		select {
		case <-ctx.Done():
		case <-time.After(time.Minute):
		}
	}
}

// check orders a certificate if one is due, and returns the time of the next check.
func (d *domain) check(ctx context.Context) time.Time {
	retryAfter, err := d.client.obtainOrRenew(ctx)
	if ctx.Err() != nil {
		return time.Now() // A shutdown is not a failure.
	}
	if err != nil {
		failed := &failures{
			Count:      d.failures.Load().Count + 1,
			Last:       time.Now(),
			RetryAfter: retryAfter,
			Challenged: isFailedChallenge(err),
			Cause:      publicCause(err),
		}
		d.setFailures(failed)
		d.log.Error(d.failureText(), "error", err, "next_try", failed.nextTry())
		return failed.nextTry()
	}

	if d.failures.Load().Count > 0 {
		d.setFailures(&failures{})
	}
	if stored := d.client.load(ctx); stored != nil {
		previous := d.certificate.Swap(stored)
		if previous == nil || !previous.Leaf.Equal(stored.Leaf) {
			d.log.Info("HTTPS certificate ready", "host", d.name)
		}
	}
	return laterOf(time.Now().Add(checkInterval), retryAfter)
}

func (d *domain) setFailures(f *failures) {
	if err := f.write(d.failuresFile); err != nil {
		d.log.Warn("cannot store when to order the HTTPS certificate again, so a restart will forget it", "error", err)
	}
	d.failures.Store(f)
}

// failureText describes the failure of the last order, in words that may be shown in public.
// It is empty if that order did not fail.
func (d *domain) failureText() string {
	cause := d.failures.Load().Cause
	if cause == "" {
		return ""
	}
	certificate := d.certificate.Load()
	if certificate == nil {
		return fmt.Sprintf("no HTTPS certificate for %s: %s", d.name, cause)
	}
	end := certificate.Leaf.NotAfter.Format(time.DateOnly)
	return fmt.Sprintf("the HTTPS certificate for %s ends on %s and has not been renewed: %s", d.name, end, cause)
}

// isOverdue reports whether a certificate is in the last quarter of its life. Renewal starts in the last third,
// so a short outage of the authority does not alarm the owner, however long certificates last.
func isOverdue(leaf *x509.Certificate, now time.Time) bool {
	lifetime := leaf.NotAfter.Sub(leaf.NotBefore)
	return leaf.NotAfter.Sub(now) < lifetime/4
}
