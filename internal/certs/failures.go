package certs

import (
	"encoding/json"
	"os"
	"time"

	"camp/internal/storage/disk"
)

// failures are a name's failed orders in a row. They are kept on disk, so that restarts count too.
type failures struct {
	Count      int
	Last       time.Time
	RetryAfter time.Time `json:",omitzero"` // The authority has asked for no order before this time.
	Challenged bool      // The last order got as far as a challenge.
	Cause      string    // It may be shown in public.
}

// nextTry returns the time of the next order. The wait grows with each failure,
// because Let's Encrypt limits a name's failed challenges in an hour,
// and pauses the name after 1,152 in a row. An order can fail two challenges, so that takes over four months.
func (f *failures) nextTry() time.Time {
	var wait time.Duration
	switch {
	case f.Count == 0:
		return time.Time{}
	case f.Count == 1:
		wait = 5 * time.Minute
	case f.Count == 2:
		wait = 20 * time.Minute
	case f.Count <= 26: // The orders are hourly for one day.
		wait = time.Hour
	default:
		wait = 6 * time.Hour
	}
	return laterOf(f.Last.Add(wait), f.RetryAfter)
}

// readFailures reads the stored failures, but keeps only those that count towards the authority's limits.
// The operator may have fixed any other cause before the restart, so that order is tried again at once.
func readFailures(path string, now time.Time) *failures {
	data, err := os.ReadFile(path)
	if err != nil {
		return &failures{}
	}
	var f failures
	if err := json.Unmarshal(data, &f); err != nil {
		return &failures{}
	}
	if f.Challenged || f.RetryAfter.After(now) {
		return &f
	}
	return &failures{}
}

func (f *failures) write(path string) error {
	data, err := json.Marshal(f)
	if err != nil {
		return err
	}
	return disk.WriteFile(path, data)
}

func laterOf(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
