package certs

import (
	"log/slog"
	"net/http"
	"strconv"
	"sync"
	"time"

	"go.uber.org/zap/zapcore"
)

// maxRetryAfter keeps one mistaken header from stopping renewals permanently.
const maxRetryAfter = 7 * 24 * time.Hour

// logObserver receives certmagic's log. It copies the errors to our log, and notes the Retry-After of a refusal.
// The log is the only place where certmagic shows that header: its errors omit it, and its HTTP client is private.
type logObserver struct {
	log *slog.Logger

	mu         sync.Mutex
	retryAfter time.Time
}

// Enabled asks for every level, because responses are logged for debugging only.
func (*logObserver) Enabled(zapcore.Level) bool { return true }

func (o *logObserver) With([]zapcore.Field) zapcore.Core { return o }

func (*logObserver) Sync() error { return nil }

func (o *logObserver) Check(entry zapcore.Entry, checked *zapcore.CheckedEntry) *zapcore.CheckedEntry {
	return checked.AddCore(entry, o)
}

func (o *logObserver) Write(entry zapcore.Entry, fields []zapcore.Field) error {
	encoder := zapcore.NewMapObjectEncoder()
	for _, field := range fields {
		field.AddTo(encoder)
	}
	o.noteRetryAfter(encoder.Fields)
	if entry.Level >= zapcore.ErrorLevel {
		o.copyToLog(entry.Message, encoder.Fields)
	}
	return nil
}

// copyToLog picks the fields by name, because the other fields can hold a visitor's address.
func (o *logObserver) copyToLog(message string, fields map[string]any) {
	var attributes []any
	for _, key := range []string{"challenge_type", "problem", "error"} {
		if value, ok := fields[key]; ok {
			attributes = append(attributes, key, value)
		}
	}
	o.log.Warn("certmagic: "+message, attributes...)
}

func (o *logObserver) noteRetryAfter(fields map[string]any) {
	status, _ := fields["status_code"].(int64)
	if status < http.StatusBadRequest {
		return
	}
	header, _ := fields["response_headers"].(http.Header)
	retryAfter := parseRetryAfter(header.Get("Retry-After"), time.Now())
	o.mu.Lock()
	defer o.mu.Unlock()
	o.retryAfter = laterOf(o.retryAfter, retryAfter)
}

// takeRetryAfter returns the latest time that the authority has named since the last call, or zero.
func (o *logObserver) takeRetryAfter() time.Time {
	o.mu.Lock()
	defer o.mu.Unlock()
	retryAfter := o.retryAfter
	o.retryAfter = time.Time{}
	return retryAfter
}

// parseRetryAfter reads a number of seconds or a date, and returns zero for anything else.
func parseRetryAfter(value string, now time.Time) time.Time {
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil {
		return now.Add(min(time.Duration(seconds)*time.Second, maxRetryAfter))
	}
	if date, err := http.ParseTime(value); err == nil {
		return now.Add(min(date.Sub(now), maxRetryAfter))
	}
	return time.Time{}
}
