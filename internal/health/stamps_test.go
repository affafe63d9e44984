package health

import (
	"os"
	"testing"
	"time"

	"camp/internal/storage/disk"
)

const day = 24 * time.Hour

var (
	testNow = time.Date(2030, time.March, 1, 12, 0, 0, 0, time.UTC)
	never   time.Time
)

func daysAgo(days int) time.Time { return testNow.AddDate(0, 0, -days) }

// writeStamp sets a stamp to a chosen time. For never, it writes no file.
func writeStamp(t *testing.T, stamp disk.Stamp, at time.Time) {
	t.Helper()
	if at.IsZero() {
		return
	}
	if err := os.WriteFile(string(stamp), []byte(at.Format(time.RFC3339)+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestLastBackupIsTheNewerOfBothKinds(t *testing.T) {
	for _, test := range []struct {
		name                     string
		backedUp, archived, want time.Time
	}{
		{"neither", never, never, never},
		{"only an archive", never, daysAgo(3), daysAgo(3)},
		{"a newer backup", daysAgo(1), daysAgo(3), daysAgo(1)},
		{"a newer archive", daysAgo(5), daysAgo(3), daysAgo(3)},
	} {
		t.Run(test.name, func(t *testing.T) {
			stamps := StampsIn(t.TempDir())
			writeStamp(t, stamps.Backup, test.backedUp)
			writeStamp(t, stamps.Archive, test.archived)
			if got := stamps.LastBackup(); !got.Equal(test.want) {
				t.Errorf("LastBackup = %v, want %v", got, test.want)
			}
		})
	}
}

func TestAnArchiveIsNeededAfterAMonthIfSomethingWasSaved(t *testing.T) {
	for _, test := range []struct {
		name                string
		archived, lastSaved time.Time
		want                bool
	}{
		{"no archive and no save", never, never, false},
		{"no archive, but a save", never, daysAgo(1), true},
		{"a save after an archive of 30 days ago", daysAgo(30), daysAgo(1), false},
		{"a save after an archive of 31 days ago", daysAgo(31), daysAgo(1), true},
		{"an old archive that has the last save", daysAgo(90), daysAgo(91), false},
	} {
		t.Run(test.name, func(t *testing.T) {
			stamps := StampsIn(t.TempDir())
			writeStamp(t, stamps.Archive, test.archived)
			if got := stamps.NeedsArchive(test.lastSaved, testNow); got != test.want {
				t.Errorf("NeedsArchive = %v, want %v", got, test.want)
			}
		})
	}
}

func TestTheOperatorsBackupDoesNotReplaceTheOwnersArchive(t *testing.T) {
	stamps := StampsIn(t.TempDir())
	writeStamp(t, stamps.Backup, testNow)
	if !stamps.NeedsArchive(daysAgo(1), testNow) {
		t.Error("NeedsArchive = false, want true")
	}
}
