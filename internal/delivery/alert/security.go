package alert

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"camp/internal/delivery/limits"
	"camp/internal/delivery/mail"
	"camp/internal/delivery/outbox"
	"camp/internal/storage/disk"
)

// Whoever holds an editor's phone could send guests and their money elsewhere. So the people who would be bypassed are
// told of each change to the ways of reaching and paying the camp, and an editor is told of each new device.

// SecurityEvent is a change of contact details, or else a sign-in.
type SecurityEvent struct {
	At       time.Time
	Who      string // the editor's address
	Device   string // the name of their browser
	DeviceID string
	Changes  []ContactChange `json:",omitempty"`

	Sender string   // the camp's sending address before the event
	ToMail []string `json:",omitempty"` // those who have not been sent it yet
	ToPush bool     `json:",omitempty"` // Telegram has not been sent it yet
}

// IsSignIn is false for a change of contact details.
func (e SecurityEvent) IsSignIn() bool { return len(e.Changes) == 0 }

// SecurityOutbox is the outbox.
type SecurityOutbox interface {
	Outbox
	QueueSecurityAlert(ctx context.Context, key, from, to string, text mail.Content) error
}

// SecurityConfig is what a SecurityLog works with.
type SecurityConfig struct {
	DataDir   string
	Outbox    SecurityOutbox
	WriteMail func([]SecurityEvent) mail.Content
	Log       *slog.Logger
	Now       func() time.Time
}

// SecurityLog keeps the events, and sends each to everybody who is to hear of it. It is safe for concurrent use.
type SecurityLog struct {
	SecurityConfig

	mu    sync.Mutex
	state securityState
}

// securityState is kept beside the database, so that it outlasts a fault of that.
type securityState struct {
	Events []SecurityEvent
	Mailed []securityMail // in the last day
}

type securityMail struct {
	At          time.Time
	OnlySignIns bool
}

// securityEventsLast is how long the editor's first screen shows one.
const securityEventsLast = 7 * limits.Day

// NewSecurityLog knows the events from before a restart.
func NewSecurityLog(config SecurityConfig) *SecurityLog {
	l := &SecurityLog{SecurityConfig: config}
	if data, err := os.ReadFile(l.path()); err == nil {
		_ = json.Unmarshal(data, &l.state) // The file is always replaced whole.
	}
	return l
}

func (l *SecurityLog) path() string { return filepath.Join(l.DataDir, "security.json") }

// Add notes an event, and sends it at once if the day's limit allows.
func (l *SecurityLog) Add(ctx context.Context, event SecurityEvent) {
	l.mu.Lock()
	defer l.mu.Unlock()
	event.At = l.Now()
	event.ToPush = !event.IsSignIn()
	l.state.Events = append(l.state.Events, event)
	l.save()
	l.sendDue(context.WithoutCancel(ctx))
}

// Recent lists the events that an editor's first screen shows, the newest first: all changes, and their own other devices.
func (l *SecurityLog) Recent(editor, deviceID string) (events []SecurityEvent) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, event := range slices.Backward(l.state.Events) {
		isForEditor := !event.IsSignIn() || event.Who == editor && event.DeviceID != deviceID
		if isForEditor && l.Now().Sub(event.At) < securityEventsLast {
			events = append(events, event)
		}
	}
	return events
}

// Run sends what has had to wait, until ctx ends.
func (l *SecurityLog) Run(ctx context.Context) {
	for ctx.Err() == nil {
		l.SendDue(ctx)
		select {
		case <-time.After(time.Minute):
		case <-ctx.Done():
		}
	}
}

// SendDue sends one mail with all their events to each person who has some waiting, as far as the day's limit allows.
func (l *SecurityLog) SendDue(ctx context.Context) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.sendDue(ctx)
}

func (l *SecurityLog) sendDue(ctx context.Context) {
	now := l.Now()
	l.state.Mailed = slices.DeleteFunc(l.state.Mailed, func(m securityMail) bool { return now.Sub(m.At) >= limits.Day })
	l.state.Events = slices.DeleteFunc(l.state.Events, func(e SecurityEvent) bool {
		return len(e.ToMail) == 0 && !e.ToPush && now.Sub(e.At) >= securityEventsLast
	})
	// The person who has waited longest comes first.
	var waiting []string
	for _, event := range l.state.Events {
		for _, address := range event.ToMail {
			if !slices.Contains(waiting, address) {
				waiting = append(waiting, address)
			}
		}
	}
	for _, address := range waiting {
		l.mail(ctx, address)
	}
	l.push(ctx)
}

func (l *SecurityLog) mail(ctx context.Context, to string) {
	events := l.eventsWhere(func(e SecurityEvent) bool { return slices.Contains(e.ToMail, to) })
	onlySignIns := !slices.ContainsFunc(events, func(e SecurityEvent) bool { return !e.IsSignIn() })
	if !l.hasRoom(onlySignIns) {
		return
	}
	text := l.WriteMail(events)
	if err := l.Outbox.QueueSecurityAlert(ctx, keyOf(events, to), events[0].Sender, to, text); err != nil {
		l.Log.Error("a security alert cannot be stored; trying again", "error", err)
		return
	}
	l.state.Mailed = append(l.state.Mailed, securityMail{At: l.Now(), OnlySignIns: onlySignIns})
	for i, event := range l.state.Events {
		l.state.Events[i].ToMail = slices.DeleteFunc(
			slices.Clone(event.ToMail),
			func(address string) bool { return address == to },
		)
	}
	l.save()
}

// hasRoom reports whether the day's limits allow one more mail.
func (l *SecurityLog) hasRoom(onlySignIns bool) bool {
	signInMails := 0
	for _, m := range l.state.Mailed {
		if m.OnlySignIns {
			signInMails++
		}
	}
	if onlySignIns && signInMails >= limits.SignInAlerts {
		return false
	}
	return len(l.state.Mailed) < limits.SecurityAlerts
}

// push needs no limit, because Telegram has no daily one.
func (l *SecurityLog) push(ctx context.Context) {
	events := l.eventsWhere(func(e SecurityEvent) bool { return e.ToPush })
	if len(events) == 0 {
		return
	}
	text := l.WriteMail(events)
	if err := l.Outbox.QueueAlert(ctx, outbox.Mail, keyOf(events, ""), text.Subject, text.Text); err != nil {
		l.Log.Error("a security alert cannot be stored; trying again", "error", err)
		return
	}
	for i := range l.state.Events {
		l.state.Events[i].ToPush = false
	}
	l.save()
}

func (l *SecurityLog) eventsWhere(keep func(SecurityEvent) bool) []SecurityEvent {
	return slices.DeleteFunc(slices.Clone(l.state.Events), func(e SecurityEvent) bool { return !keep(e) })
}

// keyOf is the same after a crash, so that the outbox takes the message only once.
func keyOf(events []SecurityEvent, to string) string {
	parts := []string{to}
	for _, event := range events {
		parts = append(parts, fmt.Sprint(event.At.UnixNano(), event.DeviceID, event.Changes))
	}
	return "security-" + shortHash(strings.Join(parts, "\n"))
}

func (l *SecurityLog) save() {
	data, _ := json.Marshal(l.state) // These types always encode.
	if err := disk.WriteFile(l.path(), data); err != nil {
		l.Log.Error("security alerts are kept only in memory", "error", err)
	}
}
