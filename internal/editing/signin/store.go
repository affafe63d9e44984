// Package signin has the codes by which the owner signs in, and the devices that are signed in. It keeps only their
// hashes, in a file of its own, so that no backup holds them.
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

// Store is safe for concurrent use, also by several processes.
type Store struct {
	Dir     string
	Editors []string // in lower case
	Now     func() time.Time

	keepsOtherEditors bool // Editors may not be all of the server's
}

// state is the file.
type state struct {
	Codes   []storedCode
	Devices []Device
	Mails   []sentMail
	Known   []string // the editors who have had a device
}

func (b Store) path() string { return filepath.Join(b.Dir, "signin.json") }

// FindEditor returns a typed address as the book knows it, if it does.
func (b Store) FindEditor(typed string) (email string, ok bool) {
	email = strings.ToLower(strings.TrimSpace(invisible.Clean(typed)))
	return email, slices.Contains(b.Editors, email)
}

// read leaves out what has run out, and what belongs to an address that is no longer an editor's.
func (b Store) read() (s state, err error) {
	data, err := os.ReadFile(b.path())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return s, err
	}
	_ = json.Unmarshal(data, &s) // with a damaged file, everyone signs in again
	isRemoved := func(email string) bool { return !b.keepsOtherEditors && !slices.Contains(b.Editors, email) }
	isOver := func(email string, since time.Time, lasts time.Duration) bool {
		return isRemoved(email) || b.Now().Sub(since) >= lasts
	}
	for _, device := range s.Devices {
		if !slices.Contains(s.Known, device.Email) {
			s.Known = append(s.Known, device.Email)
		}
	}
	s.Known = slices.DeleteFunc(s.Known, isRemoved)
	s.Codes = slices.DeleteFunc(s.Codes, func(c storedCode) bool { return isOver(c.Email, c.Made, limits.Day) })
	s.Mails = slices.DeleteFunc(s.Mails, func(m sentMail) bool { return isOver(m.Email, m.At, limits.Day) })
	s.Devices = slices.DeleteFunc(s.Devices, func(d Device) bool {
		return isOver(d.Email, d.Used, DeviceLifetime) || isOver(d.Email, d.Added, maxDeviceAge)
	})
	return s, nil
}

// update writes the state if change says so.
func (b Store) update(ctx context.Context, change func(*state) bool) error {
	unlock, err := disk.Lock(ctx, b.path()+".lock")
	if err != nil {
		return err
	}
	defer unlock()
	s, err := b.read()
	if err != nil || !change(&s) {
		return err
	}
	data, _ := json.Marshal(s) // these types always encode
	return disk.WriteFile(b.path(), data)
}

// Prune forgets for good what read leaves out, so that an address that is put back starts afresh.
func (b Store) Prune(ctx context.Context) error {
	if _, err := os.Stat(b.path()); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return b.update(ctx, func(*state) bool { return true })
}

func hash(secret string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(secret))) }
