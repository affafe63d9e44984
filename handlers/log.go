package handlers

import (
	"cmp"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"strconv"
	"time"

	"github.com/go-chi/chi/v5/middleware"
)

const requestIDHeader = "X-Request-Id"

// assignRequestID gives each request a random ID, and sends the ID in a header of the response. It replaces an ID
// that came with the request, because otherwise a visitor could write any text into the log.
func assignRequestID(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		id := strconv.FormatUint(rand.Uint64(), 36)
		r.Header.Set(requestIDHeader, id)
		w.Header().Set(requestIDHeader, id)
		next.ServeHTTP(w, r)
	})
}

func requestID(r *http.Request) string { return r.Header.Get(requestIDHeader) }

// logFor returns a logger whose lines carry the request's ID.
func (s *Server) logFor(r *http.Request) *slog.Logger { return s.Log.With("request_id", requestID(r)) }

// logRequests logs one line for each request. As the privacy policy promises, the line has neither the visitor's
// address nor the query string. It never has the token of a guest's own page.
func (s *Server) logRequests(next http.Handler) http.Handler {
	const maxLoggedPathBytes = 200
	return http.HandlerFunc(func(original http.ResponseWriter, r *http.Request) {
		// Health checks arrive every few seconds, and their lines would hide all the others.
		if isHealthCheck(r) {
			next.ServeHTTP(original, r)
			return
		}
		start := time.Now()
		w := middleware.NewWrapResponseWriter(original, r.ProtoMajor)
		next.ServeHTTP(w, r)

		level := slog.LevelInfo
		message := "request"
		if w.Status() == http.StatusNotFound {
			level = slog.LevelWarn
			message = "not found"
		}
		path := withoutToken(r.URL.Path)
		path = path[:min(len(path), maxLoggedPathBytes)]
		s.Log.LogAttrs(r.Context(), level, message,
			slog.String("request_id", requestID(r)),
			slog.String("method", r.Method),
			slog.String("path", path),
			slog.Int("status", cmp.Or(w.Status(), http.StatusOK)),
			slog.Int64("micros", time.Since(start).Microseconds()),
		)
	})
}
