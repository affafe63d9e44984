package library

import (
	"strings"
	"sync"

	"camp/internal/media/photo"
)

// variantSet is a string so that a Photo stays comparable.
type variantSet string

func (s variantSet) has(v photo.Variant) bool {
	return s != "" && strings.Contains(string(s), "<"+v.String()+">")
}

func (s variantSet) with(v photo.Variant) variantSet { return s + variantSet("<"+v.String()+">") }

// failure is what went wrong in converting one file.
type failure struct {
	reason  string // why the whole file is left out, or ""
	dropped variantSet
}

// failures holds them by ID, so each lasts until its file changes or the process ends.
type failures struct {
	mu   sync.Mutex
	byID map[string]failure
}

func (f *failures) get(id string) failure {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.byID[id]
}

func (f *failures) setReason(id, reason string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.byID[id] = failure{reason: reason}
}

// drop returns all the variants of the picture that are now dropped.
func (f *failures) drop(id string, v photo.Variant) variantSet {
	f.mu.Lock()
	defer f.mu.Unlock()
	known := f.byID[id]
	known.dropped = known.dropped.with(v)
	f.byID[id] = known
	return known.dropped
}

// recordFailure keeps a file out of the catalog and away from the converters, and leaves a note of why.
func (l *Library) recordFailure(id, note, reason string) {
	l.failures.setReason(id, reason)
	_ = l.cache.put(id, note, []byte(reason)) // without the note it is only found out again
}

// WithoutFailedFiles returns the catalog without the files that another process failed to convert.
// It is for reports. A server tries such files again, as it may have more memory or another ffmpeg.
func (l *Library) WithoutFailedFiles() (*Catalog, error) {
	for id := range l.Catalog().inUse {
		if reason := l.cache.readNote(id, failureFile); reason != "" {
			l.failures.setReason(id, reason)
		}
	}
	return l.Scan()
}
