package handlers

import (
	"net/http"
	"net/url"
	"strings"
)

// RedirectToHTTPS is the plain port of a server that speaks HTTPS itself. Only the health checks are answered there.
func (s *Server) RedirectToHTTPS() http.Handler {
	return s.redirectIf(func(r *http.Request) bool { return r.URL.Path != "/healthz" && r.URL.Path != "/readyz" })
}

// RedirectFrom is the site, but sends those who ask for it by that other name to its own.
func (s *Server) RedirectFrom(host string) http.Handler {
	return s.redirectIf(func(r *http.Request) bool {
		return strings.EqualFold(strings.TrimSuffix((&url.URL{Host: r.Host}).Hostname(), "."), host)
	})
}

func (s *Server) redirectIf(astray func(*http.Request) bool) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !astray(r) {
			s.ServeHTTP(w, r)
			return
		}
		view := s.View()
		// With a slash, whatever the request holds, so that it cannot lengthen the host's name.
		target := view.BaseURL + "/" + strings.TrimPrefix(r.URL.RequestURI(), "/")
		SetSecurityHeaders(
			view,
		)(
			http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { sendRedirect(w, r, target, true) }),
		).ServeHTTP(w, r)
	})
}
