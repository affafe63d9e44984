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

const (
	// securityEventLifetime is how long the editor's first screen shows an event.
	securityEventLifetime = 7 * limits.Day

	// securityRetryInterval is how often Run tries to send the events that are waiting.
	securityRetryInterval = time.Minute
)

// SecurityEvent is either a change of the camp's contact details, or a sign-in on a new device. Events are stored in
// security.json under the names of these fields.
type SecurityEvent struct {
	At       time.Time
	Who      string // This is the editor's address.
	Device   string // This is the name of the editor's browser.
	DeviceID string
	Changes  []ContactChange `json:",omitempty"` // It is empty for a sign-in.

	Sender string   // This is the address from which the camp sent mail before the event.
	ToMail []string `json:",omitempty"` // These addresses have not been sent the event yet.
	ToPush bool     `json:",omitempty"` // It is true while the event has still to be sent on Telegram.
}

// IsSignIn reports whether the event is a sign-in, and not a change of contact details.
func (e SecurityEvent) IsSignIn() bool { return len(e.Changes) == 0 }

// SecurityOutbox is the part of outbox.Outbox that a SecurityLog uses.
type SecurityOutbox interface {
	Outbox
	QueueSecurityAlert(ctx context.Context, key, from, to string, text mail.Content) error
}

// SecurityConfig holds the settings and the dependencies of a SecurityLog.
type SecurityConfig struct {
	DataDir   string
	Outbox    SecurityOutbox
	WriteMail func([]SecurityEvent) mail.Content
	Log       *slog.Logger
	Now       func() time.Time
}

// SecurityLog stores the security events, and sends each one to all its recipients. It is safe for concurrent use.
//
// Whoever holds an editor's phone could send guests and their money elsewhere. So the people who would be bypassed are
// notified of each change to the ways of reaching and paying the camp, and an editor is notified of each new device.
type SecurityLog struct {
	SecurityConfig

	mu    sync.Mutex
	state securityState
}

// securityState is stored in the file security.json and not in the database, so that it survives a failure of the
// database.
type securityState struct {
	Events []SecurityEvent
	Mailed []securityMail // These are the mails of the last 24 hours.
}

// securityMail records one mail, so that it counts towards the daily limits.
type securityMail struct {
	At          time.Time
	OnlySignIns bool
}

// NewSecurityLog returns a SecurityLog that has the events from before a restart.
func NewSecurityLog(config SecurityConfig) *SecurityLog {
	l := &SecurityLog{SecurityConfig: config}
	if data, err := os.ReadFile(l.path()); err == nil {
		_ = json.Unmarshal(data, &l.state) // The file is always replaced whole, so it is never half written.
	}
	return l
}

func (l *SecurityLog) path() string { return filepath.Join(l.DataDir, "security.json") }

// Add stores an event, and sends it at once if the day's limit allows.
func (l *SecurityLog) Add(ctx context.Context, event SecurityEvent) {
	l.mu.Lock()
	defer l.mu.Unlock()
	event.At = l.Now()
	event.ToPush = !event.IsSignIn()
	l.state.Events = append(l.state.Events, event)
	l.save()
	l.sendDue(context.WithoutCancel(ctx))
}

// Recent lists the events that an editor's first screen shows, the newest first. They are all changes of contact
// details, and this editor's sign-ins on other devices.
func (l *SecurityLog) Recent(editor, deviceID string) []SecurityEvent {
	l.mu.Lock()
	defer l.mu.Unlock()
	var events []SecurityEvent
	for _, event := range slices.Backward(l.state.Events) {
		isOwnOtherDevice := event.Who == editor && event.DeviceID != deviceID
		isForEditor := !event.IsSignIn() || isOwnOtherDevice
		isRecent := l.Now().Sub(event.At) < securityEventLifetime
		if isForEditor && isRecent {
			events = append(events, event)
		}
	}
	return events
}

// Run regularly sends the events that have had to wait, until ctx ends.
func (l *SecurityLog) Run(ctx context.Context) {
	for ctx.Err() == nil {
		l.SendDue(ctx)
		select {
		case <-time.After(securityRetryInterval):
		case <-ctx.Done():
		}
	}
}

// SendDue sends the events that are waiting, as far as the daily limits allow. Each recipient gets one mail with all
// the events that are waiting for them.
func (l *SecurityLog) SendDue(ctx context.Context) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.sendDue(ctx)
}

// sendDue is SendDue for a caller that holds l.mu.
func (l *SecurityLog) sendDue(ctx context.Context) {
	l.forgetExpired()
	for _, address := range l.waitingRecipients() {
		l.queueMail(ctx, address)
	}
	l.queueTelegram(ctx)
}

// forgetExpired drops the mails that no limit counts any more, and the old events that everybody has been sent.
func (l *SecurityLog) forgetExpired() {
	now := l.Now()
	l.state.Mailed = slices.DeleteFunc(l.state.Mailed, func(sent securityMail) bool {
		return now.Sub(sent.At) >= limits.Day
	})
	l.state.Events = slices.DeleteFunc(l.state.Events, func(event SecurityEvent) bool {
		isFullySent := len(event.ToMail) == 0 && !event.ToPush
		return isFullySent && now.Sub(event.At) >= securityEventLifetime
	})
}

// waitingRecipients lists the addresses for which events are waiting. The one that has waited longest comes first.
func (l *SecurityLog) waitingRecipients() []string {
	var addresses []string
	for _, event := range l.state.Events {
		for _, address := range event.ToMail {
			if !slices.Contains(addresses, address) {
				addresses = append(addresses, address)
			}
		}
	}
	return addresses
}

// queueMail queues one mail with all the events that are waiting for an address, if the daily limits allow it.
func (l *SecurityLog) queueMail(ctx context.Context, to string) {
	events := l.eventsWhere(func(event SecurityEvent) bool { return slices.Contains(event.ToMail, to) })
	hasContactChange := slices.ContainsFunc(events, func(event SecurityEvent) bool { return !event.IsSignIn() })
	record := securityMail{At: l.Now(), OnlySignIns: !hasContactChange}
	if !l.isWithinDailyLimits(record) {
		return
	}

	text := l.WriteMail(events)
	if err := l.Outbox.QueueSecurityAlert(ctx, securityMessageKey(events, to), events[0].Sender, to, text); err != nil {
		l.logQueueFailure(err)
		return
	}

	l.state.Mailed = append(l.state.Mailed, record)
	isRecipient := func(address string) bool { return address == to }
	for i, event := range l.state.Events {
		// The list is cloned because the callers of Add and Recent may still hold it.
		l.state.Events[i].ToMail = slices.DeleteFunc(slices.Clone(event.ToMail), isRecipient)
	}
	l.save()
}

// isWithinDailyLimits reports whether the next mail may be sent. Mails about sign-ins may use only a part of the
// limit, so that there is always room for a change of contact details.
func (l *SecurityLog) isWithinDailyLimits(next securityMail) bool {
	signInMails := 0
	for _, sent := range l.state.Mailed {
		if sent.OnlySignIns {
			signInMails++
		}
	}
	if next.OnlySignIns && signInMails >= limits.SignInAlerts {
		return false
	}
	return len(l.state.Mailed) < limits.SecurityAlerts
}

// queueTelegram queues one Telegram message with all the events that are waiting for it. It checks no limit, because
// Telegram has no daily limit.
func (l *SecurityLog) queueTelegram(ctx context.Context) {
	events := l.eventsWhere(func(event SecurityEvent) bool { return event.ToPush })
	if len(events) == 0 {
		return
	}
	text := l.WriteMail(events)
	key := securityMessageKey(events, "")
	const skippedChannel = outbox.Mail
	if err := l.Outbox.QueueAlert(ctx, skippedChannel, key, text.Subject, text.Text); err != nil {
		l.logQueueFailure(err)
		return
	}
	for i := range l.state.Events {
		l.state.Events[i].ToPush = false
	}
	l.save()
}

func (l *SecurityLog) logQueueFailure(err error) {
	l.Log.Error("a security alert cannot be stored in the outbox, and will be retried", "error", err)
}

func (l *SecurityLog) eventsWhere(matches func(SecurityEvent) bool) []SecurityEvent {
	var events []SecurityEvent
	for _, event := range l.state.Events {
		if matches(event) {
			events = append(events, event)
		}
	}
	return events
}

// securityMessageKey returns the message's key in the outbox. The key depends only on the events and the recipient,
// so the outbox ignores a message that is queued again after a crash.
func securityMessageKey(events []SecurityEvent, to string) string {
	parts := []string{to}
	for _, event := range events {
		parts = append(parts, fmt.Sprint(event.At.UnixNano(), event.DeviceID, event.Changes))
	}
	return "security-" + shortHash(strings.Join(parts, "\n"))
}

func (l *SecurityLog) save() {
	data, _ := json.Marshal(l.state) // These types always encode.
	if err := disk.WriteFile(l.path(), data); err != nil {
		l.Log.Error("security.json cannot be written, so a restart would lose the latest security events", "error", err)
	}
}
