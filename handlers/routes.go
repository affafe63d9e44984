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

// languageSite is one language's view with its routes. One edition answers a whole request, so the security headers
// always match the page's stylesheet.
type languageSite struct {
	*Server
	snapshot      *live.Snapshot
	view          *views.View
	routes        *chi.Mux
	cache         *pageCache  // shared with the other languages
	lastLargePage gzippedPage // guarded by largeRenders
}

func (s *Server) newLanguageSite(published *live.Snapshot, view *views.View, cache *pageCache) *languageSite {
	e := &languageSite{Server: s, snapshot: published, view: view, routes: chi.NewRouter(), cache: cache}
	e.routes.Use(SetSecurityHeaders(view), e.recoverPanics, middleware.GetHead, e.redirectQueries)
	e.routes.NotFound(e.handle(func(http.ResponseWriter, *http.Request) error { return errNotFound }))
	e.routes.MethodNotAllowed(e.methodNotAllowed)
	e.mountPages()
	if view.Site.PathPrefix() == "" { // the rest has no language
		e.mountFiles()
	}
	return e
}

// mountPages gives each row of the page table its route.
func (e *languageSite) mountPages() {
	for _, page := range e.view.Pages() {
		switch path := e.view.Href(page.Path); page.ID {
		case "contact":
			e.mountContact(path)
		case "gallery":
			e.get(path, e.showGallery)
			e.get(e.view.Href(views.MorePhotosPath), e.showMorePhotos)
		case "home": // which has a version for each tent and offer, so that Book Now needs no script
			e.get(path, func(w http.ResponseWriter, r *http.Request) error {
				view, key := views.Choosing(e.view, r.URL.Query())
				return e.serveCachedPage(w, r, page.Path+key, page.Body, view)
			})
		default:
			e.get(path, func(w http.ResponseWriter, r *http.Request) error {
				return e.serveCachedPage(w, r, page.Path, page.Body, e.view)
			})
		}
	}
}

// mountFiles adds everything that is not a page.
func (e *languageSite) mountFiles() {
	sitemap := sync.OnceValues(func() (*cachedResponse, error) {
		xml, err := views.Sitemap(e.view)
		return newCachedResponse(xml, "application/xml", pageCacheControl, len(xml) < 1<<18), err
	})
	e.get("/sitemap.xml", func(w http.ResponseWriter, r *http.Request) error {
		b, err := sitemap()
		if err != nil {
			return err
		}
		return b.serveOK(w, r)
	})
	e.get(
		"/robots.txt",
		newCachedResponse(views.Robots(e.view), "text/plain; charset=utf-8", pageCacheControl, false).serveOK,
	)
	e.get(assets.Prefix+"{name}", e.assets.serve)
	e.get(assets.Prefix+"retry-{attempt:[0-9]+}/{name}", e.assets.serve) // see islands/page/islands.ts
	e.mountMedia()
	e.routes.Get("/favicon.ico", redirectToIcon(views.Favicon(e.view)))
	e.routes.Get("/apple-touch-icon.png", redirectToIcon(views.TouchIcon(e.view)))
	e.routes.Get("/healthz", serveHealthz)
	e.routes.Get("/readyz", e.serveReadyz)
}

func (e *languageSite) get(pattern string, h handlerFunc) { e.routes.Get(pattern, e.handle(h)) }

// redirectToIcon serves the icons that browsers ask for by name.
func redirectToIcon(path string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if path == "" {
			w.WriteHeader(http.StatusNoContent) // with no logo, a 404 would be an error in every visitor's console
			return
		}
		http.Redirect(w, r, path, http.StatusFound)
	}
}
