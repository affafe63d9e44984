//go:build peers && linux

package main

import (
	"bytes"
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	cryptorand "crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/net/dns/dnsmessage"

	"camp/internal/browsertest"
	"camp/internal/delivery/mail/mailtest"
	"camp/internal/media/library/librarytest"
	"camp/views"
)

// pebble is Let's Encrypt's own test authority. It and the site share a loopback address that no
// other test has, so their ports can be agreed beforehand.
type pebble struct {
	process
	host, trust string
	roots       *x509.CertPool
	admin       *browsertest.Browser
}

func startPebble(t *testing.T) *pebble {
	address := [4]byte{127, byte(1 + rand.N(250)), byte(rand.N(250)), byte(1 + rand.N(250))}
	dir := t.TempDir()
	p := &pebble{host: net.IP(address[:]).String(), trust: filepath.Join(dir, "pebble.pem"), roots: x509.NewCertPool()}
	own := selfSignedPEM(t, p.host, 1, 1)
	noError(t, os.WriteFile(p.trust, own, 0o600))
	noError(t, os.WriteFile(dir+"/config.json", fmt.Appendf(nil, `{"pebble": {
		"listenAddress": "%s:14000", "managementListenAddress": "%[1]s:15000", "httpPort": 5002, "tlsPort": 5001,
		"certificate": %q, "privateKey": %[2]q, "keyAlgorithm": "ecdsa", "retryAfter": {"authz": 1, "order": 1}
	}}`, p.host, p.trust), 0o600))

	program := exec.CommandContext(
		t.Context(),
		"../../bin/pebble",
		"-config",
		dir+"/config.json",
		"-dnsserver",
		serveDNS(t, address),
	)
	program.Env = []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0", "PEBBLE_AUTHZREUSE=0"}
	program.Stdout, program.Stderr = p, p
	noError(t, program.Start())
	t.Cleanup(func() {
		if _ = program.Wait(); t.Failed() {
			t.Log(p.log())
		}
	})

	trusted := x509.NewCertPool()
	trusted.AppendCertsFromPEM(own)
	admin := browsertest.New(t, "https://"+p.host)
	admin.Client.Transport = &http.Transport{TLSClientConfig: &tls.Config{RootCAs: trusted}}
	p.admin = admin
	mailtest.Eventually(t, "Pebble listens", func() bool {
		root, _ := admin.TryDo("GET", ":15000/roots/0", "")
		_, err := admin.TryDo("GET", ":14000/dir", "")
		return err == nil && p.roots.AppendCertsFromPEM([]byte(root.HTML))
	})
	return p
}

// serveDNS gives every name that address. Pebble asks over TCP, one question to a connection.
func serveDNS(t *testing.T, address [4]byte) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	noError(t, err)
	t.Cleanup(func() { listener.Close() })
	answer := func(conn net.Conn) {
		defer conn.Close()
		var size uint16
		var m dnsmessage.Message
		_ = binary.Read(conn, binary.BigEndian, &size)
		if query, _ := io.ReadAll(io.LimitReader(conn, int64(size))); m.Unpack(query) != nil {
			return
		}
		m.Response = true
		if q := m.Questions[0]; q.Type == dnsmessage.TypeA {
			m.Answers = []dnsmessage.Resource{
				{
					Header: dnsmessage.ResourceHeader{Name: q.Name, Class: q.Class},
					Body:   &dnsmessage.AResource{A: address},
				},
			}
		}
		reply, _ := m.Pack()
		_, _ = conn.Write(append(binary.BigEndian.AppendUint16(nil, uint16(len(reply))), reply...))
	}
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go answer(conn)
		}
	}()
	return listener.Addr().String()
}

// site listens where Pebble looks only on the ports that are said to be open.
func (p *pebble) site(t *testing.T, open80, open443 bool) install {
	camp := withHTTPS(t, "https://camp.test", "https://"+p.host+":14000/dir").with("SSL_CERT_FILE=" + p.trust)
	camp = camp.with("ADDR="+p.host+":0", "HTTPS_ADDR="+p.host+":0")
	if open80 {
		camp = camp.with("ADDR=" + p.host + ":5002")
	}
	if open443 {
		camp = camp.with("HTTPS_ADDR=" + p.host + ":5001")
	}
	return camp
}

func TestPeerPebbleIssuesThroughEitherPortAndARestartAsksForNothing(t *testing.T) {
	for _, open := range []string{"80", "443"} {
		t.Run("port "+open, func(t *testing.T) {
			t.Parallel()
			authority := startPebble(t)
			camp := authority.site(t, open == "80", open == "443")
			visit := func(server *process) {
				defer server.kill()
				got := server.httpsVisitor(t, "https://www.camp.test", authority.roots).Get("/about")
				if got.Status != http.StatusOK || got.URL.String() != "https://camp.test/about" ||
					server.readiness(t) != "ok" {
					t.Errorf("%d from %s:\n%s", got.Status, got.URL, server.log())
				}
			}
			first := camp.serve()
			first.awaitLog(t, "HTTPS certificate ready")
			// The twin's first visitor starts its order, and on a busy machine may give up first.
			_, _ = first.httpsVisitor(t, "https://www.camp.test", authority.roots).TryDo("GET", "/", "")
			first.awaitLog(t, `certificate ready","host":"www.camp.test"`)
			visit(first)
			orders := func() int { return strings.Count(authority.log(), "POST /order-plz") }
			before := orders()
			visit(camp.serve())
			if issued := strings.Count(
				authority.log(),
				"Issued certificate",
			); issued != 2 || before < 2 ||
				orders() != before {
				t.Errorf(
					"%d certificates from %d orders, and %d after the restart:\n%s",
					issued,
					before,
					orders(),
					authority.log(),
				)
			}
		})
	}
}

// Pebble did not issue the old certificate, so it rejects an order that names it as the one to replace.
func TestPeerPebbleRenewsAnOldCertificate(t *testing.T) {
	t.Parallel()
	authority := startPebble(t)
	camp := authority.site(t, true, true)
	camp.storeLegacyCertificate(t, x509.NewCertPool(), authority.host, "camp.test", 25)
	server := camp.serve()
	visitor := server.httpsVisitor(t, "https://camp.test", authority.roots)
	mailtest.Eventually(t, "Pebble's certificate is served", func() bool {
		_, err := visitor.TryDo("GET", "/", "")
		return err == nil
	})
}

// The CDN holds both of the ports that Pebble tries, and ends TLS itself, so only the HTTP challenge can pass.
func TestPeerPebbleRenewsBehindACDNThatRedirectsToHTTPS(t *testing.T) {
	t.Parallel()
	authority := startPebble(t)
	camp := authority.site(t, false, false).with("HTTPS_ADDR=" + authority.host + ":5443")
	camp.storeLegacyCertificate(t, x509.NewCertPool(), authority.host, "camp.test", 25)
	camp.storeLegacyCertificate(t, x509.NewCertPool(), authority.host, "www.camp.test", 25)
	authority.startCDN(t, authority.host+":5443")

	server := camp.serve()
	for _, name := range []string{"camp.test", "www.camp.test"} {
		server.awaitLog(t, `certificate ready","host":"`+name+`"`)
		if got := server.httpsVisitor(t, "https://"+name, authority.roots).Get("/"); got.Status != http.StatusOK {
			t.Errorf("%s answers %d", name, got.Status)
		}
	}
}

// startCDN redirects plain HTTP to its own HTTPS port, and passes HTTPS on to the origin's.
func (p *pebble) startCDN(t *testing.T, origin string) {
	redirect := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, _, _ := net.SplitHostPort(r.Host)
		http.Redirect(w, r, "https://"+name+":5001"+r.URL.Path, http.StatusMovedPermanently)
	})
	proxy := &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL.Scheme = "https"
			r.Out.URL.Host = r.In.Host
		},
		Transport: &http.Transport{
			TLSClientConfig: &tls.Config{InsecureSkipVerify: true},
			DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
				return new(net.Dialer).DialContext(ctx, network, origin)
			},
		},
	}
	serverAt := func(port string, handler http.Handler) *httptest.Server {
		listener, err := net.Listen("tcp", p.host+":"+port)
		noError(t, err)
		server := &httptest.Server{Listener: listener, Config: &http.Server{Handler: handler}}
		t.Cleanup(server.Close)
		return server
	}
	serverAt("5002", redirect).Start()
	serverAt("5001", proxy).StartTLS()
}

// This certificate is new, so only the authority's renewal information can make it due.
func TestPeerPebbleAsksForAnEarlyRenewalOfALegacyCertificate(t *testing.T) {
	t.Parallel()
	authority := startPebble(t)
	donor := authority.site(t, true, true)
	first := donor.serve()
	first.awaitLog(t, "HTTPS certificate ready")
	first.kill()
	key, err := os.ReadFile(donor.storedFile(t, "camp.test.key"))
	noError(t, err)
	chain, err := os.ReadFile(donor.storedFile(t, "camp.test.crt"))
	noError(t, err)

	request, err := json.Marshal(map[string]string{"Certificate": string(chain), "ARIResponse": pastRenewalWindow})
	noError(t, err)
	address := "https://" + authority.host + ":15000/set-renewal-info/"
	response, err := authority.admin.Client.Post(address, "application/json", bytes.NewReader(request))
	noError(t, err)
	response.Body.Close()

	camp := authority.site(t, true, true)
	camp.writeLegacyFile(t, authority.host, "camp.test", append(key, chain...))
	accountKey, err := os.ReadFile(donor.storedFile(t, "default.key"))
	noError(t, err)
	camp.writeLegacyFile(t, authority.host, "acme_account+key", accountKey)
	server := camp.serve()
	server.awaitLog(t, "HTTPS certificate ready")
	server.httpsVisitor(t, "https://camp.test", authority.roots).Get("/")
	authority.awaitLog(t, "is a replacement of")
	if strings.Contains(authority.log(), "now 2 accounts") {
		t.Errorf("the legacy account is not reused:\n%s", authority.log())
	}
}

func TestPeerPebbleReplacesACertificateWhoseKeyDoesNotMatch(t *testing.T) {
	t.Parallel()
	authority := startPebble(t)
	camp := authority.site(t, true, true)
	first := camp.serve()
	first.awaitLog(t, "HTTPS certificate ready")
	first.kill()
	noError(t, os.WriteFile(camp.storedFile(t, "camp.test.key"), newLegacyKey(t), 0o600))

	server := camp.serve()
	server.awaitLog(t, "HTTPS certificate ready")
	server.httpsVisitor(t, "https://camp.test", authority.roots).Get("/")
}

func newLegacyKey(t *testing.T) []byte {
	key, err := ecdsa.GenerateKey(elliptic.P256(), cryptorand.Reader)
	noError(t, err)
	return encodeLegacyKey(t, key)
}

// storedFile finds one of certmagic's files by its name.
func (i install) storedFile(t *testing.T, name string) (path string) {
	noError(t, filepath.WalkDir(i.dataDir, func(candidate string, _ fs.DirEntry, err error) error {
		if filepath.Base(candidate) == name {
			path = candidate
		}
		return err
	}))
	return path
}

func TestPeerPebbleCannotReachClosedPortsAndTheLogSaysSo(t *testing.T) {
	t.Parallel()
	authority := startPebble(t)
	camp := authority.site(t, false, false)
	server := camp.serve()
	server.awaitLog(t, authority.host+":5002: connect: connection refused")
	server.awaitText(t, "/readyz", "degraded")
	if got := server.readiness(t); !strings.Contains(got, "ports 80 and 443") || strings.Contains(got, authority.host) {
		t.Errorf("/readyz says %q", got)
	}

	// The authority counts failed challenges, so neither a restart nor a visit may bring the next one forward.
	server.kill()
	restarted := camp.serve()
	if _, err := restarted.httpsVisitor(t, "https://camp.test", nil).TryDo("GET", "/", ""); err == nil {
		t.Error("the handshake succeeds")
	}
	if got := restarted.readiness(t); !strings.Contains(got, "ports 80 and 443") {
		t.Errorf("after a restart, /readyz says %q", got)
	}
	if strings.Contains(restarted.log(), "challenge failed") {
		t.Errorf("the restart ordered again:\n%s", restarted.log())
	}
}

// This follows the first steps of docs/deploy.md, with the settings of deploy/env.example.
func TestPeerFromNothingToAnEditedSiteWithOneVolume(t *testing.T) {
	t.Parallel()
	authority, provider := startPebble(t), mailtest.NewSMTP(t, mailtest.Plain)
	camp := authority.site(t, true, true).
		with("MEDIA_DIR=", "MAIL_DIR=", "EDITORS="+editorEmail, "SMTP_URL="+provider.URL, "MAIL_FROM=bookings@camp.test")
	o := &owner{t: t, camp: camp, server: camp.serve()}
	o.server.awaitLog(t, "HTTPS certificate ready")
	o.Browser = o.server.httpsVisitor(t, "https://camp.test", authority.roots)

	asked := o.Press(o.Get("/edit"), "main form", "email", editorEmail)
	mailtest.Eventually(t, "the code arrives", func() bool { return len(provider.Accepted()) > 0 })
	letter, err := mailtest.Read(provider.Accepted()[0].Data)
	noError(t, err)
	o.Press(asked, "main form", "code", regexp.MustCompile(`\w{4}(-\w{4}){3}`).FindString(letter.Text))
	o.save("/edit/site/prices", "tents.0.price", "14,000")
	wantUploaded(t, o.upload("IMG_0001.jpg", librarytest.JPEG(t, 120, 80)))
	_, _ = o.TryDo(http.MethodGet, "/edit/archive.zip", "") // it need not parse as a page

	guest := o.server.httpsVisitor(t, "https://camp.test", authority.roots)
	wantContains(t, guest.Get("/rates").Text(), "₹14,000")
	wantEnquiry(t, guest, "guest@example.org", views.Sent)
	wantContains(
		t,
		o.Get("/edit").Find(".checks").Text(),
		"at https://camp.test",
		"is secure",
		"Enquiries go to "+editorEmail,
		"last backup",
		"still the sample's",
	)
}
