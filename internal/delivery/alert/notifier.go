package alert

import (
	"context"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"time"

	"camp/content"
	"camp/internal/delivery/limits"
	"camp/internal/delivery/outbox"
	"camp/internal/text/validation"
)

const (
	// maxAlertsInMessage is how many alerts one message spells out. A phone's screen shows little more.
	maxAlertsInMessage = 8

	// unstoredSendTimeout is how long a message that bypasses the database is retried.
	unstoredSendTimeout = 24 * time.Hour
)

// Outbox is the part of outbox.Outbox that a Notifier uses.
type Outbox interface {
	QueueAlert(ctx context.Context, skippedChannel outbox.Channel, key, subject, text string) error
	SendUnstored(ctx context.Context, subject, text string)
}

// Config holds the settings and the dependencies of a Notifier.
type Config struct {
	DataDir string
	Outbox  Outbox
	// Site returns the current site in the owner's language.
	Site func() *content.Site
	// BaseURL is the site's address, with which every message ends.
	BaseURL string
	// InboxSize is the number of addresses that get each alert. Zero counts as one.
	InboxSize int
	// NeedsArchive reports whether there are saves that no downloaded archive has held for a month.
	// It is nil if the editor is off.
	NeedsArchive func(now time.Time) bool
	// DescribeForEditor describes a problem for an owner who uses the editor's forms.
	// It is nil if the owner types the files.
	DescribeForEditor func(validation.Problem) string
	Log               *slog.Logger
	Now               func() time.Time
}

// Notifier sends alerts to the owner, and remembers which ones it has sent. It is safe for concurrent use.
type Notifier struct {
	Config

	mu    sync.Mutex
	state notifierState
	// savedJSON is the state as it is on disk. It lets saveState skip a write that would change nothing.
	savedJSON string
	// firstSeen has the time at which each current alert first appeared, by topic name and then by hashed id.
	firstSeen map[string]map[string]time.Time
	// lastQueueFailed is true if the outbox could not store the most recent message, of whatever topic.
	lastQueueFailed bool

	pricedSite     *content.Site  // This is the site from which state.Prices were taken.
	editingSession editingSession // The alert about prices waits for its end.
	lastSummaryDay string         // This is the last Monday on which the weekly summary was dealt with.
}

// New returns a Notifier that remembers what was sent before a restart.
func New(config Config) *Notifier {
	n := &Notifier{Config: config, firstSeen: map[string]map[string]time.Time{}}
	n.loadState()
	return n
}

// A topic is one kind of alert. Each topic has a daily limit of its own, so that many unimportant alerts cannot keep
// an alert about a failure from being sent.
type topic struct {
	// name is stored in told.json, and is part of each message's key in the outbox.
	name string
	// perDay is the topic's limit for any 24 hours, counted in recipients. Alerts over the limit wait.
	perDay int
	// skippedChannel is a channel on which the topic's messages are not sent. If it is empty, all channels are used.
	skippedChannel outbox.Channel
	// bypassesDatabase is true if the topic's messages are sent without being stored in the outbox.
	bypassesDatabase bool
}

// An alert is one thing that the owner should know. Alerts that are due together go in one message, which has the
// subject and the opening of the first of them.
type alert struct {
	// id identifies the alert within its topic. An alert with a new id is a new alert. Its hash is stored in told.json.
	id      string
	subject string
	opening string // This optional paragraph stands above the texts of all alerts in the message.
	text    string
	// delay is how long the alert must last before it is sent. If it goes away sooner, it is never sent.
	delay time.Duration
}

// alertIf returns a list of the one alert if the condition is true, and an empty list otherwise.
func alertIf(condition bool, a alert) []alert {
	if !condition {
		return nil
	}
	return []alert{a}
}

// missingAlerts says what notifyNew does with the alerts that it has sent before and that are not in its list.
type missingAlerts int

const (
	// forgetMissing treats them as gone, so they are sent again if they come back. This is the usual choice.
	forgetMissing missingAlerts = iota
	// rememberMissing is for a list that may be incomplete. The alerts are not sent again if they come back.
	rememberMissing
)

// notifyNew sends the alerts that have lasted for their delay and were not sent before. The list holds the topic's
// alerts that apply at this moment. The result is true if any of them has lasted for its delay, whether or not this
// call sent it.
func (n *Notifier) notifyNew(ctx context.Context, topic topic, alerts []alert, missing missingAlerts) (hasLasted bool) {
	n.mu.Lock()
	defer n.mu.Unlock()

	current := withHashedIDs(alerts)
	lasting := n.trackDelays(topic, current)

	notifiedBefore := n.state.Notified[topic.name]
	notified := slices.Clone(notifiedBefore)
	if missing == forgetMissing {
		notified = slices.DeleteFunc(notified, func(id string) bool { return !containsID(current, id) })
	}

	var due []alert
	for _, a := range lasting {
		if !slices.Contains(notifiedBefore, a.id) {
			due = append(due, a)
		}
	}
	if len(due) > 0 {
		wasSent := n.send(ctx, topic, due[0].subject, n.messageText(due))
		if wasSent {
			for _, a := range due {
				notified = append(notified, a.id)
			}
		}
	}

	if !slices.Equal(notified, notifiedBefore) {
		n.state.Notified[topic.name] = notified
		n.saveState()
	}
	return len(lasting) > 0
}

// withHashedIDs returns the alerts with each id replaced by its hash, which is the form in which ids are stored.
// Of several alerts with the same id, only the first is kept.
func withHashedIDs(alerts []alert) []alert {
	var hashed []alert
	seen := map[string]bool{}
	for _, a := range alerts {
		a.id = shortHash(a.id)
		if !seen[a.id] {
			seen[a.id] = true
			hashed = append(hashed, a)
		}
	}
	return hashed
}

func containsID(alerts []alert, id string) bool {
	return slices.ContainsFunc(alerts, func(a alert) bool { return a.id == id })
}

// trackDelays notes when each of the topic's current alerts first appeared, and returns those that have lasted for
// their delay. The delay of an alert starts again if the alert goes away and comes back. The caller holds n.mu.
func (n *Notifier) trackDelays(topic topic, current []alert) (lasting []alert) {
	now := n.Now()
	firstSeen := map[string]time.Time{}
	for _, a := range current {
		since, wasSeen := n.firstSeen[topic.name][a.id]
		if !wasSeen {
			since = now
		}
		firstSeen[a.id] = since
		if now.Sub(since) >= a.delay {
			lasting = append(lasting, a)
		}
	}
	n.firstSeen[topic.name] = firstSeen
	return lasting
}

// messageText joins the alerts into the text of one message. A long list ends with the number of alerts that are
// left out. A single alert is never left out, because the line about it would take the same room.
func (n *Notifier) messageText(alerts []alert) string {
	shown := alerts
	if len(alerts) > maxAlertsInMessage+1 {
		shown = alerts[:maxAlertsInMessage]
	}
	paragraphs := []string{alerts[0].opening}
	for _, a := range shown {
		paragraphs = append(paragraphs, a.text)
	}
	if leftOut := len(alerts) - len(shown); leftOut > 0 {
		site := n.Site()
		paragraphs = append(paragraphs, site.Plural(site.Words.Alerts.More, leftOut))
	}
	return strings.TrimSpace(strings.Join(paragraphs, "\n\n"))
}

// send hands one message to the outbox. It returns false if the message has to be tried again later, because the
// topic has reached its daily limit or the outbox cannot store the message. The caller holds n.mu, and saves the state.
func (n *Notifier) send(ctx context.Context, topic topic, subject, text string) bool {
	now := n.Now()
	n.forgetOldSendTimes(topic, now)
	if !n.isWithinDailyLimit(topic) {
		return false
	}

	if err := n.queue(ctx, topic, subject, text+"\n\n"+n.BaseURL); err != nil {
		// The callers retry every few seconds, so only the first failure in a row is logged.
		if !n.lastQueueFailed && ctx.Err() == nil {
			n.Log.Error("an alert to the owner cannot be stored in the outbox, and will be retried", "error", err)
		}
		n.lastQueueFailed = true
		return false
	}
	n.lastQueueFailed = false
	n.state.MessageCount++
	n.state.Sent[topic.name] = append(n.state.Sent[topic.name], now)
	return true
}

// forgetOldSendTimes drops the messages that are too old to count towards the topic's daily limit.
func (n *Notifier) forgetOldSendTimes(topic topic, now time.Time) {
	isOld := func(sentAt time.Time) bool { return now.Sub(sentAt) >= limits.Day }
	n.state.Sent[topic.name] = slices.DeleteFunc(n.state.Sent[topic.name], isOld)
}

// isWithinDailyLimit reports whether the topic may send one more message. Every topic may send at least one message
// a day, however many addresses the inbox has.
func (n *Notifier) isWithinDailyLimit(topic topic) bool {
	messagesSent := len(n.state.Sent[topic.name])
	if messagesSent == 0 {
		return true
	}
	recipientsPerMessage := max(n.InboxSize, 1)
	return (messagesSent+1)*recipientsPerMessage <= topic.perDay
}

// queue stores a message in the outbox. If the topic bypasses the database, queue starts to send the message in the
// background instead.
func (n *Notifier) queue(ctx context.Context, topic topic, subject, text string) error {
	if topic.bypassesDatabase {
		go func() {
			ctx, cancel := context.WithTimeout(ctx, unstoredSendTimeout)
			defer cancel()
			n.Outbox.SendUnstored(ctx, subject, text)
		}()
		return nil
	}
	// If the server crashes before it has saved the state, it builds the same key after the restart. The outbox then
	// ignores the second message.
	key := fmt.Sprintf("%s-%d-%s", topic.name, n.state.MessageCount, shortHash(text))
	return n.Outbox.QueueAlert(ctx, topic.skippedChannel, key, subject, text)
}

// today returns the date at the camp. An alert whose id contains this date is repeated once a day while it lasts.
func (n *Notifier) today() string { return n.Site().Today(n.Now()).ISO() }

// shortHash returns the first 8 bytes of the text's SHA-256 hash, in hexadecimal.
func shortHash(text string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(text))) }
