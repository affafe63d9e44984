package signin

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"camp/internal/delivery/limits"
	"camp/internal/storage/disk"
	"camp/internal/text/invisible"
)

// Store keeps the codes and devices in signin.json. It is safe for concurrent use, also by several processes.
type Store struct {
	Dir     string
	Editors []string // The addresses that may sign in, in lower case.
	Now     func() time.Time

	// keepsOtherEditors keeps the records of addresses that are not in Editors. A command needs that, because it may
	// not know all the editors that the server has.
	keepsOtherEditors bool
}

// state is the contents of signin.json. The names of its fields, and of their fields, are stored.
type state struct {
	Codes   []storedCode
	Devices []Device
	Mails   []sentMail
	Known   []string // The editors who have had a device.
}

func (s Store) path() string { return filepath.Join(s.Dir, "signin.json") }

// FindEditor normalises a typed address, and reports whether it is an editor's.
func (s Store) FindEditor(typed string) (email string, ok bool) {
	email = strings.ToLower(strings.TrimSpace(invisible.Clean(typed)))
	return email, slices.Contains(s.Editors, email)
}

// read returns the stored state, without what has expired and what belongs to an address that is not in Editors.
func (s Store) read() (state, error) {
	var stored state
	data, err := os.ReadFile(s.path())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return stored, err
	}
	_ = json.Unmarshal(data, &stored) // If the file is damaged, everyone has to sign in again.
	for _, device := range stored.Devices {
		if !slices.Contains(stored.Known, device.Email) {
			stored.Known = append(stored.Known, device.Email)
		}
	}
	s.removeExpired(&stored)
	return stored, nil
}

func (s Store) removeExpired(stored *state) {
	isRemovedEditor := func(email string) bool { return !s.keepsOtherEditors && !slices.Contains(s.Editors, email) }
	hasExpired := func(since time.Time, lifetime time.Duration) bool { return s.Now().Sub(since) >= lifetime }

	stored.Known = slices.DeleteFunc(stored.Known, isRemovedEditor)
	// A code is kept for longer than it works, because a new request may renew it.
	stored.Codes = slices.DeleteFunc(stored.Codes, func(c storedCode) bool {
		return isRemovedEditor(c.Email) || hasExpired(c.Made, limits.Day)
	})
	stored.Mails = slices.DeleteFunc(stored.Mails, func(m sentMail) bool {
		return isRemovedEditor(m.Email) || hasExpired(m.At, limits.Day)
	})
	stored.Devices = slices.DeleteFunc(stored.Devices, func(d Device) bool {
		return isRemovedEditor(d.Email) || hasExpired(d.Used, DeviceLifetime) || hasExpired(d.Added, maxDeviceAge)
	})
}

// update locks the file, reads the state and calls change. It writes the state back only if change returns true.
func (s Store) update(ctx context.Context, change func(*state) (mustWrite bool)) error {
	unlock, err := disk.Lock(ctx, s.path()+".lock")
	if err != nil {
		return err
	}
	defer unlock()
	stored, err := s.read()
	if err != nil {
		return err
	}
	if !change(&stored) {
		return nil
	}
	data, _ := json.Marshal(stored) // These types always encode.
	return disk.WriteFile(s.path(), data)
}

// Prune removes from the file what read leaves out. So an address that is taken out of EDITORS and later added again
// does not get its old devices back.
func (s Store) Prune(ctx context.Context) error {
	if _, err := os.Stat(s.path()); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return s.update(ctx, func(*state) bool { return true })
}

func hash(secret string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(secret))) }
