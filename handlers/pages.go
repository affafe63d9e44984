package handlers

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"sync"

	"github.com/a-h/templ"
	lru "github.com/hashicorp/golang-lru/v2"

	"camp/views"
)

const (
	htmlType = "text/html; charset=utf-8"
	// Browsers ask again each time, so an owner sees an edit at once; a CDN may hold a page for a minute.
	pageCacheControl = "public, max-age=0, s-maxage=60, stale-if-error=86400"
)

// setCacheControl tells CDNs of a page a second time: beside s-maxage, Cloudflare ignores stale-if-error.
func setCacheControl(header http.Header, caching string) {
	header.Set("Cache-Control", caching)
	if caching == pageCacheControl {
		header.Set("Cdn-Cache-Control", "max-age=60, stale-if-error=86400")
	}
}

// pageCache keeps the pages that were asked for last, at about 100 kB each. A new snapshot has a new one.
type pageCache struct {
	recent   *lru.Cache[string, func() (*cachedResponse, error)]
	thorough bool // all pages fit, so the best compression pays
}

const maxCachedPages = 256

func newPageCache(pages int) *pageCache {
	recent, _ := lru.New[string, func() (*cachedResponse, error)](maxCachedPages) // fails only on a size below 1
	return &pageCache{recent, pages <= maxCachedPages}
}

type pageTemplate = func(*views.View) templ.Component

// cachedPage renders a page when it is first asked for, and once however many ask.
func (e *languageSite) cachedPage(key, caching string, page pageTemplate, view *views.View) (*cachedResponse, error) {
	key = view.Site.PathPrefix() + key
	render, known := e.cache.recent.Get(key)
	if !known || e.Uncached {
		render = sync.OnceValues(func() (*cachedResponse, error) {
			html, err := renderHTML(context.Background(), page(view))
			return newCachedResponse(html, htmlType, caching, e.cache.thorough && !e.Uncached), err
		})
		if first, raced, _ := e.cache.recent.PeekOrAdd(key, render); raced && !e.Uncached {
			render = first
		}
	}
	return render()
}

// serveCachedPage serves a page that is the same for every visitor. The key stands for all that it depends on.
func (e *languageSite) serveCachedPage(
	w http.ResponseWriter,
	r *http.Request,
	key string,
	page pageTemplate,
	view *views.View,
) error {
	b, err := e.cachedPage(key, pageCacheControl, page, view)
	if err != nil {
		return err
	}
	return b.serveOK(w, r)
}

// CheckPagesRender finds a page that cannot render before it goes live. The languages share their templates and all but their
// texts, so beyond the main one, a page of each kind is enough.
func CheckPagesRender(main *views.View) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("render the pages: %v", cause)
		}
	}()
	for _, view := range main.Versions() {
		tried := map[string]bool{}
		for _, page := range append([]views.Page{{Body: views.NotFound}, {ID: "failure", Body: views.ErrorPage}}, view.Pages()...) {
			if !tried[page.ID] || view == main {
				if err := page.Body(view).Render(context.Background(), io.Discard); err != nil {
					return fmt.Errorf("render %s: %w", view.Href(page.Path), err)
				}
			}
			tried[page.ID] = true
		}
	}
	return nil
}

// renderTo writes a page, or only the named fragments of it.
func renderTo(ctx context.Context, w io.Writer, page templ.Component, fragments ...any) error {
	if len(fragments) > 0 {
		return templ.RenderFragments(ctx, w, page, fragments...)
	}
	return page.Render(ctx, w)
}

func renderHTML(ctx context.Context, page templ.Component, fragments ...any) ([]byte, error) {
	var html bytes.Buffer
	err := renderTo(ctx, &html, page, fragments...)
	return html.Bytes(), err
}

// Render serves a page made for this request, or only the named fragments of it. The caller
// sets Cache-Control. Nothing is sent until all of it has rendered.
func Render(w http.ResponseWriter, r *http.Request, status int, page templ.Component, fragments ...any) error {
	html, err := renderHTML(r.Context(), page, fragments...)
	if err == nil {
		sendUncachedHTML(w, r, status, html)
	}
	return err
}
