package library

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"io"
	"path"
	"slices"
	"strings"
	"time"

	"camp/internal/media/photo"
	"camp/internal/media/video"
	"camp/media"
)

// renderVersion is part of every ID. Change it when the same file would be rendered differently, because
// browsers keep what they have for a year. heifRecipe does the same for HEIC files alone.
const renderVersion, heifRenderVersion = "1", "2"

// inspectedFile is an entry with what its header told.
type inspectedFile struct {
	listedFile
	id, sortKey string
	size        image.Point
	transparent bool
	unfinished  bool   // a JPEG without an end marker
	brandWord   string // what marks a gallery photo as a logo
	whyConvert  string // why a clip needs converting
	refusal     string
	retry       bool // the refusal may pass without the file changing
}

// fileState is everything that a catalog is built from, for one entry.
type fileState struct {
	*inspectedFile
	failure   failure
	clipFiles clipFiles
	captioned bool
}

// ScanWith is Scan, and tells it and later ones which files the owner has captioned or put in an album. Those are
// shown even if their names suggest a logo.
func (l *Library) ScanWith(captioned func(path string) bool) (*Catalog, error) {
	l.scanMutex.Lock()
	l.isCaptioned = captioned
	l.scanMutex.Unlock()
	return l.Scan()
}

// Scan returns the catalog of the media folder as it is now: the same pointer as last time when
// nothing has changed. It opens only files that it has not seen, and writes nothing.
func (l *Library) Scan() (*Catalog, error) {
	l.scanMutex.Lock()
	defer l.scanMutex.Unlock()
	entries, err := l.listFiles()
	if err != nil {
		return nil, err
	}
	states := make([]fileState, len(entries))
	for i, e := range entries {
		file := l.known[cmp.Or(e.source.name, e.path)]
		if file == nil || !file.matches(e) {
			file = l.inspect(e, file != nil)
		} else if file.retry {
			if again := l.inspect(e, false); !again.retry {
				file = again
			}
		}
		states[i] = fileState{
			inspectedFile: file,
			failure:       l.failures.get(file.id),
			captioned:     file.brandWord != "" && l.isCaptioned(e.path),
		}
		if isClip(e.path) && file.refusal == "" {
			states[i].clipFiles = l.cache.existingClipFiles(file.id)
		}
	}
	slices.SortFunc(states, func(a, b fileState) int { return strings.Compare(a.sortKey, b.sortKey) })
	if l.catalog.Load() == nil || !slices.Equal(states, l.states) {
		l.states, l.known = states, make(map[string]*inspectedFile, len(states))
		for _, s := range states {
			l.known[cmp.Or(s.source.name, s.path)] = s.inspectedFile
		}
		l.replaceCatalog(l.buildCatalog(states))
		l.notifyWorkers()
	}
	return l.catalog.Load(), nil
}

func (f *inspectedFile) matches(e listedFile) bool {
	return f.source.size == e.source.size && f.source.modified == e.source.modified &&
		f.mode == e.mode && f.problem == e.problem
}

// inspect reads a file's header. justChanged says that the last scan saw another version of it.
func (l *Library) inspect(e listedFile, justChanged bool) *inspectedFile {
	file := &inspectedFile{listedFile: e, sortKey: sortKey(e.path), refusal: e.problem}
	if e.problem != "" {
		return file
	}
	f, err := e.source.open()
	if err != nil {
		file.refusal, file.retry = unreadableReason(err), true
		return file
	}
	defer f.Close()

	if path.Dir(e.path) == GalleryFolder {
		file.brandWord = brandWord(path.Base(e.path))
	}
	if err := file.readHeader(f); err != nil {
		file.refusal = err.Error()
		return file
	}
	file.id = l.identify(e)
	if reason := l.cache.readNote(file.id, damageFile); reason != "" {
		l.failures.setReason(file.id, reason)
	} else if file.unfinished && !l.cache.hasVariants(file.id) {
		l.verifyComplete(file, justChanged)
	}
	return file
}

// identify returns an ID that changes when the file does.
func (l *Library) identify(e listedFile) string {
	var version any = e.source.modified
	if isSample := e.source.modified == (time.Time{}).UnixNano() ||
		e.source.modified == SampleTime.UnixNano(); isSample &&
		media.Checksum(e.source.name) != "" {
		version = media.Checksum(e.source.name)
	}
	if isHEIF(e.path) {
		return newID(e.path, e.source.size, version, heifRenderVersion)
	}
	return newID(e.path, e.source.size, version)
}

// verifyComplete has the converter decode a JPEG without an end marker, which is how a half-copied one
// shows. While the file is growing, or the converter stays busy, that is left to a later scan.
func (l *Library) verifyComplete(file *inspectedFile, justChanged bool) {
	err := errChanged
	if !justChanged {
		waiting, cancel := context.WithTimeout(context.Background(), 5*time.Second)
		defer cancel()
		err = l.withConverter(waiting, func() error {
			_, err := l.converter.convert(
				context.Background(),
				picture{Photo{ID: file.id}, file.source},
				converterRequest{},
			)
			return err
		})
	}
	if reason, ok := errors.AsType[decodeError](err); ok {
		file.refusal = string(reason)
	} else if errors.Is(err, errConverterDied) {
		file.refusal = outOfMemoryReason(Photo{Width: file.size.X, Height: file.size.Y}, err)
	} else if err != nil {
		file.refusal, file.retry = "the file may be incomplete: wait for the copy to finish", true
	}
}

// readHeader fills in what the file tells of itself. The parsers run in the server on whatever was
// uploaded, so a panic in one counts as damage to that file.
func (f *inspectedFile) readHeader(r io.ReaderAt) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the file is damaged (%v): copy or export it again", cause)
		}
	}()
	start := make([]byte, 64)
	_, _ = r.ReadAt(start, 0) // a shorter file fails below
	switch {
	case bytes.HasPrefix(start, []byte("version https://git-lfs")):
		return errors.New(
			"it is only a pointer of Git LFS, which the server does not follow: run git lfs untrack for it, " +
				"remove it from .gitattributes, and commit the file itself",
		)
	case isDocument(f.path):
		return checkDocument(start, f.source.size)
	case isClip(f.path):
		f.whyConvert, err = video.Inspect(r, f.source.size)
		return err
	}
	h, err := photo.Inspect(r, f.source.size)
	f.size, f.transparent, f.unfinished = h.Size, h.Transparent, h.Unfinished
	return err
}

func newID(parts ...any) string {
	sum := sha256.Sum256(fmt.Appendln([]byte(renderVersion), parts...))
	return hex.EncodeToString(sum[:5])
}
