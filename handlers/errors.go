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

// handlerFunc is a handler that can fail. If it returns an error, it must not have sent anything yet.
type handlerFunc func(http.ResponseWriter, *http.Request) error

var (
	errNotFound = errors.New("not found")
	// errUnavailable marks a failure that may be over when the browser asks again.
	errUnavailable = errors.New("unavailable for now")
)

// handle turns a handlerFunc into an ordinary handler, which gives any error to respondToError.
func (ls *languageSite) handle(handler handlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := handler(w, r); err != nil {
			ls.respondToError(w, r, err)
		}
	}
}

// successHeaders are headers that a handler may have set before it failed. They would be wrong on an error page.
var successHeaders = []string{"Cdn-Cache-Control", "Content-Encoding", "Content-Range", "Etag", "Last-Modified"}

// respondToError answers every request that has failed. It logs the cause, and never shows the cause to the visitor.
func (ls *languageSite) respondToError(w http.ResponseWriter, r *http.Request, err error) {
	if errors.Is(err, errNotFound) {
		redirected := ls.redirectUnknownAddress(w, r)
		if !redirected {
			ls.errorPage(w, r, http.StatusNotFound, views.NotFound)
		}
		return
	}
	visitorHasLeft := r.Context().Err() != nil
	if !visitorHasLeft {
		ls.logFor(r).Error("request failed", "error", err)
	}
	for _, name := range successHeaders {
		w.Header().Del(name)
	}
	if errors.Is(err, errUnavailable) {
		w.Header().Set("Retry-After", "5")
		sendPlainText(w, http.StatusServiceUnavailable, http.StatusText(http.StatusServiceUnavailable))
		return
	}
	ls.errorPage(w, r, http.StatusInternalServerError, views.ErrorPage)
}

// errorPage sends the page for an error status. If even that page cannot be rendered, it sends plain text.
func (ls *languageSite) errorPage(w http.ResponseWriter, r *http.Request, status int, page pageTemplate) {
	cacheKey := fmt.Sprint("#", status) // No page's path begins with "#".
	response, err := ls.cachedPage(cacheKey, "no-store", page, ls.view)
	if err != nil {
		sendPlainText(w, status, http.StatusText(status))
		return
	}
	response.serve(w, r, status)
}

// recoverPanics answers a panic with the error page. chi's Recoverer is not used, because its answer is empty.
func (ls *languageSite) recoverPanics(next http.Handler) http.Handler {
	return http.HandlerFunc(func(original http.ResponseWriter, r *http.Request) {
		w := middleware.NewWrapResponseWriter(original, r.ProtoMajor)
		defer func() {
			cause := recover()
			if cause == nil {
				return
			}
			err := fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			nothingSent := w.Status() == 0
			if nothingSent {
				ls.respondToError(w, r, err)
				return
			}
			ls.logFor(r).Error("request failed", "error", err)
			// This panic cuts the connection, so that the browser does not take half a page for a whole one.
			panic(http.ErrAbortHandler)
		}()
		next.ServeHTTP(w, r)
	})
}

// methodNotAllowed replaces chi's own answer, whose Allow header leaves out HEAD.
func (ls *languageSite) methodNotAllowed(w http.ResponseWriter, r *http.Request) {
	allowed := []string{http.MethodGet, http.MethodHead}
	if ls.routes.Match(chi.NewRouteContext(), http.MethodPost, r.URL.Path) {
		allowed = append(allowed, http.MethodPost)
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	sendPlainText(w, http.StatusMethodNotAllowed, "this address takes "+w.Header().Get("Allow"))
}
