package editor

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"
	"time"

	"camp/handlers"
	"camp/internal/editing/signin"
	"camp/internal/text/locale"
	"camp/internal/text/phrases"
	screens "camp/views/editor"
)

const (
	deviceCookie   = "editor"
	languageCookie = "editor-language"
	// A table of translations may have 4 MB, and Hindi triples in a post.
	maxPostBytes = 16 << 20
)

type requestKey struct{}

// guard lets through only a device that is signed in, and only changes that come from the editor's own forms.
// The one exception is the form for signing in, which has no session to hold a token.
func (e *Handler) guard(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	_ = origins.AddTrustedOrigin(e.View().BaseURL) // the site's own server reports a bad one
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v := &request{Request: r, w: w}
		v.Screen = e.newScreen(v)
		handlers.SetSecurityHeaders(v.View)(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-store")
			w.Header().Set("X-Robots-Tag", "noindex")
			w.Header().Set("X-Frame-Options", "DENY")
			w.Header().Set("Referrer-Policy", "same-origin")
			if origins.Check(r) != nil {
				_ = v.showForbidden()
			} else if e.authorize(v) {
				next.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), requestKey{}, v)))
			}
		})).ServeHTTP(w, r)
	})
}

// authorize has answered if it is false.
func (e *Handler) authorize(v *request) bool {
	token, signedIn := v.cookie(deviceCookie), false
	v.device, signedIn = e.SignIn.FindDevice(v.Context(), token)
	reads := v.Method == http.MethodGet || v.Method == http.MethodHead
	if signedIn {
		v.Token, v.Email = formToken(token, rand.Text()[:8]), v.device.Email
	}
	switch {
	case v.URL.Path == signInPath:
		v.Body = http.MaxBytesReader(v.w, v.Body, 4<<10)
		_ = v.ParseForm() // what cannot be read counts as not sent
		return true
	case !signedIn && reads:
		_ = v.redirect(strings.TrimSuffix(screens.AddressWith(signInPath, "next", v.Here()), "?next=%2Fedit"))
	case !signedIn:
		_ = v.render(
			http.StatusUnauthorized,
			screens.SignInScreen(v.Screen, screens.SignIn{Next: v.Here(), Demo: e.Demo}),
		)
	case reads:
		v.setCookie(deviceCookie, token)
		return true
	case v.readPost() != nil:
		_ = v.showMessage(
			http.StatusRequestEntityTooLarge,
			v.Translate("That did not work"),
			v.Translate("This is too large, or did not arrive whole."),
		)
	case !isFormToken(token, v.posted(screens.TokenField)):
		_ = v.showForbidden()
	default:
		return true
	}
	return false
}

func (v *request) showForbidden() error {
	return v.showMessage(
		http.StatusForbidden,
		v.Translate("That did not work"),
		v.Translate("This did not come from the editor's own form. Go back, load the form again, and try once more."),
	)
}

// formToken differs on every page, so that the size of a compressed one tells nothing of it.
func formToken(deviceToken, salt string) string {
	mac := hmac.New(sha256.New, []byte(deviceToken))
	mac.Write([]byte(salt))
	return fmt.Sprintf("%s.%.16x", salt, mac.Sum(nil))
}

func isFormToken(deviceToken, posted string) bool {
	salt, _, _ := strings.Cut(posted, ".")
	return hmac.Equal([]byte(posted), []byte(formToken(deviceToken, salt)))
}

// readPost reads a form, or an upload as far as its first file.
func (v *request) readPost() (err error) {
	v.Body = deadlineReader{v.Body, http.NewResponseController(v.w)}
	if kind, _, _ := mime.ParseMediaType(v.Header.Get("Content-Type")); kind != "multipart/form-data" {
		v.Body = http.MaxBytesReader(v.w, v.Body, maxPostBytes)
		return v.ParseForm()
	}
	if v.uploadParts, err = v.MultipartReader(); err != nil {
		return err
	}
	v.PostForm = url.Values{}
	for left := int64(maxPostBytes); ; {
		part, err := v.uploadParts.NextPart()
		if err == io.EOF { //nolint:errorlint // A wrapped EOF means a body that was cut short.
			return nil
		} else if err != nil || part.FileName() != "" {
			v.firstFile = part
			return err
		}
		value, err := io.ReadAll(http.MaxBytesReader(v.w, part, left))
		if left -= int64(len(value)) + 1000; err != nil || left < 0 {
			return cmp.Or(err, multipart.ErrMessageTooLarge)
		}
		v.PostForm.Add(part.FormName(), string(value))
	}
}

// deadlineReader moves the deadlines on with every piece, so that a slow upload is never cut and a stalled one is.
type deadlineReader struct {
	io.ReadCloser
	control *http.ResponseController
}

func (b deadlineReader) Read(p []byte) (int, error) {
	_ = b.control.SetReadDeadline(time.Now().Add(5 * time.Minute))
	_ = b.control.SetWriteDeadline(time.Now().Add(time.Hour)) // a clip may have to be converted
	return b.ReadCloser.Read(p)
}

func (e *Handler) newScreen(v *request) screens.Screen {
	main := e.View()
	v.View = main
	language := cmp.Or(v.query("language"), v.cookie(languageCookie), locale.Base(string(main.Site.Camp.Language)))
	if phrases.For(language) == nil {
		language = "en"
	}
	if v.query("language") != "" {
		v.setCookie(languageCookie, locale.Base(language))
	}
	language = locale.Base(language)
	return screens.Screen{
		View:     main.InLanguage(language),
		Catalog:  phrases.For(language),
		Language: language,
		Address:  v.URL,
		Now:      e.Now(),
		HasFiles: e.Saver != nil,
	}
}

func (v *request) cookie(name string) string {
	if cookie, err := v.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

// setCookie keeps a cookie off the public pages. An empty value removes it.
func (v *request) setCookie(name, value string) {
	cookie := &http.Cookie{
		Name: name, Value: value, Path: "/edit", HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: strings.HasPrefix(v.BaseURL, "https://"), MaxAge: int(signin.DeviceLifetime.Seconds()),
	}
	if value == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(v.w, cookie)
}
