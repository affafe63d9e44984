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
	"log"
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

// pebble is Let's Encrypt's own test authority. Pebble and the site share a random loopback address that no other
// test uses, so they can use fixed ports.
type pebble struct {
	process
	host, certFile string
	roots          *x509.CertPool
	admin          *browsertest.Browser
}

func startPebble(t *testing.T) *pebble {
	address := [4]byte{127, byte(1 + rand.N(250)), byte(rand.N(250)), byte(1 + rand.N(250))}
	dir := t.TempDir()
	p := &pebble{
		host:     net.IP(address[:]).String(),
		certFile: filepath.Join(dir, "pebble.pem"),
		roots:    x509.NewCertPool(),
	}
	certificate := selfSignedPEM(t, p.host, 1, 1)
	noError(t, os.WriteFile(p.certFile, certificate, 0o600))
	noError(t, os.WriteFile(dir+"/config.json", fmt.Appendf(nil, `{"pebble": {
		"listenAddress": "%s:14000", "managementListenAddress": "%[1]s:15000", "httpPort": 5002, "tlsPort": 5001,
		"certificate": %q, "privateKey": %[2]q, "keyAlgorithm": "ecdsa", "retryAfter": {"authz": 1, "order": 1}
	}}`, p.host, p.certFile), 0o600))

	args := []string{"-config", dir + "/config.json", "-dnsserver", serveDNS(t, address)}
	program := exec.CommandContext(t.Context(), "../../bin/pebble", args...)
	program.Env = []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0", "PEBBLE_AUTHZREUSE=0"}
	program.Stdout = p
	program.Stderr = p
	noError(t, program.Start())
	t.Cleanup(func() {
		_ = program.Wait()
		if t.Failed() {
			t.Log(p.log())
		}
	})

	trusted := x509.NewCertPool()
	trusted.AppendCertsFromPEM(certificate)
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

// serveDNS answers every name with the given address, and returns its own address.
// Pebble asks over TCP, with one question on each connection.
func serveDNS(t *testing.T, address [4]byte) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	noError(t, err)
	t.Cleanup(func() { listener.Close() })
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go answerDNS(conn, address)
		}
	}()
	return listener.Addr().String()
}

func answerDNS(conn net.Conn, address [4]byte) {
	defer conn.Close()
	var size uint16
	_ = binary.Read(conn, binary.BigEndian, &size)
	query, _ := io.ReadAll(io.LimitReader(conn, int64(size)))
	var message dnsmessage.Message
	if err := message.Unpack(query); err != nil {
		return
	}
	message.Response = true
	if question := message.Questions[0]; question.Type == dnsmessage.TypeA {
		message.Answers = []dnsmessage.Resource{{
			Header: dnsmessage.ResourceHeader{Name: question.Name, Class: question.Class},
			Body:   &dnsmessage.AResource{A: address},
		}}
	}
	reply, _ := message.Pack()
	_, _ = conn.Write(append(binary.BigEndian.AppendUint16(nil, uint16(len(reply))), reply...))
}

// openPorts says which of the site's two ports the authority can reach.
type openPorts struct{ port80, port443 bool }

var (
	bothPortsOpen = openPorts{port80: true, port443: true}
	noPortsOpen   = openPorts{}
)

// newInstall returns a deployment that gets its certificates from Pebble. Pebble connects to port 5002 in place
// of 80, and to 5001 in place of 443. To imitate a closed port, the site listens on a random port.
func (p *pebble) newInstall(t *testing.T, open openPorts) install {
	camp := withHTTPS(t, "https://camp.test", "https://"+p.host+":14000/dir").with("SSL_CERT_FILE=" + p.certFile)
	camp = camp.with("ADDR="+p.host+":0", "HTTPS_ADDR="+p.host+":0")
	if open.port80 {
		camp = camp.with("ADDR=" + p.host + ":5002")
	}
	if open.port443 {
		camp = camp.with("HTTPS_ADDR=" + p.host + ":5001")
	}
	return camp
}

func TestPeerPebbleIssuesThroughEitherPortAndARestartAsksForNothing(t *testing.T) {
	for name, open := range map[string]openPorts{"port 80": {port80: true}, "port 443": {port443: true}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			authority := startPebble(t)
			camp := authority.newInstall(t, open)
			visitAndKill := func(server *process) {
				defer server.kill()
				page := server.httpsVisitor(t, "https://www.camp.test", authority.roots).Get("/about")
				wantStatus(t, page, http.StatusOK)
				wantEqual(t, "redirect from www", page.URL.String(), "https://camp.test/about")
				wantEqual(t, "/readyz", server.readiness(t), "ok")
			}
			first := camp.serve()
			first.awaitLog(t, "HTTPS certificate ready")
			// The first visit to the www name starts its order. On a busy machine that visit may time out.
			_, _ = first.httpsVisitor(t, "https://www.camp.test", authority.roots).TryDo("GET", "/", "")
			first.awaitLog(t, `certificate ready","host":"www.camp.test"`)
			visitAndKill(first)

			const orderLine = "POST /order-plz"
			orders := strings.Count(authority.log(), orderLine)
			if orders < 2 {
				t.Errorf("orders before the restart = %d, want at least 2", orders)
			}
			visitAndKill(camp.serve())
			authority.wantLogCount(t, "Issued certificate", 2)
			authority.wantLogCount(t, orderLine, orders)
		})
	}
}

// Pebble did not issue the old certificate, so it rejects an order that names it as the one to replace.
func TestPeerPebbleRenewsAnOldCertificate(t *testing.T) {
	t.Parallel()
	authority := startPebble(t)
	camp := authority.newInstall(t, bothPortsOpen)
	camp.storeLegacyCertificate(x509.NewCertPool(), authority.host, "camp.test", 25)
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
	camp := authority.newInstall(t, noPortsOpen).with("HTTPS_ADDR=" + authority.host + ":5443")
	camp.storeLegacyCertificate(x509.NewCertPool(), authority.host, "camp.test", 25)
	camp.storeLegacyCertificate(x509.NewCertPool(), authority.host, "www.camp.test", 25)
	authority.startCDN(t, authority.host+":5443")

	server := camp.serve()
	for _, name := range []string{"camp.test", "www.camp.test"} {
		server.awaitLog(t, `certificate ready","host":"`+name+`"`)
		wantStatus(t, server.httpsVisitor(t, "https://"+name, authority.roots).Get("/"), http.StatusOK)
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
		// Pebble's TLS challenge is meant to fail here, so the failed handshakes are not logged.
		config := &http.Server{Handler: handler, ErrorLog: log.New(io.Discard, "", 0)}
		server := &httptest.Server{Listener: listener, Config: config}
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
	earlier := authority.newInstall(t, bothPortsOpen)
	first := earlier.serve()
	first.awaitLog(t, "HTTPS certificate ready")
	first.kill()
	key := readFile(t, earlier.storedFile(t, "camp.test.key"))
	chain := readFile(t, earlier.storedFile(t, "camp.test.crt"))

	request, err := json.Marshal(map[string]string{"Certificate": string(chain), "ARIResponse": pastRenewalWindow})
	noError(t, err)
	address := "https://" + authority.host + ":15000/set-renewal-info/"
	response, err := authority.admin.Client.Post(address, "application/json", bytes.NewReader(request))
	noError(t, err)
	response.Body.Close()

	camp := authority.newInstall(t, bothPortsOpen)
	camp.writeLegacyFile(authority.host, "camp.test", append(key, chain...))
	accountKey := readFile(t, earlier.storedFile(t, "default.key"))
	camp.writeLegacyFile(authority.host, "acme_account+key", accountKey)
	server := camp.serve()
	server.awaitLog(t, "HTTPS certificate ready")
	server.httpsVisitor(t, "https://camp.test", authority.roots).Get("/")
	authority.awaitLog(t, "is a replacement of")
	// The server must reuse the legacy account.
	wantNotContains(t, authority.log(), "now 2 accounts")
}

func TestPeerPebbleReplacesACertificateWhoseKeyDoesNotMatch(t *testing.T) {
	t.Parallel()
	authority := startPebble(t)
	camp := authority.newInstall(t, bothPortsOpen)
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
	camp := authority.newInstall(t, noPortsOpen)
	server := camp.serve()
	server.awaitLog(t, authority.host+":5002: connect: connection refused")
	server.awaitText(t, "/readyz", "degraded")
	readiness := server.readiness(t)
	wantContains(t, readiness, "ports 80 and 443")
	wantNotContains(t, readiness, authority.host)

	// The authority counts failed challenges, so neither a restart nor a visit may bring the next one forward.
	server.kill()
	restarted := camp.serve()
	restarted.wantHandshakeFailure(t, "https://camp.test")
	wantContains(t, restarted.readiness(t), "ports 80 and 443")
	wantNotContains(t, restarted.log(), "challenge failed")
}

// This follows the first steps of docs/deploy.md, with the settings of deploy/env.example.
func TestPeerFromNothingToAnEditedSiteWithOneVolume(t *testing.T) {
	t.Parallel()
	authority := startPebble(t)
	provider := mailtest.NewSMTP(t, mailtest.Plain)
	camp := authority.newInstall(t, bothPortsOpen).with(
		"MEDIA_DIR=",
		"MAIL_DIR=",
		"EDITORS="+editorEmail,
		"SMTP_URL="+provider.URL,
		"MAIL_FROM=bookings@camp.test",
	)
	o := &owner{t: t, camp: camp, server: camp.serve()}
	o.server.awaitLog(t, "HTTPS certificate ready")
	o.Browser = o.server.httpsVisitor(t, "https://camp.test", authority.roots)

	asked := o.SubmitForm(o.Get("/edit"), "main form", "email", editorEmail)
	mailtest.Eventually(t, "the code arrives", func() bool { return len(provider.Accepted()) > 0 })
	letter, err := mailtest.Decode(provider.Accepted()[0].Data)
	noError(t, err)
	o.SubmitForm(asked, "main form", "code", regexp.MustCompile(`\w{4}(-\w{4}){3}`).FindString(letter.Text))
	o.save("/edit/site/prices", "tents.0.price", "14,000")
	wantUploaded(t, o.upload("IMG_0001.jpg", librarytest.JPEG(t, 120, 80)))
	_, _ = o.TryDo(http.MethodGet, "/edit/archive.zip", "") // The archive need not parse as a page.

	guest := o.server.httpsVisitor(t, "https://camp.test", authority.roots)
	wantContains(t, guest.Get("/rates").Text(), "₹14,000")
	wantEnquiry(t, guest, "guest@example.org", views.Sent)
	wantContains(t, o.Get("/edit").Find(".checks").Text(),
		"at https://camp.test",
		"is secure",
		"Enquiries go to "+editorEmail,
		"last backup",
	)
	wantContains(t, o.Get("/edit").Find("main").Text(), "Parts of your site are still the sample's")
}
