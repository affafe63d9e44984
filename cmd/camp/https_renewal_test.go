package main

import (
	"crypto/x509"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"testing"
	"time"
)

func TestALegacyCertificateIsServedWhileTheAuthorityCannotBeReached(t *testing.T) {
	t.Parallel()
	hangUp := func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }
	authority := httptest.NewServer(http.HandlerFunc(hangUp))
	t.Cleanup(authority.Close)
	camp := withHTTPS(t, "https://camp.test", authority.URL)
	roots := x509.NewCertPool()
	due := camp.storeLegacyCertificate(roots, "127.0.0.1", "camp.test", 25)
	fresh := camp.storeLegacyCertificate(roots, "127.0.0.1", "www.camp.test", 80)
	wantBothNames := func(server *process) {
		t.Helper()
		for _, site := range []string{"https://camp.test", "https://www.camp.test"} {
			wantStatus(t, server.httpsVisitor(t, site, roots).Get("/about"), http.StatusOK)
		}
	}

	server := camp.serve()
	wantBothNames(server)
	server.awaitLog(t, "has not been renewed: the authority at ACME_DIRECTORY cannot be reached")
	wantBothNames(server)
	server.kill()

	// The legacy files stay, so that the operator can go back to an earlier release. The server does not need them.
	noError(t, os.Remove(due))
	noError(t, os.Remove(fresh))
	wantBothNames(camp.serve())
}

func TestRenewalInformationBringsARenewalForward(t *testing.T) {
	t.Parallel()
	authority := newRefusingAuthority(t)
	authority.wantsRenewal.Store(true)
	camp := withHTTPS(t, "https://camp.test", authority.url)
	camp.storeLegacyCertificate(x509.NewCertPool(), "127.0.0.1", "camp.test", 80)
	camp.serve().awaitLog(t, "has not been renewed: the authority refused")
}

func TestRetryAfterOutlastsVisitsAndARestart(t *testing.T) {
	t.Parallel()
	authority := newRefusingAuthority(t)
	camp := withHTTPS(t, "https://camp.test", authority.url)
	started := time.Now()
	first := camp.serve()
	first.awaitLog(t, "next_try")
	first.kill()
	logged := regexp.MustCompile(`"next_try":"([^"]+)"`).FindStringSubmatch(first.log())[1]
	nextTry, err := time.Parse(time.RFC3339Nano, logged)
	noError(t, err)
	if nextTry.Before(started.Add(time.Hour)) {
		t.Errorf("the next try is at %v, within the hour that the authority asked for", nextTry)
	}

	second := camp.serve()
	// A visitor waits for the first order, so any order has been placed when this handshake fails.
	second.wantHandshakeFailure(t, "https://camp.test")
	wantEqual(t, "orders", authority.orders.Load(), 1)
	wantContains(t, second.readiness(t), "the authority refused: too many certificates")
}

func TestTheEditorsFirstScreenShowsAFailedRenewal(t *testing.T) {
	t.Parallel()
	camp := withHTTPS(t, "https://camp.test", newRefusingAuthority(t).url).with("EDITORS=" + editorEmail)
	roots := x509.NewCertPool()
	camp.storeLegacyCertificate(roots, "127.0.0.1", "camp.test", 25)
	server := camp.serve()
	server.awaitLog(t, "has not been renewed")

	o := &owner{t: t, camp: camp, server: server, Browser: server.httpsVisitor(t, "https://camp.test", roots)}
	o.signIn(camp.signInCode())
	wantContains(t, o.Get("/edit").Text(), "security certificate needs attention")
}
