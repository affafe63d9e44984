package handlers

import (
	"bytes"
	"context"
	"net/http"

	"github.com/a-h/templ"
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
		header.Set("Cdn-Cache-Control", "max-age=60, stale-if-error=86400")
	}
}

func (e *edition) renderBody(page templ.Component, caching string) (*body, error) {
	var html bytes.Buffer
	if err := e.snapshot.Render(context.Background(), &html, page); err != nil {
		return nil, err
	}
	return newBody(html.Bytes(), htmlType, caching), nil
}

// cached serves a page that is the same for every visitor and every query string.
func (e *edition) cached(page templ.Component) (handler, error) {
	if e.Uncached {
		return func(w http.ResponseWriter, r *http.Request) error {
			setCaching(w.Header(), pageCaching)
			return e.render(w, r, http.StatusOK, page)
		}, nil
	}
	b, err := e.renderBody(page, pageCaching)
	return b.serveOK, err
}

// render serves a page made for this request, or only the named fragments of it. The caller
// sets Cache-Control. Nothing is sent until all of it has rendered.
func (e *edition) render(w http.ResponseWriter, r *http.Request, status int, page templ.Component, fragments ...any) error {
	var html bytes.Buffer
	if err := e.snapshot.Render(r.Context(), &html, page, fragments...); err != nil {
		return err
	}
	serveOnce(w, r, status, html.Bytes())
	return nil
}
