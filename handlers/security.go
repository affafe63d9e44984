package handlers

import (
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/go-chi/chi/v5/middleware"

	"camp/views"
)

// security is the headers of every response. They depend on the snapshot through the hash of its stylesheet.
type security struct {
	fields []headerField
	lines  []byte // the same, as they are sent
}

func newSecurity(snapshot *views.Snapshot) *security {
	style, script := snapshot.InlineHashes()
	fields := []headerField{
		field("Content-Security-Policy", "default-src 'self'; script-src 'self' "+script+"; style-src 'self' "+style+
			"; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"),
		field("X-Content-Type-Options", "nosniff"),
		// "no-referrer" would make a plain-HTTP form post look cross-site.
		field("Referrer-Policy", "strict-origin-when-cross-origin"),
		field("Permissions-Policy", "camera=(), microphone=(), geolocation=(), payment=(), usb=()"),
	}
	if strings.HasPrefix(snapshot.BaseURL, "https://") {
		fields = append(fields, field("Strict-Transport-Security", "max-age=31536000"))
	}
	var lines []byte
	for _, f := range fields {
		lines = fmt.Appendf(lines, "%s: %s\r\n", f.name, f.value[0])
	}
	return &security{fields, lines}
}

// protect leaves the headers to a connection from Listener, which spares net/http copying and sorting them each time.
func (s *security) protect(w http.ResponseWriter, r *http.Request) {
	if c, ok := connOf(r); ok {
		c.security = s
	} else {
		setAll(w.Header(), s.fields)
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
