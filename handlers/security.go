package handlers

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/go-chi/chi/v5/middleware"

	"camp/views"
)

// protect sets the security headers of every response. They depend on the snapshot through the hashes of what its pages inline.
func protect(snapshot *views.Snapshot) func(http.Handler) http.Handler {
	style, script := snapshot.InlineHashes()
	policy := "default-src 'self'; script-src 'self' " + script + "; style-src 'self' " + style +
		"; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
	https := strings.HasPrefix(snapshot.BaseURL, "https://")

	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			header := w.Header()
			header.Set("Content-Security-Policy", policy)
			header.Set("X-Content-Type-Options", "nosniff")
			// "no-referrer" would make a plain-HTTP form post look cross-site.
			header.Set("Referrer-Policy", "strict-origin-when-cross-origin")
			header.Set("Permissions-Policy", "camera=(), microphone=(), geolocation=(), payment=(), usb=()")
			if https {
				header.Set("Strict-Transport-Security", "max-age=31536000")
			}
			next.ServeHTTP(w, r)
		})
	}
}

// clientAddress believes X-Forwarded-For only from a trusted proxy.
func (s *Server) clientAddress() func(http.Handler) http.Handler {
	if len(s.TrustedProxies) == 0 {
		return middleware.ClientIPFromRemoteAddr
	}
	var prefixes []string
	for _, prefix := range s.TrustedProxies {
		prefixes = append(prefixes, prefix.String())
	}
	return middleware.ClientIPFromXFF(prefixes...)
}

// warnOfUntrustedProxy says once what would otherwise go unnoticed: behind a proxy that
// is not trusted, all visitors share one allowance of enquiries.
func (s *Server) warnOfUntrustedProxy(next http.Handler) http.Handler {
	var warned atomic.Bool
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header["X-Forwarded-For"] != nil && !warned.Load() {
			peer, _ := netip.ParseAddrPort(r.RemoteAddr)
			address := peer.Addr().Unmap().WithZone("")
			if !slices.ContainsFunc(s.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(address) }) && !warned.Swap(true) {
				s.Log.Warn("X-Forwarded-For is ignored; if this peer is your proxy, add it to TRUSTED_PROXIES", "peer", address.String())
			}
		}
		next.ServeHTTP(w, r)
	})
}
