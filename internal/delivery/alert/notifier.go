// Package alert is everything that the owner is told besides enquiries: once, and in their language.
//
// Whoever finds something says what stands now under a topic. What has not been told is told, and what no longer
// stands is forgotten, so that it is told again if it comes back.
package alert

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"camp/content"
	"camp/internal/delivery/limits"
	"camp/internal/delivery/outbox"
	"camp/internal/storage/disk"
	"camp/internal/text/validation"
)

// Outbox is the outbox.
type Outbox interface {
	QueueAlert(ctx context.Context, broken outbox.Channel, key, subject, text string) error
	SendUnstored(ctx context.Context, subject, text string)
}

// Config is what a Teller works with.
type Config struct {
	DataDir   string
	Outbox    Outbox
	Site      func() *content.Site // in the owner's language
	BaseURL   string
	InboxSize int // how many addresses get an alert
	// NeedsArchive is nil without the editor. It reports saves that no archive has held for a month.
	NeedsArchive func(now time.Time) bool
	// DescribeForEditor words a problem for an owner who edits in forms. It is nil for one who types the files.
	DescribeForEditor func(validation.Problem) string
	Log               *slog.Logger
	Now               func() time.Time
}

// Notifier is safe for concurrent use.
type Notifier struct {
	Config

	mu              sync.Mutex
	state           notifierState
	savedJSON       string                          // told, as it is on disk
	firstSeen       map[string]map[string]time.Time // by topic, when each alert was first seen
	pricedSite      *content.Site                   // the site that told.Prices are from
	lastSummaryDay  string                          // the last Monday whose week has been read
	lastQueueFailed bool                            // the last message did
	editingSession  editingSession
}

// notifierState is what the owner knows. It is kept beside the database, so that it outlasts a fault of that.
type notifierState struct {
	Messages int                    // part of each message's key, which is then the same after a crash
	Notified map[string][]string    `json:"Standing"` // by topic
	Sent     map[string][]time.Time // by topic, in the last 24 hours
	Prices   []price                // nil until the first site has been seen
}

// New knows what was told before a restart.
func New(config Config) *Notifier {
	t := &Notifier{Config: config, firstSeen: map[string]map[string]time.Time{}}
	t.state = notifierState{Notified: map[string][]string{}, Sent: map[string][]time.Time{}}
	if data, err := os.ReadFile(t.path()); err == nil && json.Unmarshal(data, &t.state) == nil {
		t.savedJSON = string(data)
	}
	return t
}

func (t *Notifier) path() string { return filepath.Join(t.DataDir, "told.json") }

// A topic has an allowance of its own, so that no news can use up that of a fault.
type topic struct {
	name             string
	perDay           int            // in recipients; what comes beyond it waits
	skippedChannel   outbox.Channel // is not used
	bypassesDatabase bool           // the message goes past the database
}

// An alert is one thing to tell. Those that are due together go in one message, under the first one's subject and opening.
type alert struct {
	id                     string
	subject, opening, text string
	delay                  time.Duration // how long it may stand untold
}

// notifyNew tells what is due. Unless the list is complete, nothing is forgotten. It reports whether any has outlasted its patience.
func (t *Notifier) notifyNew(ctx context.Context, topic topic, alerts []alert, complete bool) (lasting bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	now, since, known := t.Now(), map[string]time.Time{}, t.state.Notified[topic.name]
	var due []alert
	for _, a := range alerts {
		if a.id = shortHash(a.id); since[a.id].IsZero() {
			since[a.id] = cmp.Or(t.firstSeen[topic.name][a.id], now)
			ripe := now.Sub(since[a.id]) >= a.delay
			if lasting = lasting || ripe; ripe && !slices.Contains(known, a.id) {
				due = append(due, a)
			}
		}
	}
	t.firstSeen[topic.name] = since
	standing := slices.DeleteFunc(slices.Clone(known), func(id string) bool { return complete && since[id].IsZero() })
	if due != nil && t.send(ctx, topic, due[0].subject, t.text(due)) {
		for _, a := range due {
			standing = append(standing, a.id)
		}
	}
	if !slices.Equal(standing, known) {
		t.state.Notified[topic.name] = standing
		t.save()
	}
	return lasting
}

func (t *Notifier) text(due []alert) string {
	const most = 8 // a phone shows little more
	texts := []string{due[0].opening}
	for i, a := range due {
		if i == most && len(due) > most+1 {
			texts = append(texts, t.Site().Plural(t.Site().Words.Alerts.More, len(due)-most))
			break
		}
		texts = append(texts, a.text)
	}
	return strings.TrimSpace(strings.Join(texts, "\n\n"))
}

// send is false if the message has to be tried again. The caller holds mu, and saves.
func (t *Notifier) send(ctx context.Context, topic topic, subject, text string) bool {
	now := t.Now()
	sent := slices.DeleteFunc(t.state.Sent[topic.name], func(at time.Time) bool { return now.Sub(at) >= limits.Day })
	t.state.Sent[topic.name] = sent
	// Each topic gets one message a day, however many addresses the inbox has.
	if len(sent) > 0 && (len(sent)+1)*max(t.InboxSize, 1) > topic.perDay {
		return false
	}
	text += "\n\n" + t.BaseURL
	var err error
	if topic.bypassesDatabase {
		go func() {
			ctx, cancel := context.WithTimeout(ctx, 24*time.Hour)
			defer cancel()
			t.Outbox.SendUnstored(ctx, subject, text)
		}()
	} else {
		err = t.Outbox.QueueAlert(
			ctx,
			topic.skippedChannel,
			fmt.Sprint(topic.name, "-", t.state.Messages, "-", shortHash(text)),
			subject,
			text,
		)
	}
	if err != nil && !t.lastQueueFailed && ctx.Err() == nil {
		t.Log.Error("cannot tell the owner; trying again", "error", err)
	}
	if t.lastQueueFailed = err != nil; err == nil {
		t.state.Messages, t.state.Sent[topic.name] = t.state.Messages+1, append(sent, now)
	}
	return err == nil
}

// save can fail, as on a full disk. Then a restart may tell something again.
func (t *Notifier) save() {
	if data, _ := json.Marshal(
		t.state,
	); string(data) != t.savedJSON &&
		disk.WriteFile(t.path(), data) == nil { // these types always encode
		t.savedJSON = string(data)
	}
}

func shortHash(text string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(text))) }
