package health

import (
	"path/filepath"
	"time"

	"camp/internal/storage/disk"
)

// Stamps are small files in DATA_DIR. Each holds the time at which something was last done.
type Stamps struct {
	Mail    disk.Stamp // A provider took a mail.
	Backup  disk.Stamp // The operator ran `camp backup`.
	Archive disk.Stamp // The owner downloaded an archive from the editor.
}

// StampsIn names the stamps of a data folder. It opens no file.
func StampsIn(dataDir string) Stamps {
	return Stamps{
		Mail:    disk.Stamp(filepath.Join(dataDir, "last-mail")),
		Backup:  disk.Stamp(filepath.Join(dataDir, "last-backup")),
		Archive: disk.Stamp(filepath.Join(dataDir, "last-archive")),
	}
}

// LastBackup is the time of the newest backup of either kind.
func (s Stamps) LastBackup() time.Time {
	backedUp := s.Backup.Time()
	archived := s.Archive.Time()
	if archived.After(backedUp) {
		return archived
	}
	return backedUp
}

// NeedsArchive reports whether to remind the owner to download an archive. That is so when they have
// downloaded none for a month, and have saved a change since the last one.
func (s Stamps) NeedsArchive(lastSaved, now time.Time) bool {
	const month = 30 * 24 * time.Hour
	archived := s.Archive.Time()
	return now.Sub(archived) > month && lastSaved.After(archived)
}
