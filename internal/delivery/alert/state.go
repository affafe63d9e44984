package alert

import (
	"encoding/json"
	"os"
	"path/filepath"
	"time"

	"camp/internal/storage/disk"
)

// notifierState records what the owner has been sent. It is stored in the file told.json and not in the database,
// so that it survives a failure of the database.
type notifierState struct {
	// MessageCount is the number of messages sent so far. It is part of each message's key in the outbox.
	MessageCount int `json:"Messages"`
	// Notified has the hashed ids of the alerts that were sent and are not yet forgotten, by topic name.
	Notified map[string][]string `json:"Standing"`
	// Sent has the times of the messages of the last 24 hours, by topic name.
	Sent map[string][]time.Time
	// Prices are the prices that the owner knows of. The list is nil until the first site has been seen.
	Prices []price
}

func (n *Notifier) statePath() string { return filepath.Join(n.DataDir, "told.json") }

// loadState reads told.json. If the file is missing or damaged, the Notifier starts as if it had sent nothing.
func (n *Notifier) loadState() {
	n.state = notifierState{Notified: map[string][]string{}, Sent: map[string][]time.Time{}}
	data, err := os.ReadFile(n.statePath())
	if err != nil {
		return
	}
	if err := json.Unmarshal(data, &n.state); err != nil {
		return
	}
	n.savedJSON = string(data)
}

// saveState writes told.json if the state has changed. It ignores a failure, such as a full disk, because the only
// harm is that an alert may be sent again after a restart. The caller holds n.mu.
func (n *Notifier) saveState() {
	data, _ := json.Marshal(n.state) // These types always encode.
	if string(data) == n.savedJSON {
		return
	}
	if err := disk.WriteFile(n.statePath(), data); err != nil {
		return
	}
	n.savedJSON = string(data)
}
