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

// assignRequestID gives each request an id, and tells the visitor. An id that came with it is replaced: that text would reach the log.
func assignRequestID(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		id := strconv.FormatUint(rand.Uint64(), 36)
		r.Header.Set(requestIDHeader, id)
		w.Header().Set(requestIDHeader, id)
		next.ServeHTTP(w, r)
	})
}

func requestID(r *http.Request) string { return r.Header.Get(requestIDHeader) }

// logFor returns a logger whose lines carry the request's id.
func (s *Server) logFor(r *http.Request) *slog.Logger { return s.Log.With("request_id", requestID(r)) }

// logRequests writes neither the address nor the query string, as the privacy policy says.
func (s *Server) logRequests(next http.Handler) http.Handler {
	const longestPath = 200
	return http.HandlerFunc(func(original http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/healthz" || r.URL.Path == "/readyz" {
			next.ServeHTTP(original, r) // a probe every few seconds would drown the rest
			return
		}
		start := time.Now()
		w := middleware.NewWrapResponseWriter(original, r.ProtoMajor)
		next.ServeHTTP(w, r)

		level, message := slog.LevelInfo, "request"
		if w.Status() == http.StatusNotFound {
			level, message = slog.LevelWarn, "not found"
		}
		s.Log.LogAttrs(r.Context(), level, message,
			slog.String("request_id", requestID(r)),
			slog.String("method", r.Method),
			slog.String("path", r.URL.Path[:min(len(r.URL.Path), longestPath)]),
			slog.Int("status", cmp.Or(w.Status(), http.StatusOK)),
			slog.Int64("micros", time.Since(start).Microseconds()),
		)
	})
}
