// Package editor is the HTTP side of the owner's editor. One middleware guards all its routes.
package editor

import (
	"context"
	"errors"
	"log/slog"
	"mime/multipart"
	"net/http"
	"regexp"
	"sync"
	"syscall"
	"time"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"camp/handlers"
	"camp/internal/delivery/alert"
	"camp/internal/editing/archive"
	"camp/internal/editing/edit"
	"camp/internal/editing/security"
	"camp/internal/editing/signin"
	"camp/internal/enquiries/intake"
	"camp/internal/health"
	"camp/internal/media/library"
	"camp/internal/storage/disk"
	"camp/internal/storage/store"
	"camp/internal/text/validation"
	"camp/views"
	screens "camp/views/editor"
)

// Config is what the editor works with.
type Config struct {
	View     func() *views.View
	SignIn   signin.Store
	Codes    signin.CodeMailer
	Demo     bool // mail only goes to files
	Security security.Alerts

	Saver          *edit.Saver // nil when the content comes from a repository
	Library        *library.Library
	Problems       func() []alert.Problem // those that stand
	SampleWarnings func() validation.Problems
	Status         func(context.Context) health.Status // runs every check of the server's health
	Inbox          func() []string                     // the addresses that get enquiries

	DB         *store.DB
	Eraser     intake.Eraser
	Archive    func(context.Context) (*archive.Archive, error)
	OnArchived func() // is called when one has been downloaded whole

	Log *slog.Logger
	Now func() time.Time
}

// Handler answers at /edit.
type Handler struct {
	Config
	chi.Router
	previews sync.Map // by device
}

const signInPath = "/edit/sign-in"

// New returns the editor with its routes.
func New(config Config) *Handler {
	e := &Handler{Config: config, Router: chi.NewRouter()}
	e.Use(e.guard, middleware.StripSlashes, middleware.GetHead)
	e.NotFound(e.handle(func(*request) error { return errNotFound }))
	get := func(path string, h handlerFunc) { e.Get("/edit"+path, e.handle(h)) }
	post := func(path string, h handlerFunc) { e.Post("/edit"+path, e.handle(h)) }
	both := func(path string, h handlerFunc) { get(path, h); post(path, h) }

	get("", e.showHome)
	both("/sign-in", e.serveSignIn)
	both("/devices", e.serveDevices)
	get("/yours", e.showSampleWarnings)
	get("/archive.zip", e.downloadArchive)
	get("/enquiries", e.listEnquiries)
	get("/enquiries.csv", e.downloadEnquiries)
	both("/enquiries/{reference}", e.serveEnquiry)
	both("/enquiries/{reference}/status", e.setEnquiryStatus)
	both("/enquiries/{reference}/erase", e.eraseGuest)
	if e.Saver == nil {
		return e
	}
	both("/site/{form}", e.serveSiteForm)
	get("/pages", e.listPages)
	both("/page", e.servePageForm)
	both("/page/{name}", e.servePageForm)
	both("/translate/{language}", e.serveTranslations)
	get("/photos", e.listMedia)
	post("/photos", e.uploadMedia)
	both("/media", e.serveMediaFile)
	get("/choices", e.showChoices)
	get("/files", e.listFiles)
	both("/file", e.serveFile)
	get("/history", e.showHistory)
	both("/history/{id}", e.undoSave)
	get("/preview", e.showPreview)
	get("/preview/*", e.showPreview)
	return e
}

// request is one request that the guard has let through.
type request struct {
	*http.Request
	screens.Screen
	w           http.ResponseWriter
	device      signin.Device
	uploadParts *multipart.Reader // of an upload
	firstFile   *multipart.Part   // its first
}

// A handlerFunc that returns an error has sent nothing yet.
type handlerFunc func(*request) error

var errNotFound = errors.New("not found")

func (e *Handler) handle(h handlerFunc) http.HandlerFunc {
	return func(_ http.ResponseWriter, r *http.Request) {
		v := r.Context().Value(requestKey{}).(*request)
		v.Request = r
		if v.Email != "" {
			e.loadSavedNote(v)
		}
		switch err := h(v); {
		case err == nil:
		case errors.Is(err, errNotFound):
			_ = v.showMessage(
				http.StatusNotFound,
				v.Translate("Not found"),
				v.Translate("There is nothing at this address. It may have been deleted."),
			)
		case isDiskFull(err):
			e.Log.Error("the editor failed on a full disk", "path", r.URL.Path, "error", err)
			_ = v.showDiskFull(v.Translate("Try again when the server has room."))
		default:
			e.Log.Error("the editor failed", "path", r.URL.Path, "error", err)
			_ = v.showMessage(
				http.StatusInternalServerError,
				v.Translate("That did not work"),
				v.Translate("Please tell whoever runs the server. The cause is in its log."),
			)
		}
	}
}

func (v *request) render(status int, screen templ.Component) error {
	return handlers.Render(v.w, v.Request, status, screen)
}

func (v *request) showMessage(status int, title, text string, problems ...validation.Problem) error {
	return v.render(status, screens.MessageScreen(v.Screen, title, text, problems))
}

func isDiskFull(err error) bool {
	return errors.Is(err, disk.ErrDiskFull) || errors.Is(err, syscall.ENOSPC) ||
		errors.Is(store.FailureCause(err), store.ErrFull)
}

func (v *request) showDiskFull(text string) error {
	full := validation.OneError(validation.Position{}, validation.DiskFull)
	return v.showMessage(http.StatusInsufficientStorage, v.Translate("That did not work"), text, full...)
}

func (v *request) redirect(address string) error {
	http.Redirect(v.w, v.Request, address, http.StatusSeeOther)
	return nil
}

func (v *request) isPost() bool                 { return v.Method == http.MethodPost }
func (v *request) query(name string) string     { return v.URL.Query().Get(name) }
func (v *request) posted(name string) string    { return v.PostForm.Get(name) }
func (v *request) pathParam(name string) string { return chi.URLParam(v.Request, name) }

var editorAddress = regexp.MustCompile(`^/edit(?:/[\w-]+(?:\.[\w-]+)*)*(?:\?[^\s\\]*)?$`)

// safeNextAddress is an address that was sent along, if it is one of the editor's.
func safeNextAddress(address string) string {
	if editorAddress.MatchString(address) {
		return address
	}
	return "/edit"
}
