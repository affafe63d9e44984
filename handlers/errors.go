package handlers

import (
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"camp/views"
)

// A handlerFunc that returns an error has sent nothing yet.
type handlerFunc func(http.ResponseWriter, *http.Request) error

var (
	errNotFound = errors.New("not found")
	// errUnavailable wraps a failure that may be over when the browser asks again.
	errUnavailable = errors.New("unavailable for now")
)

func (e *languageSite) handle(h handlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := h(w, r); err != nil {
			e.respondToError(w, r, err)
		}
	}
}

// respondToError is the one exit for errors. The log gets the cause, and the visitor never does.
func (e *languageSite) respondToError(w http.ResponseWriter, r *http.Request, err error) {
	if errors.Is(err, errNotFound) {
		if !e.redirectUnknownAddress(w, r) {
			e.errorPage(w, r, http.StatusNotFound, views.NotFound)
		}
		return
	}
	if r.Context().Err() == nil {
		e.logFor(r).Error("request failed", "error", err)
	}
	for _, stale := range []string{"Cdn-Cache-Control", "Content-Encoding", "Content-Range", "Etag", "Last-Modified"} {
		w.Header().Del(stale)
	}
	if errors.Is(err, errUnavailable) {
		w.Header().Set("Retry-After", "5")
		sendPlainText(w, http.StatusServiceUnavailable, http.StatusText(http.StatusServiceUnavailable))
		return
	}
	e.errorPage(w, r, http.StatusInternalServerError, views.ErrorPage)
}

func (e *languageSite) errorPage(w http.ResponseWriter, r *http.Request, status int, page pageTemplate) {
	if b, err := e.cachedPage(fmt.Sprint("#", status), "no-store", page, e.view); err == nil {
		b.serve(w, r, status)
	} else {
		sendPlainText(w, status, http.StatusText(status))
	}
}

// recoverPanics stands in for chi's Recoverer, whose answer is empty.
func (e *languageSite) recoverPanics(next http.Handler) http.Handler {
	return http.HandlerFunc(func(original http.ResponseWriter, r *http.Request) {
		w := middleware.NewWrapResponseWriter(original, r.ProtoMajor)
		defer func() {
			cause := recover()
			if cause == nil {
				return
			}
			err := fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			if w.Status() == 0 {
				e.respondToError(w, r, err)
				return
			}
			e.logFor(r).Error("request failed", "error", err)
			panic(http.ErrAbortHandler) // cuts the connection, so that half a page cannot pass for a whole one
		}()
		next.ServeHTTP(w, r)
	})
}

// methodNotAllowed replaces chi's own answer, whose Allow header does not know of HEAD.
func (e *languageSite) methodNotAllowed(w http.ResponseWriter, r *http.Request) {
	allowed := []string{http.MethodGet, http.MethodHead}
	if e.routes.Match(chi.NewRouteContext(), http.MethodPost, r.URL.Path) {
		allowed = append(allowed, http.MethodPost)
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	sendPlainText(w, http.StatusMethodNotAllowed, "this address takes "+w.Header().Get("Allow"))
}

func sendPlainText(w http.ResponseWriter, status int, text string) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write([]byte(text + "\n"))
}
