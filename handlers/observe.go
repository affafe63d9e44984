package handlers

import (
	"cmp"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"runtime/debug"
	"strconv"
	"time"
)

const requestIDHeader = "X-Request-Id"

// observe gives each request an id, the security headers, a line in the log, and the
// fallback page after a panic. The line has neither the address nor the query string,
// as the privacy policy says.
func (s *Server) observe(next http.Handler) http.Handler {
	return http.HandlerFunc(func(original http.ResponseWriter, r *http.Request) {
		start := time.Now()
		id := strconv.FormatUint(rand.Uint64(), 36)
		w := &statusWriter{ResponseWriter: original}
		_, w.onConn = connOf(r)
		w.Header()[requestIDHeader] = []string{id}
		s.edition.Load().security.protect(w, r)

		defer func() {
			cause := recover()
			begun := w.status != 0
			if cause != nil {
				err := fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
				if begun {
					s.logFor(w).Error("request failed", "error", err)
				} else {
					s.fail(w, r, err)
				}
			}
			s.logRequest(r, id, cmp.Or(w.status, http.StatusOK), start)
			if cause != nil && begun {
				panic(http.ErrAbortHandler) // cuts the connection, so that half a page cannot pass for a whole one
			}
		}()
		next.ServeHTTP(w, r)
	})
}

func (s *Server) logRequest(r *http.Request, id string, status int, start time.Time) {
	const longestPath = 200
	level, message := slog.LevelInfo, "request"
	switch {
	case status == http.StatusNotFound:
		level, message = slog.LevelWarn, "not found"
	case r.URL.Path == "/healthz" || r.URL.Path == "/readyz":
		return // a probe every few seconds would drown the rest
	}
	now := time.Now()
	// Logger.LogAttrs would look up the caller's line for every request.
	record := slog.NewRecord(now, level, message, 0)
	record.AddAttrs(
		slog.String("request_id", id),
		slog.String("method", r.Method),
		slog.String("path", r.URL.Path[:min(len(r.URL.Path), longestPath)]),
		slog.Int("status", status),
		slog.Int64("micros", now.Sub(start).Microseconds()),
	)
	if handler := s.Log.Handler(); handler.Enabled(r.Context(), level) {
		_ = handler.Handle(r.Context(), record) // there is nowhere left to report it
	}
}

// logFor returns a logger whose lines carry the id of the request that w answers.
func (s *Server) logFor(w http.ResponseWriter) *slog.Logger {
	return s.Log.With("request_id", w.Header().Get(requestIDHeader))
}

type statusWriter struct {
	http.ResponseWriter
	status int
	onConn bool // the connection adds the security headers
}

func (w *statusWriter) WriteHeader(status int) {
	w.status = cmp.Or(w.status, status)
	if w.onConn && status >= http.StatusBadRequest {
		w.Header().Del("X-Content-Type-Options") // http.Error sets it too
	}
	w.ResponseWriter.WriteHeader(status)
}

func (w *statusWriter) Write(p []byte) (int, error) {
	w.status = cmp.Or(w.status, http.StatusOK)
	return w.ResponseWriter.Write(p)
}

// Unwrap lets http.ResponseController reach the connection's deadlines.
func (w *statusWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
