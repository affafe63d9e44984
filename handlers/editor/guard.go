package editor

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"

	"camp/handlers"
	"camp/internal/text/locale"
	"camp/internal/text/phrases"
	screens "camp/views/editor"
)

const (
	deviceCookie   = "editor"
	languageCookie = "editor-language"
)

// requestKey is the key under which guard puts the *request into the context.
type requestKey struct{}

// guard is the middleware in front of every route of the editor. It lets a request through only if its device is
// signed in, and a post only if it also comes from one of the editor's own forms. The exceptions are the web manifest
// with its icon, and the sign-in form, which has no CSRF token because there is no signed-in device to make one for.
func (h *Handler) guard(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	_ = origins.AddTrustedOrigin(h.View().BaseURL) // handlers.New logs a base URL that is not valid.
	return http.HandlerFunc(func(w http.ResponseWriter, original *http.Request) {
		r := h.newRequest(w, original)
		// The site's security headers are set first, at the end of this function. Then the request is checked.
		check := func(http.ResponseWriter, *http.Request) {
			setEditorHeaders(w.Header())
			if origins.Check(original) != nil {
				_ = r.showForbidden()
				return
			}
			if h.authorize(r) {
				ctx := context.WithValue(original.Context(), requestKey{}, r)
				next.ServeHTTP(w, original.WithContext(ctx))
			}
		}
		withSiteHeaders := handlers.SetSecurityHeaders(r.View)
		withSiteHeaders(http.HandlerFunc(check)).ServeHTTP(w, original)
	})
}

// setEditorHeaders sets the headers in which the editor is stricter than the public site.
func setEditorHeaders(header http.Header) {
	header.Set("Cache-Control", "no-store")
	header.Set("X-Robots-Tag", "noindex")
	header.Set("X-Frame-Options", "DENY")
	header.Set("Referrer-Policy", "same-origin")
}

// newRequest prepares a request and its Screen. If the query names a language, a cookie remembers that choice.
func (h *Handler) newRequest(w http.ResponseWriter, original *http.Request) *request {
	r := &request{Request: original, w: w}
	mainView := h.View()
	language := r.editorLanguage(locale.Base(string(mainView.Site.Camp.Language)))
	r.Screen = screens.Screen{
		View:     mainView.InLanguage(language),
		Catalog:  phrases.For(language),
		Language: language,
		Address:  original.URL,
		Now:      h.Now(),
		HasFiles: h.Saver != nil,
	}
	if r.query("language") != "" {
		r.setCookie(languageCookie, language)
	}
	return r
}

// editorLanguage returns the language in the query, or else the one in the cookie, or else the site's.
// If the editor has no phrases in that language, it returns English.
func (r *request) editorLanguage(siteLanguage string) string {
	language := cmp.Or(r.query("language"), r.cookie(languageCookie), siteLanguage)
	if phrases.For(language) == nil {
		return "en"
	}
	return locale.Base(language)
}

// authorize finds the request's device, reads the body of a post, and reports whether the request may go on.
// If it returns false, it has already answered the request.
func (h *Handler) authorize(r *request) bool {
	deviceToken := r.cookie(deviceCookie)
	device, signedIn := h.SignIn.FindDevice(r.Context(), deviceToken)
	r.device = device
	if signedIn {
		r.Token = formToken(deviceToken, rand.Text()[:8])
		r.Email = device.Email
	}

	if r.URL.Path == signInPath {
		r.readSignInPost()
		return true
	}
	// Browsers fetch the manifest and its icon without cookies. They hold only the camp's name and colours.
	isForHomeScreen := r.URL.Path == screens.ManifestPath || r.URL.Path == screens.IconPath
	if isForHomeScreen && r.isGetOrHead() {
		return true
	}
	if !signedIn {
		_ = h.askToSignIn(r)
		return false
	}
	if r.isGetOrHead() {
		r.setCookie(deviceCookie, deviceToken) // Setting the cookie again renews its lifetime.
		return true
	}
	if err := r.readPost(); err != nil {
		_ = r.showFailure(http.StatusRequestEntityTooLarge, r.Translate("This is too large, or did not arrive whole."))
		return false
	}
	if !isFormToken(deviceToken, r.posted(screens.TokenField)) {
		_ = r.showForbidden()
		return false
	}
	return true
}

func (r *request) isGetOrHead() bool {
	return r.Method == http.MethodGet || r.Method == http.MethodHead
}

// askToSignIn answers a device that is not signed in. After signing in, the owner returns to the same address.
func (h *Handler) askToSignIn(r *request) error {
	if !r.isGetOrHead() {
		form := screens.SignIn{Next: r.Here(), Demo: h.Demo}
		return r.render(http.StatusUnauthorized, screens.SignInScreen(r.Screen, form))
	}
	if r.Here() == "/edit" {
		return r.redirect(signInPath) // Signing in leads to the first screen by default.
	}
	return r.redirect(screens.AddressWith(signInPath, "next", r.Here()))
}

// formToken returns a CSRF token for a device. The salt makes the token different on every page, so that an
// attacker cannot guess it from the sizes of compressed pages.
func formToken(deviceToken, salt string) string {
	mac := hmac.New(sha256.New, []byte(deviceToken))
	mac.Write([]byte(salt))
	return fmt.Sprintf("%s.%.16x", salt, mac.Sum(nil))
}

// isFormToken reports whether formToken made the posted token for this device.
func isFormToken(deviceToken, posted string) bool {
	salt, _, _ := strings.Cut(posted, ".")
	return hmac.Equal([]byte(posted), []byte(formToken(deviceToken, salt)))
}
