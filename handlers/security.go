package handlers

import (
	"net/http"
	"strings"

	"camp/views"
)

// SetSecurityHeaders sets the security headers of every response.
func SetSecurityHeaders(view *views.View) func(http.Handler) http.Handler {
	policy, https := ContentSecurityPolicy(view), strings.HasPrefix(view.BaseURL, "https://")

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

// ContentSecurityPolicy is the Content-Security-Policy. It depends on a view through the hashes of what its pages inline.
func ContentSecurityPolicy(view *views.View) string {
	style, script := views.InlineHashes(view)
	return "default-src 'self'; script-src 'self' " + script + "; style-src 'self' " + style +
		"; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
}
