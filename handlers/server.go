// Package handlers is the HTTP side of the site: routes, middleware, the page cache and the contact flow.
package handlers

import (
	"log/slog"
	"net/http"
	"net/netip"
	"strings"
	"sync/atomic"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"camp/assets"
	"camp/internal/library"
	"camp/internal/outbox"
	"camp/views"
)

// Options are what a Server needs besides its content.
type Options struct {
	Library          *library.Library
	Outbox           *outbox.Outbox
	EnquiriesPerHour int // from one client address; 0 for no limit
	TrustedProxies   []netip.Prefix
	Log              *slog.Logger
	// Uncached renders each page anew, for the watch loop, which changes templates under a running server.
	Uncached bool
}

// Server answers every request to the site.
type Server struct {
	Options
	http.Handler

	edition atomic.Pointer[edition]
}

// New returns a server that shows the snapshot until Publish replaces it.
func New(snapshot *views.Snapshot, options Options) (*Server, error) {
	s := &Server{Options: options}
	if err := s.Publish(snapshot); err != nil {
		return nil, err
	}

	r := chi.NewRouter()
	r.Use(s.observe, s.warnOfUntrustedProxy, middleware.GetHead)
	r.NotFound(s.notFound)
	r.MethodNotAllowed(s.methodNotAllowed(r))

	for _, path := range []string{views.HomePath, views.TentsPath, views.AboutPath, views.PrivacyPath, sitemapPath, robotsPath} {
		r.Get(path, s.cached(path))
	}
	s.mountGallery(r)
	s.mountContact(r.With(s.clientAddress()))
	mountMedia(r, s.Library, http.HandlerFunc(s.notFound), s.Log)
	r.Get(assets.Prefix+"{name}", s.asset(snapshot.Assets))
	r.Get("/favicon.ico", s.redirectTo((*views.Snapshot).Favicon))
	r.Get("/apple-touch-icon.png", s.redirectTo((*views.Snapshot).TouchIcon))
	r.Get("/healthz", func(w http.ResponseWriter, _ *http.Request) { plain(w, http.StatusOK, "ok") })
	r.Get("/readyz", s.ready)

	s.Handler = r
	return s, nil
}

// Snapshot is the content now on show.
func (s *Server) Snapshot() *views.Snapshot { return s.edition.Load().snapshot }

// redirectTo serves the icons that browsers ask for by name.
func (s *Server) redirectTo(target func(*views.Snapshot) string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if path := target(s.Snapshot()); path != "" {
			http.Redirect(w, r, path, http.StatusFound)
		} else {
			w.WriteHeader(http.StatusNoContent) // with no logo, a 404 would be an error in every visitor's console
		}
	}
}

// methodNotAllowed replaces chi's own answer, whose Allow header does not know of HEAD.
func (s *Server) methodNotAllowed(routes chi.Routes) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		allowed := []string{http.MethodGet, http.MethodHead}
		if routes.Match(chi.NewRouteContext(), http.MethodPost, r.URL.Path) {
			allowed = append(allowed, http.MethodPost)
		}
		w.Header().Set("Allow", strings.Join(allowed, ", "))
		plain(w, http.StatusMethodNotAllowed, "this address takes "+w.Header().Get("Allow"))
	}
}

func plain(w http.ResponseWriter, status int, text string) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write([]byte(text + "\n"))
}
