package library

import (
	"strings"
	"sync"

	"camp/internal/media/photo"
)

// variantSet is a set of variants, such as "<800.avif><1200.avif>". It is a string and not a map, so that
// values of Photo can be compared with ==.
type variantSet string

func (s variantSet) has(v photo.Variant) bool {
	return s != "" && strings.Contains(string(s), "<"+v.String()+">")
}

func (s variantSet) with(v photo.Variant) variantSet { return s + variantSet("<"+v.String()+">") }

// failure is what went wrong in converting one file.
type failure struct {
	reason  string     // Why the whole file is skipped, or "".
	dropped variantSet // The variants that could not be made.
}

// failures holds the failure of each ID. A failure therefore lasts until its file changes or the process ends.
type failures struct {
	mu   sync.Mutex
	byID map[string]failure
}

func (f *failures) get(id string) failure {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.byID[id]
}

// setReason marks the whole file as failed.
func (f *failures) setReason(id, reason string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.byID[id] = failure{reason: reason}
}

// drop marks one variant of a picture as failed, and returns all the dropped variants of that picture.
func (f *failures) drop(id string, v photo.Variant) variantSet {
	f.mu.Lock()
	defer f.mu.Unlock()
	known := f.byID[id]
	known.dropped = known.dropped.with(v)
	f.byID[id] = known
	return known.dropped
}

// recordFailure keeps a file out of the catalog and away from the converters. It also writes the reason to
// the cache, in a note whose name is damageFile or failureFile.
func (l *Library) recordFailure(id, noteName, reason string) {
	l.failures.setReason(id, reason)
	// If the note cannot be written, the next process only has to find the failure again.
	_ = l.cache.put(id, noteName, []byte(reason))
}

// WithoutFailedFiles returns the catalog without the files that another process failed to convert. It is
// meant for reports. A server tries such files again, because it may have more memory or another ffmpeg.
func (l *Library) WithoutFailedFiles() (*Catalog, error) {
	for id := range l.Catalog().inUse {
		if reason := l.cache.readNote(id, failureFile); reason != "" {
			l.failures.setReason(id, reason)
		}
	}
	return l.Scan()
}
