package main

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"camp/internal/browsertest"
	"camp/internal/delivery/mail/mailtest"
	"camp/views"
)

const unknownStayPath = "/stay/0123456789abcdef0123456789abcdef"

// nginxConfig returns a whole configuration around deploy/nginx.conf, in which the given texts are replaced.
// nginx writes all its files to dir.
func nginxConfig(t *testing.T, dir string, replacements map[string]string) []byte {
	site := string(readFile(t, "../../deploy/nginx.conf"))
	var pairs []string
	for original, replacement := range replacements {
		if !strings.Contains(site, original) {
			t.Fatalf("deploy/nginx.conf lacks %q", original)
		}
		pairs = append(pairs, original, replacement)
	}
	site = strings.NewReplacer(pairs...).Replace(site)
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		site += fmt.Sprintf("%s_temp_path %s/%[1]s;\n", kind, dir)
	}
	const frame = "daemon off; master_process off; pid %[1]s/pid; events {} " +
		"http { access_log %[1]s/log; error_log %[1]s/log info; %[2]s }"
	return fmt.Appendf(nil, frame, dir, site)
}

// runNginx runs nginx with dir/nginx.conf until the test ends. It then checks that the log has neither a visitor's
// address nor the address of a guest's own page.
func runNginx(t *testing.T, program, dir string) {
	nginx := exec.Command(program, "-e", "stderr", "-c", dir+"/nginx.conf")
	nginx.Stderr = t.Output()
	noError(t, nginx.Start())
	t.Cleanup(func() {
		_ = nginx.Process.Signal(syscall.SIGTERM)
		_ = nginx.Wait()
		wantNotContains(t, string(readFile(t, dir+"/log")), "127.0.0.", "/stay/")
	})
	mailtest.Eventually(t, "nginx listens", func() bool { return fileExists(dir + "/pid") })
}

// startNginx serves the site behind deploy/nginx.conf, with only its addresses, paths and cache switch changed.
// It returns a function that makes a visitor who connects from the given address.
func startNginx(t *testing.T, camp install, cache string) (visitorAt func(address string) *browsertest.Browser) {
	program, err := exec.LookPath("nginx")
	if err != nil || runtime.GOOS != "linux" {
		t.Skip("this needs nginx on PATH, and Linux for its many loopback addresses")
	}
	dir := t.TempDir()
	write := func(name string, data []byte) { noError(t, os.WriteFile(filepath.Join(dir, name), data, 0o600)) }

	// This server only supplies a certificate for 127.0.0.1, a transport that trusts it, and a free port.
	standIn := httptest.NewTLSServer(nil)
	key, err := x509.MarshalPKCS8PrivateKey(standIn.TLS.Certificates[0].PrivateKey)
	noError(t, err)
	write("privkey.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}))
	write("fullchain.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: standIn.Certificate().Raw}))
	server := camp.with("BASE_URL="+standIn.URL, "TRUSTED_PROXIES=127.0.0.1").serve()

	plainAddr := strings.Replace(server.addr(), "127.0.0.1", "127.0.0.9", 1)
	write("nginx.conf", nginxConfig(t, dir, map[string]string{
		"127.0.0.1:8080":                         server.addr(),
		"listen 80;":                             "listen " + plainAddr + ";",
		"listen 443 ":                            "listen " + standIn.Listener.Addr().String() + " ",
		"/etc/letsencrypt/live/camp.example.com": dir,
		"/var/cache/nginx-camp":                  dir + "/cache",
		"proxy_cache camp;":                      "proxy_cache " + cache + ";",
	}))
	standIn.Close()
	runNginx(t, program, dir)

	plainPort := &process{url: "http://" + plainAddr}
	redirect := plainPort.request(t, "GET", "/about").header.Get("Location")
	wantEqual(t, "redirect from port 80", redirect, "https://camp.example.com/about")
	plainPort.request(t, "GET", unknownStayPath)

	return func(address string) *browsertest.Browser {
		transport := standIn.Client().Transport.(*http.Transport).Clone()
		transport.DialContext = (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(address)}}).DialContext
		t.Cleanup(transport.CloseIdleConnections)
		visitor := browsertest.New(t, standIn.URL)
		visitor.Client.Transport = transport
		return visitor
	}
}

// wantOwnContactPage checks that the second visitor got neither a cached contact page nor the first visitor's cookie.
func wantOwnContactPage(t *testing.T, first, second browsertest.Page) {
	t.Helper()
	if second.Header.Get("X-Cache") == "HIT" {
		t.Error("the contact page came from the cache")
	}
	cookie := second.Header.Get("Set-Cookie")
	if cookie == first.Header.Get("Set-Cookie") {
		t.Errorf("two visitors got the same cookie: %q", cookie)
	}
	wantPrefix(t, "the contact page's cookie", cookie, "__Host-")
}

func TestTheSiteAndTheFormWorkBehindNginx(t *testing.T) {
	for cache, secondCacheStatus := range map[string]string{"camp": "HIT", "off": ""} {
		t.Run("cache "+cache, func(t *testing.T) {
			camp, brevo := withBrevo(t)
			visitorAt := startNginx(t, camp.with("MEDIA_DIR="+smallMedia(t), "ENQUIRIES_PER_HOUR=1"), cache)
			first := visitorAt("127.0.0.2")
			second := visitorAt("127.0.0.3")

			for _, path := range append(builtInPaths(), sampleClip) {
				firstPage := first.Get(path)
				secondPage := second.Get(path)
				wantSecurityHeaders(t, path, secondPage.Header)
				if path == views.ContactPath {
					wantOwnContactPage(t, firstPage, secondPage)
					continue
				}
				wantStatus(t, secondPage, http.StatusOK)
				if firstPage.HTML != secondPage.HTML {
					t.Errorf("two visitors got different bodies at %s", path)
				}
				wantEqual(t, "Set-Cookie of "+path, secondPage.Header.Get("Set-Cookie"), "")
				wantEqual(t, "X-Cache of "+path, secondPage.Header.Get("X-Cache"), secondCacheStatus)
			}

			first.Get(unknownStayPath)
			stayPage := second.Get(unknownStayPath)
			wantEqual(t, "a guest's own page came from the cache", stayPage.Header.Get("X-Cache") == "HIT", false)
			wantEqual(t, "Referrer-Policy of a guest's own page", stayPage.Header.Get("Referrer-Policy"), "no-referrer")

			third := visitorAt("127.0.0.4")
			for _, encoding := range []string{"br", "gzip", ""} {
				third.Header.Set("Accept-Encoding", encoding+", identity")
				wantEqual(t, "Content-Encoding", third.Get("/").Header.Get("Content-Encoding"), encoding)
			}
			third.Header.Set("Range", "bytes=4-7")
			part := third.Get(sampleClip)
			requireEqual(t, "status of a range of the clip", part.Status, http.StatusPartialContent)
			wantEqual(t, "the range of the clip", part.HTML, "ftyp")

			wantSecurityHeaders(t, "the confirmation", wantEnquiry(t, first, "first@example.org", views.Sent).Header)
			first.Header.Set("X-Forwarded-For", "192.0.2.1")
			wantEnquiry(t, first, "again@example.org", views.RateLimited)
			wantEnquiry(t, second, "second@example.org", views.Sent)
			wantLen(t, "mails", brevo.Accepted(), 4)
		})
	}
}
