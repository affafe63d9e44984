package handlers

import (
	"net/http"
	"net/url"
	"strings"
)

// RedirectToHTTPS returns the handler for the HTTP port of a server that serves HTTPS itself.
// It answers the health checks, and redirects every other request to the base URL.
func (s *Server) RedirectToHTTPS() http.Handler {
	return s.redirectToBaseURLIf(func(r *http.Request) bool { return !isHealthCheck(r) })
}

// RedirectFrom returns a handler that serves the site, but redirects the requests for this host to the base URL.
func (s *Server) RedirectFrom(host string) http.Handler {
	return s.redirectToBaseURLIf(func(r *http.Request) bool {
		requested := url.URL{Host: r.Host}
		return strings.EqualFold(strings.TrimSuffix(requested.Hostname(), "."), host)
	})
}

func (s *Server) redirectToBaseURLIf(needsRedirect func(*http.Request) bool) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !needsRedirect(r) {
			s.ServeHTTP(w, r)
			return
		}
		view := s.View()
		// A slash always follows the base URL, so that no request can add anything to the host's name.
		target := view.BaseURL + "/" + strings.TrimPrefix(r.URL.RequestURI(), "/")
		redirect := func(w http.ResponseWriter, r *http.Request) { redirectPermanently(w, r, target) }
		withHeaders := SetSecurityHeaders(view)
		withHeaders(http.HandlerFunc(redirect)).ServeHTTP(w, r)
	})
}
