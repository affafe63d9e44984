package main

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"camp/cmd/internal/checkout/gittest"
)

func TestTheEditorIsServedOnlyWhenAskedForAndHoldsNoSecret(t *testing.T) {
	t.Parallel()
	own := initFolder(t)
	host := gittest.New(t, own.dir)
	camp := newInstall(t).following(host)

	server := camp.with("SITE_EDITOR=gitea").serve()
	page, home := server.ask(t, http.MethodGet, "/edit"), server.ask(t, http.MethodGet, "/")
	script := regexp.MustCompile(`/edit/editor-\w+\.js`).FindString(page.body)
	wantAll(t, page.body, `"repo":"owner/site"`)
	wantAll(t, page.header.Get("X-Robots-Tag"), "noindex")
	origin, _, _ := strings.Cut(host.URL, "/owner")
	wantAll(t, page.header.Get("Content-Security-Policy"), "connect-src 'self' blob: data: "+origin+";")
	if strings.Contains(page.body, gittest.Token) {
		t.Error("the page holds the server's token")
	}
	if got := server.ask(t, http.MethodGet, script); got.status != http.StatusOK || strings.Contains(got.body, "cdn.jsdelivr.net") {
		t.Errorf("%s answers %d, or names a CDN", script, got.status)
	}
	if got := server.ask(t, http.MethodPost, "/edit").status; got != http.StatusMethodNotAllowed {
		t.Errorf("a POST answers %d", got)
	}
	if strings.Contains(home.body+server.ask(t, http.MethodGet, "/sitemap.xml").body, "/edit") ||
		strings.Contains(home.header.Get("Content-Security-Policy"), origin) {
		t.Error("visitors get something of the editor")
	}
	server.kill()

	server = camp.serve()
	for _, path := range []string{"/edit", script, strings.Replace(script, "/edit/", "/assets/editor%2F", 1)} {
		if got := server.ask(t, http.MethodGet, path).status; got != http.StatusNotFound {
			t.Errorf("without SITE_EDITOR, %s answers %d", path, got)
		}
	}
}

func TestTheEditorNeedsAGitHost(t *testing.T) {
	t.Parallel()
	_, said, _ := newInstall(t, "SITE_EDITOR=github").try("serve")
	wantAll(t, said, "SITE_EDITOR", "Set SITE_GIT_URL")
}
