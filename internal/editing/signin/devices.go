package signin

import (
	"context"
	"slices"
	"strings"
	"time"
)

// DeviceLifetime is how long an unused device stays signed in.
const DeviceLifetime = 90 * 24 * time.Hour

// maxDeviceAge is how long any device stays signed in. Without it, a stolen token that is used daily would never end.
const maxDeviceAge = 365 * 24 * time.Hour

// Device is a browser that is signed in.
type Device struct {
	ID          string // The hash of its token.
	Email, Name string
	Added, Used time.Time
	IsFirst     bool // Its editor has had no device before it.
}

// FindDevice finds the device that has a token. It also records, at most once an hour, that the device is in use.
func (s Store) FindDevice(ctx context.Context, token string) (Device, bool) {
	id := hash(token)
	hasID := func(d Device) bool { return d.ID == id }
	stored, _ := s.read() // If the file cannot be read, the state is empty and nobody is signed in.
	i := slices.IndexFunc(stored.Devices, hasID)
	if i < 0 {
		return Device{}, false
	}
	device := stored.Devices[i]
	if s.Now().Sub(device.Used) > time.Hour {
		// A failure is ignored, because the owner must still get in when the disk is full.
		_ = s.update(ctx, func(latest *state) bool {
			if i := slices.IndexFunc(latest.Devices, hasID); i >= 0 {
				latest.Devices[i].Used = s.Now()
			}
			return true
		})
	}
	return device, true
}

// Devices lists the devices of all editors.
func (s Store) Devices() ([]Device, error) {
	stored, err := s.read()
	return stored.Devices, err
}

// SignOut ends the session of the device with an ID.
func (s Store) SignOut(ctx context.Context, id string) error {
	return s.update(ctx, func(stored *state) bool {
		stored.Devices = slices.DeleteFunc(stored.Devices, func(d Device) bool { return d.ID == id })
		return true
	})
}

// agentRule gives a name to each User-Agent that contains a text.
type agentRule struct{ contains, name string }

// The first rule that matches counts. The order matters: Edge also calls itself Chrome, and Chrome calls itself Safari.
var (
	systemRules = []agentRule{
		{"iPhone", "iPhone"},
		{"iPad", "iPad"},
		{"Android", "Android"},
		{"Windows", "Windows"},
		{"Mac", "Mac"},
		{"Linux", "Linux"},
	}
	browserRules = []agentRule{
		{"Edg", "Edge"},
		{"SamsungBrowser", "Samsung Internet"},
		{"Firefox", "Firefox"},
		{"FxiOS", "Firefox"},
		{"Chrome", "Chrome"},
		{"CriOS", "Chrome"},
		{"Safari", "Safari"},
	}
)

// DeviceName describes a browser by its User-Agent header, such as "iPhone, Safari".
func DeviceName(agent string) string {
	var names []string
	if system, ok := matchAgent(agent, systemRules); ok {
		names = append(names, system)
	}
	if browser, ok := matchAgent(agent, browserRules); ok {
		names = append(names, browser)
	}
	return strings.Join(names, ", ")
}

func matchAgent(agent string, rules []agentRule) (name string, ok bool) {
	for _, rule := range rules {
		if strings.Contains(agent, rule.contains) {
			return rule.name, true
		}
	}
	return "", false
}
