package handlers

import (
	"net/http"
	"sync"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"camp/assets"
	"camp/internal/live"
	"camp/views"
)

// languageSite serves one snapshot in one language. A request is answered from start to end by the same
// languageSite, even if a new snapshot is published meanwhile. That way the hashes in the security headers
// always match the page's stylesheet.
type languageSite struct {
	*Server
	snapshot      *live.Snapshot
	view          *views.View
	routes        *chi.Mux
	stayPages     http.Handler // It answers the addresses that match stayAddress.
	cache         *pageCache   // All languages of the snapshot share the cache.
	lastLargePage gzippedPage  // Only the request that holds largeRenderSlot may use this field.
}

func (s *Server) newLanguageSite(snapshot *live.Snapshot, view *views.View, cache *pageCache) *languageSite {
	ls := &languageSite{Server: s, snapshot: snapshot, view: view, routes: chi.NewRouter(), cache: cache}
	ls.routes.Use(SetSecurityHeaders(view), ls.recoverPanics, middleware.GetHead, ls.redirectQueries)
	ls.routes.NotFound(ls.handle(func(http.ResponseWriter, *http.Request) error { return errNotFound }))
	ls.routes.MethodNotAllowed(ls.methodNotAllowed)
	ls.stayPages = chi.Chain(SetSecurityHeaders(view), ls.recoverPanics).HandlerFunc(ls.handle(ls.serveStay))
	ls.mountPages()
	// Files are the same in every language, so only the main language, which has no prefix, serves them.
	if view.Site.PathPrefix() == "" {
		ls.mountFiles()
	}
	return ls
}

// mountPages adds a route for each row of the page table.
func (ls *languageSite) mountPages() {
	for _, page := range ls.view.Pages() {
		path := ls.view.Href(page.Path)
		switch page.ID {
		case "contact":
			ls.mountContact(path)
		case "gallery":
			ls.get(path, ls.showGallery)
			ls.get(ls.view.Href(views.MorePhotosPath), ls.showMorePhotos)
		case "home":
			ls.get(path, ls.homeHandler(page))
		default:
			ls.get(path, ls.pageHandler(page))
		}
	}
}

// pageHandler returns the handler of a page that does not depend on the query.
func (ls *languageSite) pageHandler(page views.Page) handlerFunc {
	return func(w http.ResponseWriter, r *http.Request) error {
		return ls.serveCachedPage(w, r, page.Path, page.Body, ls.view)
	}
}

// homeHandler returns the handler of the home page. That page has a version for each tent and offer that the
// query can name, so that Book Now works without scripts.
func (ls *languageSite) homeHandler(page views.Page) handlerFunc {
	return func(w http.ResponseWriter, r *http.Request) error {
		view, choiceKey := views.ViewForQuery(ls.view, r.URL.Query())
		return ls.serveCachedPage(w, r, page.Path+choiceKey, page.Body, view)
	}
}

// mountFiles adds the routes of everything that is not a page.
func (ls *languageSite) mountFiles() {
	ls.get("/sitemap.xml", ls.sitemapHandler())
	robots := newCachedResponse(views.Robots(ls.view), plainTextType, pageCacheControl, fastCompression)
	ls.get("/robots.txt", robots.serveOK)
	ls.get(assets.Prefix+"{name}", ls.assets.serve)
	// A script that failed to load is asked for again at another address. See islands/page/islands.ts.
	ls.get(assets.Prefix+"retry-{attempt:[0-9]+}/{name}", ls.assets.serve)
	ls.mountMedia()
	ls.routes.Get("/favicon.ico", redirectToIcon(views.Favicon(ls.view)))
	ls.routes.Get("/apple-touch-icon.png", redirectToIcon(views.TouchIcon(ls.view)))
	ls.routes.Get("/healthz", serveHealthz)
	ls.routes.Get("/readyz", ls.serveReadyz)
}

func (ls *languageSite) get(pattern string, handler handlerFunc) {
	ls.routes.Get(pattern, ls.handle(handler))
}

// largeSitemapBytes is the size from which the best compression of the sitemap would take too long.
const largeSitemapBytes = 256 << 10

// sitemapHandler returns a handler that builds the sitemap at the first request, and then keeps it.
func (ls *languageSite) sitemapHandler() handlerFunc {
	sitemap := sync.OnceValues(func() (*cachedResponse, error) {
		xml, err := views.Sitemap(ls.view)
		level := bestCompression
		if len(xml) >= largeSitemapBytes {
			level = fastCompression
		}
		return newCachedResponse(xml, "application/xml", pageCacheControl, level), err
	})
	return func(w http.ResponseWriter, r *http.Request) error {
		response, err := sitemap()
		if err != nil {
			return err
		}
		return response.serveOK(w, r)
	}
}

// redirectToIcon returns the handler of an icon that browsers ask for by a fixed name.
// path is the icon's real address, or "" if the camp has no logo.
func redirectToIcon(path string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if path == "" {
			// A 404 would show as an error in every visitor's console.
			w.WriteHeader(http.StatusNoContent)
			return
		}
		http.Redirect(w, r, path, http.StatusFound)
	}
}
