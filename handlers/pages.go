package handlers

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"camp/views"
)

const (
	htmlType = "text/html; charset=utf-8"
	// Browsers ask again each time, so an owner sees an edit at once; a CDN may hold a page for a minute.
	pageCaching = "public, max-age=0, s-maxage=60, stale-if-error=86400"
)

// setCaching tells CDNs of a page a second time: beside s-maxage, Cloudflare ignores stale-if-error.
func setCaching(header http.Header, caching string) {
	header.Set("Cache-Control", caching)
	if caching == pageCaching {
		header.Set("CDN-Cache-Control", "max-age=60, stale-if-error=86400")
	}
}

func renderBody(page templ.Component, caching string) (*body, error) {
	var html bytes.Buffer
	if err := page.Render(context.Background(), &html); err != nil {
		return nil, err
	}
	return newBody(bytes.Clone(html.Bytes()), htmlType, caching), nil
}

// cached serves a page that is the same for every visitor and every query string.
func (e *edition) cached(page templ.Component) (handler, error) {
	if e.Uncached {
		return func(w http.ResponseWriter, r *http.Request) error {
			setCaching(w.Header(), pageCaching)
			return render(w, r, http.StatusOK, page)
		}, nil
	}
	b, err := renderBody(page, pageCaching)
	return b.serveOK, err
}

// render serves a page made for this request, or only the named fragments of it. The caller
// sets Cache-Control. Nothing is sent until all of it has rendered.
func render(w http.ResponseWriter, r *http.Request, status int, page templ.Component, fragments ...any) error {
	var html bytes.Buffer
	if err := renderTo(r.Context(), &html, page, fragments); err != nil {
		return err
	}
	serveOnce(w, r, status, html.Bytes())
	return nil
}

func renderTo(ctx context.Context, w io.Writer, page templ.Component, fragments []any) error {
	if len(fragments) > 0 {
		return templ.RenderFragments(ctx, w, page, fragments...)
	}
	return page.Render(ctx, w)
}

// dropSlash redirects only to known pages, so that "//elsewhere.example/" leads nowhere.
func (e *edition) dropSlash(w http.ResponseWriter, r *http.Request) error {
	path := strings.TrimRight(r.URL.Path, "/")
	if path == r.URL.Path || !slices.ContainsFunc(e.snapshot.Pages(), func(p views.Page) bool { return p.Path == path }) {
		return errNotFound
	}
	status := http.StatusMovedPermanently
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		status = http.StatusPermanentRedirect // keeps a posted form
	}
	if r.URL.RawQuery != "" {
		path += "?" + r.URL.RawQuery
	}
	http.Redirect(w, r, path, status)
	return nil
}
