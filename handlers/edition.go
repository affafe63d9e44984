package handlers

import (
	"fmt"
	"net/http"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"camp/assets"
	"camp/views"
)

// edition is one language's snapshot with its routes and all that is rendered from it once. One edition answers a
// whole request, so the security headers always match the page's stylesheet.
type edition struct {
	*Server
	published         *views.Snapshot // as it came, so that a changed copy makes its own page table
	snapshot          *views.Snapshot
	routes            *chi.Mux
	notFound, failure *body
	lastLarge         gzippedPage // guarded by largeRenders
}

func (s *Server) newEdition(published *views.Snapshot) (e *edition, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("render the pages: %v", cause)
		}
	}()
	snapshot := published.WithPageTable()
	e = &edition{Server: s, published: published, snapshot: snapshot, routes: chi.NewRouter()}
	if e.notFound, err = e.renderBody(snapshot.NotFound(), "no-store"); err != nil {
		return nil, err
	}
	if e.failure, err = e.renderBody(snapshot.Failure(), "no-store"); err != nil {
		return nil, err
	}
	e.routes.Use(protect(snapshot), e.recoverPanics, middleware.GetHead)
	e.routes.NotFound(e.handle(e.redirect))
	e.routes.MethodNotAllowed(e.methodNotAllowed)
	if err := e.mountPages(); err != nil {
		return nil, err
	}
	if snapshot.Site.Prefix() != "" {
		return e, nil // the rest has no language
	}
	return e, e.mountFiles()
}

// mountPages gives each row of the page table its route.
func (e *edition) mountPages() error {
	for _, page := range e.snapshot.Pages() {
		path := e.snapshot.Href(page.Path)
		if page.Personal {
			e.mountContact(path)
			continue
		}
		show, err := e.cached(page.Body)
		if err != nil {
			return fmt.Errorf("render %s: %w", path, err)
		}
		switch page.ID {
		case "home":
			err = e.mountHome(path, show)
		case "gallery":
			e.mountGallery(path, show)
		default:
			e.get(path, show)
		}
		if err != nil {
			return fmt.Errorf("render %s: %w", path, err)
		}
	}
	return nil
}

// mountFiles adds everything that is not a page.
func (e *edition) mountFiles() error {
	sitemap, err := e.snapshot.Sitemap()
	if err != nil {
		return err
	}
	e.get("/sitemap.xml", newBody(sitemap, "application/xml", pageCaching).serveOK)
	e.get("/robots.txt", newBody(e.snapshot.Robots(), "text/plain; charset=utf-8", pageCaching).serveOK)
	e.get(assets.Prefix+"{name}", e.assets.serve)
	e.get(assets.Prefix+"retry-{attempt:[0-9]+}/{name}", e.assets.serve) // see islands/page/islands.ts
	e.mountMedia()
	e.routes.Get("/favicon.ico", redirectToIcon(e.snapshot.Favicon()))
	e.routes.Get("/apple-touch-icon.png", redirectToIcon(e.snapshot.TouchIcon()))
	e.routes.Get("/healthz", alive)
	e.routes.Get("/readyz", e.ready)
	return nil
}

func (e *edition) get(pattern string, h handler) { e.routes.Get(pattern, e.handle(h)) }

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
