package certs

import (
	"encoding/json"
	"os"
	"path/filepath"
	"time"

	"camp/internal/disk"
)

// failures are a name's failed orders in a row. They are kept on disk, so that restarts count too.
type failures struct {
	Count      int
	Last       time.Time
	Challenged bool // the last one got as far as a challenge
	Cause      string
}

// mayTry keeps within Let's Encrypt's five failed challenges an hour: at 0, 0, 5 and 25 minutes, and then hourly.
// It pauses a name after 1,152 in a row, which at four a day after the first day takes most of a year.
func (f failures) mayTry(now time.Time) bool {
	waits := []time.Duration{0, 0, 5 * time.Minute, 20 * time.Minute, time.Hour}
	wait := waits[min(f.Count, len(waits)-1)]
	switch {
	case f.Count == 1 && !f.Challenged: // the other kind of challenge would not help
		wait = 2 * time.Minute
	case f.Count > 28:
		wait = 6 * time.Hour
	}
	return now.Sub(f.Last) >= wait
}

// failuresOf forgets, at a start, those that were no failed challenge: the operator may have mended the cause.
func (k *Keeper) failuresOf(name string) (f failures) {
	if known, ok := k.failed[name]; ok {
		return known
	}
	if data, err := os.ReadFile(k.failuresFile(name)); err != nil || json.Unmarshal(data, &f) != nil || !f.Challenged {
		return failures{}
	}
	return f
}

func (k *Keeper) keepFailures(name string, f failures) {
	if known, ok := k.failed[name]; !ok || f != known {
		k.failed[name] = f
		data, _ := json.Marshal(f)                     // it always encodes
		_ = disk.WriteFile(k.failuresFile(name), data) // without the file, only a restart forgets
	}
}

func (k *Keeper) failuresFile(name string) string {
	return filepath.Join(k.config.Dir, name+"+failures")
}
