package main

import (
	"context"
	"crypto/ecdsa"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"camp/internal/browsertest"
	"camp/internal/certs"
	"camp/internal/delivery/mail/mailtest"
	"camp/views"
)

// withHTTPS always names an authority, so that no test can reach the default one.
func withHTTPS(t *testing.T, base, authority string) install {
	return newInstall(
		t,
		"BASE_URL="+base,
		"ACME_DIRECTORY="+authority,
		"HTTPS_ADDR=127.0.0.1:0",
		"MAIL_DIR="+t.TempDir(),
	)
}

// selfSignedPEM returns a key and its certificate in one file, as the first release stored them.
func selfSignedPEM(t *testing.T, host string, daysOld, daysLeft int) []byte {
	cert, err := certs.SelfSigned(host, time.Now().AddDate(0, 0, -daysOld), time.Now().AddDate(0, 0, daysLeft))
	noError(t, err)
	chain := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: cert.Certificate[0]})
	return append(encodeLegacyKey(t, cert.PrivateKey.(*ecdsa.PrivateKey)), chain...)
}

func encodeLegacyKey(t *testing.T, key *ecdsa.PrivateKey) []byte {
	der, err := x509.MarshalECPrivateKey(key)
	noError(t, err)
	return pem.EncodeToMemory(&pem.Block{Type: "EC PRIVATE KEY", Bytes: der})
}

// writeLegacyFile puts a file where the first release kept those of that authority, and returns its path.
func (i install) writeLegacyFile(t *testing.T, authority, name string, data []byte) string {
	path := filepath.Join(i.dataDir, "certificates", authority, name)
	noError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	noError(t, os.WriteFile(path, data, 0o600))
	return path
}

// storeLegacyCertificate stores a 90-day certificate as if that authority had issued it to the first release, and adds it to the roots.
func (i install) storeLegacyCertificate(t *testing.T, roots *x509.CertPool, authority, host string, daysLeft int) (path string) {
	file := selfSignedPEM(t, host, 90-daysLeft, daysLeft)
	roots.AppendCertsFromPEM(file)
	return i.writeLegacyFile(t, authority, host, file)
}

func (p *process) httpsAddr(t *testing.T) string {
	p.awaitLog(t, "listening for HTTPS")
	return regexp.MustCompile(`for HTTPS","addr":"([^"]+)"`).FindStringSubmatch(p.log())[1]
}

// httpsVisitor finds every name at the server's HTTPS port. With no roots it takes any certificate.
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

func TestWithHTTPSTheSiteIsOnHTTP2AndAllElseLeadsThere(t *testing.T) {
	t.Parallel()
	for host, twin := range map[string]string{"camp.test": "www.camp.test", "www.camp.test": "camp.test"} {
		t.Run(host, func(t *testing.T) {
			authority := newRefusingAuthority(t)
			site, roots := "https://"+host, x509.NewCertPool()
			camp := withHTTPS(t, site, authority.url).with("MEDIA_DIR=" + smallMedia(t))
			camp.storeLegacyCertificate(t, roots, "127.0.0.1", host, 60)
			camp.storeLegacyCertificate(t, roots, "127.0.0.1", twin, 60)
			server := camp.serve()

			guest := server.httpsVisitor(t, site, roots)
			wantSecurityHeaders(t, "the confirmation", wantEnquiry(t, guest, "guest@example.org", views.Sent).Header)
			if clip := guest.Get(sampleClip); clip.Status != http.StatusOK || clip.HTML[4:8] != "ftyp" {
				t.Errorf("the clip: %d", clip.Status)
			}
			if got := server.httpsVisitor(t, "https://"+twin, roots).
				Get("/about?from=twin"); got.URL.String() != site+"/about?from=twin" {
				t.Errorf("the twin leads to %s", got.URL)
			}
			if _, err := server.httpsVisitor(t, "https://other.test", nil).TryDo("GET", "/", ""); err == nil {
				t.Error("another name has a certificate")
			}

			for _, c := range []struct {
				method, target, to string
				status             int
			}{
				{"GET", "/a%2Fb?c=d", site + "/a%2Fb?c=d", 301},
				{"GET", "//other.test/", site + "//other.test/", 301},
				{"OPTIONS", "*", site + "/*", 308},
				{"POST", "/contact", site + "/contact", 308},
				{"GET", "/healthz", "", 200},
			} {
				got := server.request(t, c.method, c.target, "Host: other.test")
				if got.status != c.status || got.header.Get("Location") != c.to {
					t.Errorf("%s %s on ADDR: %d to %q", c.method, c.target, got.status, got.header.Get("Location"))
				}
				wantSecurityHeaders(t, c.target, got.header)
			}
			if health := camp.with("ADDR=" + server.addr()).
				run("health"); health != "ok\n" ||
				authority.orders.Load() != 0 {
				t.Errorf("health is %q, and the authority got %d orders", health, authority.orders.Load())
			}
			noError(t, server.cmd.Process.Signal(syscall.SIGTERM))
			if <-server.exited; !server.cmd.ProcessState.Success() {
				t.Errorf("%v:\n%s", server.cmd.ProcessState, server.log())
			}
		})
	}
}

func TestLocalhostSignsForItselfAndFailedConnectionsLogNoAddress(t *testing.T) {
	t.Parallel()
	authority := newRefusingAuthority(t)
	server := withHTTPS(t, "https://localhost", authority.url).serve()
	wantEnquiry(t, server.httpsVisitor(t, "https://localhost", nil), "guest@example.org", views.Sent)

	plain, err := net.Dial("tcp", server.httpsAddr(t))
	noError(t, err)
	defer plain.Close()
	confused, err := tls.Dial(
		"tcp",
		server.httpsAddr(t),
		&tls.Config{InsecureSkipVerify: true, NextProtos: []string{"h2"}},
	)
	noError(t, err)
	defer confused.Close()
	for _, conn := range []net.Conn{plain, confused} {
		fmt.Fprint(conn, "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
		_, _ = io.Copy(io.Discard, conn) // until the server hangs up
	}
	server.awaitLog(t, "error reading preface")
	log := server.log()
	if strings.Contains(log, plain.LocalAddr().String()) || strings.Contains(log, confused.LocalAddr().String()) ||
		!strings.Contains(log, "self-signed") || authority.requests.Load() != 0 {
		t.Errorf("the authority was asked %d times, and the log is:\n%s", authority.requests.Load(), log)
	}
}

func TestACertificateThatCannotBeHadIsExplained(t *testing.T) {
	t.Parallel()
	limited := newRefusingAuthority(t).url
	untrusted := httptest.NewTLSServer(nil)
	defer untrusted.Close()
	for authority, cause := range map[string]string{limited: "the authority refused: too many certificates", untrusted.URL: "the authority at ACME_DIRECTORY cannot be reached"} {
		camp := withHTTPS(t, "https://camp.test", authority)
		camp.storeLegacyCertificate(t, x509.NewCertPool(), "staging.test", "camp.test", 60) // another authority's does not count
		server := camp.serve()
		want := "no HTTPS certificate for camp.test: " + cause
		server.awaitLog(t, want)
		if _, err := server.httpsVisitor(t, "https://camp.test", nil).TryDo("GET", "/", ""); err == nil {
			t.Error("the handshake succeeds")
		}
		if got := server.readiness(
			t,
		); got != "degraded: "+want ||
			strings.Count(server.log(), "no HTTPS certificate") != 1 {
			t.Errorf("/readyz says %q, and the log:\n%s", got, server.log())
		}
	}
}

func TestARenewalThatKeepsFailingIsToldWhileTheSiteStillWorks(t *testing.T) {
	t.Parallel()
	authority := newRefusingAuthority(t).url
	inbox, roots := t.TempDir(), x509.NewCertPool()
	camp := withHTTPS(t, "https://camp.test", authority).with("MAIL_DIR=" + inbox)
	camp.storeLegacyCertificate(t, roots, "127.0.0.1", "camp.test", 10)
	server := camp.serve()
	var mails []string
	mailtest.Eventually(t, "the owner has a mail", func() bool {
		mails, _ = filepath.Glob(inbox + "/*.eml")
		return len(mails) > 0
	})
	if mail, err := os.ReadFile(mails[0]); !strings.Contains(string(mail), "certificate_ends_on") {
		t.Errorf("%v:\n%s", err, mail)
	}
	if got := server.httpsVisitor(t, "https://camp.test", roots).
		Get("/readyz"); !strings.Contains(
		got.HTML,
		"has not been renewed",
	) {
		t.Errorf("/readyz says %q", got.HTML)
	}
}

func TestHTTPSSettings(t *testing.T) {
	t.Parallel()
	const own = "https://127.0.0.1:14000/dir"
	for _, c := range []struct{ base, directory, want string }{
		{"https://camp.example.com", "", "camp.example.com https://acme-v02.api.letsencrypt.org/directory"},
		{"https://Bücher.example:8443", own, "xn--bcher-kva.example " + own},
		{"https://camp.localhost", own, "camp.localhost " + own},
		{"https://camp.localhost", "", "camp.localhost <nil>"},
		{"https://[::1]", own, "::1 <nil>"},
		{"", own, "HTTPS_ADDR:"},
		{"http://camp.example.com", own, "HTTPS_ADDR:"},
		{"https://192.0.2.1", own, "HTTPS_ADDR:"},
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
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%s with %q: %s", c.base, c.directory, got)
		}
	}
}
