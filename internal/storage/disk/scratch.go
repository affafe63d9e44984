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

// Scratch is a temporary folder for a copy of guests' details. The folder is locked while it is in use, so that
// RemoveAbandoned can recognise and remove a folder that a killed process has left behind.
type Scratch struct {
	Dir  string
	lock *flock.Flock
}

// NewScratch creates a scratch folder inside parent. It first removes the abandoned scratch folders there.
func NewScratch(parent string) (*Scratch, error) {
	_ = RemoveAbandoned(parent) // A folder that cannot be removed does not prevent a new one.
	dir, err := os.MkdirTemp(parent, scratchPrefix)
	if err != nil {
		return nil, fmt.Errorf("cannot write in %s: %w", parent, errors.Unwrap(err))
	}
	scratch := &Scratch{Dir: dir, lock: flock.New(lockFile(dir))}
	if err := scratch.lock.Lock(); err != nil {
		scratch.Remove()
		return nil, err
	}
	return scratch, nil
}

func lockFile(dir string) string { return filepath.Join(dir, "in-use") }

// Remove deletes the folder. If that fails, a later call of RemoveAbandoned tries again.
func (s *Scratch) Remove() {
	_ = os.RemoveAll(s.Dir)
	_ = s.lock.Close()
}

// RemoveAbandoned deletes the scratch folders inside parent that no process is using.
func RemoveAbandoned(parent string) error {
	entries, err := os.ReadDir(parent)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), scratchPrefix) {
			continue
		}
		dir := filepath.Join(parent, entry.Name())
		// The lock file is not created here, so a folder without one is left alone. Such a folder is either being
		// created at this moment, or was abandoned while it was still empty.
		lock := flock.New(lockFile(dir), flock.SetFlag(os.O_RDONLY))
		if isFree, _ := lock.TryLock(); isFree {
			removeErr := os.RemoveAll(dir)
			unlockErr := lock.Close()
			err = errors.Join(err, removeErr, unlockErr)
		}
	}
	return err
}
