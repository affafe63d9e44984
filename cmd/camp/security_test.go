package main

import (
	"fmt"
	"io/fs"
	"log/slog"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/go-chi/chi/v5"

	"camp/handlers"
	"camp/internal/browsertest"
	"camp/internal/media/library"
	"camp/internal/media/library/librarytest"
	"camp/media"
	"camp/views"
)

const sampleClip = "/Videos/TRSDC-01.MOV"

// smallMedia returns a media folder with one file of each kind.
func smallMedia(t testing.TB) string {
	dir := t.TempDir()
	for _, path := range []string{"/images/logo.png", "/gallery-images/TRSDC-01.jpg", sampleClip} {
		data, err := fs.ReadFile(media.Sample, path[1:])
		noError(t, err)
		noError(t, os.MkdirAll(filepath.Dir(dir+path), 0o700))
		noError(t, os.WriteFile(dir+path, data, 0o600))
		noError(t, os.Chtimes(dir+path, time.Time{}, time.Now().Add(-time.Hour))) // long since uploaded
	}
	librarytest.Write(t, dir, "documents/tariff.pdf", []byte("%PDF-1.4\n%%EOF\n"))
	return dir
}

// newPublicRouter returns the site's routes in this process, with no outbox behind the form.
func newPublicRouter(t testing.TB, mediaDir string) *handlers.Server {
	log := slog.New(slog.DiscardHandler)
	snapshot, lib, err := (&Config{DataDir: t.TempDir(), SiteConfig: SiteConfig{MediaDir: mediaDir}}).load(
		t.Context(),
		"http://localhost",
		log,
	)
	noError(t, err)
	t.Cleanup(func() { lib.Close() })
	site, err := handlers.New(snapshot, handlers.Options{Library: lib, Log: log})
	noError(t, err)
	return site
}

// publicGETPaths asks the router, so that a new route cannot go untested.
func publicGETPaths(t *testing.T, mediaDir string) (paths []string) {
	site := newPublicRouter(t, mediaDir)
	examples := map[string]string{
		"/assets/{name}":                        "/assets/" + site.Snapshot().Assets.Loader,
		"/assets/retry-{attempt:[0-9]+}/{name}": "/assets/retry-1/" + site.Snapshot().Assets.Loader,
		"/media/{id}/{variant}":                 "/media/" + site.Snapshot().Media.Videos[0].ID + "/" + library.ClipFile,
		"/images/{file}":                        "/images/logo.png",
		"/gallery-images/{file}":                "/gallery-images/TRSDC-01.jpg",
		"/documents/{file}":                     "/documents/tariff.pdf",
		"/Videos/{file}":                        sampleClip,
	}
	noError(
		t,
		chi.Walk(site.Routes(), func(method, route string, _ http.Handler, _ ...func(http.Handler) http.Handler) error {
			if strings.Contains(route, "{") {
				if examples[route] == "" {
					return fmt.Errorf("add an example of %s", route)
				}
				route = examples[route]
			}
			if method == http.MethodGet {
				paths = append(paths, route)
			}
			return nil
		}),
	)
	return paths
}

func wantSecurityHeaders(t *testing.T, what string, header http.Header) {
	t.Helper()
	for name, part := range map[string]string{
		"Content-Security-Policy":   "frame-ancestors 'none'",
		"Strict-Transport-Security": "max-age=31536000",
		"X-Content-Type-Options":    "nosniff",
		"Referrer-Policy":           "strict-origin",
		"Permissions-Policy":        "camera=()",
	} {
		if values := header.Values(
			name,
		); len(values) != 1 || !strings.Contains(values[0], part) ||
			strings.Contains(values[0], "unsafe") {
			t.Errorf("%s has %s: %q", what, name, values)
		}
	}
}

func TestEveryRouteIsProtectedAnswersHEADAndRefusesOtherMethods(t *testing.T) {
	t.Parallel()
	mediaDir := smallMedia(t)
	server := newInstall(t, "MEDIA_DIR="+mediaDir, "BASE_URL=https://camp.localhost").serve()
	for _, path := range publicGETPaths(t, mediaDir) {
		get, head := server.request(t, "GET", path), server.request(t, "HEAD", path)
		if get.status >= 400 || head.status != get.status ||
			head.header.Get("Content-Type") != get.header.Get("Content-Type") {
			t.Errorf("%s: GET gives %d %v, HEAD %d %v", path, get.status, get.header, head.status, head.header)
		}
		wantSecurityHeaders(t, "GET "+path, get.header)
		wantSecurityHeaders(t, "HEAD "+path, head.header)

		allowed := "GET, HEAD"
		if path == views.ContactPath {
			allowed += ", POST"
		}
		for _, method := range []string{"POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "BREW"} {
			if strings.Contains(allowed, method) {
				continue
			}
			got := server.request(t, method, path)
			if got.status != http.StatusMethodNotAllowed || got.header.Get("Allow") != allowed {
				t.Errorf("%s %s: %d, Allow: %s", method, path, got.status, got.header.Get("Allow"))
			}
			wantSecurityHeaders(t, method+" "+path, got.header)
		}
	}
}

func TestErrorsAndRedirectsAreProtectedAndRevealNoFile(t *testing.T) {
	t.Parallel()
	mediaDir := smallMedia(t)
	outside := filepath.Join(smallMedia(t), "images", "logo.png")
	noError(t, os.Symlink(outside, filepath.Join(mediaDir, "images", "link.png")))
	climb, err := filepath.Rel(filepath.Join(mediaDir, "images"), outside)
	noError(t, err)
	server := newInstall(t, "MEDIA_DIR="+mediaDir, "BASE_URL=https://camp.localhost").serve()

	for _, c := range []struct {
		status         int
		method, target string
		headers        []string
	}{
		{206, "GET", sampleClip, []string{"Range: bytes=0-9"}},
		{301, "GET", "/about/", nil},
		{304, "GET", "/", []string{"If-None-Match: *"}},
		{403, "POST", "/contact", nil},
		{404, "GET", "/nowhere", nil},
		{404, "HEAD", "/nowhere", nil},
		{404, "OPTIONS", "*", nil},
		{404, "GET", "//elsewhere.example/", nil},
		{404, "GET", "/images/", nil},
		{404, "GET", "/images/link.png", nil},
		{404, "GET", "/images/" + climb, nil},
		{404, "GET", "/images/" + url.PathEscape(climb), nil},
		{404, "GET", "/assets/manifest.json", nil},
		{412, "GET", sampleClip, []string{`If-Match: "other"`}},
		{416, "GET", sampleClip, []string{"Range: bytes=999999999-"}},
	} {
		got := server.request(t, c.method, c.target, c.headers...)
		if got.status != c.status {
			t.Errorf("%s %s: %d, want %d", c.method, c.target, got.status, c.status)
		}
		wantSecurityHeaders(t, c.method+" "+c.target, got.header)
	}
}

func TestAForgedHostOrSchemeChangesNothing(t *testing.T) {
	t.Parallel()
	server := newInstall(t, "BASE_URL=http://camp.localhost", "TRUSTED_PROXIES=127.0.0.1").serve()
	for _, path := range append(builtInPaths(), "/sitemap.xml", "/robots.txt", "/about/") {
		got := server.request(
			t,
			"GET",
			path,
			"Host: forged.example",
			"X-Forwarded-Host: forged.example",
			"X-Forwarded-Proto: https",
			"Forwarded: host=forged.example;proto=https",
		)
		if all := fmt.Sprint(
			got,
		); strings.Contains(all, "forged") || strings.Contains(all, "Strict-Transport-Security") ||
			strings.Contains(all, "__Host-") {
			t.Errorf("%s believes the headers: %v", path, got.header)
		}
		if got.status != http.StatusMovedPermanently && !strings.Contains(got.body, "http://camp.localhost/") {
			t.Errorf("%s (%d) does not link to BASE_URL", path, got.status)
		}
	}
}

func TestForwardedAddressesCountOnlyFromTrustedProxies(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		trusted, secondFrom string
		want                views.Outcome
		warnings            int
	}{
		{"", "192.0.2.2", views.TooMany, 1},
		{"10.0.0.0/8", "192.0.2.2", views.TooMany, 1},
		{"127.0.0.1", "192.0.2.2", views.Sent, 0},
		{"127.0.0.1", "192.0.2.2, 192.0.2.1", views.TooMany, 0},           // the visitor wrote the first part
		{"127.0.0.1,10.0.0.0/8", "192.0.2.1, 10.1.2.3", views.TooMany, 0}, // through a CDN as well
	} {
		t.Run(c.trusted+" "+c.secondFrom, func(t *testing.T) {
			server := newInstall(t, "TRUSTED_PROXIES="+c.trusted, "ENQUIRIES_PER_HOUR=1").serve()
			visitor := browsertest.New(t, server.url)
			visitor.Header.Set("X-Forwarded-For", "192.0.2.1")
			wantEnquiry(t, visitor, "first@example.org", views.Sent)
			visitor.Header.Set("X-Forwarded-For", c.secondFrom)
			visitor.Header.Set("X-Real-Ip", "192.0.2.3")
			wantEnquiry(t, visitor, "second@example.org", c.want)
			if server.kill(); strings.Count(server.log(), "TRUSTED_PROXIES") != c.warnings {
				t.Errorf("want %d warnings:\n%s", c.warnings, server.log())
			}
		})
	}
}

func TestCLIENT_IP_HEADERTellsGuestsApartAndItsLackIsLogged(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		trusted, header string
		later           views.Outcome
	}{
		{"127.0.0.1", "fly-client-ip", views.Sent},
		{"127.0.0.1", "", views.TooMany},
		{"127.0.0.1", "X-Real-IP", views.TooMany},
		{"10.0.0.0/8", "Fly-Client-IP", views.TooMany},
		{"", "Fly-Client-IP", views.TooMany},
	} {
		t.Run(c.trusted+" "+c.header, func(t *testing.T) {
			server := newInstall(
				t,
				"TRUSTED_PROXIES="+c.trusted,
				"CLIENT_IP_HEADER="+c.header,
				"ENQUIRIES_PER_HOUR=1",
			).serve()
			want := views.Sent
			for n := range 6 {
				// As on Fly, which ends the list with the app's own address.
				guest := browsertest.New(t, server.url)
				guest.Header.Set("Fly-Client-IP", fmt.Sprint("192.0.2.", n))
				guest.Header.Set("X-Forwarded-For", fmt.Sprintf("192.0.2.%d, 192.0.2.200", n))
				wantEnquiry(t, guest, fmt.Sprintf("guest%d@example.org", n), want)
				want = c.later
			}
			server.kill()
			warnings := strings.Count(server.log(), "every visitor seems to have one address")
			if warnings > 1 || (warnings == 1) != (c.later == views.TooMany) ||
				strings.Contains(server.log(), "192.0.2.") {
				t.Errorf("the log:\n%s", server.log())
			}
		})
	}
}

func TestACDNMayServeAPageWhileTheServerIsDownButNeverTheForm(t *testing.T) {
	t.Parallel()
	server := newInstall(t).serve()
	const page = "max-age=60, stale-if-error=86400"
	for path, want := range map[string]string{"/": page, "/sitemap.xml": page, views.MorePhotosPath: page, "/contact": "", "/nowhere": "", "/readyz": ""} {
		if got := server.request(t, "GET", path).header.Get("CDN-Cache-Control"); got != want {
			t.Errorf("%s: %q, want %q", path, got, want)
		}
	}
}
