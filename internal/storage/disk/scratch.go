package disk

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

const scratchPrefix = ".camp-scratch-"

// Scratch is a folder for a copy of guests' details. It is locked while it is in use, so that one which a killed process
// has left behind can be told apart and removed.
type Scratch struct {
	Dir  string
	lock *flock.Flock
}

// NewScratch makes one inside a folder, from which it first removes any that were abandoned.
func NewScratch(parent string) (*Scratch, error) {
	_ = RemoveAbandoned(parent) // They do not stand in this one's way.
	dir, err := os.MkdirTemp(parent, scratchPrefix)
	if err != nil {
		return nil, fmt.Errorf("cannot write in %s: %w", parent, errors.Unwrap(err))
	}
	s := &Scratch{Dir: dir, lock: flock.New(lockFile(dir))}
	if err := s.lock.Lock(); err != nil {
		s.Remove()
		return nil, err
	}
	return s, nil
}

func lockFile(dir string) string { return filepath.Join(dir, "in-use") }

// Remove deletes the folder. If that fails, RemoveAbandoned tries again.
func (s *Scratch) Remove() {
	_ = os.RemoveAll(s.Dir)
	_ = s.lock.Close()
}

// RemoveAbandoned deletes the scratch folders inside a folder that no process is using.
func RemoveAbandoned(parent string) error {
	entries, err := os.ReadDir(parent)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), scratchPrefix) {
			continue
		}
		dir := filepath.Join(parent, entry.Name())
		// One that has no lock file is only just being made, or was abandoned while it was still empty.
		lock := flock.New(lockFile(dir), flock.SetFlag(os.O_RDONLY))
		if isFree, _ := lock.TryLock(); isFree {
			err = errors.Join(err, os.RemoveAll(dir), lock.Close())
		}
	}
	return err
}
