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
		// The file must not look like one that is still being uploaded.
		noError(t, os.Chtimes(dir+path, time.Time{}, time.Now().Add(-time.Hour)))
	}
	librarytest.Write(t, dir, "documents/tariff.pdf", []byte("%PDF-1.4\n%%EOF\n"))
	return dir
}

// newPublicRouter returns the site's routes in this process, with no outbox behind the form.
func newPublicRouter(t testing.TB, mediaDir string) *handlers.Server {
	log := slog.New(slog.DiscardHandler)
	config := &Config{DataDir: t.TempDir(), SiteConfig: SiteConfig{MediaDir: mediaDir}}
	snapshot, lib, err := config.loadSnapshot(t.Context(), "http://localhost", log)
	noError(t, err)
	t.Cleanup(func() { lib.Close() })
	site, err := handlers.New(snapshot, handlers.Options{Library: lib, Log: log})
	noError(t, err)
	return site
}

// publicGETPaths returns an example of each GET route. It asks the real router, so that no new route goes untested.
func publicGETPaths(t *testing.T, mediaDir string) []string {
	site := newPublicRouter(t, mediaDir)
	loader := site.Snapshot().Assets.Loader
	clipID := site.Snapshot().Media.Videos[0].ID
	examples := map[string]string{
		"/assets/{name}":                        "/assets/" + loader,
		"/assets/retry-{attempt:[0-9]+}/{name}": "/assets/retry-1/" + loader,
		"/media/{id}/{variant}":                 "/media/" + clipID + "/" + library.ClipFile,
		"/images/{file}":                        "/images/logo.png",
		"/gallery-images/{file}":                "/gallery-images/TRSDC-01.jpg",
		"/documents/{file}":                     "/documents/tariff.pdf",
		"/Videos/{file}":                        sampleClip,
	}
	var paths []string
	collect := func(method, route string, _ http.Handler, _ ...func(http.Handler) http.Handler) error {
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
	}
	noError(t, chi.Walk(site.Routes(), collect))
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
		values := header.Values(name)
		switch {
		case len(values) != 1:
			t.Errorf("%s of %s = %q, want exactly one value", name, what, values)
		case !strings.Contains(values[0], part):
			t.Errorf("%s of %s = %q, want it to contain %q", name, what, values[0], part)
		case strings.Contains(values[0], "unsafe"):
			t.Errorf("%s of %s = %q, want nothing unsafe in it", name, what, values[0])
		}
	}
}

func TestEveryRouteIsProtectedAnswersHEADAndRefusesOtherMethods(t *testing.T) {
	t.Parallel()
	mediaDir := smallMedia(t)
	server := newInstall(t, "MEDIA_DIR="+mediaDir, "BASE_URL=https://camp.localhost").serve()
	for _, path := range publicGETPaths(t, mediaDir) {
		get := server.request(t, "GET", path)
		head := server.request(t, "HEAD", path)
		if get.status >= 400 {
			t.Errorf("status of GET %s = %d, want less than 400", path, get.status)
		}
		wantEqual(t, "status of HEAD "+path, head.status, get.status)
		wantEqual(t, "Content-Type of HEAD "+path, head.header.Get("Content-Type"), get.header.Get("Content-Type"))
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
			wantEqual(t, "status of "+method+" "+path, got.status, http.StatusMethodNotAllowed)
			wantEqual(t, "Allow of "+method+" "+path, got.header.Get("Allow"), allowed)
			wantSecurityHeaders(t, method+" "+path, got.header)
		}
	}
}

func TestErrorsAndRedirectsAreProtectedAndRevealNoFile(t *testing.T) {
	t.Parallel()
	mediaDir := smallMedia(t)
	outside := filepath.Join(smallMedia(t), "images", "logo.png")
	noError(t, os.Symlink(outside, filepath.Join(mediaDir, "images", "link.png")))
	pathToOutside, err := filepath.Rel(filepath.Join(mediaDir, "images"), outside)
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
		{404, "GET", "/images/" + pathToOutside, nil},
		{404, "GET", "/images/" + url.PathEscape(pathToOutside), nil},
		{404, "GET", "/assets/manifest.json", nil},
		{412, "GET", sampleClip, []string{`If-Match: "other"`}},
		{416, "GET", sampleClip, []string{"Range: bytes=999999999-"}},
	} {
		got := server.request(t, c.method, c.target, c.headers...)
		wantEqual(t, "status of "+c.method+" "+c.target, got.status, c.status)
		wantSecurityHeaders(t, c.method+" "+c.target, got.header)
	}
}

func TestAForgedHostOrSchemeChangesNothing(t *testing.T) {
	t.Parallel()
	server := newInstall(t, "BASE_URL=http://camp.localhost", "TRUSTED_PROXIES=127.0.0.1").serve()
	for _, path := range append(builtInPaths(), "/sitemap.xml", "/robots.txt", "/about/") {
		got := server.request(t, "GET", path,
			"Host: forged.example",
			"X-Forwarded-Host: forged.example",
			"X-Forwarded-Proto: https",
			"Forwarded: host=forged.example;proto=https",
		)
		wholeResponse := fmt.Sprint(got)
		for _, sign := range []string{"forged", "Strict-Transport-Security", "__Host-"} {
			if strings.Contains(wholeResponse, sign) {
				t.Errorf("%s believes the forged headers: its response contains %q", path, sign)
			}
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
		{"", "192.0.2.2", views.RateLimited, 1},
		{"10.0.0.0/8", "192.0.2.2", views.RateLimited, 1},
		{"127.0.0.1", "192.0.2.2", views.Sent, 0},
		// The visitor wrote the first address, and the proxy added the second.
		{"127.0.0.1", "192.0.2.2, 192.0.2.1", views.RateLimited, 0},
		// The request came through a trusted CDN as well.
		{"127.0.0.1,10.0.0.0/8", "192.0.2.1, 10.1.2.3", views.RateLimited, 0},
	} {
		t.Run(c.trusted+" "+c.secondFrom, func(t *testing.T) {
			server := newInstall(t, "TRUSTED_PROXIES="+c.trusted, "ENQUIRIES_PER_HOUR=1").serve()
			visitor := browsertest.New(t, server.url)
			visitor.Header.Set("X-Forwarded-For", "192.0.2.1")
			wantEnquiry(t, visitor, "first@example.org", views.Sent)
			visitor.Header.Set("X-Forwarded-For", c.secondFrom)
			visitor.Header.Set("X-Real-Ip", "192.0.2.3")
			wantEnquiry(t, visitor, "second@example.org", c.want)
			server.kill()
			server.wantLogCount(t, "TRUSTED_PROXIES", c.warnings)
		})
	}
}

func TestCLIENT_IP_HEADERTellsGuestsApartAndItsLackIsLogged(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		trusted, header string
		laterOutcome    views.Outcome
	}{
		{"127.0.0.1", "fly-client-ip", views.Sent},
		{"127.0.0.1", "", views.RateLimited},
		{"127.0.0.1", "X-Real-IP", views.RateLimited},
		{"10.0.0.0/8", "Fly-Client-IP", views.RateLimited},
		{"", "Fly-Client-IP", views.RateLimited},
	} {
		t.Run(c.trusted+" "+c.header, func(t *testing.T) {
			camp := newInstall(t, "TRUSTED_PROXIES="+c.trusted, "CLIENT_IP_HEADER="+c.header, "ENQUIRIES_PER_HOUR=1")
			server := camp.serve()
			want := views.Sent
			for n := range 6 {
				// Fly.io sends these headers. It ends X-Forwarded-For with the app's own address.
				guest := browsertest.New(t, server.url)
				guest.Header.Set("Fly-Client-IP", fmt.Sprint("192.0.2.", n))
				guest.Header.Set("X-Forwarded-For", fmt.Sprintf("192.0.2.%d, 192.0.2.200", n))
				wantEnquiry(t, guest, fmt.Sprintf("guest%d@example.org", n), want)
				want = c.laterOutcome
			}
			server.kill()
			warnings := 0
			if c.laterOutcome == views.RateLimited {
				warnings = 1
			}
			server.wantLogCount(t, "every visitor seems to have one address", warnings)
			wantNotContains(t, server.log(), "192.0.2.")
		})
	}
}

func TestACDNMayServeAPageWhileTheServerIsDownButNeverTheForm(t *testing.T) {
	t.Parallel()
	server := newInstall(t).serve()
	const cacheable = "max-age=60, stale-if-error=86400"
	for path, want := range map[string]string{
		"/":                  cacheable,
		"/sitemap.xml":       cacheable,
		views.MorePhotosPath: cacheable,
		"/contact":           "",
		"/nowhere":           "",
		"/readyz":            "",
	} {
		wantEqual(t, "CDN-Cache-Control of "+path, server.request(t, "GET", path).header.Get("CDN-Cache-Control"), want)
	}
}
