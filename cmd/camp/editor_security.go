package main

import (
	"context"
	"slices"
	"strings"
	"time"

	"camp/content"
	"camp/internal/delivery/alert"
	"camp/internal/delivery/mail"
	"camp/internal/editing/signin"
	screens "camp/views/editor"
)

// securityAlerts implements editor.Security. It decides who hears of each event.
type securityAlerts struct {
	*alert.SecurityLog
	running
}

func (c *Config) newSecurityAlerts(r running) securityAlerts {
	word := func(events []alert.SecurityEvent) mail.Content { return screens.SecurityMail(r.server.View(), events) }
	log := alert.NewSecurityLog(
		alert.SecurityConfig{DataDir: c.DataDir, Outbox: r.post.box, WriteMail: word, Log: r.log, Now: time.Now},
	)
	return securityAlerts{log, r}
}

// Saved tells the inbox that got enquiries until now, and the other editors, if a save has changed contact details.
func (s securityAlerts) Saved(ctx context.Context, by signin.Device, shown, before, after *content.Site) {
	changes := alert.ContactChanges(before, after)
	if len(changes) == 0 {
		return
	}
	from, inbox := s.mails.addresses(shown)
	otherEditors := slices.DeleteFunc(slices.Clone(s.editors), func(editor string) bool { return editor == by.Email })
	var recipients []string
	for _, address := range slices.Concat(inbox, otherEditors) {
		if address = strings.ToLower(address); !slices.Contains(recipients, address) {
			recipients = append(recipients, address)
		}
	}
	s.Add(
		ctx,
		alert.SecurityEvent{
			Who:      by.Email,
			Device:   by.Name,
			DeviceID: by.ID,
			Changes:  changes,
			Sender:   from.Address,
			ToMail:   recipients,
		},
	)
}

// SignedIn tells an editor of a device that is not their first.
func (s securityAlerts) SignedIn(ctx context.Context, device signin.Device) {
	from, _ := s.mails.addresses(s.server.Snapshot().Site)
	s.Add(
		ctx,
		alert.SecurityEvent{
			Who:      device.Email,
			Device:   device.Name,
			DeviceID: device.ID,
			Sender:   from.Address,
			ToMail:   []string{device.Email},
		},
	)
}
