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

// startNginx runs deploy/nginx.conf with only its addresses, paths and cache switch changed.
// It returns a way to make visitors, each from an address of their own.
func startNginx(t *testing.T, camp install, cache string) (visitorAt func(address string) *browsertest.Browser) {
	program, err := exec.LookPath("nginx")
	if err != nil || runtime.GOOS != "linux" {
		t.Skip("this needs nginx on PATH, and Linux for its many loopback addresses")
	}
	dir := t.TempDir()
	write := func(name string, data []byte) { noError(t, os.WriteFile(filepath.Join(dir, name), data, 0o600)) }

	// httptest lends its certificate for 127.0.0.1, a transport that trusts it, and a free port.
	donor := httptest.NewTLSServer(nil)
	key, err := x509.MarshalPKCS8PrivateKey(donor.TLS.Certificates[0].PrivateKey)
	noError(t, err)
	write("privkey.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}))
	write("fullchain.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: donor.Certificate().Raw}))
	server := camp.with("BASE_URL="+donor.URL, "TRUSTED_PROXIES=127.0.0.1").serve()

	example, err := os.ReadFile("../../deploy/nginx.conf")
	noError(t, err)
	site, port80 := string(example), strings.Replace(server.addr(), "127.0.0.1", "127.0.0.9", 1)
	for _, change := range [][2]string{
		{"127.0.0.1:8080", server.addr()},
		{"listen 80;", "listen " + port80 + ";"},
		{"listen 443 ", "listen " + donor.Listener.Addr().String() + " "},
		{"/etc/letsencrypt/live/camp.example.com", dir},
		{"/var/cache/nginx-camp", dir + "/cache"},
		{"proxy_cache camp;", "proxy_cache " + cache + ";"},
	} {
		if !strings.Contains(site, change[0]) {
			t.Fatalf("deploy/nginx.conf no longer has %q", change[0])
		}
		site = strings.ReplaceAll(site, change[0], change[1])
	}
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		site += fmt.Sprintf("%s_temp_path %s/%[1]s;\n", kind, dir)
	}
	write(
		"nginx.conf",
		fmt.Appendf(
			nil,
			"daemon off; master_process off; pid %s/pid; events {} http { access_log %[1]s/log; error_log %[1]s/log info; %[2]s }",
			dir,
			site,
		),
	)

	donor.Close()
	nginx := exec.Command(program, "-e", "stderr", "-c", dir+"/nginx.conf")
	nginx.Stderr = t.Output()
	noError(t, nginx.Start())
	t.Cleanup(func() {
		_ = nginx.Process.Signal(syscall.SIGTERM)
		_ = nginx.Wait()
		if log, err := os.ReadFile(dir + "/log"); err != nil || strings.Contains(string(log), "127.0.0.") {
			t.Errorf("nginx logs addresses (%v):\n%s", err, log)
		}
	})
	mailtest.Eventually(t, "nginx listens", func() bool {
		_, err := os.Stat(dir + "/pid")
		return err == nil
	})
	if got := (&process{url: "http://" + port80}).request(
		t,
		"GET",
		"/about",
	); got.header.Get(
		"Location",
	) != "https://camp.example.com/about" {
		t.Errorf("port 80 answers %d %v", got.status, got.header)
	}
	return func(address string) *browsertest.Browser {
		transport := donor.Client().Transport.(*http.Transport).Clone()
		transport.DialContext = (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(address)}}).DialContext
		t.Cleanup(transport.CloseIdleConnections)
		visitor := browsertest.New(t, donor.URL)
		visitor.Client.Transport = transport
		return visitor
	}
}

func TestTheSiteAndTheFormWorkBehindNginx(t *testing.T) {
	for cache, secondLoad := range map[string]string{"camp": "HIT", "off": ""} {
		t.Run("cache "+cache, func(t *testing.T) {
			camp, brevo := withBrevo(t)
			visitorAt := startNginx(t, camp.with("MEDIA_DIR="+smallMedia(t), "ENQUIRIES_PER_HOUR=1"), cache)
			first, second := visitorAt("127.0.0.2"), visitorAt("127.0.0.3")

			for _, path := range append(builtInPaths(), sampleClip) {
				one, other := first.Get(path), second.Get(path)
				wantSecurityHeaders(t, path, other.Header)
				cookie, cached := other.Header.Get("Set-Cookie"), other.Header.Get("X-Cache")
				if path == views.ContactPath {
					if cached == "HIT" || cookie == one.Header.Get("Set-Cookie") ||
						!strings.HasPrefix(cookie, "__Host-") {
						t.Errorf("the contact page is not the visitor's own: %v", other.Header)
					}
				} else if other.Status != http.StatusOK || one.HTML != other.HTML || cookie != "" || cached != secondLoad {
					t.Errorf("%s: %d %v", path, other.Status, other.Header)
				}
			}

			picky := visitorAt("127.0.0.4")
			for _, coding := range []string{"br", "gzip", ""} {
				picky.Header.Set("Accept-Encoding", coding+", identity")
				if got := picky.Get("/").Header.Get("Content-Encoding"); got != coding {
					t.Errorf("asked for %q and got %q", coding, got)
				}
			}
			picky.Header.Set("Range", "bytes=4-7")
			if got := picky.Get(sampleClip); got.Status != http.StatusPartialContent || got.HTML != "ftyp" {
				t.Errorf("a range of the clip: %d, %d bytes", got.Status, len(got.HTML))
			}

			wantSecurityHeaders(t, "the confirmation", wantEnquiry(t, first, "first@example.org", views.Sent).Header)
			first.Header.Set("X-Forwarded-For", "192.0.2.1")
			wantEnquiry(t, first, "again@example.org", views.TooMany)
			wantEnquiry(t, second, "second@example.org", views.Sent)
			if mails := brevo.Accepted(); len(mails) != 4 {
				t.Errorf("%d mails, want 4", len(mails))
			}
		})
	}
}
