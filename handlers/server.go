// Package handlers is the HTTP side of the site: routes, middleware, the page cache and the contact form.
package handlers

import (
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"strings"
	"sync/atomic"

	"github.com/go-chi/chi/v5"

	"camp/internal/enquiries/intake"
	"camp/internal/live"
	"camp/internal/media/library"
	"camp/views"
)

// Options are what a Server needs besides its content.
type Options struct {
	Library        *library.Library
	Intake         *intake.Intake
	Demo           bool                        // mail only goes to files
	Health         func(context.Context) error // why the site is degraded, in words that may be shown in public
	Refresh        func(context.Context)       // returns when the pages are as the media folder is; it may be nil
	Editor         http.Handler                // answers at /edit; nil for none
	TrustedProxies []netip.Prefix
	ClientIPHeader string // where they give the visitor's address, if not in X-Forwarded-For
	Log            *slog.Logger
	// Uncached renders each page anew, for the watch loop, which changes templates under a running server.
	Uncached bool
}

// Server answers every request to the site.
type Server struct {
	Options
	http.Handler

	sessions      sessions
	sharedAddress sharedAddressDetector
	origins       *http.CrossOriginProtection
	assets        *assetServer
	languageSites atomic.Pointer[[]*languageSite] // one for each language, the main one first
}

// New returns a server that shows the snapshot until Publish replaces it.
func New(snapshot *live.Snapshot, options Options) (*Server, error) {
	s := &Server{
		Options: options,
		origins: http.NewCrossOriginProtection(),
		assets:  &assetServer{bundle: snapshot.Assets},
	}
	s.sessions = newSessions(
		strings.HasPrefix(snapshot.BaseURL, "https://"),
		func(w http.ResponseWriter, r *http.Request, err error) {
			s.languageSiteFor(r).respondToError(w, r, err)
		},
	)
	// Behind a proxy that rewrites Host, an older browser's Origin matches only this.
	if err := s.origins.AddTrustedOrigin(snapshot.BaseURL); err != nil {
		s.Log.Warn("the base URL is not an origin", "error", err)
	}
	if err := s.Publish(snapshot); err != nil {
		return nil, err
	}
	s.Handler = chi.Chain(assignRequestID, s.logRequests, s.warnOfUntrustedProxy).
		HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if s.Editor != nil && strings.HasPrefix(r.URL.Path+"/", "/edit/") {
				s.Editor.ServeHTTP(w, r)
			} else {
				s.languageSiteFor(r).routes.ServeHTTP(w, r)
			}
		})
	return s, nil
}

// Publish replaces all pages and their routes at once. On an error the old ones stay.
func (s *Server) Publish(snapshot *live.Snapshot) error {
	main := views.NewView(*snapshot)
	if err := CheckPagesRender(main); err != nil {
		return err
	}
	var editions []*languageSite
	cache := newPageCache(len(main.Versions()) * len(main.Pages()))
	for _, view := range main.Versions() {
		editions = append(editions, s.newLanguageSite(snapshot, view, cache))
	}
	s.languageSites.Store(&editions)
	return nil
}

func (s *Server) mainLanguageSite() *languageSite { return (*s.languageSites.Load())[0] }

// Snapshot is the content now on show, in the main language.
func (s *Server) Snapshot() *live.Snapshot { return s.mainLanguageSite().snapshot }

// View is what that is rendered from.
func (s *Server) View() *views.View { return s.mainLanguageSite().view }

// Routes are the addresses now served in the main language.
func (s *Server) Routes() chi.Routes { return s.mainLanguageSite().routes }

// languageSiteFor goes by the address alone, so that every page can be cached.
func (s *Server) languageSiteFor(r *http.Request) *languageSite {
	editions := *s.languageSites.Load()
	for _, e := range editions[1:] {
		if strings.HasPrefix(strings.ToLower(r.URL.Path)+"/", e.view.Site.PathPrefix()+"/") {
			return e
		}
	}
	return editions[0]
}
