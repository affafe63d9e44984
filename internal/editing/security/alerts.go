package security

import (
	"context"

	"camp/content"
	"camp/internal/delivery"
	"camp/internal/delivery/alert"
	"camp/internal/editing/signin"
)

// Alerts turns what an editor has done into security events.
type Alerts struct {
	*alert.SecurityLog
	Routing delivery.Routing
	Site    func() *content.Site // It returns the site that is being served.
}

// Saved adds an event if a save has changed the camp's contact details. shown is the site that was being
// served. before and after are the sites that the owner's files gave before and after the save.
func (a Alerts) Saved(ctx context.Context, device signin.Device, shown, before, after *content.Site) {
	changes := alert.ContactChanges(before, after)
	if len(changes) == 0 {
		return
	}
	event := eventOf(device)
	event.Changes = changes
	event.Sender = a.Routing.From(shown).Address
	event.ToMail = a.Routing.ContactChangeRecipients(shown, device.Email)
	a.Add(ctx, event)
}

// SignedIn notifies an editor that a new device has signed in with their address.
func (a Alerts) SignedIn(ctx context.Context, device signin.Device) {
	event := eventOf(device)
	event.Sender = a.Routing.From(a.Site()).Address
	event.ToMail = []string{device.Email}
	a.Add(ctx, event)
}

func eventOf(device signin.Device) alert.SecurityEvent {
	return alert.SecurityEvent{Who: device.Email, Device: device.Name, DeviceID: device.ID}
}
