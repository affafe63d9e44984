package signin

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
)

// DeviceLifetime is how long an unused device stays signed in.
const DeviceLifetime = 90 * 24 * time.Hour

// maxDeviceAge ends the use of a token that was stolen, and is used every day.
const maxDeviceAge = 365 * 24 * time.Hour

// Device is a browser that is signed in.
type Device struct {
	ID          string // the hash of its token
	Email, Name string
	Added, Used time.Time
	IsFirst     bool // Its editor has had no device before it.
}

// FindDevice finds the one that has a token, and notes that it is in use.
func (b Store) FindDevice(ctx context.Context, token string) (Device, bool) {
	id := hash(token)
	has := func(d Device) bool { return d.ID == id }
	s, _ := b.read() // a fault signs nobody in
	i := slices.IndexFunc(s.Devices, has)
	if i < 0 {
		return Device{}, false
	}
	if b.Now().Sub(s.Devices[i].Used) > time.Hour {
		_ = b.update(ctx, func(s *state) bool { // on a full disk the owner must still get in
			if i := slices.IndexFunc(s.Devices, has); i >= 0 {
				s.Devices[i].Used = b.Now()
			}
			return true
		})
	}
	return s.Devices[i], true
}

// Devices lists those of all editors.
func (b Store) Devices() ([]Device, error) {
	s, err := b.read()
	return s.Devices, err
}

// SignOut ends a device's session.
func (b Store) SignOut(ctx context.Context, id string) error {
	return b.update(ctx, func(s *state) bool {
		s.Devices = slices.DeleteFunc(s.Devices, func(d Device) bool { return d.ID == id })
		return true
	})
}

// DeviceName is what a browser's User-Agent says of it, such as "iPhone, Safari".
func DeviceName(agent string) string {
	var names []string
	for _, marks := range [][]string{
		{"iPhone", "iPad", "Android", "Windows", "Mac", "Linux"},
		{"Edg=Edge", "SamsungBrowser=Samsung Internet", "Firefox", "FxiOS=Firefox", "Chrome", "CriOS=Chrome", "Safari"},
	} {
		for _, mark := range marks {
			if mark, name, _ := strings.Cut(mark, "="); strings.Contains(agent, mark) {
				names = append(names, cmp.Or(name, mark))
				break
			}
		}
	}
	return strings.Join(names, ", ")
}
