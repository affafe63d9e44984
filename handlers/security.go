package handlers

import (
	"net/http"
	"strings"

	"camp/views"
)

// SetSecurityHeaders returns middleware that sets the security headers, which every response needs.
func SetSecurityHeaders(view *views.View) func(http.Handler) http.Handler {
	policy := ContentSecurityPolicy(view)
	isHTTPS := strings.HasPrefix(view.BaseURL, "https://")

	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			header := w.Header()
			header.Set("Content-Security-Policy", policy)
			header.Set("X-Content-Type-Options", "nosniff")
			// With "no-referrer", a form that is posted over plain HTTP would seem to come from another site.
			header.Set("Referrer-Policy", "strict-origin-when-cross-origin")
			header.Set("Permissions-Policy", "camera=(), microphone=(), geolocation=(), payment=(), usb=()")
			if mayHoldToken(r.URL.Path) {
				setPrivateHeaders(header)
			}
			if isHTTPS {
				header.Set("Strict-Transport-Security", "max-age=31536000")
			}
			next.ServeHTTP(w, r)
		})
	}
}

// ContentSecurityPolicy returns the value of the header Content-Security-Policy. It depends on the view, because it
// holds the hashes of the style and the script that the view's pages have inline.
func ContentSecurityPolicy(view *views.View) string {
	styleHash, scriptHash := views.InlineHashes(view)
	return policyWith("'self' "+scriptHash, "'self' "+styleHash)
}

// stayPagePolicy returns the Content-Security-Policy of a guest's own page, which allows no script at all.
func stayPagePolicy(view *views.View) string { return policyWith("'none'", views.StayStyleHash(view)) }

func policyWith(scriptSources, styleSources string) string {
	return "default-src 'self'; script-src " + scriptSources + "; style-src " + styleSources +
		"; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
}
