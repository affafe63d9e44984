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
	"camp/internal/storage/store"
	"camp/views"
)

// Options are what a Server needs besides its content.
type Options struct {
	Library *library.Library
	Intake  *intake.Intake
	// DB is read only for a guest's own page.
	DB *store.DB
	// Demo is true if no mail provider is set, so that mail is only written to files.
	Demo bool
	// Health returns why the site is degraded, or nil. The error's text is shown in public, at /readyz.
	Health func(context.Context) error
	// Refresh returns when the pages have caught up with the media folder. It may be nil.
	Refresh func(context.Context)
	// Editor answers the requests under /edit. It is nil if the editor is off.
	Editor         http.Handler
	TrustedProxies []netip.Prefix
	// ClientIPHeader is the header in which the trusted proxies give the visitor's address.
	// If it is empty, X-Forwarded-For is used.
	ClientIPHeader string
	Log            *slog.Logger
	// Uncached turns the page cache off. The watch loop needs that, because it changes the templates
	// while the server is running.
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
	// languageSites has one entry for each language, and the main language comes first.
	languageSites atomic.Pointer[[]*languageSite]
}

// New returns a server that shows the snapshot until Publish replaces it.
func New(snapshot *live.Snapshot, options Options) (*Server, error) {
	s := &Server{
		Options: options,
		origins: http.NewCrossOriginProtection(),
		assets:  &assetServer{bundle: snapshot.Assets},
	}
	isHTTPS := strings.HasPrefix(snapshot.BaseURL, "https://")
	s.sessions = newSessions(isHTTPS, func(w http.ResponseWriter, r *http.Request, err error) {
		s.languageSiteFor(r).respondToError(w, r, err)
	})
	// An older browser's post is checked by comparing its Origin header with Host. A proxy may rewrite Host,
	// and then the Origin matches only the base URL.
	if err := s.origins.AddTrustedOrigin(snapshot.BaseURL); err != nil {
		s.Log.Warn("the base URL is not an origin, such as https://camp.example; check BASE_URL", "error", err)
	}
	if err := s.Publish(snapshot); err != nil {
		return nil, err
	}
	s.Handler = chi.Chain(assignRequestID, s.logRequests, s.warnOfUntrustedProxy).HandlerFunc(s.route)
	return s, nil
}

// route gives a request to the editor, to a guest's own page, or to the public routes of its language.
func (s *Server) route(w http.ResponseWriter, r *http.Request) {
	if s.Editor != nil && strings.HasPrefix(r.URL.Path+"/", "/edit/") {
		s.Editor.ServeHTTP(w, r)
		return
	}
	site := s.languageSiteFor(r)
	if site.snapshot.Editor && stayAddress.MatchString(r.URL.Path) {
		site.stayPages.ServeHTTP(w, r)
		return
	}
	site.routes.ServeHTTP(w, r)
}

// languageSiteFor picks the language by the request's path. It reads no header and no cookie, so that
// every page can be cached by its address.
func (s *Server) languageSiteFor(r *http.Request) *languageSite {
	sites := *s.languageSites.Load()
	for _, site := range sites[1:] {
		if strings.HasPrefix(strings.ToLower(r.URL.Path)+"/", site.view.Site.PathPrefix()+"/") {
			return site
		}
	}
	return sites[0]
}

// Publish replaces all pages and their routes at once. If it returns an error, the old pages stay.
func (s *Server) Publish(snapshot *live.Snapshot) error {
	mainView := views.NewView(*snapshot)
	if err := CheckPagesRender(mainView); err != nil {
		return err
	}
	cache := newPageCache(len(mainView.Versions()) * len(mainView.Pages()))
	var sites []*languageSite
	for _, view := range mainView.Versions() {
		sites = append(sites, s.newLanguageSite(snapshot, view, cache))
	}
	s.languageSites.Store(&sites)
	return nil
}

func (s *Server) mainLanguageSite() *languageSite { return (*s.languageSites.Load())[0] }

// Snapshot returns the snapshot that is being served. Its site is in the main language.
func (s *Server) Snapshot() *live.Snapshot { return s.mainLanguageSite().snapshot }

// View returns the view from which the pages of the main language are rendered.
func (s *Server) View() *views.View { return s.mainLanguageSite().view }

// Routes returns the routes that are being served in the main language.
func (s *Server) Routes() chi.Routes { return s.mainLanguageSite().routes }
