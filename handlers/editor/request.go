package editor

import (
	"mime/multipart"
	"net/http"
	"regexp"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"camp/handlers"
	"camp/internal/editing/form"
	"camp/internal/editing/signin"
	"camp/internal/text/validation"
	screens "camp/views/editor"
)

// request is one request to the editor, with everything that is needed to answer it. Handler.guard creates it.
//
// It embeds the Screen, so r.Translate gives a phrase in the editor's language, and r.Site, r.Media and r.Today
// belong to the snapshot that is being served.
type request struct {
	*http.Request
	screens.Screen
	w      http.ResponseWriter
	device signin.Device

	// These two fields are set only for an upload. Its files are read one by one as they arrive.
	firstFile   *multipart.Part
	uploadParts *multipart.Reader // It yields the parts that follow firstFile.
}

func (r *request) isSignedIn() bool { return r.Email != "" }
func (r *request) isPost() bool     { return r.Method == http.MethodPost }

func (r *request) query(name string) string     { return r.URL.Query().Get(name) }
func (r *request) posted(name string) string    { return r.PostForm.Get(name) }
func (r *request) pathParam(name string) string { return chi.URLParam(r.Request, name) }

// action returns the value of the button that was pressed, such as screens.DoSave.
func (r *request) action() string { return r.posted(form.Action) }

// cookie returns the value of a cookie, or "" if the request does not have it.
func (r *request) cookie(name string) string {
	if cookie, err := r.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

// setCookie sets a cookie that the browser sends only to the editor, and never to the public pages.
// An empty value removes the cookie.
func (r *request) setCookie(name, value string) {
	cookie := &http.Cookie{
		Name:     name,
		Value:    value,
		Path:     "/edit",
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
		Secure:   strings.HasPrefix(r.BaseURL, "https://"),
		MaxAge:   int(signin.DeviceLifetime.Seconds()),
	}
	if value == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(r.w, cookie)
}

func (r *request) render(status int, screen templ.Component) error {
	return handlers.Render(r.w, r.Request, status, screen)
}

// showMessage answers with a screen that has only a text, and the problems that are its reasons.
func (r *request) showMessage(status int, title, text string, problems ...validation.Problem) error {
	return r.render(status, screens.MessageScreen(r.Screen, title, text, problems))
}

func (r *request) showFailure(status int, text string, problems ...validation.Problem) error {
	return r.showMessage(status, r.Translate("That did not work"), text, problems...)
}

func (r *request) showDiskFull(text string) error {
	problems := validation.OneError(validation.Position{}, validation.DiskFull)
	return r.showFailure(http.StatusInsufficientStorage, text, problems...)
}

// showForbidden answers a post that none of the editor's forms could have sent.
func (r *request) showForbidden() error {
	text := r.Translate(
		"This did not come from the editor's own form. Go back, load the form again, and try once more.",
	)
	return r.showFailure(http.StatusForbidden, text)
}

// redirect never fails. It returns an error only so that a handler can end with "return r.redirect(…)".
func (r *request) redirect(address string) error {
	http.Redirect(r.w, r.Request, address, http.StatusSeeOther)
	return nil
}

var editorAddress = regexp.MustCompile(`^/edit(?:/[\w-]+(?:\.[\w-]+)*)*(?:\?[^\s\\]*)?$`)

// safeNextAddress checks the address to which a request asks to be redirected. It returns that address if it is one
// of the editor's, and otherwise the first screen, so that no link can lead the owner to another site.
func safeNextAddress(address string) string {
	if editorAddress.MatchString(address) {
		return address
	}
	return "/edit"
}

// pageSize is how many items one screen of a long list shows.
const pageSize = 30

// paginate returns the page of a list that begins at the parameter "from".
// It also returns the address of the next page, or "" if this page is the last.
func paginate[T any](r *request, all []T) (page []T, nextPage string) {
	from, _ := strconv.Atoi(r.query("from"))
	from = min(max(from, 0), len(all))
	to := from + pageSize
	if to >= len(all) {
		return all[from:], ""
	}
	return all[from:to], screens.AddressWith(r.URL.Path, "q", r.query("q"), "from", strconv.Itoa(to))
}
