package live

import (
	"errors"
	"time"

	"camp/content"
)

// folderRead is the result of reading the owner's folder.
type folderRead struct {
	source      content.Source // It has no files if the read failed.
	fingerprint string         // It is empty if the next poll must read the files again.
	at          time.Time
}

// updateFromFolder publishes the changes in the owner's folder. The media and the texts are independent here:
// a new photo is shown even while the site file has an error.
func (w *Watcher) updateFromFolder(now time.Time) error {
	shown := w.Server.Snapshot()
	next := *shown

	catalog, scanErr := w.Library.ScanWith(shown.Site.IsCaptionedOrInAlbum)
	if scanErr == nil {
		next.Media = catalog
	}
	// A file that was held back may name a picture that has just arrived, so new media give it another try.
	if next.Media != shown.Media && !w.lastTried.Equal(shown.Site.Source()) {
		w.lastTried = content.Source{}
	}

	// The files are used once two polls have found them the same, because a text editor may be halfway through saving.
	previous := w.lastRead.source
	source, readErr := w.readIfChanged(now)
	isSteady := readErr == nil && source.Equal(previous)
	if isSteady && !source.Equal(w.lastTried) {
		next.Site = w.chooseSite(source, next).site
	}

	// The captions and albums of a site decide which photos are shown, so a new site needs a new scan.
	if next.Site != shown.Site && scanErr == nil {
		catalog, scanErr = w.Library.ScanWith(next.Site.IsCaptionedOrInAlbum)
		if catalog != nil {
			next.Media = catalog
		}
	}

	publishErr := w.publish(next, now)
	return errors.Join(readErr, scanErr, publishErr)
}

// readIfChanged returns the folder's files, and reads them from disk only if their fingerprint has changed.
// It also reads them once a minute, because a change can leave a file's size and time as they were.
func (w *Watcher) readIfChanged(now time.Time) (content.Source, error) {
	fingerprint := w.fingerprint()
	looksUnchanged := fingerprint != "" && fingerprint == w.lastRead.fingerprint
	wasReadRecently := w.lastRead.source.Files != nil && now.Sub(w.lastRead.at) < time.Minute
	if looksUnchanged && wasReadRecently {
		return w.lastRead.source, nil
	}
	source, err := w.Read()
	w.lastRead = folderRead{source: source, fingerprint: fingerprint, at: now}
	return source, err
}

// markFilesSteady lets the next update use the files at once, without waiting for a second poll.
func (w *Watcher) markFilesSteady() {
	source, _ := w.Read() // The next update reads the files again, and reports a failure.
	w.lastRead = folderRead{source: source}
}
