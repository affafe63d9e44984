package main

import (
	"context"
	"crypto/ecdsa"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"time"

	"camp/internal/browsertest"
	"camp/internal/certs"
	"camp/internal/delivery/mail/mailtest"
	"camp/views"
)

// withHTTPS returns a deployment that serves HTTPS. It always names a certificate authority, so that no test can reach
// the default one.
func withHTTPS(t *testing.T, base, authority string) install {
	return newInstall(t,
		"BASE_URL="+base,
		"ACME_DIRECTORY="+authority,
		"HTTPS_ADDR=127.0.0.1:0",
		"MAIL_DIR="+t.TempDir(),
	)
}

// selfSignedPEM returns a key and its certificate in one file, as the first release stored them.
func selfSignedPEM(t testing.TB, host string, daysOld, daysLeft int) []byte {
	cert, err := certs.SelfSigned(host, time.Now().AddDate(0, 0, -daysOld), time.Now().AddDate(0, 0, daysLeft))
	noError(t, err)
	chain := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert.Certificate[0]})
	return append(encodeLegacyKey(t, cert.PrivateKey.(*ecdsa.PrivateKey)), chain...)
}

func encodeLegacyKey(t testing.TB, key *ecdsa.PrivateKey) []byte {
	der, err := x509.MarshalECPrivateKey(key)
	noError(t, err)
	return pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: der})
}

// writeLegacyFile writes a file where the first release kept the files of that authority, and returns its path.
func (i install) writeLegacyFile(authority, name string, data []byte) string {
	path := filepath.Join(i.dataDir, "certificates", authority, name)
	noError(i.t, os.MkdirAll(filepath.Dir(path), 0o700))
	noError(i.t, os.WriteFile(path, data, 0o600))
	return path
}

// storeLegacyCertificate stores a 90-day certificate as if that authority had issued it to the first release.
// It adds the certificate to the roots, and returns the file's path.
func (i install) storeLegacyCertificate(roots *x509.CertPool, authority, host string, daysLeft int) string {
	file := selfSignedPEM(i.t, host, 90-daysLeft, daysLeft)
	roots.AppendCertsFromPEM(file)
	return i.writeLegacyFile(authority, host, file)
}

func (p *process) httpsAddr(t *testing.T) string {
	p.awaitLog(t, "listening for HTTPS")
	return regexp.MustCompile(`for HTTPS","addr":"([^"]+)"`).FindStringSubmatch(p.log())[1]
}

// httpsVisitor returns a browser that connects to the server's HTTPS port, whatever host name it asks for.
// If roots is nil, the browser accepts any certificate.
func (p *process) httpsVisitor(t *testing.T, site string, roots *x509.CertPool) *browsertest.Browser {
	addr := p.httpsAddr(t)
	visitor := browsertest.New(t, site)
	var http2 http.Protocols
	http2.SetHTTP2(true)
	visitor.Client.Transport = &http.Transport{
		Protocols:       &http2,
		TLSClientConfig: &tls.Config{RootCAs: roots, InsecureSkipVerify: roots == nil},
		DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, addr)
		},
	}
	return visitor
}

// wantHandshakeFailure checks that the server has no certificate for a site.
func (p *process) wantHandshakeFailure(t *testing.T, site string) {
	t.Helper()
	if _, err := p.httpsVisitor(t, site, nil).TryDo("GET", "/", ""); err == nil {
		t.Errorf("the TLS handshake for %s succeeded, want a failure", site)
	}
}

// newQuietTLSServer starts an HTTPS server that logs nothing about the handshakes that a test expects to fail.
func newQuietTLSServer() *httptest.Server {
	server := httptest.NewUnstartedServer(nil)
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	return server
}

// The twin is the same host name with or without "www.".
func TestWithHTTPSTheSiteIsOnHTTP2AndAllElseRedirectsThere(t *testing.T) {
	t.Parallel()
	for host, twin := range map[string]string{"camp.test": "www.camp.test", "www.camp.test": "camp.test"} {
		t.Run(host, func(t *testing.T) {
			authority := newRefusingAuthority(t)
			site := "https://" + host
			roots := x509.NewCertPool()
			camp := withHTTPS(t, site, authority.url).with("MEDIA_DIR=" + smallMedia(t))
			camp.storeLegacyCertificate(roots, "127.0.0.1", host, 60)
			camp.storeLegacyCertificate(roots, "127.0.0.1", twin, 60)
			server := camp.serve()

			guest := server.httpsVisitor(t, site, roots)
			wantSecurityHeaders(t, "the confirmation", wantEnquiry(t, guest, "guest@example.org", views.Sent).Header)
			clip := guest.Get(sampleClip)
			requireEqual(t, "status of the clip", clip.Status, http.StatusOK)
			wantEqual(t, "signature of the clip", clip.HTML[4:8], "ftyp")
			fromTwin := server.httpsVisitor(t, "https://"+twin, roots).Get("/about?from=twin")
			wantEqual(t, "redirect from the twin", fromTwin.URL.String(), site+"/about?from=twin")
			server.wantHandshakeFailure(t, "https://other.test")
			wantPlainHTTPRedirects(t, server, site)

			wantEqual(t, "output of camp health", camp.with("ADDR="+server.addr()).run("health"), "ok\n")
			wantEqual(t, "orders", authority.orders.Load(), 0)
			noError(t, server.cmd.Process.Signal(syscall.SIGTERM))
			server.awaitCleanExit(t)
		})
	}
}

// wantPlainHTTPRedirects checks that the port of ADDR redirects to the site, except for the health check.
func wantPlainHTTPRedirects(t *testing.T, server *process, site string) {
	t.Helper()
	for _, c := range []struct {
		method, target, location string
		status                   int
	}{
		{"GET", "/a%2Fb?c=d", site + "/a%2Fb?c=d", 301},
		{"GET", "//other.test/", site + "//other.test/", 301},
		{"OPTIONS", "*", site + "/*", 308},
		{"POST", "/contact", site + "/contact", 308},
		{"GET", "/healthz", "", 200},
	} {
		what := c.method + " " + c.target
		got := server.request(t, c.method, c.target, "Host: other.test")
		wantEqual(t, "status of "+what, got.status, c.status)
		wantEqual(t, "Location of "+what, got.header.Get("Location"), c.location)
		wantSecurityHeaders(t, what, got.header)
	}
}

func TestLocalhostSignsForItselfAndFailedConnectionsLogNoAddress(t *testing.T) {
	t.Parallel()
	authority := newRefusingAuthority(t)
	server := withHTTPS(t, "https://localhost", authority.url).serve()
	wantEnquiry(t, server.httpsVisitor(t, "https://localhost", nil), "guest@example.org", views.Sent)

	// Both connections send HTTP/1.1 where it is wrong: one without TLS, and one after agreeing on HTTP/2.
	plain, err := net.Dial("tcp", server.httpsAddr(t))
	noError(t, err)
	defer plain.Close()
	onlyHTTP2 := &tls.Config{InsecureSkipVerify: true, NextProtos: []string{"h2"}}
	wrongProtocol, err := tls.Dial("tcp", server.httpsAddr(t), onlyHTTP2)
	noError(t, err)
	defer wrongProtocol.Close()
	for _, conn := range []net.Conn{plain, wrongProtocol} {
		fmt.Fprint(conn, "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
		_, _ = io.Copy(io.Discard, conn) // This waits until the server hangs up.
	}
	server.awaitLog(t, "error reading preface")
	wantNotContains(t, server.log(), plain.LocalAddr().String(), wrongProtocol.LocalAddr().String())
	wantContains(t, server.log(), "self-signed")
	wantEqual(t, "requests to the authority", authority.requests.Load(), 0)
}

func TestACertificateThatCannotBeObtainedIsExplained(t *testing.T) {
	t.Parallel()
	limited := newRefusingAuthority(t).url
	untrusted := newQuietTLSServer()
	defer untrusted.Close()
	for authority, cause := range map[string]string{
		limited:       "the authority refused: too many certificates",
		untrusted.URL: "the authority at ACME_DIRECTORY cannot be reached",
	} {
		camp := withHTTPS(t, "https://camp.test", authority)
		// A certificate from another authority does not count.
		camp.storeLegacyCertificate(x509.NewCertPool(), "staging.test", "camp.test", 60)
		server := camp.serve()
		want := "no HTTPS certificate for camp.test: " + cause
		server.awaitLog(t, want)
		server.wantHandshakeFailure(t, "https://camp.test")
		wantEqual(t, "/readyz", server.readiness(t), "degraded: "+want)
		server.wantLogCount(t, "no HTTPS certificate", 1)
	}
}

func TestARenewalThatKeepsFailingIsReportedWhileTheSiteStillWorks(t *testing.T) {
	t.Parallel()
	authority := newRefusingAuthority(t).url
	inbox := t.TempDir()
	roots := x509.NewCertPool()
	camp := withHTTPS(t, "https://camp.test", authority).with("MAIL_DIR=" + inbox)
	camp.storeLegacyCertificate(roots, "127.0.0.1", "camp.test", 10)
	server := camp.serve()
	var mails []string
	mailtest.Eventually(t, "the owner has a mail", func() bool {
		mails, _ = filepath.Glob(inbox + "/*.eml")
		return len(mails) > 0
	})
	wantContains(t, string(readFile(t, mails[0])), "certificate_ends_on")
	wantContains(t, server.httpsVisitor(t, "https://camp.test", roots).Get("/readyz").HTML, "has not been renewed")
}

func TestHTTPSSettings(t *testing.T) {
	t.Parallel()
	const authority = "https://127.0.0.1:14000/dir"
	for _, c := range []struct{ base, directory, want string }{
		{"https://camp.example.com", "", "camp.example.com https://acme-v02.api.letsencrypt.org/directory"},
		{"https://Bücher.example:8443", authority, "xn--bcher-kva.example " + authority},
		{"https://camp.localhost", authority, "camp.localhost " + authority},
		{"https://camp.localhost", "", "camp.localhost <nil>"},
		{"https://[::1]", authority, "::1 <nil>"},
		{"", authority, "HTTPS_ADDR:"},
		{"http://camp.example.com", authority, "HTTPS_ADDR:"},
		{"https://192.0.2.1", authority, "HTTPS_ADDR:"},
		{"https://camp.example.com", "http://127.0.0.1:14000/dir", "camp.example.com http://127.0.0.1:14000/dir"},
		{"https://camp.example.com", "http://authority/dir", "ACME_DIRECTORY:"},
		{"https://camp.example.com", "staging", "ACME_DIRECTORY:"},
		{"https://camp.example.com", "http://acme.example.com", "ACME_DIRECTORY:"},
	} {
		base, err := url.Parse(c.base)
		noError(t, err)
		settings, err := (&Config{HTTPSAddr: ":8443", ACMEDirectory: c.directory}).httpsSettings(base)
		got := fmt.Sprintf("%s %v", settings.host, settings.authority)
		if err != nil {
			got = err.Error()
		}
		wantPrefix(t, fmt.Sprintf("settings for %q and %q", c.base, c.directory), got, c.want)
	}
}
