package editor

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"sync"
	"syscall"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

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

// Config holds everything that the editor works with.
type Config struct {
	// View returns the view of the snapshot that is being served.
	View   func() *views.View
	SignIn signin.Store
	Codes  signin.CodeMailer
	// Demo is true if no mail provider is set, so that mail is only written to files.
	Demo     bool
	Security security.Alerts

	// Saver is nil if the content comes from a git repository. The editor then cannot change the content.
	Saver   *edit.Saver
	Library *library.Library
	// Problems returns the problems that the server has found in the content, and that are not fixed yet.
	Problems func() []alert.Problem
	// SampleWarnings returns a warning for each part of the site that is still the sample's.
	SampleWarnings func() validation.Problems
	// PathBegun is set when the owner of a new site first opens "Make it yours".
	PathBegun disk.Stamp
	// Status runs every check of the server's health.
	Status func(context.Context) health.Status
	// Inbox returns the addresses that get the enquiries.
	Inbox func() []string

	DB      *store.DB
	Eraser  intake.Eraser
	Archive func(context.Context) (*archive.Archive, error)
	// OnArchived is called when an archive has been downloaded completely.
	OnArchived func()

	Log *slog.Logger
	Now func() time.Time
}

// Handler answers the requests under /edit.
type Handler struct {
	Config
	chi.Router
	previews  sync.Map // The key is a device's ID, and the value is a *previewSite.
	siteIndex siteIndex
}

const signInPath = "/edit/sign-in"

// New returns the editor with its routes.
func New(config Config) *Handler {
	h := &Handler{Config: config, Router: chi.NewRouter()}
	h.Use(h.guard, middleware.StripSlashes, middleware.GetHead)
	h.NotFound(h.handle(func(*request) error { return errNotFound }))

	h.get("/edit", h.showHome)
	h.getAndPost(signInPath, h.serveSignIn)
	h.getAndPost("/edit/devices", h.serveDevices)
	h.get(screens.PathAddress, h.showPath)
	h.get(screens.MorePath, h.showMore)
	h.get(screens.ManifestPath, h.showManifest)
	h.get(screens.IconPath, h.showIcon)
	h.get("/edit/archive.zip", h.downloadArchive)
	h.get("/edit/enquiries", h.listEnquiries)
	h.get("/edit/enquiries.csv", h.downloadEnquiries)
	h.getAndPost("/edit/enquiries/new", h.serveNewEnquiry)
	h.getAndPost("/edit/enquiries/{reference}", h.withEnquiry(h.serveEnquiry))
	h.getAndPost("/edit/enquiries/{reference}/contact", h.withEnquiry(h.serveContact))
	h.getAndPost("/edit/enquiries/{reference}/stay", h.withEnquiry(h.serveStay))
	h.getAndPost("/edit/enquiries/{reference}/price", h.enquiryButton(h.storePrice))
	h.getAndPost("/edit/enquiries/{reference}/advance", h.withEnquiry(h.serveAdvance))
	h.getAndPost("/edit/enquiries/{reference}/advance/withdraw", h.enquiryButton(h.withdrawAdvance))
	h.getAndPost("/edit/enquiries/{reference}/payments", h.withEnquiry(h.servePayments))
	h.getAndPost("/edit/enquiries/{reference}/payments/remove", h.enquiryButton(h.removePayment))
	h.getAndPost("/edit/enquiries/{reference}/status", h.setEnquiryStatus)
	h.getAndPost("/edit/enquiries/{reference}/erase", h.eraseGuest)
	h.get("/edit/search", h.showSearch)
	h.get("/edit/results", h.showResults)
	h.get("/edit/calendar", h.showCalendar)
	h.get("/edit/arrivals", h.showArrivals)
	if h.Saver != nil {
		h.mountContentRoutes()
	}
	return h
}

// mountContentRoutes adds the routes that read or change the owner's files.
func (h *Handler) mountContentRoutes() {
	h.getAndPost("/edit/site/{form}", h.serveSiteForm)
	h.getAndPost(screens.PathAddress+"/{step}", h.serveStep)
	h.post("/edit/calendar", h.markNights)
	h.getAndPost("/edit/enquiries/{reference}/nights", h.followNightAdvice)
	h.get("/edit/pages", h.listPages)
	h.getAndPost("/edit/page", h.servePageForm)
	h.getAndPost("/edit/page/{name}", h.servePageForm)
	h.getAndPost("/edit/translate/{language}", h.serveTranslations)
	h.getAndPost("/edit/translate/{language}/batches", h.serveBatches)
	h.get("/edit/photos", h.listMedia)
	h.post("/edit/photos", h.postToLibrary)
	h.getAndPost("/edit/media", h.serveMediaFile)
	h.getAndPost("/edit/replace", h.serveReplace)
	h.getAndPost("/edit/samples", h.serveSamples)
	h.get("/edit/choices", h.showChoices)
	h.get("/edit/files", h.listFiles)
	h.getAndPost("/edit/file", h.serveFile)
	h.get("/edit/history", h.showHistory)
	h.getAndPost("/edit/history/{id}", h.undoSave)
	h.get(previewPath, h.showPreview)
	h.get(previewPath+"/*", h.showPreview)
}

func (h *Handler) get(pattern string, handler handlerFunc)  { h.Get(pattern, h.handle(handler)) }
func (h *Handler) post(pattern string, handler handlerFunc) { h.Post(pattern, h.handle(handler)) }

func (h *Handler) getAndPost(pattern string, handler handlerFunc) {
	h.get(pattern, handler)
	h.post(pattern, handler)
}

// handlerFunc is a handler that can fail. If it returns an error, it must not have sent anything yet.
type handlerFunc func(*request) error

var errNotFound = errors.New("not found")

// handle turns a handlerFunc into an ordinary handler. It takes the request that guard has put into the context.
func (h *Handler) handle(handler handlerFunc) http.HandlerFunc {
	return func(_ http.ResponseWriter, routed *http.Request) {
		r := routed.Context().Value(requestKey{}).(*request)
		r.Request = routed
		if r.isSignedIn() {
			h.loadSavedNote(r)
		}
		if err := handler(r); err != nil {
			h.respondToError(r, err)
		}
	}
}

// respondToError answers every request that has failed. It logs the cause, and does not show it to the owner.
func (h *Handler) respondToError(r *request, err error) {
	switch {
	case errors.Is(err, errNotFound):
		text := r.Translate("There is nothing at this address. It may have been deleted.")
		_ = r.showMessage(http.StatusNotFound, r.Translate("Not found"), text)
	case isDiskFull(err):
		h.Log.Error("the editor failed on a full disk", "path", r.URL.Path, "error", err)
		_ = r.showDiskFull(r.Translate("Try again when the server has room."))
	default:
		h.Log.Error("the editor failed", "path", r.URL.Path, "error", err)
		text := r.Translate("Please tell whoever runs the server. The cause is in its log.")
		_ = r.showFailure(http.StatusInternalServerError, text)
	}
}

func isDiskFull(err error) bool {
	return errors.Is(err, disk.ErrDiskFull) ||
		errors.Is(err, syscall.ENOSPC) ||
		errors.Is(store.FailureCause(err), store.ErrFull)
}
